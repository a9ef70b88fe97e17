//! The widgets that screens are made of.

use super::{
    action::Action,
    element::{Element, Face, Lettering, Role},
    layout::Direction,
    shortcuts,
    tone::Tone,
};
use crate::{
    game::{goal::Stars, host::Id, saves::Progress},
    rules::Board,
};

/// The least width and height of anything to press: a fingertip.
pub const TARGET: f32 = 44.0;

pub fn row(children: impl IntoIterator<Item = Element>) -> Element {
    Element::default().with(children).gap(8.0)
}

pub fn column(children: impl IntoIterator<Item = Element>) -> Element {
    row(children).layout(|layout| layout.direction = Direction::Column)
}

pub fn grid(columns: usize, children: impl IntoIterator<Item = Element>) -> Element {
    row(children).layout(|layout| layout.direction = Direction::Grid(columns as u16))
}

/// A row whose children share its width equally.
pub fn shared_row(children: impl IntoIterator<Item = Element>) -> Element {
    row(children.into_iter().map(Element::grow))
}

/// A column that takes the room left, and scrolls if its children need more. A new id starts at the top.
pub fn scroller(id: impl Into<Id>, children: impl IntoIterator<Item = Element>) -> Element {
    // The padding is room for the ring around a focused button.
    column(children).id(id).grow().pad(4.0).layout(|layout| layout.scrolls = true)
}

/// Pushes its neighbours apart.
pub fn spacer() -> Element {
    Element::default().grow()
}

/// Keeps a place among its siblings, but takes no room.
pub fn nothing() -> Element {
    Element::default().shown_if(false)
}

fn lettered(text: String, size: f32, face: Face) -> Element {
    Element::of(Role::Text(Lettering { text, size, face }))
}

pub fn text(words: impl Into<String>, size: f32) -> Element {
    lettered(words.into(), size, Face::Regular)
}

pub fn bold(words: impl Into<String>, size: f32) -> Element {
    lettered(words.into(), size, Face::Bold)
}

pub fn heading(words: impl Into<String>, size: f32) -> Element {
    lettered(words.into(), size, Face::Heading)
}

pub fn fixed(lines: impl Into<String>) -> Element {
    lettered(lines.into(), 13.0, Face::Fixed)
}

pub fn caption(words: impl Into<String>) -> Element {
    text(words, 14.0).tone(Tone::Quiet)
}

/// A board, `side` long on its longer side, in the middle of a square.
pub fn thumbnail(board: &Board, side: f32) -> Element {
    Element::of(Role::Thumbnail(Box::new(*board))).width(side).height(side)
}

/// The place where the board is drawn, with what it shows in words.
pub fn board_place(description: impl Into<String>) -> Element {
    Element::of(Role::Board).id("board").label(description)
}

/// Makes any group look and act as a button.
pub fn pressable(id: impl Into<Id>, content: Element, action: Action) -> Element {
    content.fill(Tone::Control).rounded(9.0).layout(|layout| layout.min_height = TARGET).does(id, action)
}

pub fn button(id: impl Into<Id>, label: impl Into<String>, action: Action) -> Element {
    let content = row([text(label, 15.0).centred()]).centred().layout(|layout| layout.padding = [14.0, 2.0]);
    pressable(id, content, action)
}

/// Buttons that share a row, as closely as their words allow.
pub fn buttons(buttons: impl IntoIterator<Item = Element>) -> Element {
    shared_row(buttons.into_iter().map(|button| button.pad(2.0))).gap(6.0)
}

/// A button that shows one large symbol. `name` is for those who cannot see it.
pub fn symbol_button(id: impl Into<Id>, symbol: impl Into<String>, name: &str, action: Action) -> Element {
    pressable(id, row([bold(symbol, 20.0)]).centred(), action).width(TARGET).label(name)
}

/// One of a row of tabs. The open one is underlined, so that it is not taken for a button that stands out.
pub fn tab(id: impl Into<Id>, name: &str, is_open: bool, action: Action) -> Element {
    let words = if is_open { bold(name, 15.0).tone(Tone::Accent) } else { text(name, 15.0) };
    let line = row([]).height(3.0).rounded(1.5).fill(if is_open { Tone::Accent } else { Tone::Control });
    let content = column([row([words]).centred().grow(), line]).gap(0.0).height(TARGET);
    pressable(id, content, action).fill(Tone::Panel).label(format!("{name}{}", if is_open { ", open" } else { "" }))
}

/// The way out of a screen, which Escape takes too.
pub fn back_button(action: Action) -> Element {
    symbol_button("back", "←", "Back", action).keys(&shortcuts::BACK)
}

/// Goes to the `noun` before or after the one at `index`. The button between them says where that is.
pub fn pager(noun: &str, index: usize, count: usize, middle: Element, go: impl Fn(usize) -> Action) -> Element {
    let (earlier, later) = (go(index.saturating_sub(1)), go(index + 1));
    row([
        symbol_button("earlier", "‹", &format!("Previous {noun}"), earlier)
            .keys(&shortcuts::EARLIER)
            .enabled(index > 0),
        middle.grow(),
        symbol_button("later", "›", &format!("Next {noun}"), later).keys(&shortcuts::LATER).enabled(index + 1 < count),
    ])
    .gap(6.0)
}

/// A tinted box for one message.
pub fn callout(tone: Tone, children: impl IntoIterator<Item = Element>) -> Element {
    column(children).fill(tone).rounded(9.0).pad(10.0)
}

/// A labelled number.
pub fn figure(label: &str, value: impl Into<String>) -> Element {
    let value = value.into();
    let (name, size) = (format!("{label}: {value}"), if value.chars().count() > 5 { 15.0 } else { 20.0 });
    let parts = [row([bold(value, size)]).centred().height(24.0), text(label, 13.0).tone(Tone::Quiet)];
    column(parts).centred().gap(0.0).role(Role::Figure).label(name)
}

/// Figures side by side.
pub fn figures(figures: impl IntoIterator<Item = Element>) -> Element {
    shared_row(figures).fill(Tone::Control).rounded(9.0).pad(5.0)
}

/// Three stars, some of them earned. Those earned with help are grey.
pub fn stars(earned: Stars, is_helped: bool, size: f32) -> Element {
    let star = |star| match star < earned.0 {
        true => text("★", size).tone(if is_helped { Tone::Quiet } else { Tone::Star }),
        false => text("☆", size).tone(Tone::Disabled),
    };
    let name = format!("{} of {} stars{}", earned.0, Stars::ALL.0, if is_helped { ", helped" } else { "" });
    row((0..Stars::ALL.0).map(star)).centred().gap(size / 10.0).width(3.2 * size).role(Role::Figure).label(name)
}

/// The stars of a level's record.
pub fn record_stars(progress: &Progress, size: f32) -> Element {
    let helped = text("helped", 12.0).tone(Tone::Quiet).shown_if(progress.is_helped());
    column([stars(progress.stars(), progress.is_helped(), size), helped]).centred().gap(0.0).width(3.2 * size)
}

/// The way back, beside a name with a line above it.
pub fn header(back: Action, above: &str, name: &str) -> Element {
    row([back_button(back), column([text(above, 13.0).tone(Tone::Quiet), heading(name, 19.0)]).gap(0.0).grow()])
        .gap(10.0)
}
