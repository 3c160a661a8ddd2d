//! The bottom of the screen: the next upgrade, notices and key hints.

use athanor_core::input::Action;
use athanor_core::view::{GameView, Hint, Notice, Tone, say};
use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use super::canvas::{
    Canvas, cells, listing, padded, split_bottom, take_left, take_right, take_top, wrap,
};
use super::theme::{FADED, PLAIN, STRONG};

const STORY_ROWS: u16 = 4;

pub(super) fn goal(canvas: &mut Canvas<'_>, mut area: Rect, game: &GameView) {
    let Some(goal) = &game.goal else { return };
    canvas.on_click(area, Action::BuyNextUpgrade);
    let style = canvas.theme.standing(goal.offer.standing);
    canvas.right(
        take_right(&mut area, 10),
        Span::styled(&goal.offer.status, style),
    );

    let key = goal.key.map(|key| format!("{key} ")).unwrap_or_default();
    let key = Span::styled(key, canvas.theme.accent().bold());
    canvas.put(
        &mut area,
        vec![
            key,
            Span::styled(canvas.words.text("terminal-goal"), FADED),
            Span::styled(" ", FADED),
            Span::raw(&goal.name),
            Span::raw(" "),
        ],
    );
    canvas.gauge(
        area,
        goal.offer.progress,
        style.patch(canvas.theme.accent()),
    );
}

/// Paints at the bottom of `area`, and returns what is left of it.
pub(super) fn lesson(canvas: &mut Canvas<'_>, area: Rect, game: &GameView) -> Rect {
    let Some(lesson) = &game.lesson else {
        return area;
    };
    let lines = wrap(&lesson.text, area.width.saturating_sub(2), STRONG);
    let (rest, mut rows) = split_bottom(area, cells(lines.len() + 1).min(area.height / 2));
    let rule = take_top(&mut rows, 1);
    canvas.rule(rule);

    let mut rule = padded(rule);
    canvas.put(
        &mut rule,
        Span::styled(
            format!(
                " {} ",
                say!(canvas.words, "terminal-lesson", number = lesson.number)
            ),
            canvas.theme.accent().bold().not_dim(),
        ),
    );
    let skip = Span::raw(
        lesson
            .skip
            .map(|key| {
                format!(
                    " {} ",
                    say!(canvas.words, "terminal-skip-lesson", key = key.to_string())
                )
            })
            .unwrap_or_default(),
    );
    let place = take_right(&mut rule, cells(skip.width()));
    canvas.line(place, skip);
    canvas.on_click(place, Action::SkipLesson);
    canvas.lines(padded(rows), lines);
    rest
}

pub(super) fn bots(canvas: &mut Canvas<'_>, mut area: Rect, game: &GameView) {
    let Some(bots) = &game.bots else { return };
    let mark = canvas.put(
        &mut area,
        Span::styled(
            if bots.is_paused { "‖ " } else { "» " },
            canvas.theme.accent().bold(),
        ),
    );
    canvas.on_click(mark, Action::PauseBots);
    canvas.line(
        area,
        Span::styled(&bots.summary, if bots.is_paused { STRONG } else { PLAIN }),
    );
    canvas.on_click(area, Action::ShowQueue);
}

/// Covers as many of the area's last rows as the text needs, and returns their number.
pub(super) fn notice(canvas: &mut Canvas<'_>, area: Rect, text: &str, tone: Tone) -> u16 {
    let (mark, style) = match tone {
        Tone::Problem => ("✗ ", canvas.theme.bad().bold()),
        _ => ("» ", canvas.theme.accent().bold()),
    };
    let lines = wrap(text, area.width.saturating_sub(4), STRONG);
    let (_, rows) = split_bottom(area, cells(lines.len()));
    canvas.clear(rows);
    canvas
        .targets
        .retain(|(target, _)| !rows.contains(target.as_position()));

    let mut rows = padded(rows);
    canvas.put(&mut rows, Span::styled(mark, style));
    canvas.lines(rows, lines);
    rows.height
}

/// Covers the last rows, where the details are.
pub(super) fn story(canvas: &mut Canvas<'_>, area: Rect, text: &str) {
    let lines = wrap(text, area.width.saturating_sub(4), PLAIN.italic());
    let (_, mut rows) = split_bottom(area, cells(lines.len() + 1).max(STORY_ROWS));
    canvas.clear(rows);
    canvas.on_click(rows, Action::Journal);
    canvas.rule(take_top(&mut rows, 1));
    let mut rows = padded(rows);
    canvas.put(&mut rows, Span::styled("¶ ", canvas.theme.accent().bold()));
    canvas.lines(rows, lines);
}

/// Covers up to half of the area, from the bottom.
pub(super) fn problems(canvas: &mut Canvas<'_>, area: Rect, heading: &str, problems: &str) {
    let mut lines = wrap(
        &format!(
            "✗ {}",
            say!(canvas.words, "terminal-pack-problems", heading)
        ),
        area.width.saturating_sub(2),
        canvas.theme.bad().bold(),
    );
    lines.extend(listing(problems, area.width.saturating_sub(2)));
    let (_, mut rows) = split_bottom(area, cells(lines.len() + 1).min(area.height / 2));
    canvas.clear(rows);
    canvas
        .targets
        .retain(|(target, _)| !rows.contains(target.as_position()));
    canvas.rule(take_top(&mut rows, 1));
    canvas.lines(padded(rows), lines);
}

/// A routine notice takes the place of the last hints, so that it never hides the next upgrade.
pub(super) fn hints(canvas: &mut Canvas<'_>, area: Rect, hints: &[Hint], routine: Option<&Notice>) {
    let mut area = padded(area);
    if let Some(notice) = routine {
        let line = Line::from(vec![
            Span::styled(" ✓ ", canvas.theme.good()),
            Span::raw(&notice.text),
        ]);
        canvas.right(take_right(&mut area, cells(line.width())), line);
    }
    for hint in hints {
        let key = Span::styled(hint.key.to_string(), canvas.theme.accent().bold());
        let line = Line::from(vec![key, Span::styled(format!(" {}", hint.label), FADED)]);
        if cells(line.width()) > area.width {
            break;
        }
        let used = canvas.put(&mut area, line);
        canvas.on_click(used, hint.action);
        take_left(&mut area, 2);
    }
}
