//! Every way of drawing, on one screen. Try it with `--renderer cpu` and with `--renderer gpu`.

mod panels;

use panels::{HEIGHT, Panels, WIDTH};
use statecade::prelude::*;

impl Scene for Panels {
    fn update(&mut self, _: &mut Tick) {
        self.advance();
    }

    fn draw(&self, screen: &mut Screen) {
        self.show(screen);
    }
}

fn game() -> Game {
    statecade::embed_assets!("$CARGO_MANIFEST_DIR/examples/gallery/assets");
    Game::new(Panels::default()).resolution(WIDTH, HEIGHT)
}

fn main() -> ExitCode {
    game().run()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_looks_as_the_manual_shows_it() {
        Playtest::new(game()).wait(60).assert_snapshot("../../docs/gallery.png");
    }
}
