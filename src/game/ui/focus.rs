//! Where Tab and the arrows move the keyboard's focus.

use std::collections::HashMap;

use bevy::prelude::*;

use super::view::View;
use crate::{
    game::host::{Id, Key},
    look::shape::heading,
    rules::Side,
};

pub(super) fn next(view: &View, places: &HashMap<Id, Rect>, key: Key) -> Option<Id> {
    let order: Vec<_> = view.controls().collect();
    let at = order.iter().position(|&id| view.focus.as_ref() == Some(id));
    let next = match (key, at) {
        (Key::BackTab, _) => order[..at.unwrap_or(0)].last().or(order.last()),
        (Key::Arrow(side), Some(at)) => {
            let from = *places.get(order[at])?;
            let costs = order.iter().filter_map(|id| Some((cost(from, *places.get(*id)?, side)?, id)));
            costs.min_by(|(a, _), (b, _)| a.total_cmp(b)).map(|(_, id)| id)
        }
        (_, Some(at)) => order.get((at + 1) % order.len()),
        (_, None) => order.first(),
    };
    next.map(|&id| id.clone())
}

/// How far `to` is towards `side`, if it lies that way. One in line is preferred to a nearer one off to the side.
fn cost(from: Rect, to: Rect, side: Side) -> Option<f32> {
    let (ahead, between) = (Vec2::from(heading(side)), to.center() - from.center());
    let (aside, reach) = (ahead.perp().abs(), from.half_size() + to.half_size());
    let (gap, offset) = (between.dot(ahead) - reach.dot(ahead.abs()), between.dot(aside).abs());
    let detour = if offset < reach.dot(aside) { offset / 100.0 } else { 10_000.0 + 2.0 * offset };
    (gap > -1.0).then_some(gap + detour)
}
