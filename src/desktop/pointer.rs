//! Mouse and touch: what is under a pointer, and whether it presses, draws or scrolls. All in physical pixels.

use std::collections::HashMap;

use bevy::{prelude::*, text::TextEdit, window::RequestRedraw};

use super::{
    field,
    nodes::{Shown, area_of, visible_area_of},
};
use crate::game::{
    self,
    host::{Gesture, Id, Input, Phase},
    ui::{Mirror, Role},
};

/// The mouse's number among the fingers.
pub(super) const MOUSE: u64 = u64::MAX;
/// Logical pixels that a press may wander before it scrolls.
const SLACK: f32 = 10.0;

#[derive(Resource, Default)]
pub(super) struct Pointers {
    /// What the mouse is over.
    pub hovered: Option<Target>,
    held: HashMap<u64, Hold>,
}

#[derive(Clone, PartialEq)]
pub(super) struct Target {
    pub entity: Entity,
    id: Id,
    kind: Kind,
}

#[derive(Clone, Copy, PartialEq)]
enum Kind {
    Button,
    Field,
    Gestures,
}

struct Hold {
    target: Option<Target>,
    scroller: Option<Entity>,
    from: Vec2,
    is_scrolling: bool,
}

/// The innermost control at `at` in the front layer, and the innermost box there that scrolls.
fn under(world: &World, at: Vec2) -> (Option<Target>, Option<Entity>) {
    let front = world.resource::<Shown>().children.iter().rfind(|layer| !layer.look.layout.is_hidden);
    let is_hit = |shown: &&Mirror<Entity>| visible_area_of(world, shown.node).contains(at);
    let hits = Vec::from_iter(front.into_iter().flat_map(Mirror::descendants).filter(is_hit));
    let target = hits.iter().rev().find_map(|Mirror { node, look, .. }| {
        let kind = match look.role {
            _ if look.is_disabled => return None,
            _ if look.takes_gestures => Kind::Gestures,
            Role::Button => Kind::Button,
            Role::Field { .. } => Kind::Field,
            _ => return None,
        };
        Some(Target { entity: *node, id: look.id.clone()?, kind })
    });
    (target, hits.iter().rfind(|shown| shown.look.layout.scrolls).map(|shown| shown.node))
}

fn scale_factor(world: &mut World) -> f32 {
    world.query::<&Window>().iter(world).next().map_or(1.0, Window::scale_factor)
}

/// `phase` is never `Dragged`; a move with the pointer down becomes that.
pub(super) fn act(world: &mut World, pointer: u64, phase: Phase, at: Vec2) {
    let (target, scroller) = under(world, at);
    let hold = world.resource_mut::<Pointers>().held.remove(&pointer);
    let hold = match (phase, hold) {
        (Phase::Down | Phase::OtherDown, None) => {
            let target = target.filter(|target| phase == Phase::Down || target.kind == Kind::Gestures);
            target.iter().for_each(|target| press(world, target, pointer, phase, at));
            Some(Hold { target, scroller, from: at, is_scrolling: false })
        }
        (Phase::Moved, Some(hold)) => Some(drag(world, hold, pointer, at)),
        (Phase::Moved, None) if pointer == MOUSE => return hover(world, target, at),
        (Phase::Up | Phase::Left, Some(Hold { target: Some(held), is_scrolling: false, .. })) => {
            match held.kind {
                Kind::Gestures => gesture(world, &held, pointer, phase, at),
                Kind::Button if phase == Phase::Up && target.is_some_and(|now| now.id == held.id) => {
                    game::give(world, Input::Press(held.id))
                }
                Kind::Button | Kind::Field => {}
            }
            None
        }
        (Phase::Up | Phase::Left, _) => None,
        (_, hold) => hold,
    };
    world.resource_mut::<Pointers>().held.extend(hold.map(|hold| (pointer, hold)));
}

fn press(world: &mut World, target: &Target, pointer: u64, phase: Phase, at: Vec2) {
    match target.kind {
        Kind::Gestures => gesture(world, target, pointer, phase, at),
        Kind::Field => {
            game::give(world, Input::Press(target.id.clone()));
            field::point(world, target.entity, at, TextEdit::MoveToPoint);
        }
        Kind::Button => {}
    }
}

fn drag(world: &mut World, mut hold: Hold, pointer: u64, at: Vec2) -> Hold {
    match (&hold.target, hold.scroller) {
        (Some(target @ Target { kind: Kind::Gestures, .. }), _) => gesture(world, target, pointer, Phase::Dragged, at),
        (Some(Target { kind: Kind::Field, entity, .. }), _) => {
            field::point(world, *entity, at, TextEdit::ExtendSelectionToPoint)
        }
        (_, Some(scroller)) if hold.is_scrolling || (at - hold.from).y.abs() > SLACK * scale_factor(world) => {
            (hold.is_scrolling, hold.from) = (scroll(world, scroller, (hold.from - at).y), at);
        }
        _ => {}
    }
    hold
}

fn hover(world: &mut World, target: Option<Target>, at: Vec2) {
    let before = std::mem::replace(&mut world.resource_mut::<Pointers>().hovered, target.clone());
    let left = before.filter(|before| Some(before) != target.as_ref());
    for (target, phase) in [(left, Phase::Left), (target, Phase::Moved)] {
        target.iter().filter(|own| own.kind == Kind::Gestures).for_each(|own| gesture(world, own, MOUSE, phase, at));
    }
}

/// The mouse has left the window. A drag goes on out there.
pub(super) fn leave(world: &mut World) {
    if !world.resource::<Pointers>().held.contains_key(&MOUSE) {
        hover(world, None, Vec2::NEG_ONE);
    }
}

fn gesture(world: &mut World, target: &Target, pointer: u64, phase: Phase, at: Vec2) {
    let (area, scale) = (area_of(world, target.entity), scale_factor(world));
    let gesture = Gesture { pointer, phase, at: (at - area.min) / scale, size: area.size() / scale };
    game::give(world, Input::Gesture(target.id.clone(), gesture));
}

/// `pixels` gives how far the content should move down, at a scale factor.
pub(super) fn turn_wheel(world: &mut World, at: Vec2, pixels: impl Fn(f32) -> f32) {
    if let (_, Some(scroller)) = under(world, at) {
        let distance = -pixels(scale_factor(world));
        scroll(world, scroller, distance);
    }
}

/// False if all its content shows anyway.
pub(super) fn scroll(world: &mut World, scroller: Entity, pixels: f32) -> bool {
    let Ok((node, mut position)) = world.query::<(&ComputedNode, &mut ScrollPosition)>().get_mut(world, scroller)
    else {
        return false;
    };
    let most = (node.content_size.y - node.size.y).max(0.0) * node.inverse_scale_factor;
    position.y = (position.y.min(most) + pixels * node.inverse_scale_factor).clamp(0.0, most);
    world.write_message(RequestRedraw);
    most > 0.0
}
