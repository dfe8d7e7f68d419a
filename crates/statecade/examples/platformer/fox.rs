//! The player. Its chart decides its velocity, and then the map moves it.

use crate::level::{CREAM, Finish, Tally};
use crate::things::{Creature, FEET, Flag, Lantern};
use crate::{DASH, JUMP};
use Event::*;
use State::*;
use serde::{Deserialize, Serialize};
use statecade::prelude::*;
use std::f32::consts::{FRAC_PI_2, PI};

const SIZE: Vec2 = vec2(8.0, 12.0);
/// A jump still counts for this long after running off a ledge, and this long before landing.
pub const COYOTE_TICKS: u32 = 6;
pub const BUFFER_TICKS: u32 = 6;
/// How long a jump off a wall cannot be steered back.
const KICK_TICKS: u32 = 8;

const TUNING: Row<Tuning> = Table::file("tuning.toml").row("fox");
const SHEET: Sheet = Sheet::file("fox.aseprite");

const HOP: Sound = Sound::square(260.0).slide_to(620.0).lasting(0.12).volume(0.5);
const WHOOSH: Sound = Sound::noise(5000.0).slide_to(800.0).lasting(0.18).volume(0.6);
const SCRAPE: Sound = Sound::noise(2500.0).volume(0.15);
const CRUNCH: Sound = Sound::noise(700.0).slide_to(120.0).lasting(0.25);
const YELP: Sound = Sound::saw(700.0).slide_to(110.0).vibrato(2.0, 18.0).lasting(0.5);
const FANFARE: Sound = Sound::tune("A4 C#5 E5 A5 . E5 A5 - - -").lasting(0.1);

const DUST: Emitter =
    Emitter::new().towards(-FRAC_PI_2, PI).speed(0.1, 0.6).life(8, 18).colors(CREAM, CREAM.alpha(0.0));
const SPLINTERS: Emitter = Emitter::new().gravity(vec2(0.0, 0.12)).sizes(3.0, 1.0).colors(WOOD, WOOD);
const WOOD: Color = Color::hex(0xd6a264);

#[derive(Deserialize)]
struct Tuning {
    run: f32,
    ground_grip: f32,
    air_grip: f32,
    gravity: f32,
    fastest_fall: f32,
    jump: f32,
    shortest_jump: f32,
    wall_slide: f32,
    wall_jump: Vec2,
    dash: f32,
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Fox {
    /// The top left of its box.
    pub at: Vec2,
    pub velocity: Vec2,
    /// -1 for left, 1 for right.
    facing: f32,
    /// One dash for each time that it touches the ground.
    has_dash: bool,
    /// Where its feet come back to.
    home: Vec2,
    animator: Animator,
    pub machine: Machine<Self>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum State {
    Playing,
    Grounded,
    Idle,
    Run,
    Airborne,
    Coyote,
    Jump,
    Kick,
    Rise,
    Fall,
    WallSlide,
    Dash,
    Dying,
    Cheering,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Event {
    Stomp,
    Hurt,
    Win,
}

impl Stateful for Fox {
    stateful!(machine: State, Event);

    fn chart(c: Builder<Self>) -> Builder<Self> {
        c.state(Playing, |s| {
            s.children([Grounded, Airborne, WallSlide, Dash])
                .when(Self::wants_dash, Dash)
                .when(Self::in_danger, Dying)
                .on(Stomp, Jump)
                .on(Hurt, Dying)
        })
        .state(Grounded, |s| {
            s.children([Idle, Run])
                .enter(Self::land)
                .update(Self::walk)
                .when(Self::wants_jump, Jump)
                .when(|fox, tick| !fox.on_floor(tick), Coyote)
                .on(Win, Cheering)
        })
        .state(Idle, |s| s.animate(SHEET.tag("idle")).when(|_, tick| steering(tick) != 0.0, Run))
        .state(Run, |s| {
            s.animate(SHEET.tag("run")).every(10, Self::raise_dust).when(|_, tick| steering(tick) == 0.0, Idle)
        })
        .state(Airborne, |s| s.children([Fall, Coyote, Jump, Kick, Rise]).update(Self::fall))
        .state(Coyote, |s| {
            s.update(Self::drift).when(Self::wants_jump, Jump).when(Self::on_floor, Grounded).after(COYOTE_TICKS, Fall)
        })
        .state(Jump, |s| s.enter(Self::jump).always(Rise))
        .state(Kick, |s| s.enter(Self::kick_off).animate(SHEET.tag("jump")).after(KICK_TICKS, Rise))
        .state(Rise, |s| {
            s.animate(SHEET.tag("jump"))
                .update(Self::drift)
                .update(Self::cut_jump_short)
                .when(Self::wants_kick, Kick)
                .when(|fox, _| fox.velocity.y >= 0.0, Fall)
        })
        .state(Fall, |s| {
            s.animate(SHEET.tag("fall"))
                .update(Self::drift)
                .when(Self::on_floor, Grounded)
                .when(Self::wants_kick, Kick)
                .when(Self::pushing_wall, WallSlide)
        })
        .state(WallSlide, |s| {
            s.animate(SHEET.tag("slide"))
                .update(Self::scrape)
                .when(Self::wants_kick, Kick)
                .when(|fox, tick| fox.on_floor(tick) || !fox.pushing_wall(tick), Fall)
        })
        .state(Dash, |s| {
            s.enter(Self::dash).update(Self::smash).exit(Self::slow_down).animate_once(SHEET.tag("dash"), Fall)
        })
        .state(Dying, |s| s.enter(Self::die).animate_once(SHEET.tag("hurt"), Playing).then(Self::come_back))
        .state(Cheering, |s| s.enter(Self::cheer).animate(SHEET.tag("cheer")).final_state())
    }
}

impl Animated for Fox {
    fn animator(&mut self) -> &mut Animator {
        &mut self.animator
    }
}

impl Actor for Fox {
    fn shape(&self) -> Shape {
        Shape::rect(self.at, SIZE)
    }

    fn begin(&mut self, tick: &mut Tick) {
        let map = tick.data::<TileMap>();
        map.slide(&mut self.at, SIZE, &mut self.velocity);
        self.at.x = self.at.x.clamp(0.0, map.bounds().max.x - SIZE.x);
        tick.data_mut::<Camera>().follow(self.feet() + vec2(self.facing * 16.0, -16.0));
    }

    fn draw(&self, screen: &mut Screen) {
        screen.animation(self.animator, self.feet()).anchor(FEET).flip(self.facing < 0.0, false);
    }

    fn interactions(on: &mut Interactions<Self>) {
        on.touch::<Lantern>(|fox, lantern, _| fox.home = lantern.at);
        on.touch::<Flag>(|fox, _, tick| fox.send(Win, tick));
        on.touch::<Creature>(|fox, creature, tick| {
            if fox.is(Fall) && fox.feet().y < creature.at.y {
                tick.edit(creature, Creature::squash);
                fox.send(Stomp, tick);
            } else {
                fox.send(Hurt, tick);
            }
        });
    }
}

/// Left or right, undiminished by any up or down that is held too.
fn steering(tick: &Tick) -> f32 {
    f32::from(tick.held(Right)) - f32::from(tick.held(Left))
}

/// What the chart asks.
impl Fox {
    fn blocked(&self, step: Vec2, tick: &Tick) -> bool {
        tick.data::<TileMap>().blocks(self.at, SIZE, step)
    }

    fn on_floor(&self, tick: &Tick) -> bool {
        self.blocked(vec2(0.0, 0.1), tick)
    }

    fn pushing_wall(&self, tick: &Tick) -> bool {
        self.blocked(vec2(steering(tick), 0.0), tick)
    }

    fn wants_jump(&self, tick: &Tick) -> bool {
        tick.anyone().buffered(JUMP, BUFFER_TICKS)
    }

    fn wants_kick(&self, tick: &Tick) -> bool {
        self.wants_jump(tick) && [-2.0, 2.0].iter().any(|&side| self.blocked(vec2(side, 0.0), tick))
    }

    fn wants_dash(&self, tick: &Tick) -> bool {
        self.has_dash && tick.anyone().buffered(DASH, BUFFER_TICKS)
    }

    /// Only its head counts, so that it must sink into spikes or water and not just brush their cell.
    fn in_danger(&self, tick: &Tick) -> bool {
        let mut tiles = tick.data::<TileMap>().tiles_in(Rect::new(self.at + 2.0, Vec2::splat(4.0)));
        tiles.any(|(_, tile)| tile.properties.flag("deadly") == Some(true))
    }
}

/// What the chart does.
impl Fox {
    pub fn new(home: Vec2) -> Self {
        let (animator, machine) = (Animator::new(SHEET.tag("idle")), Machine::new());
        Self { at: home - SIZE * FEET, velocity: Vec2::ZERO, facing: 1.0, has_dash: true, home, animator, machine }
    }

    pub fn feet(&self) -> Vec2 {
        self.at + SIZE * FEET
    }

    fn steer(&mut self, grip: f32, tick: &Tick) {
        let wish = steering(tick);
        self.velocity.x += (wish * TUNING.run - self.velocity.x).clamp(-grip, grip);
        if wish != 0.0 {
            self.facing = wish;
        }
    }

    fn land(&mut self, tick: &mut Tick) {
        self.has_dash = true;
        self.raise_dust(tick);
    }

    fn raise_dust(&mut self, tick: &mut Tick) {
        tick.data_mut::<Particles>().emit(DUST, self.feet(), 4);
    }

    fn walk(&mut self, tick: &mut Tick) {
        self.steer(TUNING.ground_grip, tick);
        self.fall(tick);
        if tick.pressed(Down) {
            tick.data::<TileMap>().drop_through(&mut self.at, SIZE);
        }
    }

    fn drift(&mut self, tick: &mut Tick) {
        self.steer(TUNING.air_grip, tick);
    }

    fn fall(&mut self, _: &mut Tick) {
        self.velocity.y = (self.velocity.y + TUNING.gravity).min(TUNING.fastest_fall);
    }

    fn jump(&mut self, tick: &mut Tick) {
        self.velocity.y = -TUNING.jump;
        self.raise_dust(tick);
        tick.anyone().consume(JUMP);
        tick.play(HOP);
    }

    fn cut_jump_short(&mut self, tick: &mut Tick) {
        if !tick.held(JUMP) {
            self.velocity.y = self.velocity.y.max(-TUNING.shortest_jump);
        }
    }

    fn kick_off(&mut self, tick: &mut Tick) {
        self.jump(tick);
        self.facing = if self.blocked(vec2(2.0, 0.0), tick) { -1.0 } else { 1.0 };
        self.velocity = TUNING.wall_jump * vec2(self.facing, -1.0);
    }

    fn scrape(&mut self, tick: &mut Tick) {
        self.velocity.y = (self.velocity.y + TUNING.gravity).min(TUNING.wall_slide);
        tick.keep_playing(SCRAPE);
    }

    fn dash(&mut self, tick: &mut Tick) {
        (self.velocity, self.has_dash) = (vec2(self.facing * TUNING.dash, 0.0), false);
        tick.anyone().consume(DASH);
        tick.play(WHOOSH);
        self.smash(tick);
    }

    fn smash(&mut self, tick: &mut Tick) {
        self.raise_dust(tick);
        let ahead = Rect::new(self.at, SIZE).moved(self.velocity);
        let next_crate = |tick: &Tick| tick.data::<TileMap>().tiles_in(ahead).find(|(_, tile)| tile.class == "Crate");
        while let Some((cell, _)) = next_crate(tick) {
            tick.data_mut::<TileMap>().set_tile("Ground", cell, None);
            let middle = tick.data::<TileMap>().cell_bounds(cell).center();
            tick.data_mut::<Particles>().emit(SPLINTERS, middle, 20);
            tick.data_mut::<Camera>().shake(2.0, 10);
            tick.play(CRUNCH);
        }
    }

    fn slow_down(&mut self, _: &mut Tick) {
        self.velocity.x = self.velocity.x.clamp(-TUNING.run, TUNING.run);
    }

    fn die(&mut self, tick: &mut Tick) {
        self.velocity = Vec2::ZERO;
        tick.data_mut::<Tally>().falls += 1;
        tick.data_mut::<Camera>().shake(3.0, 16);
        tick.play(YELP);
    }

    fn come_back(&mut self, _: &mut Tick) {
        self.at = self.home - SIZE * FEET;
    }

    fn cheer(&mut self, tick: &mut Tick) {
        self.velocity = Vec2::ZERO;
        tick.play(FANFARE);
        tick.push(Finish { seconds: tick.now() as f32 / 60.0 });
    }
}
