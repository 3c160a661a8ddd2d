//! Phrases that more than one screen uses.

use std::fmt;

use crate::game::{Act, Event, State};
use crate::pack::{Effect, Pack, ResourceIx, Scope};
use crate::session::Outcome;
use crate::text;
use crate::units::{Amount, notation};

/// The text with no-break spaces inside and after its numbers, for wrapping.
pub fn unbroken(text: &str) -> String {
    with_spaces_after_digits(text, |_| "\u{a0}")
}

/// The text with its numbers in one piece, or a screen reader would take `6 0000` for two.
pub fn spoken(text: &str) -> String {
    let is_group = |word: &str| word.bytes().take_while(u8::is_ascii_digit).count() == 4;
    with_spaces_after_digits(text, |next| if is_group(next) { "" } else { " " })
}

fn with_spaces_after_digits(text: &str, before: impl Fn(&str) -> &'static str) -> String {
    let mut joined = String::with_capacity(text.len());
    for (position, word) in text.split(' ').enumerate() {
        if position > 0 {
            let follows_digit = joined.ends_with(|c: char| c.is_ascii_digit());
            joined.push_str(if follows_digit { before(word) } else { " " });
        }
        joined.push_str(word);
    }
    joined
}

pub(super) fn noun(pack: &Pack, resource: ResourceIx) -> String {
    pack.resources[resource].label.noun()
}

/// "12 air", "3 water"…
pub(super) fn amounts<'a>(
    pack: &'a Pack,
    bundle: &'a [(ResourceIx, Amount)],
    write: fn(Amount) -> String,
) -> impl Iterator<Item = String> + 'a {
    bundle
        .iter()
        .map(move |(resource, amount)| format!("{} {}", write(*amount), noun(pack, *resource)))
}

pub(crate) fn life(state: &State) -> String {
    format!(
        "Life {}",
        notation::count(state.restarts().saturating_add(1))
    )
}

/// "Butterfly ×10".
pub(crate) fn act(pack: &Pack, act: &Act) -> String {
    notation::counted(pack.name_of(act.id()), act.count())
}

pub(super) fn effect(pack: &Pack, effect: &Effect) -> String {
    let maker = |scope: &Scope| {
        scope
            .factory
            .map(|factory| pack.factories[factory].label.name.as_str())
    };
    let made = |scope: &Scope| scope.resource.map(|resource| noun(pack, resource));
    match effect {
        Effect::ProductionAdd { amount, scope } => {
            let (maker, amount) = (maker(scope).unwrap_or("factory"), notation::rate(*amount));
            let made = made(scope).unwrap_or_else(|| "of all it makes".to_owned());
            format!("+{amount} {made}/s per {maker}")
        }
        Effect::ProductionMultiply { factor, scope } => {
            let made = made(scope).unwrap_or_else(|| "production".to_owned());
            format!(
                "{} {made} {}",
                maker(scope).unwrap_or("All"),
                notation::factor(*factor)
            )
        }
        Effect::Restart { bonus } => {
            let points = notation::rate(bonus.saturating_mul(Amount::whole(100)));
            format!("Win, and begin again with {points} points more bonus")
        }
    }
}

pub(super) fn effects(pack: &Pack, effects: &[Effect]) -> String {
    text::list(effects.iter().map(|one| effect(pack, one)))
}

/// What a command was about, given the state after it.
pub(crate) fn subject(event: &Event, after: &State) -> String {
    after
        .act_of(event)
        .map(|done| act(after.pack(), done))
        .unwrap_or_default()
}

/// An event in a few words, given the state after it.
pub fn describe(event: &Event, after: &State) -> String {
    let what = subject(event, after);
    match event {
        Event::Created(_) => format!("Started a game of {}", after.pack().name()),
        Event::Tick(ticks) if ticks.late > 0 => format!(
            "{}, {} late",
            notation::plural(ticks.count, "tick"),
            ticks.late
        ),
        Event::Tick(ticks) => notation::plural(ticks.count, "tick"),
        Event::Away(away) => format!("Away for {}", notation::elapsed(away.ms)),
        Event::Anchor => "Set to the clock".to_owned(),
        Event::Use(_) => format!("Used {what}"),
        Event::Buy(_) => format!("Bought {what}"),
        Event::Restart(_) => format!("{what}!"),
        Event::Undo(_) => format!("Took back {what}"),
        Event::Redo(_) => format!("Put back {what}"),
        Event::Forked => "Continued in a new save".to_owned(),
        Event::Opened(opened) => {
            text::printable(&format!("Opened ({} {})", opened.frontend, opened.version))
        }
        Event::Closed(_) => "Closed".to_owned(),
    }
}

/// A sentence that says what was done, or what was taken back.
impl fmt::Display for Outcome {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&describe(&self.event, &self.state))?;
        match self.event {
            Event::Restart(_) => {
                let bonus = notation::factor(self.state.world().bonus_factor());
                write!(f, " A new life begins, with production {bonus}.")
            }
            _ => f.write_str("."),
        }
    }
}
