//! Reads rows directly from the pages of a file that SQLite cannot read.
//!
//! One lost page can hide a whole table from SQLite. This scans each page separately, which is safe
//! because the hash chain shows which rows belong. The layout is described at
//! sqlite.org/fileformat.html.

use std::fs::File;
use std::io::{self, BufReader, Read, Seek, SeekFrom};
use std::path::Path;

use athanor_rules::game::{Actor, Event};
use athanor_rules::units::{Seq, Timestamp};

use crate::chain::row::{Hash, Row};

const USUAL_PAGE: usize = 4096;
/// This size does not fit in the header's two bytes, so it is stored as 1.
const LARGEST_PAGE: usize = 65_536;
const TABLE_LEAF: u8 = 0x0D;
const LONGEST_RECORD: usize = 8 << 20;
/// The serial types of a row's first and last columns: the key, which is stored elsewhere, and the
/// 32-byte hash.
const KEY_AND_HASH: [u64; 2] = [0, 12 + 2 * 32];

pub(crate) struct PageScan {
    file: File,
    page_size: usize,
    /// The cells that look like rows of `events`, each as its event number, page and offset.
    cells: Vec<(u64, u32, u16)>,
}

impl PageScan {
    pub(super) fn of(path: &Path) -> io::Result<Self> {
        let file = File::open(path)?;
        let mut header = Vec::new();
        (&file).take(18).read_to_end(&mut header)?;
        let stated = header.last_chunk().map(|size| match size {
            [0, 1] => LARGEST_PAGE,
            _ => usize::from(u16::from_be_bytes(*size)),
        });
        let page_size = stated
            .filter(|size| size.is_power_of_two() && *size >= 512)
            .unwrap_or(USUAL_PAGE);

        let (mut reader, mut page, mut cells) =
            (BufReader::new(&file), vec![0; page_size], Vec::new());
        reader.rewind()?;
        for number in 1..=u32::MAX {
            if reader.read_exact(&mut page).is_err() {
                break;
            }
            let count = if page[0] == TABLE_LEAF {
                u16::from_be_bytes([page[3], page[4]])
            } else {
                0
            };
            let offsets = page[8..]
                .as_chunks()
                .0
                .iter()
                .take(count.into())
                .map(|it| u16::from_be_bytes(*it));
            cells.extend(offsets.filter_map(|offset| {
                Some((number_of_row(page.get(offset.into()..)?)?, number, offset))
            }));
        }
        cells.sort_unstable();
        Ok(Self {
            file,
            page_size,
            cells,
        })
    }

    /// The rows that form a valid hash chain from the first row.
    pub(crate) fn chain(&self) -> impl Iterator<Item = Row> {
        let find = |seq: Seq, previous: Hash| {
            let copies = self.cells[self.cells.partition_point(|cell| cell.0 < seq.get())..].iter();
            let rows = copies
                .take_while(|cell| cell.0 == seq.get())
                .filter_map(|cell| self.row(*cell));
            { rows }.find(|row| row.hash == row.hash_after(previous, &mut Vec::new()))
        };
        std::iter::successors(find(Seq::FIRST, Hash::START), move |row| {
            find(row.seq.plus(row.event.count()), row.hash)
        })
    }

    /// The rows after the event `last` that can still be read, whether or not they chain.
    pub(super) fn after(&self, last: Seq) -> impl Iterator<Item = Row> {
        let later = self.cells[self.cells.partition_point(|cell| cell.0 <= last.get())..]
            .chunk_by(|one, next| one.0 == next.0);
        later.filter_map(|copies| copies.iter().find_map(|cell| self.row(*cell)))
    }

    fn row(&self, (seq, page, offset): (u64, u32, u16)) -> Option<Row> {
        let record = self.record(page, offset)?;
        let (types, mut body) = columns(&record)?;
        let mut values = types
            .into_iter()
            .map(|kind| Some((kind, body.split_off(..length_of(kind)?)?)));
        let [_, count, at, actor, kind, data, hash] =
            std::array::from_fn(|_| values.next().flatten());
        let text = |value: Option<(u64, &[u8])>| String::from_utf8(value?.1.to_vec()).ok();
        Some(Row {
            seq: Seq::new(seq),
            at: Timestamp::from_unix_ms(integer(at?)?),
            actor: Actor::decode(&text(actor)?).ok()?,
            event: Event::decode(
                &text(kind)?,
                integer(count?)?.try_into().ok()?,
                &text(data)?,
            )
            .ok()?,
            hash: Hash(hash?.1.try_into().ok()?),
        })
    }

    /// Reads a record, following its overflow pages if it does not fit in one page.
    fn record(&self, page: u32, offset: u16) -> Option<Vec<u8>> {
        let page = self.page(page)?;
        let mut cell = page.get(offset.into()..)?;
        let length = usize::try_from(varint(&mut cell)?)
            .ok()
            .filter(|length| *length <= LONGEST_RECORD)?;
        varint(&mut cell)?;

        let (most, least) = (self.page_size - 35, (self.page_size - 12) * 32 / 255 - 23);
        let local = match length {
            _ if length <= most => length,
            _ => Some(least + (length - least) % (self.page_size - 4))
                .filter(|it| *it <= most)
                .unwrap_or(least),
        };
        let mut record = cell.split_off(..local)?.to_vec();
        let mut next = cell.first_chunk().copied();
        while record.len() < length {
            let page = self.page(u32::from_be_bytes(next?))?;
            next = page.first_chunk().copied();
            record.extend(page[4..].iter().take(length - record.len()));
        }
        Some(record)
    }

    fn page(&self, number: u32) -> Option<Vec<u8>> {
        let (mut file, mut page) = (&self.file, vec![0; self.page_size]);
        file.seek(SeekFrom::Start(
            u64::from(number.checked_sub(1)?) * self.page_size as u64,
        ))
        .ok()?;
        file.read_exact(&mut page).ok().map(|()| page)
    }
}

fn number_of_row(mut cell: &[u8]) -> Option<u64> {
    let (_length, number) = (varint(&mut cell)?, varint(&mut cell)?);
    columns(cell).map(|_| number)
}

/// The serial types of a record that has the columns of `events`, and the bytes after them.
fn columns(record: &[u8]) -> Option<([u64; 7], &[u8])> {
    let mut rest = record;
    let header = usize::try_from(varint(&mut rest)?).ok()?;
    let mut types = [0; 7];
    for kind in &mut types {
        *kind = varint(&mut rest)?;
    }
    ([types[0], types[6]] == KEY_AND_HASH && record.len() - rest.len() == header)
        .then_some((types, rest))
}

fn length_of(kind: u64) -> Option<usize> {
    let fixed = [0, 1, 2, 3, 4, 6, 8, 8, 0, 0];
    usize::try_from(kind).ok().and_then(|kind| {
        fixed
            .get(kind)
            .copied()
            .or(kind.checked_sub(12).map(|it| it / 2))
    })
}

/// Decodes an integer column. It ignores the sign, since no number in a row is negative.
fn integer((kind, bytes): (u64, &[u8])) -> Option<i64> {
    match kind {
        8 | 9 => Some(kind as i64 - 8),
        1..=6 => Some(
            bytes
                .iter()
                .fold(0, |sum, byte| sum << 8 | i64::from(*byte)),
        ),
        _ => None,
    }
}

/// Reads a varint of up to eight bytes, which is enough for any number in a log.
fn varint(bytes: &mut &[u8]) -> Option<u64> {
    let length = bytes.iter().take(8).position(|byte| byte & 0x80 == 0)? + 1;
    Some(
        bytes
            .split_off(..length)?
            .iter()
            .fold(0, |sum, byte| sum << 7 | u64::from(byte & 0x7F)),
    )
}
