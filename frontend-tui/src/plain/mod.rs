//! The game line by line, for screen readers and dumb terminals. It draws nothing.

mod wording;

use std::io::{self, BufRead, BufReader, IsTerminal, Read, Write};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::time::Duration;

use athanor_core::flow::{App, Launch};
use athanor_core::game::Quantity;
use athanor_core::input::{Action, Input};
use athanor_core::pack::Id;
use athanor_core::text::{self, NotText};
use athanor_core::view::{Area, Content, Dialog, GameView, Page, Screen, Words, say, spoken};

use crate::failure::Failure;
use crate::output::write_heading;

const REST: Duration = Duration::from_millis(100);

type Line = Result<String, NotText>;

struct Plain<W> {
    app: App,
    out: W,
    words: Words,
    /// The last text printed for each persistent part of the view, so that it is printed only when it
    /// changes.
    said: [Option<String>; 5],
    is_asking: bool,
}

pub(crate) fn run(launch: Launch) -> Result<(), Failure> {
    let lines = read_lines()?;
    let app = launch.inline();
    let mut plain = Plain {
        words: app.words(),
        app,
        out: io::stdout().lock(),
        said: Default::default(),
        is_asking: false,
    };
    plain.app.ask_before_marks(io::stdin().is_terminal());
    let played = plain.play(&lines);
    plain.app.close()?;
    played
}

/// Reads lines on a thread. `None` means that the input has ended or a signal has arrived.
fn read_lines() -> io::Result<Receiver<Option<Line>>> {
    let (sender, lines) = mpsc::channel();
    #[cfg(unix)]
    {
        use signal_hook::consts::{SIGHUP, SIGINT, SIGTERM};
        let (mut signals, sender) = (
            signal_hook::iterator::Signals::new([SIGHUP, SIGINT, SIGTERM])?,
            sender.clone(),
        );
        std::thread::spawn(move || signals.forever().try_for_each(|_| sender.send(None)));
    }
    std::thread::spawn(move || {
        // The decoder waits for three bytes, which a first line at a terminal may not have.
        let input: Box<dyn Read> = match io::stdin().is_terminal() {
            true => Box::new(io::stdin()),
            false => Box::new(text::decoder(io::stdin())),
        };
        let lines = BufReader::new(input).split(b'\n').map_while(Result::ok);
        let lines = lines.map(|bytes| Some(text::line(&bytes).map(|it| it.trim().to_owned())));
        lines.chain([None]).try_for_each(|line| sender.send(line))
    });
    Ok(lines)
}

impl<W: Write> Plain<W> {
    fn play(&mut self, lines: &Receiver<Option<Line>>) -> Result<(), Failure> {
        if let Screen::Game(game) = self.app.view().screen {
            write_heading(&mut self.out, &game)?;
            self.say(self.words.text("plain-welcome"))?;
            if game.undo.is_none() && game.stage.is_none() {
                self.say(&say!(
                    self.words,
                    "plain-other-game",
                    pack = athanor_core::pack::FOR_NEW_PLAYERS
                ))?;
            }
        }
        loop {
            self.app.pump();
            let is_busy = self.report()?;
            if !self.is_asking && !matches!(self.app.view().screen, Screen::Game(_)) {
                return Err(Failure::unusable(
                    "there is no game to play; `athanor saves` lists the others",
                ));
            }
            match lines.recv_timeout(if is_busy { Duration::ZERO } else { REST }) {
                Ok(Some(Ok(line))) if line.eq_ignore_ascii_case("quit") => return Ok(()),
                Ok(Some(Ok(line))) => {
                    // Print earlier news before the answer to this line.
                    self.app.pump();
                    self.report()?;
                    self.obey(line)?
                }
                Ok(Some(Err(cause))) => self.say(&say!(
                    self.words,
                    "plain-not-text",
                    cause = cause.to_string()
                ))?,
                Err(RecvTimeoutError::Timeout) => {}
                Ok(None) | Err(RecvTimeoutError::Disconnected) => return Ok(()),
            }
        }
    }

    fn obey(&mut self, line: String) -> io::Result<()> {
        let lower = line.split('#').next().unwrap_or_default().to_lowercase();
        let input = match lower.split_whitespace().collect::<Vec<_>>()[..] {
            ["yes" | "y"] if self.is_asking => Action::Confirm.into(),
            ["no" | "n" | "stop"] if self.is_asking => Action::Cancel.into(),
            _ if self.is_asking => return self.say(self.words.text("plain-answer-first")),
            [] => return Ok(()),
            ["help" | "?"] => return self.say(&self.words.format("plain-help", &[])),
            ["look", ref rest @ ..] => return self.look(&rest.join(" ")),
            ["map"] => return self.map(),
            [number] if number.parse::<u8>().is_ok() && self.has_town() => {
                Input::Command(format!("say {number}"))
            }
            ["town"] => return self.town(|game| Some(game.town_in_words(None))),
            [word] if let Some(area) = area_named(word) => {
                return self.town(|game| Some(game.town_in_words(Some(area))));
            }
            ["card", "spell", place] => {
                return self.town(|game| game.card_in_words(&[Area::Spellbook], place));
            }
            ["card", id] => {
                return self
                    .town(|game| game.card_in_words(&[Area::Satchel, Area::Shop, Area::Folk], id));
            }
            ["card", ..] => return self.say(self.words.text("plain-no-card")),
            ["advice"] => Action::Advise.into(),
            ["rescue"] if !self.can_rescue() => {
                return self.say(self.words.text("plain-nothing-to-rescue"));
            }
            ["rescue"] => Action::RescueSave.into(),
            ["hint"] => Action::Hint.into(),
            ["skip"] => Action::SkipLesson.into(),
            ["statistics" | "stats"] => return self.statistics(),
            ["tree"] => Action::Tree.into(),
            ["journal"] => Action::Journal.into(),
            ["challenges"] => Action::Challenges.into(),
            ["achievements"] => Action::Achievements.into(),
            _ => Input::Command(line),
        };
        self.is_asking = false;
        self.app.dismiss_notice();
        self.app.input(input);
        self.said[0] = None;
        self.report().map(drop)
    }

    fn has_town(&self) -> bool {
        matches!(self.app.view().screen, Screen::Game(game) if game.town.is_some())
    }

    fn can_rescue(&self) -> bool {
        matches!(self.app.view().screen, Screen::Game(game) if game.can_rescue)
    }

    /// Prints what is new, and returns whether the bots are catching up.
    fn report(&mut self) -> io::Result<bool> {
        let view = self.app.view();
        let game = if let Screen::Game(game) = &view.screen {
            Some(game)
        } else {
            None
        };
        let standing = [
            view.notice.map(|notice| notice.text),
            game.and_then(|game| game.lesson.as_ref()).map(|it| {
                say!(
                    self.words,
                    "plain-lesson",
                    number = it.number,
                    text = it.text
                )
            }),
            game.and_then(|game| {
                let trouble = game.trouble.clone()?;
                Some(if game.can_rescue {
                    say!(self.words, "plain-rescue", trouble)
                } else {
                    trouble
                })
            }),
            view.dialog.as_ref().and_then(|it| match it.content {
                Content::Progress(percent @ 10..) => Some(say!(
                    self.words,
                    "plain-caught-up",
                    percent = percent / 10 * 10
                )),
                _ => None,
            }),
            game.and_then(|game| game.pack_trouble.clone()),
        ];
        let before = std::mem::replace(&mut self.said, standing.clone());
        for (text, before) in standing
            .iter()
            .zip(before)
            .filter(|(text, before)| *text != before)
        {
            // News is appended to a recent notice, so print only the new part.
            let said = before.map_or(String::new(), |said| said + " ");
            text.iter()
                .try_for_each(|text| self.say(text.strip_prefix(&said).unwrap_or(text)))?;
        }

        let is_busy = view
            .dialog
            .as_ref()
            .is_some_and(|it| matches!(it.content, Content::Progress(_)));
        match view.dialog {
            Some(dialog) if !self.is_asking || (!is_busy && !is_question(&dialog)) => {
                self.tell(&dialog)?
            }
            Some(_) => {}
            None => self.is_asking = false,
        }
        Ok(is_busy)
    }

    fn tell(&mut self, dialog: &Dialog) -> io::Result<()> {
        self.is_asking = is_question(dialog) || matches!(dialog.content, Content::Progress(_));
        if !self.is_asking {
            self.app.input(Action::Cancel);
        }
        self.say(&wording::dialog(dialog, self.words).join("\n"))
    }

    fn statistics(&mut self) -> io::Result<()> {
        self.app.input(Action::Statistics);
        let mut lines = Vec::new();
        while let Screen::Statistics(view) = self.app.view().screen {
            if let Some(Page::Table(table)) = view.page.as_deref() {
                lines.extend(wording::table(&view.tabs[view.tab], table));
            }
            self.app.input(if view.tab + 1 < view.tabs.len() {
                Action::NextTab
            } else {
                Action::Cancel
            });
        }
        self.say(&lines.join("\n"))
    }

    fn look(&mut self, at: &str) -> io::Result<()> {
        let Screen::Game(game) = self.app.view().screen else {
            return Ok(());
        };
        let id = Id::new(at);
        let detail = id.and_then(|id| {
            game.detail_of(&id, Quantity::Count(1))
                .or_else(|| game.resource_detail(&id))
        });
        let lines = match detail {
            Some(detail) => [&*detail.title, &detail.description]
                .into_iter()
                .chain(detail.facts())
                .map(str::to_owned)
                .collect(),
            None if matches!(at, "" | "all") => wording::overview(&game, at == "all", self.words),
            None => vec![self.words.text("plain-unknown-id").to_owned()],
        };
        lines
            .iter()
            .filter(|line| !line.is_empty())
            .try_for_each(|line| self.say(line))
    }

    fn town(&mut self, lines: impl Fn(&GameView) -> Option<Vec<String>>) -> io::Result<()> {
        let Screen::Game(game) = self.app.view().screen else {
            return Ok(());
        };
        match lines(&game) {
            None if game.town.is_some() => self.say(self.words.text("plain-no-card")),
            Some(lines) if !lines.is_empty() => self.say(&lines.join("\n")),
            _ => self.say(self.words.text("plain-no-town")),
        }
    }

    /// Printed as it is, since it is a picture.
    fn map(&mut self) -> io::Result<()> {
        let Screen::Game(game) = self.app.view().screen else {
            return Ok(());
        };
        writeln!(
            self.out,
            "{}",
            game.descent_in_words()
                .unwrap_or_else(|| self.words.text("plain-no-map").to_owned())
        )
    }

    fn say(&mut self, text: &str) -> io::Result<()> {
        writeln!(self.out, "{}", spoken(text))?;
        self.out.flush()
    }
}

fn area_named(word: &str) -> Option<Area> {
    match word {
        "satchel" | "inventory" => Some(Area::Satchel),
        "spellbook" => Some(Area::Spellbook),
        "shop" => Some(Area::Shop),
        "folk" | "errands" => Some(Area::Folk),
        _ => None,
    }
}

fn is_question(dialog: &Dialog) -> bool {
    dialog
        .buttons
        .iter()
        .any(|button| button.action == Action::Confirm)
}
