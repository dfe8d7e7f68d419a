//! The things in the world.

use crate::scenes::{Score, Title};
use Mood::*;
use statecade::prelude::*;

pub const GEM: Sprite = Sprite::file("gem.png");
const CHIME: Sound = Sound::square(660.0).slide_to(1320.0).volume(0.5);
const CAUGHT: Sound = Sound::noise(400.0).lasting(0.5);

#[derive(Clone)]
pub struct Hero {
    pub at: Vec2,
}

impl Actor for Hero {
    fn shape(&self) -> Shape {
        Shape::circle(self.at, 5.0)
    }

    fn update(&mut self, tick: &mut Tick) {
        self.at = tick.bounds().clamp(self.at + tick.direction() * 2.0);
    }

    fn draw(&self, screen: &mut Screen) {
        screen.circle(self.at, 5.0, YELLOW);
    }

    fn interactions(on: &mut Interactions<Self>) {
        on.touch::<Ghost>(|_hero, _ghost, tick| {
            tick.play(CAUGHT);
            tick.fade(30).switch(Title);
        });
    }
}

#[derive(Clone)]
pub struct Gem {
    pub at: Vec2,
}

impl Gem {
    pub fn somewhere(tick: &Tick) -> Self {
        Self {
            at: tick.rng().point_in(tick.bounds().grown(-20.0)),
        }
    }
}

impl Actor for Gem {
    fn shape(&self) -> Shape {
        Shape::circle(self.at, 6.0)
    }

    fn draw(&self, screen: &mut Screen) {
        screen.sprite(GEM, self.at).centered();
    }

    fn interactions(on: &mut Interactions<Self>) {
        on.touch::<Hero>(|gem, _hero, tick| {
            tick.data_mut::<Score>().0 += 1;
            tick.play(CHIME);
            *gem = Gem::somewhere(tick);
        });
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Mood {
    Dozing,
    Chasing,
}

#[derive(Clone)]
pub struct Ghost {
    at: Vec2,
    machine: Machine<Self>,
}

impl Ghost {
    pub fn new(at: Vec2) -> Self {
        Self {
            at,
            machine: Machine::new(),
        }
    }

    fn chase(&mut self, tick: &mut Tick) {
        let speed = 1.0 + tick.data::<Score>().0 as f32 / 20.0;
        if let Some(hero) = tick.nearest::<Hero>(self.at) {
            self.at = self.at.move_towards(hero.at, speed);
        }
    }
}

impl Stateful for Ghost {
    stateful!(machine: Mood);

    fn chart(c: Builder<Self>) -> Builder<Self> {
        c.state(Dozing, |s| s.after(60, Chasing))
            .state(Chasing, |s| s.update(Self::chase).after(180, Dozing))
    }
}

impl Actor for Ghost {
    fn shape(&self) -> Shape {
        if self.is(Chasing) {
            Shape::circle(self.at, 7.0)
        } else {
            Shape::NONE
        }
    }

    fn draw(&self, screen: &mut Screen) {
        screen.circle(self.at, 7.0, if self.is(Chasing) { RED } else { GRAY });
    }
}
