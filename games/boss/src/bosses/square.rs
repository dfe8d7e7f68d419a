//! The Square, whose chart is private to this file. A new attack is one new state here, and nothing else changes.

use super::{Body, Boss, Round};
use crate::bullets::Shot;
use crate::effects::{self, DEBRIS, SPARKS, burst};
use crate::fight::Difficulty;
use crate::look::{self, EMBER, VIOLET};
use crate::parts::Weapon;
use crate::player::{self, Player};
use crate::{ARENA, sounds};
use State::*;
use serde::{Deserialize, Serialize};
use statecade::chart::Definition;
use statecade::prelude::*;

pub const ROUND: Round = Round { name: "THE SQUARE", color: VIOLET, sides: 4, spawn };

const WINDUP_TICKS: u32 = 45;
const STRIKE_TICKS: u32 = 12;
const HITS_TO_STUN: u32 = 30;
/// The arena is struck in tiles, this many across and down.
const TILES: IVec2 = IVec2::new(8, 5);
const CALM_MARKS: usize = 13;

#[derive(Clone, Copy, Debug, PartialEq)]
enum State {
    Alive,
    Conduct,
    Fighting,
    Moving,
    Attacking,
    Windup,
    Strike,
    Stunned,
    Temper,
    Calm,
    Enraged,
    Dying,
    Dead,
}

#[derive(Clone, Debug, PartialEq)]
struct Hit;

#[derive(Clone, Serialize, Deserialize)]
struct Square {
    body: Body,
    target: Local<Vec2>,
    marks: Local<Vec<Rect>>,
    machine: Machine<Self>,
}

impl Stateful for Square {
    stateful!(machine: State, Hit);

    fn chart(c: Builder<Self>) -> Builder<Self> {
        c.state(Alive, |s| s.regions([Conduct, Temper]).when(Self::is_beaten, Dying))
            .state(Conduct, |s| s.children([Fighting, Stunned]))
            .state(Fighting, |s| s.children([Moving, Attacking]).on(Hit, Stunned).only_if(Self::reels))
            .state(Moving, |s| {
                s.owns(|square| &mut square.target, Self::pick_target)
                    .update(|square, _| square.body.movement.glide(*square.target, 0.04))
                    .draw(Self::draw_moving)
                    .after_with(Self::patience, Attacking)
                    .every(90, |square, tick| *square.target = square.pick_target(tick))
            })
            .state(Attacking, |s| s.children([Windup, Strike]).owns(|square| &mut square.marks, Self::pick_marks))
            .state(Windup, |s| {
                s.update(|_, tick| tick.keep_playing(sounds::WINDUP))
                    .draw(Self::draw_windup)
                    .after(WINDUP_TICKS, Strike)
            })
            .state(Strike, |s| {
                s.enter(Self::slam).update(Self::hurt_player).draw(Self::draw_strike).after(STRIKE_TICKS, Moving)
            })
            .state(Stunned, |s| {
                s.enter(|_, tick| tick.play(sounds::STUN)).draw(Self::draw_stunned).after(60, DeepHistory(Fighting))
            })
            .state(Temper, |s| s.children([Calm, Enraged]))
            .state(Calm, |s| s.when(Self::is_half_beaten, Enraged))
            .state(Enraged, |s| s.enter(Self::roar))
            .state(Dying, |s| s.draw(Self::draw_dying).every(9, Self::crack).after(90, Dead))
            .state(Dead, |s| s.final_state().enter(|square, tick| square.body.perish(tick)))
    }
}

fn spawn(tick: &mut Tick) {
    let body = Body::new(120, 30.0, VIOLET, tick);
    tick.spawn(Square { body, target: Local::default(), marks: Local::default(), machine: Machine::new() });
}

pub fn saved_types(list: &mut SavedTypes) -> &mut SavedTypes {
    list.actor::<Square>("square")
}

/// The chart's shape, for diagrams and checks.
pub fn definition() -> &'static Definition {
    Square::definition()
}

impl Square {
    fn is_beaten(&self, _: &Tick) -> bool {
        self.body.health.is_empty()
    }

    fn is_half_beaten(&self, _: &Tick) -> bool {
        self.body.health.share() <= 0.5
    }

    fn reels(&self, _: &Tick) -> bool {
        self.body.health.lost().is_multiple_of(HITS_TO_STUN) && !self.body.health.is_empty()
    }

    fn patience(&self, _: &Tick) -> u32 {
        if self.is(Enraged) { 90 } else { 180 }
    }

    /// It sets off too fast to dodge, so of a few random ways it takes the first that is clear of the player.
    fn pick_target(&mut self, tick: &mut Tick) -> Vec2 {
        if *tick.data::<Difficulty>() == Difficulty::Relentless {
            self.body.fire(&mut Weapon::ring(20, 1.3, 1), tick.rng().angle(), tick);
        }
        let (at, range) = (self.body.at(), self.body.movement.range().grown(-10.0));
        let is_clear = |&target: &Vec2| {
            tick.actors::<Player>().all(|player| !Shape::segment(at, target).touches(&Shape::circle(player.at(), 45.0)))
        };
        (0..12).map(|_| tick.rng().point_in(range)).find(is_clear).unwrap_or(at)
    }

    /// The player's own tile is always marked, and one of the two nearest to it never is.
    fn pick_marks(&mut self, tick: &mut Tick) -> Vec<Rect> {
        let size = ARENA.size() / TILES.as_vec2();
        let place = tick.find::<Player>().map_or(ARENA.center(), |player| player.at()) / size;
        let axis = tick.rng().pick(&[IVec2::X, IVec2::Y]);
        let (own, nearer) = (place.as_ivec2(), axis * (place.fract() - 0.5).signum().as_ivec2());
        let is_tile = |tile: IVec2| tile.cmpge(IVec2::ZERO).all() && tile.cmplt(TILES).all();
        let refuge = if is_tile(own + nearer) { own + nearer } else { own - nearer };

        let all = (0..TILES.element_product()).map(|index| IVec2::new(index % TILES.x, index / TILES.x));
        let mut others: Vec<_> = all.filter(|&tile| tile != own && tile != refuge).collect();
        tick.rng().shuffle(&mut others);
        let count = if self.is(Enraged) { 2 * CALM_MARKS } else { CALM_MARKS };
        [own].into_iter().chain(others).take(count).map(|tile| Rect::new(tile.as_vec2() * size, size)).collect()
    }

    fn slam(&mut self, tick: &mut Tick) {
        for mark in self.marks.iter() {
            burst(tick, SPARKS.scatter(mark.size()), self.body.color, mark.center(), 14);
        }
        effects::shake(tick, 4.0);
        tick.play(sounds::STRIKE);
    }

    fn hurt_player(&mut self, tick: &mut Tick) {
        if let Some(player) = tick.find::<Player>()
            && self.marks.iter().any(|mark| mark.contains(player.at()))
        {
            tick.tell(player, player::Hit);
        }
    }

    fn roar(&mut self, tick: &mut Tick) {
        self.body.color = EMBER;
        burst(tick, DEBRIS, EMBER, self.body.at(), 80);
        effects::shake(tick, 6.0);
        tick.play(sounds::ROAR);
    }

    fn crack(&mut self, tick: &mut Tick) {
        let spot = tick.decoration_rng().point_in(self.area());
        burst(tick, DEBRIS, tick.decoration_rng().pick(&[EMBER, VIOLET, WHITE]), spot, 16);
        effects::shake(tick, 3.0);
        tick.play(sounds::CRACK);
    }

    fn area(&self) -> Rect {
        Rect::centered(self.body.at(), Vec2::splat(self.body.movement.radius * 1.41))
    }

    /// How far a timed state has run, from 0 to 1.
    fn progress(&self, state: State, ticks: u32) -> f32 {
        1.0 - self.machine.ticks_left(state).unwrap_or(0) as f32 / ticks as f32
    }

    fn draw_body(&self, screen: &mut Screen, tilt: f32, charge: f32) {
        self.body.draw(screen, ROUND.sides, TAU / 8.0 + tilt, charge);
    }

    fn draw_moving(&self, screen: &mut Screen) {
        let way = *self.target - self.body.at();
        screen.rect(self.area().moved(way), self.body.color.alpha(0.3)).outline(1.0);
        self.draw_body(screen, way.x * 0.001, 0.0);
    }

    fn draw_windup(&self, screen: &mut Screen) {
        let (progress, color) = (self.progress(Windup, WINDUP_TICKS), self.body.color);
        for mark in self.marks.iter().map(|mark| mark.grown(-1.0)) {
            screen.rect(mark, color.alpha(0.14));
            screen.rect(Rect::centered(mark.center(), mark.size() * progress), color.alpha(0.22));
            screen.rect(mark, color.alpha(0.85)).outline(1.0);
        }
        self.draw_body(screen, progress * progress * TAU / 4.0, progress);
    }

    fn draw_strike(&self, screen: &mut Screen) {
        let heat = 1.0 - self.progress(Strike, STRIKE_TICKS);
        for &mark in self.marks.iter() {
            screen.rect(mark, self.body.color.alpha(0.5 + 0.3 * heat));
            screen.rect(mark.grown(-3.0), WHITE.alpha(0.3 * heat)).additive();
        }
        self.draw_body(screen, 0.0, heat);
    }

    fn draw_stunned(&self, screen: &mut Screen) {
        let time = screen.now() as f32;
        self.draw_body(screen, 0.2 * sin(time * 0.2), 0.0);
        for star in look::corners(3, Vec2::ZERO, 1.0, time * 0.12) {
            let at = self.body.at() + star * vec2(22.0, 5.0) - Vec2::Y * 32.0;
            screen.polygon(look::corners(4, at, 3.5, 0.0), look::AMBER);
        }
    }

    fn draw_dying(&self, screen: &mut Screen) {
        let progress = self.progress(Dying, 90);
        for tip in look::corners(7, Vec2::ZERO, 220.0 * progress, progress) {
            let beam = [Vec2::ZERO, tip + tip.perp() * 0.06, tip - tip.perp() * 0.06];
            screen.polygon(beam.map(|corner| self.body.at() + corner), WHITE.alpha(0.2)).additive();
        }
        self.draw_body(screen, progress * progress * 9.0, 1.6 * progress);
    }
}

impl Boss for Square {
    fn body(&self) -> &Body {
        &self.body
    }

    fn marks(&self) -> &[Rect] {
        self.marks.get().map_or(&[], Vec::as_slice)
    }
}

impl Actor for Square {
    fn shape(&self) -> Shape {
        if self.is(Alive) { self.area().into() } else { Shape::NONE }
    }

    fn interactions(on: &mut Interactions<Self>) {
        on.join::<dyn Boss>();
        on.touch::<Shot>(|square, _, tick| {
            square.body.take_hit(tick);
            square.send(Hit, tick);
        });
    }

    fn watch(&self, watch: &mut Watch) {
        watch.show_debug("square", self.machine.state());
    }
}
