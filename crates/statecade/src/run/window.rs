//! A session in a window.

use super::online::Online;
use super::{Failure, Flags, Session, system};
use crate::draw::DrawList;
use crate::input::DeviceEvent;
use crate::sound::Sounds;
use crate::{Game, Load, memory};
use statecade_platform::{App, Options, Volumes};
use std::ops::ControlFlow;

/// Given a game that has ended, gives any that takes its place in the window.
type Next = Box<dyn FnMut(&Game) -> Option<Game>>;

pub(super) struct Windowed {
    pub session: Session,
    pub failure: Option<Failure>,
    next: Next,
    /// Waits for the window to ask for it.
    new_options: Option<Options>,
}

/// Runs the session until it ends or the player closes the window, and finishes it.
pub(super) fn show(session: Session, next: Next) -> Result<(), Failure> {
    system::show(options(&session), Windowed::new(session, next))
}

fn options(session: &Session) -> Options {
    let game = &session.game;
    Options {
        title: game.name().into(),
        width: game.size().x.unsigned_abs(),
        height: game.size().y.unsigned_abs(),
        ticks_per_second: game.ticks_per_second(),
        renderer: session.flags.renderer,
        smooth_motion: game.has_smooth_motion(),
        full_resolution: game.has_full_resolution(),
        icon: game.icon_sprite().map(|icon| icon.image()),
        place: None,
    }
}

impl Windowed {
    pub fn new(session: Session, next: Next) -> Self {
        Self { session, failure: None, next, new_options: None }
    }

    pub fn finish(self) -> Result<(), Failure> {
        self.failure.map_or_else(|| self.session.finish(), Err)
    }

    /// Puts the next game in the place of one that is over. False means that there is none.
    fn change_game(&mut self) -> Result<bool, Failure> {
        let Some(game) = (self.next)(&self.session.game) else { return Ok(false) };
        // The next game may read what this one stores.
        self.session.write_stored();
        let session = Session::start(game, Flags::default())?;
        self.new_options = Some(options(&session));
        std::mem::replace(&mut self.session, session).finish().map(|()| true)
    }

    fn advance(&mut self) -> Result<ControlFlow<()>, Failure> {
        if self.session.game.is_over() && self.change_game()? {
            return Ok(ControlFlow::Continue(()));
        }
        self.session.tick()
    }
}

impl App for Windowed {
    fn event(&mut self, event: DeviceEvent) {
        self.session.devices.event(event);
    }

    fn tick(&mut self) -> ControlFlow<()> {
        if self.failure.is_some() {
            return ControlFlow::Break(());
        }
        self.advance().unwrap_or_else(|failure| {
            self.failure = Some(failure);
            ControlFlow::Break(())
        })
    }

    fn sounds(&self) -> &Sounds {
        self.session.online.as_ref().map_or(self.session.game.sounds(), Online::sounds)
    }

    fn volumes(&self) -> Volumes {
        self.session.online.as_ref().map_or(self.session.game.settings(), Online::settings).into()
    }

    fn suspend(&mut self) {
        self.session.write_stored();
    }

    fn draw(&mut self) -> &DrawList {
        if self.failure.is_none() {
            self.failure = self.session.draw().err();
        }
        &self.session.list
    }

    fn set_density(&mut self, density: f32) {
        self.session.list.set_density(density);
    }

    fn set_busy(&mut self, busy: f32) {
        self.session.list.load = Some(Load { busy, memory: memory::in_use() });
    }

    fn take_new_options(&mut self) -> Option<Options> {
        self.new_options.take()
    }
}
