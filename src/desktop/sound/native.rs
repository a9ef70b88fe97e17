//! Sound through Bevy, which needs ALSA's development package on Linux and nothing elsewhere.

use std::{sync::Arc, time::Duration};

use bevy::{
    audio::{AddAudioSource, ChannelCount, Decodable, SampleRate, Source, Volume},
    prelude::*,
};

use crate::game::host::{Host, SAMPLE_RATE};

#[derive(Resource, Default)]
pub struct Speaker(Vec<(Arc<[f32]>, f32)>);

impl Speaker {
    pub fn play(&mut self, samples: Arc<[f32]>, volume: f32) {
        self.0.push((samples, volume));
    }
}

pub fn plugin(app: &mut App) {
    app.add_audio_source::<Wave>()
        .init_resource::<Speaker>()
        .add_systems(PostUpdate, start_sounds.before(TransformSystems::Propagate));
    app.world_mut().resource_mut::<Host>().has_sound = true;
}

fn start_sounds(
    mut commands: Commands,
    mut speaker: ResMut<Speaker>,
    mut waves: ResMut<Assets<Wave>>,
    unheard: Query<Entity, (With<AudioPlayer<Wave>>, Without<AudioSink>)>,
) {
    // With no output device, last frame's sounds never began and would pile up.
    unheard.iter().for_each(|sound| commands.entity(sound).despawn());
    for (samples, volume) in speaker.0.drain(..) {
        let settings = PlaybackSettings::DESPAWN.with_volume(Volume::Linear(volume));
        commands.spawn((AudioPlayer(waves.add(Wave { samples, played: 0 })), settings));
    }
}

#[derive(Asset, TypePath, Clone)]
struct Wave {
    samples: Arc<[f32]>,
    played: usize,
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
        const { SampleRate::new(SAMPLE_RATE).expect("the rate is not 0") }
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
