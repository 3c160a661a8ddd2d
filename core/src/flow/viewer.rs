//! The replay viewer: a nested flow with messages of its own.
//!
//! It is given no [`Context`](super::context::Context), and all that it can send is a
//! [`ReplayRequest`]. The compiler therefore keeps it from changing a save.

use std::sync::Arc;

use athanor_history::{Frame, Moment, ReplayReply, ReplayRequest, Sampled};
use athanor_rules::game::State;
use athanor_rules::units::{Millis, Seq};
use athanor_rules::words::Words;

use crate::view::{Overview, Playback, ReplayView};

const SPEEDS: [u64; 9] = [1, 3, 10, 30, 100, 300, 1000, 3000, 10_000];
/// How many skips cross the whole timeline.
const SKIPS: u64 = 50;

pub(super) enum ViewerMessage {
    PlayPause,
    Pause,
    Speed { is_faster: bool },
    Step { is_forward: bool, to_command: bool },
    Skip { is_forward: bool },
    Split { is_forward: bool },
    Scrub(f64),
    Seek(Moment),
    ReplayCursor(ReplayReply),
}

pub(super) struct Viewer {
    end: State,
    frame: Option<Frame>,
    overview: Option<Arc<Overview>>,
    /// The events of the splits, once they have been read.
    splits: Vec<Seq>,
    playback: Playback,
    /// The game time that playback has reached. Frames follow it as fast as they load.
    clock: Millis,
    since_frame: Millis,
    frames_awaited: usize,
    /// Whether the pending frames come from a jump by the player, and so set `clock`.
    is_jumping: bool,
}

impl Viewer {
    /// Running from the start, or else paused at the end.
    pub(super) fn new(end: State, from_start: bool, cursor: &mut Vec<ReplayRequest>) -> Self {
        let start = if from_start {
            Seq::FIRST
        } else {
            end.last_event()
        };
        let mut viewer = Self {
            end,
            frame: None,
            overview: None,
            splits: Vec::new(),
            playback: Playback {
                is_playing: from_start,
                speed: 1,
            },
            clock: Millis::ZERO,
            since_frame: Millis::ZERO,
            frames_awaited: 0,
            is_jumping: false,
        };
        viewer.jump(ReplayRequest::Seek(Moment::Event(start)), cursor);
        cursor.push(ReplayRequest::Sample);
        viewer
    }

    pub(super) fn message(
        mut self,
        message: ViewerMessage,
        cursor: &mut Vec<ReplayRequest>,
        words: Words,
    ) -> Self {
        match message {
            ViewerMessage::PlayPause => {
                self.playback.is_playing = !self.playback.is_playing;
                if self.playback.is_playing
                    && self
                        .position()
                        .is_some_and(|(_, last)| last == self.end.last_event())
                {
                    self.jump(ReplayRequest::Seek(Moment::Event(Seq::FIRST)), cursor);
                }
            }
            ViewerMessage::Speed { is_faster } => {
                let (speeds, now) = (SPEEDS.into_iter(), self.playback.speed);
                let next = if is_faster {
                    speeds.filter(|speed| *speed > now).min()
                } else {
                    speeds.filter(|speed| *speed < now).max()
                };
                self.playback.speed = next.unwrap_or(now);
            }
            ViewerMessage::Step {
                is_forward,
                to_command,
            } => {
                self.playback.is_playing = false;
                self.jump(
                    ReplayRequest::Step {
                        is_forward,
                        to_command,
                    },
                    cursor,
                );
            }
            ViewerMessage::Skip { is_forward } => {
                let skip =
                    Millis::new(self.end.time().get() / SKIPS).round_up_to(self.end.pack().tick);
                let to = if is_forward {
                    self.clock + skip
                } else {
                    self.clock - skip
                };
                self.clock = to.min(self.end.time());
                self.jump(
                    ReplayRequest::Skip {
                        to: self.clock,
                        is_forward,
                    },
                    cursor,
                );
            }
            ViewerMessage::Split { is_forward } => {
                let (now, mut splits) = (
                    self.position().map_or(Seq::FIRST, |(_, it)| it),
                    self.splits.iter().copied(),
                );
                let split = match is_forward {
                    true => splits.find(|it| *it > now).unwrap_or(self.end.last_event()),
                    false => splits.rfind(|it| *it < now).unwrap_or(Seq::FIRST),
                };
                self.playback.is_playing = false;
                self.jump(ReplayRequest::Seek(Moment::Event(split)), cursor);
            }
            ViewerMessage::Pause => self.playback.is_playing = false,
            ViewerMessage::Scrub(share) => {
                self.jump_to_time(
                    Millis::new((self.end.time().get() as f64 * share).round() as u64),
                    cursor,
                );
            }
            ViewerMessage::Seek(moment) => self.jump(ReplayRequest::Seek(moment), cursor),
            ViewerMessage::ReplayCursor(ReplayReply::Frame(frame)) => self.show(*frame),
            ViewerMessage::ReplayCursor(ReplayReply::Sampled(sampled)) => {
                self.take_in(sampled, cursor, words)
            }
        }
        self
    }

    pub(super) fn pump(
        mut self,
        elapsed: Millis,
        frame_time: Millis,
        cursor: &mut Vec<ReplayRequest>,
    ) -> Self {
        if self.playback.is_playing && !self.is_jumping {
            self.clock = self.clock + elapsed.times(self.playback.speed);
            self.since_frame = self.since_frame + elapsed;
            if self.frames_awaited == 0 && self.since_frame >= frame_time {
                (self.frames_awaited, self.since_frame) = (1, Millis::ZERO);
                cursor.push(ReplayRequest::Seek(Moment::Time(self.clock)));
            }
        }
        self
    }

    pub(super) fn is_playing(&self) -> bool {
        self.playback.is_playing
    }

    /// The current moment, and the last event at that moment.
    pub(super) fn position(&self) -> Option<(Moment, Seq)> {
        self.frame
            .as_ref()
            .map(|frame| (frame.moment, frame.state.last_event()))
    }

    pub(super) fn view(&self, name: &str, words: Words) -> Option<ReplayView> {
        let view = ReplayView::new(name, self.frame.as_ref()?, &self.end, self.playback, words);
        Some(ReplayView {
            overview: self.overview.clone(),
            ..view
        })
    }

    /// Handles the sampler's results. The charts appear first, and the timeline's marks once the
    /// history index is complete.
    fn take_in(
        &mut self,
        Sampled { samples, index }: Sampled,
        cursor: &mut Vec<ReplayRequest>,
        words: Words,
    ) {
        if samples.is_none() || index.is_none() {
            cursor.push(ReplayRequest::Sample);
        }
        if let Some(samples) = samples.filter(|_| self.overview.is_none() || index.is_some()) {
            let milestones = index.map(|index| index.milestones).unwrap_or_default();
            self.splits = milestones.iter().map(|it| it.seq).collect();
            self.overview = Some(Arc::new(Overview::new(
                &samples,
                &milestones,
                &self.end,
                words,
            )));
        }
    }

    fn jump_to_time(&mut self, time: Millis, cursor: &mut Vec<ReplayRequest>) {
        self.clock = time.min(self.end.time());
        self.jump(ReplayRequest::Seek(Moment::Time(self.clock)), cursor);
    }

    fn jump(&mut self, request: ReplayRequest, cursor: &mut Vec<ReplayRequest>) {
        self.frames_awaited += 1;
        self.is_jumping = true;
        cursor.push(request);
    }

    fn show(&mut self, frame: Frame) {
        self.frames_awaited = self.frames_awaited.saturating_sub(1);
        if self.frames_awaited == 0 {
            if std::mem::take(&mut self.is_jumping) {
                self.clock = frame.state.time();
            }
            self.playback.is_playing &= frame.moment != Moment::Event(self.end.last_event());
        }
        self.frame = Some(frame);
    }
}
