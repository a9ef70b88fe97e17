//! The few terms of layout that every host can follow. They mean what they do in CSS flexbox.

use bevy::prelude::*;

/// How an element is sized, and how it places its children. Lengths are in pixels of the [`Room`].
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[expect(missing_docs, reason = "the rest are plain from their names")]
pub struct Layout {
    pub direction: Direction,
    pub gap: f32,
    /// At the sides, and above and below.
    pub padding: [f32; 2],
    pub width: Length,
    pub height: Length,
    pub min_height: f32,
    pub max_width: Length,
    pub max_height: Length,
    pub grow: Grow,
    /// Whether it may be narrower than its content would like. Those in a row with no width of their own may.
    pub shrinks: bool,
    /// Of the children, across the direction.
    pub across: Align,
    /// Of the children, along the direction.
    pub along: Align,
    pub radius: f32,
    /// Whether what is too tall for it can be scrolled to.
    pub scrolls: bool,
    /// Whether it covers its parent, on top of the earlier children.
    pub is_overlay: bool,
    pub is_hidden: bool,
}

/// The way that children follow each other.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Direction {
    /// Left to right.
    #[default]
    Row,
    /// Left to right, on as many lines as it takes.
    Wrap,
    /// Downwards.
    Column,
    /// In so many equal columns.
    Grid(u16),
}

/// A width or a height.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Length {
    /// What the content or the parent makes it.
    #[default]
    Auto,
    /// In pixels.
    Px(f32),
    /// Of the parent.
    Percent(f32),
}

/// What an element does with free room.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Grow {
    /// Leaves it.
    #[default]
    No,
    /// Takes an equal share of all the room, whatever its content.
    Share,
    /// Adds it to what its content needs.
    Fill,
}

/// Where children go.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Align {
    /// From the start, and stretched across.
    #[default]
    Stretch,
    /// In the middle.
    Centre,
    /// At the end.
    End,
}

/// The view, as screens measure it. A large one is magnified; a small one never shrinks its text.
#[derive(Resource, Clone, Copy, Debug, Default, PartialEq)]
pub struct Room {
    /// Its width and height.
    pub size: Vec2,
    /// Logical pixels to one of its own.
    pub zoom: f32,
}

impl Room {
    /// The room in a view of so many logical pixels.
    pub fn of(view: Vec2) -> Self {
        let ample = if view.x < view.y { Vec2::new(640.0, 1000.0) } else { Vec2::new(1120.0, 720.0) };
        // Every new size of text fills new glyph atlases, so the zoom moves in steps.
        let zoom = (((view / ample).min_element() * 8.0).floor() / 8.0).max(1.0);
        Self { size: view / zoom, zoom }
    }

    /// Whether controls go below the board, not beside it.
    pub(in crate::game) fn is_upright(self) -> bool {
        self.size.x < self.size.y || self.size.x < 540.0
    }

    /// Whether it is as low as a phone on its side.
    pub(in crate::game) fn is_low(self) -> bool {
        !self.is_upright() && self.size.y < 600.0
    }

    /// Whether a page has room for only one column.
    pub(in crate::game) fn is_narrow(self) -> bool {
        self.size.x < 720.0
    }
}
