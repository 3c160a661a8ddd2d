//! The coach's findings and the steps of a route: lists of moments to watch, or to practise from.

use athanor_history::Moment;
use athanor_rules::race::{Finding, RouteStep, Run};
use athanor_rules::say;
use athanor_rules::words::Words;

use super::inform::telling;
use super::{Choose, Dialog, Turn};
use crate::flow::context::Context;
use crate::host::RaceReply;
use crate::input::{Action, Input};
use crate::view::{self, Button, Content, Screen, race_lists};

pub(in crate::flow) struct ChooseMoment(Choose<Moment>);

pub(in crate::flow) enum Visit {
    Watch(Moment),
    Practise(Moment),
}

impl ChooseMoment {
    /// `None` if the reply lists no moments.
    pub(in crate::flow) fn of(reply: &RaceReply, words: Words) -> Option<Self> {
        match reply {
            RaceReply::Findings(run, findings) => Some(Self::of_findings(run, findings, words)),
            RaceReply::Route(run, steps) => Some(Self::of_route(run, steps, words)),
            _ => None,
        }
    }

    fn of_findings(run: &Run, findings: &[Finding], words: Words) -> Self {
        let body = match findings {
            _ if run.splits.is_empty() => words.text("coach-no-split").to_owned(),
            [] => words.text("coach-nothing").to_owned(),
            _ if run.is_finished => say!(words, "coach-text", time = run.time.stopwatch()),
            _ => words.text("coach-text-unfinished").to_owned(),
        };
        let rows = findings
            .iter()
            .map(|it| (race_lists::finding(it, run, words), Moment::of(it)));
        Self(Choose::of(
            words.text("coach-title"),
            vec![body],
            rows.collect(),
        ))
    }

    /// A step is visited where it begins.
    fn of_route(run: &Run, steps: &[RouteStep], words: Words) -> Self {
        let starts = [run.start().last_event()]
            .into_iter()
            .chain(steps.iter().map(|it| it.seq));
        let rows = (1..)
            .zip(steps)
            .map(|(number, it)| race_lists::step(number, it, run, words))
            .zip(starts.map(Moment::Event));
        let body = words.text(if steps.is_empty() {
            "route-nothing"
        } else {
            "route-text"
        });
        Self(Choose::of(
            words.text("route-title"),
            vec![body.to_owned()],
            rows.collect(),
        ))
    }
}

impl Dialog for ChooseMoment {
    type Answer = Visit;

    fn input(&mut self, input: Input) -> Turn<Visit> {
        let practises = input == Action::ContinueFromHere.into();
        match self.0.input(if practises {
            Action::Confirm.into()
        } else {
            input.clone()
        }) {
            Turn::Stay if self.0.is_empty() && input == Action::Activate.into() => Turn::Dismiss,
            Turn::Stay => Turn::Stay,
            Turn::Dismiss => Turn::Dismiss,
            Turn::Answer(moment) if practises => Turn::Answer(Visit::Practise(moment)),
            Turn::Answer(moment) => Turn::Answer(Visit::Watch(moment)),
        }
    }

    fn view(&self, behind: &Screen, cx: &Context) -> view::Dialog {
        let (words, mut dialog) = (cx.words(), self.0.view(behind, cx));
        if self.0.is_empty() {
            return telling(&dialog.title, dialog.body, Content::Plain, words);
        }
        dialog.buttons[0].label = words.text("dialog-close").to_owned();
        dialog.buttons[1].label = words.text("moment-watch").to_owned();
        dialog.buttons.insert(
            1,
            Button::plain(words.text("moment-practise"), Action::ContinueFromHere),
        );
        dialog
    }
}
