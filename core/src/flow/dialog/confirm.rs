//! Questions before something that is hard to take back.

use athanor_history::{LogError, Mark, Repair};
use athanor_rules::game::{Command, GivenCommand, Purchase, Quantity, State, UndoEntry, World};
use athanor_rules::pack::{ChallengeIx, Item, UpgradeIx};
use athanor_rules::say;
use athanor_rules::text::{printable, sentence};
use athanor_rules::units::{Millis, Seq};
use athanor_rules::words::{Worded, Words};

use super::repeat::RepeatGuard;
use super::{Dialog, Turn, two_buttons};
use crate::flow::context::Context;
use crate::host::GameRequest;
use crate::input::{Action, Input};
use crate::library::Save;
use crate::view;
use crate::view::{ButtonRole, Content, Screen, wording};

pub(in crate::flow) type ConfirmRestart = Question<Command>;
pub(in crate::flow) type ConfirmUndo = Question<Seq>;
pub(in crate::flow) type ConfirmDelete = Question<Save>;

pub(in crate::flow) type ConfirmRewind = Question<Rewind>;

pub(in crate::flow) type ConfirmRequest = Question<GameRequest>;
pub(in crate::flow) type OfferRepair = Question<DamagedSave>;
pub(in crate::flow) type OfferRepaired = Question<RepairedSave>;

#[derive(Clone)]
pub(in crate::flow) struct DamagedSave(pub(in crate::flow) Save);

#[derive(Clone)]
pub(in crate::flow) struct RepairedSave(pub(in crate::flow) Save);

/// Undo everything after this event.
#[derive(Clone)]
pub(in crate::flow) struct Rewind(pub(in crate::flow) Seq);

/// A yes-or-no question. On "yes" it returns its `Subject`. The focus starts on "no".
pub(in crate::flow) struct Question<Subject> {
    subject: Subject,
    title: String,
    body: Vec<String>,
    verb: &'static str,
    role: ButtonRole,
    is_on_verb: bool,
    guard: RepeatGuard,
}

impl<Subject> Question<Subject> {
    pub(in crate::flow) fn of(
        subject: Subject,
        title: &str,
        text: &str,
        verb: &'static str,
    ) -> Self {
        Self::ask(
            subject,
            title.to_owned(),
            vec![text.to_owned()],
            verb,
            ButtonRole::Suggested,
        )
    }
}

impl ConfirmRestart {
    pub(in crate::flow) fn new(world: &World, item: Item, words: Words) -> Self {
        let (pack, label) = (world.pack(), world.pack().label(item));
        let loss = match pack.resets(item) {
            Some(layer)
                if pack.goal.is_some()
                    || pack.layers.len() > 1
                    || matches!(item, Item::Action(_)) =>
            {
                wording::reset(world, layer, words)
            }
            _ => words.text("confirm-restart-text").to_owned(),
        };
        let about = Some(label.description.clone())
            .filter(|it| matches!(item, Item::Action(_)) && !it.is_empty());
        let (command, gain) = if let Item::Action(action) = item {
            (
                Command::Use(label.id.clone(), 1),
                say!(
                    words,
                    "detail-pays-now",
                    things = wording::gifts(world, &pack.actions[action].gives, words)
                ),
            )
        } else {
            let [before, after] = [world, &world.with(Purchase::of(item, 1.into()))]
                .map(|it| wording::bonus(it, words));
            (
                Command::Buy(label.id.clone(), Quantity::Count(1)),
                say!(words, "confirm-restart-bonus", before, after),
            )
        };
        Self::ask(
            command,
            format!("{}?", label.name),
            [loss, gain].into_iter().chain(about).collect(),
            words.text("confirm-restart-button"),
            ButtonRole::Suggested,
        )
    }

    /// For entering a challenge, or for leaving it if it is under way.
    pub(in crate::flow) fn challenge(world: &World, challenge: ChallengeIx, words: Words) -> Self {
        let (pack, kind) = (world.pack(), &world.pack().challenges[challenge]);
        let (name, layer) = (
            &kind.label.name,
            world.challenge().map_or(kind.resets, |it| {
                pack.challenges[it].resets.max(kind.resets)
            }),
        );
        let loss = wording::reset(world, layer, words);
        if world.challenge() == Some(challenge) {
            return Self::ask(
                Command::Challenge(None),
                say!(words, "confirm-leave-title", name),
                vec![loss],
                words.text("challenge-leave"),
                ButtonRole::Destructive,
            );
        }
        let body = vec![
            loss,
            say!(
                words,
                "confirm-enter-text",
                goal = words.condition(pack, &kind.goal)
            ),
        ];
        Self::ask(
            Command::Challenge(Some(kind.label.id.clone())),
            say!(words, "confirm-enter-title", name),
            body,
            words.text("challenge-enter"),
            ButtonRole::Suggested,
        )
    }
}

impl ConfirmRequest {
    pub(in crate::flow) fn despite_mark(request: GameRequest, mark: Mark, words: Words) -> Self {
        let body = vec![
            rank_warning(mark, words),
            words.text("confirm-mark-remark").to_owned(),
        ];
        let title = words.text("confirm-mark-title").to_owned();
        Self::ask(
            request,
            title,
            body,
            words.text("confirm-mark-button"),
            ButtonRole::Suggested,
        )
    }

    pub(in crate::flow) fn queued_restart(
        world: &World,
        upgrade: UpgradeIx,
        costs_rank: bool,
        words: Words,
    ) -> Self {
        let restart = ConfirmRestart::new(world, Item::Upgrade(upgrade), words);
        let when = words.text("confirm-queue-text").to_owned();
        let body = restart
            .body
            .into_iter()
            .chain([when])
            .chain(costs_rank.then(|| rank_warning(Mark::Queue, words)));
        let request = GameRequest::Command(Command::Queue(
            world.pack().upgrades[upgrade].label.id.clone(),
            Quantity::Count(1),
        ));
        let title = say!(words, "confirm-queue-title", title = restart.title);
        Self::ask(
            request,
            title,
            body.collect(),
            words.text("confirm-queue-button"),
            ButtonRole::Suggested,
        )
    }
}

pub(super) fn rank_warning(mark: Mark, words: Words) -> String {
    say!(words, "confirm-mark-text", mark)
}

impl ConfirmUndo {
    pub(in crate::flow) fn new(
        state: &State,
        entry: &UndoEntry,
        costs_rank: bool,
        words: Words,
    ) -> Self {
        let loss = match entry.command {
            GivenCommand::Restart(_) => words.text("confirm-undo-restart"),
            GivenCommand::Use(_) | GivenCommand::Grant(_) => words.text("confirm-undo-gift"),
            GivenCommand::Surface | GivenCommand::Send => words.text("confirm-undo-descent"),
            GivenCommand::Town(..) => words.text("confirm-undo-dealing"),
            GivenCommand::Repack => words.text("confirm-undo-repack"),
            GivenCommand::Sell(_) => words.text("confirm-undo-sell"),
            GivenCommand::Challenge(_) => words.text("confirm-undo-challenge"),
            GivenCommand::Buy(_) => words.text("confirm-undo-buy"),
        };
        let ago = words.elapsed(state.time() - entry.time);
        let mut body = vec![
            say!(words, "confirm-undo-text", ago, loss),
            words.text("confirm-undo-remark").to_owned(),
        ];
        body.extend(costs_rank.then(|| rank_warning(Mark::Undo, words)));
        let title = say!(
            words,
            "confirm-undo-title",
            command = wording::given_command(state.pack(), &entry.command, words)
        );
        Self::ask(
            entry.seq,
            title,
            body,
            words.text("confirm-undo-button"),
            ButtonRole::Destructive,
        )
    }
}

impl ConfirmRewind {
    pub(in crate::flow) fn new(last: Seq, costs_rank: bool, words: Words) -> Self {
        let mut body = vec![
            say!(words, "confirm-rewind-text", last = last.get()),
            words.text("confirm-rewind-remark").to_owned(),
        ];
        body.extend(costs_rank.then(|| rank_warning(Mark::Undo, words)));
        Self::ask(
            Rewind(last),
            words.text("confirm-rewind-title").to_owned(),
            body,
            words.text("confirm-undo-button"),
            ButtonRole::Destructive,
        )
    }
}

impl ConfirmDelete {
    pub(in crate::flow) fn new(save: Save, words: Words) -> Self {
        let title = say!(words, "confirm-delete-title", name = save.name());
        let body = vec![words.text("confirm-delete-text").to_owned()];
        Self::ask(
            save,
            title,
            body,
            words.text("confirm-delete-button"),
            ButtonRole::Destructive,
        )
    }
}

impl OfferRepair {
    pub(in crate::flow) fn new(save: Save, cause: &LogError, words: Words) -> Self {
        let body = vec![
            sentence(&printable(&cause.word(words))),
            words.text("confirm-repair-text").to_owned(),
        ];
        Self::ask(
            DamagedSave(save),
            words.text("confirm-repair-title").to_owned(),
            body,
            words.text("confirm-repair-button"),
            ButtonRole::Suggested,
        )
    }
}

impl OfferRepaired {
    pub(in crate::flow) fn new(save: Save, repair: &Repair, words: Words) -> Self {
        let title = say!(words, "confirm-repaired", name = save.name());
        let question = Self::ask(
            RepairedSave(save),
            title,
            vec![printable(&repair.word(words))],
            words.text("confirm-play"),
            ButtonRole::Suggested,
        );
        Self {
            is_on_verb: true,
            ..question
        }
    }
}

impl<Subject> Question<Subject> {
    fn ask(
        subject: Subject,
        title: String,
        body: Vec<String>,
        verb: &'static str,
        role: ButtonRole,
    ) -> Self {
        Self {
            subject,
            title,
            body,
            verb,
            role,
            is_on_verb: false,
            guard: RepeatGuard::new(),
        }
    }
}

impl<Subject: Clone + 'static> Dialog for Question<Subject> {
    type Answer = Subject;

    fn input(&mut self, input: Input) -> Turn<Subject> {
        match input {
            Input::Action(Action::Confirm) => Turn::Answer(self.subject.clone()),
            Input::Action(Action::Cancel) => Turn::Dismiss,
            Input::Action(Action::Activate) if self.guard.admits_press() => {
                if self.is_on_verb {
                    Turn::Answer(self.subject.clone())
                } else {
                    Turn::Dismiss
                }
            }
            Input::Action(Action::SwitchButton) => {
                self.is_on_verb = !self.is_on_verb;
                self.guard.lift();
                Turn::Stay
            }
            _ => Turn::Stay,
        }
    }

    fn pump(&mut self, elapsed: Millis) {
        self.guard.pump(elapsed);
    }

    fn view(&self, _: &Screen, cx: &Context) -> view::Dialog {
        let words = cx.words();
        view::Dialog {
            title: self.title.clone(),
            body: self.body.clone(),
            content: Content::Plain,
            buttons: two_buttons(self.verb, self.role, self.is_on_verb, words),
        }
    }
}
