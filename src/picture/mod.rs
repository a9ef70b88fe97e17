//! Pictures without a display. A board is drawn once, as SVG; PNG and GIF are that drawing in pixels.

mod animation;
mod drawing;
mod figure;
mod gif;
mod paths;
mod raster;

use std::io::{self, Write};

pub use resvg::tiny_skia::Pixmap;

use self::drawing::Drawing;
use crate::{
    format::judge::WallOrder,
    look::Theme,
    rules::{Board, Tilt},
};

/// What a picture shows.
#[derive(Clone, Copy, Debug)]
pub struct Subject<'a> {
    /// Written under the board, unless it is empty.
    pub title: &'a str,
    /// The board as it starts.
    pub board: &'a Board,
    /// A still shows their paths, and an animation plays them.
    pub tilts: &'a [Tilt],
    /// A score claimed for them, which is written beside the true one.
    pub claim: Option<usize>,
    /// Whether an animation names each tilt by its letter, as well as by an arrow.
    pub has_letters: bool,
    /// The colours.
    pub theme: &'a Theme,
}

impl<'a> Subject<'a> {
    /// A board and its tilts in the light theme, with no title, claim or letters.
    pub fn new(board: &'a Board, tilts: &'a [Tilt]) -> Self {
        Self { title: "", board, tilts, claim: None, has_letters: false, theme: Theme::light() }
    }

    /// The still as an SVG document.
    pub fn svg(self) -> String {
        Drawing::new(self).still()
    }

    /// The still as a PNG file, at twice the SVG's size.
    pub fn png(self) -> io::Result<Vec<u8>> {
        png(&self.svg())
    }

    /// The still as an SVG document for a statement: with each cell's hex digit, the wall bits and a compass.
    pub fn figure(self, order: WallOrder) -> String {
        figure::svg(&Drawing::new(self).enlarged(), order)
    }

    /// Writes the animation. `go_on` is told the number of tilts begun, and can cancel by returning false.
    pub fn write_gif(self, out: &mut dyn Write, go_on: &dyn Fn(usize) -> bool) -> io::Result<()> {
        animation::write(&Drawing::new(self), out, go_on)
    }
}

/// One of this module's SVG documents as a PNG file, at twice its size.
pub(crate) fn png(svg: &str) -> io::Result<Vec<u8>> {
    raster::pixels(svg, 2.0).encode_png().map_err(io::Error::other)
}

/// The bare board as an SVG document.
pub fn thumbnail_svg(board: &Board, theme: &Theme) -> String {
    Drawing::thumbnail(board, theme).0
}

/// The bare board, `pixels` along its longer side.
pub fn thumbnail(board: &Board, theme: &Theme, pixels: f32) -> Pixmap {
    let (svg, [width, height]) = Drawing::thumbnail(board, theme);
    raster::pixels(&svg, pixels / width.max(height))
}
