//! Parses numbers that people type, including every notation that the game displays.

use super::notation::SUFFIXES;
use super::{Amount, Notation};

/// Reads `1500`, `1_500`, `1 5000`, `15,000.5`, `1.5e3`, `1.5K` or `×1.5`.
///
/// `1,500` could also mean one and a half, so it is accepted only if `notation` groups with commas.
pub(crate) fn amount(text: &str, notation: Notation) -> Option<Amount> {
    let is_ambiguous = text.matches(',').count() == 1 && !text.contains('.');
    read(text).filter(|_| !is_ambiguous || notation != Notation::Fours)
}

/// Like `amount`, for a whole number. There a comma can only group digits.
pub fn count(text: &str) -> Option<u64> {
    // Many people write a thousand as `1.000`, so that must not be read as 1.
    let is_decimal = text.contains('.') && !text.contains(char::is_alphabetic);
    let whole = read(text).filter(|it| it.is_fixed() && it.ceil() == *it && !is_decimal);
    whole
        .map(Amount::units)
        .or_else(|| text.trim().parse().ok())
}

/// A whole number too large for [`count`]. It needs an exponent, so that no digit is lost unseen.
pub(crate) fn large_count(text: &str) -> Option<Amount> {
    read(text).filter(|it| *it > Amount::CEILING && text.contains(char::is_alphabetic))
}

fn read(text: &str) -> Option<Amount> {
    let text = text.trim().trim_start_matches('×').to_lowercase();
    let scaled = (1..).zip(SUFFIXES).find_map(|(thousands, suffix)| {
        let digits = text.strip_suffix(&suffix.to_lowercase())?;
        Some(format!("{}e{}", digits.trim_end(), 3 * thousands))
    });
    let text = scaled.unwrap_or(text);
    let (whole, rest) = text.split_at(text.find(['.', 'e']).unwrap_or(text.len()));
    Amount::read(&(ungrouped(whole)? + rest)).ok()
}

/// Removes digit separators. `None` if they are not where a notation would put them.
fn ungrouped(digits: &str) -> Option<String> {
    let (groups, size): (Vec<_>, _) = match digits.contains(',') {
        true => (digits.split(',').collect(), 3),
        false => (digits.split_whitespace().collect(), 4),
    };
    let is_regular = match groups.split_first() {
        Some((first, rest @ [_, ..])) => {
            (1..=size).contains(&first.len())
                && !first.starts_with('0')
                && rest.iter().all(|group| group.len() == size)
        }
        _ => true,
    };
    is_regular.then(|| groups.concat())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::words::{Catalogue, MESSAGES, Words};

    static ENGLISH: std::sync::LazyLock<Catalogue> =
        std::sync::LazyLock::new(|| Catalogue::english(&[MESSAGES]));

    #[test]
    fn what_any_notation_writes_is_read_back() {
        for style in [
            Notation::Fours,
            Notation::Threes,
            Notation::Short,
            Notation::Scientific,
        ] {
            let words = Words::new(&ENGLISH, style);
            for number in (0..16).map(|power| 1234 * 10u64.pow(power)) {
                for written in [words.count(number), words.holding(number.into())] {
                    assert_eq!(count(&written), Some(number), "{written}");
                    assert_eq!(amount(&written, style), Some(number.into()), "{written}");
                }
            }
            let odd = Amount::parse("12345.005").unwrap();
            assert_eq!(amount(&words.factor(odd), style), Some(odd));
        }
    }

    #[test]
    fn what_could_mean_two_things_is_not_read() {
        assert_eq!(amount("1,500", Notation::Fours), None);
        for text in ["1.000", "1,5", "0,500", "1 0", "1.5", "12,34,567", "k"] {
            assert_eq!(count(text), None, "{text}");
        }
    }
}
