//! Working out a formula. It always gives a number: a step that has no result gives 0.

use std::cell::{Cell, RefCell};

use super::{Expr, Function, Input, Operator, Reading, Stepped};
use crate::pack::{FormulaIx, Pack, Term, ValueIx};
use crate::units::Wide;

/// What a formula asks of a game.
pub(crate) trait Readings {
    fn read(&self, reading: Reading) -> Wide;

    fn stepped(&self, stepped: Stepped) -> Wide {
        self.read(stepped.reading).between_powers(stepped.ratio)[0]
    }
}

/// Why a formula, or a part of one, counts as 0. The author is told, and the game goes on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fault {
    DividesByZero,
    /// Such as the square root of a negative number, or the logarithm of zero.
    Undefined,
    Negative,
}

pub(crate) struct Evaluator<'a, R: ?Sized> {
    pack: &'a Pack,
    readings: &'a R,
    fault: Cell<Option<Fault>>,
    /// The values worked out so far. Many formulas share one.
    known: RefCell<Vec<(ValueIx, Wide)>>,
}

impl<'a, R: Readings + ?Sized> Evaluator<'a, R> {
    pub(crate) fn new(pack: &'a Pack, readings: &'a R) -> Self {
        Self {
            pack,
            readings,
            fault: Cell::new(None),
            known: RefCell::default(),
        }
    }

    pub(crate) fn term(&self, term: Term) -> Wide {
        match term {
            Term::Number(number) => number.into(),
            Term::Formula(formula) => self.formula(formula, Wide::ZERO),
        }
    }

    pub(crate) fn formula(&self, formula: FormulaIx, n: Wide) -> Wide {
        let result = self.expr(&self.pack.formulas[formula].expr, n);
        self.or_zero(Some(result).filter(|it| !it.is_negative()), Fault::Negative)
    }

    /// Any number but 0 is true.
    pub(crate) fn holds(&self, expr: &Expr) -> bool {
        !self.expr(expr, Wide::ZERO).is_zero()
    }

    /// The first since it was last asked.
    pub(crate) fn take_fault(&self) -> Option<Fault> {
        self.fault.take()
    }

    pub(crate) fn expr(&self, expr: &Expr, n: Wide) -> Wide {
        match expr {
            Expr::Number(number) => *number,
            Expr::Input(Input::N) => n,
            Expr::Input(Input::Reading(reading)) => self.readings.read(*reading),
            Expr::Input(Input::Stepped(stepped)) => self.readings.stepped(*stepped),
            Expr::Input(Input::Value(value)) => self.value(*value, n),
            Expr::Unary(function, operand) => self.apply(*function, self.expr(operand, n)),
            Expr::Binary(operator, operands) => {
                self.combine(*operator, self.expr(&operands[0], n), || {
                    self.expr(&operands[1], n)
                })
            }
            Expr::If(operands) => {
                let [condition, then, otherwise] = &**operands;
                self.expr(
                    if self.expr(condition, n).is_zero() {
                        otherwise
                    } else {
                        then
                    },
                    n,
                )
            }
        }
    }

    fn value(&self, value: ValueIx, n: Wide) -> Wide {
        let expr = match self.pack.values[value].is {
            Term::Number(number) => return number.into(),
            Term::Formula(formula) => &self.pack.formulas[formula].expr,
        };
        if let Some((_, known)) = self
            .known
            .borrow()
            .iter()
            .find(|(it, _)| *it == value && n.is_zero())
        {
            return *known;
        }
        let result = self.expr(expr, n);
        // A fault has to be found again by each formula that it spoils.
        if n.is_zero() && self.fault.get().is_none() {
            self.known.borrow_mut().push((value, result));
        }
        result
    }

    fn apply(&self, function: Function, operand: Wide) -> Wide {
        match function {
            Function::Negate => -operand,
            Function::Not => operand.is_zero().into(),
            Function::Floor => operand.floor(),
            Function::Ceil => operand.ceil(),
            Function::Round => operand.round(),
            Function::Cbrt => operand.cbrt(),
            Function::Sqrt => self.or_zero(operand.sqrt(), Fault::Undefined),
            Function::Log10 => self.or_zero(operand.log10(), Fault::Undefined),
            Function::Ln => self.or_zero(operand.ln(), Fault::Undefined),
        }
    }

    /// `and` and `or` look at their right side only if they have to.
    fn combine(&self, operator: Operator, left: Wide, right: impl FnOnce() -> Wide) -> Wide {
        match operator {
            Operator::Or => (!left.is_zero() || !right().is_zero()).into(),
            Operator::And => (!left.is_zero() && !right().is_zero()).into(),
            Operator::Less => (left < right()).into(),
            Operator::AtMost => (left <= right()).into(),
            Operator::More => (left > right()).into(),
            Operator::AtLeast => (left >= right()).into(),
            Operator::Equal => (left == right()).into(),
            Operator::Unequal => (left != right()).into(),
            Operator::Add => left + right(),
            Operator::Subtract => left - right(),
            Operator::Multiply => left * right(),
            Operator::Divide => {
                let divisor = Some(right()).filter(|it| !it.is_zero());
                self.or_zero(divisor.map(|it| left / it), Fault::DividesByZero)
            }
            Operator::Power => self.or_zero(left.pow(right()), Fault::Undefined),
            Operator::Min => left.min(right()),
            Operator::Max => left.max(right()),
        }
    }

    fn or_zero(&self, result: Option<Wide>, fault: Fault) -> Wide {
        result.unwrap_or_else(|| {
            self.fault.set(self.fault.get().or(Some(fault)));
            Wide::ZERO
        })
    }
}
