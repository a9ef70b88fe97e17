//! Sounds, made from the recipes in `assets/sounds.ron`.

use std::{collections::HashMap, f32::consts::TAU, sync::Arc, time::Duration};

use bevy::{
    audio::{AddAudioSource, ChannelCount, Decodable, SampleRate, Source, Volume},
    prelude::*,
};
use serde::Deserialize;

use super::{Frame, stage::Flourish, store::Settings};
use crate::sim::Happened;

const RATE: u32 = 44_100;

pub(super) fn plugin(app: &mut App) {
    app.add_audio_source::<Wave>().init_resource::<Sounds>().add_systems(Update, play.in_set(Frame::Show));
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Deserialize)]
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

#[derive(Asset, TypePath, Clone)]
struct Wave {
    samples: Arc<[f32]>,
    played: usize,
}

#[derive(Resource)]
struct Sounds(HashMap<Cue, Handle<Wave>>);

impl FromWorld for Sounds {
    fn from_world(world: &mut World) -> Self {
        let recipes: HashMap<Cue, Vec<Partial>> =
            ron::from_str(include_str!("../../assets/sounds.ron")).expect("the built-in sounds are valid");
        Self(recipes.into_iter().map(|(cue, partials)| (cue, world.add_asset(Wave::of(&partials)))).collect())
    }
}

impl Wave {
    fn of(partials: &[Partial]) -> Self {
        let length = partials.iter().map(|&(start, .., fade)| start + 6.0 * fade).fold(0.0, f32::max);
        let sample = |index: u32| {
            let partial = |&(start, hertz, loudness, fade): &Partial| {
                let time = (index as f32 / RATE as f32 - start).max(0.0);
                loudness * (TAU * hertz * time).sin() * (-time / fade).exp()
            };
            partials.iter().map(partial).sum()
        };
        Self { samples: (0..(length * RATE as f32) as u32).map(sample).collect(), played: 0 }
    }
}

impl Iterator for Wave {
    type Item = f32;

    fn next(&mut self) -> Option<f32> {
        self.played += 1;
        self.samples.get(self.played - 1).copied()
    }
}

impl Source for Wave {
    fn current_span_len(&self) -> Option<usize> {
        None
    }

    fn channels(&self) -> ChannelCount {
        ChannelCount::MIN
    }

    fn sample_rate(&self) -> SampleRate {
        const { SampleRate::new(RATE).expect("the rate is not 0") }
    }

    fn total_duration(&self) -> Option<Duration> {
        None
    }
}

impl Decodable for Wave {
    type Decoder = Self;

    fn decoder(&self) -> Self {
        self.clone()
    }
}

/// Plays each cue at most once a frame, since thirty balls can land together.
fn play(
    mut commands: Commands,
    mut happened: MessageReader<Happened>,
    mut flourishes: MessageReader<Flourish>,
    sounds: Res<Sounds>,
    settings: Res<Settings>,
    unheard: Query<Entity, (With<AudioPlayer<Wave>>, Without<AudioSink>)>,
) {
    // With no output device, last frame's sounds never began and would pile up.
    unheard.iter().for_each(|sound| commands.entity(sound).despawn());
    let of_roll = happened.read().filter_map(|happened| match *happened {
        Happened::Hit { wall, speed, .. } => Some((if wall { Cue::Wall } else { Cue::Ball }, (speed / 25.0).min(1.0))),
        Happened::Collected(_) => Some((Cue::Collect, 1.0)),
        Happened::Sank(_) => Some((Cue::Sink, 1.0)),
        _ => None,
    });
    let of_play = flourishes.read().map(|flourish| match flourish {
        Flourish::Nudge(_) => (Cue::Nudge, 1.0),
        Flourish::Celebrate => (Cue::Clear, 1.0),
    });
    for (cue, loudness) in of_roll.chain(of_play).collect::<HashMap<_, _>>() {
        let volume = Volume::Linear(loudness * (f32::from(settings.volume.min(100)) / 100.0).powi(2));
        commands.spawn((AudioPlayer(sounds.0[&cue].clone()), PlaybackSettings::DESPAWN.with_volume(volume)));
    }
}
