//! Recordings and the rewind history. Neither needs a file, a thread or a clock.

mod belongings;
mod block;
mod error;
mod file;

pub use belongings::Belongings;
pub use error::ReplayError;
pub use file::MAX_RECORDING_BYTES;

use crate::input::{Control, Input};
use crate::{Game, SaveError};
use block::{Block, UNCHECKED, shorten};
use file::Header;
use std::cell::RefCell;
use std::ops::Range;

/// A run of a game: how it began, and each tick's input with a short checksum of what came of it.
///
/// ```
/// # use statecade_core::{Game, Recording, Scene, input::Input};
/// # #[derive(Clone)] struct Play;
/// # impl Scene for Play {}
/// let mut game = Game::new(Play).seed(7);
/// let mut recording = Recording::new(&game);
/// for input in [Input::default(); 100] {
///     game.step(&input);
///     recording.push(&input, &game);
/// }
///
/// let mut again = Game::new(Play);
/// Recording::from_bytes(&recording.to_bytes())?.play(&mut again)?;
/// assert_eq!(again.checksum(), game.checksum());
/// # Ok::<(), statecade_core::ReplayError>(())
/// ```
#[derive(Clone, Debug)]
pub struct Recording {
    header: Header,
    /// The file so far, without the open block.
    bytes: Vec<u8>,
    /// Each block's first tick, and its place in the bytes.
    blocks: Vec<(u64, Range<usize>)>,
    /// Each tick before which the game was given other belongings, and their place in the bytes.
    gifts: Vec<(u64, Range<usize>)>,
    controls: Vec<Control>,
    open: Block,
    /// The block that was read last.
    cache: RefCell<Block>,
    is_unfinished: bool,
}

/// Recording.
impl Recording {
    /// An empty recording that begins with `game` as it is: its seed and [`Belongings`], and its save if it has started.
    pub fn new(game: &Game) -> Self {
        Self::with_header(Header {
            game: game.name().into(),
            version: game.config().version.into(),
            seed: game.shared.rules.state(),
            ticks_per_second: game.ticks_per_second(),
            actions: action_names(game),
            belongings: Belongings::of(game),
            first_tick: game.ticks(),
            save: game.started.then(|| game.save().unwrap_or_default().into()),
        })
    }

    /// Adds the tick that `game` has just run with `input`.
    pub fn push(&mut self, input: &Input, game: &Game) {
        self.push_sum(input, shorten(game.checksum()));
    }

    /// Adds a tick with no checksum, such as one that panicked.
    pub fn push_unchecked(&mut self, input: &Input) {
        self.push_sum(input, UNCHECKED);
    }

    fn push_sum(&mut self, input: &Input, sum: u16) {
        self.open.inputs.push(*input);
        self.open.sums.push(sum);
        if self.open.inputs.len() >= self.header.ticks_per_second.min(1000) as usize {
            self.seal();
        }
    }

    /// Forgets the ticks from `end` on.
    pub fn truncate(&mut self, end: u64) {
        if end < self.end() {
            *self = self.rewritten(self.header.clone(), end, |input, sum| (input, sum));
        }
    }

    /// Forgets the checksums, so that it can be played under other rules.
    pub fn forget_checksums(&mut self) {
        *self = self.rewritten(self.header.clone(), self.end(), |input, _| (input, UNCHECKED));
    }

    fn rewritten(&self, header: Header, end: u64, change: impl Fn(Input, u16) -> (Input, u16)) -> Self {
        let mut new = Self::with_header(header);
        for (tick, (input, sum)) in (self.first_tick()..end).map_while(|tick| Some((tick, self.get(tick)?))) {
            if let Ok(Some(belongings)) = self.belongings_at(tick) {
                new.push_belongings(&belongings);
            }
            let (input, sum) = change(input, sum);
            new.push_sum(&input, sum);
        }
        new
    }
}

/// Reading.
impl Recording {
    /// The name of the game.
    pub fn game(&self) -> &str {
        &self.header.game
    }

    /// The [version](Game::version) of the game that recorded it.
    pub fn version(&self) -> &str {
        &self.header.version
    }

    /// The number of its first tick: 0, unless it starts from a save.
    pub fn first_tick(&self) -> u64 {
        self.header.first_tick
    }

    /// The number of the tick after its last.
    pub fn end(&self) -> u64 {
        self.open.end()
    }

    /// Whether it was read from a file that lacks its end, as a killed game leaves one.
    pub fn is_unfinished(&self) -> bool {
        self.is_unfinished
    }

    /// The input of one tick.
    pub fn input(&self, tick: u64) -> Option<Input> {
        Some(self.get(tick)?.0)
    }

    fn get(&self, tick: u64) -> Option<(Input, u16)> {
        let mut cache = self.cache.borrow_mut();
        if tick < self.open.first && cache.get(tick).is_none() {
            let (first, place) = self.blocks[..self.blocks.partition_point(|&(first, _)| first <= tick)].last()?;
            cache.read(*first, &self.bytes[place.clone()], &self.controls)?;
        }
        cache.get(tick).or_else(|| self.open.get(tick)).map(|(input, sum)| (*input, sum))
    }
}

/// Replaying.
impl Recording {
    /// Replays all of it on a `game` that has not started, and stops at the first tick that differs.
    pub fn play(&mut self, game: &mut Game) -> Result<(), ReplayError> {
        self.set_up(game)?;
        game.start();
        while self.step(game)? {}
        Ok(())
    }

    /// Makes a `game` that has not started as the recorded one was at first. No hook runs.
    ///
    /// If the game's actions have changed since, the recording is renumbered to match them by name.
    pub fn set_up(&mut self, game: &mut Game) -> Result<(), ReplayError> {
        if self.game() != game.name() {
            return Err(ReplayError::OtherGame(self.game().into()));
        }
        let mut ready = game.clone().seed(self.header.seed);
        match &self.header.save {
            Some(save) if save.is_empty() => return Err(ReplayError::Save(SaveError::NoList)),
            Some(save) => ready.load(save).map_err(ReplayError::Save)?,
            None => {}
        }
        if ready.ticks() != self.first_tick() {
            return Err(ReplayError::Damaged(0));
        }
        self.header.belongings.give_to(&mut ready).map_err(ReplayError::Stored)?;
        *game = ready;
        let actions = action_names(game);
        if actions != self.header.actions {
            let places: Vec<_> =
                self.header.actions.iter().map(|old| actions.iter().position(|new| new == old)).collect();
            let header = Header { actions, ..self.header.clone() };
            *self = self.rewritten(header, self.end(), |input, sum| (input.renumbered(&places), sum));
        }
        Ok(())
    }

    /// Runs the tick that `game` is at, and checks it. False means that the recording has no such tick.
    pub fn step(&self, game: &mut Game) -> Result<bool, ReplayError> {
        let Some(input) = self.cue(game)? else { return Ok(false) };
        game.step(&input);
        self.verify(game).map(|()| true)
    }

    /// The first part of a [`step`](Self::step): gives `game` any belongings that are due, and returns its input.
    pub fn cue(&self, game: &mut Game) -> Result<Option<Input>, ReplayError> {
        if let Some(belongings) = self.belongings_at(game.ticks())? {
            belongings.give_to(game).map_err(ReplayError::Stored)?;
        }
        Ok(self.input(game.ticks()))
    }

    /// The last part of a [`step`](Self::step): checks the tick that `game` has just run.
    pub fn verify(&self, game: &Game) -> Result<(), ReplayError> {
        let tick = game.ticks().wrapping_sub(1);
        let Some((_, recorded @ 1..)) = self.get(tick) else { return Ok(()) };
        let kept = if recorded > 0xFF { 0xFFFF } else { 0xFF };
        if shorten(game.checksum()) & kept == recorded {
            return Ok(());
        }
        let recorded_by = (self.version() != game.config().version).then(|| self.version().into());
        Err(ReplayError::Differs { tick, recorded_by })
    }
}

fn action_names(game: &Game) -> Vec<String> {
    game.actions().iter().map(|action| action.name().into()).collect()
}
