//! Asking before a run leaves the ranking, and saying so when it has.

use athanor_history::Mark;

use athanor_rules::pack::Automation;

use super::Playing;
use crate::flow::context::Context;
use crate::flow::dialog::{ConfirmRequest, Resume};
use crate::flow::{Next, dialog};
use crate::host::{GameRequest, Rank};
use crate::view::Happening;

impl Playing {
    pub(in crate::flow) fn is_rank_at_stake(&self) -> bool {
        self.rank == Rank::AtStake && self.race.attempts.is_none()
    }

    /// Sends a request that leads to a mark, asking first if the run has none yet.
    pub(super) fn send_marked(
        mut self: Box<Self>,
        request: GameRequest,
        mark: Mark,
        cx: &mut Context,
    ) -> Next {
        let words = cx.words();
        // A player who has earned the queue in the game is not warned off it. Its runs have a category of their own.
        if mark == Mark::Queue
            && self
                .state
                .pack()
                .automation
                .contains_key(&Automation::Queue)
        {
            self.accepts_marks = true;
        }
        if self.is_rank_at_stake() && cx.guards_rank && !self.accepts_marks {
            return dialog::call(*self, ConfirmRequest::despite_mark(request, mark, words));
        }
        cx.send(request);
        self
    }

    pub(super) fn take_in_rank(&mut self, rank: Rank) {
        if let Rank::Marked(marks) = &rank
            && self.is_rank_at_stake()
            && !self.accepts_marks
        {
            self.news.push(Happening::Unranked(marks.clone()));
        }
        self.rank = rank;
    }
}

impl Resume<ConfirmRequest> for Playing {
    fn resume(mut self, request: GameRequest, cx: &mut Context) -> Next {
        self.accepts_marks = true;
        cx.send(request);
        Box::new(self)
    }
}
