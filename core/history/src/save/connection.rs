//! Opens an SQLite file that may be untrusted.

use std::path::Path;
use std::time::Duration;

use rusqlite::config::DbConfig;
use rusqlite::limits::Limit;
use rusqlite::{Connection, ErrorCode, OpenFlags};

/// Room for the largest pack, with every character escaped.
const LONGEST_VALUE: i32 = 8 << 20;

/// Opens the file without running anything from its schema. `patience` is how long to wait for a lock.
pub(super) fn open(
    path: &Path,
    access: OpenFlags,
    patience: Duration,
) -> rusqlite::Result<Connection> {
    // Otherwise SQLite reads a name that starts with `file:` as a URI.
    let path = Path::new(".").join(path);
    let connection = Connection::open_with_flags(path, access | OpenFlags::SQLITE_OPEN_NO_MUTEX)?;
    connection.busy_timeout(patience)?;
    connection.set_db_config(DbConfig::SQLITE_DBCONFIG_DEFENSIVE, true)?;
    connection.set_db_config(DbConfig::SQLITE_DBCONFIG_TRUSTED_SCHEMA, false)?;
    connection.set_db_config(DbConfig::SQLITE_DBCONFIG_ENABLE_VIEW, false)?;
    connection.set_db_config(DbConfig::SQLITE_DBCONFIG_ENABLE_FKEY, false)?;
    // The triggers are there to stop other programs. This one only ever appends.
    connection.set_db_config(DbConfig::SQLITE_DBCONFIG_ENABLE_TRIGGER, false)?;
    connection.set_limit(Limit::SQLITE_LIMIT_LENGTH, LONGEST_VALUE)?;
    // On macOS a plain sync leaves the data in the drive's cache.
    connection.pragma_update(None, "fullfsync", true)?;
    // A commit ends by deleting the journal, and only EXTRA makes that survive a power cut.
    connection.pragma_update(None, "synchronous", "EXTRA")?;
    read_header(&connection)?;
    Ok(connection)
}

/// Whether another program has switched the file to WAL, in which even reading creates files beside it.
///
/// This asks SQLite instead of reading the header, because closing our own handle would drop every lock
/// that this process has on the file. Opened without locks, SQLite reports an error for a WAL file.
pub(super) fn uses_wal(path: &Path) -> bool {
    let bytes = path.as_os_str().as_encoded_bytes().iter();
    let escaped: String = bytes.map(|byte| format!("%{byte:02X}")).collect();
    let flags = OpenFlags::SQLITE_OPEN_READ_ONLY | OpenFlags::SQLITE_OPEN_URI;
    Connection::open_with_flags(format!("file:{escaped}?nolock=1"), flags).is_ok_and(|it| {
        read_header(&it).is_err_and(|it| it.sqlite_error_code() == Some(ErrorCode::CannotOpen))
    })
}

/// Switches back to a rollback journal. This fails while another program has the file open in WAL. The
/// error is ignored, since writing in WAL is just as safe.
pub(super) fn leave_wal(connection: &Connection) {
    let _ = connection.pragma_update(None, "journal_mode", "DELETE");
}

fn read_header(connection: &Connection) -> rusqlite::Result<()> {
    connection.pragma_query_value(None, "schema_version", |_| Ok(()))
}
