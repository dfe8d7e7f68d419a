//! Playing on ahead of the other player's input, and going back when the guess was wrong.

use super::link::{Lent, Link};
use crate::Game;
use crate::input::Input;
use crate::run::notice;
use crate::sound::{Sound, Sounds};
use ggrs::{GgrsEvent, GgrsRequest, P2PSession, PlayerType, SessionBuilder, SessionState};
use std::cell::RefCell;
use std::collections::VecDeque;
use std::fmt;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::rc::Rc;
use std::time::{Duration, Instant};

/// GGRS keeps 128 inputs, and one peer may have two such windows unacknowledged.
const MOST_TICKS_AHEAD: usize = 60;
const SILENCE_UNTIL_LOST: Duration = Duration::from_secs(10);
/// The other window may be slow to open.
const LONGEST_START: Duration = Duration::from_secs(60);
const LONGEST_GOODBYE: Duration = Duration::from_secs(3);
/// A sound that a rollback moves by no more ticks than this has already been heard.
const SAME_SOUND_WITHIN: usize = 4;

struct Rules;

impl ggrs::Config for Rules {
    type Input = Input;
    type InputPredictor = Self;
    /// Snapshots are kept in the match, where they can reuse their memory.
    type State = ();
    type Address = ();
}

impl ggrs::InputPredictor<Input> for Rules {
    fn predict(mut last: Input) -> Input {
        last.forget_presses();
        last
    }
}

/// Why a match cannot go on.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Ending {
    Lost,
    Desync { ticks: u64 },
}

impl fmt::Display for Ending {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Lost => f.write_str("the other player was lost: nothing more came from them"),
            Self::Desync { ticks } => write!(
                f,
                "desync: the two games differ by tick {ticks}. Either the builds differ, or the rules read \
                 something outside the game, which `--check` looks for"
            ),
        }
    }
}

/// One tick that has been played ahead.
#[derive(Default)]
struct Turn {
    input: Input,
    heard: Vec<Sound>,
}

pub(crate) struct Match {
    ggrs: P2PSession<Rules>,
    link: Rc<RefCell<Link>>,
    since: Instant,
    /// The best guess at the present, and what to hear of it.
    game: Game,
    sounds: Sounds,
    snapshots: Vec<Game>,
    /// The ticks not yet handed out, from GGRS's frame `first`. The first `certain` of them will not change.
    turns: VecDeque<Turn>,
    first: usize,
    certain: usize,
    /// Ours for the coming tick. GGRS takes it once, however long the tick then waits.
    offered: Option<Input>,
    /// Ticks to let pass, so that the slower peer catches up.
    waits: u32,
    has_panicked: bool,
    is_lost: bool,
}

impl Match {
    /// Starts from `game`, to stop at `limit` ticks. Our input takes effect `delay` ticks late, which spares rollbacks.
    pub fn new(mut link: Link, game: &Game, limit: u64, delay: usize) -> Self {
        link.agreement.ours.limit = limit;
        link.agreement.reach(game.ticks(), game.checksum());
        let rate = game.ticks_per_second() as usize;
        let ahead = (rate / 2).clamp(8, MOST_TICKS_AHEAD - delay);
        let (seat, link) = (usize::from(!link.is_host), Rc::new(RefCell::new(link)));
        let ggrs = SessionBuilder::new()
            .with_max_prediction_window(ahead)
            .with_input_delay(delay)
            .with_disconnect_timeout(SILENCE_UNTIL_LOST)
            .with_disconnect_notify_delay(Duration::from_secs(2))
            .with_fps(rate)
            .and_then(|builder| builder.add_player(PlayerType::Local, seat))
            .and_then(|builder| builder.add_player(PlayerType::Remote(()), 1 - seat))
            .and_then(|builder| builder.start_p2p_session(Lent(Rc::clone(&link))))
            .expect("there are two seats, and a tick rate above 0");
        // The host waits for a first word, and our window may be slow to open.
        link.borrow().send(None);
        Self {
            ggrs,
            link,
            since: Instant::now(),
            game: game.clone(),
            sounds: Sounds::default(),
            snapshots: vec![game.clone(); ahead + 2],
            turns: VecDeque::new(),
            first: 0,
            certain: 0,
            offered: None,
            waits: 0,
            has_panicked: false,
            is_lost: false,
        }
    }

    /// The game to draw.
    pub fn game(&self) -> &Game {
        &self.game
    }

    /// What the latest [`advance`](Self::advance) has to be heard, with whatever a rollback brought to light.
    pub fn sounds(&self) -> &Sounds {
        &self.sounds
    }

    /// Hears the peer, puts right any wrong guess, and plays one more tick unless it is too far ahead, in which case
    /// it returns false. `input` gives ours for the tick of that number, and is asked once for each.
    pub fn advance(&mut self, input: impl FnOnce(u64) -> Input) -> Result<bool, Ending> {
        self.sounds.forget_played();
        self.ggrs.poll_remote_clients();
        self.check()?;
        if self.ggrs.current_state() != SessionState::Running {
            return if self.since.elapsed() > LONGEST_START { Err(Ending::Lost) } else { Ok(false) };
        }
        // Spread out, the waits are not noticed.
        self.waits = self.waits.saturating_sub(1);
        if self.waits % 4 == 1 {
            return Ok(false);
        }
        let (seat, frame) = (usize::from(!self.link.borrow().is_host), self.ggrs.current_frame());
        let ours = *self.offered.get_or_insert_with(|| input(self.game.ticks()).all_from(seat));
        let requests = self.ggrs.add_local_input(seat, ours).and_then(|()| self.ggrs.advance_frame());
        self.check()?;
        let requests = requests.expect("the session is running, and has our input");
        self.has_panicked = catch_unwind(AssertUnwindSafe(|| self.carry_out(frame as usize, requests))).is_err();
        let confirmed = (self.ggrs.confirmed_frame() + 1) as usize - self.first;
        // A guess that ends in a panic is handed out too, so that the run meets it, and its recording repeats it.
        self.certain = if self.has_panicked { self.turns.len() } else { confirmed.min(self.turns.len()) };
        Ok(self.offered.take_if(|_| self.ggrs.current_frame() > frame).is_some())
    }

    /// The input of the next tick, if it is certain and neither peer stops before it.
    pub fn take_certain(&mut self) -> Option<Input> {
        self.certain = self.certain.checked_sub(1).filter(|_| !self.has_stopped())?;
        self.first += 1;
        self.turns.pop_front().map(|turn| turn.input)
    }

    /// Notes the true game after one more tick, to compare with the peer's.
    pub fn reach(&mut self, game: &Game) {
        self.link.borrow_mut().agreement.reach(game.ticks(), game.checksum());
    }

    /// Whether the last tick that both peers will play has been reached.
    pub fn has_stopped(&self) -> bool {
        self.link.borrow().agreement.ours.has_stopped()
    }

    /// Stops here, and stays a moment so that the peer gets the input that it needs to stop at the same tick.
    pub fn leave(mut self) -> Result<(), Ending> {
        {
            let ours = &mut self.link.borrow_mut().agreement.ours;
            ours.limit = ours.ticks;
        }
        let (since, mut last_words) = (Instant::now(), 5);
        while last_words > 0 && !self.is_lost && since.elapsed() < LONGEST_GOODBYE {
            self.ggrs.poll_remote_clients();
            let link = self.link.borrow();
            link.send(None);
            last_words -= u32::from(link.agreement.theirs.is_some_and(|theirs| theirs.has_stopped()));
            std::thread::sleep(Duration::from_millis(10));
        }
        self.desync()
    }

    fn desync(&self) -> Result<(), Ending> {
        self.link.borrow().agreement.ours.desync.map_or(Ok(()), |ticks| Err(Ending::Desync { ticks }))
    }

    fn check(&mut self) -> Result<(), Ending> {
        for event in self.ggrs.events() {
            match event {
                GgrsEvent::Disconnected { .. } => self.is_lost = true,
                GgrsEvent::NetworkInterrupted { .. } => notice("Waiting to hear from the other player"),
                GgrsEvent::WaitRecommendation { skip_frames } => self.waits = skip_frames * 4,
                _ => {}
            }
        }
        if self.is_lost {
            return Err(Ending::Lost);
        }
        // The same ticks did not panic in the true game.
        if self.has_panicked {
            let ours = &mut self.link.borrow_mut().agreement.ours;
            ours.desync.get_or_insert(ours.ticks);
        }
        self.desync()
    }

    fn carry_out(&mut self, mut next: usize, requests: Vec<GgrsRequest<Rules>>) {
        let (ring, mut unheard) = (self.snapshots.len(), Vec::new());
        for request in requests {
            match request {
                GgrsRequest::SaveGameState { cell, frame } => {
                    self.snapshots[frame as usize % ring].clone_from(&self.game);
                    cell.save(frame, None, None);
                }
                GgrsRequest::LoadGameState { frame, .. } => {
                    next = frame as usize;
                    self.game.clone_from(&self.snapshots[next % ring]);
                }
                GgrsRequest::AdvanceFrame { inputs } => {
                    self.play(next - self.first, inputs[0].0.together_with(&inputs[1].0.all_from(1)), &mut unheard);
                    next += 1;
                }
            }
        }
        self.sounds.clone_from(self.game.sounds());
        self.sounds.forget_played();
        unheard.into_iter().for_each(|sound| self.sounds.play(sound));
    }

    fn play(&mut self, index: usize, input: Input, unheard: &mut Vec<Sound>) {
        let is_new = index == self.turns.len();
        if is_new {
            self.turns.push_back(Turn::default());
        }
        self.turns[index].input = input;
        self.game.step(&input);
        // Only the true game is traced.
        self.game.take_trace();
        let near = index.saturating_sub(SAME_SOUND_WITHIN)..self.turns.len().min(index + SAME_SOUND_WITHIN + 1);
        for &sound in self.game.sounds().played() {
            let mut heard = self.turns.range(near.clone()).flat_map(|turn| &turn.heard);
            if is_new || !heard.any(|heard| heard.is(sound)) {
                self.turns[index].heard.push(sound);
                unheard.push(sound);
            }
        }
    }
}
