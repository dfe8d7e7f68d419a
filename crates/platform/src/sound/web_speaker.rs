//! Web Audio. A page has no thread to mix on, so each frame queues a little more sound.

use super::mixer::Mixer;
use crate::Volumes;
use kira::backend::Renderer;
use statecade_core::sound::Sounds;
use wasm_bindgen::JsValue;
use web_sys::{AudioContext, AudioContextState};

/// Seconds of sound kept queued: enough to ride out three missed frames.
const LEAD: f64 = 0.07;

/// Plays each tick's sounds, from the time that the browser allows it.
pub struct Speaker(Option<Output>);

struct Output {
    context: AudioContext,
    mixer: Mixer,
    renderer: Renderer,
    /// Where the queue ends, in frames on the context's clock. Whole frames join without a click.
    queued: u64,
    mixed: Vec<f32>,
    channel: Vec<f32>,
}

impl Speaker {
    /// Without Web Audio the game runs in silence.
    pub fn open() -> Self {
        Self(AudioContext::new().ok().map(|context| {
            let (mixer, renderer) = Mixer::new(context.sample_rate() as u32, false);
            Output { context, mixer, renderer, queued: 0, mixed: Vec::new(), channel: Vec::new() }
        }))
    }

    /// Follows one tick. A file that does not decode stays silent, with one line on the console.
    pub fn play(&mut self, sounds: &Sounds, volumes: Volumes) {
        if let Some(output) = self.running() {
            output.mixer.update(sounds, volumes).for_each(crate::web::warn);
        }
    }

    /// Asks to be heard, which a browser grants only during a key press, a click or a tap.
    pub(crate) fn wake(&mut self) {
        if let Some(output) = self.0.as_ref().filter(|output| output.context.state() != AudioContextState::Running) {
            _ = output.context.resume();
        }
    }

    /// Tops up the queue. When the calls stop, as they do in a hidden tab, every sound waits where it is.
    pub(crate) fn fill(&mut self) {
        if self.running().is_some_and(|output| output.fill().is_err()) {
            self.0 = None;
        }
    }

    fn running(&mut self) -> Option<&mut Output> {
        self.0.as_mut().filter(|output| output.context.state() == AudioContextState::Running)
    }
}

impl Output {
    fn fill(&mut self) -> Result<(), JsValue> {
        let (rate, now) = (f64::from(self.context.sample_rate()), self.context.current_time());
        if self.queued <= (now * rate) as u64 {
            self.queued = ((now + LEAD / 2.0) * rate) as u64;
        }
        let frames = (((now + LEAD) * rate) as u64).saturating_sub(self.queued) as usize;
        if frames == 0 {
            return Ok(());
        }
        self.mixed.resize(frames * 2, 0.0);
        self.renderer.on_start_processing();
        self.renderer.process(&mut self.mixed, 2);
        let start = self.queued as f64 / rate;
        self.queued += frames as u64;
        if self.mixed.iter().all(|&sample| sample == 0.0) {
            return Ok(());
        }
        let buffer = self.context.create_buffer(2, frames as u32, rate as f32)?;
        for side in 0..2 {
            self.channel.clear();
            self.channel.extend(self.mixed.iter().skip(side).step_by(2));
            buffer.copy_to_channel(&self.channel, side as i32)?;
        }
        let source = self.context.create_buffer_source()?;
        source.set_buffer(Some(&buffer));
        source.connect_with_audio_node(&self.context.destination())?;
        source.start_with_when(start)
    }
}
