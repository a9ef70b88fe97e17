//! The figure of a problem statement: the board with its hex digits, and a key to the wall bits and the sides.

use super::drawing::Drawing;
use crate::{
    format::judge::WallOrder,
    look::{Theme, shape},
    rules::Side,
};

/// The width and height of the key beside the board, in pixels.
const KEY: [f32; 2] = [190.0, 360.0];

pub(super) fn svg(drawing: &Drawing, order: WallOrder) -> String {
    let ([left, board_height], theme) = (drawing.size(), drawing.subject.theme);
    let [width, height] = [left + KEY[0], board_height.max(KEY[1])];
    let paper = format!("<rect width=\"{width}\" height=\"{height}\" fill=\"{}\"/>\n", theme.panel);
    let key = |y: f32, body: String| {
        let (x, ink) = (left + KEY[0] / 2.0 - 6.0, theme.text);
        format!("<g transform=\"translate({x} {y})\" font-size=\"16\" fill=\"{ink}\">{body}</g>\n")
    };
    let body = [
        paper,
        drawing.still_body(),
        digits(drawing, order),
        key(78.0, compass(theme)),
        key(230.0, bits(theme, order)),
    ];
    drawing.document([width, height], &body.concat())
}

/// Each digit stands in a corner of its cell, with an outline to set it off from a piece.
fn digits(drawing: &Drawing, order: WallOrder) -> String {
    let (board, [left, top], Theme { text, floor, .. }) =
        (drawing.subject.board, drawing.origin(), drawing.subject.theme);
    let digit = |cell| {
        let [x, y] = shape::centre(cell).map(|middle| (middle - 0.3) * drawing.cell);
        label([left + x, top + y], char::from(order.digit(board.maze(), cell)))
    };
    let digits: String = board.size().cells().map(digit).collect();
    format!(
        "<g font-size=\"16\" fill=\"{text}\" stroke=\"{floor}\" stroke-width=\"3\" paint-order=\"stroke\">{digits}</g>\n"
    )
}

/// Bold text, centred on a point.
fn label([x, y]: [f32; 2], text: impl std::fmt::Display) -> String {
    format!(r#"<text x="{x:.0}" y="{:.0}" font-weight="bold">{text}</text>"#, y + 6.0)
}

fn towards(side: Side, pixels: f32) -> [f32; 2] {
    shape::heading(side).map(|part| part * pixels)
}

fn compass(theme: &Theme) -> String {
    let point = |side: Side| {
        let ([x, y], [across, down]) = (towards(side, 38.0), towards(side.clockwise(), 8.0));
        let colour = if side == Side::North { theme.ball } else { theme.quiet_text };
        format!(r#"<path d="M{x} {y}L{across} {down} {} {}z" fill="{colour}"/>"#, -across, -down)
            + &label(towards(side, 52.0), side.letter())
    };
    Side::ALL.into_iter().rev().map(point).collect()
}

/// One cell, with the bit of each of its walls beside that wall.
fn bits(Theme { floor, wall, .. }: &Theme, order: WallOrder) -> String {
    let cell = format!(
        r#"<rect x="-30" y="-30" width="60" height="60" rx="2" fill="{floor}" stroke="{wall}" stroke-width="8"/>"#
    );
    let bits = order.bits().map(|(side, bit)| label(towards(side, 50.0), bit)).concat();
    let caption = r#"<g font-size="13"><text y="88">A cell's digit is the sum</text><text y="106">of its walls, in hex.</text></g>"#;
    cell + &bits + caption
}
