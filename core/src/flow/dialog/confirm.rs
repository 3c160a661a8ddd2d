//! Questions before something that is hard to take back.

use super::repeat::RepeatGuard;
use super::{Dialog, Turn, two_buttons};
use crate::flow::context::Context;
use crate::game::{Act, Command, Deed, Purchase, Quantity, State, World};
use crate::input::{Action, Input};
use crate::log::{LogError, Mark, Repair};
use crate::pack::{Id, UpgradeIx};
use crate::session::{Request, Save};
use crate::text::{printable, sentence};
use crate::units::{Millis, Seq, notation};
use crate::view::{self, ButtonRole, Content, Screen, wording};

pub(in crate::flow) type ConfirmRestart = Question<Id>;
pub(in crate::flow) type ConfirmUndo = Question<Seq>;
pub(in crate::flow) type ConfirmDelete = Question<Save>;

pub(in crate::flow) type ConfirmRewind = Question<Rewind>;

pub(in crate::flow) type ConfirmRequest = Question<Request>;
pub(in crate::flow) type OfferRepair = Question<Broken>;
pub(in crate::flow) type OfferRepaired = Question<Mended>;

#[derive(Clone)]
pub(in crate::flow) struct Broken(pub(in crate::flow) Save);

#[derive(Clone)]
pub(in crate::flow) struct Mended(pub(in crate::flow) Save);

/// The last event to keep standing.
#[derive(Clone)]
pub(in crate::flow) struct Rewind(pub(in crate::flow) Seq);

/// A question about a `Subject`, which is the answer if the player says yes. It starts on "no".
pub(in crate::flow) struct Question<Subject> {
    subject: Subject,
    title: String,
    body: Vec<String>,
    verb: &'static str,
    role: ButtonRole,
    is_on_verb: bool,
    guard: RepeatGuard,
}

impl ConfirmRestart {
    pub(in crate::flow) fn new(world: &World, upgrade: UpgradeIx) -> Self {
        let after = world.with(Purchase::Upgrade(upgrade));
        let (before, after) = (wording::bonus(world), wording::bonus(&after));
        let upgrade = &world.pack().upgrades[upgrade];
        let body = vec![
            "This wins the game and ends this life. All resources, factories and upgrades go."
                .to_owned(),
            format!("Your production bonus grows from {before} to {after}, for good."),
        ];
        let title = format!("{}?", upgrade.label.name);
        Self::ask(
            upgrade.label.id.clone(),
            title,
            body,
            "Begin again",
            ButtonRole::Suggested,
        )
    }
}

impl ConfirmRequest {
    pub(in crate::flow) fn despite_mark(request: Request, mark: Mark) -> Self {
        let body = vec![
            rank_warning(mark),
            "The game itself goes on as usual.".to_owned(),
        ];
        let title = "Leave the ranking?".to_owned();
        Self::ask(request, title, body, "Go on", ButtonRole::Suggested)
    }

    pub(in crate::flow) fn queued_restart(
        world: &World,
        upgrade: UpgradeIx,
        costs_rank: bool,
    ) -> Self {
        let restart = ConfirmRestart::new(world, upgrade);
        let when = "The queue buys it as soon as it can, without asking again.".to_owned();
        let body = restart
            .body
            .into_iter()
            .chain([when])
            .chain(costs_rank.then(|| rank_warning(Mark::Queue)));
        let request = Request::Command(Command::Queue(restart.subject, Quantity::Count(1)));
        let title = format!("Queue {}", restart.title);
        Self::ask(
            request,
            title,
            body.collect(),
            "Queue",
            ButtonRole::Suggested,
        )
    }
}

pub(super) fn rank_warning(mark: Mark) -> String {
    format!(
        "This takes the run out of the ranking: an audit will list it apart, with the mark “{mark}”."
    )
}

impl ConfirmUndo {
    pub(in crate::flow) fn new(state: &State, deed: &Deed, costs_rank: bool) -> Self {
        let loss = match deed.act {
            Act::Restart(_) => {
                "The last life goes on as if it had never ended, without the bonus that ending it gave."
            }
            Act::Use(_) | Act::Grant(_) => "What it gave goes.",
            Act::Repack => "The game goes on as if it had kept the earlier pack.",
            Act::Buy(_) => {
                "The price comes back, and all that the purchase has earned since then goes."
            }
        };
        let ago = notation::elapsed(state.time() - deed.time);
        let mut body = vec![
            format!("That was {ago} ago. {loss}"),
            "Redo puts it back, until your next command.".to_owned(),
        ];
        body.extend(costs_rank.then(|| rank_warning(Mark::Undo)));
        let title = format!("Undo {}?", wording::act(state.pack(), &deed.act));
        Self::ask(deed.seq, title, body, "Undo", ButtonRole::Destructive)
    }
}

impl ConfirmRewind {
    pub(in crate::flow) fn new(last: Seq, costs_rank: bool) -> Self {
        let mut body = vec![
            format!(
                "Every command after event {} is taken back. The time since then still counts.",
                last.get()
            ),
            "Redo puts them back one by one, until your next command.".to_owned(),
        ];
        body.extend(costs_rank.then(|| rank_warning(Mark::Undo)));
        Self::ask(
            Rewind(last),
            "Undo the game to here?".to_owned(),
            body,
            "Undo",
            ButtonRole::Destructive,
        )
    }
}

impl ConfirmDelete {
    pub(in crate::flow) fn new(save: Save) -> Self {
        let title = format!("Delete “{}”?", save.name());
        let body = vec!["You can restore it from this list for 30 days.".to_owned()];
        Self::ask(save, title, body, "Delete", ButtonRole::Destructive)
    }
}

impl OfferRepair {
    pub(in crate::flow) fn new(save: Save, cause: &LogError) -> Self {
        let body = vec![
            sentence(&printable(&cause.to_string())),
            "A repair leaves this file as it is.".to_owned(),
        ];
        Self::ask(
            Broken(save),
            "The save did not open".to_owned(),
            body,
            "Repair",
            ButtonRole::Suggested,
        )
    }
}

impl OfferRepaired {
    pub(in crate::flow) fn new(save: Save, repair: &Repair) -> Self {
        let title = format!("Repaired as “{}”", save.name());
        let question = Self::ask(
            Mended(save),
            title,
            vec![printable(&repair.to_string())],
            "Play",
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

    fn view(&self, _: &Screen, _: &Context) -> view::Dialog {
        view::Dialog {
            title: self.title.clone(),
            body: self.body.clone(),
            content: Content::Plain,
            buttons: two_buttons(self.verb, self.role, self.is_on_verb),
        }
    }
}
