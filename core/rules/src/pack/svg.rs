//! Refuses an SVG that is small on the disk but costly to draw.

use std::collections::BTreeMap;

use quick_xml::Reader;
use quick_xml::events::{BytesStart, Event};

use super::art::check_bitmap;

const MOST_ELEMENTS: u64 = 20_000;
const DEEPEST: usize = 100;
const MOST_FILTER_STEPS: usize = 32;
/// The attributes with which a filter's work grows, and the most that each may be.
const FILTER_LIMITS: [(&str, f64); 3] = [("numOctaves", 8.0), ("order", 9.0), ("radius", 16.0)];

#[derive(Default)]
struct Outline {
    /// Each element's children, and the ids that it refers to.
    elements: Vec<(Vec<usize>, Vec<String>)>,
    ids: BTreeMap<String, usize>,
    filter_steps: usize,
}

/// The error completes the sentence "the picture …".
pub(super) fn check(bytes: &[u8]) -> Result<(), String> {
    let text = String::from_utf8_lossy(bytes);
    let (mut reader, mut outline, mut open) =
        (Reader::from_str(&text), Outline::default(), Vec::new());
    let not_svg = || "is neither SVG nor PNG".to_owned();
    loop {
        match reader
            .read_event()
            .map_err(|error| format!("is not well-formed: {error}"))?
        {
            Event::Start(tag) | Event::Empty(tag)
                if outline.elements.is_empty() && tag.local_name().as_ref() != b"svg" =>
            {
                return Err(not_svg());
            }
            Event::Start(tag) => open.push(outline.add(&tag, open.last().copied())?),
            Event::Empty(tag) => _ = outline.add(&tag, open.last().copied())?,
            Event::End(_) => _ = open.pop(),
            Event::DocType(it) if hides_content(&it) => {
                return Err("defines entities that hold markup or pictures".to_owned());
            }
            Event::Eof if outline.elements.is_empty() => return Err(not_svg()),
            Event::Eof => break,
            _ => {}
        }
    }
    if outline.filter_steps > MOST_FILTER_STEPS {
        return Err(format!("has over {MOST_FILTER_STEPS} filter steps"));
    }
    outline.spend(0, 0, &mut { MOST_ELEMENTS }).ok_or_else(|| format!("has over {MOST_ELEMENTS} elements, counting each copy, or nests them over {DEEPEST} deep"))
}

/// Editors define entities for their namespaces, and those are harmless.
fn hides_content(doctype: &[u8]) -> bool {
    let text = String::from_utf8_lossy(doctype).replace("<!ENTITY", "");
    text.contains(['<', '&']) || text.to_lowercase().contains("data:")
}

impl Outline {
    fn add(&mut self, tag: &BytesStart<'_>, parent: Option<usize>) -> Result<usize, String> {
        let (index, name, mut references) = (self.elements.len(), tag.local_name(), Vec::new());
        let is_filter_step = name.as_ref().starts_with(b"fe");
        self.filter_steps += usize::from(is_filter_step);
        for attribute in tag.attributes().flatten() {
            let written = String::from_utf8_lossy(&attribute.value);
            let value = quick_xml::escape::unescape(&written).unwrap_or(written.as_ref().into());
            match attribute.key.local_name().as_ref() {
                b"id" => _ = self.ids.entry(value.into_owned()).or_insert(index),
                b"href" => match value.trim().strip_prefix('#') {
                    Some(id) => references.push(id.to_owned()),
                    None => check_embedded(&value)?,
                },
                key if let Some(limit) = FILTER_LIMITS
                    .iter()
                    .find(|(it, _)| is_filter_step && it.as_bytes() == key) =>
                {
                    check_filter(&value, *limit)?
                }
                _ => {
                    references.extend(value.split('#').skip(1).filter_map(|it| {
                        Some(it.split_once([')', '"', '\''])?.0.trim().to_owned())
                    }))
                }
            }
        }
        self.elements.push((Vec::new(), references));
        parent.inspect(|it| self.elements[*it].0.push(index));
        Ok(index)
    }

    /// Visits what drawing an element would, for as long as the budget lasts.
    fn spend(&self, element: usize, depth: usize, budget: &mut u64) -> Option<()> {
        *budget = budget.checked_sub(1).filter(|_| depth <= DEEPEST)?;
        let (children, references) = &self.elements[element];
        let mut parts = children
            .iter()
            .chain(references.iter().filter_map(|id| self.ids.get(id)));
        parts.try_for_each(|it| self.spend(*it, depth + 1, budget))
    }
}

fn check_filter(value: &str, (key, most): (&str, f64)) -> Result<(), String> {
    let is_modest = value
        .split([' ', ','])
        .filter(|it| !it.is_empty())
        .all(|it| it.parse().is_ok_and(|it: f64| it <= most));
    is_modest
        .then_some(())
        .ok_or_else(|| format!("has a filter whose `{key}` is over {most}"))
}

/// A link to anything else is never followed.
fn check_embedded(link: &str) -> Result<(), String> {
    let Ok(url) = data_url::DataUrl::process(link) else {
        return Ok(());
    };
    let (bytes, _) = url.decode_to_vec().unwrap_or_default();
    check_bitmap(&bytes).map_err(|cause| format!("holds a picture that {cause}"))
}

#[cfg(test)]
mod tests {
    use super::check;

    fn refusal(content: &str) -> String {
        check(format!("<svg>{content}</svg>").as_bytes())
            .err()
            .unwrap_or_default()
    }

    #[test]
    fn a_small_file_that_is_costly_to_draw_is_refused_with_the_cause() {
        let error = |bytes| check(bytes).unwrap_err();
        assert_eq!(
            error(include_bytes!("../../../../tests/cases/slow.svg")),
            "has a filter whose `numOctaves` is over 8"
        );
        assert_eq!(
            error(include_bytes!(
                "../../../../tests/cases/embedded-bitmap.svg"
            )),
            "holds a picture that has a side of over 2048 pixels"
        );

        let level = |it: u32| {
            format!(
                "<g id='l{}'>{}</g>",
                it + 1,
                format!("<use href='#l{it}'/>").repeat(10)
            )
        };
        for costly in [
            (0..9).map(level).collect(),
            "<g>".repeat(5000) + &"</g>".repeat(5000),
            "<mask id='m'><g mask='url(#m)'/></mask>".into(),
        ] {
            assert!(refusal(&costly).contains("20000 elements"));
        }
        assert!(check(b"<!DOCTYPE svg [<!ENTITY a '&b;&b;'>]><svg/>").is_err());
    }

    #[test]
    fn what_editors_write_is_accepted() {
        assert_eq!(
            check(include_bytes!("../../../../tests/cases/long-comment.svg")),
            Ok(())
        );
        assert_eq!(check(b"\xef\xbb\xbf<!DOCTYPE svg [<!ENTITY ns 'http://example.org'>]><svg xmlns='&ns;'><title>\xe9</title></svg>"), Ok(()));
        assert_eq!(
            refusal(
                "<filter id='f'><feGaussianBlur stdDeviation='2'/></filter><g style='filter:url(#f);fill:#fff'/>"
            ),
            ""
        );
    }
}
