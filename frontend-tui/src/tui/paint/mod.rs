//! Paints a [`View`] into a buffer, and records which input a click on each area sends.

mod canvas;
mod dialog;
mod footer;
mod game;
mod labyrinth;
mod picker;
mod plot;
mod replay;
mod statistics;
#[cfg(test)]
mod tests;
mod theme;
mod town;
mod trade;

use athanor_core::input::{Action, Input};
use athanor_core::view::{Screen, Tone, View, say};
use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect, Size};

use self::canvas::{Canvas, Scroll, padded, split_bottom, wrap};
pub(super) use self::theme::Theme;

const PAGE: isize = 8;
const SMALLEST: Size = Size::new(36, 14);

pub(super) struct Painter {
    theme: Theme,
    targets: Vec<(Rect, Input)>,
    list: Scroll,
    shop: game::Scrolls,
    /// The time in the scene.
    pub(super) seconds: f64,
    /// How far the open dialog is scrolled.
    dialog: usize,
}

impl Painter {
    pub(super) fn new(theme: Theme) -> Self {
        Self {
            theme,
            targets: Vec::new(),
            list: Scroll::default(),
            shop: Default::default(),
            seconds: 0.0,
            dialog: 0,
        }
    }

    pub(super) fn paint(&mut self, view: &View, buffer: &mut Buffer) {
        self.paint_view(view, buffer);
        self.theme.lay_ground(view.theme, buffer);
    }

    /// The lint fails the build if a screen is added and not drawn.
    #[deny(clippy::wildcard_enum_match_arm)]
    fn paint_view(&mut self, view: &View, buffer: &mut Buffer) {
        let area = buffer.area;
        self.targets.clear();
        let mut canvas = Canvas {
            buffer,
            theme: self.theme,
            words: view.words,
            targets: &mut self.targets,
        };
        if area.width < SMALLEST.width || area.height < SMALLEST.height {
            let text = say!(
                view.words,
                "terminal-too-small",
                width = SMALLEST.width,
                height = SMALLEST.height
            );
            return canvas.lines(area, wrap(&text, area.width, Default::default()));
        }

        let (body, hints) = split_bottom(area, 1);
        match &view.screen {
            Screen::Game(game) => {
                game::paint(&mut canvas, body, game, &mut self.shop, self.seconds)
            }
            Screen::Replay(replay) => replay::paint(&mut canvas, body, replay),
            Screen::Labyrinth(it) => {
                labyrinth::paint(&mut canvas, body, it, view.notice.as_ref(), &mut self.list)
            }
            Screen::Town(it) => town::paint(&mut canvas, body, it, &mut self.list),
            Screen::Picker(picker) => picker::paint(&mut canvas, body, picker, &mut self.list),
            Screen::Statistics(it) => statistics::paint(&mut canvas, body, it, &mut self.list),
            Screen::Loading => canvas.line(padded(body), view.words.text("terminal-opening")),
            _ => {}
        }
        let (routine, notice) = match &view.notice {
            _ if matches!(view.screen, Screen::Labyrinth(_)) => (None, None),
            Some(notice) if notice.tone == Tone::Routine => (Some(notice), None),
            notice => (None, notice.as_ref()),
        };
        let notice_rows =
            notice.map_or(1, |it| footer::notice(&mut canvas, body, &it.text, it.tone));
        if let (Some(story), Screen::Game(_)) = (&view.story, &view.screen) {
            footer::story(&mut canvas, split_bottom(body, notice_rows).0, story);
        }
        let scrolled = self.dialog;
        self.dialog = view.dialog.as_ref().map_or(0, |dialog| {
            dialog::paint(&mut canvas, body, dialog, scrolled)
        });
        footer::hints(&mut canvas, hints, &view.hints, routine);
    }

    /// The input for a click at `position`. Where areas overlap, the one painted last wins.
    pub(super) fn input_at(&self, position: Position) -> Option<Input> {
        self.targets
            .iter()
            .rev()
            .find(|(area, _)| area.contains(position))
            .map(|(_, input)| input.clone())
    }

    /// Scrolls the open dialog, if that is what the action does.
    pub(super) fn scroll_dialog(&mut self, action: Action) -> bool {
        let step = match action {
            Action::Up => -1,
            Action::Down => 1,
            Action::PageUp => -PAGE,
            Action::PageDown => PAGE,
            Action::First => isize::MIN,
            Action::Last => isize::MAX,
            _ => return false,
        };
        self.dialog = self.dialog.saturating_add_signed(step);
        true
    }
}
