//! What stands beside the board: the score and the like, the abilities, and who the monsters are.

use athanor_core::input::Action;
use athanor_core::view::{AbilityView, DescentView, LegendEntry};
use gtk::prelude::*;

use crate::driver::Sender;
use crate::look::picture;
use crate::widgets::{
    column, empty, flow, keycap, line, on_click, paragraph, row, set_class, set_line, set_name,
    set_named_line, set_paragraph,
};

const WIDTH: i32 = 220;

pub(super) struct Facts {
    pub(super) root: gtk::Box,
    numbers: gtk::Box,
    lines: Vec<[gtk::Inscription; 2]>,
    hardships: gtk::Label,
    others: gtk::Box,
    abilities: Vec<gtk::Widget>,
    /// What `others` was made for.
    shown: Option<(Vec<AbilityView>, Vec<LegendEntry>, bool)>,
    sender: Sender,
}

impl Facts {
    pub(super) fn new(sender: &Sender) -> Self {
        let (numbers, hardships, others) = (
            column(8, &[]),
            paragraph("", &["caption", "hardships"]),
            column(2, &[]),
        );
        numbers.set_homogeneous(true);
        hardships.set_max_width_chars(1);
        let root = column(
            8,
            &[
                numbers.upcast_ref(),
                hardships.upcast_ref(),
                others.upcast_ref(),
            ],
        );
        root.add_css_class("board-facts");
        Self {
            root,
            numbers,
            lines: Vec::new(),
            hardships,
            others,
            shown: None,
            abilities: Vec::new(),
            sender: sender.clone(),
        }
    }

    pub(super) fn show(&mut self, descent: &DescentView, is_narrow: bool) {
        self.root.set_hexpand(is_narrow);
        self.root
            .set_width_request(if is_narrow { -1 } else { WIDTH });
        self.numbers.set_orientation(if is_narrow {
            gtk::Orientation::Horizontal
        } else {
            gtk::Orientation::Vertical
        });
        // An inscription keeps the size of the font that it was first shown in.
        if self.lines.len() != descent.facts.len()
            || self
                .shown
                .as_ref()
                .is_some_and(|(.., was_narrow)| *was_narrow != is_narrow)
        {
            empty(&self.numbers);
            self.lines = descent
                .facts
                .iter()
                .map(|_| [line(&["caption"], 0.0), line(&["fact"], 0.0)])
                .collect();
            self.lines.iter().for_each(|[name, value]| {
                self.numbers
                    .append(&column(0, &[name.upcast_ref(), value.upcast_ref()]))
            });
        }
        for ([name_line, value_line], (name, value)) in self.lines.iter().zip(&descent.facts) {
            set_line(name_line, name);
            set_named_line(value_line, value, || format!("{name}: {value}"));
        }
        self.hardships.set_visible(descent.hardships.is_some());
        set_paragraph(
            &self.hardships,
            descent.hardships.as_deref().unwrap_or_default(),
        );

        let steady = descent.abilities.iter().map(|it| AbilityView {
            is_ready: true,
            is_aimed: false,
            ..it.clone()
        });
        let wanted = Some((steady.collect(), descent.legend.clone(), is_narrow));
        if self.shown != wanted {
            self.shown = wanted;
            self.abilities = self.rebuild(descent, is_narrow);
        }
        for (button, ability) in self.abilities.iter().zip(&descent.abilities) {
            set_class(button, "spent", !ability.is_ready);
            set_class(button, "aimed", ability.is_aimed);
        }
    }

    /// Returns the abilities' buttons.
    fn rebuild(&self, descent: &DescentView, is_narrow: bool) -> Vec<gtk::Widget> {
        let words = self.sender.words;
        let button = |content: &gtk::Box, name: &str, action: Action| {
            let button = gtk::Button::builder()
                .child(content)
                .focus_on_click(false)
                .css_classes(["flat"])
                .build();
            set_name(&button, name);
            on_click(&button, &self.sender, action);
            button.upcast::<gtk::Widget>()
        };
        let abilities = descent.abilities.iter().map(|ability| {
            let name = gtk::Label::builder()
                .label(&ability.name)
                .css_classes(["caption-heading"])
                .ellipsize(gtk::pango::EllipsizeMode::End)
                .max_width_chars(if is_narrow { 10 } else { 1 })
                .hexpand(true)
                .xalign(0.0)
                .build();
            let content = row(6, &[name.upcast_ref()]);
            ability
                .key
                .inspect(|it| content.prepend(&keycap(*it, words)));

            button(&content, &ability.name, ability.action)
        });
        // In a narrow window, monsters are listed only if they can be steered.
        let monsters = descent
            .legend
            .iter()
            .enumerate()
            .filter(|(position, it)| {
                it.key.is_some()
                    || (!is_narrow
                        && descent.legend[..*position]
                            .iter()
                            .all(|earlier| earlier.name != it.name))
            })
            .map(|(position, monster)| {
                let about = column(
                    0,
                    &[
                        paragraph(&monster.name, &["caption-heading"]).upcast_ref(),
                        paragraph(&monster.note, &["caption"]).upcast_ref(),
                    ],
                );
                about.set_visible(!is_narrow);
                about.set_hexpand(true);
                let content = row(
                    8,
                    &[picture(monster.art, 28).upcast_ref(), about.upcast_ref()],
                );
                let Some((key, is_steered)) = monster.key else {
                    return content.upcast();
                };
                content.append(&keycap(key, words));
                let button = button(&content, &monster.name, Action::CastOrSteer(position));
                set_class(&button, "chosen", is_steered);
                button
            });
        let widgets: Vec<_> = abilities.chain(monsters).collect();
        empty(&self.others);
        match is_narrow {
            true => self.others.append(&flow(widgets.iter())),
            false => widgets.iter().for_each(|it| self.others.append(it)),
        }
        widgets[..descent.abilities.len()].to_vec()
    }
}
