//! The keyboard's place among the buttons, and how focus and hover look.

use bevy::{
    input_focus::{
        FocusCause, InputFocus, InputFocusVisible,
        directional_navigation::{AutoNavigationConfig, FocusableArea},
        navigator::find_best_candidate,
    },
    math::CompassOctant,
    picking::hover::Hovered,
    prelude::*,
};

use super::{Action, Keypress, Tone, element::Look, sync};
use crate::{
    game::{Frame, stage::Plate, store::Settings},
    rules::Side,
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Focusable>()
        .init_resource::<InputFocus>()
        .insert_resource(InputFocusVisible(true))
        .add_systems(Update, (settle, paint).chain().after(sync::sync).in_set(Frame::Show));
}

/// What can have the focus this frame, in reading order.
#[derive(Resource, Default)]
pub(super) struct Focusable {
    order: Vec<Entity>,
    default: Option<Entity>,
    is_default_new: bool,
}

impl Focusable {
    pub fn add(&mut self, entity: Entity, is_default: bool, is_new: bool) {
        self.order.push(entity);
        if is_default && self.default.is_none() {
            (self.default, self.is_default_new) = (Some(entity), is_new);
        }
    }
}

fn settle(focusable: Res<Focusable>, mut focus: ResMut<InputFocus>) {
    let kept = focus.get().filter(|entity| focusable.order.contains(entity) && !focusable.is_default_new);
    match kept.or(focusable.default) {
        Some(entity) if focus.get() != Some(entity) => focus.set(entity, FocusCause::Navigated),
        None if focus.get().is_some() => focus.clear(),
        _ => {}
    }
}

/// What a key does when the screen has no use for it.
pub(super) fn navigate(
    In(press): In<Keypress>,
    mut commands: Commands,
    focusable: Res<Focusable>,
    mut focus: ResMut<InputFocus>,
    places: Query<(&ComputedNode, &UiGlobalTransform)>,
    actions: Query<&Action>,
) {
    let order = &focusable.order;
    let at = order.iter().position(|&entity| focus.get() == Some(entity));
    let area = |&entity: &Entity| {
        let (node, transform) = places.get(entity).ok()?;
        Some(FocusableArea { entity, position: transform.translation, size: node.size })
    };
    let next = match (press, at) {
        (Keypress::Enter | Keypress::Space, Some(at)) => {
            return actions.get(order[at]).into_iter().for_each(|action| commands.queue(action.clone()));
        }
        (Keypress::Tab, Some(at)) => order.get((at + 1) % order.len()).copied(),
        (Keypress::BackTab, _) => order[..at.unwrap_or(0)].last().or(order.last()).copied(),
        (Keypress::Tab | Keypress::Arrow(_), None) => order.first().copied(),
        (Keypress::Arrow(side), Some(at)) => area(&order[at]).and_then(|from| {
            let towards = match side {
                Side::North => CompassOctant::North,
                Side::East => CompassOctant::East,
                Side::South => CompassOctant::South,
                Side::West => CompassOctant::West,
            };
            let areas: Vec<_> = order.iter().filter_map(area).collect();
            // One in line is preferred to a nearer one off to the side.
            let in_line = AutoNavigationConfig { min_alignment_factor: 0.1, ..default() };
            [in_line, default()].iter().find_map(|config| find_best_candidate(&from, towards, &areas, config))
        }),
        _ => None,
    };
    if let Some(next) = next {
        focus.set(next, FocusCause::Navigated);
    }
}

fn paint(
    mut commands: Commands,
    settings: Res<Settings>,
    focus: Res<InputFocus>,
    visible: Res<InputFocusVisible>,
    mut buttons: Query<(&Look, &Hovered, Has<Action>, &mut BackgroundColor, Option<&mut Plate>)>,
    ringed: Query<Entity, With<Outline>>,
) {
    let theme = settings.theme();
    for (look, hovered, is_enabled, mut background, plate) in &mut buttons {
        let lit = if hovered.0 && is_enabled { 0.1 } else { 0.0 };
        let fill = look.fill.color(theme).mix(&Tone::Text.color(theme), lit);
        match plate {
            Some(mut plate) => plate.set_if_neq(Plate(fill)),
            None => background.set_if_neq(BackgroundColor(fill)),
        };
    }
    let focused = focus.get().filter(|_| visible.0);
    for entity in ringed.iter().filter(|&entity| Some(entity) != focused) {
        commands.entity(entity).remove::<Outline>();
    }
    if let Some(entity) = focused {
        commands.entity(entity).insert(Outline::new(px(2), px(2), Tone::Accent.color(theme)));
    }
}
