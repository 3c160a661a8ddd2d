//! Beginning a league game, having it witnessed, and the boards.

use std::path::Path;

use athanor_history::session::{Clock, Session};
use athanor_history::{Head, Log, Moment, Source};
use athanor_rules::game::{LeagueRefusal, Refusal, State, Ticket};
use athanor_rules::pack::{Gallery, Pack};
use flate2::Compression;
use flate2::write::GzEncoder;

use crate::protocol::{Board, GameRecord, NewGame, Point, Sighting, Submitted};
use crate::{Client, LeagueError};

impl Client {
    /// The pictures are for a pack that has no files beside it.
    pub fn new_game(
        &self,
        save: &Path,
        pack: &Pack,
        gallery: &Gallery,
        clock: &dyn Clock,
    ) -> Result<(), LeagueError> {
        let ticket: Ticket = self.send(
            "POST",
            "/api/games",
            &NewGame {
                fingerprint: pack.fingerprint(),
                now: clock.now(),
            },
        )?;
        Ok(Session::create_in_league(save, pack, gallery, ticket)?)
    }

    /// Has the league note the head of the save. Returns whether goods are on their way, for [`Self::finish_transfers`].
    pub fn witness(&self, save: &Path) -> Result<bool, LeagueError> {
        let log = Log::read(save)?;
        let game = self.game_path(log.head()?.state())?;
        // The head is read after the record, so it is never behind what another window of this save has sent.
        let record: GameRecord = self.get(&game)?;
        let head = log.head()?;
        check_has(&log, record.witnessed.iter().chain(&record.traded))?;
        let record: GameRecord = self.send(
            "POST",
            &format!("{game}/heads"),
            &Sighting {
                head: Point::of(&head),
                after: record.witnessed,
            },
        )?;
        Ok(record.used < record.receipts
            || head.state().league().is_some_and(|it| it.pending.is_some()))
    }

    pub fn submit(&self, source: &Source) -> Result<Submitted, LeagueError> {
        let (mut recording, head) = packed(source, None)?;
        // A window may have had a later head witnessed meanwhile, and the recording would pass for a copy without it.
        let record = self
            .game_path(head.state())
            .and_then(|it| self.get::<GameRecord>(&it));
        if record.is_ok_and(|it| {
            it.witnessed
                .is_some_and(|it| it.event > head.state().last_event())
        }) {
            recording = packed(source, None)?.0;
        }
        self.upload("POST", "/api/runs", recording, "gzip")
    }

    pub fn boards(&self) -> Result<Vec<Board>, LeagueError> {
        self.get("/api/boards")
    }

    /// Writes the recording of a run to `file`, in place of any that is there.
    pub fn fetch_run(&self, run: u64, file: &Path) -> Result<(), LeagueError> {
        let mut recording = Vec::new();
        self.download(&format!("/runs/{run}/recording"), &mut recording)?;
        athanor_history::atomic_file::replace(file, &recording)
            .map_err(|error| LeagueError::file(file, error))
    }

    /// A league is never told of another's games.
    pub(crate) fn game_path(&self, state: &State) -> Result<String, LeagueError> {
        let ticket = &state
            .league()
            .ok_or(Refusal::from(LeagueRefusal::NoLeague))?
            .ticket;
        match ticket.key_id() == self.key && ticket.player == self.name {
            true => Ok(format!("/api/games/{}", ticket.game_id())),
            false => Err(LeagueError::OtherAccount(ticket.player.clone())),
        }
    }
}

pub(crate) fn check_has<'a>(
    log: &Log,
    points: impl IntoIterator<Item = &'a Point>,
) -> Result<(), LeagueError> {
    for Point { event, hash } in points {
        if !log.has_head(*event, hash.parse().map_err(|_| LeagueError::Copy)?)? {
            return Err(LeagueError::Copy);
        }
    }
    Ok(())
}

/// A recording in gzip, and its head.
pub(crate) fn packed(
    source: &Source,
    until: Option<Moment>,
) -> Result<(Vec<u8>, Head), LeagueError> {
    let mut packer = GzEncoder::new(Vec::new(), Compression::fast());
    let head = source.export::<LeagueError>(until, &mut packer)?;
    Ok((packer.finish()?, head))
}
