//! A session with a player on another machine. `offline.rs` stands in for it where the build has no network.
//!
//! The session's own game takes only input that is certain, so all that is recorded, checked or stored is true. What
//! the player sees and hears is the [`Match`]'s guess at the present.

use super::storage::Storage;
use super::{Failure, Flags, Session, notice};
use crate::net::{Link, Match, lobby};
use crate::sound::Sounds;
use crate::{Game, Recording, Settings};
use std::time::Duration;

/// Enough to spare most rollbacks on a local network, and too few to feel.
const INPUT_DELAY: usize = 2;

/// Two players who have met, and whose game has yet to start.
pub(super) struct Meeting {
    link: Link,
    own: Game,
}

/// Finds the other player if the flags ask for one, and gives both the host's start.
pub(super) fn meet(
    flags: &Flags,
    game: &mut Game,
    storage: &mut Storage,
    recording: &mut Recording,
) -> Result<Option<Meeting>, Failure> {
    let (link, opening) = match (&flags.host, &flags.join) {
        (Some(address), _) => {
            let opening = recording.to_bytes();
            (lobby::host(address, game, &opening).map_err(Failure)?, opening)
        }
        (None, Some(address)) => {
            // The host's settings and scores must not replace the guest's files.
            *storage = Storage::default();
            lobby::join(address, game).map_err(Failure)?
        }
        (None, None) => return Ok(None),
    };
    let own = game.clone();
    // The host reads its own opening too, so that whatever writing it changes is changed for both.
    let set_up = Recording::from_bytes(&opening).and_then(|mut opening| opening.set_up(game));
    set_up.map_err(|cause| Failure(format!("cannot start from the host's game: {cause}")))?;
    *recording = Recording::new(game);
    Ok(Some(Meeting { link, own }))
}

impl Meeting {
    pub fn begin(self, session: &Session) -> Online {
        let is_scripted = session.flags.headless || session.flags.script.is_some();
        let delay = if is_scripted { 0 } else { INPUT_DELAY };
        Online {
            playing: Match::new(self.link, &session.game, session.last_tick, delay),
            own: self.own,
            shared: session.game.settings().clone(),
        }
    }
}

pub(super) struct Online {
    playing: Match,
    /// Never stepped. It holds this player's own bindings and volumes, where the game has the host's.
    own: Game,
    /// The game's settings, as they were last seen.
    shared: Settings,
}

impl Online {
    pub fn game(&self) -> &Game {
        self.playing.game()
    }

    pub fn sounds(&self) -> &Sounds {
        self.playing.sounds()
    }

    pub fn settings(&self) -> &Settings {
        self.own.settings()
    }

    pub fn has_stopped(&self) -> bool {
        self.playing.has_stopped()
    }

    /// Tells the other player. It fails if the last ticks prove to have differed.
    pub fn leave(self) -> Result<(), String> {
        self.playing.leave().map_err(|ending| ending.to_string())
    }

    /// Takes over what has been changed on the options screen, and no more.
    fn follow_settings(&mut self, now: &Settings) {
        fn follow<T: Clone + PartialEq>(own: &mut T, shared: &mut T, now: &T) {
            if shared != now {
                (*own, *shared) = (now.clone(), now.clone());
            }
        }
        let Settings { music_volume, effects_volume, dead_zone, bindings } = now;
        let (own, shared) = (self.own.data_mut::<Settings>(), &mut self.shared);
        follow(&mut own.music_volume, &mut shared.music_volume, music_volume);
        follow(&mut own.effects_volume, &mut shared.effects_volume, effects_volume);
        follow(&mut own.dead_zone, &mut shared.dead_zone, dead_zone);
        follow(&mut own.bindings, &mut shared.bindings, bindings);
    }
}

/// Plays one tick ahead if it may, and then runs every tick that has become certain.
pub(super) fn tick(session: &mut Session) -> Result<(), Failure> {
    let Session { online: Some(online), game, script, devices, .. } = session else { return Ok(()) };
    online.follow_settings(game.settings());
    let advanced = online.playing.advance(|tick| {
        script.apply(tick, devices);
        devices.next_input(&online.own)
    });
    if !advanced.map_err(|ending| session.fail(ending.to_string()))? && session.flags.headless {
        std::thread::sleep(Duration::from_millis(1));
    }
    while !session.is_done()
        && let Some(input) = session.online.as_mut().and_then(|online| online.playing.take_certain())
    {
        session.step(&input)?;
        session
            .guard(|Session { online, game, .. }| online.iter_mut().for_each(|online| online.playing.reach(game)))?;
    }
    if session.is_done() && !session.game.is_over() && session.game.ticks() < session.last_tick {
        notice("The other player has left");
    }
    Ok(())
}
