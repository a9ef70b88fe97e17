//! Mouse and touch: clicks on buttons, and gestures on whatever asks for them.

use std::fmt::Debug;

use bevy::{input_focus::InputFocusVisible, picking::events, prelude::*, window::RequestRedraw};

use super::Action;
use crate::rules::Side;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(click)
        .add_observer(forward(|press: &events::Press| Phase::Down(press.button)))
        .add_observer(forward(|_: &Drag| Phase::Dragged))
        .add_observer(forward(|_: &DragEnd| Phase::Up))
        .add_observer(forward(|_: &Release| Phase::Up))
        .add_observer(forward(|_: &Move| Phase::Moved))
        .add_observer(forward(|_: &Out| Phase::Left));
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Gesture {
    pub phase: Phase,
    /// In the window's logical pixels.
    pub at: Vec2,
    /// How far across the element that is, from 0 to 1.
    pub across: f32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    Down(PointerButton),
    Dragged,
    /// May come twice for one release.
    Up,
    Moved,
    Left,
}

#[derive(Component, Clone, Copy)]
pub(super) struct OnGesture(pub fn(Gesture) -> Action);

/// The side that a movement on the screen mostly points to.
pub fn side_of(movement: Vec2) -> Side {
    match (movement.x.abs() > movement.y.abs(), movement.x > 0.0, movement.y > 0.0) {
        (true, true, _) => Side::East,
        (true, false, _) => Side::West,
        (false, _, true) => Side::South,
        (false, _, false) => Side::North,
    }
}

fn click(
    mut click: On<Pointer<Click>>,
    mut commands: Commands,
    actions: Query<&Action>,
    mut visible: ResMut<InputFocusVisible>,
) {
    if let Ok(action) = actions.get(click.entity)
        && click.button == PointerButton::Primary
    {
        click.propagate(false);
        visible.0 = false;
        commands.queue(action.clone());
        commands.write_message(RequestRedraw);
    }
}

fn forward<E: Debug + Clone + Reflect>(
    phase_of: fn(&E) -> Phase,
) -> impl Fn(On<Pointer<E>>, Commands, Query<(&OnGesture, &ComputedNode, &UiGlobalTransform)>, Res<UiScale>) {
    move |pointer, mut commands, targets, scale| {
        if let Ok((OnGesture(action), node, transform)) = targets.get(pointer.entity) {
            let at = pointer.pointer_location.position;
            let physical = at / (node.inverse_scale_factor * scale.0);
            let across =
                node.normalize_point(*transform, physical).map_or(0.0, |point| (point.x + 0.5).clamp(0.0, 1.0));
            commands.queue(action(Gesture { phase: phase_of(&pointer.event), at, across }));
        }
    }
}
