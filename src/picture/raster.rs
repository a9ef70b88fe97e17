//! Turning our SVG into pixels. The built-in fonts make every machine draw the same; the system's are
//! looked through only for characters that those lack.

use std::sync::{Arc, LazyLock};

use resvg::{
    tiny_skia::{Pixmap, Transform},
    usvg::{Font, FontData, FontKey, FontResolver, FontdbResolver, Options, Resolvers, Tree, fontdb},
};

/// Both start with the built-in faces, so a key of the first means the same in the second.
struct Fonts {
    built_in: FontdbResolver,
    all: FontdbResolver,
}

const FACES: [fn() -> &'static [u8]; 2] = [dejavu::sans::regular, dejavu::sans::bold];

static FONTS: LazyLock<Fonts> =
    LazyLock::new(|| Fonts { built_in: FontdbResolver::new(built_in), all: FontdbResolver::new(with_system) });

fn built_in() -> fontdb::Database {
    let mut fonts = fontdb::Database::new();
    for face in FACES {
        fonts.load_font_source(fontdb::Source::Binary(Arc::new(face())));
    }
    fonts
}

fn with_system() -> fontdb::Database {
    #[cfg_attr(target_family = "wasm", expect(unused_mut))]
    let mut fonts = built_in();
    #[cfg(not(target_family = "wasm"))]
    fonts.load_system_fonts();
    fonts
}

impl FontResolver for Fonts {
    fn select_font(&self, font: &Font) -> Option<FontKey> {
        self.built_in.select_font(font)
    }

    fn select_fallback(&self, character: char, font: &Font, used: &[FontKey]) -> Option<FontKey> {
        self.all.select_fallback(character, font, used)
    }

    fn load(&self, key: FontKey) -> Option<FontData> {
        self.built_in.load(key).or_else(|| self.all.load(key))
    }
}

fn parsed(svg: &str) -> Tree {
    Tree::from_str(svg, &Options::default(), &Resolvers { font: &*FONTS, ..Resolvers::default() })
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
