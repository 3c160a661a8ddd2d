//! What the game screen shows and tells of its league.

use athanor_rules::words::Words;

use super::super::Playing;
use crate::flow::context::Context;
use crate::host::{LeagueReply, Witnessed};
use crate::view::Happening;

impl Playing {
    /// A lost connection is shown, but not announced. Whatever the player has to mend is told.
    pub(in super::super) fn take_in_witnessed(&mut self, witnessed: Witnessed) {
        match witnessed {
            Witnessed::Head(now) => {
                if let Err(cause) = &now
                    && !cause.is_passing()
                    && self.witnessed.as_ref() != Some(&now)
                {
                    self.news.push(Happening::NotWitnessed(cause.clone()));
                }
                self.witnessed = Some(now);
            }
            Witnessed::Transfers(Ok(arrived)) => self
                .news
                .extend((!arrived.is_empty()).then_some(Happening::Transferred(arrived))),
            Witnessed::Transfers(Err(cause)) => self
                .news
                .extend((!cause.is_passing()).then(|| Happening::Failed(cause.into()))),
        }
    }

    pub(in super::super) fn league_status(&self, words: Words) -> Option<String> {
        let id = match self.state.league().map(|_| &self.witnessed)? {
            None => "league-status-game",
            Some(Ok(())) => "league-status-witnessed",
            Some(Err(_)) => "league-status-not-witnessed",
        };
        Some(words.text(id).to_owned())
    }

    /// For an answer that comes after the player has gone back to the game.
    pub(in super::super) fn take_late_reply(&self, reply: LeagueReply, cx: &mut Context) {
        match reply {
            LeagueReply::Done(Ok(done)) => Some(done.lines(cx.words()))
                .filter(|it| !it.is_empty())
                .into_iter()
                .for_each(|it| cx.tell(Happening::League(it))),
            LeagueReply::Done(Err(error)) => cx.tell(Happening::Failed(error)),
            LeagueReply::Seen(_) => {}
        }
    }
}
