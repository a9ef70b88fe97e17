//! The widgets that screens are made of. Sizes are in pixels of a 960 × 640 window.

use bevy::prelude::*;

use super::{
    Action, Element, Keypress, Tone,
    element::{Content, Face, Lettering},
};

pub fn row(children: impl IntoIterator<Item = Element>) -> Element {
    Element::default().with(children).gap(8.0)
}

pub fn column(children: impl IntoIterator<Item = Element>) -> Element {
    row(children).style(|node| node.flex_direction = FlexDirection::Column)
}

/// A row whose children share its width equally.
pub fn shared_row(children: impl IntoIterator<Item = Element>) -> Element {
    row(children.into_iter().map(Element::grow)).style(|node| node.flex_shrink = 0.0)
}

/// Pushes its neighbours apart.
pub fn spacer() -> Element {
    Element::default().grow()
}

/// Keeps a place among its siblings, but takes no room.
pub fn nothing() -> Element {
    Element::default().style(|node| node.display = Display::None)
}

pub fn text(text: impl Into<String>, size: f32) -> Element {
    Element::of(Content::Text(Lettering {
        text: text.into(),
        size,
        tone: Tone::Text,
        face: Face::Regular,
        justify: Justify::Left,
    }))
}

pub fn heading(words: impl Into<String>, size: f32) -> Element {
    text(words, size).lettered(|lettering| lettering.face = Face::Display)
}

pub fn caption(words: impl Into<String>) -> Element {
    text(words, 14.0).tone(Tone::Quiet)
}

pub fn image(image: Handle<Image>, size: Vec2) -> Element {
    Element::of(Content::Image(image)).width(size.x).height(size.y)
}

/// The place where the board is drawn.
pub fn stage() -> Element {
    Element::of(Content::Stage).grow()
}

pub fn button(label: impl Into<String>, action: Action) -> Element {
    row([text(label, 15.0).centred()])
        .centred()
        .fill(Tone::Control)
        .rounded(9.0)
        .height(36.0)
        .style(|node| node.padding = px(10).horizontal())
        .does(action)
}

/// A button that shows one large symbol.
pub fn symbol_button(symbol: impl Into<String>, action: Action) -> Element {
    Element { children: vec![text(symbol, 20.0).bold()], ..button("", action) }.width(44.0).pad(0.0)
}

/// The way out of a screen, which Escape takes too.
pub fn back_button(label: &str, action: Action) -> Element {
    button(format!("‹ {label}"), action).keys([Keypress::Escape])
}

pub fn card(children: impl IntoIterator<Item = Element>) -> Element {
    column(children).fill(Tone::Panel).rounded(14.0).pad(20.0).gap(12.0)
}

/// A tinted box for one message.
pub fn callout(tone: Tone, children: impl IntoIterator<Item = Element>) -> Element {
    column(children).fill(tone).rounded(9.0).pad(10.0).style(|node| node.flex_shrink = 0.0)
}

/// A labelled number.
pub fn figure(label: &str, value: impl Into<String>) -> Element {
    let value = value.into();
    let size = if value.chars().count() > 5 { 15.0 } else { 21.0 };
    column([row([text(value, size).bold()]).centred().height(26.0), text(label, 13.0).tone(Tone::Quiet)])
        .centred()
        .gap(0.0)
}

/// Three stars, some of them earned.
pub fn stars(earned: u8, size: f32) -> Element {
    row((0..3).map(|star| {
        if star < earned { text("★", size).tone(Tone::Star) } else { text("☆", size).tone(Tone::Disabled) }
    }))
    .gap(size / 10.0)
}

/// A column that reaches the window's edge.
pub fn panel(children: impl IntoIterator<Item = Element>) -> Element {
    column(children)
        .fill(Tone::Panel)
        .pad(16.0)
        .style(|node| (node.overflow, node.flex_shrink) = (Overflow::clip(), 0.0))
}

/// A screen with controls on the left and the board in the rest.
pub fn beside_panel(controls: impl IntoIterator<Item = Element>, rest: Element) -> Element {
    row([panel(controls).width(288.0), rest.grow()]).gap(0.0)
}

/// A screen with a way back and a heading above its content.
pub fn page(title: &str, back: Action, content: Element) -> Element {
    let top = row([back_button("Menu", back), heading(title, 28.0)])
        .gap(18.0)
        .style(|node| node.align_items = AlignItems::Center);
    row([card([top, content.grow()]).width(930.0).height(610.0).gap(16.0)]).centred()
}
