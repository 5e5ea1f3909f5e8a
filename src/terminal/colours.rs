//! The colours that a terminal has.

use ratatui::style::{Color, Style};

use crate::appearance::palette::Rgb;

/// What the terminal can show.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) enum Colours {
    None,
    /// The 256 that every terminal of today has.
    #[default]
    Indexed,
    True,
}

impl Colours {
    pub(super) fn of_environment() -> Self {
        let variable = |name| std::env::var_os(name).unwrap_or_default();
        if !variable("NO_COLOR").is_empty() {
            Self::None
        } else if matches!(variable("COLORTERM").to_str(), Some("truecolor" | "24bit")) {
            Self::True
        } else {
            Self::Indexed
        }
    }

    pub(super) fn of(self, rgb: Rgb) -> Color {
        match self {
            Self::None => Color::Reset,
            Self::Indexed => Color::Indexed(nearest_index(rgb)),
            Self::True => Color::Rgb(rgb[0], rgb[1], rgb[2]),
        }
    }

    /// For keys and titles.
    pub(super) fn accent(self) -> Style {
        Style::new().fg(if self == Self::None { Color::Reset } else { Color::Cyan }).bold()
    }
}

/// In the ramp of 24 greys, or else in the cube of six levels a channel.
fn nearest_index(rgb: Rgb) -> u8 {
    const GREYISH: u8 = 28;
    let [red, green, blue] = rgb;
    if red.max(green).max(blue) - red.min(green).min(blue) < GREYISH {
        return 232 + (green.saturating_sub(3) / 10).min(23);
    }
    let [red, green, blue] =
        rgb.map(|channel| if channel < 48 { 0 } else { ((channel - 35) / 40).max(1) });
    16 + 36 * red + 6 * green + blue
}
