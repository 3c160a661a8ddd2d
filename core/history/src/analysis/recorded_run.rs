//! The run in a history, with what only its rows can tell.

use std::collections::VecDeque;

use athanor_rules::game::{Event, Mark};
use athanor_rules::pack::Translator;
use athanor_rules::race::{Attempt, Category, Course, Finding, Run, Which};
use athanor_rules::units::{Millis, Timestamp};
use athanor_rules::words::Language;

use crate::chain::moment::Moment;
use crate::chain::row::Row;
use crate::error::LogError;
use crate::save::file::Log;
use crate::source::Source;

/// Its marks, dates and pace are always those of the game up to its first win.
#[derive(Clone, Debug)]
pub struct RecordedRun {
    pub run: Run,
    pub marks: Vec<Mark>,
    /// When its first command was given, and when it was won or last given one.
    pub dates: Option<(Timestamp, Timestamp)>,
    pub pace: Pace,
}

/// How often the player used, bought and sold by hand.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Pace {
    pub presses: u64,
    /// The most within one second.
    pub peak: u64,
}

impl Source {
    #[doc(hidden)]
    pub fn run(&self, which: Which) -> Result<RecordedRun, LogError> {
        self.run_in(which, Language::English)
    }

    /// With its pack in that language, if there is a translation.
    #[doc(hidden)]
    pub fn run_in(&self, which: Which, language: Language) -> Result<RecordedRun, LogError> {
        let mut walk = self.walk(None)?;
        walk.next_row()?;
        let mut start = walk.head().state().clone();
        Translator::new(language).translate(&mut start, || {
            self.save.as_ref().map(Log::gallery).unwrap_or_default()
        });
        let mut course = Course::new(&start);
        let (mut dates, mut presses, mut had_won) = (None, Presses::default(), false);
        while let Some(row) = walk.next_row()? {
            let state = walk.head().state();
            course.note(&row.event, state);
            if !had_won && (row.event.is_command() || state.has_won()) {
                dates.get_or_insert((row.at, row.at)).1 = row.at;
                presses.note(&row);
            }
            had_won = state.has_won();
        }
        Ok(RecordedRun {
            run: course.run(which),
            marks: walk.head().run_marks().collect(),
            dates,
            pace: presses.pace,
        })
    }
}

impl RecordedRun {
    pub fn attempt(&self) -> Attempt {
        Attempt {
            splits: self.run.splits.clone(),
        }
    }

    pub fn category(&self) -> Option<Category> {
        Category::of(&self.marks)
    }
}

impl Moment {
    /// Where something else would have been better, and still could be done.
    #[doc(hidden)]
    pub fn of(finding: &Finding) -> Self {
        finding.before.map_or(Self::Time(finding.at), Self::Event)
    }

    /// As it is typed after `--at`.
    #[doc(hidden)]
    pub fn typed(self) -> String {
        match self {
            Self::Time(time) => time.precise_stopwatch(),
            Self::Event(seq) => format!("@{}", seq.get()),
        }
    }
}

#[derive(Default)]
struct Presses {
    pace: Pace,
    /// Those of the last second, and their sum.
    recent: VecDeque<(Timestamp, u64)>,
    sum: u64,
}

impl Presses {
    fn note(&mut self, row: &Row) {
        let count = match &row.event {
            _ if row.actor.is_bot() => return,
            Event::Use(it) => it.count,
            Event::Buy(_) | Event::Sell(_) | Event::Restart(_) | Event::Challenge(_) => 1,
            _ => return,
        };
        while let Some((_, old)) = self
            .recent
            .pop_front_if(|(at, _)| row.at.since(*at) >= Millis::seconds(1))
        {
            self.sum -= old;
        }
        self.recent.push_back((row.at, count));
        self.sum += count;
        self.pace = Pace {
            presses: self.pace.presses + count,
            peak: self.pace.peak.max(self.sum),
        };
    }
}
