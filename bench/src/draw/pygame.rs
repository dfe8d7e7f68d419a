//! pygame-ce, in a process of its own that draws a frame whenever it is its turn.

use super::scene::{BACKGROUND, HEIGHT, SIZE, Scene, WIDTH};
use crate::harness::Sample;
use std::io::{self, BufRead, BufReader, Lines, Write};
use std::process::{Child, ChildStdout, Command, Stdio};
use std::time::Duration;

pub struct Pygame {
    child: Child,
    answers: Lines<BufReader<ChildStdout>>,
}

impl Pygame {
    pub fn start(way: &str, scene: &Scene) -> io::Result<Self> {
        let mut child = Command::new("python3")
            .args(["-c", include_str!("pygame_peer.py")])
            .envs([("SDL_VIDEODRIVER", "dummy"), ("PYGAME_HIDE_SUPPORT_PROMPT", "1")])
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::null())
            .spawn()?;
        let answers = BufReader::new(child.stdout.take().expect("it is piped")).lines();
        let items: Vec<_> = scene.items.iter().map(|item| [item.x, item.y, item.degrees, item.scale]).collect();
        let (texels, background) = (scene.image.as_rgba(), [BACKGROUND.r, BACKGROUND.g, BACKGROUND.b]);
        let mut pygame = Self { child, answers };
        let turned = scene.turned;
        pygame
            .ask(&format!("[{way:?}, [{WIDTH}, {HEIGHT}], {background:?}, {SIZE}, {texels:?}, {turned}, {items:?}]"))?;
        Ok(pygame)
    }

    pub fn frame(&mut self) -> Sample {
        let nanoseconds = self.ask("").expect("pygame stopped").parse().expect("pygame answers with a number");
        (Duration::from_nanos(nanoseconds), "-".into())
    }

    fn ask(&mut self, line: &str) -> io::Result<String> {
        writeln!(self.child.stdin.as_mut().expect("it is piped"), "{line}")?;
        self.answers.next().unwrap_or_else(|| Err(io::Error::other("python3 gave no answer")))
    }
}

impl Drop for Pygame {
    fn drop(&mut self) {
        // Waiting closes its input, which ends it.
        _ = self.child.wait();
    }
}
