//! The list of saves.

use athanor_core::input::{Action, Input};
use athanor_core::view::{GameView, PickerView, say};
use ratatui::layout::{Rect, Size};
use ratatui::text::{Line, Span};

use super::canvas::{
    Canvas, Scroll, cells, padded, split_bottom, take_left, take_right, take_top, widest,
};
use super::game::items::{highlight, scroll_marks};
use super::game::resources;
use super::replay;
use super::theme::{FADED, PLAIN, STRONG};

/// The room that the demo game needs. The list of saves has priority.
const ATTRACT: Size = Size::new(80, 11);

pub(super) fn paint(
    canvas: &mut Canvas<'_>,
    mut area: Rect,
    picker: &PickerView,
    scroll: &mut Scroll,
) {
    let title = vec![
        Span::styled("△ Athanor  ", canvas.theme.accent().bold()),
        Span::raw(canvas.words.text("terminal-saves")),
    ];
    canvas.line(padded(take_top(&mut area, 1)), title);
    canvas.rule(take_top(&mut area, 1));
    let needed = cells(picker.saves.as_ref().map_or(0, Vec::len))
        .max(3)
        .saturating_add(2);
    if let Some(game) = picker.attract.as_ref().filter(|_| {
        area.width >= ATTRACT.width && area.height >= needed.saturating_add(ATTRACT.height)
    }) {
        let stage;
        (area, stage) = split_bottom(area, ATTRACT.height);
        attract(canvas, stage, game);
    }
    if let Some(name) = &picker.deleted {
        let row;
        (area, row) = split_bottom(area, 1);
        canvas.line(
            padded(row),
            Span::styled(say!(canvas.words, "terminal-deleted", name), FADED),
        );
        canvas.on_click(row, Action::RestoreSave);
    }
    let Some(saves) = &picker.saves else { return };
    if saves.is_empty() {
        take_top(&mut area, 2);
        canvas.on_click(area, Action::NewSave);
        return canvas.line(
            area,
            Line::styled(canvas.words.text("terminal-no-saves"), FADED).centered(),
        );
    }

    let shown = scroll.show(picker.selected, saves.len(), area.height);
    scroll_marks(canvas, take_right(&mut area, 1), &shown, saves.len());
    let name_width =
        widest(saves.iter().map(|save| &save.name)).clamp(10, (area.width / 3).max(10));
    for (row, position) in area.rows().zip(shown) {
        let (save, mut rest) = (&saves[position], row);
        take_left(&mut rest, 2);
        canvas.line(
            take_left(&mut rest, name_width),
            Span::styled(&save.name, STRONG),
        );
        take_left(&mut rest, 2);
        canvas.line(
            rest,
            Span::styled(
                &save.summary,
                if save.is_sound {
                    PLAIN
                } else {
                    canvas.theme.bad()
                },
            ),
        );

        if position == picker.selected {
            highlight(canvas, row);
            canvas.on_click(row, Action::Activate);
        } else {
            canvas.on_click(row, Input::SelectRow(position));
        }
    }
}

fn attract(canvas: &mut Canvas<'_>, stage: Rect, game: &GameView) {
    let (mut area, clickable) = (stage, canvas.targets.len());
    let rule = take_top(&mut area, 1);
    canvas.rule(rule);
    canvas.line(
        padded(rule),
        format!(
            " {} ",
            say!(
                canvas.words,
                "attract-caption",
                name = game.save,
                time = game.life_time
            )
        ),
    );
    let used = resources::paint(canvas, padded(area), game);
    take_top(&mut area, used);
    replay::factories(canvas, &mut area, game);
    canvas.buffer.set_style(stage, FADED.not_bold());
    canvas.targets.truncate(clickable);
}
