//! Scenes made of modules. Both scenes share the clear and stats modules, and each adds one of its own.

use statecade::prelude::*;

const NIGHT: Color = Color::hex(0x141228);

#[derive(Clone)]
struct AnyButton;

impl Module for AnyButton {
    fn update(&mut self, tick: &mut Tick) {
        if tick.any_pressed() {
            tick.switch(Play);
        }
    }

    fn draw(&self, screen: &mut Screen) {
        screen.text("Press any button", screen.center()).centered();
    }
}

#[derive(Clone, Default)]
struct Orbit {
    angle: f32,
    is_reversed: bool,
}

impl Module for Orbit {
    fn update(&mut self, _: &mut Tick) {
        self.angle += if self.is_reversed { -0.06 } else { 0.06 };
    }

    fn draw(&self, screen: &mut Screen) {
        screen.pixel(screen.center() + polar(10.0, self.angle), WHITE);
    }

    fn pause_menu(&mut self, menu: &mut Menu, _: &mut Tick) {
        menu.toggle("Reverse", &mut self.is_reversed);
    }

    fn watch(&self, watch: &mut Watch) {
        watch.show("angle", self.angle);
    }
}

#[derive(Clone)]
struct Title;

impl Scene for Title {
    fn modules(&self, list: &mut Modules) {
        list.shared(ClearScreen(NIGHT)).with(AnyButton).shared(Stats::shown());
    }
}

#[derive(Clone)]
struct Play;

impl Scene for Play {
    fn modules(&self, list: &mut Modules) {
        list.shared(ClearScreen(NIGHT)).with(Orbit::default()).with(Pausable).shared(Stats::shown());
    }
}

fn main() -> ExitCode {
    Game::new(Title).run()
}

#[test]
fn stats_that_are_turned_off_in_play_stay_off_on_the_title() {
    let mut play = Playtest::new(Game::new(Title));
    let corner = |play: &Playtest| play.screenshot().pixel(0, 0);
    assert_ne!(corner(&play), NIGHT);
    assert_eq!(play.key(Key::KeyQ).scenes(), ["Play"]);
    play.tap(Pause).choose("Stats").choose("Quit to title").wait(30);
    assert_eq!((play.scenes(), corner(&play)), (vec!["Title"], NIGHT));
}
