//! The game itself.

mod bots;
mod catching_up;
mod queue;
mod ranking;
mod statistics;

use self::catching_up::CatchingUp;
use self::statistics::Statistics;
use super::context::Context;
use super::dialog::{
    self, Achievements, Alert, AskCommand, AskExport, AskQuantity, Caller, ConfirmRestart,
    ConfirmUndo, Details, Help, Resume, Stores, Victory, WhileAway,
};
use super::opening::Opening;
use super::picker::Picker;
use super::settings::SettingsEditor;
use super::watching::{Origin, Watching};
use super::{Finished, Flow, Message, Next, moved, waiting};
use crate::game::{Actor, Command, Event, Outlook, Quantity, Refusal, State};
use crate::input::{Action, Input, Scope};
use crate::log::{LogError, MOST_IN_A_SECOND, Mark};
use crate::pack::{FactoryIx, Gallery, Id, Item, PackError};
use crate::session::{Outcome, Rank, Reply, Request, Save};
use crate::text::{capitalised, printable, sentence};
use crate::units::{Millis, Seq, notation};
use crate::view::{Cursor, GameView, Hint, Screen, Tone, View, hint, news};

/// How many sentences to keep while a dialog is open.
const MOST_NEWS: usize = 6;

pub(super) struct Playing {
    save: Save,
    state: State,
    cursor: Cursor,
    gallery: Gallery,
    trouble: Option<LogError>,
    pack_trouble: Option<PackError>,
    /// What has happened by itself, and is yet to be told.
    news: Vec<String>,
    /// A win of the queue's that is yet to be shown.
    win: Option<Box<Outcome>>,
    rank: Rank,
    /// Whether the player has agreed to leave the ranking.
    accepts_marks: bool,
    /// What the adviser has just selected.
    advised: Option<Item>,
}

impl Playing {
    pub(super) fn new(
        save: Save,
        state: State,
        gallery: Gallery,
        rank: Rank,
        news: Vec<String>,
    ) -> Self {
        Self {
            save,
            state,
            cursor: Cursor::START,
            gallery,
            trouble: None,
            pack_trouble: None,
            news,
            win: None,
            rank,
            accepts_marks: false,
            advised: None,
        }
    }

    fn input(mut self: Box<Self>, input: Input, cx: &mut Context) -> Next {
        let (pack, quantity) = (self.state.pack(), self.cursor.quantity);
        match input {
            Input::Action(action) => return self.action(action, cx),
            Input::Activate(id) => return self.take(&id, quantity, Actor::Player, cx),
            Input::Buy(id, quantity) => {
                self.select(pack.item(&id));
                self.cursor.quantity = quantity;
                return self.take(&id, quantity, Actor::Player, cx);
            }
            Input::Select(id) => self.select(pack.item(&id)),
            Input::ShowTab(position) => self.show_tab(position),
            Input::Command(line) => return waiting::ask(*self, Request::ReadCommand(line), cx),
            Input::Paste(text) => return dialog::call(*self, AskCommand::pasted(text)),
            Input::SetQuantity(quantity) => self.cursor.quantity = quantity,
            _ => {}
        }
        self
    }

    fn action(mut self: Box<Self>, action: Action, cx: &mut Context) -> Next {
        let advised = self.advised.take();
        let (world, pack) = (self.state.world(), self.state.pack());
        let (tab, tabs) = (self.cursor.tab_position(world), Cursor::tabs(world).len());
        let items = self.cursor.items(world);
        let position = self.cursor.position_in(&items);

        let wanted = match action {
            Action::Activate => items.get(position).copied(),
            Action::UseAction => world
                .first_action()
                .or(pack.actions.first_key())
                .map(Item::Action),
            Action::BuyFactory(at) => {
                (at < pack.factories.len()).then(|| Item::Factory(FactoryIx::from(at)))
            }
            Action::BuyNextUpgrade => Outlook::of(world)
                .next_upgrade()
                .map(|(upgrade, _)| Item::Upgrade(upgrade)),
            _ => None,
        };
        if let Some(item) = wanted {
            let (id, quantity) = (pack.label(item).id.clone(), self.cursor.quantity);
            // Selecting the next upgrade would scroll the factories out of sight.
            if action != Action::BuyNextUpgrade {
                self.select(Some(item));
            }
            // Asking and pressing Enter by turns would play as well as the adviser does.
            let is_advice = action == Action::Activate && advised == Some(item);
            let actor = if is_advice {
                Actor::Adviser
            } else {
                Actor::Player
            };
            return self.take(&id, quantity, actor, cx);
        }

        match action {
            Action::BuyNextUpgrade => cx.tell(
                Tone::Problem,
                "No upgrade is in reach of what you make yet.".to_owned(),
            ),
            Action::NextTab => self.show_tab((tab + 1) % tabs),
            Action::PreviousTab => self.show_tab((tab + tabs - 1) % tabs),
            Action::NextQuantity => self.step_quantity(1),
            Action::PreviousQuantity => self.step_quantity(Cursor::QUANTITIES.len() - 1),
            Action::Undo => return self.undo(None, cx),
            Action::Redo => cx.send(Request::Command(Command::Redo)),
            Action::TypeQuantity => return dialog::call(*self, AskQuantity::default()),
            Action::Details if !items.is_empty() => return dialog::call(*self, Details),
            Action::Advise
            | Action::TakeAdvice
            | Action::Enqueue
            | Action::ShowQueue
            | Action::Autopilot
            | Action::PauseBots => {
                return self.direct_bots(action, items.get(position).copied(), cx);
            }
            Action::RescueSave if self.can_rescue() => {
                return waiting::ask(*self, Request::Rescue, cx);
            }
            Action::Hint => cx.tell(Tone::News, hint(world)),
            Action::Statistics => return Statistics::start(*self, cx),
            Action::Settings => return SettingsEditor::start(*self),
            Action::Stores => return dialog::call(*self, Stores),
            Action::Achievements => return dialog::call(*self, Achievements),
            Action::TypeCommand => return dialog::call(*self, AskCommand::default()),
            Action::Help => return dialog::call(*self, Help::on(Scope::Game)),
            Action::Saves => {
                let way_back = vec![
                    Input::ShowTab(tab),
                    Input::SetQuantity(self.cursor.quantity),
                ];
                return Picker::start(self.save, way_back, cx);
            }
            Action::Watch => {
                let request = Request::Watch(self.save.path().to_owned());
                return waiting::ask(*self, request, cx);
            }
            Action::Export => return self.ask_to_export(None),
            Action::Quit => return Box::new(Finished),
            _ => self.select(moved(position, items.len(), action).map(|position| items[position])),
        }
        self
    }

    /// Uses or buys an item, asking first if that would end the life.
    fn take(self: Box<Self>, id: &Id, quantity: Quantity, actor: Actor, cx: &mut Context) -> Next {
        let pack = self.state.pack();
        let command = match pack.item(id) {
            Some(Item::Action(_)) => Command::Use(id.clone(), 1),
            Some(Item::Upgrade(upgrade)) => {
                let command = Command::Buy(id.clone(), Quantity::Count(1));
                if pack.upgrades[upgrade].is_restart() {
                    // Even one that looks unaffordable is not sent: a tick on, it might succeed.
                    match self.state.decide(&command) {
                        Ok(_) => {
                            let question = ConfirmRestart::new(self.state.world(), upgrade);
                            return dialog::call(*self, question);
                        }
                        Err(refusal) => tell_refusal(&refusal, cx),
                    }
                    return self;
                }
                command
            }
            Some(Item::Factory(_)) | None => Command::Buy(id.clone(), quantity),
        };
        let press = Request::Press(command, actor);
        if actor == Actor::Adviser {
            return self.send_marked(press, Mark::Adviser, cx);
        }
        cx.send(press);
        self
    }

    fn undo(self, confirmed: Option<Seq>, cx: &mut Context) -> Next {
        let guards_rank = cx.guards_rank && !self.accepts_marks;
        waiting::ask(
            self,
            Request::Undo {
                confirmed,
                guards_rank,
            },
            cx,
        )
    }

    fn give_typed(self: Box<Self>, command: Command, cx: &mut Context) -> Next {
        let mark = match &command {
            Command::Undo => return self.undo(None, cx),
            Command::Queue(..) => Mark::Queue,
            Command::Autopilot(orders) if orders.strategy.is_some() => Mark::Autopilot,
            _ => return waiting::ask(*self, Request::Command(command), cx),
        };
        self.send_marked(Request::Command(command), mark, cx)
    }

    fn celebrate(mut self: Box<Self>, win: &Outcome, cx: &mut Context) -> Next {
        cx.clear_notice();
        self.cursor = Cursor::START;
        dialog::call(*self, Victory::new(win))
    }

    fn reply(mut self: Box<Self>, reply: Reply, cx: &mut Context) -> Next {
        match self.overhear(reply) {
            Some(Reply::Done(outcome)) => match outcome.event {
                Event::Restart(_) => return self.celebrate(&outcome, cx),
                Event::Use(_) | Event::Buy(_) | Event::Enqueue(_) => {
                    cx.tell(Tone::Routine, outcome.to_string())
                }
                _ => cx.tell(Tone::News, outcome.to_string()),
            },
            Some(Reply::TooFast) => cx.tell(Tone::Problem, format!("Not so fast: over {MOST_IN_A_SECOND} a second would take this run out of the ranking.")),
Some(Reply::AskBeforeUndo { deed, costs_rank }) => { let question = ConfirmUndo::new(&self.state, &deed, costs_rank);
                return dialog::call(*self, question);
            }
            Some(Reply::Command(Ok(command))) => return self.give_typed(command, cx),
            Some(Reply::Command(Err(error))) => {
                return dialog::call(*self, Alert::new("That did not work", &error));
            }
            Some(Reply::Watching(source, end, gallery)) => {
                return Watching::start(source, *end, gallery, Origin::Game(self), cx);
            }
            Some(Reply::Behind(Some(share))) => return CatchingUp::start(*self, share),
            Some(Reply::Refused(error @ Refusal::BadStrategy(_))) => {
                return dialog::call(*self, Alert::new("That did not work", &error));
            }
            Some(opened @ (Reply::Opened { .. } | Reply::Damaged(..))) => {
                if let Reply::Opened { save, .. } = &opened {
                    cx.tell(Tone::News, format!("The game goes on in “{}”.", save.name()));
                }
                return Opening::finish(opened, cx);
            }
            Some(Reply::Returned(absence)) if absence.is_eventful() => {
                cx.clear_notice();
                return dialog::call(*self, WhileAway(*absence));
            }
            Some(Reply::Undone(count)) => cx.tell(
                Tone::News,
                format!("Took back {}.", notation::plural(count, "command")),
            ),
            Some(Reply::Exported(path)) => cx.tell_exported(&path),
            Some(Reply::Refused(refusal)) => tell_refusal(&refusal, cx),
            Some(Reply::Failed(error)) => {
                cx.tell(Tone::Problem, printable(&format!("Not done: {error}.")))
            }
            _ => {}
        }
        self
    }

    /// Takes up the viewer's result.
    pub(super) fn undo_after(mut self: Box<Self>, last: Seq, cx: &mut Context) -> Next {
        self.accepts_marks = true;
        cx.send(Request::UndoAfter(last));
        self
    }

    fn can_rescue(&self) -> bool {
        self.trouble
            .as_ref()
            .is_some_and(|error| error.kind().calls_for_rescue())
    }

    fn ask_to_export(self, last: Option<Seq>) -> Next {
        let question = AskExport::new(self.save.clone(), last);
        dialog::call(self, question)
    }

    fn select(&mut self, item: Option<Item>) {
        if item.is_some_and(|item| self.cursor.items(self.state.world()).contains(&item)) {
            self.cursor.selected = item;
        }
    }

    fn show_tab(&mut self, position: usize) {
        let tabs = Cursor::tabs(self.state.world());
        if let Some(tab) = tabs.get(position).filter(|tab| **tab != self.cursor.tab) {
            self.cursor.selected = None;
            self.cursor.tab = *tab;
        }
    }

    fn step_quantity(&mut self, steps: usize) {
        let position = Cursor::QUANTITIES
            .iter()
            .position(|quantity| *quantity == self.cursor.quantity);
        let next = position.map_or(0, |position| (position + steps) % Cursor::QUANTITIES.len());
        self.cursor.quantity = Cursor::QUANTITIES[next];
    }

    fn hints(&self, cx: &Context) -> Vec<Hint> {
        let (world, pack) = (self.state.world(), self.state.pack());
        let action = world
            .first_action()
            .map(|action| pack.actions[action].label.noun());
        let items = self.cursor.items(world);
        let is_on_action = matches!(
            items.get(self.cursor.position_in(&items)),
            Some(Item::Action(_))
        );

        let hints = [
            Some((Action::Help, "help")),
            self.can_rescue()
                .then_some((Action::RescueSave, "go on in a new copy")),
            action.as_deref().map(|name| (Action::UseAction, name)),
            (!is_on_action).then_some((Action::Activate, "buy")),
            Some((Action::NextQuantity, "quantity")),
            Some((Action::NextTab, "tab")),
            Some((Action::Undo, "undo")),
            self.state.redoable().map(|_| (Action::Redo, "redo")),
            self.state.pause().map(|_| (Action::PauseBots, "resume")),
            Some((Action::Quit, "quit")),
            Some((Action::Advise, "advice")),
            Some((Action::Hint, "hint")),
            Some((Action::Saves, "saves")),
            Some((Action::Enqueue, "queue")),
            Some((Action::Autopilot, "autopilot")),
            Some((Action::Details, "details")),
            Some((Action::Statistics, "statistics")),
            Some((Action::Settings, "settings")),
            Some((Action::TypeQuantity, "count")),
            Some((Action::Watch, "replay")),
            Some((Action::Export, "export")),
        ];
        Hint::list(&cx.keymap(Scope::Game), hints.into_iter().flatten())
    }
}

fn tell_refusal(refusal: &Refusal, cx: &mut Context) {
    cx.tell(Tone::Problem, sentence(&refusal.to_string()));
}

impl Flow for Playing {
    fn message(self: Box<Self>, message: Message, cx: &mut Context) -> Next {
        match message {
            Message::Input(input) => self.input(input, cx),
            Message::Reply(_, reply) => self.reply(reply, cx),
        }
    }

    fn pump(mut self: Box<Self>, _: Millis, cx: &mut Context) -> Next {
        if let Some(win) = self.win.take() {
            return self.celebrate(&win, cx);
        }
        if !self.news.is_empty() {
            cx.add_news(&std::mem::take(&mut self.news).join(" "));
        }
        self
    }

    fn scope(&self) -> Option<Scope> {
        Some(Scope::Game)
    }

    fn view(&self, cx: &Context) -> View {
        let mut game = GameView::new(
            &self.save.name(),
            &self.state,
            self.cursor,
            &cx.keymap(Scope::Game),
        );
        game.trouble = self
            .trouble
            .as_ref()
            .map(|error| printable(&format!("The save {}.", error.kind())));
        game.pack_trouble = self
            .pack_trouble
            .as_ref()
            .map(|error| capitalised(&error.to_string()));
        game.can_rescue = self.can_rescue();
        game.is_rank_at_stake = self.is_rank_at_stake();
        game.gallery = self.gallery.clone();
        View::of(Screen::Game(Box::new(game)), self.hints(cx))
    }
}

impl Caller for Playing {
    fn overhear(&mut self, reply: Reply) -> Option<Reply> {
        match reply {
            Reply::State(state) => {
                self.cursor = self.cursor.carried(self.state.pack(), state.world());
                self.news.extend(news(&self.state, &state));
                self.news.drain(..self.news.len().saturating_sub(MOST_NEWS));
                self.state = *state;
            }
            Reply::Rank(rank) => self.take_in_rank(rank),
            Reply::Won(win) => self.win = Some(win),
            Reply::Reloaded(outcome) => self.news.insert(0, outcome.to_string()),
            Reply::Trouble(trouble) => self.trouble = trouble,
            Reply::PackTrouble(trouble) => self.pack_trouble = trouble,
            Reply::Gallery(gallery) => self.gallery = gallery,
            other => return Some(other),
        }
        None
    }
}

impl Resume<ConfirmRestart> for Playing {
    fn resume(self, upgrade: Id, cx: &mut Context) -> Next {
        let restart = Command::Buy(upgrade, Quantity::Count(1));
        waiting::ask(self, Request::Command(restart), cx)
    }
}

impl Resume<ConfirmUndo> for Playing {
    fn resume(mut self, confirmed: Seq, cx: &mut Context) -> Next {
        self.accepts_marks |= self.is_rank_at_stake();
        self.undo(Some(confirmed), cx)
    }
}

impl Resume<AskQuantity> for Playing {
    fn resume(mut self, quantity: Quantity, _: &mut Context) -> Next {
        self.cursor.quantity = quantity;
        Box::new(self)
    }
}

impl Resume<AskCommand> for Playing {
    fn resume(self, line: String, cx: &mut Context) -> Next {
        waiting::ask(self, Request::ReadCommand(line), cx)
    }
}

impl Resume<Victory> for Playing {
    fn resume(self, win: Seq, _: &mut Context) -> Next {
        self.ask_to_export(Some(win))
    }
}

impl Resume<AskExport> for Playing {
    fn resume(self, export: Request, cx: &mut Context) -> Next {
        cx.send(export);
        Box::new(self)
    }
}
