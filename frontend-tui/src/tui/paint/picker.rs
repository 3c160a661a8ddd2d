//! The list of saves.

use athanor_core::input::{Action, Input};
use athanor_core::view::PickerView;
use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use super::canvas::{
    Canvas, Scroll, padded, split_bottom, take_left, take_right, take_top, widest,
};
use super::items::{highlight, scroll_marks};
use super::theme::{FADED, PLAIN, STRONG};

pub(super) fn paint(
    canvas: &mut Canvas<'_>,
    mut area: Rect,
    picker: &PickerView,
    scroll: &mut Scroll,
) {
    let title = vec![
        Span::styled("△ Athanor  ", canvas.theme.accent().bold()),
        Span::raw("Saves"),
    ];
    canvas.line(padded(take_top(&mut area, 1)), title);
    canvas.rule(take_top(&mut area, 1));
    if let Some(name) = &picker.deleted {
        let row;
        (area, row) = split_bottom(area, 1);
        canvas.line(
            padded(row),
            Span::styled(format!("Deleted last: {name}"), FADED),
        );
        canvas.on_click(row, Action::RestoreSave);
    }
    let Some(saves) = &picker.saves else { return };
    if saves.is_empty() {
        take_top(&mut area, 2);
        canvas.on_click(area, Action::NewSave);
        return canvas.line(area, Line::styled("No saves yet.", FADED).centered());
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
