//! Turning the bytes of a file into text.

use std::io::{self, Read};

use encoding_rs_io::DecodeReaderBytesBuilder;

/// Reads at most `limit` bytes through [`decoder`], and turns every kind of line ending into `\n`.
pub fn read(source: impl Read, limit: u64) -> io::Result<String> {
    let (mut source, mut bytes) = (source.take(limit + 1), Vec::new());
    decoder(&mut source).read_to_end(&mut bytes)?;
    if source.limit() == 0 {
        let message = format!("it is larger than the limit of {} KiB", limit / 1024);
        return Err(io::Error::new(io::ErrorKind::FileTooLarge, message));
    }

    let mut text = String::with_capacity(bytes.len());
    for (number, bytes) in (1..).zip(bytes.split_inclusive(|byte| *byte == b'\n')) {
        let named = |cause| format!("line {number} {cause}; {}", NotText::REMEDY);
        text += line(bytes).map_err(|it| io::Error::new(io::ErrorKind::InvalidData, named(it)))?;
    }
    Ok(text
        .trim_start_matches('\u{feff}')
        .replace("\r\n", "\n")
        .replace('\r', "\n"))
}

/// Decodes by the byte order mark, or as UTF-8 if there is none. All text input goes through here. Pass
/// each line of the output to [`line()`].
pub fn decoder(source: impl Read) -> impl Read {
    DecodeReaderBytesBuilder::new()
        .utf8_passthru(true)
        .strip_bom(true)
        .build(source)
}

/// Checks that a line from [`decoder`] is valid text.
pub fn line(bytes: &[u8]) -> Result<&str, NotText> {
    match str::from_utf8(bytes) {
        _ if bytes.contains(&0) => Err(NotText::ZeroBytes),
        text => text.map_err(|_| NotText::NotUtf8),
    }
}

/// Why some bytes are not text. The message continues a sentence whose subject is the line.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum NotText {
    /// They are in some other encoding.
    NotUtf8,
    /// They are UTF-32, UTF-16 without a byte order mark, or binary data.
    ZeroBytes,
}

impl NotText {
    const REMEDY: &str = "save the file as UTF-8";
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn files_read_alike_however_they_were_saved() {
        let utf16 = |unit: fn(u16) -> [u8; 2]| -> Vec<u8> {
            "\u{feff}é\r\nb".encode_utf16().flat_map(unit).collect()
        };
        let saved = [
            "é\nb".into(),
            "\u{feff}é\r\nb".into(),
            "é\rb".into(),
            utf16(u16::to_le_bytes),
            utf16(u16::to_be_bytes),
        ];
        for bytes in saved {
            assert_eq!(read(bytes.as_slice(), 100).unwrap(), "é\nb");
        }
    }

    #[test]
    fn another_encoding_is_refused_with_its_line() {
        let error = read(&b"ok\ncaf\xe9"[..], 100).unwrap_err();
        assert_eq!(
            error.to_string(),
            "line 2 is not UTF-8 text; save the file as UTF-8"
        );
    }

    #[test]
    fn utf16_without_its_mark_is_refused_by_name() {
        let error = read(&b"o\0k\0"[..], 100).unwrap_err();
        assert!(
            error
                .to_string()
                .contains("UTF-16 without a byte order mark")
        );
    }
}
