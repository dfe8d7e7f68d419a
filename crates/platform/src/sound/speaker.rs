//! The sound device, which may be missing, or come and go.

use super::mixer::Mixer;
use crate::Volumes;
use cpal::traits::{DeviceTrait, HostTrait, StreamTrait};
use cpal::{Device, ErrorKind, FromSample, SampleFormat, SizedSample, Stream, StreamConfig};
use statecade_core::sound::Sounds;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex, PoisonError, Weak};
use std::time::Duration;

const CHECK_EVERY: Duration = Duration::from_secs(1);
/// Frames that are converted to the device's format at a time.
const CHUNK: usize = 512;

/// Plays each tick's sounds on the default device, whenever there is one.
pub struct Speaker(Arc<Mutex<Option<Mixer>>>);

impl Speaker {
    /// Starts looking for a device on another thread, since opening one can take a while.
    pub fn open() -> Self {
        let mixer = Arc::default();
        let shared = Arc::downgrade(&mixer);
        // Without the thread the game runs on in silence.
        let _ = std::thread::Builder::new().name("sound device".into()).spawn(move || keep_connected(&shared));
        Self(mixer)
    }

    /// Follows one tick. A file that does not decode stays silent, with one line on standard error.
    pub fn play(&mut self, sounds: &Sounds, volumes: Volumes) {
        if let Some(mixer) = &mut *self.0.lock().unwrap_or_else(PoisonError::into_inner) {
            mixer.update(sounds, volumes).for_each(|error| eprintln!("{error}"));
        }
    }
}

struct Connection {
    _stream: Stream,
    device: Option<cpal::DeviceId>,
    lost: Arc<AtomicBool>,
}

/// Runs until the speaker is dropped. Each connection gets a new mixer, in which the next tick starts the loops again.
fn keep_connected(shared: &Weak<Mutex<Option<Mixer>>>) {
    let mut connection: Option<Connection> = None;
    while let Some(slot) = shared.upgrade() {
        // ALSA writes a screenful about a missing card. This sends it to a buffer, a new one each time round.
        #[cfg(target_os = "linux")]
        let _chatter = alsa::Output::local_error_handler();
        if connection.as_ref().is_none_or(Connection::is_stale) {
            // Some devices can only be opened once.
            drop(connection.take());
            let mixer;
            (connection, mixer) = connect().unzip();
            *slot.lock().unwrap_or_else(PoisonError::into_inner) = mixer;
        }
        drop(slot);
        std::thread::sleep(CHECK_EVERY);
    }
}

impl Connection {
    fn is_stale(&self) -> bool {
        let default = || cpal::default_host().default_output_device()?.id().ok();
        // On macOS, asking about devices while one plays makes it crackle.
        self.lost.load(Ordering::Relaxed) || (!cfg!(target_os = "macos") && default() != self.device)
    }
}

fn connect() -> Option<(Connection, Mixer)> {
    let device = cpal::default_host().default_output_device()?;
    let supported = device.default_output_config().ok()?;
    match supported.sample_format() {
        SampleFormat::I16 => start::<i16>(&device, supported.config()),
        SampleFormat::U16 => start::<u16>(&device, supported.config()),
        SampleFormat::I32 => start::<i32>(&device, supported.config()),
        _ => start::<f32>(&device, supported.config()),
    }
}

fn start<S: SizedSample + FromSample<f32>>(device: &Device, config: StreamConfig) -> Option<(Connection, Mixer)> {
    let (mixer, mut renderer) = Mixer::new(config.sample_rate, true);
    let mut mixed = vec![0.0; CHUNK * usize::from(config.channels)];
    let fill = move |output: &mut [S], _: &_| {
        renderer.on_start_processing();
        for chunk in output.chunks_mut(mixed.len()) {
            renderer.process(&mut mixed[..chunk.len()], config.channels);
            chunk.iter_mut().zip(&mixed).for_each(|(sample, &mixed)| *sample = S::from_sample(mixed));
        }
    };
    let lost = Arc::new(AtomicBool::new(false));
    let flag = Arc::clone(&lost);
    let on_error = move |error: cpal::Error| {
        if !matches!(error.kind(), ErrorKind::Xrun | ErrorKind::DeviceChanged | ErrorKind::RealtimeDenied) {
            flag.store(true, Ordering::Relaxed);
        }
    };
    let stream = device.build_output_stream(config, fill, on_error, None).ok()?;
    stream.play().ok()?;
    Some((Connection { _stream: stream, device: device.id().ok(), lost }, mixer))
}
