//! Screenshots, and GIFs of the last few seconds. Nothing that goes wrong with a file stops the game.

use super::{Failure, Session};
use crate::draw::{DrawList, Image};
use crate::run::{notice, screenshot::screenshot};
use statecade_platform::files;
use statecade_render::CpuRenderer;
use std::error::Error;
use std::fs::{self, File};
use std::io::{ErrorKind, Write};
use std::path::{Path, PathBuf};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

const GIF_SECONDS: u64 = 6;
/// A frame's delay is in hundredths of a second, and browsers slow down any below two.
const GIF_FRAMES_A_SECOND: u64 = 30;
/// Pixel art is enlarged until its longer side is near this, since viewers would blur it.
const GIF_SIDE: u32 = 720;
const MESSAGE_LASTS: Duration = Duration::from_secs(3);

#[derive(Default)]
pub(super) struct Captures {
    encoding: Option<JoinHandle<String>>,
    said: Option<(String, Instant)>,
}

impl Captures {
    pub fn screenshot(&mut self, session: &mut Session) -> Result<(), Failure> {
        session.draw()?;
        let png = screenshot(&session.list, session.flags.renderer).map_err(|Failure(cause)| cause.into());
        self.say(Place::of(session).write("png", png.map(|image| image.to_png())));
        Ok(())
    }

    /// The frames come from running the last ticks again, so play pays nothing for the chance of a GIF.
    pub fn gif(&mut self, session: &mut Session) -> Result<(), Failure> {
        if self.encoding.is_some() {
            return Ok(());
        }
        let (second, now) = (u64::from(session.game.ticks_per_second()), session.game.ticks());
        let (spacing, mut lists) = (second.div_ceil(GIF_FRAMES_A_SECOND), Vec::new());
        session.revisit(GIF_SECONDS * second, |game| {
            if (now - game.ticks()).is_multiple_of(spacing) {
                game.draw(lists.push_mut(DrawList::new(1, 1)));
            }
        })?;
        let place = Place::of(session);
        self.encoding = Some(thread::spawn(move || place.write("gif", gif(&lists, spacing as f64 / second as f64))));
        Ok(())
    }

    /// What the window should be saying.
    pub fn message(&mut self) -> Option<&str> {
        match &self.encoding {
            Some(thread) if !thread.is_finished() => return Some("Making a GIF..."),
            _ => self.finish(),
        }
        self.said.as_ref().filter(|(_, since)| since.elapsed() < MESSAGE_LASTS).map(|(message, _)| &**message)
    }

    /// Waits for any GIF.
    pub fn finish(&mut self) {
        if let Some(Ok(message)) = self.encoding.take().map(JoinHandle::join) {
            self.say(message);
        }
    }

    fn say(&mut self, message: String) {
        notice(&message);
        self.said = Some((message, Instant::now()));
    }
}

type Made<T> = Result<T, Box<dyn Error>>;

/// Where a game's pictures go.
struct Place(Option<PathBuf>);

impl Place {
    fn of(session: &Session) -> Self {
        Self(session.folder.as_deref().map(files::pictures_folder))
    }

    /// Says what came of it.
    fn write(self, ending: &str, bytes: Made<Vec<u8>>) -> String {
        let Some(folder) = self.0 else { return "There is no home folder to keep pictures in".into() };
        match bytes.and_then(|bytes| write_new(&folder, ending, &bytes)) {
            Ok(path) => format!("Saved {}", path.display()),
            Err(cause) => format!("Cannot save a picture in {}: {cause}", folder.display()),
        }
    }
}

fn write_new(folder: &Path, ending: &str, bytes: &[u8]) -> Made<PathBuf> {
    fs::create_dir_all(folder)?;
    let mut number = 1;
    loop {
        let path = folder.join(format!("picture-{number:04}.{ending}"));
        match File::create_new(&path) {
            Err(cause) if cause.kind() == ErrorKind::AlreadyExists => number += 1,
            file => return Ok(file?.write_all(bytes).map(|()| path)?),
        }
    }
}

fn gif(lists: &[DrawList], seconds_each: f64) -> Made<Vec<u8>> {
    let [width, height] = lists.first().ok_or("nothing has been drawn")?.frame.size;
    let scale = (GIF_SIDE / width.max(height)).max(1);
    let mut encoder = gif::Encoder::new(Vec::new(), (width * scale) as u16, (height * scale) as u16, &[])?;
    encoder.set_repeat(gif::Repeat::Infinite)?;
    let (mut renderer, mut shown) = (CpuRenderer::new(), None);
    // Rounding each frame's end, and not its length, keeps the whole in time.
    let hundredths = |frames: usize| (frames as f64 * seconds_each * 100.0).round() as u16;
    for (index, list) in lists.iter().enumerate() {
        let image = renderer.render(list);
        let mut frame = change(shown.as_ref(), image, scale);
        frame.delay = hundredths(index + 1) - hundredths(index);
        encoder.write_frame(&frame)?;
        shown = Some(image.clone());
    }
    Ok(encoder.into_inner()?)
}

/// A frame that paints the rows in which `image` differs from the one `shown`.
fn change(shown: Option<&Image>, image: &Image, scale: u32) -> gif::Frame<'static> {
    let (width, scale) = (image.width() as usize, scale as usize);
    let row = |y: usize| 4 * width * y..4 * width * (y + 1);
    let differs = |&y: &usize| shown.is_none_or(|shown| shown.as_rgba()[row(y)] != image.as_rgba()[row(y)]);
    let mut rows = (0..image.height() as usize).filter(differs);
    let top = rows.next().unwrap_or(0);
    let bottom = rows.next_back().unwrap_or(top);
    let mut rgba = image.as_rgba()[row(top).start..row(bottom).end].to_vec();
    let mut frame = gif::Frame::from_rgba_speed(width as u16, (bottom + 1 - top) as u16, &mut rgba, 20);
    let widened = |row: &[u8]| Vec::from_iter(row.iter().flat_map(|&index| std::iter::repeat_n(index, scale)));
    frame.buffer = Vec::from_iter(frame.buffer.chunks(width).map(|row| widened(row).repeat(scale))).concat().into();
    [frame.top, frame.width, frame.height] = [top as u16, frame.width, frame.height].map(|n| n * scale as u16);
    frame.dispose = gif::DisposalMethod::Keep;
    frame
}
