//! The replay cursor: a position in the history that the viewer has open. All the viewer's reads go
//! through it.

use std::collections::BTreeMap;
use std::path::Path;

use athanor_rules::game::{Event, State};
use athanor_rules::pack::Gallery;
use athanor_rules::units::{Millis, Seq};
use athanor_rules::words::Language;

use crate::{Head, Log, LogError, Moment, Row, Sampled, Sampler, Source};

/// How many rows of the event list lie on each side of the position.
const ROWS_AROUND: u32 = 30;

/// What the viewer can ask for. None of it can change a save.
#[derive(Clone, Copy, Debug)]
pub enum ReplayRequest {
    Seek(Moment),
    /// Moves to a game time, or by one event if it is already at that time.
    Skip {
        to: Millis,
        is_forward: bool,
    },
    Step {
        is_forward: bool,
        to_command: bool,
    },
    Sample,
}

#[derive(Clone, Debug)]
pub enum ReplayReply {
    Frame(Box<Frame>),
    Sampled(Sampled),
}

/// One position in a history.
#[derive(Clone, Debug)]
pub struct Frame {
    /// The moment that seeks to exactly this position. It can be inside time away.
    pub moment: Moment,
    pub state: State,
    /// The nearby rows other than ticks and steps, each with the state after it.
    pub rows: Vec<(Row, State)>,
}

pub struct ReplayCursor {
    log: Log,
    sampler: Sampler,
    /// The head when the cursor was opened. Rows that are appended later are ignored.
    end: Head,
    position: Seq,
    time: Millis,
    states: BTreeMap<Seq, State>,
    /// The head after the last whole row before the position. Playing a descent goes on from it.
    known: Option<Head>,
}

impl ReplayCursor {
    pub fn open(path: &Path, language: Language) -> Result<Self, LogError> {
        let log = Source::open(path)?.into_log()?.in_language(language);
        Ok(Self {
            sampler: Sampler::default(),
            end: log.head()?,
            log,
            position: Seq::FIRST,
            time: Millis::ZERO,
            states: BTreeMap::new(),
            known: None,
        })
    }

    pub fn end(&self) -> &State {
        self.end.state()
    }

    pub fn gallery(&self) -> Gallery {
        self.log.gallery()
    }

    pub fn handle(&mut self, request: ReplayRequest) -> Result<ReplayReply, LogError> {
        let moment = match request {
            ReplayRequest::Seek(moment) => moment,
            ReplayRequest::Skip { to, is_forward } => {
                let found = self.log.at(Moment::Time(to))?;
                let order = (found.state().last_event(), found.state().time())
                    .cmp(&(self.position, self.time));
                match is_forward {
                    true if order.is_le() => Moment::Event(self.position.next()),
                    false if order.is_ge() => Moment::Event(self.position.previous()),
                    _ => Moment::Time(to),
                }
            }
            ReplayRequest::Step {
                is_forward,
                to_command: true,
            } => Moment::Event(self.next_command(is_forward)?),
            ReplayRequest::Step { is_forward, .. } => Moment::Event(self.next_event(is_forward)?),
            ReplayRequest::Sample => {
                return self
                    .sampler
                    .advance(&self.log, Millis::ZERO, self.end.state())
                    .map(ReplayReply::Sampled);
            }
        };
        self.frame(moment)
            .map(|frame| ReplayReply::Frame(Box::new(frame)))
    }

    /// While a descent moves, the ticks between its rows of steps are passed over.
    fn next_event(&self, is_forward: bool) -> Result<Seq, LogError> {
        let next = if is_forward {
            self.position.next()
        } else {
            self.position.previous()
        };
        if !self
            .known
            .as_ref()
            .and_then(|it| it.state().descent())
            .is_some_and(|it| it.can_move())
            || next > self.end().last_event()
        {
            return Ok(next);
        }
        let row = self.log.row_around(next)?;
        Ok(match row.event {
            Event::Tick(ticks) if is_forward => row.seq.plus(ticks.count),
            Event::Tick(_) => row.seq.previous(),
            _ => next,
        })
    }

    /// The step that was on the player's screen at a game time. Its row was written later, after its last step.
    fn step_at(&self, moment: Moment, state: &State) -> Result<Option<Seq>, LogError> {
        let (Moment::Time(time), Some(known), Some(_)) = (moment, &self.known, state.descent())
        else {
            return Ok(None);
        };
        let mut written = known.state().time();
        for row in self
            .log
            .rows_from(known.next_seq())
            .one_at_a_time()
            .take(ROWS_AROUND as usize)
        {
            let row = row?;
            written = written + row.event.game_time();
            if let Event::Steps(steps) = &row.event {
                let to_come = (written - time)
                    .get()
                    .div_ceil(steps.pace().times(state.speed().max(1)).get());
                return Ok(steps
                    .count
                    .checked_sub(to_come + 1)
                    .map(|it| row.seq.plus(it))
                    .filter(|it| *it <= self.end().last_event()));
            }
        }
        Ok(None)
    }

    /// The next or previous command, or start of a floor. If there is none, the end or the start of the history.
    fn next_command(&self, is_forward: bool) -> Result<Seq, LogError> {
        let mut from = if is_forward {
            self.position
        } else {
            self.position.previous()
        };
        loop {
            let rows = self.log.notable_rows(from, is_forward, ROWS_AROUND)?;
            match (
                rows.iter().find(|row| {
                    row.event.is_command()
                        || matches!(row.event, Event::Descend(_) | Event::Deeper(_))
                }),
                rows.last(),
            ) {
                (Some(command), _) => return Ok(command.seq),
                (None, Some(last)) if is_forward && last.seq > from => from = last.seq,
                (None, Some(last)) if !is_forward && last.seq > Seq::FIRST => {
                    from = last.seq.previous()
                }
                _ => {
                    return Ok(if is_forward {
                        self.end().last_event()
                    } else {
                        Seq::FIRST
                    });
                }
            }
        }
    }

    fn frame(&mut self, moment: Moment) -> Result<Frame, LogError> {
        let last = self.end().last_event();
        let mut moment = match moment {
            Moment::Time(time) if time < self.end().time() => moment,
            Moment::Time(_) => Moment::Event(last),
            Moment::Event(seq) => Moment::Event(seq.clamp(Seq::FIRST, last.max(Seq::FIRST))),
        };
        let mut state = self.log.at_from(&mut self.known, moment)?.state().clone();
        if let Some(step) = self.step_at(moment, &state)? {
            moment = Moment::Event(step);
            state = self
                .log
                .at_from(&mut self.known.clone(), moment)?
                .state()
                .clone();
        }
        (self.position, self.time) = (state.last_event(), state.time());

        let mut rows = self.log.notable_rows(self.position, false, ROWS_AROUND)?;
        rows.reverse();
        rows.extend(self.log.notable_rows(self.position, true, ROWS_AROUND)?);
        rows.retain(|row| row.seq <= last);

        let mut known = std::mem::take(&mut self.states);
        let mut head = None;
        let with_state = |row: Row| {
            let state = match known.remove(&row.seq) {
                Some(state) => state,
                None => {
                    let found = self.log.fold_to(head.take(), Moment::Event(row.seq))?;
                    head.insert(found).state().clone()
                }
            };
            Ok((row, state))
        };
        let rows: Vec<(Row, State)> = rows
            .into_iter()
            .map(with_state)
            .collect::<Result<_, LogError>>()?;
        self.states = rows
            .iter()
            .map(|(row, state)| (row.seq, state.clone()))
            .collect();
        Ok(Frame {
            moment,
            state,
            rows,
        })
    }
}
