//! A title menu, options that are kept between runs, and a pause over the frozen game.

use serde::{Deserialize, Serialize};
use statecade::prelude::*;

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
enum Figure {
    #[default]
    Ball,
    Box,
}

#[derive(Clone, Serialize, Deserialize)]
struct Choices {
    name: String,
    figure: Figure,
    speed: f32,
    has_string: bool,
}

#[derive(Clone)]
struct Title;

impl Scene for Title {
    fn menu(&mut self, menu: &mut Menu, tick: &mut Tick) {
        menu.title("Menus");
        if menu.button("Play") {
            tick.fade(20).switch(Play { angle: 0.0 });
        }
        if menu.button("Options") {
            tick.slide(Vec2::NEG_X, 15).push(Options);
        }
        if menu.button("Quit") {
            tick.quit();
        }
    }
}

#[derive(Clone)]
struct Options;

impl Scene for Options {
    fn menu(&mut self, menu: &mut Menu, tick: &mut Tick) {
        let choices = tick.data_mut::<Choices>();
        menu.title("Options");
        menu.text("Name", &mut choices.name, 8);
        menu.choice("Figure", &mut choices.figure, &[Figure::Ball, Figure::Box]);
        menu.slider("Speed", &mut choices.speed, 1.0..=9.0, 1.0);
        menu.toggle("String", &mut choices.has_string);
        if menu.button("Back") || menu.cancelled() {
            tick.slide(Vec2::X, 15).pop();
        }
    }
}

#[derive(Clone)]
struct Play {
    angle: f32,
}

impl Scene for Play {
    fn modules(&self, list: &mut Modules) {
        list.with(Pausable);
    }

    fn update(&mut self, tick: &mut Tick) {
        self.angle += tick.data::<Choices>().speed / 100.0;
    }

    fn draw(&self, screen: &mut Screen) {
        let (choices, at) = (screen.data::<Choices>(), screen.center() + polar(70.0, self.angle));
        if choices.has_string {
            screen.line(screen.center(), at, GRAY);
        }
        match choices.figure {
            Figure::Ball => screen.circle(at, 8.0, ORANGE),
            Figure::Box => screen.rect(Rect::centered(at, vec2(16.0, 16.0)), CYAN),
        };
        screen.text(format_args!("Press Escape to pause, {}", choices.name), vec2(4.0, 4.0));
    }
}

fn game() -> Game {
    let choices = Choices { name: "Player".into(), figure: Figure::Ball, speed: 3.0, has_string: true };
    Game::new(Title).stored("choices", choices)
}

fn main() -> ExitCode {
    game().run()
}

#[test]
fn the_options_set_up_a_game_that_stands_still_under_the_pause_menu() {
    let mut play = Playtest::new(game());
    play.choose("Options").select("Speed").tap(Right).tap(Right).choose("Back").choose("Play").wait(30);
    let angle = |play: &Playtest| play.scene::<Play>().unwrap().angle;
    let before = angle(play.tap(Pause));
    assert_eq!(angle(play.wait(100)), before);
    assert_eq!(angle(play.choose("Resume").step()), before + 0.05);
    assert!(play.tap(Pause).choose("Quit to title").choose("Quit").is_over());
}
