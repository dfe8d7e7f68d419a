//! Reading a scene from outside its tick, to draw it or to watch it.

use crate::data::{Data, missing};
use crate::draw::Screen;
use crate::input::{Hands, Pointer};
use crate::world::{Look, View};
use std::any::TypeId;

#[derive(Clone, Copy)]
pub(crate) struct Reader<'a> {
    pub view: View<'a>,
    pub data: &'a Data,
    pub depth: usize,
    pub now: u64,
    pub hands: &'a Hands,
}

impl<'a> Look<'a> for &Screen<'a> {
    fn view(self, _: TypeId) -> View<'a> {
        self.reader.map(|reader| reader.view).unwrap_or_default()
    }
}

/// What drawing can read of the game. It can also [`Look`] at the scene's actors.
impl<'a> Screen<'a> {
    /// The scene's or the game's value of type `T`, as [`Tick::data`](crate::Tick::data) gives it.
    #[track_caller]
    pub fn data<T: 'static>(&self) -> &'a T {
        let Some(reader) = self.reader else { missing::<T>() };
        reader.data.get(reader.depth)
    }

    /// How many ticks this scene has run, as [`Tick::now`](crate::Tick::now) gives it.
    pub fn now(&self) -> u64 {
        self.reader.map_or(0, |reader| reader.now)
    }

    /// The mouse or a finger, as this scene's latest tick saw it: for a crosshair, or to light what it is over.
    pub fn pointer(&self) -> Pointer {
        self.reader.map(|reader| reader.hands.pointer()).unwrap_or_default()
    }

    /// Steps through `frames` again and again by the scene's clock, giving each for `ticks` ticks:
    /// `screen.cycle(&[true, false], 30)` blinks.
    #[track_caller]
    pub fn cycle<T: Copy>(&self, frames: &[T], ticks: u32) -> T {
        frames[(self.now() / u64::from(ticks.max(1)) % frames.len() as u64) as usize]
    }
}
