//! The window of one trade: the player's vault, and what each side has laid down.

use athanor_client::protocol::{Lot, Portion, Side, Trade, TradeStatus};
use athanor_rules::say;
use athanor_rules::units::Millis;
use athanor_rules::words::Words;

use super::pages::{Page, Rows, row};
use super::questions::Question;
use super::{League, Step};
use crate::host::Task;
use crate::input::Action;
use crate::view::{Button, ButtonRole, Card, Content, TradeSide, TradeView};

/// An agreement this soon after the other side has changed its offer was meant for the old one.
const TIME_TO_NOTICE: Millis = Millis::seconds(2);

pub(super) struct Table {
    trade: Trade,
    /// Since the other side last changed its offer.
    age: Millis,
}

impl Table {
    pub(super) fn pass(&mut self, elapsed: Millis) {
        self.age = self.age + elapsed;
    }
}

impl League {
    pub(super) fn lay_table(&mut self, trade: Trade) {
        let age = match self
            .known
            .table
            .take()
            .filter(|it| it.trade.trade == trade.trade)
        {
            Some(old) if old.trade.theirs.lots != trade.theirs.lots => Millis::ZERO,
            Some(old) => old.age,
            None => TIME_TO_NOTICE,
        };
        self.known.table = Some(Table { trade, age });
    }

    fn table(&self) -> Option<&Table> {
        self.known
            .table
            .as_ref()
            .filter(|it| matches!(self.page, Page::Trade(shown) if shown == it.trade.trade))
    }

    /// The vault, the player's side and the other.
    fn columns<'a>(&'a self, trade: &'a Trade) -> [&'a [Lot]; 3] {
        [
            self.known.vault.as_deref().unwrap_or_default(),
            &trade.yours.lots,
            &trade.theirs.lots,
        ]
    }

    /// Only their steps count, since the window shows cells.
    pub(super) fn table_rows(&self) -> Rows {
        let Some(Table { trade, .. }) = self.table() else {
            return Vec::new();
        };
        let step = |column, lot: &Lot| match column {
            _ if trade.status != TradeStatus::Open => Step::Explain("league-trade-is-over"),
            0 => Step::Ask(Question::CountToOffer(trade.trade, lot.clone())),
            1 => Step::Do(Task::Offer(
                trade.trade,
                Portion {
                    lot: lot.lot,
                    count: 0,
                },
            )),
            _ => Step::Explain("league-trade-is-theirs"),
        };
        let lots = (0..)
            .zip(self.columns(trade))
            .flat_map(|(column, lots)| lots.iter().map(move |it| (column, it)));
        lots.map(|(column, lot)| row("", "", "", step(column, lot)))
            .collect()
    }

    pub(super) fn act_on_table(&mut self, action: Action) -> Option<Step> {
        let Table { trade, age } = self.table()?;
        Some(match action {
            Action::SwitchButton => {
                let [vault, yours, theirs] = self.columns(trade).map(<[Lot]>::len);
                let starts = [vault, vault + yours].into_iter();
                self.selected = starts
                    .filter(|it| *it < vault + yours + theirs)
                    .find(|it| *it > self.selected)
                    .unwrap_or(0);
                return None;
            }
            _ if trade.status != TradeStatus::Open => Step::Explain("league-trade-is-over"),
            Action::Remove => Step::Do(Task::Cancel(trade.trade)),
            _ if *age < TIME_TO_NOTICE => Step::Explain("league-trade-just-changed"),
            _ => Step::Do(Task::Agree(trade.trade, trade.version)),
        })
    }

    pub(super) fn table_heading(&self, words: Words) -> (String, Option<String>) {
        let Some(Table { trade, .. }) = self.table() else {
            return (words.text("league-trades").to_owned(), None);
        };
        let player = &trade.theirs.player;
        let about = match trade.status {
            TradeStatus::Done => words.text("league-trade-done-text").to_owned(),
            TradeStatus::Cancelled => words.text("league-trade-cancelled-text").to_owned(),
            TradeStatus::Open if trade.yours.agreed => {
                say!(words, "league-trade-waiting-text", player)
            }
            TradeStatus::Open if trade.theirs.agreed => {
                say!(words, "league-trade-your-turn-text", player)
            }
            TradeStatus::Open => words.text("league-trade-text").to_owned(),
        };
        (say!(words, "league-trade-with", player), Some(about))
    }

    pub(super) fn table_view(&self, words: Words) -> Option<(Content, Vec<Button>)> {
        let (trade, state) = (&self.table()?.trade, &self.playing.state);
        let card = |lot: &Lot| {
            Card::of_lot(
                lot,
                Some(state).filter(|_| lot.fingerprint == self.fingerprint),
                words,
            )
        };
        let [vault, yours, _] = self.columns(trade);
        let side = |title, lots: &[Lot], side: Option<&Side>| TradeSide {
            title: words.text(title).to_owned(),
            status: side
                .map(|it| {
                    words
                        .text(if it.agreed {
                            "league-agreed"
                        } else {
                            "league-not-agreed"
                        })
                        .to_owned()
                })
                .unwrap_or_default(),
            is_agreed: side.is_some_and(|it| it.agreed),
            cells: lots.iter().map(|it| card(it).cell).collect(),
        };
        let view = TradeView {
            sides: [
                side("league-your-vault", vault, None),
                side("league-you-give", yours, Some(&trade.yours)),
                side("league-you-get", &trade.theirs.lots, Some(&trade.theirs)),
            ],
            selected: self.selected,
            card: self
                .columns(trade)
                .into_iter()
                .flatten()
                .nth(self.selected)
                .map(card)
                .unwrap_or_default(),
        };
        let is_laid_down = (vault.len()..vault.len() + yours.len()).contains(&self.selected);
        let buttons = [
            Button {
                role: ButtonRole::Destructive,
                ..Button::plain(words.text("league-cancel-trade"), Action::Remove)
            },
            Button {
                is_focused: true,
                ..Button::plain(
                    words.text(if is_laid_down {
                        "league-take-back"
                    } else {
                        "league-lay-down"
                    }),
                    Action::Activate,
                )
            },
            Button {
                role: ButtonRole::Suggested,
                ..Button::plain(words.text("league-agree"), Action::Confirm)
            },
        ];
        Some((
            Content::Trade(view.into()),
            buttons
                .into_iter()
                .filter(|_| trade.status == TradeStatus::Open)
                .collect(),
        ))
    }
}
