//! Refusals in words. Each names the cause and the remedy.

use super::{Worded, Words};
use crate::document::Report;
use crate::game::{
    HIGHEST_SPEED, LONGEST_QUEUE, MOST_USES, PackCondition, Refusal, Shortfall, Suggestion, Wait,
    Wanted,
};
use crate::pack::Automation;
use crate::{display_in, say};

display_in!(Words::for_rules() => Refusal);

impl Worded for Refusal {
    fn word(&self, words: Words) -> String {
        let plain = |id| words.text(id).to_owned();
        match self {
            Self::Unknown { id, guess, .. } => say!(words, "refused-unknown", id, hint = guess),
            Self::WrongVerb { id, verb } => say!(words, "refused-wrong-verb", verb, id),
            Self::Unaffordable { shortfall, .. } => {
                let [what, lack] = words.shortfall(shortfall);
                say!(words, "refused-unaffordable", what, lack)
            }
            Self::Disabled { name, cause, .. } => {
                say!(words, "refused-disabled", name, condition = **cause)
            }
            Self::Hidden { name, cause, .. } => {
                say!(words, "refused-hidden", name, condition = **cause)
            }
            Self::Ungrantable { id, guess, .. } => {
                say!(words, "refused-ungrantable", id, hint = guess)
            }
            Self::TooFast => say!(words, "refused-too-fast", highest = HIGHEST_SPEED),
            Self::BadPack(error) => error.word(words),
            Self::Descent(refusal) => refusal.word(words),
            Self::League(refusal) => refusal.word(words),
            Self::Town(refusal) => refusal.word(words),
            Self::SamePack => plain("refused-same-pack"),
            Self::NoRoom { name, limit, room } => {
                let [limit, room] = [limit, room].map(|it| words.count(*it));
                say!(words, "refused-no-room", name, limit, room)
            }
            Self::AlreadyThere { name, owned } => say!(
                words,
                "refused-already-there",
                name,
                owned = words.count(*owned)
            ),
            Self::AlreadyOwned(name) => say!(words, "refused-already-owned", name),
            Self::OnlyOne(name) => say!(words, "refused-only-one", name),
            Self::NoCount => plain("refused-no-count"),
            Self::UseCount(count) => say!(words, "refused-use-count", most = MOST_USES, count),
            Self::AlreadyQueued(name) => say!(words, "refused-already-queued", name),
            Self::QueueFull => say!(words, "refused-queue-full", most = LONGEST_QUEUE),
            Self::NotQueued(length) => {
                let purchases = words.plural("count-purchases", *length as u64);
                say!(words, "refused-not-queued", purchases)
            }
            Self::NoBots => plain("refused-no-bots"),
            Self::BadStrategy(diagnostic) => diagnostic.clone(),
            Self::WrongActor(actor) => say!(words, "refused-wrong-actor", actor),
            Self::NothingToUndo => plain("refused-nothing-to-undo"),
            Self::NothingToRedo => plain("refused-nothing-to-redo"),
            Self::WrongTarget { expected, found } => {
                say!(words, "refused-wrong-target", expected, found)
            }
            Self::EarlierStateMissing(event) => say!(words, "refused-earlier-state", event),
            Self::WrongKind(id) => say!(words, "refused-wrong-kind", id),
            Self::CreatedTwice => plain("refused-created-twice"),
            Self::EndOfTime => plain("refused-end-of-time"),
            Self::NotForSale(name) => say!(words, "refused-not-for-sale", name),
            Self::CannotBeSold(name) => say!(words, "refused-cannot-be-sold", name),
            Self::TooFewToSell { name, free } => {
                say!(words, "refused-too-few", name, free = words.holding(*free))
            }
            Self::TooManyAtOnce(most) => say!(words, "refused-too-many", most = words.count(*most)),
            Self::OneAtATime(name) => say!(words, "refused-one-at-a-time", name),
            Self::CoolingDown { name, left } => say!(
                words,
                "refused-cooling-down",
                name,
                time = words.wait(*left)
            ),
            Self::UnknownChallenge { id, guess } => {
                say!(words, "refused-unknown-challenge", id, hint = guess)
            }
            Self::AlreadyInChallenge(name) => say!(words, "refused-in-challenge", name),
            Self::NoChallenge => plain("refused-no-challenge"),
            Self::NotEarned { automation, cause } => {
                say!(words, "refused-not-earned", automation, condition = **cause)
            }
            Self::NoOrder(name) => say!(words, "refused-no-order", name),
            Self::OutOfRange => plain("refused-out-of-range"),
            Self::EarlierFormat => plain("refused-earlier-format"),
        }
    }

    fn report(&self) -> Option<&Report> {
        if let Self::BadPack(error) = self {
            error.report()
        } else {
            None
        }
    }
}

impl Worded for Suggestion {
    fn word(&self, words: Words) -> String {
        match self {
            Self::Nearest(nearest) => say!(words, "did-you-mean", nearest),
            Self::IsResource => words.text("refused-unknown-is-resource").to_owned(),
            Self::IsInTheShop => words.text("refused-in-the-shop").to_owned(),
            Self::NoSuchItem => words.text("refused-unknown-see-status").to_owned(),
            Self::NoSuchChallenge => words.text("refused-unknown-challenge-hint").to_owned(),
            Self::NoSuchResource => words.text("refused-ungrantable-hint").to_owned(),
        }
    }
}

impl Worded for Automation {
    fn word(&self, words: Words) -> String {
        words
            .text(match self {
                Self::Queue => "automation-queue",
                Self::Orders => "automation-orders",
                Self::Autopilot => "automation-autopilot",
                Self::Adviser => "automation-adviser",
                Self::Homunculus => "automation-homunculus",
            })
            .to_owned()
    }
}

impl Worded for PackCondition {
    fn word(&self, words: Words) -> String {
        words.condition(&self.pack, &self.condition)
    }
}

impl Words {
    /// What was to be bought, and what it lacks.
    pub(crate) fn shortfall(self, shortfall: &Shortfall) -> [String; 2] {
        let Shortfall {
            pack,
            needed,
            held,
            others,
            ..
        } = shortfall;
        let what = match shortfall.wanted {
            Wanted::Purchase(it) => self.counted(&pack.label(it.item()).name, it.count()),
            Wanted::Share(it, share) => say!(
                self,
                "refused-share",
                share,
                name = pack.factories[it].label.name
            ),
        };
        let resources = held
            .resources
            .iter()
            .map(|(_, amount)| self.holding(*amount));
        let factories = held.factories.iter().map(|(_, count)| self.number(*count));
        let (needed, held) = (
            self.goods(pack, needed),
            self.list(resources.chain(factories)),
        );
        let needs = match others {
            0 => say!(self, "refused-needs", needed, held),
            _ => say!(self, "refused-needs-more", needed, held, others),
        };
        let lack = match shortfall.wait {
            Wait::For(time) => say!(self, "refused-affordable-in", needs, time),
            Wait::Over(time) => say!(self, "refused-not-within", needs, time = self.elapsed(time)),
            Wait::RunsOut => say!(self, "refused-runs-out", needs),
            Wait::NoIncome(it) if pack.is_hauled(it) => {
                say!(self, "refused-only-below", needs, resource = pack.noun(it))
            }
            Wait::NoIncome(it) => say!(self, "refused-no-income", needs, resource = pack.noun(it)),
            Wait::Lacks(_) => needs,
            Wait::BeyondStorage(it) => {
                let limit = self.holding(shortfall.limit);
                say!(
                    self,
                    "refused-beyond-storage",
                    limit,
                    resource = pack.noun(it)
                )
            }
        };
        [what, lack]
    }
}
