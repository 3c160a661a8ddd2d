//! The facts about the selected item, in as much room as there is.

use athanor_core::input::Action;
use athanor_core::view::{Detail, GameView, ItemKind};
use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use crate::tui::paint::canvas::{Canvas, padded, take_left, take_top, wrap};
use crate::tui::paint::theme::{FADED, PLAIN, STRONG};

/// Paints a strip under the list. Facts that the list's row already shows come last, since the end may
/// be cut off.
pub(crate) fn below(canvas: &mut Canvas<'_>, mut area: Rect, game: &GameView) {
    canvas.on_click(area, Action::Details);
    let rule = take_top(&mut area, 1);
    canvas.rule(rule);
    let Some(detail) = game.detail() else { return };

    let mut rest = padded(rule);
    canvas.put(
        &mut rest,
        Span::styled(format!(" {} ", detail.title), STRONG.not_dim()),
    );
    let availability = Span::styled(format!(" {} ", detail.availability), PLAIN.not_dim());
    let fits_in_rule = availability.width() <= rest.width.into();
    if fits_in_rule && !detail.availability.is_empty() {
        canvas.put(&mut rest, availability);
    }

    let area = padded(area);
    let first = if fits_in_rule {
        ""
    } else {
        &detail.availability
    };
    // A row has no room for a whole recipe.
    let is_recipe = game.items.get(game.selected).is_some_and(|it| {
        it.kind == ItemKind::Factory && it.note.contains('−') && it.cost_count > 1
    });
    let (recipe, effect) = if is_recipe {
        (&*detail.effect, "")
    } else {
        ("", &*detail.effect)
    };
    let advice = [recipe, first, &detail.rules, &detail.payback, &detail.delay]
        .into_iter()
        .filter(|fact| !fact.is_empty())
        .collect::<Vec<_>>()
        .join(" ");
    let basics = format!("{effect} {}", detail.price).trim().to_owned();
    let mut lines = wrap(&advice, area.width, PLAIN);
    let has_row_each = lines.len() + detail.rates.len() <= area.height.into();
    lines.extend(wrap(
        &detail.rates.join(if has_row_each { "\n" } else { " · " }),
        area.width,
        FADED,
    ));
    lines.extend(wrap(&basics, area.width, PLAIN));
    lines.extend(wrap(&detail.description, area.width, FADED.italic()));
    canvas.lines(area, lines);
}

/// A panel at the right of the list.
pub(crate) fn beside(canvas: &mut Canvas<'_>, mut area: Rect, game: &GameView) {
    canvas.lines(
        take_left(&mut area, 1),
        std::iter::repeat(Line::styled("│", FADED)),
    );
    let Some(detail) = game.detail() else { return };
    let area = padded(area);
    canvas.lines(
        area,
        wrap(&detail.title, area.width, STRONG)
            .into_iter()
            .chain(in_full(&detail, area.width)),
    );
}

/// Every fact, in paragraphs.
pub(crate) fn in_full(detail: &Detail, width: u16) -> Vec<Line<'static>> {
    let paragraphs = [
        (vec![&detail.description], FADED.italic()),
        (
            vec![
                &detail.effect,
                &detail.rules,
                &detail.price,
                &detail.availability,
            ],
            PLAIN,
        ),
        (vec![&detail.payback, &detail.delay], PLAIN),
        (detail.rates.iter().collect(), FADED),
    ];
    let wrapped = paragraphs.map(|(facts, style)| {
        facts
            .iter()
            .flat_map(|fact| wrap(fact, width, style))
            .collect::<Vec<_>>()
    });
    wrapped
        .into_iter()
        .filter(|lines| !lines.is_empty())
        .collect::<Vec<_>>()
        .join(&Line::default())
}
