//! The game line by line, for screen readers and dumb terminals. It draws nothing.

mod wording;

use std::io::{self, Write};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::time::Duration;

use athanor_core::flow::{App, Launch};
use athanor_core::game::Quantity;
use athanor_core::input::{Action, Input};
use athanor_core::pack::Id;
use athanor_core::view::{Content, Dialog, Page, Screen, spoken};

use crate::failure::Failure;
use crate::output::write_heading;

const REST: Duration = Duration::from_millis(100);
const HELP: &str = "\
look: what you have, and what is in reach. look all: everything. look ID: one thing in detail.
use ID, buy ID: with a count after it, or for buy also max, 25% or to 150.
undo, redo.
advice: the best next purchase. hint: what opens the next resource. achievements. statistics.
queue ID, unqueue PLACE, autopilot casual, autopilot off, bots pause, bots resume.
skip: the tutorial's step. help. quit.";

struct Plain<W> {
    app: App,
    out: W,
    /// What has been said of the things that stay on a screen, so that each is said once.
    said: [Option<String>; 4],
    is_asking: bool,
}

pub(crate) fn run(launch: Launch) -> Result<(), Failure> {
    let lines = read_lines()?;
    let mut plain = Plain {
        app: launch.inline(),
        out: io::stdout().lock(),
        said: Default::default(),
        is_asking: false,
    };
    let played = plain.play(&lines);
    plain.app.close()?;
    played
}

/// `None` is the end: of the input, or by a signal.
fn read_lines() -> io::Result<Receiver<Option<String>>> {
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
        let lines = io::BufRead::split(io::stdin().lock(), b'\n').map_while(Result::ok);
        let lines = lines.map(|line| {
            Some(
                String::from_utf8_lossy(&line)
                    .trim_start_matches('\u{feff}')
                    .trim()
                    .to_owned(),
            )
        });
        lines.chain([None]).try_for_each(|line| sender.send(line))
    });
    Ok(lines)
}

impl<W: Write> Plain<W> {
    fn play(&mut self, lines: &Receiver<Option<String>>) -> Result<(), Failure> {
        if let Screen::Game(game) = self.app.view().screen {
            write_heading(&mut self.out, &game)?;
            self.say("Type look to see the game, help for the commands, or quit.")?;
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
                Ok(Some(line)) if line.eq_ignore_ascii_case("quit") => return Ok(()),
                Ok(Some(line)) => self.obey(line)?,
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
            _ if self.is_asking => return self.say("Answer the question first, or type quit."),
            [] => return Ok(()),
            ["help" | "?"] => return self.say(HELP),
            ["look", ref rest @ ..] => return self.look(&rest.join(" ")),
            ["advice"] => Action::Advise.into(),
            ["hint"] => Action::Hint.into(),
            ["skip"] => Action::SkipLesson.into(),
            ["statistics" | "stats"] => return self.statistics(),
            ["achievements"] => Action::Achievements.into(),
            _ => Input::Command(line),
        };
        self.is_asking = false;
        self.app.dismiss_notice();
        self.app.input(input);
        self.said[0] = None;
        self.report().map(drop)
    }

    /// Says what is new, and returns whether the bots are catching up.
    fn report(&mut self) -> io::Result<bool> {
        let view = self.app.view();
        let game = if let Screen::Game(game) = &view.screen {
            Some(game)
        } else {
            None
        };
        let standing = [
            view.notice.map(|notice| notice.text),
            game.and_then(|game| game.lesson.as_ref())
                .map(|it| format!("Tutorial {}: {}", it.number, it.text)),
            game.and_then(|game| game.trouble.clone()),
            game.and_then(|game| game.pack_trouble.clone()),
        ];
        let before = std::mem::replace(&mut self.said, standing.clone());
        for (text, _) in standing
            .iter()
            .zip(before)
            .filter(|(text, before)| *text != before)
        {
            text.iter().try_for_each(|text| self.say(text))?;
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
        self.say(&wording::dialog(dialog).join("\n"))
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
            None if matches!(at, "" | "all") => wording::overview(&game, at == "all"),
            None => vec!["There is nothing with that id; look all lists them.".to_owned()],
        };
        lines
            .iter()
            .filter(|line| !line.is_empty())
            .try_for_each(|line| self.say(line))
    }

    fn say(&mut self, text: &str) -> io::Result<()> {
        writeln!(self.out, "{}", spoken(text))?;
        self.out.flush()
    }
}

fn is_question(dialog: &Dialog) -> bool {
    dialog
        .buttons
        .iter()
        .any(|button| button.action == Action::Confirm)
}
