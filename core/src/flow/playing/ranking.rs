//! Asking before a run leaves the ranking, and saying so when it has.

use super::Playing;
use crate::flow::Next;
use crate::flow::context::Context;
use crate::flow::dialog::{self, ConfirmRequest, Resume};
use crate::log::Mark;
use crate::session::{Rank, Request};
use crate::text;

impl Playing {
    pub(in crate::flow) fn is_rank_at_stake(&self) -> bool {
        self.rank == Rank::AtStake
    }

    /// Sends a request that leads to a mark, asking first if the run has none yet.
    pub(super) fn send_marked(
        self: Box<Self>,
        request: Request,
        mark: Mark,
        cx: &mut Context,
    ) -> Next {
        if self.is_rank_at_stake() && cx.guards_rank && !self.accepts_marks {
            return dialog::call(*self, ConfirmRequest::despite_mark(request, mark));
        }
        cx.send(request);
        self
    }

    pub(super) fn take_in_rank(&mut self, rank: Rank) {
        if let Rank::Marked(marks) = &rank
            && self.is_rank_at_stake()
            && !self.accepts_marks
        {
            let marks = text::list(marks.iter().map(|mark| format!("“{mark}”")));
            self.news.push(format!(
                "This run is now out of the ranking, with the mark {marks}."
            ));
        }
        self.rank = rank;
    }
}

impl Resume<ConfirmRequest> for Playing {
    fn resume(mut self, request: Request, cx: &mut Context) -> Next {
        self.accepts_marks = true;
        cx.send(request);
        Box::new(self)
    }
}
