//! The settings, open for editing over the game or the list of saves. A change holds at once.

use super::context::Context;
use super::dialog::{self, AskKeys, Caller, Resume};
use super::{Finished, Flow, Message, Next, moved};
use crate::input::{Action, Input, Key, Rebindable, Scope};
use crate::session::Reply;
use crate::settings::{Change, Settings, Theme};
use crate::text::{self, printable, printable_path};
use crate::units::{Millis, Notation};
use crate::view::{self, Button, Content, ListRow, View};

const REDRAW_RATES: [u64; 6] = [1, 2, 5, 10, 30, 60];

pub(super) struct SettingsEditor<C> {
    caller: C,
    page: Page,
    selected: usize,
    /// What has to be said about the last change.
    remark: Option<String>,
    /// Replies that may move control, kept until the caller has it again.
    deferred: Vec<Reply>,
}

#[derive(Clone, Copy, PartialEq)]
enum Page {
    General,
    Keys,
}

struct Setting {
    title: &'static str,
    note: &'static str,
    options: Vec<(String, Change)>,
    chosen: usize,
}

impl Setting {
    fn new<T: PartialEq + Copy>(
        title: &'static str,
        note: &'static str,
        now: T,
        change: fn(T) -> Change,
        options: &[(T, &str)],
    ) -> Self {
        Self {
            title,
            note,
            chosen: options
                .iter()
                .position(|(value, _)| *value == now)
                .unwrap_or(0),
            options: options
                .iter()
                .map(|(value, name)| ((*name).to_owned(), change(*value)))
                .collect(),
        }
    }

    fn all(now: &Settings) -> [Self; 4] {
        let notations = [
            (Notation::Fours, "Groups of four"),
            (Notation::Threes, "Groups of three"),
            (Notation::Short, "Short"),
            (Notation::Scientific, "Scientific"),
        ];
        let example = match now.notation {
            Notation::Fours => "Like 1234 5678",
            Notation::Threes => "Like 12,345,678",
            Notation::Short => "Like 12.34M",
            Notation::Scientific => "Like 1.234e7",
        };
        let themes = [
            (Theme::System, "System"),
            (Theme::Light, "Light"),
            (Theme::Dark, "Dark"),
        ];
        let own_rate = now.redraw.filter(|rate| !REDRAW_RATES.contains(rate));
        let names: Vec<_> = REDRAW_RATES
            .into_iter()
            .chain(own_rate)
            .map(|rate| (Some(rate), format!("{rate} a second")))
            .collect();
        let rates: Vec<_> = [(None, "Automatic")]
            .into_iter()
            .chain(names.iter().map(|(rate, name)| (*rate, name.as_str())))
            .collect();
        [
            Self::new(
                "Notation",
                example,
                now.notation,
                Change::Notation,
                &notations,
            ),
            Self::new("Theme", "", now.theme, Change::Theme, &themes),
            Self::new(
                "Redraw",
                "Automatic slows down while you leave it running. The game is the same at any rate.",
                now.redraw,
                Change::Redraw,
                &rates,
            ),
            Self::new(
                "Animations",
                "A recorded game plays behind the saves",
                now.animations,
                Change::Animations,
                &[(true, "On"), (false, "Off")],
            ),
        ]
    }

    fn row(&self) -> ListRow {
        ListRow {
            title: self.title.to_owned(),
            note: self.note.to_owned(),
            status: self.options[self.chosen].0.clone(),
            options: self.options.iter().map(|(name, _)| name.clone()).collect(),
            is_faded: false,
        }
    }
}

fn key_row(it: &Rebindable) -> ListRow {
    let keys: Vec<_> = it.keys.iter().map(Key::to_string).collect();
    ListRow {
        title: it.help.to_owned(),
        note: format!("{} · {}", it.group, it.action.name()),
        status: if keys.is_empty() {
            "no key".to_owned()
        } else {
            keys.join(" ")
        },
        ..ListRow::default()
    }
}

impl<C: Caller> SettingsEditor<C> {
    pub(super) fn start(caller: C) -> Next {
        Box::new(Self {
            caller,
            page: Page::General,
            selected: 0,
            remark: None,
            deferred: Vec::new(),
        })
    }

    fn rows(&self, settings: &Settings) -> Vec<ListRow> {
        match self.page {
            Page::General => Setting::all(settings).iter().map(Setting::row).collect(),
            Page::Keys => settings.keys.rebindable().iter().map(key_row).collect(),
        }
    }

    fn input(mut self: Box<Self>, input: Input, cx: &mut Context) -> Next {
        let (settings, count) = (Setting::all(&cx.settings), self.rows(&cx.settings).len());
        let binding = cx.settings.keys.rebindable().into_iter().nth(self.selected);
        match (self.page, input, binding) {
            (_, Input::Action(Action::Quit), _) => return Box::new(Finished),
            (Page::General, Input::Action(Action::Cancel), _) => {
                return dialog::deliver(Box::new(self.caller), self.deferred, cx);
            }
            (Page::General, Input::Action(Action::EditKeys), _) => {
                (self.page, self.selected) = (Page::Keys, 0)
            }
            (Page::General, Input::Action(Action::Activate), _) => {
                let Setting {
                    options, chosen, ..
                } = &settings[self.selected];
                self.change(options[(chosen + 1) % options.len()].1.clone(), cx);
            }
            (Page::General, Input::Choose(row, option), _) => {
                if let Some((_, change)) = settings.get(row).and_then(|it| it.options.get(option)) {
                    self.change(change.clone(), cx);
                }
            }
            (Page::Keys, Input::Action(Action::Cancel), _) => {
                (self.page, self.selected) = (Page::General, 0)
            }
            (Page::Keys, Input::Action(Action::Activate), Some(it)) => {
                return dialog::call(*self, AskKeys::new(it, cx.settings.keys.clone()));
            }
            (Page::Keys, Input::Action(Action::Remove), Some(it)) => {
                self.change(Change::Keys(it.action, None), cx)
            }
            (_, Input::Action(action), _) => {
                self.selected = moved(self.selected, count, action).unwrap_or(self.selected)
            }
            (_, Input::SelectRow(row), _) if row < count => self.selected = row,
            _ => {}
        }
        self
    }

    fn change(&mut self, change: Change, cx: &mut Context) {
        let (before, changed) = (cx.settings.keys.rebindable(), change.clone());
        cx.change(change);
        let robbed = before
            .iter()
            .zip(cx.settings.keys.rebindable())
            .filter(|(before, after)| {
                after.keys.len() < before.keys.len()
                    && !matches!(changed, Change::Keys(action, _) if action == after.action)
            });
        let robbed: Vec<_> = robbed.map(|(it, _)| format!("“{}”", it.help)).collect();
        self.remark = (!robbed.is_empty())
            .then(|| format!("That took a key away from {}.", text::list(robbed)));
    }
}

impl<C: Caller> Flow for SettingsEditor<C> {
    fn message(mut self: Box<Self>, message: Message, cx: &mut Context) -> Next {
        match message {
            Message::Input(input) => return self.input(input, cx),
            Message::Reply(_, reply) => {
                let unheard = self.overhear(reply);
                self.deferred.extend(unheard);
            }
        }
        self
    }

    fn pump(self: Box<Self>, _: Millis, _: &mut Context) -> Next {
        self
    }

    fn scope(&self) -> Option<Scope> {
        Some(Scope::Dialog)
    }

    fn view(&self, cx: &Context) -> View {
        let change = Button {
            is_focused: true,
            ..Button::plain("Change", Action::Activate)
        };
        let (title, buttons) = match self.page {
            Page::General => (
                "Settings",
                vec![
                    Button::plain("Close", Action::Cancel),
                    Button::plain("Key bindings…", Action::EditKeys),
                    change,
                ],
            ),
            Page::Keys => (
                "Key bindings",
                vec![
                    Button::plain("Back", Action::Cancel),
                    Button::plain("Default", Action::Remove),
                    change,
                ],
            ),
        };
        let body = match (&self.remark, &cx.settings_file) {
            (Some(remark), _) => Some(printable(remark)),
            (None, file) => file
                .as_ref()
                .filter(|_| self.page == Page::General)
                .map(|file| format!("They are kept in {}", printable_path(file.path()))),
        };
        let dialog = view::Dialog {
            title: title.to_owned(),
            body: body.into_iter().collect(),
            content: Content::List {
                rows: self.rows(&cx.settings),
                selected: Some(self.selected),
            },
            buttons,
        };
        dialog::over(
            self.caller.view(cx).screen,
            dialog,
            &cx.keymap(Scope::Dialog),
        )
    }
}

impl<C: Caller> Caller for SettingsEditor<C> {
    fn overhear(&mut self, reply: Reply) -> Option<Reply> {
        let Reply::SettingNotKept(trouble) = reply else {
            return self.caller.overhear(reply);
        };
        self.remark = Some(format!(
            "That holds only until you quit, because {trouble}."
        ));
        None
    }
}

impl<C: Caller> Resume<AskKeys> for SettingsEditor<C> {
    fn resume(mut self, change: Change, cx: &mut Context) -> Next {
        self.change(change, cx);
        Box::new(self)
    }
}
