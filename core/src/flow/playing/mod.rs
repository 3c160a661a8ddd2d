//! The game itself.

mod bots;
mod catching_up;
mod hints;
mod labyrinth;
mod league;
mod queue;
mod race;
mod ranking;
mod replies;
mod statistics;
mod town;
mod trade;

use athanor_client::LeagueError;
use athanor_history::session::Outcome;
use athanor_history::{LogError, Mark, Moment};
use athanor_rules::game::{Actor, Command, Outlook, Quantity, Refusal, State};
use athanor_rules::labyrinth::Side;
use athanor_rules::pack::{FactoryIx, Gallery, Item, PackError};
use athanor_rules::say;
use athanor_rules::text::{capitalised, printable};
use athanor_rules::units::{Millis, Seq};
use athanor_rules::words::Worded;

use self::labyrinth::Below;
use self::labyrinth::Haunting;
pub(super) use self::race::Race;
use self::statistics::Statistics;
use super::context::Context;
use super::dialog::{
    Achievements, AfterWin, AskCommand, AskExport, AskQuantity, ChooseChallenge, ConfirmUndo,
    Details, Help, Journal, Resume, Stores, Victory,
};
use super::picker::Picker;
use super::settings::SettingsEditor;
use super::{Finished, Flow, Message, Next, dialog, moved, waiting};
use crate::host::{GameRequest, LibraryRequest, OpenRequest, Rank};
use crate::input::{Action, Frontend, Input, Scope};
use crate::library::Save;
use crate::view::{Cursor, DiscoveryView, GameView, Happening, Screen, View};

pub(super) struct Playing {
    save: Save,
    state: State,
    cursor: Cursor,
    gallery: Gallery,
    trouble: Option<LogError>,
    pack_trouble: Option<PackError>,
    /// Things that the player did not cause, and has not been told yet.
    news: Vec<Happening>,
    /// A win by the queue that has not been shown yet.
    win: Option<Box<Outcome>>,
    rank: Rank,
    /// Whether the player has agreed to leave the ranking.
    accepts_marks: bool,
    /// What the adviser has just selected.
    advised: Option<Item>,
    /// A factory that has appeared, and is selected once the player is not aiming at anything.
    newcomer: Option<Item>,
    /// Whether the upgrades are sorted anew when the next command is done.
    may_tidy: bool,
    race: Race,
    haunting: Haunting,
    /// In a league game: why its last head was not witnessed, once that is known.
    witnessed: Option<Result<(), LeagueError>>,
    /// Where the viewer that has been asked for is to open.
    moment_to_watch: Option<Moment>,
}

impl Playing {
    pub(super) fn new(
        save: Save,
        state: State,
        gallery: Gallery,
        rank: Rank,
        news: Vec<Happening>,
        mut race: Race,
    ) -> Self {
        race.follow(&state);
        Self {
            save,
            cursor: Cursor::start(state.world()),
            state,
            gallery,
            trouble: None,
            pack_trouble: None,
            news,
            win: None,
            rank,
            // An attempt has locks in place of questions.
            accepts_marks: race.attempts.is_some(),
            advised: None,
            newcomer: None,
            may_tidy: false,
            race,
            haunting: Haunting::default(),
            witnessed: None,
            moment_to_watch: None,
        }
    }

    /// A game opens on the labyrinth if its pack says so, or if a descent is under way.
    pub(super) fn begin(self, cx: &Context) -> Next {
        let is_below = self
            .state
            .labyrinth()
            .is_some_and(|it| it.comes_first || self.state.descent().is_some());
        if is_below && Below::can_be_shown(cx) {
            Box::new(Below::new(self))
        } else {
            Box::new(self)
        }
    }

    fn input(mut self: Box<Self>, input: Input, cx: &mut Context) -> Next {
        self.may_tidy = false;
        let (pack, quantity) = (self.state.pack(), self.cursor.quantity);
        match input {
            Input::Action(action) => return self.action(action, cx),
            Input::Activate(id) => return self.take(&id, quantity, Actor::Player, cx),
            Input::Buy(id, quantity) => {
                self.select(pack.item(&id));
                self.cursor.quantity = quantity;
                return self.take(&id, quantity, Actor::Player, cx);
            }
            Input::Sell(id) => {
                let item = pack.item(&id);
                self.select(item);
                self.sell(item, cx);
            }
            Input::Select(id) => self.select(pack.item(&id)),
            Input::Tidy => self.cursor.tidy(self.state.world()),
            Input::ShowTab(position) => self.show_tab(position),
            Input::Command(line) => {
                return waiting::ask(
                    *self,
                    LibraryRequest::ReadCommand(line, cx.words().notation()),
                    cx,
                );
            }
            Input::Paste(text) => {
                let question = AskCommand::new(self.state.world(), cx).pasted(text);
                return dialog::call(*self, question);
            }
            Input::SetQuantity(quantity) => self.cursor.quantity = quantity,
            _ => {}
        }
        self
    }

    fn action(mut self: Box<Self>, action: Action, cx: &mut Context) -> Next {
        let advised = self.advised.take();
        // A terminal cannot tell where the pointer is, but a player who presses keys is not aiming with it.
        self.may_tidy = cx.settings.keys.frontend() != Frontend::Desktop;
        let (world, pack) = (self.state.world(), self.state.pack());
        let (tab, tabs) = (self.cursor.tab_position(world), Cursor::tabs(world).len());
        let items = self.cursor.items(world);
        let position = self.cursor.position_in(world, &items);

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
            // Credit an advised purchase to the adviser. Otherwise, alternating advice and Enter would
            // play as well as the adviser, with no mark.
            let is_advice = action == Action::Activate && advised == Some(item);
            let actor = if is_advice {
                Actor::Adviser
            } else {
                Actor::Player
            };
            return self.take(&id, quantity, actor, cx);
        }

        match action {
            Action::BuyNextUpgrade => cx.tell(Happening::NoUpgradeInReach),
            Action::NextTab => self.show_tab((tab + 1) % tabs),
            Action::PreviousTab => self.show_tab((tab + tabs - 1) % tabs),
            Action::NextQuantity => self.step_quantity(1),
            Action::PreviousQuantity => self.step_quantity(Cursor::QUANTITIES.len() - 1),
            Action::Undo => return self.undo(None, cx),
            Action::Redo => cx.send(GameRequest::Command(Command::Redo)),
            Action::TypeQuantity => return dialog::call(*self, AskQuantity::default()),
            Action::Details if !items.is_empty() => return dialog::call(*self, Details),
            Action::Advise
            | Action::TakeAdvice
            | Action::Enqueue
            | Action::Keep
            | Action::ShowQueue
            | Action::Autopilot
            | Action::PauseBots => {
                return self.direct_bots(action, items.get(position).copied(), cx);
            }
            Action::RescueSave if self.can_rescue() => {
                return waiting::ask(*self, OpenRequest::Rescue, cx);
            }
            Action::Hint => {
                self.show_what_is_needed(cx);
                cx.tell(Happening::Hint(Box::new(self.state.clone())));
            }
            Action::Labyrinth => match self.state.next_descent(0, Side::Heroes, None) {
                Ok(_) => return Box::new(Below::new(*self)),
                Err(refusal) => cx.tell(Happening::Refused(refusal)),
            },
            Action::Town => match self.state.open_town() {
                Ok(_) => return town::InTown::start(*self, false, cx),
                Err(refusal) => cx.tell(Happening::Refused(refusal)),
            },
            Action::Race
            | Action::StartOver
            | Action::ShowGhost
            | Action::Route
            | Action::Coach => return self.race_action(action, cx),
            Action::League => return league::League::start(*self, cx),
            Action::Statistics => return Statistics::start(*self, cx),
            Action::Settings => return SettingsEditor::start(*self),
            Action::Stores => return dialog::call(*self, Stores),
            Action::Sell => self.sell(items.get(position).copied(), cx),
            Action::Tree => {
                let tree = super::dialog::Tree::new(world);
                return dialog::call(*self, tree);
            }
            Action::Journal => return dialog::call(*self, Journal),
            Action::Challenges => {
                let question = ChooseChallenge::new(world, cx.words());
                return dialog::call(*self, question);
            }
            Action::Achievements => return dialog::call(*self, Achievements),
            Action::TypeCommand => {
                let question = AskCommand::new(self.state.world(), cx);
                return dialog::call(*self, question);
            }
            Action::Help => return dialog::call(*self, Help::on(Scope::Game)),
            Action::Saves => {
                let way_back = vec![
                    Input::ShowTab(tab),
                    Input::SetQuantity(self.cursor.quantity),
                ];
                return Picker::start(self.save, way_back, cx);
            }
            Action::Watch => {
                let request = OpenRequest::Watch(self.save.path().to_owned());
                return waiting::ask(*self, request, cx);
            }
            Action::Export => return self.ask_to_export(None),
            Action::Quit => return Box::new(Finished),
            _ => self.select(moved(position, items.len(), action).map(|position| items[position])),
        }
        self
    }

    fn undo(self, confirmed: Option<Seq>, cx: &mut Context) -> Next {
        let request = self.undo_request(confirmed, cx);
        waiting::ask(self, request, cx)
    }

    fn undo_request(&self, confirmed: Option<Seq>, cx: &Context) -> GameRequest {
        GameRequest::Undo {
            confirmed,
            guards_rank: cx.guards_rank && !self.accepts_marks,
        }
    }

    fn give_typed(self: Box<Self>, command: Command, cx: &mut Context) -> Next {
        let mark = match command.mark() {
            Some(Mark::Undo) => return self.undo(None, cx),
            Some(mark @ (Mark::Queue | Mark::Autopilot)) => mark,
            _ => return waiting::ask(*self, GameRequest::Command(command), cx),
        };
        // What will be refused anyway is not worth a question about the ranking.
        if let Err(refusal @ Refusal::NotEarned { .. }) = self.state.decide(&command) {
            cx.tell(Happening::Refused(refusal));
            return self;
        }
        self.send_marked(GameRequest::Command(command), mark, cx)
    }

    /// Undoes every command after `last`, as chosen in the viewer.
    pub(super) fn undo_after(mut self: Box<Self>, last: Seq, cx: &mut Context) -> Next {
        self.accepts_marks = true;
        cx.send(GameRequest::UndoAfter(last));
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

    /// Selects what the next discovery takes, which brings its row into sight.
    fn show_what_is_needed(&mut self, cx: &Context) {
        let world = self.state.world();
        let needed = DiscoveryView::of(world, cx.words()).and_then(|it| it.item);
        if needed.is_some_and(|it| !self.cursor.items(world).contains(&it)) {
            self.show_tab(0);
        }
        self.select(needed);
    }

    fn show_tab(&mut self, position: usize) {
        let tabs = Cursor::tabs(self.state.world());
        if let Some(tab) = tabs.get(position).filter(|tab| **tab != self.cursor.tab) {
            self.cursor.selected = None;
            self.cursor.tab = *tab;
            self.cursor.tidy(self.state.world());
        }
    }

    fn step_quantity(&mut self, steps: usize) {
        let position = Cursor::QUANTITIES
            .iter()
            .position(|quantity| *quantity == self.cursor.quantity);
        let next = position.map_or(0, |position| (position + steps) % Cursor::QUANTITIES.len());
        self.cursor.quantity = Cursor::QUANTITIES[next];
    }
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
            return self.show_victory(win, cx);
        }
        for news in self.news.drain(..) {
            let key = if let Happening::Earned(helper) = news {
                bots::key_of(helper, cx)
            } else {
                None
            };
            cx.add_news(news);
            key.into_iter()
                .for_each(|it| cx.add_news(Happening::KeyOfHelper(it)));
        }
        self
    }

    fn scope(&self) -> Option<Scope> {
        Some(Scope::Game)
    }

    fn view(&self, cx: &Context) -> View {
        let words = cx.words();
        let mut game = GameView::new(
            &self.save.name(),
            &self.state,
            &self.cursor,
            &cx.keymap(Scope::Game),
            words,
        );
        game.trouble = self
            .trouble
            .as_ref()
            .map(|error| printable(&say!(words, "game-save-trouble", kind = error.kind())));
        game.pack_trouble = self
            .pack_trouble
            .as_ref()
            .map(|it| capitalised(&words.in_full(it)));
        game.pack_problems = self.pack_trouble.as_ref().map(|it| {
            (
                capitalised(&it.word(words)),
                it.0.details().unwrap_or_default(),
            )
        });
        game.can_rescue = self.can_rescue();
        game.is_rank_at_stake = self.is_rank_at_stake();
        game.situation.extend(self.league_status(words));
        game.gallery = self.gallery.clone();
        game.race = self.race.view(&self.state, &self.rank, words);
        View::of(Screen::Game(Box::new(game)), self.hints(cx))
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
        cx.typed.retain(|it| *it != line);
        cx.typed.push(line.clone());
        waiting::ask(
            self,
            LibraryRequest::ReadCommand(line, cx.words().notation()),
            cx,
        )
    }
}

impl Resume<Victory> for Playing {
    fn resume(self, choice: AfterWin, cx: &mut Context) -> Next {
        match choice {
            AfterWin::Export(win) => self.ask_to_export(Some(win)),
            AfterWin::Coach => self.study(Action::Coach, cx),
        }
    }
}

impl Resume<AskExport> for Playing {
    fn resume(self, export: LibraryRequest, cx: &mut Context) -> Next {
        cx.send(export);
        Box::new(self)
    }
}
