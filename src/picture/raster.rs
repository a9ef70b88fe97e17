//! Turning our SVG into pixels, with built-in fonts so that every machine draws the same.

use std::sync::Arc;

use resvg::{
    tiny_skia::{Pixmap, Transform},
    usvg::{FontdbResolver, Options, Resolvers, Tree, fontdb},
};

fn parsed(svg: &str) -> Tree {
    let fonts = FontdbResolver::new(|| {
        let mut fonts = fontdb::Database::new();
        for font in [dejavu::sans::regular(), dejavu::sans::bold()] {
            fonts.load_font_source(fontdb::Source::Binary(Arc::new(font)));
        }
        fonts
    });
    Tree::from_str(svg, &Options::default(), &Resolvers { font: &fonts, ..Resolvers::default() })
        .expect("users' text is escaped, and the rest is our own")
}

/// The width of what `svg` draws.
pub(super) fn drawn_width(svg: &str) -> f32 {
    parsed(svg).root().abs_bounding_box().map_or(0.0, |drawn| drawn.width())
}

pub(super) fn pixels(svg: &str, scale: f32) -> Pixmap {
    let tree = parsed(svg);
    let [width, height] =
        [tree.size().width(), tree.size().height()].map(|side| (side * scale).round().max(1.0) as u32);
    let mut pixmap = Pixmap::new(width, height).expect("a picture has an area");
    resvg::render(&tree, Transform::from_scale(scale, scale), &mut pixmap.as_mut());
    pixmap
}
