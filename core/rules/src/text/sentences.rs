//! Making sentences of messages.

/// "a, b and c", for diagnostics.
pub(crate) fn list(parts: impl IntoIterator<Item = String>) -> String {
    let mut parts: Vec<String> = parts.into_iter().collect();
    let last = parts.pop().unwrap_or_default();
    if parts.is_empty() {
        last
    } else {
        format!("{} and {last}", parts.join(", "))
    }
}

/// A message as a sentence of its own.
pub fn sentence(message: &str) -> String {
    with_stop(capitalised(message))
}

/// With a full stop in its own script, unless it has an ending.
pub fn with_stop(text: String) -> String {
    let stop = match text.contains(|it| ('\u{3040}'..='\u{9fff}').contains(&it)) {
        _ if text.ends_with(['.', '?', '。', '？']) => "",
        true => "。",
        false => ".",
    };
    text + stop
}

pub fn capitalised(text: &str) -> String {
    let mut characters = text.chars();
    let first = characters.next().into_iter().flat_map(char::to_uppercase);
    first.chain(characters).collect()
}
