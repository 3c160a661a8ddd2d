//! A small scene: the furnace, and a letter for each of the things that live around it.

use athanor_core::input::Action;
use athanor_core::view::GameView;
use ratatui::layout::Rect;
use ratatui::text::Span;

use crate::tui::paint::canvas::{Canvas, cells, split_bottom};
use crate::tui::paint::theme::FADED;

const FURNACE: [&str; 5] = ["  ╭○╮  ", " ╭┴─┴╮ ", " │╭─╮│ ", " ││ ││ ", "═╧╧═╧╧═"];
const FLAMES: [&str; 3] = ["▲", "♦", "△"];
const FLAME_PACE: f64 = 4.0;
/// How many seconds a mote flies.
const FLIGHT: f64 = 3.0;
/// Fewer of each are shown than on the desktop, since each takes a whole cell.
const MOST_MOTES: usize = 2;

/// The last row shows how near the win is.
pub(crate) fn paint(canvas: &mut Canvas<'_>, area: Rect, game: &GameView, seconds: f64) {
    let ((area, ring), scene) = (split_bottom(area, 1), game.scene());
    canvas.gauge(
        ring,
        f64::from(scene.nearness) / 1000.0,
        canvas.theme.accent(),
    );
    let cell = |(x, y): (f64, f64)| {
        let along = |share: f64, length: u16| (share * f64::from(length)) as u16;
        Rect::new(
            area.x + along(x, area.width),
            area.y + along(y, area.height),
            2,
            1,
        )
        .intersection(area)
    };
    let (width, height) = (cells(FURNACE[0].chars().count()), cells(FURNACE.len()));
    let furnace = Rect::new(
        area.x + area.width.saturating_sub(width) / 2,
        area.y + area.height.saturating_sub(height) * 2 / 3,
        width,
        height,
    )
    .intersection(area);
    let flask = (
        0.5,
        f64::from(furnace.y - area.y) / f64::from(area.height.max(1)),
    );

    for herd in &scene.herds {
        let style = canvas.theme.of(herd.color);
        for mote in 0..herd.motes.min(MOST_MOTES) {
            let age = (seconds / FLIGHT + mote as f64 / MOST_MOTES as f64 + herd.sprite(0, 0.0).x)
                .fract();
            let from = herd.sprite(mote % herd.count, seconds - age * FLIGHT);
            canvas.line(
                cell((
                    from.x + (flask.0 - from.x) * age,
                    from.y + (flask.1 - from.y) * age,
                )),
                Span::styled("·", style),
            );
        }
        for sprite in (0..herd.count).map(|it| herd.sprite(it, seconds)) {
            canvas.line(
                cell((sprite.x, sprite.y)),
                Span::styled(herd.initial.to_string(), style.bold()),
            );
        }
    }
    canvas.lines(furnace, FURNACE.map(|it| Span::styled(it, FADED).into()));
    let flame = FLAMES[(seconds * FLAME_PACE) as usize % FLAMES.len()];
    canvas.line(
        Rect::new(furnace.x + 3, furnace.y + 3, 1, 1).intersection(area),
        Span::styled(flame, canvas.theme.bad().bold()),
    );
    canvas.on_click(furnace, Action::UseAction);
}
