use crate::bomb::Bomb;
use crate::invader::Invader;
use crate::saucer::Saucer;
use crate::shield::Shield;
use crate::{art, sounds};
use serde::{Deserialize, Serialize};
use statecade::prelude::*;

const SIZE: Vec2 = vec2(1.0, 4.0);

/// Shots fired in this wave and turn, hit or miss.
#[derive(Clone, Default, Serialize, Deserialize)]
pub struct ShotCount(pub u32);

#[derive(Clone, Serialize, Deserialize)]
pub struct Shot {
    pub at: Vec2,
}

impl Shot {
    pub fn burst_corner(&self) -> Vec2 {
        self.at - vec2(3.0, 2.0)
    }

    fn burst(&self, tick: &mut Tick) {
        end_in(art::SHOT_BURST, self.burst_corner(), tick);
    }
}

fn end_in(picture: Sprite, at: Vec2, tick: &mut Tick) {
    tick.spawn(Burst { picture, at, until: tick.now() + 16 });
    tick.remove_self();
}

impl Actor for Shot {
    fn enter(&mut self, tick: &mut Tick) {
        tick.data_mut::<ShotCount>().0 += 1;
        tick.play(sounds::SHOT);
    }

    fn update(&mut self, tick: &mut Tick) {
        self.at.y -= 4.0;
        if self.at.y <= 36.0 {
            self.burst(tick);
        }
    }

    fn shape(&self) -> Shape {
        Shape::rect(self.at, SIZE)
    }

    fn interactions(on: &mut Interactions<Self>) {
        on.touch::<Saucer>(|_, _, tick| tick.remove_self());
        on.touch::<Invader>(|shot, invader, tick| {
            end_in(art::INVADER_BURST, invader.at.unwrap_or(shot.at) + Vec2::X, tick)
        });
        on.touch::<Bomb>(|shot, _, tick| shot.burst(tick));
        on.touch::<Shield>(|shot, _, tick| shot.burst(tick));
    }

    fn draw(&self, screen: &mut Screen) {
        screen.rect(Rect::new(self.at, SIZE), WHITE);
    }
}

/// What a shot leaves. The cannon cannot fire while it shows.
#[derive(Clone, Serialize, Deserialize)]
pub struct Burst {
    picture: Sprite,
    at: Vec2,
    until: u64,
}

impl Actor for Burst {
    fn update(&mut self, tick: &mut Tick) {
        if tick.now() >= self.until {
            tick.remove_self();
        }
    }

    fn draw(&self, screen: &mut Screen) {
        art::draw(screen, self.picture, self.at);
    }
}
