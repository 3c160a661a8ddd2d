//! The runs that were submitted.

use athanor_client::protocol::Submitted;
use athanor_core::units::Timestamp;
use rusqlite::{Connection, params};

use super::accounts::{self, Account};
use super::boards::{self, Entry};
use super::{Queries, games, id, logs, packs};
use crate::checks::CheckedRun;
use crate::guard::Visitor;
use crate::limits;
use crate::permissions::Permission;
use crate::refusal::{Refusal, Result};

pub(crate) struct Run {
    pub(crate) id: u64,
    pub(crate) owner: Account,
    pub(crate) head: String,
    pub(crate) pack: String,
    pub(crate) submitted: i64,
    pub(crate) is_hidden: bool,
    pub(crate) marks: String,
    /// Why none of it counts as witnessed.
    pub(crate) doubt: Option<String>,
    pub(crate) entries: Vec<Entry>,
}

/// Both are in gzip.
pub(crate) struct Files {
    pub(crate) charts: Vec<u8>,
    pub(crate) recording: Vec<u8>,
}

/// The same history again is the run that it was the first time.
pub(crate) fn add(
    db: &Connection,
    me: u64,
    checked: &CheckedRun,
    files: &Files,
    arrived: Timestamp,
    storage: u64,
) -> Result<Submitted> {
    let sql = "SELECT name FROM runs JOIN accounts ON accounts.id = account
        WHERE account != ?1 AND (head = ?2 OR runs.id IN (SELECT run FROM results WHERE hash = ?2))";
    for hash in checked
        .results
        .iter()
        .map(|it| &it.hash)
        .chain([&checked.head.hash])
    {
        if let Some((player,)) = db.one::<(String,)>(sql, (me, hash))? {
            return Err(Refusal::conflict(format!(
                "{player} has submitted this run already; if it is yours, tell a moderator"
            )));
        }
    }
    if let Some((run,)) = db.one("SELECT id FROM runs WHERE head = ?", [&checked.head.hash])? {
        return Ok(get(db, run)?.submitted());
    } else if db.number("SELECT count(*) FROM runs WHERE account = ?", [me])? >= limits::RUNS {
        return Err(Refusal::conflict(format!(
            "an account keeps {} runs; delete one on the site first",
            limits::RUNS
        )));
    }
    let (name, fingerprint) = &checked.pack;
    packs::note(db, name, fingerprint)?;
    // What a moderator has hidden stays hidden when it is played on and sent again.
    let hashes = serde_json::to_string(
        &checked
            .results
            .iter()
            .map(|it| &it.hash)
            .collect::<Vec<_>>(),
    )?;
    let is_hidden = db.number("SELECT max(is_hidden) FROM results JOIN runs ON id = run WHERE hash IN (SELECT value FROM json_each(?))", [hashes])?;
    let run = db.number(
        "INSERT INTO runs (account, head, fingerprint, submitted, is_hidden, bytes, marks, doubt) VALUES (?, ?, ?, ?, ?, ?, ?, ?) RETURNING id",
        params![me, checked.head.hash, fingerprint, arrived.unix_ms(), is_hidden, files.charts.len() + files.recording.len(), checked.marks, checked.doubt],
    )?;
    accounts::check_storage(db, me, storage)?;
    db.run(
        "INSERT INTO run_files VALUES (?, ?, ?)",
        (run, &files.charts, &files.recording),
    )?;
    for it in &checked.results {
        packs::note(db, &it.pack.0, &it.pack.1)?;
        db.run(
            "INSERT INTO results VALUES (?, ?, ?, ?, ?, ?, ?, ?)",
            (
                run,
                &it.pack.1,
                &it.category,
                it.result,
                &it.marks,
                it.witnessed_percent,
                it.is_witnessed,
                &it.hash,
            ),
        )?;
    }
    // A copy that went another way before this head cannot be witnessed now.
    if let Some(game) = checked.game.as_ref().filter(|_| checked.doubt.is_none()) {
        games::own(db, me, game)?.note_head(db, &checked.head, arrived.unix_ms())?;
    }
    logs::count(db, "runs")?;
    Ok(get(db, run)?.submitted())
}

fn missing() -> Refusal {
    Refusal::missing("there is no such run; it may have been deleted or hidden")
}

fn get(db: &Connection, run: u64) -> Result<Run> {
    let sql = "SELECT account, head, name, submitted, is_hidden, marks, doubt FROM runs JOIN packs USING (fingerprint) WHERE id = ?";
    let (account, head, pack, submitted, is_hidden, marks, doubt) =
        db.one(sql, [id(run)])?.ok_or_else(missing)?;
    Ok(Run {
        id: run,
        owner: accounts::get(db, account)?,
        head,
        pack,
        submitted,
        is_hidden,
        marks,
        doubt,
        entries: boards::entries_of(db, run)?,
    })
}

/// What is hidden is there only for its owner and for moderators.
pub(crate) fn shown(db: &Connection, visitor: &Visitor, run: u64) -> Result<Run> {
    Some(get(db, run)?)
        .filter(|it| it.is_shown_to(visitor))
        .ok_or_else(missing)
}

pub(crate) fn of_player(db: &Connection, visitor: &Visitor, account: u64) -> Result<Vec<Run>> {
    let mut runs = listed(
        db,
        db.all(
            "SELECT id FROM runs WHERE account = ? ORDER BY id DESC",
            [account],
        )?,
    )?;
    runs.retain(|it| it.is_shown_to(visitor));
    Ok(runs)
}

/// The latest, and all that are hidden.
pub(crate) fn to_moderate(db: &Connection) -> Result<Vec<Run>> {
    listed(db, db.all("SELECT id FROM runs WHERE is_hidden OR id IN (SELECT id FROM runs ORDER BY id DESC LIMIT 50) ORDER BY id DESC", [])?)
}

fn listed(db: &Connection, ids: Vec<(u64,)>) -> Result<Vec<Run>> {
    ids.into_iter().map(|(run,)| get(db, run)).collect()
}

pub(crate) fn hide(db: &Connection, actor: &Account, run: u64, is_hidden: bool) -> Result<()> {
    let owner = get(db, run)?.owner.id;
    db.run(
        "UPDATE runs SET is_hidden = ? WHERE id = ?",
        (is_hidden, run),
    )?;
    logs::note_action(
        db,
        Some(actor),
        owner,
        &format!("{} run {run}", if is_hidden { "hid" } else { "restored" }),
    )
}

pub(crate) fn delete(db: &Connection, me: u64, run: u64) -> Result<()> {
    match Some(get(db, run)?)
        .filter(|it| it.owner.id == me)
        .ok_or_else(missing)?
        .is_hidden
    {
        true => Err(Refusal::conflict(
            "a moderator has hidden this run, so it stays as their record; ask them",
        )),
        false => db.run("DELETE FROM runs WHERE id = ?", [run]).map(drop),
    }
}

impl Run {
    fn is_shown_to(&self, visitor: &Visitor) -> bool {
        (!self.is_hidden && self.owner.ban.is_none())
            || visitor.id() == Some(self.owner.id)
            || visitor.may(Permission::Hide)
    }

    pub(crate) fn charts(&self, db: &Connection) -> Result<Vec<u8>> {
        db.one("SELECT charts FROM run_files WHERE run = ?", [self.id])?
            .map(|(it,)| it)
            .ok_or_else(missing)
    }

    pub(crate) fn recording(&self, db: &Connection) -> Result<Vec<u8>> {
        db.one("SELECT recording FROM run_files WHERE run = ?", [self.id])?
            .map(|(it,)| it)
            .ok_or_else(missing)
    }

    fn submitted(&self) -> Submitted {
        let line = |Entry {
                        pack,
                        category,
                        placing,
                        ..
                    }: &Entry| {
            let marks = if placing.marks.is_empty() {
                String::new()
            } else {
                format!(", marked {}", placing.marks.join(", "))
            };
            let witnessed = match placing.witnessed_percent {
                0 => "not witnessed".to_owned(),
                percent if placing.witnessed => format!("{percent}% witnessed"),
                percent if percent >= limits::WITNESSED_PERCENT => {
                    format!("not witnessed, since the league saw {percent}% but not the end")
                }
                percent => format!(
                    "only {percent}% witnessed, of the {}% that it takes",
                    limits::WITNESSED_PERCENT
                ),
            };
            format!(
                "{pack}, {}: {}{marks}, {witnessed}.",
                boards::title(category).to_lowercase(),
                placing.result()
            )
        };
        let mut summary: Vec<_> = self.entries.iter().map(line).collect();
        summary.extend(
            self.entries
                .is_empty()
                .then(|| "It has no win and no finished descent, so it is on no board.".to_owned()),
        );
        summary.extend(
            self.doubt
                .as_ref()
                .map(|it| format!("It is not witnessed, because {it}.")),
        );
        summary.extend(
            self.is_hidden
                .then(|| "A moderator has hidden it.".to_owned()),
        );
        Submitted {
            run: self.id,
            summary,
        }
    }
}
