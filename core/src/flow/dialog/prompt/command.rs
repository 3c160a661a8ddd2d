//! The prompt for a game command, with its history and completion.

use athanor_rules::game::{VERBS, World};
use athanor_rules::labyrinth::{Direction, Mind};
use athanor_rules::strategy::BUILT_IN;

use super::Blank;
use super::line::Line;
use crate::flow::context::Context;
use crate::flow::dialog::{Dialog, Turn};
use crate::input::{Input, Key, Scope};
use crate::view::{self, Screen};

const MOST_OFFERED: usize = 12;

pub(in crate::flow) struct AskCommand {
    line: Line,
    /// Earlier commands, the oldest first, and then what was being typed.
    history: Vec<String>,
    place: usize,
    /// Only what is in sight is completed, so that nothing is given away.
    world: World,
}

impl AskCommand {
    pub(in crate::flow) fn new(world: &World, cx: &Context) -> Self {
        let history = cx.typed.iter().cloned().chain([String::new()]).collect();
        Self {
            line: Line::default(),
            history,
            place: cx.typed.len(),
            world: world.clone(),
        }
    }

    pub(in crate::flow) fn pasted(mut self, text: String) -> Self {
        self.input(Input::Paste(text));
        self
    }

    fn recall(&mut self, place: usize) -> String {
        self.history[self.place] = self.line.text().to_owned();
        self.place = place.min(self.history.len() - 1);
        self.history[self.place].clone()
    }

    /// The text before the last word, and the words that this could become.
    fn completions(&self) -> (&str, Vec<&str>) {
        let (world, text) = (&self.world, self.line.text());
        let (before, begun) = text.split_at(text.rfind(' ').map_or(0, |it| it + 1));
        let ids = |kinds: &[&str]| {
            let labels = world
                .pack()
                .labels()
                .filter(|(kind, it)| kinds.contains(kind) && world.shows(it));
            labels.map(|(_, it)| it.id.as_str()).collect()
        };
        let mut words: Vec<&str> =
            match before.to_lowercase().split_whitespace().collect::<Vec<_>>()[..] {
                [] => VERBS.to_vec(),
                ["use"] => ids(&["action"]),
                ["buy" | "queue"] => ids(&["factory", "upgrade"]),
                ["sell" | "keep"] => ids(&["factory"]),
                ["renew"] => ids(&["upgrade"]),
                ["grant"] => [
                    ids(&["resource"]),
                    world
                        .pack()
                        .town
                        .iter()
                        .flat_map(|_| ["item", "scroll"])
                        .collect(),
                ]
                .concat(),
                ["grant", "item"] => ids(&["item"]),
                ["grant", "scroll"] => ids(&["element"]),
                ["talk"] => ids(&["folk"]),
                ["shop"] => vec!["buy", "sell"],
                ["shop", "buy"] => ids(&["ware"]),
                ["challenge"] => [ids(&["challenge"]), vec!["off"]].concat(),
                ["autopilot"] => BUILT_IN
                    .iter()
                    .map(|(name, _)| *name)
                    .chain(["off"])
                    .collect(),
                ["go" | "leap" | "break"] => Direction::NAMES.to_vec(),
                ["deeper"] => ids(&["hardship"]),
                ["send"] => Mind::names().map(|it| -> &str { it }).collect(),
                ["bots"] => vec!["pause", "resume"],
                ["buy" | "queue" | "sell", _] => vec!["max", "to"],
                _ => Vec::new(),
            };
        words.retain(|it| it.starts_with(&begun.to_lowercase()));
        (before, words)
    }

    /// The line, as far as all completions agree.
    fn completed(&self) -> String {
        let (before, words) = self.completions();
        match words[..] {
            [only] => format!("{before}{only} "),
            [first, ..] => {
                let mut starts = first
                    .char_indices()
                    .map(|(at, _)| &first[..at])
                    .chain([first]);
                let common = starts.rfind(|start| words.iter().all(|it| it.starts_with(start)));
                format!("{before}{}", common.unwrap_or_default())
            }
            [] => self.line.text().to_owned(),
        }
    }
}

impl Dialog for AskCommand {
    type Answer = String;

    const SCOPE: Scope = Scope::Prompt;

    fn input(&mut self, input: Input) -> Turn<String> {
        let input = match input {
            Input::Key(Key::Up) => Input::SetText(self.recall(self.place.saturating_sub(1))),
            Input::Key(Key::Down) => Input::SetText(self.recall(self.place + 1)),
            Input::Key(Key::Tab) => Input::SetText(self.completed()),
            other => other,
        };
        self.line.input(input, |text| {
            Some(text.to_owned())
                .filter(|text| !text.trim().is_empty())
                .ok_or(Blank::Command)
        })
    }

    fn view(&self, _: &Screen, cx: &Context) -> view::Dialog {
        let (words, (_, completions)) = (cx.words(), self.completions());
        let offered = words.some_of(
            completions.into_iter().map(str::to_owned).collect(),
            MOST_OFFERED,
        );
        let text = offered.filter(|_| !self.line.text().is_empty());
        view::Dialog {
            body: vec![text.unwrap_or_else(|| words.text("prompt-command-text").to_owned())],
            ..self.line.view(
                words.text("prompt-command-title"),
                words.text("prompt-command-button"),
                words,
            )
        }
    }
}
