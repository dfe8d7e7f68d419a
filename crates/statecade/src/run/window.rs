//! A session in a window.

use super::{Failure, Session, system};
use crate::draw::DrawList;
use crate::input::DeviceEvent;
use crate::sound::Sounds;
use statecade_platform::{App, Options, Volumes};
use std::ops::ControlFlow;

struct Windowed {
    session: Session,
    failure: Option<Failure>,
}

/// Runs the session until it ends or the player closes the window, and finishes it.
pub(super) fn show(session: Session) -> Result<(), Failure> {
    let game = &session.game;
    let options = Options {
        title: game.name().into(),
        width: game.size().x.unsigned_abs(),
        height: game.size().y.unsigned_abs(),
        ticks_per_second: game.ticks_per_second(),
        renderer: session.flags.renderer,
        smooth_motion: game.has_smooth_motion(),
        full_resolution: game.has_full_resolution(),
        icon: game.icon_sprite().map(|icon| icon.image()),
    };
    let app = Windowed { session, failure: None };
    system::show(options, app, |app| app.failure.map_or_else(|| app.session.finish(), Err))
}

impl App for Windowed {
    fn event(&mut self, event: DeviceEvent) {
        self.session.devices.event(event);
    }

    fn tick(&mut self) -> ControlFlow<()> {
        if self.failure.is_some() {
            return ControlFlow::Break(());
        }
        self.session.tick().unwrap_or_else(|failure| {
            self.failure = Some(failure);
            ControlFlow::Break(())
        })
    }

    fn sounds(&self) -> &Sounds {
        self.session.game.sounds()
    }

    fn volumes(&self) -> Volumes {
        self.session.game.settings().into()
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
}
