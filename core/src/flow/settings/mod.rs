//! The settings dialog, over the game or the list of saves. A change takes effect at once.

mod rows;

use athanor_rules::say;
use athanor_rules::text::{printable, printable_path};
use athanor_rules::units::Millis;
use athanor_rules::words::{Worded, Words};

use self::rows::Setting;
use super::context::Context;
use super::dialog::{AskKeys, AskSoundPath, Caller, Resume};
use super::{Finished, Flow, Message, Next, dialog, moved};
use crate::host::{LibraryReply, Reply};
use crate::input::{Action, Input, Key, Rebindable, Scope};
use crate::settings::{Change, NotKept};
use crate::view;
use crate::view::{Button, Content, ListRow, View};

pub(super) struct SettingsEditor<C> {
    caller: C,
    page: Page,
    selected: usize,
    remark: Option<Remark>,
    /// Replies that may switch to another flow. They are kept until the caller resumes.
    deferred: Vec<Reply>,
}

#[derive(Clone, Copy, PartialEq)]
enum Page {
    General,
    Keys,
}

/// A message about the last change.
enum Remark {
    /// The message ids of the help lines of the actions that lost a key.
    KeysTaken(Vec<&'static str>),
    NotKept(NotKept),
}

impl Worded for Remark {
    fn word(&self, words: Words) -> String {
        match self {
            Self::KeysTaken(helps) => {
                let actions = words.list(
                    helps
                        .iter()
                        .map(|it| say!(words, "quoted", name = words.text(it))),
                );
                say!(words, "settings-key-taken", actions)
            }
            Self::NotKept(trouble) => trouble.word(words),
        }
    }
}

fn key_row(it: &Rebindable, words: Words) -> ListRow {
    let keys: Vec<_> = it.keys.iter().map(Key::to_string).collect();
    ListRow {
        title: words.text(it.help).to_owned(),
        note: format!("{} · {}", words.text(it.group), it.action.name()),
        status: if keys.is_empty() {
            words.text("settings-no-key").to_owned()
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

    fn rows(&self, cx: &Context) -> Vec<ListRow> {
        let (settings, words) = (&cx.settings, cx.words());
        match self.page {
            Page::General => Setting::all(cx).iter().map(Setting::row).collect(),
            Page::Keys => settings
                .keys
                .rebindable()
                .iter()
                .map(|it| key_row(it, words))
                .collect(),
        }
    }

    fn input(mut self: Box<Self>, input: Input, cx: &mut Context) -> Next {
        let (settings, count) = (Setting::all(cx), self.rows(cx).len());
        let path = settings.get(self.selected).and_then(Setting::path);
        let binding = cx.settings.keys.rebindable().into_iter().nth(self.selected);
        match (self.page, input, binding) {
            (_, Input::Action(Action::Quit), _) => return Box::new(Finished),
            (Page::General, Input::Action(Action::Cancel), _) => {
                return dialog::deliver(Box::new(self.caller), self.deferred, cx);
            }
            (Page::General, Input::Action(Action::EditKeys), _) => {
                (self.page, self.selected) = (Page::Keys, 0)
            }
            (Page::General, Input::Action(Action::Activate), _) if let Some(which) = path => {
                return dialog::call(*self, AskSoundPath::new(which));
            }
            (Page::General, Input::Action(Action::Remove), _) if let Some(which) = path => {
                self.change(Change::SoundPath(which, None), cx)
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
        let robbed: Vec<_> = robbed.map(|(it, _)| it.help).collect();
        self.remark = (!robbed.is_empty()).then_some(Remark::KeysTaken(robbed));
    }
}

impl<C: Caller> Flow for SettingsEditor<C> {
    fn message(mut self: Box<Self>, message: Message, cx: &mut Context) -> Next {
        match message {
            Message::Input(input) => return self.input(input, cx),
            Message::Reply(_, reply) => {
                let unheard = self.take_update(reply);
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
        let words = cx.words();
        let change = Button {
            is_focused: true,
            ..Button::plain(words.text("settings-change"), Action::Activate)
        };
        let (title, buttons) = match self.page {
            Page::General => (
                words.text("settings-title"),
                vec![
                    Button::plain(words.text("settings-close"), Action::Cancel),
                    Button::plain(words.text("settings-keys-button"), Action::EditKeys),
                    change,
                ],
            ),
            Page::Keys => (
                words.text("settings-keys-title"),
                vec![
                    Button::plain(words.text("settings-back"), Action::Cancel),
                    Button::plain(words.text("settings-default"), Action::Remove),
                    change,
                ],
            ),
        };
        let body = match (&self.remark, &cx.settings_file) {
            (Some(remark), _) => Some(printable(&remark.word(words))),
            (None, file) => file
                .as_ref()
                .filter(|_| self.page == Page::General)
                .map(|file| say!(words, "settings-path", path = printable_path(file.path()))),
        };
        let dialog = view::Dialog {
            title: title.to_owned(),
            body: body.into_iter().collect(),
            content: Content::List {
                rows: self.rows(cx),
                selected: Some(self.selected),
            },
            buttons,
        };
        dialog::over(self.caller.view(cx).screen, dialog, Scope::Dialog, cx)
    }
}

impl<C: Caller> Caller for SettingsEditor<C> {
    fn take_update(&mut self, reply: Reply) -> Option<Reply> {
        let Reply::Library(LibraryReply::SettingNotKept(trouble)) = reply else {
            return self.caller.take_update(reply);
        };
        self.remark = Some(Remark::NotKept(trouble));
        None
    }
}

impl<C: Caller> Resume<AskKeys> for SettingsEditor<C> {
    fn resume(mut self, change: Change, cx: &mut Context) -> Next {
        self.change(change, cx);
        Box::new(self)
    }
}

impl<C: Caller> Resume<AskSoundPath> for SettingsEditor<C> {
    fn resume(mut self, change: Change, cx: &mut Context) -> Next {
        self.change(change, cx);
        Box::new(self)
    }
}
