//! Rules 2, one rule at a time. The laws are tested for all rules, in `game`.

mod loading;
mod model;
mod published;
mod rules;

use crate::fixtures::{Game, deep_pack};

fn game(sections: &str) -> Game {
    Game::on(deep_pack(sections))
}

impl Game {
    /// Takes commands and times, separated by commas.
    fn then(&mut self, steps: &str) -> &mut Self {
        for step in steps.split(", ") {
            match step.parse() {
                Ok(time) => self.wait(time),
                Err(_) => self.run(step),
            }
        }
        self
    }

    #[track_caller]
    fn expect(&mut self, condition: &str) -> &mut Self {
        let (world, parsed) = (
            self.state.world(),
            crate::pack::TypedCondition::parse(condition, self.state.pack()).unwrap(),
        );
        assert!(
            parsed.holds(world),
            "{condition}: {:?}",
            parsed.readings(world)
        );
        self
    }
}
