//! Reading townsfolk and their lines.

use super::MOST_IN_A_STACK;
use crate::document::{Section, Value};
use crate::pack::load::ids::{Declared, Names};
use crate::pack::load::labyrinth::{percent, within};
use crate::pack::load::sections::Sections;
use crate::pack::{Id, LayerIx};
use crate::town::{Answer, Folk, Line, Parcel};

const MOST_ANSWERS: usize = 9;

impl<'a> Sections<'a> {
    pub(super) fn folk(&self, id: Id, table: &mut Section<'a>) -> Folk {
        let has_lines = table.has("line");
        let lines = Declared::<usize>::take(table, "line", 100);
        if has_lines && lines.ids().is_empty() {
            table.reject(
                format!("`{id}` has nothing to say"),
                format!("add a section such as [folk.{id}.line.hello], with a `say`"),
            );
        }
        Folk {
            lines: lines
                .read(|id, table| self.line(id, table, &lines.names))
                .into(),
            label: self.gated(id, table, LayerIx::NEVER_RESET),
        }
    }

    fn line(&self, id: Id, table: &mut Section<'a>, lines: &Names<usize>) -> Line {
        let answers = table.entries("answer");
        if let Some(extra) = answers.get(MOST_ANSWERS) {
            extra.reject::<()>(
                "the line has too many answers",
                format!("it can have {MOST_ANSWERS}"),
            );
        }
        Line {
            id,
            say: table.get("say", Value::text).unwrap_or_default(),
            opens_when: table.take("opens-when").map(|it| self.condition(&it)),
            answers: answers
                .iter()
                .take(MOST_ANSWERS)
                .map(|it| self.answer(&mut it.table(), lines))
                .collect(),
        }
    }

    fn answer(&self, table: &mut Section<'a>, lines: &Names<usize>) -> Answer {
        let (has_chance, or_else) = (table.has("chance"), table.take("or-else"));
        if let Some(stray) = or_else.as_ref().filter(|_| !has_chance) {
            stray.reject_key::<()>(
                "`or-else` is where a failed chance leads, and the answer has none",
                "add a `chance`, or write `go-to`",
            );
        }
        Answer {
            say: table.get("say", Value::text).unwrap_or_default(),
            when: table.take("when").map(|it| self.condition(&it)),
            take: table
                .take("take")
                .map(|it| self.parcel(&mut it.table()))
                .unwrap_or_default(),
            chance: table.get("chance", percent),
            give: table
                .take("give")
                .map(|it| it.table())
                .map_or_else(Parcel::default, |mut it| Parcel {
                    scroll: it.get("scroll", |it| self.recipe(it, true)),
                    ..self.parcel(&mut it)
                }),
            set: self
                .flags
                .names
                .keyed(&table.entries("set"), |it| self.whole_term(it)),
            opens_shop: table.get("shop", Value::flag).unwrap_or(false),
            go_to: table.get("go-to", |it| lines.named_by(it)),
            or_else: or_else.and_then(|it| lines.named_by(&it)),
        }
    }

    fn parcel(&self, table: &mut Section<'a>) -> Parcel {
        Parcel {
            resources: self.terms(table, "resource"),
            items: self
                .satchel_items
                .keyed_by_id(&table.entries("item"), |it| within(it, 1..=MOST_IN_A_STACK)),
            scroll: None,
        }
    }
}
