//! The built-in packs, embedded so that the binary runs from any folder.

use super::{Pack, Source, ron};

const FILES: [&str; 8] = [
    include_str!("../../levels/1-one-ball.ron"),
    include_str!("../../levels/2-many-squares.ron"),
    include_str!("../../levels/3-several-balls.ron"),
    include_str!("../../levels/4-holes.ron"),
    include_str!("../../levels/5-everything.ron"),
    include_str!("../../levels/6-one-idea.ron"),
    include_str!("../../levels/7-shapes.ron"),
    include_str!("../../levels/8-miniatures.ron"),
];

/// The packs, in the order of play.
pub fn packs() -> impl Iterator<Item = Pack> {
    FILES.into_iter().map(|text| ron::read(&Source::new("campaign", text)).expect("the built-in packs are valid"))
}
