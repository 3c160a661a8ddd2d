//! Styles that read on light and dark themes alike.
//!
//! Text keeps the terminal's own colours and is faded by attribute, never by a grey. Colour only
//! repeats what a symbol or a word already says.

use std::env;

use athanor_core::pack;
use athanor_core::view::{self, Standing};
use ratatui::buffer::Buffer;
use ratatui::style::{Color, Style};

pub(super) const PLAIN: Style = Style::new();
pub(super) const STRONG: Style = Style::new().bold();
pub(super) const FADED: Style = Style::new().dim();
pub(super) const SELECTED: Style = Style::new().reversed();

/// The brightness, out of 255, at which a colour stands out from both black and white.
const READABLE: std::ops::RangeInclusive<f32> = 95.0..=160.0;
const GREEN: pack::Color = pack::Color(0x1e, 0xa8, 0x3c);
const RED: pack::Color = pack::Color(0xe5, 0x3e, 0x3e);
const GOLD: pack::Color = pack::Color(0xc2, 0x91, 0x12);

/// How many colours to use.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::tui) enum Theme {
    None,
    Palette,
    Full,
}

impl Theme {
    pub(in crate::tui) fn from_environment() -> Self {
        if env::var_os("NO_COLOR").is_some_and(|value| !value.is_empty()) {
            Self::None
        } else if matches!(env::var("COLORTERM").as_deref(), Ok("truecolor" | "24bit")) {
            Self::Full
        } else {
            Self::Palette
        }
    }

    /// Puts a chosen theme's colours wherever the terminal's own would show.
    pub(super) fn lay_ground(self, theme: view::Theme, buffer: &mut Buffer) {
        let (text, ground) = match (theme, self) {
            (view::Theme::Light, Self::Full) => {
                (Color::Rgb(0x24, 0x20, 0x2c), Color::Rgb(0xf8, 0xf5, 0xef))
            }
            (view::Theme::Dark, Self::Full) => {
                (Color::Rgb(0xe8, 0xe4, 0xf0), Color::Rgb(0x1c, 0x1a, 0x24))
            }
            (view::Theme::Light, Self::Palette) => (Color::Indexed(235), Color::Indexed(231)),
            (view::Theme::Dark, Self::Palette) => (Color::Indexed(254), Color::Indexed(234)),
            _ => return,
        };
        for cell in &mut buffer.content {
            cell.bg = ground;
            if cell.fg == Color::Reset {
                cell.fg = text;
            }
        }
    }

    pub(super) fn good(self) -> Style {
        self.of(Some(GREEN))
    }

    pub(super) fn bad(self) -> Style {
        self.of(Some(RED))
    }

    pub(super) fn accent(self) -> Style {
        self.of(Some(GOLD))
    }

    pub(super) fn standing(self, standing: Standing) -> Style {
        match standing {
            Standing::Ready => self.good().bold(),
            Standing::Saving => PLAIN,
            Standing::Running => self.accent().bold(),
            _ => FADED,
        }
    }

    /// A pack's colour, made lighter or darker if it would vanish on some theme.
    pub(super) fn of(self, color: Option<pack::Color>) -> Style {
        let Some(pack::Color(red, green, blue)) = color else {
            return PLAIN;
        };
        let channels = [red, green, blue].map(f32::from);
        let brightness = 0.299 * channels[0] + 0.587 * channels[1] + 0.114 * channels[2];
        let shift = brightness.clamp(*READABLE.start(), *READABLE.end()) - brightness;
        let [red, green, blue] = channels.map(|channel| (channel + shift) as u8);

        let step = |channel: u8| {
            if channel < 48 {
                0
            } else {
                (channel.max(75) - 35) / 40
            }
        };
        match self {
            Self::None => PLAIN,
            Self::Full => PLAIN.fg(Color::Rgb(red, green, blue)),
            Self::Palette => PLAIN.fg(Color::Indexed(
                16 + 36 * step(red) + 6 * step(green) + step(blue),
            )),
        }
    }
}
