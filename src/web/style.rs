//! An element's look as CSS.

use crate::{
    game::ui::{Align, Direction, Grow, Length, Look, Role, Tone},
    look::Theme,
};

pub(super) fn color(tone: Tone, theme: &Theme) -> String {
    let (solid, opacity) = tone.color(theme);
    format!("{solid}{:02x}", (opacity * 255.0) as u8)
}

pub(super) fn css(look: &Look, theme: &Theme, zoom: f32) -> String {
    let layout = look.layout;
    let px = |pixels: f32| format!("{}px", pixels * zoom);
    let length = |length| match length {
        Length::Auto => None,
        Length::Px(pixels) => Some(px(pixels)),
        Length::Percent(part) => Some(format!("{part}%")),
    };
    let align = |align| match align {
        Align::Stretch => None,
        Align::Centre => Some("center".into()),
        Align::End => Some("flex-end".into()),
    };
    let when = |is_so: bool, value: &str| is_so.then(|| value.to_owned());
    let some_px = |pixels: f32| (pixels > 0.0).then(|| px(pixels));
    let (text_size, is_text) = match &look.role {
        Role::Text(lettering) => (lettering.size, true),
        // Any smaller, and a phone zooms in on the field.
        Role::Field { .. } => (16.0, false),
        _ => (0.0, false),
    };
    let columns = if let Direction::Grid(columns) = layout.direction { Some(columns) } else { None };
    let basis = if layout.grow == Grow::Share { "0px" } else { "auto" };
    let properties = [
        ("display", when(layout.is_hidden, "none").or(columns.map(|_| "grid".into()))),
        ("grid-template-columns", columns.map(|columns| format!("repeat({columns},minmax(0,1fr))"))),
        ("flex-direction", when(layout.direction == Direction::Column, "column")),
        ("flex-wrap", when(layout.direction == Direction::Wrap, "wrap")),
        ("flex", Some(format!("{} {} {basis}", u8::from(layout.grow != Grow::No), u8::from(layout.shrinks)))),
        (if is_text { "text-align" } else { "align-items" }, align(layout.across)),
        ("justify-content", align(layout.along)),
        ("position", when(layout.is_overlay, "absolute;inset:0")),
        ("overflow", when(layout.scrolls, "hidden auto")),
        ("touch-action", when(look.takes_gestures, "none")),
        ("width", length(layout.width)),
        ("height", length(layout.height)),
        ("min-height", some_px(layout.min_height)),
        ("max-width", length(layout.max_width)),
        ("max-height", length(layout.max_height)),
        (
            "padding",
            (layout.padding != [0.0; 2]).then(|| format!("{} {}", px(layout.padding[1]), px(layout.padding[0]))),
        ),
        ("gap", some_px(layout.gap)),
        ("border-radius", some_px(layout.radius)),
        ("font-size", some_px(text_size)),
        ("color", look.ink.filter(|_| text_size > 0.0).map(|ink| color(ink, theme))),
        ("background", (look.fill != Tone::Clear).then(|| color(look.fill, theme))),
    ];
    properties.into_iter().filter_map(|(name, value)| Some(format!("{name}:{};", value?))).collect()
}
