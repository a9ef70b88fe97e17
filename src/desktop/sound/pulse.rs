//! Sound through PulseAudio or PipeWire, whose protocol needs no C library.

use std::{
    sync::{
        Arc, Mutex,
        atomic::{AtomicBool, Ordering},
        mpsc::{self, Receiver, Sender},
    },
    thread,
};

use bevy::{prelude::*, tasks::block_on};
use pulseaudio::{
    AsPlaybackSource, Client, ClientError,
    protocol::{self, stream},
};

use crate::game::host::{Host, SAMPLE_RATE};

/// Samples of silence after which the stream ends, so that a game at rest costs nothing.
const LINGER: usize = 2 * SAMPLE_RATE as usize;
/// Bytes between us and the loudspeaker: 50 ms.
const BUFFER: u32 = 4 * SAMPLE_RATE / 20;

type Voice = Box<dyn Iterator<Item = f32> + Send>;

#[derive(Resource)]
pub struct Speaker {
    voices: Sender<Voice>,
    has_server: Arc<AtomicBool>,
}

impl Speaker {
    pub fn play(&mut self, samples: Arc<[f32]>, volume: f32) {
        self.voices.send(Box::new((0..samples.len()).map(move |index| samples[index] * volume))).ok();
    }
}

pub fn plugin(app: &mut App) {
    let ((voices, received), has_server) = (mpsc::channel(), Arc::new(AtomicBool::new(false)));
    app.insert_resource(Speaker { voices, has_server: has_server.clone() });
    app.add_systems(First, |speaker: Res<Speaker>, mut host: ResMut<Host>| {
        host.has_sound = speaker.has_server.load(Ordering::Relaxed)
    });
    thread::spawn(move || {
        has_server.store(Client::from_env(c"Tiltboard").is_ok(), Ordering::Relaxed);
        let received = Arc::new(Mutex::new(received));
        while let Some(first) = received.lock().ok().and_then(|received| received.recv().ok()) {
            // A server that has gone may be back for the next sound.
            block_on(play_until_silent(first, received.clone())).ok();
        }
    });
}

async fn play_until_silent(first: Voice, received: Arc<Mutex<Receiver<Voice>>>) -> Result<(), ClientError> {
    let (mut voices, mut silence) = (vec![first], 0);
    let mix = move |buffer: &mut [u8]| {
        received.lock().into_iter().for_each(|received| voices.extend(received.try_iter()));
        let samples = buffer.as_chunks_mut().0;
        for bytes in samples.iter_mut() {
            let mut sum = 0.0_f32;
            voices.retain_mut(|voice| voice.next().map(|sample| sum += sample).is_some());
            silence = if voices.is_empty() { silence + 1 } else { 0 };
            *bytes = sum.clamp(-1.0, 1.0).to_le_bytes();
        }
        if silence > LINGER { 0 } else { size_of_val(samples) }
    };
    let wanted = protocol::PlaybackStreamParams {
        sample_spec: protocol::SampleSpec {
            format: protocol::SampleFormat::Float32Le,
            channels: 1,
            sample_rate: SAMPLE_RATE,
        },
        channel_map: protocol::ChannelMap::mono(),
        buffer_attr: stream::BufferAttr { target_length: BUFFER, ..default() },
        flags: stream::StreamFlags { adjust_latency: true, ..default() },
        ..default()
    };
    Client::from_env(c"Tiltboard")?.create_playback_stream(wanted, mix.as_playback_source()).await?.play_all().await
}
