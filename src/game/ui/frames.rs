//! The two shapes that a screen has, a page or a board with controls, each for any size of view.

use super::{
    action::Action,
    element::Element,
    layout::{Length, Room},
    notices,
    tone::Tone,
    widgets::{back_button, column, heading, row, scroller},
};
use crate::rules::Size;

/// A column that reaches the view's edge, with the notices at its foot.
pub fn panel(children: impl IntoIterator<Item = Element>) -> Element {
    column(children).with([notices::place()]).fill(Tone::Panel).pad(8.0).gap(0.0)
}

/// A screen with a way back and a heading above its content, which should be or hold a scroller.
pub fn page(room: Room, title: &str, back: Action, content: Element) -> Element {
    let top = row([back_button(back), heading(title, 26.0)]).gap(14.0).pad(4.0).lined_up();
    let sheet = panel([top, content]).up_to(980.0).layout(|layout| layout.height = Length::Percent(100.0));
    if room.is_narrow() || room.is_low() {
        return row([sheet]).centred().fill(Tone::Panel);
    }
    row([sheet.rounded(14.0).pad(16.0).layout(|layout| layout.max_height = Length::Px(760.0))]).centred().pad(14.0)
}

/// A screen with a board: beside its controls, or above them if the view is upright.
pub struct BoardScreen {
    /// One row, with the way back.
    pub header: Element,
    pub board: Element,
    pub size: Size,
    /// Controls that belong right under the board, where there is room.
    pub deck: Vec<Element>,
    pub controls: Vec<Element>,
}

/// The height of the header and of the controls that an upright screen never hides.
const UPRIGHT_CONTROLS: f32 = 280.0;

impl BoardScreen {
    fn panel_width(room: Room) -> f32 {
        if room.is_low() { (room.size.x * 0.45).clamp(300.0, 360.0) } else { 304.0 }
    }

    /// Whether the deck has the width of the board's side of the screen, and not of the panel.
    pub fn has_wide_deck(room: Room) -> bool {
        !room.is_upright() && !room.is_low() && room.size.x >= 900.0
    }

    /// The width that the controls get.
    pub fn controls_width(room: Room) -> f32 {
        (if room.is_upright() { room.size.x } else { Self::panel_width(room) }) - 24.0
    }

    /// The width that the deck's contents get.
    pub fn deck_width(room: Room) -> f32 {
        if Self::has_wide_deck(room) {
            room.size.x - Self::panel_width(room) - 24.0
        } else {
            Self::controls_width(room)
        }
    }

    pub fn element(self, room: Room) -> Element {
        let Self { header, board, size, mut deck, mut controls } = self;
        if !Self::has_wide_deck(room) {
            controls.splice(0..0, deck.drain(..));
        }
        let (header, controls) = (header.lined_up().pad(4.0), scroller("controls", controls));
        if room.is_upright() {
            let full_width = room.size.x * (size.rows() as f32 + 1.0) / (size.columns() as f32 + 1.0);
            let height = full_width.min(room.size.y - UPRIGHT_CONTROLS).max(room.size.y * 0.3);
            let top = column([header]).fill(Tone::Panel).layout(|layout| layout.padding = [8.0, 0.0]);
            return column([top, board.height(height), panel([controls]).grow()]).gap(0.0);
        }
        let has_deck = !deck.is_empty();
        let main = column([board.grow(), column(deck).fill(Tone::Panel).pad(12.0).gap(4.0).shown_if(has_deck)]);
        row([panel([header, controls]).width(Self::panel_width(room)), main.gap(0.0).grow()]).gap(0.0)
    }
}
