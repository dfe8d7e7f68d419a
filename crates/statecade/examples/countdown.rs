//! Two scenes: a menu counts down from 5, and then switches to play.

use statecade::prelude::*;

#[derive(Clone)]
struct Countdown {
    seconds: u32,
}

impl Scene for Countdown {
    fn update(&mut self, tick: &mut Tick) {
        if tick.every(60) {
            self.seconds -= 1;
        }
        if self.seconds == 0 {
            tick.switch(Play);
        }
    }

    fn draw(&self, screen: &mut Screen) {
        screen.text(format_args!("Starting in {}", self.seconds), screen.center()).centered().scale(2.0);
    }
}

#[derive(Clone)]
struct Play;

impl Scene for Play {
    fn draw(&self, screen: &mut Screen) {
        screen.text("Playing!", screen.center()).centered().scale(2.0).color(GREEN);
    }
}

fn game() -> Game {
    Game::new(Countdown { seconds: 5 })
}

fn main() -> ExitCode {
    game().run()
}

#[test]
fn play_starts_after_five_seconds() {
    assert_eq!(Playtest::new(game()).ticks_until(|game| game.scenes() == ["Play"]), 300);
}
