//! A history that is open in the viewer, and the viewer's only way to the disk.

use std::collections::BTreeMap;
use std::path::Path;

use super::survey::{Findings, Survey};
use crate::game::State;
use crate::log::{Head, Log, LogError, Moment, Row, Source};
use crate::pack::Gallery;
use crate::units::{Millis, Seq};

/// How many rows of the event list lie on each side of the position.
const ROWS_AROUND: u32 = 30;

/// What the viewer can ask for. None of it can change a save.
#[derive(Clone, Copy, Debug)]
pub(crate) enum ReelRequest {
    Seek(Moment),
    /// To a game time, or by one event if that would not move.
    Skip {
        to: Millis,
        is_forward: bool,
    },
    Step {
        is_forward: bool,
        to_command: bool,
    },
    Survey,
}

#[derive(Clone, Debug)]
pub(crate) enum ReelReply {
    Frame(Box<Frame>),
    Survey(Findings),
}

/// One position in a history.
#[derive(Clone, Debug)]
pub(crate) struct Frame {
    /// What leads to exactly this position, which can be inside time away.
    pub(crate) moment: Moment,
    pub(crate) state: State,
    /// The rows around it besides ticks, each with the state after it.
    pub(crate) rows: Vec<(Row, State)>,
}

pub(super) struct Reel {
    log: Log,
    survey: Survey,
    /// The end when it was opened. A save that is being played goes on, but the reel does not.
    end: Head,
    position: Seq,
    time: Millis,
    states: BTreeMap<Seq, State>,
}

impl Reel {
    pub(super) fn open(path: &Path) -> Result<Self, LogError> {
        let log = Source::open(path)?.into_log()?;
        Ok(Self {
            survey: Survey::default(),
            end: log.head()?,
            log,
            position: Seq::FIRST,
            time: Millis::ZERO,
            states: BTreeMap::new(),
        })
    }

    pub(super) fn end(&self) -> &State {
        self.end.state()
    }

    pub(super) fn gallery(&self) -> Gallery {
        self.log.gallery()
    }

    pub(super) fn handle(&mut self, request: ReelRequest) -> Result<ReelReply, LogError> {
        let moment = match request {
            ReelRequest::Seek(moment) => moment,
            ReelRequest::Skip { to, is_forward } => {
                let found = self.log.at(Moment::Time(to))?;
                let order = (found.state().last_event(), found.state().time())
                    .cmp(&(self.position, self.time));
                match is_forward {
                    true if order.is_le() => Moment::Event(self.position.next()),
                    false if order.is_ge() => Moment::Event(self.position.previous()),
                    _ => Moment::Time(to),
                }
            }
            ReelRequest::Step {
                is_forward,
                to_command: true,
            } => Moment::Event(self.next_command(is_forward)?),
            ReelRequest::Step {
                is_forward: true, ..
            } => Moment::Event(self.position.next()),
            ReelRequest::Step {
                is_forward: false, ..
            } => Moment::Event(self.position.previous()),
            ReelRequest::Survey => {
                return self
                    .survey
                    .advance(&self.log, Millis::ZERO, self.end.state())
                    .map(ReelReply::Survey);
            }
        };
        self.frame(moment)
            .map(|frame| ReelReply::Frame(Box::new(frame)))
    }

    /// Past the first or the last command, the start or the end.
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
                    let found = self.log.skim(head.take(), Moment::Event(row.seq))?;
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
