//! The pages of the league's dialog, each a list of rows.

use athanor_client::protocol::{Board, Kind, Lot, Placing, TradeStatus};
use athanor_rules::say;
use athanor_rules::units::Millis;
use athanor_rules::words::{self, Words};

use super::questions::Question;
use super::{League, Step};
use crate::host::{Purpose, Task, Wanted};
use crate::input::Action;
use crate::view::{self, Button, ButtonRole, Content, ListRow};

#[derive(Clone)]
pub(in crate::flow) enum Page {
    Home,
    Boards,
    Board(Board),
    /// With the fingerprint of its pack.
    Run(Placing, String),
    Vault,
    Trades,
    Trade(u64),
    Library,
}

pub(super) type Rows = Vec<(ListRow, Step)>;

impl Page {
    pub(super) fn wanted(&self) -> Option<Wanted> {
        Some(match self {
            Self::Home => Wanted::Account,
            Self::Boards => Wanted::Boards,
            Self::Vault => Wanted::Vault,
            Self::Trades => Wanted::Trades,
            Self::Trade(trade) => Wanted::Trade(*trade),
            Self::Library => Wanted::Library,
            Self::Board(_) | Self::Run(..) => return None,
        })
    }

    /// How often it is fetched again, if another player can change it.
    pub(super) fn refresh(&self) -> Option<Millis> {
        matches!(self, Self::Trades | Self::Trade(_)).then_some(Millis::seconds(2))
    }
}

pub(super) fn row(
    title: impl Into<String>,
    note: impl Into<String>,
    status: impl Into<String>,
    step: Step,
) -> (ListRow, Step) {
    (
        ListRow {
            title: title.into(),
            note: note.into(),
            status: status.into(),
            is_faded: matches!(step, Step::Explain(_)),
            ..ListRow::default()
        },
        step,
    )
}

impl League {
    pub(super) fn rows(&self, words: Words) -> Rows {
        match &self.page {
            Page::Home => self.home(words),
            Page::Boards => self
                .known
                .boards
                .iter()
                .flatten()
                .map(|it| board(it, words))
                .collect(),
            Page::Board(board) => board
                .runs
                .iter()
                .map(|it| placing(it, board, words))
                .collect(),
            Page::Run(placing, pack) => self.run(placing, pack, words),
            Page::Vault => self.vault(words),
            Page::Trades => self.trades(words),
            Page::Trade(_) => self.table_rows(),
            Page::Library => self.library(words),
        }
    }

    pub(super) fn dialog(&self, words: Words) -> view::Dialog {
        let (title, about) = self.heading(words);
        let waiting = (self.is_busy || (about.is_none() && self.trouble.is_none()))
            .then(|| words.text("league-asking").to_owned());
        let news: Vec<_> = waiting
            .into_iter()
            .chain(self.said.clone())
            .chain(self.trouble.clone())
            .collect();
        let body = if news.is_empty() {
            about.into_iter().collect()
        } else {
            vec![news.join(" ")]
        };
        let back = Button::plain(
            words.text(if self.trail.is_empty() {
                "dialog-close"
            } else {
                "menu-back"
            }),
            Action::Cancel,
        );
        let (content, buttons) = self.table_view(words).unwrap_or_else(|| {
            let choose = Button {
                role: ButtonRole::Suggested,
                is_focused: true,
                ..Button::plain(words.text("choose-button"), Action::Activate)
            };
            (
                Content::List {
                    rows: self.rows(words).into_iter().map(|(row, _)| row).collect(),
                    selected: Some(self.selected),
                },
                vec![choose],
            )
        });
        view::Dialog {
            title,
            body,
            content,
            buttons: [back].into_iter().chain(buttons).collect(),
        }
    }

    /// The title, and what to say once the page has come.
    fn heading(&self, words: Words) -> (String, Option<String>) {
        let (known, text) = (&self.known, |id| words.text(id).to_owned());
        let or_empty = |count: Option<usize>, full, empty| {
            count.map(|it| text(if it == 0 { empty } else { full }))
        };
        match &self.page {
            Page::Home => (
                text("league-title"),
                known.account.as_ref().map(|_| self.greeting(words)),
            ),
            Page::Boards => (
                text("league-boards"),
                or_empty(
                    known.boards.as_ref().map(Vec::len),
                    "league-boards-text",
                    "league-no-boards",
                ),
            ),
            Page::Board(board) => (board.pack.clone(), Some(board.title.clone())),
            Page::Run(placing, _) => (
                placing.player.clone(),
                Some(format!("{}, {}", placing.result(), facts(placing, words))),
            ),
            Page::Vault => (
                text("league-vault"),
                known.vault.as_ref().map(|_| {
                    text(if self.rows(words).is_empty() {
                        "league-vault-empty"
                    } else {
                        "league-vault-text"
                    })
                }),
            ),
            Page::Trades => (
                text("league-trades"),
                known.trades.as_ref().map(|_| text("league-trades-text")),
            ),
            Page::Trade(_) => self.table_heading(words),
            Page::Library => (
                text("league-library"),
                or_empty(
                    known.library.as_ref().map(Vec::len),
                    "league-library-text",
                    "league-library-empty",
                ),
            ),
        }
    }

    fn greeting(&self, words: Words) -> String {
        let account = match self.known.account.as_ref().and_then(Option::as_ref) {
            None => return words.text("league-welcome").to_owned(),
            Some(it) if it.is_logged_in => say!(
                words,
                "league-you-are",
                name = it.name,
                address = it.address.to_string()
            ),
            Some(it) => say!(words, "league-you-were", address = it.address.to_string()),
        };
        let game = match (self.playing.state.league(), &self.playing.witnessed) {
            (None, _) => words.text("league-not-this-game").to_owned(),
            (_, Some(Err(cause))) => say!(words, "league-not-witnessed-because", cause),
            _ => words.text("league-this-game").to_owned(),
        };
        format!("{account} {game}")
    }

    fn home(&self, words: Words) -> Rows {
        let Some(account) = &self.known.account else {
            return Vec::new();
        };
        let (has_league, is_in) = (
            account.is_some(),
            account.as_ref().is_some_and(|it| it.is_logged_in),
        );
        #[rustfmt::skip]
        let entries = [
            (!is_in, "league-log-in", "league-log-in-note", Step::Ask(Question::Address(false))),
            (!is_in, "league-register", "league-register-note", Step::Ask(Question::Address(true))),
            (is_in, "league-new-game", "league-new-game-note", Step::ChoosePack),
            (has_league, "league-boards", "league-boards-note", Step::Go(Page::Boards)),
            (is_in, "league-submit", "league-submit-note", Step::Do(Task::Submit)),
            (is_in, "league-vault", "league-vault-note", Step::Go(Page::Vault)),
            (is_in, "league-trades", "league-trades-note", Step::Go(Page::Trades)),
            (has_league, "league-library", "league-library-note", Step::Go(Page::Library)),
            (is_in, "league-log-in-again", "league-log-in-again-note", Step::Ask(Question::Address(false))),
            (is_in, "league-log-out", "league-log-out-note", Step::Do(Task::LogOut)),
        ];
        entries
            .into_iter()
            .filter(|it| it.0)
            .map(|(_, title, note, step)| row(words.text(title), words.text(note), "", step))
            .collect()
    }

    fn run(&self, placing: &Placing, pack: &str, words: Words) -> Rows {
        let fetch = |purpose| Step::Do(Task::FetchRun(placing.run, purpose));
        let here = if pack == self.fingerprint {
            fetch(Purpose::Race)
        } else {
            Step::Explain("league-race-other-pack")
        };
        #[rustfmt::skip]
        let entries = [
            ("league-race-anew", "league-race-anew-note", fetch(Purpose::RaceAnew)),
            ("league-race", "league-race-note", here),
            ("league-watch", "league-watch-note", fetch(Purpose::Watch)),
        ];
        entries
            .into_iter()
            .map(|(title, note, step)| row(words.text(title), words.text(note), "", step))
            .collect()
    }

    fn vault(&self, words: Words) -> Rows {
        let (state, Some(lots)) = (&self.playing.state, &self.known.vault) else {
            return Vec::new();
        };
        let pending = state
            .league()
            .and_then(|it| it.pending.as_ref())
            .filter(|_| !self.is_busy)
            .map(|it| {
                row(
                    words::goods(&it.goods, state.pack(), words),
                    words.text("league-on-its-way"),
                    words.text("league-try-again"),
                    Step::Do(Task::FinishTransfers),
                )
            });
        let lot = |it: &Lot| {
            let step = match state.league() {
                None => Step::Explain("league-needs-league-game"),
                Some(_) if it.fingerprint != self.fingerprint => {
                    Step::Explain("league-needs-same-pack")
                }
                Some(_) => Step::Ask(Question::LeaveRanking(Task::Withdraw(it.lot))),
            };
            row(
                words.counted(&it.name, it.goods.count),
                say!(words, "league-in-vault", pack = it.pack),
                words.text("league-withdraw"),
                step,
            )
        };
        let held = state
            .tradable()
            .into_iter()
            .filter(|_| state.league().is_some())
            .map(|(from, goods)| {
                row(
                    words::goods(&goods, state.pack(), words),
                    words.text("league-in-game"),
                    words.text("league-deposit"),
                    Step::Ask(Question::CountToDeposit(from, goods)),
                )
            });
        pending
            .into_iter()
            .chain(lots.iter().map(lot))
            .chain(held)
            .collect()
    }

    fn trades(&self, words: Words) -> Rows {
        let goods = |lots: &[Lot]| {
            words
                .some_of(
                    lots.iter()
                        .map(|it| words.counted(&it.name, it.goods.count))
                        .collect(),
                    2,
                )
                .unwrap_or_else(|| words.text("league-nothing").to_owned())
        };
        let trades = self.known.trades.iter().flatten().map(|it| {
            let status = match it.status {
                TradeStatus::Open if it.theirs.agreed => "league-trade-your-turn",
                TradeStatus::Open => "league-trade-open",
                TradeStatus::Done => "league-trade-done",
                TradeStatus::Cancelled => "league-trade-cancelled",
            };
            let note = say!(
                words,
                "league-trade-note",
                yours = goods(&it.yours.lots),
                theirs = goods(&it.theirs.lots)
            );
            row(
                &it.theirs.player,
                note,
                words.text(status),
                Step::Go(Page::Trade(it.trade)),
            )
        });
        [row(
            words.text("league-new-trade"),
            "",
            "",
            Step::Ask(Question::Partner),
        )]
        .into_iter()
        .chain(trades)
        .collect()
    }

    fn library(&self, words: Words) -> Rows {
        self.known
            .library
            .iter()
            .flatten()
            .map(|(is_installed, it)| {
                let note = say!(
                    words,
                    "league-shared",
                    kind = match it.kind {
                        Kind::Pack => words.text("league-kind-pack"),
                        Kind::Maze => words.text("league-kind-maze"),
                        Kind::Mind => words.text("league-kind-mind"),
                    },
                    player = it.player,
                    about = it.about
                );
                match is_installed {
                    true => row(
                        &it.name,
                        note,
                        words.text("league-is-installed"),
                        Step::Ask(Question::Replace(it.name.clone())),
                    ),
                    false => row(
                        &it.name,
                        note,
                        "",
                        Step::Do(Task::Install(it.name.clone(), false)),
                    ),
                }
            })
            .collect()
    }
}

fn board(board: &Board, words: Words) -> (ListRow, Step) {
    let best = board
        .runs
        .first()
        .map(|it| format!("{}: {}", it.player, it.result()))
        .unwrap_or_default();
    row(
        format!("{} · {}", board.pack, board.title),
        best,
        words.plural("count-runs", board.runs.len() as u64),
        Step::Go(Page::Board(board.clone())),
    )
}

fn placing(placing: &Placing, board: &Board, words: Words) -> (ListRow, Step) {
    let title = placing.rank.map_or(placing.player.clone(), |rank| {
        format!("{rank}. {}", placing.player)
    });
    row(
        title,
        facts(placing, words),
        placing.result(),
        Step::Go(Page::Run(placing.clone(), board.fingerprint.clone())),
    )
}

fn facts(placing: &Placing, words: Words) -> String {
    let witnessed = match u64::from(placing.witnessed_percent) {
        0 => words.text("league-run-not-witnessed").to_owned(),
        percent if placing.witnessed => say!(words, "league-run-witnessed", percent),
        percent => say!(words, "league-run-partly-witnessed", percent),
    };
    [witnessed]
        .into_iter()
        .chain(placing.marks.clone())
        .collect::<Vec<_>>()
        .join(", ")
}
