//! A session in a window.

use super::{Failure, Session};
use crate::draw::DrawList;
use crate::input::DeviceEvent;
use crate::sound::Sounds;
use statecade_platform::{App, Error, Options, Volumes};
use std::ops::ControlFlow;

struct Windowed {
    session: Session,
    failure: Option<Failure>,
}

/// Runs the session until it ends or the player closes the window.
pub(super) fn show(session: Session) -> Result<Session, Failure> {
    let game = &session.game;
    let options = Options {
        title: game.name().into(),
        width: game.size().x.unsigned_abs(),
        height: game.size().y.unsigned_abs(),
        ticks_per_second: game.ticks_per_second(),
        renderer: session.flags.renderer,
        smooth_motion: game.has_smooth_motion(),
        full_resolution: game.has_full_resolution(),
    };
    let mut app = Windowed { session, failure: None };
    statecade_platform::run(options, &mut app).map_err(|error| match error {
        Error::NoDisplay(_) => Failure(format!("{error}\nTo run without a window, add `--headless --ticks N`.")),
        _ => Failure(error.to_string()),
    })?;
    app.failure.map_or(Ok(app.session), Err)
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
