//! The screens of the game.

use crate::actors::{Gem, Ghost, Hero};
use statecade::prelude::*;

const NIGHT: Color = Color::rgb(20, 18, 40);

/// Gems collected in this game, or in the last one.
#[derive(Clone)]
pub struct Score(pub u32);

#[derive(Clone)]
pub struct Title;

impl Scene for Title {
    fn menu(&mut self, menu: &mut Menu, tick: &mut Tick) {
        menu.title(crate::NAME);
        if menu.button("Play") {
            tick.switch(Play);
        }
        if menu.button("Options") {
            tick.push(OptionsScreen);
        }
        if menu.button("Quit") {
            tick.quit();
        }
    }

    fn draw(&self, screen: &mut Screen) {
        screen.clear(NIGHT);
        if screen.data::<Score>().0 > 0 {
            draw_score(screen);
        }
    }
}

#[derive(Clone)]
pub struct Play;

impl Scene for Play {
    fn modules(&self, list: &mut Modules) {
        list.with(Pausable);
    }

    fn enter(&mut self, tick: &mut Tick) {
        tick.data_mut::<Score>().0 = 0;
        tick.spawn(Gem::somewhere(tick));
        tick.spawn(Hero {
            at: tick.bounds().center(),
        });
        tick.spawn(Ghost::new(vec2(30.0, 30.0)));
    }

    fn draw(&self, screen: &mut Screen) {
        screen.clear(NIGHT);
        draw_score(screen);
    }

    fn watch(&self, watch: &mut Watch) {
        watch.show("score", watch.data::<Score>().0);
    }
}

fn draw_score(screen: &mut Screen) {
    let score = screen.data::<Score>().0;
    screen.text(format_args!("Score {score}"), vec2(4.0, 4.0));
}
