//! Distinguishes key repeat from a new press, in frontends that do not report key releases.

use athanor_rules::units::Millis;

/// Longer than the delay before a held key starts to repeat.
const PAUSE: Millis = Millis::new(700);

/// Keeps the key that opened a dialog from also closing it.
pub(super) struct RepeatGuard {
    quiet_needed: Millis,
}

impl RepeatGuard {
    pub(super) fn new() -> Self {
        Self {
            quiet_needed: PAUSE,
        }
    }

    pub(super) fn pump(&mut self, elapsed: Millis) {
        self.quiet_needed = self.quiet_needed - elapsed;
    }

    /// Call when another key is pressed, which shows that the first is no longer held.
    pub(super) fn lift(&mut self) {
        self.quiet_needed = Millis::ZERO;
    }

    /// Whether this is a new press and not a repeat. A repeat restarts the wait.
    pub(super) fn admits_press(&mut self) -> bool {
        let is_fresh = self.quiet_needed == Millis::ZERO;
        if !is_fresh {
            self.quiet_needed = PAUSE;
        }
        is_fresh
    }
}
