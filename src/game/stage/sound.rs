//! Sounds, made from the recipes in `assets/sounds.ron`.

use std::{
    collections::BTreeMap,
    f32::consts::TAU,
    sync::{Arc, LazyLock},
};

use bevy::prelude::*;
use serde::Deserialize;

use super::effects::{Flourish, is_held};
use crate::{
    game::{
        host::{Host, Request, Requests, SAMPLE_RATE},
        saves::{Saved, Settings},
        step::{GameSystems, respond},
    },
    sim::{Happened, Pace},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, play.in_set(GameSystems::Respond).after(respond));
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Deserialize)]
enum Cue {
    Wall,
    Ball,
    Collect,
    Sink,
    Nudge,
    Clear,
}

/// When it starts, its pitch, its loudness, and how long it takes to fade to a third.
type Partial = (f32, f32, f32, f32);

static RECIPES: LazyLock<BTreeMap<Cue, Vec<Partial>>> =
    LazyLock::new(|| ron::from_str(include_str!("../../../assets/sounds.ron")).expect("the built-in sounds are valid"));

fn samples(partials: &[Partial]) -> Arc<[f32]> {
    let length = partials.iter().map(|&(start, .., fade)| start + 6.0 * fade).fold(0.0, f32::max);
    let sample = |index: u32| {
        let partial = |&(start, hertz, loudness, fade): &Partial| {
            let time = (index as f32 / SAMPLE_RATE as f32 - start).max(0.0);
            loudness * (TAU * hertz * time).sin() * (-time / fade).exp()
        };
        partials.iter().map(partial).sum()
    };
    (0..(length * SAMPLE_RATE as f32) as u32).map(sample).collect()
}

/// Plays each cue at most once a frame, since thirty balls can land together.
fn play(
    mut happened: MessageReader<Happened>,
    mut flourishes: MessageReader<Flourish>,
    settings: Res<Saved<Settings>>,
    host: Res<Host>,
    pace: Res<Pace>,
    mut requests: ResMut<Requests>,
    mut made: Local<BTreeMap<Cue, Arc<[f32]>>>,
) {
    let of_roll = happened.read().filter(|_| !is_held(&pace)).filter_map(|happened| match *happened {
        Happened::Hit { wall, speed, .. } => Some((if wall { Cue::Wall } else { Cue::Ball }, (speed / 25.0).min(1.0))),
        Happened::Collected(_) => Some((Cue::Collect, 1.0)),
        Happened::Sank(_) => Some((Cue::Sink, 1.0)),
        _ => None,
    });
    let of_play = flourishes.read().map(|flourish| match flourish {
        Flourish::Nudge(_) => (Cue::Nudge, 1.0),
        Flourish::Celebrate => (Cue::Clear, 1.0),
    });
    let volume = (f32::from(settings.only().volume.min(100)) / 100.0).powi(2);
    for (cue, loudness) in BTreeMap::from_iter(of_roll.chain(of_play)) {
        if host.has_sound && volume > 0.0 {
            let sound = made.entry(cue).or_insert_with(|| samples(&RECIPES[&cue]));
            requests.push(Request::Play(sound.clone(), loudness * volume));
        }
    }
}
