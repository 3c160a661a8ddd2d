//! What each request to the open game does.

use athanor_history::session::SessionError;
use athanor_history::{Head, Mark};
use athanor_rules::game::{Actor, Command, DescentCommand, DescentRefusal, GivenCommand, Refusal};
use athanor_rules::units::{Millis, Seq, Timestamp};

use super::OpenGame;
use super::protocol::{PlayedRow, Steered};
use crate::host::{GameReply, GameRequest, Reply};
use crate::library::{SaveError, SaveProblem};

/// Undoing a command older than this loses enough progress to need confirmation.
const OLD_COMMAND: Millis = Millis::seconds(60);

impl OpenGame {
    pub(in crate::host) fn answer(
        &mut self,
        request: GameRequest,
    ) -> Result<Option<Reply>, SaveError> {
        let reply = match request {
            GameRequest::Interrupt => {
                self.session.interrupt()?;
                return Ok(None);
            }
            GameRequest::Sample(from) => {
                let (log, state) = (self.session.log(), self.session.head().state());
                Reply::Game(GameReply::Sampled(self.sampler.advance(log, from, state)?))
            }
            GameRequest::Steer(rows) => Reply::Game(GameReply::Steered(
                self.steer(&rows).unwrap_or_else(|it| it),
            )),
            _ if self.session.backlog().is_some() => return Err(SaveProblem::CatchingUp.into()),
            GameRequest::Command(command) => {
                self.command_unless(&command, Actor::Player, |_, _| None)
            }
            // A held key repeats faster than a ranked run may be played.
            GameRequest::Press(command, actor) => {
                let limit = self.category.map(|_| self.lock(Mark::FastInput).is_some());
                self.command_unless(&command, actor, |head, now| {
                    let is_too_fast =
                        limit.unwrap_or(head.is_rank_at_stake()) && head.is_too_soon_for_input(now);
                    is_too_fast.then_some(GameReply::TooFast)
                })
            }
            GameRequest::Undo {
                confirmed,
                guards_rank,
            } => self.command_unless(&Command::Undo, Actor::Player, |head, _| {
                question_before_undo(head, confirmed, guards_rank)
            }),
            GameRequest::UndoAfter(_) if let Some(locked) = self.lock(Mark::Undo) => locked,
            GameRequest::UndoAfter(last) => match self.session.undo_after(last) {
                Ok(count) => Reply::Game(GameReply::Undone(count)),
                Err(SessionError::Log(error)) => error.into(),
                Err(_) => Refusal::from(DescentRefusal::Below).into(),
            },
        };
        Ok(Some(reply))
    }

    /// The answer to what would earn this mark, if that would take an attempt out of its category.
    fn lock(&self, mark: Mark) -> Option<Reply> {
        let category = self
            .category
            .filter(|it| it.locks(mark, self.session.head().state()))?;
        Some(Reply::Game(GameReply::Locked(category, mark)))
    }

    /// A row is appended only to the very descent that it was played on, so one window steers.
    fn steer(&mut self, rows: &[PlayedRow]) -> Result<Steered, Steered> {
        let logged = self.session.head().state().descent();
        let known = rows
            .iter()
            .position(|it| Some(&it.after) == logged)
            .map_or(0, |it| it + 1);
        for row in &rows[known..] {
            let guard = |head: &Head, now| match head.state().descent() == Some(&row.before) {
                false => Err(Steered::Overtaken),
                true if head.is_too_soon_for_steps(&row.steps, now) => Err(Steered::TooSoon),
                true => Ok(()),
            };
            self.session.command_if(
                &DescentCommand::Steer(row.steps.clone()).into(),
                Actor::Player,
                guard,
            )?;
        }
        Ok(Steered::Saved(rows.last().map_or(0, |it| it.after.step)))
    }

    /// Gives the command, unless `objection` returns a reply. That runs under the write lock, so no
    /// other window can change the game in between.
    fn command_unless(
        &mut self,
        command: &Command,
        actor: Actor,
        objection: impl FnOnce(&Head, Timestamp) -> Option<GameReply>,
    ) -> Reply {
        if let Some(locked) = command
            .mark()
            .into_iter()
            .chain(actor.mark())
            .find_map(|it| self.lock(it))
        {
            return locked;
        }
        let guard = |head: &Head, now| objection(head, now).map(Reply::Game).map_or(Ok(()), Err);
        match self.session.command_if(command, actor, guard) {
            Ok(outcome) => Reply::Game(GameReply::Done(Box::new(outcome))),
            Err(reply) => reply,
        }
    }
}

fn question_before_undo(
    head: &Head,
    confirmed: Option<Seq>,
    guards_rank: bool,
) -> Option<GameReply> {
    let state = head.state();
    let entry = state
        .undoable()
        .filter(|it| Some(it.seq) != confirmed && state.descent().is_none())?;
    let is_restart = matches!(entry.command, GivenCommand::Restart(_));
    let is_in_run = state.world().wins() == u64::from(is_restart && state.pack().goal.is_none());
    let costs_rank = head.is_ranked() && is_in_run;
    let loses_much = is_restart || state.time() - entry.time > OLD_COMMAND;
    (loses_much || (costs_rank && guards_rank)).then(|| GameReply::AskBeforeUndo {
        entry: entry.clone(),
        costs_rank,
    })
}
