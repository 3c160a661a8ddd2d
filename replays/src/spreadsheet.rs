//! CSV in which text stays text when a spreadsheet opens it.

use std::io;

pub(crate) struct Sheet<W: io::Write>(csv::Writer<W>);

impl<W: io::Write> Sheet<W> {
    pub(crate) fn new(out: W, headings: &[&str]) -> io::Result<Self> {
        let mut sheet = Self(csv::Writer::from_writer(out));
        sheet.row(headings)?;
        Ok(sheet)
    }

    pub(crate) fn row<S: AsRef<str>>(
        &mut self,
        cells: impl IntoIterator<Item = S>,
    ) -> io::Result<()> {
        // No number here is negative, so a cell that starts like a formula is always text, and safe to
        // escape.
        let defused = |cell: S| match cell.as_ref() {
            text if text.trim_start().starts_with(['=', '+', '-', '@']) => format!("'{text}"),
            text => text.to_owned(),
        };
        self.0
            .write_record(cells.into_iter().map(defused))
            .map_err(|error| match error.into_kind() {
                csv::ErrorKind::Io(error) => error,
                other => io::Error::other(format!("{other:?}")),
            })
    }

    pub(crate) fn finish(mut self) -> io::Result<()> {
        self.0.flush()
    }
}
