//! Sound through Web Audio, which a browser allows only once the player has touched something.

use wasm_bindgen::JsValue;
use web_sys::AudioContext;

use crate::game::host::SAMPLE_RATE;

#[derive(Default)]
pub(super) struct Speaker(Option<AudioContext>);

impl Speaker {
    /// Call while handling a key or a tap.
    pub fn wake(&mut self) {
        self.0 = self.0.take().or_else(|| AudioContext::new().ok());
        self.0.iter().for_each(|context| drop(context.resume()));
    }

    pub fn play(&self, samples: &[f32], volume: f32) -> Result<(), JsValue> {
        let Some(context) = &self.0 else { return Ok(()) };
        let buffer = context.create_buffer(1, samples.len() as u32, SAMPLE_RATE as f32)?;
        buffer.copy_to_channel(samples, 0)?;
        let (source, gain) = (context.create_buffer_source()?, context.create_gain()?);
        source.set_buffer(Some(&buffer));
        gain.gain().set_value(volume);
        source.connect_with_audio_node(&gain)?.connect_with_audio_node(&context.destination())?;
        source.start()
    }
}
