//! Who stands where.

use std::cmp::Reverse;

use athanor_client::protocol::{Board, Placing};
use athanor_core::log::Mark;
use athanor_core::race::Category;
use athanor_core::units::Millis;
use athanor_rules::words::{Worded, Words};
use rusqlite::{Connection, Row};

use super::Queries;
use crate::limits;
use crate::refusal::Result;

const MARKED_WINS: &str = "marked";
const DESCENTS: &str = "labyrinth";
const MARKED_DESCENTS: &str = "labyrinth-marked";

/// One result of a run, on its board.
pub(crate) struct Entry {
    pub(crate) pack: String,
    pub(crate) fingerprint: String,
    pub(crate) category: String,
    pub(crate) placing: Placing,
    is_built_in: bool,
}

impl TryFrom<&Row<'_>> for Entry {
    type Error = rusqlite::Error;

    fn try_from(row: &Row<'_>) -> rusqlite::Result<Self> {
        let (category, result, percent): (String, i64, u8) = (
            row.get("category")?,
            row.get("result")?,
            row.get("witnessed_percent")?,
        );
        let is_score = [DESCENTS, MARKED_DESCENTS].contains(&category.as_str());
        let placing = Placing {
            rank: row
                .get::<_, Option<u64>>("place")?
                .filter(|_| is_ranked(&category)),
            player: row.get("player")?,
            time_ms: (!is_score).then(|| Millis::new(result.unsigned_abs())),
            score: is_score.then(|| result.unsigned_abs()),
            witnessed: row.get("witnessed")?,
            witnessed_percent: percent,
            marks: row
                .get::<_, String>("marks")?
                .split_whitespace()
                .map(str::to_owned)
                .collect(),
            run: row.get("run")?,
        };
        Ok(Self {
            pack: row.get("pack")?,
            fingerprint: row.get("fingerprint")?,
            is_built_in: row.get("is_built_in")?,
            category,
            placing,
        })
    }
}

pub(crate) fn category_of_win(marks: &[Mark]) -> &'static str {
    Category::of(marks).map_or(MARKED_WINS, Category::id)
}

pub(crate) fn category_of_descent(marks: &[Mark]) -> &'static str {
    if marks.is_empty() {
        DESCENTS
    } else {
        MARKED_DESCENTS
    }
}

pub(crate) fn is_ranked(category: &str) -> bool {
    ![MARKED_WINS, MARKED_DESCENTS].contains(&category)
}

pub(crate) fn title(category: &str) -> String {
    match Category::ALL.into_iter().find(|it| it.id() == category) {
        Some(category) => format!(
            "Fastest win: {}",
            category.word(Words::for_rules()).to_lowercase()
        ),
        None if category == DESCENTS => "Labyrinth score".to_owned(),
        None if category == MARKED_DESCENTS => "Descents with marks".to_owned(),
        None => "Wins in no category".to_owned(),
    }
}

const ENTRIES: &str = "SELECT results.*, account, accounts.name AS player, packs.name AS pack, is_built_in, is_hidden, ban FROM results
    JOIN runs ON runs.id = run JOIN accounts ON accounts.id = account JOIN packs ON packs.fingerprint = results.fingerprint";

pub(super) fn entries_of(db: &Connection, run: u64) -> Result<Vec<Entry>> {
    db.all(
        &format!("SELECT *, NULL AS place FROM ({ENTRIES}) WHERE run = ?"),
        [run],
    )
}

/// A player's best is on a board, and their best witnessed one too if that is another. The built-in packs come first.
pub(crate) fn all(db: &Connection) -> Result<Vec<Board>> {
    let sql = format!(
        "WITH shown AS (SELECT * FROM ({ENTRIES}) WHERE NOT is_hidden AND ban IS NULL),
        ordered AS (SELECT *,
            row_number() OVER (PARTITION BY fingerprint, category, account ORDER BY result, witnessed DESC, run) AS of_all,
            row_number() OVER (PARTITION BY fingerprint, category, account, witnessed ORDER BY result, witnessed DESC, run) AS of_kind FROM shown),
        placed AS (SELECT *, rank() OVER (PARTITION BY fingerprint, category ORDER BY result) AS place,
            row_number() OVER (PARTITION BY fingerprint, category ORDER BY result, run) AS line FROM ordered WHERE of_all = 1 OR witnessed AND of_kind = 1)
        SELECT * FROM placed WHERE line <= ? ORDER BY fingerprint, category, line"
    );
    let entries: Vec<Entry> = db.all(&sql, [limits::PLACES_ON_A_BOARD])?;
    let mut packs: Vec<_> = entries
        .chunk_by(|one, next| one.fingerprint == next.fingerprint)
        .collect();
    packs.sort_by_key(|it| (!it[0].is_built_in, Reverse(it.len()), &it[0].pack));
    Ok(packs
        .into_iter()
        .flat_map(boards_of_a_pack)
        .take(limits::BOARDS)
        .collect())
}

fn boards_of_a_pack(entries: &[Entry]) -> Vec<Board> {
    let board = |entries: &[Entry]| {
        let Entry {
            pack,
            fingerprint,
            category,
            ..
        } = &entries[0];
        Board {
            pack: pack.clone(),
            fingerprint: fingerprint.clone(),
            category: category.clone(),
            title: title(category),
            runs: entries.iter().map(|it| it.placing.clone()).collect(),
        }
    };
    let order: Vec<_> = Category::ALL
        .map(Category::id)
        .into_iter()
        .chain([DESCENTS, MARKED_WINS, MARKED_DESCENTS])
        .collect();
    let mut boards: Vec<_> = entries
        .chunk_by(|one, next| one.category == next.category)
        .map(board)
        .collect();
    boards.sort_by_key(|board| order.iter().position(|it| *it == board.category));
    boards
}
