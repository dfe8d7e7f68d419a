//! The smallest game: one scene, and a dot that goes round.

use statecade::prelude::*;

#[derive(Clone, Default)]
struct Orbit(f32);

#[rustfmt::skip]
impl Scene for Orbit {
    fn update(&mut self, _: &mut Tick) { self.0 += 0.06 }
    fn draw(&self, screen: &mut Screen) { screen.pixel(screen.center() + polar(10.0, self.0), WHITE) }
}

fn main() -> ExitCode {
    Game::new(Orbit::default()).run()
}
