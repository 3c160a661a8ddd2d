//! Reading a formula's text. An error names the bytes that are at fault.

use std::ops::Range;

use super::{Expr, Function, Input, Operator, Reading, Stepped};
use crate::text;
use crate::units::Wide;

const LONGEST: usize = 1000;
const DEEPEST: usize = 32;
/// Finer steps would be too many to take.
const LEAST_RATIO: Wide = Wide::new(10_001, -4);

/// Each with how tightly it binds. A longer spelling stands before one that it starts with.
#[rustfmt::skip]
const OPERATORS: [(&str, Operator, u8); 13] = [
    ("or", Operator::Or, 1), ("and", Operator::And, 2),
    ("<=", Operator::AtMost, COMPARISON), (">=", Operator::AtLeast, COMPARISON),
    ("<", Operator::Less, COMPARISON), (">", Operator::More, COMPARISON),
    ("==", Operator::Equal, COMPARISON), ("!=", Operator::Unequal, COMPARISON),
    ("+", Operator::Add, 5), ("-", Operator::Subtract, 5),
    ("*", Operator::Multiply, 6), ("/", Operator::Divide, 6),
    ("^", Operator::Power, POWER),
];
const COMPARISON: u8 = 4;
const POWER: u8 = 7;

#[rustfmt::skip]
const FUNCTIONS: [(&str, Function); 7] = [
    ("floor", Function::Floor), ("ceil", Function::Ceil), ("round", Function::Round), ("sqrt", Function::Sqrt),
    ("cbrt", Function::Cbrt), ("log10", Function::Log10), ("ln", Function::Ln),
];
#[rustfmt::skip]
const OTHER_NAMES: [&str; 21] = [
    "min", "max", "if", "owned", "bought", "held", "rate", "earned", "resets", "achievements", "in", "done",
    "value", "stepped",
    "descents", "deepest", "score", "feat", "flag", "carried", "skill",
];
/// What people write from habit, and what is meant.
#[rustfmt::skip]
const HABITS: [(&str, &str); 10] = [
    ("**", "^"), ("&&", "and"), ("||", "or"), ("=", "=="), ("!", "not"),
    ("×", "*"), ("÷", "/"), ("−", "-"), ("≥", ">="), ("≤", "<="),
];

/// The ids that a formula can name.
pub(crate) trait Ids {
    /// Those of one kind of section, in the order of the pack.
    fn of_kind(&self, kind: &str) -> Vec<&str>;
}

#[derive(Debug)]
pub(crate) struct Parsed {
    pub(crate) expr: Expr,
    pub(crate) inputs: Vec<(Input, Range<usize>)>,
}

#[derive(Debug)]
pub(crate) struct SyntaxError {
    pub(crate) span: Range<usize>,
    pub(crate) message: String,
    pub(crate) hint: String,
}

type Result<T> = std::result::Result<T, SyntaxError>;

/// `text` may start with `=`.
pub(crate) fn parse(text: &str, ids: &dyn Ids) -> Result<Parsed> {
    if let Some((at, _)) = text.char_indices().nth(LONGEST) {
        let message = format!("the formula is longer than {LONGEST} characters");
        return fail(
            at..text.len(),
            message,
            "move parts of it into [value.…] sections",
        );
    }
    let mut parser = Parser {
        text,
        at: 0,
        depth: 0,
        ids,
        inputs: Vec::new(),
    };
    parser.eat("=");
    let expr = parser.expr(0)?;
    match parser.rest() {
        "" => Ok(Parsed {
            expr,
            inputs: parser.inputs,
        }),
        _ => parser.unexpected("an operator such as `*`"),
    }
}

fn fail<T>(span: Range<usize>, message: impl Into<String>, hint: impl Into<String>) -> Result<T> {
    Err(SyntaxError {
        span,
        message: message.into(),
        hint: hint.into(),
    })
}

struct Parser<'a> {
    text: &'a str,
    at: usize,
    depth: usize,
    ids: &'a dyn Ids,
    inputs: Vec<(Input, Range<usize>)>,
}

impl<'a> Parser<'a> {
    /// Skips any spaces.
    fn rest(&mut self) -> &'a str {
        let rest = self.text[self.at..].trim_start();
        self.at = self.text.len() - rest.len();
        rest
    }

    fn sees(&mut self, token: &str) -> bool {
        let is_word = token.starts_with(char::is_alphabetic);
        let after = self.rest().strip_prefix(token);
        after.is_some_and(|after| !(is_word && after.starts_with(char::is_alphanumeric)))
    }

    fn eat(&mut self, token: &str) -> bool {
        let is_there = self.sees(token);
        self.at += if is_there { token.len() } else { 0 };
        is_there
    }

    fn expect(&mut self, token: &str) -> Result<()> {
        if self.eat(token) {
            Ok(())
        } else {
            self.unexpected(&format!("`{token}`"))
        }
    }

    fn take_while(&mut self, belongs: impl Fn(char) -> bool) -> (&'a str, Range<usize>) {
        let rest = self.rest();
        let taken = &rest[..rest.find(|it| !belongs(it)).unwrap_or(rest.len())];
        self.at += taken.len();
        (taken, self.at - taken.len()..self.at)
    }

    fn unexpected<T>(&mut self, wanted: &str) -> Result<T> {
        let (rest, at) = (self.rest(), self.at);
        let Some(next) = rest.chars().next() else {
            return fail(
                at..at,
                "the formula ends too early",
                format!("{wanted} is missing"),
            );
        };
        let hint = match HABITS.iter().find(|(habit, _)| rest.starts_with(habit)) {
            Some((habit, meant)) => format!("write `{meant}` in place of `{habit}`"),
            None if next == ',' => {
                "write a decimal point as in 0.5, and group digits as in 1_000".to_owned()
            }
            None if next == '%' => "write a share as a fraction: 0.25 for 25%".to_owned(),
            None => format!("{wanted} belongs here"),
        };
        fail(
            at..at + next.len_utf8(),
            format!("the formula cannot go on with `{next}`"),
            hint,
        )
    }

    /// Reads operators for as long as they bind at least so tightly.
    fn expr(&mut self, least: u8) -> Result<Expr> {
        self.depth += 1;
        if self.depth > DEEPEST {
            let message = format!("the formula is nested more than {DEEPEST} deep");
            return fail(
                self.at..self.at,
                message,
                "move parts of it into [value.…] sections",
            );
        }
        let (mut left, mut has_compared) = (self.operand()?, false);
        while !self.sees("**")
            && let Some((token, operator, binding)) =
                OPERATORS.into_iter().find(|(token, ..)| self.sees(token))
            && binding >= least
        {
            if binding == COMPARISON && std::mem::replace(&mut has_compared, true) {
                let span = self.at..self.at + token.len();
                return fail(
                    span,
                    "comparisons cannot be chained",
                    "join them with `and`",
                );
            }
            self.eat(token);
            let right = self.expr(if binding == POWER {
                binding
            } else {
                binding + 1
            })?;
            left = Expr::Binary(operator, Box::new([left, right]));
        }
        self.depth -= 1;
        Ok(left)
    }

    fn operand(&mut self) -> Result<Expr> {
        if self.eat("(") {
            let inner = self.expr(0)?;
            self.expect(")").map(|()| inner)
        } else if self.eat("-") {
            Ok(Expr::Unary(Function::Negate, self.expr(POWER)?.into()))
        } else if self.eat("not") {
            Ok(Expr::Unary(Function::Not, self.expr(COMPARISON)?.into()))
        } else if self
            .rest()
            .starts_with(|it: char| it.is_ascii_digit() || it == '.')
        {
            self.number().map(Expr::Number)
        } else if self.rest().starts_with(char::is_alphabetic) {
            self.call()
        } else {
            self.unexpected("a number or a function")
        }
    }

    fn number(&mut self) -> Result<Wide> {
        let (digits, mut span) = self.take_while(|it| it.is_ascii_digit() || "._eE".contains(it));
        if digits.ends_with(['e', 'E']) && self.text[self.at..].starts_with(['+', '-']) {
            self.at += 1;
            span.end = self.take_while(|it| it.is_ascii_digit()).1.end;
        }
        let written = &self.text[span.clone()];
        Wide::parse(written).or_else(|error| {
            fail(
                span,
                format!("`{written}` {error}"),
                "write it like 2500, 0.5 or 1e400",
            )
        })
    }

    fn call(&mut self) -> Result<Expr> {
        let (name, span) = self.take_while(|it| it.is_alphanumeric() || it == '_');
        if name == "n" {
            self.inputs.push((Input::N, span));
            return Ok(Expr::Input(Input::N));
        }
        let function = FUNCTIONS.into_iter().find(|(known, _)| *known == name);
        if function.is_none() && !OTHER_NAMES.contains(&name) {
            return fail(
                span,
                format!("unknown name `{name}`"),
                self.hint_for_name(name),
            );
        }
        self.expect("(")?;
        let expr = match (name, function) {
            (_, Some((_, function))) => Expr::Unary(function, self.expr(0)?.into()),
            ("if", _) => Expr::If(Box::new([
                self.expr(0)?,
                self.next_argument()?,
                self.next_argument()?,
            ])),
            ("min" | "max", _) => {
                let operator = if name == "min" {
                    Operator::Min
                } else {
                    Operator::Max
                };
                let mut extreme =
                    Expr::Binary(operator, Box::new([self.expr(0)?, self.next_argument()?]));
                while self.sees(",") {
                    extreme = Expr::Binary(operator, Box::new([extreme, self.next_argument()?]));
                }
                extreme
            }
            ("value", _) => Expr::Input(Input::Value(self.id("value")?)),
            ("stepped", _) => Expr::Input(Input::Stepped(self.stepped()?)),
            _ => Expr::Input(Input::Reading(self.reading(name)?)),
        };
        self.expect(")")?;
        if let Expr::Input(input) = expr {
            self.inputs.push((input, span.start..self.at));
        }
        Ok(expr)
    }

    fn next_argument(&mut self) -> Result<Expr> {
        self.expect(",")?;
        self.expr(0)
    }

    /// How to read the thing that has this id, if there is one.
    fn way_to_read(&self, id: &str) -> Option<String> {
        let readers = [
            ("resource", "held"),
            ("factory", "owned"),
            ("upgrade", "owned"),
            ("value", "value"),
        ];
        let (_, reader) = readers
            .iter()
            .find(|(kind, _)| self.ids.of_kind(kind).contains(&id))?;
        Some(format!("write `{reader}({id})`"))
    }

    fn hint_for_name(&self, name: &str) -> String {
        let names = FUNCTIONS
            .map(|(name, _)| name)
            .into_iter()
            .chain(OTHER_NAMES);
        let known = format!(
            "a formula knows n, {}",
            names.clone().collect::<Vec<_>>().join(", ")
        );
        self.way_to_read(name)
            .unwrap_or_else(|| text::suggest(text::nearest(&name.to_lowercase(), names), &known))
    }

    fn stepped(&mut self) -> Result<Stepped> {
        let (start, known) = (self.text.len() - self.rest().len(), self.inputs.len());
        let Expr::Input(Input::Reading(reading)) = self.expr(0)? else {
            let hint = "do the arithmetic outside: sqrt(stepped(earned(ID), 1.01))";
            return fail(
                start..self.at,
                "`stepped` takes one reading, such as `earned(ID)`",
                hint,
            );
        };
        self.inputs.truncate(known);
        self.expect(",")?;
        let start = self.text.len() - self.rest().len();
        match self.expr(0)? {
            Expr::Number(ratio) if ratio >= LEAST_RATIO => Ok(Stepped { reading, ratio }),
            _ => {
                let message = format!(
                    "the ratio must be a plain number from {LEAST_RATIO} up, or the steps would never end"
                );
                fail(start..self.at, message, "1.01 makes steps of 1%")
            }
        }
    }

    fn reading(&mut self, name: &str) -> Result<Reading> {
        Ok(match name {
            "held" => Reading::Held(self.id("resource")?),
            "rate" => Reading::Rate(self.id("resource")?),
            "earned" => Reading::Earned(
                self.id("resource")?,
                self.eat(",").then(|| self.id("layer")).transpose()?,
            ),
            "resets" => Reading::Resets(self.id("layer")?),
            "in" => Reading::In(self.id("challenge")?),
            "done" => Reading::Done(self.id("challenge")?),
            "achievements" => Reading::Achievements,
            "descents" => Reading::Descents,
            "deepest" => Reading::Deepest,
            "score" => Reading::Score,
            "feat" => Reading::Feat(self.id("feat")?),
            "flag" => Reading::Flag(self.id("flag")?),
            "carried" => Reading::Carried(self.id("item")?),
            "skill" => Reading::Skill(self.id("element")?),
            _ => match self.id_among(&["factory", "upgrade", "achievement"])? {
                ("factory", at) if name == "owned" => Reading::Owned(at.into()),
                ("factory", at) => Reading::Bought(at.into()),
                ("upgrade", at) => Reading::Upgrade(at.into()),
                (_, at) => Reading::Achievement(at.into()),
            },
        })
    }

    fn id<Ix: From<usize>>(&mut self, kind: &'static str) -> Result<Ix> {
        self.id_among(&[kind]).map(|(_, position)| position.into())
    }

    fn id_among(&mut self, kinds: &[&'static str]) -> Result<(&'static str, usize)> {
        let (id, span) = self.take_while(|it| it.is_alphanumeric() || "-_".contains(it));
        let all: Vec<_> = kinds
            .iter()
            .map(|kind| (*kind, self.ids.of_kind(kind)))
            .collect();
        let found = all
            .iter()
            .find_map(|(kind, ids)| Some((*kind, ids.iter().position(|it| *it == id)?)));
        match found {
            Some(found) => Ok(found),
            None if id.is_empty() => self.unexpected("an id, without quotes,"),
            None => {
                let nearest = text::nearest(id, all.into_iter().flat_map(|(_, ids)| ids));
                let hint = self.way_to_read(id).unwrap_or_else(|| {
                    text::suggest(nearest, "declare it in a section of its own")
                });
                fail(
                    span,
                    format!("there is no {} `{id}`", kinds.join(" or ")),
                    hint,
                )
            }
        }
    }
}
