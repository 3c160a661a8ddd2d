//! The resources, the life and the next upgrade, which are always in sight.

use std::cell::RefCell;
use std::rc::Rc;

use athanor_core::pack::Id;
use athanor_core::view::{GameView, ResourceView, Words, say};
use gtk::prelude::*;

use crate::look::{has_picture, picture, tint};
use crate::stage::goal::GoalButton;
use crate::widgets::tooltip::explain;
use crate::widgets::{LiveName, reveal, *};

const SIDE_WIDTH: i32 = 240;
/// When the stores are on top, they scroll beyond this height, so that the scene keeps its room.
const TOP_HEIGHT: i32 = 100;
/// What fits in half of a narrow window.
const COMPACT_CHARACTERS: usize = 18;

/// With more resources than this, they move closer together.
const ROOMY: usize = 10;

/// The view that is on the screen, from which tooltips are worked out.
pub(crate) type Shown = Rc<RefCell<GameView>>;

pub(crate) struct Stores {
    words: Words,
    pub(crate) root: gtk::Widget,
    life: gtk::Inscription,
    extras: gtk::Inscription,
    luck: gtk::Inscription,
    situation: gtk::Label,
    grid: gtk::Grid,
    is_compact: bool,
    shown: Shown,
    resources: Vec<Resource>,
    pub(crate) goal: GoalButton,
}

struct Resource {
    id: Id,
    limit: gtk::Inscription,
    root: gtk::Box,
    amount: gtk::Inscription,
    rate: gtk::Inscription,
    level: gtk::LevelBar,
    running_out: gtk::Inscription,
    has_room: bool,
    name: LiveName,
}

impl Stores {
    pub(crate) fn at_side(shown: &Shown, words: Words) -> Self {
        let (stores, list) = Self::new(shown, false, words);
        list.set_vexpand(true);
        stores.root.set_width_request(SIDE_WIDTH);
        stores.root.set_hexpand(false);
        stores
    }

    pub(crate) fn on_top(shown: &Shown, words: Words) -> Self {
        let (stores, list) = Self::new(shown, true, words);
        list.set_propagate_natural_height(true);
        list.set_max_content_height(TOP_HEIGHT);
        stores.root.add_css_class("compact");
        stores
    }

    fn new(shown: &Shown, is_compact: bool, words: Words) -> (Self, gtk::ScrolledWindow) {
        let grid = gtk::Grid::builder().column_homogeneous(true).build();
        let list = gtk::ScrolledWindow::builder()
            .child(&grid)
            .hscrollbar_policy(gtk::PolicyType::Never)
            .focusable(false)
            .build();

        let life = line(
            &[if is_compact {
                "caption-heading"
            } else {
                "heading"
            }],
            0.0,
        );
        let extras = line(
            &["caption", "dim-label"],
            if is_compact { 1.0 } else { 0.0 },
        );
        let stack = if is_compact { row } else { column };
        let heading = stack(0, &[life.upcast_ref(), extras.upcast_ref()]);
        let luck = line(&["caption", "accent"], 0.0);
        luck.set_visible(shown.borrow().luck.is_some());
        let heading = if is_compact {
            column(0, &[heading.upcast_ref(), luck.upcast_ref()])
        } else {
            heading.insert_child_after(&luck, Some(&life));
            heading
        };
        let situation = paragraph("", &["caption", "accent"]);
        situation.set_max_width_chars(1);
        heading.append(&situation);
        heading.add_css_class("resource");

        let goal = GoalButton::new(is_compact, words);

        let root = column(
            0,
            &[
                heading.upcast_ref(),
                list.upcast_ref(),
                goal.root.upcast_ref(),
            ],
        );
        root.add_css_class("panel");
        (
            Self {
                words,
                root: root.upcast(),
                life,
                extras,
                luck,
                situation,
                grid,
                is_compact,
                shown: shown.clone(),
                resources: Vec::new(),
                goal,
            },
            list,
        )
    }

    fn rebuild(&mut self, views: &[ResourceView]) {
        self.resources
            .drain(..)
            .for_each(|resource| self.grid.remove(&resource.root));
        set_class(&self.grid, "crowded", views.len() > ROOMY);
        let rows = views.len().div_ceil(if self.is_compact && views.len() > 2 {
            2
        } else {
            1
        });
        for (position, view) in views.iter().enumerate() {
            let resource = Resource {
                has_room: rows == views.len(),
                ..Resource::new(view, self.is_compact, self.words)
            };
            // Where there is no room for a limit, the gauge and the tooltip tell it.
            resource
                .limit
                .set_visible(view.is_limit_notable && resource.has_room);
            let (id, shown) = (view.id.clone(), self.shown.clone());
            explain(&resource.root, move || shown.borrow().resource_detail(&id));
            self.grid.attach(
                &resource.root,
                (position / rows) as i32,
                (position % rows) as i32,
                1,
                1,
            );
            self.resources.push(resource);
        }
    }

    pub(crate) fn show(&mut self, game: &GameView) {
        if !self
            .resources
            .iter()
            .map(|it| &it.id)
            .eq(game.resources.iter().map(|it| &it.id))
        {
            self.rebuild(&game.resources);
        }
        set_line(&self.luck, game.luck.as_deref().unwrap_or_default());
        self.situation.set_visible(!game.situation.is_empty());
        set_paragraph(
            &self.situation,
            &game
                .situation
                .join(if self.is_compact { " · " } else { "\n" }),
        );
        set_line(&self.life, &format!("{} · {}", game.life, game.life_time));
        let stage = game.stage.as_ref().map(|it| it.name.clone());
        let extras: Vec<&str> = [&stage, &game.speed, &game.bonus, &game.late_ticks]
            .into_iter()
            .flatten()
            .map(String::as_str)
            .collect();
        set_line(&self.extras, &extras.join(" · "));
        self.resources
            .iter()
            .zip(&game.resources)
            .for_each(|(resource, view)| resource.show(view, self.words));
        self.goal.show(game.goal.as_ref());
        reveal(
            &self.goal.root,
            game.goal.is_some() || game.tab > 0 || game.items.len() > game.items.goods(),
        );
    }
}

impl Resource {
    fn new(view: &ResourceView, is_compact: bool, words: Words) -> Self {
        let (amount, rate) = (
            line(&["amount"], if is_compact { 0.0 } else { 1.0 }),
            line(&["caption", "dim-label"], 1.0),
        );
        let level = gtk::LevelBar::builder()
            .hexpand(true)
            .valign(gtk::Align::Center)
            .build();
        level.add_css_class("gauge");
        tint(&level, view.color);
        set_name(&level, &say!(words, "desktop-gauge", name = view.name));

        let name = line(
            if is_compact {
                &["caption", "dim-label"]
            } else {
                &[]
            },
            0.0,
        );
        set_line(&name, &view.name);
        let limit = line(&["caption", "dim-label"], 0.0);
        let lines = if is_compact {
            // A picture stands for the name.
            name.set_visible(!has_picture(view.art));
            amount.set_hexpand(false);
            rate.set_hexpand(!name.get_visible());

            column(
                0,
                &[
                    row(
                        4,
                        &[
                            name.upcast_ref(),
                            amount.upcast_ref(),
                            limit.upcast_ref(),
                            rate.upcast_ref(),
                        ],
                    )
                    .upcast_ref(),
                    level.upcast_ref(),
                ],
            )
        } else {
            rate.set_min_chars(11);
            rate.set_hexpand(false);
            amount.set_min_chars(9);
            amount.set_hexpand(false);
            let (above, below) = (
                row(6, &[name.upcast_ref(), amount.upcast_ref()]),
                row(6, &[rate.upcast_ref()]),
            );
            // A written limit goes where the gauge would be, and the gauge moves to its own line.
            let lines = column(0, &[above.upcast_ref(), below.upcast_ref()]);
            if view.is_limit_notable {
                below.prepend(&limit);
                level.set_margin_top(3);
                lines.append(&level);
            } else {
                below.prepend(&level);
            }
            lines
        };

        let running_out = line(&["caption", "warning"], 1.0);
        lines.append(&running_out);
        let sign = picture(view.art, if is_compact { 16 } else { 30 });
        tint(&sign, view.color);
        // It takes the focus, so that a screen reader can reach the amount.
        let root = gtk::Box::builder()
            .spacing(if is_compact { 3 } else { 10 })
            .focusable(true)
            .accessible_role(gtk::AccessibleRole::Group)
            .build();
        root.append(&sign);
        root.append(&lines);
        root.add_css_class("resource");
        Self {
            id: view.id.clone(),
            limit,
            root,
            amount,
            rate,
            level,
            running_out,
            has_room: true,
            name: LiveName::default(),
        }
    }

    fn show(&self, view: &ResourceView, words: Words) {
        set_named_line(&self.amount, &view.amount, || {
            format!("{}: {}", view.name, view.amount)
        });
        set_named_line(&self.rate, &view.rate, || {
            say!(words, "desktop-rate", name = view.name, rate = view.rate)
        });
        set_named_line(
            &self.limit,
            &say!(words, "desktop-limit", limit = view.limit),
            || {
                say!(
                    words,
                    "desktop-named-limit",
                    name = view.name,
                    limit = view.limit
                )
            },
        );
        self.running_out.set_visible(view.running_out.is_some());
        let warning = view.running_out.as_deref().unwrap_or_default();
        set_named_line(&self.running_out, warning, || {
            format!("{}: {warning}", view.name)
        });
        let held = format!("{}, {}", view.amount, view.rate);
        self.name
            .set_calmly(&self.root, format!("{}, {held}", view.name), &held);
        make_room(&self.amount, &view.amount);
        // On top, a rate that does not fit is left out. Making room for it would push the shop out of a narrow window.
        match self.has_room {
            true => make_room(&self.rate, &view.rate),
            false => self.rate.set_visible(
                view.amount.chars().count() + view.rate.chars().count() <= COMPACT_CHARACTERS,
            ),
        }
        if self.level.value() != in_steps(view.level) {
            self.level.set_value(in_steps(view.level));
        }
        set_class(&self.root, "faded", !view.is_active);
        set_class(&self.amount, "warning", view.is_full);
    }
}
