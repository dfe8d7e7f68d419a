//! Tests that play the real game, with no window.

mod devices;
mod picture;
mod time;

use crate::input::{Action, Devices, Input};
use crate::sound::Sound;
use crate::{Actor, Game, Handle, Look, Recording, Rng, Script, Tick, Watched};
use std::ops::{Deref, DerefMut};

/// How long [`Playtest::until`] waits: almost half an hour of play.
const PATIENCE: u64 = 100_000;

/// Plays a game from a test. Calls chain, and each runs whole ticks.
///
/// It dereferences to the [`Game`], so it can [`Look`](crate::Look) at actors and read [`data`](Game::data).
/// A clone is a snapshot, and plays on by itself.
#[derive(Clone)]
pub struct Playtest {
    game: Game,
    unstarted: Game,
    /// Whether nothing has been done to the game since it started.
    is_untouched: bool,
    recording: Option<Recording>,
    devices: Devices,
    played: Vec<(u64, Sound)>,
}

impl Deref for Playtest {
    type Target = Game;

    fn deref(&self) -> &Game {
        &self.game
    }
}

impl DerefMut for Playtest {
    fn deref_mut(&mut self) -> &mut Game {
        self.is_untouched = false;
        &mut self.game
    }
}

impl Playtest {
    /// Enters the game's first scene. The player's settings and scores are neither read nor written.
    pub fn new(unstarted: Game) -> Self {
        let mut game = unstarted.clone();
        game.start();
        Self { game, unstarted, is_untouched: true, recording: None, devices: Devices::default(), played: Vec::new() }
    }

    /// Starts again with this seed.
    pub fn seed(self, seed: u64) -> Self {
        Self::new(self.unstarted.seed(seed))
    }

    /// Runs one tick.
    ///
    /// # Panics
    /// If it breaks an [invariant](Game::invariant).
    pub fn step(&mut self) -> &mut Self {
        let input = self.devices.next_input(&self.game);
        self.step_with(&input)
    }

    fn step_with(&mut self, input: &Input) -> &mut Self {
        let tick = self.game.ticks();
        self.is_untouched = false;
        self.game.step(input);
        self.played.extend(self.game.sounds().played().iter().map(|&sound| (tick, sound)));
        self.recording.iter_mut().for_each(|recording| recording.push(input, &self.game));
        if let Some(claim) = self.game.broken_invariant() {
            panic!("tick {tick} broke the invariant {claim:?}");
        }
        self
    }

    /// Runs this many ticks.
    pub fn wait(&mut self, ticks: u64) -> &mut Self {
        (0..ticks).for_each(|_| _ = self.step());
        self
    }

    /// Runs until `done` is true, which may be at once.
    ///
    /// # Panics
    /// If the game ends first, or 100,000 ticks go by.
    #[track_caller]
    pub fn until(&mut self, done: impl FnMut(&Game) -> bool) -> &mut Self {
        self.ticks_until(done);
        self
    }

    /// Does what [`until`](Self::until) does, and says how many ticks it took.
    #[track_caller]
    pub fn ticks_until(&mut self, mut done: impl FnMut(&Game) -> bool) -> u64 {
        for ticks in 0..=PATIENCE {
            if done(&self.game) {
                return ticks;
            }
            assert!(!self.is_over(), "the game ended at tick {} while the test was waiting", self.ticks());
            self.step();
        }
        panic!("still waiting after {PATIENCE} ticks, with the scenes {:?}", self.scenes());
    }

    /// Waits out any fade or slide, in which no scene gets input and the new one may not yet run.
    pub fn settle(&mut self) -> &mut Self {
        self.until(|game| !game.is_changing_scene())
    }

    /// Runs one tick with the action freshly down, and lets it go.
    pub fn tap(&mut self, action: Action) -> &mut Self {
        self.release(action).hold(action).step().release(action)
    }

    /// Puts an action down from the next tick on.
    pub fn hold(&mut self, action: Action) -> &mut Self {
        self.act(0, action, true)
    }

    /// Lets an action go from the next tick on.
    pub fn release(&mut self, action: Action) -> &mut Self {
        self.act(0, action, false)
    }

    /// Puts one player's action down or up from the next tick on. Players count from 0.
    pub fn act(&mut self, player: usize, action: Action, down: bool) -> &mut Self {
        self.devices.act(player, action, down);
        self
    }

    /// Plays a [`Script`] to its end, with its tick 0 as the next tick.
    #[track_caller]
    pub fn script(&mut self, text: &str) -> &mut Self {
        let script = match Script::parse(text, &self.game) {
            Ok(script) => script,
            Err(error) => panic!("in the script, {error}"),
        };
        for tick in 0..script.last_tick().map_or(0, |last| last + 1) {
            script.apply(tick, &mut self.devices);
            self.step();
        }
        self
    }

    /// Runs this many ticks of seeded random input on these actions, and lets them all go.
    pub fn mash(&mut self, actions: &[Action], ticks: u64, seed: u64) -> &mut Self {
        let rng = Rng::new(seed);
        for _ in 0..ticks {
            if rng.chance(0.3) {
                self.act(rng.range(0..self.players()), rng.pick(actions), rng.chance(0.5));
            }
            self.step();
        }
        for player in 0..self.players() {
            actions.iter().for_each(|&action| self.devices.act(player, action, false));
        }
        self
    }

    /// Places an actor in the top scene at once. [`Game::arrange`] can do anything else that a hook can.
    #[track_caller]
    pub fn spawn<T: Actor>(&mut self, actor: T) -> Handle<T> {
        self.arrange(|tick: &mut Tick| tick.spawn(actor))
    }

    /// Changes the oldest actor of type `T` in the top scene at once.
    ///
    /// # Panics
    /// If there is none.
    #[track_caller]
    pub fn edit<T: Actor>(&mut self, edit: impl FnOnce(&mut T) + 'static) -> &mut Self {
        let edited = self.arrange(|tick| tick.find::<T>().map(|actor| tick.edit(actor, |actor, _| edit(actor))));
        assert!(edited.is_some(), "the top scene of {:?} has no {}", self.scenes(), std::any::type_name::<T>());
        self
    }

    /// The watched value of this name.
    ///
    /// # Panics
    /// If there is none. The message lists those that there are.
    #[track_caller]
    pub fn watch(&self, name: &str) -> Watched {
        let all = self.game.watched();
        let Some((_, value)) = all.iter().find(|(known, _)| *known == name) else {
            panic!("nothing is watched as {name:?}; there are {all:?}")
        };
        value.clone()
    }

    /// Runs this many ticks, and gives what the player would hear: left and right samples, 48,000 a second.
    /// Sounds that began before are not in it, and loops start from their beginning.
    ///
    /// # Panics
    /// If a sound's file does not decode.
    #[cfg(feature = "mixer")]
    #[track_caller]
    pub fn listen(&mut self, ticks: u64) -> Vec<[f32; 2]> {
        let mut tape = statecade_platform::Tape::new(self.ticks_per_second());
        for _ in 0..ticks {
            self.step();
            if let Err(error) = tape.record(self.sounds(), self.settings().into()) {
                panic!("{error}");
            }
        }
        tape.frames().to_vec()
    }

    /// The ticks in which this sound has been played so far, at any volume, pitch and pan.
    pub fn played(&self, sound: Sound) -> Vec<u64> {
        self.played.iter().filter(|(_, played)| played.is(sound)).map(|&(tick, _)| tick).collect()
    }
}
