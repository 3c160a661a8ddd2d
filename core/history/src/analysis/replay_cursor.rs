//! The replay cursor: a position in the history that the viewer has open. All the viewer's reads go
//! through it.

use std::collections::BTreeMap;
use std::path::Path;

use athanor_rules::game::State;
use athanor_rules::pack::Gallery;
use athanor_rules::units::{Millis, Seq};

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
    /// The nearby rows other than ticks, each with the state after it.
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
}

impl ReplayCursor {
    pub fn open(path: &Path) -> Result<Self, LogError> {
        let log = Source::open(path)?.into_log()?;
        Ok(Self {
            sampler: Sampler::default(),
            end: log.head()?,
            log,
            position: Seq::FIRST,
            time: Millis::ZERO,
            states: BTreeMap::new(),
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
            ReplayRequest::Step {
                is_forward: true, ..
            } => Moment::Event(self.position.next()),
            ReplayRequest::Step {
                is_forward: false, ..
            } => Moment::Event(self.position.previous()),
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

    /// The next or previous command. If there is none, the end or the start of the history.
    fn next_command(&self, is_forward: bool) -> Result<Seq, LogError> {
        let mut from = if is_forward {
            self.position
        } else {
            self.position.previous()
        };
        loop {
            let rows = self.log.rows_besides_ticks(from, is_forward, ROWS_AROUND)?;
            match (rows.iter().find(|row| row.event.is_command()), rows.last()) {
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
        let moment = match moment {
            Moment::Time(time) if time < self.end().time() => moment,
            Moment::Time(_) => Moment::Event(last),
            Moment::Event(seq) => Moment::Event(seq.clamp(Seq::FIRST, last.max(Seq::FIRST))),
        };
        let state = self.log.at(moment)?.state().clone();
        (self.position, self.time) = (state.last_event(), state.time());

        let mut rows = self
            .log
            .rows_besides_ticks(self.position, false, ROWS_AROUND)?;
        rows.reverse();
        rows.extend(
            self.log
                .rows_besides_ticks(self.position, true, ROWS_AROUND)?,
        );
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
