//! A player made of code, with a person's limits: it sees late, and changes keys only so often.

use boss::ARENA;
use boss::bosses::Boss;
use boss::bullets::{BULLET_RADIUS, Bullet};
use boss::player::{CORE_RADIUS, Player, SPEED};
use boss::verdict::Verdict;
use statecade::prelude::*;
use std::collections::VecDeque;

const TICKS_BETWEEN_MOVES: u64 = 6;

#[derive(Default)]
struct Sight {
    bullets: Vec<(Vec2, Vec2)>,
    marks: Vec<Rect>,
    boss: Option<Vec2>,
}

pub struct Pilot {
    /// What it has seen but not yet taken in, oldest first.
    sights: VecDeque<Sight>,
}

impl Pilot {
    pub fn reacting_in(ticks: usize) -> Self {
        Self { sights: (0..ticks).map(|_| Sight::default()).collect() }
    }

    /// Plays one tick. It never dashes, so whatever it survives can be survived on foot.
    pub fn step(&mut self, play: &mut Playtest) {
        let boss = play.find::<dyn Boss>();
        self.sights.push_back(Sight {
            bullets: play.actors::<Bullet>().map(|bullet| (bullet.at, bullet.velocity)).collect(),
            marks: boss.map(|boss| boss.marks().to_vec()).unwrap_or_default(),
            boss: boss.map(|boss| boss.body().at()),
        });
        let sight = self.sights.pop_front().unwrap();
        if let Some(at) = play.find::<Player>().map(|player| player.at())
            && play.ticks().is_multiple_of(TICKS_BETWEEN_MOVES)
        {
            let ways = (0..9).map(|way| vec2((way % 3 - 1) as f32, (way / 3 - 1) as f32));
            let danger = |way: Vec2| sight.danger(at, way.normalize_or_zero() * SPEED, self.sights.len() as f32);
            let way = ways.map(|way| (danger(way), way)).min_by(|a, b| a.0.total_cmp(&b.0)).unwrap().1;
            for (action, down) in [(Left, way.x < 0.0), (Right, way.x > 0.0), (Up, way.y < 0.0), (Down, way.y > 0.0)] {
                play.act(0, action, down);
            }
        }
        play.act(0, Fire, true).step();
    }

    /// Plays to the verdict, and says whether it won.
    pub fn finish(&mut self, play: &mut Playtest) -> bool {
        for _ in 0..20_000 {
            self.step(play);
            if let Some(verdict) = play.scene::<Verdict>() {
                return verdict.won;
            }
        }
        panic!("the fight never ended");
    }
}

impl Sight {
    fn danger(&self, from: Vec2, velocity: Vec2, age: f32) -> f32 {
        let place = |ticks: f32| (from + velocity * ticks).clamp(ARENA.grown(-7.0).min, ARENA.grown(-7.0).max);
        let mut danger = 0.0;
        for ticks in (1..=10).map(|step| 2.0 * step as f32) {
            let gaps = self.bullets.iter().map(|&(at, flight)| place(ticks).distance(at + flight * (age + ticks)));
            danger += gaps.filter(|&gap| gap < BULLET_RADIUS + CORE_RADIUS + 4.0).count() as f32 * 1000.0 / ticks;
        }
        let soon = place(TICKS_BETWEEN_MOVES as f32);
        let is_clear = |spot: &Vec2| !self.marks.iter().any(|mark| mark.grown(1.0).contains(*spot));
        let around =
            (0..=16).flat_map(|far| (0..8).map(move |way| soon + polar(5.0 * far as f32, TAU * way as f32 / 8.0)));
        let refuge = around.filter(|&spot| ARENA.grown(-7.0).contains(spot)).find(is_clear);
        danger += 10.0 * refuge.map_or(100.0, |spot| spot.distance(soon));
        let range = self.boss.map_or(120.0, |boss| boss.distance(soon));
        danger + (120.0 - range).abs() * if range < 60.0 { 2.0 } else { 0.05 } + soon.distance(ARENA.center()) * 0.02
    }
}
