//! Puts a picture's squares into characters. Only those in view are looked at.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::{Color, Style};
use ratatui::widgets::{Scrollbar, ScrollbarOrientation, ScrollbarState, StatefulWidget};

use super::picture::Picture;
use super::square_style::SquareStyle;
use crate::terminal::colours::Colours;
use crate::terminal::viewport::{PaneView, Zoom};

pub(super) fn draw(
    picture: &Picture,
    pane_view: PaneView,
    pane: Rect,
    colours: Colours,
    out: &mut Buffer,
) {
    for position in pane_view.area.intersection(out.area).positions() {
        let [x, y] = pane_view.spot_under(position);
        let (glyph, style) = match pane_view.zoom {
            Zoom::Blocks => {
                let square = picture.square(y, x.div_euclid(2));
                (square.glyphs()[x.rem_euclid(2) as usize], square.style(colours))
            }
            Zoom::Dense => halves(picture.square(2 * y - 1, x), picture.square(2 * y, x), colours),
        };
        out[position].set_char(glyph).set_style(style);
    }
    if pane_view.area != pane {
        scroll_bars(pane_view, pane, out);
    }
}

/// Two squares in one character.
fn halves(upper: SquareStyle, lower: SquareStyle, colours: Colours) -> (char, Style) {
    if let Some(end) = [upper, lower].into_iter().find(|square| square.stands_out()) {
        let style = end.style(colours);
        return (
            end.glyphs()[0],
            if lower == SquareStyle::Wall { style.underlined() } else { style },
        );
    }
    let state = [upper, lower]
        .into_iter()
        .find(|square| !matches!(square, SquareStyle::Floor | SquareStyle::Wall));
    if let (Colours::None, Some(state)) = (colours, state) {
        // Without colour a state takes the whole character, but never from a wall. On one, only a
        // line shows, as a row of teeth.
        let is_line = !matches!(state, SquareStyle::Cell(_));
        let glyph = match ([upper, lower].map(|square| square == SquareStyle::Wall), is_line) {
            ([_, true], true) => '▟',
            ([_, true], false) => '▄',
            ([true, _], true) => '▜',
            ([true, _], false) => '▀',
            _ => state.glyphs()[0],
        };
        return (glyph, Style::new());
    }
    let on = |colour: Color| Style::new().fg(colour);
    match [upper, lower].map(|square| square.colour().map(|rgb| colours.of(rgb))) {
        [None, None] => (' ', Style::new()),
        [Some(upper), None] => ('▀', on(upper)),
        [None, Some(lower)] => ('▄', on(lower)),
        [Some(upper), Some(lower)] => (if upper == lower { '█' } else { '▀' }, on(upper).bg(lower)),
    }
}

fn scroll_bars(pane_view: PaneView, pane: Rect, out: &mut Buffer) {
    let Rect { width, height, .. } = pane_view.area;
    let bars = [
        (ScrollbarOrientation::HorizontalBottom, Rect { width, ..pane }, width, ["─", "━"]),
        (ScrollbarOrientation::VerticalRight, Rect { height, ..pane }, height, ["│", "┃"]),
    ];
    for (axis, (orientation, area, span, [track, thumb])) in bars.into_iter().enumerate() {
        if let hidden @ 1.. = pane_view.hidden()[axis] {
            let mut state = ScrollbarState::new(hidden as usize + 1)
                .viewport_content_length(span.into())
                .position(pane_view.origin[axis] as usize);
            Scrollbar::new(orientation)
                .begin_symbol(None)
                .end_symbol(None)
                .track_symbol(Some(track))
                .track_style(Style::new().dim())
                .thumb_symbol(thumb)
                .render(area, out, &mut state);
        }
    }
}
