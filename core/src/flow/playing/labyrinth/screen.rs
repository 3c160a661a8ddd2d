//! What the labyrinth's flow shows.

use athanor_rules::labyrinth::Side;
use athanor_rules::say;
use athanor_rules::units::Millis;

use super::Below;
use super::menu::{Menu, Menus};
use super::steering::Steering;
use crate::flow::Flow;
use crate::flow::context::Context;
use crate::input::{Action, Frontend, Scope};
use crate::view::{DescentView, Hint, LabyrinthView, Screen, Turns, View};

impl Below {
    pub(super) fn menu(&self, cx: &Context) -> Option<Menu> {
        let state = &self.playing.state;
        let is_still = self
            .steering
            .as_ref()
            .map_or(!self.following.is_watching(state), Steering::is_paused);
        let menus = Menus {
            state,
            labyrinth: state.labyrinth()?,
            speed: cx.settings.labyrinth_speed,
            traces: self.playing.race.traces(),
            words: cx.words(),
        };
        is_still.then(|| menus.of(self.descent(), self.page))
    }

    pub(super) fn screen(&self, cx: &Context) -> View {
        let (state, beneath) = (&self.playing.state, self.playing.view(cx));
        let (Screen::Game(game), Some(descent)) =
            (&beneath.screen, self.descent().or(self.preview.as_ref()))
        else {
            return beneath;
        };
        let (words, keymap, steering) = (
            cx.words(),
            cx.keymap(Scope::Labyrinth),
            self.steering.as_ref(),
        );
        steering.inspect(|it| it.note_seen());
        let Some(mut shown) = DescentView::new(
            state,
            descent,
            steering.and_then(Steering::losing),
            Turns(cx.settings.board_turns),
            &keymap,
            words,
        ) else {
            return beneath;
        };
        if let Some((spot, labyrinth)) = self
            .descent()
            .and_then(|it| self.playing.haunting.spot(it))
            .zip(state.labyrinth())
        {
            shown
                .board
                .add_ghost(labyrinth, descent, spot, Turns(cx.settings.board_turns));
        }
        shown.board.pace = steering
            .map_or(self.following.pace(), Steering::pace)
            .into();

        let menu = self.menu(cx).map(|it| it.view(self.selected));
        let banner = match steering {
            _ if menu.is_some() => None,
            None => Some(words.text("banner-watching").to_owned()),
            Some(it) if it.is_saving() && self.retry_in > Millis::ZERO => {
                Some(words.text("notice-still-saving").to_owned())
            }
            Some(it) if it.is_behind() => Some(words.text("banner-behind").to_owned()),
            Some(it) if it.is_ready() => {
                let keys = [
                    Action::RunUp,
                    Action::RunLeft,
                    Action::RunDown,
                    Action::RunRight,
                ]
                .into_iter()
                .filter_map(|it| keymap.key(it));
                Some(say!(
                    words,
                    "banner-ready",
                    keys = keys.map(|it| it.to_string()).collect::<Vec<_>>().join(" ")
                ))
            }
            Some(_) => None,
        };
        let is_steering = steering.is_some() && menu.is_none();
        let hints = [
            Some((Action::Help, words.text("hint-help"))),
            (menu.is_some() && keymap.frontend() == Frontend::Terminal)
                .then_some((Action::Activate, words.text("hint-choose"))),
            Some(if is_steering {
                (Action::PlayPause, words.text("hint-pause"))
            } else {
                (Action::Cancel, words.text("hint-back"))
            }),
            (is_steering && descent.side == Side::Monsters)
                .then_some((Action::CastOrSteer(0), words.text("hint-monster"))),
            (is_steering && descent.side == Side::Heroes && !descent.outfit.spells.is_empty())
                .then_some((Action::CastOrSteer(0), words.text("hint-cast"))),
            state.town().map(|_| {
                (
                    Action::Town,
                    words.text(if self.descent().is_some() {
                        "hint-satchel"
                    } else {
                        "hint-town"
                    }),
                )
            }),
            Some((Action::TurnBoard, words.text("hint-turn"))),
        ];
        let view = LabyrinthView {
            game: (**game).clone(),
            descent: shown,
            banner,
            menu,
        };
        View::of(
            Screen::Labyrinth(Box::new(view)),
            Hint::list(&keymap, hints.into_iter().flatten()),
        )
    }
}
