//! Guessing what a mistyped word stands for.

use super::printable;

/// The candidate that `typed` most likely stands for, if any is close.
pub fn nearest<'a>(typed: &str, candidates: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    let typed: String = typed.to_lowercase().chars().take(100).collect();
    let likeness = |candidate: &str| {
        let candidate = candidate.to_lowercase();
        let edits = strsim::normalized_damerau_levenshtein(&typed, &candidate);
        let is_part = typed.len() >= 3 && candidate.contains(&typed);
        if is_part {
            edits.max(0.5) + edits / 10.0
        } else {
            edits
        }
    };
    candidates
        .into_iter()
        .map(|candidate| (likeness(candidate), candidate))
        .filter(|(likeness, _)| *likeness >= 0.5)
        .reduce(|best, other| if other.0 > best.0 { other } else { best })
        .map(|(_, candidate)| candidate)
}

/// Whether `typed` differs from `meant` by at most one wrong, missing, extra or swapped letter.
pub(crate) fn is_one_typo(typed: &str, meant: &str) -> bool {
    meant.len() > 3
        && typed.len() <= meant.len() + 4
        && strsim::damerau_levenshtein(typed, meant) <= 1
}

/// "did you mean `nearest`?", or else `fallback`, for diagnostics.
pub fn suggest(nearest: Option<&str>, fallback: &str) -> String {
    match nearest {
        Some(nearest) => format!("did you mean `{}`?", printable(nearest)),
        None => fallback.to_owned(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_typo_finds_its_word_and_nonsense_finds_none() {
        let ids = [
            "albatros",
            "albatros-double",
            "butterfly",
            "butterfly-double",
        ];
        assert_eq!(nearest("Albatross", ids), Some("albatros"));
        assert_eq!(nearest("butt", ids), Some("butterfly"));
        assert_eq!(nearest("zzz", ids), None);
    }
}
