//! The sounds of one tick.

use super::Sound;

/// What one tick asked to be heard. It is output only: nothing in it affects the next tick.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Sounds {
    played: Vec<Sound>,
    loops: Vec<Loop>,
    paused: Vec<u64>,
}

/// A sound that a scene keeps playing.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Loop {
    /// What to play.
    pub sound: Sound,
    /// The scene that asked for it.
    pub scene: u64,
}

impl Sounds {
    /// Forgets the last tick, keeping the memory.
    pub fn clear(&mut self) {
        self.played.clear();
        self.loops.clear();
        self.paused.clear();
    }

    /// Forgets the sounds that start, and keeps the loops.
    pub fn forget_played(&mut self) {
        self.played.clear();
    }

    /// Plays `sound` once.
    pub fn play(&mut self, sound: Sound) {
        sound.load();
        self.played.push(sound);
    }

    /// Loops `sound` through this tick, for the scene with this id.
    ///
    /// However many ask for one sound (see [`Sound::is`]) it plays once, as the loudest of them asked.
    pub fn keep_playing(&mut self, sound: Sound, scene: u64) {
        sound.load();
        match self.loops.iter_mut().find(|other| other.sound.is(sound)) {
            Some(other) if other.sound.mix().volume < sound.mix().volume => *other = Loop { sound, scene },
            Some(_) => {}
            None => self.loops.push(Loop { sound, scene }),
        }
    }

    /// Says that this scene is on the stack but did not run in this tick, so its loops wait instead of ending.
    pub fn pause(&mut self, scene: u64) {
        self.paused.push(scene);
    }

    /// The sounds that start in this tick, in the order they were played.
    pub fn played(&self) -> &[Sound] {
        &self.played
    }

    /// The loops that sound through this tick.
    pub fn loops(&self) -> &[Loop] {
        &self.loops
    }

    /// Whether `sound` is among the loops, at any volume, pitch or pan.
    pub fn is_looping(&self, sound: Sound) -> bool {
        self.loops.iter().any(|other| other.sound.is(sound))
    }

    /// Whether this scene's loops are waiting for it.
    pub fn is_paused(&self, scene: u64) -> bool {
        self.paused.contains(&scene)
    }
}
