//! What the league's dialog asks before it sends something.

use athanor_client::protocol::{Credentials, Lot, Portion};
use athanor_client::{Address, LeagueError};
use athanor_rules::game::{Deposit, Goods, Holding};
use athanor_rules::say;
use athanor_rules::units::typed;
use athanor_rules::words::{self, Worded, Words};

use super::{League, Step};
use crate::flow::Next;
use crate::flow::context::Context;
use crate::flow::dialog::{self, AskText};
use crate::host::Task;

/// The `bool` of the first three is whether the account is to be made.
#[derive(Clone)]
pub(in crate::flow) enum Question {
    Address(bool),
    Name(bool, Address),
    Password(bool, Address, String),
    PasswordAgain(Address, Credentials),
    Partner,
    CountToDeposit(Holding, Goods),
    /// In this trade.
    CountToOffer(u64, Lot),
    /// It is asked only before the first trade of a game that is not won yet.
    LeaveRanking(Task),
    Replace(String),
}

impl League {
    pub(super) fn ask(self, question: Question, cx: &mut Context) -> Next {
        let (words, known) = (cx.words(), self.known.account.clone().flatten());
        let ask = |title, text: &'static str, suggestion, read| {
            AskText::new(words.text(title), words.text(text), suggestion, read)
        };
        let prompt = match question {
            Question::Address(is_new) => ask(
                "league-ask-address",
                "league-ask-address-text",
                known.map(|it| it.address.to_string()),
                Box::new(move |text| {
                    text.parse()
                        .map(|it| Step::Ask(Question::Name(is_new, it)))
                        .map_err(|it: LeagueError| it.word(words))
                }),
            ),
            Question::Name(is_new, address) => ask(
                "league-ask-name",
                if is_new {
                    "league-ask-new-name-text"
                } else {
                    "league-ask-name-text"
                },
                known.filter(|_| !is_new).map(|it| it.name),
                Box::new(move |text| {
                    filled(text, words)
                        .map(|name| Step::Ask(Question::Password(is_new, address.clone(), name)))
                }),
            ),
            Question::Password(is_new, address, name) => ask(
                "league-ask-password",
                if is_new {
                    "league-ask-new-password-text"
                } else {
                    "league-ask-password-text"
                },
                None,
                Box::new(move |text| {
                    let (address, credentials) = (
                        address.clone(),
                        Credentials {
                            name: name.clone(),
                            password: text.to_owned(),
                        },
                    );
                    Ok(if is_new {
                        Step::Ask(Question::PasswordAgain(address, credentials))
                    } else {
                        Step::Do(Task::Join(address, credentials, false))
                    })
                }),
            )
            .secret(),
            Question::PasswordAgain(address, credentials) => ask(
                "league-ask-again",
                "league-ask-again-text",
                None,
                Box::new(move |text| {
                    Ok(if text == credentials.password {
                        Step::Do(Task::Join(address.clone(), credentials.clone(), true))
                    } else {
                        Step::Explain("league-passwords-differ")
                    })
                }),
            )
            .secret(),
            Question::Partner => ask(
                "league-ask-partner",
                "league-ask-partner-text",
                None,
                Box::new(move |text| filled(text, words).map(|it| Step::Do(Task::OpenTrade(it)))),
            ),
            Question::CountToDeposit(from, goods) => {
                let (title, most) = (
                    words::goods(&goods, self.playing.state.pack(), words),
                    goods.count,
                );
                let step = move |count| {
                    Step::Ask(Question::LeaveRanking(Task::Deposit(
                        Deposit {
                            count,
                            from: from.clone(),
                        },
                        goods.clone(),
                    )))
                };
                return self.ask_count(&title, "league-ask-deposit-text", most, step, cx);
            }
            Question::CountToOffer(
                trade,
                Lot {
                    lot, name, goods, ..
                },
            ) => {
                let step = move |count| Step::Do(Task::Offer(trade, Portion { lot, count }));
                return self.ask_count(
                    &words.counted(&name, goods.count),
                    "league-ask-offer-text",
                    goods.count,
                    step,
                    cx,
                );
            }
            Question::LeaveRanking(task) if self.playing.state.has_won() || self.has_traded() => {
                return self.take(Step::Do(task), cx);
            }
            Question::LeaveRanking(task) => {
                return dialog::call(
                    self,
                    dialog::Question::of(
                        Step::Do(task),
                        words.text("league-first-trade"),
                        words.text("league-first-trade-text"),
                        words.text("league-first-trade-button"),
                    ),
                );
            }
            Question::Replace(name) => {
                let title = say!(words, "league-replace", name);
                return dialog::call(
                    self,
                    dialog::Question::of(
                        Step::Do(Task::Install(name, true)),
                        &title,
                        words.text("league-replace-text"),
                        words.text("league-replace-button"),
                    ),
                );
            }
        };
        dialog::call(self, prompt)
    }

    fn has_traded(&self) -> bool {
        self.playing
            .state
            .league()
            .is_some_and(|it| it.deposits > 0 || it.receipts > 0)
    }

    fn ask_count(
        self,
        title: &str,
        text: &'static str,
        most: u64,
        step: impl Fn(u64) -> Step + 'static,
        cx: &mut Context,
    ) -> Next {
        if most == 1 {
            return self.take(step(1), cx);
        }
        let words = cx.words();
        let read = move |text: &str| {
            typed::count(text.trim())
                .filter(|it| (1..=most).contains(it))
                .map(&step)
                .ok_or_else(|| say!(words, "prompt-count-range", most = words.count(most)))
        };
        dialog::call(
            self,
            AskText::new(
                title,
                words.text(text),
                Some(most.to_string()),
                Box::new(read),
            ),
        )
    }
}

fn filled(text: &str, words: Words) -> Result<String, String> {
    Some(text.trim().to_owned())
        .filter(|it| !it.is_empty())
        .ok_or_else(|| words.text("league-no-name").to_owned())
}
