//! The types of a file's keys. They drive both the loader and the generated JSON Schema.

use serde_json::{Map, Value, json};
use toml::de::DeValue;

/// Groups of keys, so that tables can share some.
pub type Fields = &'static [&'static [Field]];

pub struct Field {
    pub(crate) name: &'static str,
    pub(super) shape: Shape,
    about: &'static str,
    /// For a required key, an example value to suggest.
    pub(super) required: Option<&'static str>,
    /// The first format that has it.
    pub(super) since: u64,
}

pub enum Shape {
    Text,
    Number,
    Count,
    /// A number or, from format 2 of packs, a formula.
    Term,
    /// A formula, in quotes.
    Formula,
    /// From 0 to 1, or a percentage.
    Share,
    Time,
    Flag,
    Colour,
    OneOf(&'static [&'static str]),
    List(&'static Shape),
    /// A table whose keys are ids.
    ById(&'static Shape),
    Table(Fields),
}

impl Field {
    pub const fn new(name: &'static str, shape: Shape, about: &'static str) -> Self {
        Self {
            name,
            shape,
            about,
            required: None,
            since: 1,
        }
    }

    pub(crate) const fn since(self, format: u64) -> Self {
        Self {
            since: format,
            ..self
        }
    }

    pub(crate) const fn required(self, example: &'static str) -> Self {
        Self {
            required: Some(example),
            ..self
        }
    }
}

pub fn schema(title: &str, keys: Fields) -> String {
    let mut schema = Shape::Table(keys).schema();
    schema["$schema"] = json!("http://json-schema.org/draft-07/schema#");
    schema["title"] = json!(title);
    format!("{schema:#}")
}

impl Shape {
    /// Whether `value` looks like this shape. A mistyped key is matched only to keys whose shape fits.
    pub(super) fn suits(&self, value: &DeValue<'_>) -> bool {
        match (self, value) {
            (Self::Colour, value) => value.as_str().is_some_and(|it| it.starts_with('#')),
            (Self::Flag, value) => value.is_bool(),
            (Self::List(_), DeValue::Array(_)) => true,
            (Self::List(entry), value) => entry.suits(value),
            (Self::ById(_) | Self::Table(_), value) => value.is_table(),
            (_, value) => !value.is_table() && !value.is_array(),
        }
    }

    fn schema(&self) -> Value {
        match self {
            Self::Text => json!({ "type": ["string", "number"] }),
            Self::Number | Self::Count | Self::Term => {
                json!({ "type": ["number", "string"], "minimum": 0 })
            }
            Self::Formula => json!({ "type": "string", "examples": ["= owned(ID) >= 10"] }),
            Self::Share => json!({ "type": ["number", "string"], "minimum": 0, "maximum": 1 }),
            Self::Time => {
                json!({ "type": ["string", "integer"], "maximum": 0, "examples": ["1m30s"] })
            }

            Self::Flag => json!({ "type": "boolean" }),
            Self::Colour => json!({ "type": "string", "pattern": "^#[0-9a-fA-F]{6}$" }),
            Self::OneOf(words) => json!({ "enum": words }),
            Self::List(entry) => {
                json!({ "anyOf": [{ "type": "array", "items": entry.schema() }, entry.schema()] })
            }
            Self::ById(entry) => {
                json!({ "type": "object", "additionalProperties": entry.schema() })
            }
            Self::Table(keys) => {
                let keys = || keys.iter().copied().flatten();
                let described = |key: &Field| {
                    let mut schema = key.shape.schema();
                    schema["description"] = json!(match key.since {
                        1 => key.about.to_owned(),
                        format => format!("{} From format {format}.", key.about),
                    });
                    (key.name.to_owned(), schema)
                };
                let properties: Map<_, _> = keys().map(described).collect();
                let mut schema = json!({ "type": "object", "properties": properties, "additionalProperties": false });
                let required: Vec<_> = keys()
                    .filter(|key| key.required.is_some())
                    .map(|key| key.name)
                    .collect();
                if !required.is_empty() {
                    schema["required"] = json!(required);
                }
                schema
            }
        }
    }
}
