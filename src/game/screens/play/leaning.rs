//! Playing by tilting the phone itself.

use bevy::prelude::*;

use super::steering::roll_towards;
use crate::game::{
    host::{Host, side_of},
    saves::{Saved, Settings},
    ui::Dialog,
};

/// Degrees from how the phone was held that make a tilt, and that it must come back within for the next.
const FAR: f32 = 14.0;
const NEAR: f32 = 7.0;

/// Each level begins from however the phone is held then.
#[derive(Resource, Default)]
pub(super) struct Grip {
    level: Option<Vec2>,
    towards: Option<crate::rules::Side>,
}

pub(super) fn follow(
    mut commands: Commands,
    mut grip: ResMut<Grip>,
    host: Res<Host>,
    settings: Res<Saved<Settings>>,
    dialog: Option<Res<Dialog>>,
) {
    let Some(lean) = host.lean.filter(|_| settings.only().plays_by_leaning && dialog.is_none()) else {
        return grip.level = None;
    };
    let off = lean - *grip.level.get_or_insert(lean);
    let side = side_of(off);
    // A lean between two sides, or on the way from one to the next, is no tilt yet.
    let is_clear = off.abs().max_element() > FAR.max(1.6 * off.abs().min_element());
    if off.length() < NEAR {
        grip.towards = None;
    } else if is_clear && grip.towards.replace(side) != Some(side) {
        commands.run_system_cached_with(roll_towards, side);
    }
}
