//! The rule above the list, which holds the tabs and the quantity.

use athanor_core::input::{Action, Input};
use athanor_core::view::{GameView, TabView};
use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use crate::tui::paint::canvas::{Canvas, cells, padded, take_right};
use crate::tui::paint::theme::{FADED, PLAIN, SELECTED, Theme};

pub(crate) fn paint(canvas: &mut Canvas<'_>, area: Rect, game: &GameView) {
    canvas.rule(area);
    let mut area = padded(area);
    let label = |(position, tab)| label(canvas.theme, tab, position == game.tab);
    let labels: Vec<Line<'_>> = game.tabs.iter().enumerate().map(label).collect();
    let width_of = |labels: &[Line<'_>]| cells(labels.iter().map(Line::width).sum());

    let room_beside_tabs = area.width.saturating_sub(width_of(&labels));
    quantities(canvas, &mut area, game, room_beside_tabs);

    let first = (0..game.tab).find(|first| width_of(&labels[*first..=game.tab]) <= area.width);
    for (position, label) in labels
        .into_iter()
        .enumerate()
        .skip(first.unwrap_or(game.tab))
    {
        let used = canvas.put(&mut area, label);
        canvas.on_click(used, Input::ShowTab(position));
    }
}

fn label(theme: Theme, tab: &TabView, is_shown: bool) -> Line<'_> {
    let (edges, name) = if is_shown {
        (["[", "]"], SELECTED.bold())
    } else {
        ([" ", " "], theme.of(tab.color))
    };
    let mark = match (tab.has_ready_upgrade, is_shown) {
        (true, true) => "◆]",
        (true, false) => "◆",
        (false, _) => edges[1],
    };
    let mark_style = if tab.has_ready_upgrade && !is_shown {
        theme.good()
    } else {
        name
    };
    let spans = vec![
        Span::styled(edges[0], name),
        Span::styled(&tab.name, name),
        Span::styled(mark, mark_style),
    ];
    Line::from(spans).style(PLAIN.not_dim())
}

/// All the choices if they fit in `room`, and otherwise just the one that is set.
fn quantities(canvas: &mut Canvas<'_>, area: &mut Rect, game: &GameView, room: u16) {
    let choices = game.quantities.iter().map(|choice| {
        let label = match choice.is_set {
            true => Span::styled(format!("[{}]", choice.label), SELECTED.bold().not_dim()),
            false => Span::styled(format!(" {} ", choice.label), PLAIN.not_dim()),
        };
        (choice, label)
    });
    let mut choices: Vec<_> = choices.collect();
    let heading = Span::styled(
        format!(" {} ", canvas.words.text("terminal-quantity")),
        FADED,
    );
    let width_of = |choices: &[(_, Span<'_>)]| {
        cells(
            heading.width()
                + choices
                    .iter()
                    .map(|(_, label)| label.width())
                    .sum::<usize>(),
        )
    };
    let all_fit = width_of(&choices) <= room;
    choices.retain(|(choice, _)| all_fit || choice.is_set);

    let mut strip = take_right(area, width_of(&choices));
    let used = canvas.put(&mut strip, heading);
    canvas.on_click(used, Action::TypeQuantity);
    for (choice, label) in choices {
        let used = canvas.put(&mut strip, label);
        canvas.on_click(
            used,
            if all_fit {
                Input::SetQuantity(choice.quantity)
            } else {
                Action::NextQuantity.into()
            },
        );
    }
}
