use crate::bosses::Boss;
use crate::bullets::{Bullet, Shot};
use crate::effects::{self, DEBRIS, TRAIL, burst};
use crate::look::{self, AQUA};
use crate::parts::{Health, Movement, Side, Weapon};
use crate::sounds;
use State::*;
use serde::{Deserialize, Serialize};
use statecade::prelude::*;

pub const FULL_HEALTH: u32 = 5;
pub const SPEED: f32 = 2.0;
/// Much smaller than the ship, so that a near miss is a miss.
pub const CORE_RADIUS: f32 = 2.0;
const DASH_TICKS: u32 = 10;
const RECOVERY_TICKS: u32 = 40;
const SAFE_TICKS: u32 = 60;
/// A dash that is asked for this much too early still happens.
const DASH_BUFFER: u32 = 6;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum State {
    Alive,
    Moving,
    Ready,
    Dashing,
    Recovering,
    Harm,
    Exposed,
    Safe,
    Dead,
}

/// The chart's one event, and the message that sends it.
#[derive(Clone, Debug, PartialEq)]
pub struct Hit;

#[derive(Clone, Serialize, Deserialize)]
pub struct Player {
    pub health: Health,
    pub movement: Movement,
    weapon: Weapon,
    /// The way that it last went, which is the way that it dashes.
    heading: Vec2,
    aim: f32,
    machine: Machine<Self>,
}

impl Player {
    pub fn new(tick: &mut Tick) -> Self {
        Self {
            health: Health::new(Side::Player, FULL_HEALTH, tick),
            movement: Movement { at: vec2(240.0, 220.0), radius: 7.0 },
            weapon: Weapon::fan(1, 0.0, 5.0, 8),
            heading: Vec2::NEG_Y,
            aim: -TAU / 4.0,
            machine: Machine::new(),
        }
    }

    pub fn at(&self) -> Vec2 {
        self.movement.at
    }

    fn walk(&mut self, tick: &mut Tick) {
        self.movement.step(tick.direction() * SPEED);
        self.heading = tick.direction().normalize_or(self.heading);
    }

    fn wants_to_dash(&self, tick: &Tick) -> bool {
        tick.anyone().buffered(Alt, DASH_BUFFER)
    }

    fn dash(&mut self, tick: &mut Tick) {
        self.movement.step(self.heading * SPEED * 3.0);
        burst(tick, TRAIL, AQUA, self.at(), 3);
    }

    fn shoot(&mut self, tick: &mut Tick) {
        let at = self.at();
        self.aim = tick.find::<dyn Boss>().map_or(self.heading, |boss| boss.body().at() - at).to_angle();
        if tick.held(Fire)
            && let Some(shots) = self.weapon.fire(self.aim, tick)
        {
            tick.spawn_all(shots.map(|velocity| Shot { at: at + velocity * 2.0, velocity }));
            tick.play(sounds::SHOT);
        }
    }

    fn can_be_hurt(&self, _: &Tick) -> bool {
        !self.is(Dashing)
    }

    fn is_out_of_health(&self, _: &Tick) -> bool {
        self.health.is_empty()
    }

    fn suffer(&mut self, tick: &mut Tick) {
        self.health.lose_one(tick);
        burst(tick, DEBRIS, AQUA, self.at(), 24);
        effects::shake(tick, 5.0);
        tick.play(sounds::HURT);
        tick.freeze(4);
    }

    fn die(&mut self, tick: &mut Tick) {
        effects::explode(tick, AQUA, self.at());
        tick.remove_self();
    }

    fn draw_ship(&self, screen: &mut Screen) {
        screen.layer(1);
        let color = if self.is(Dashing) { WHITE } else { AQUA };
        let color = if self.is(Safe) { screen.cycle(&[color, color.alpha(0.25)], 4) } else { color };
        let outline = [(10.0, 0.0), (8.0, 2.45), (4.0, TAU / 2.0), (8.0, -2.45)];
        look::neon(screen, outline.map(|(length, turn)| self.at() + polar(length, self.aim + turn)).into_iter(), color);
        screen.circle(self.at(), CORE_RADIUS, WHITE);
    }

    /// An arc that closes as the next dash comes near.
    fn draw_recovery(&self, screen: &mut Screen) {
        let share = 1.0 - self.machine.ticks_left(Recovering).unwrap_or(0) as f32 / RECOVERY_TICKS as f32;
        let arc = (0..=24).map(|step| self.at() + polar(14.0, TAU * (share * step as f32 / 24.0 - 0.25)));
        screen.path(arc, AQUA.alpha(0.5));
    }
}

impl Stateful for Player {
    stateful!(machine: State, Hit);

    fn chart(c: Builder<Self>) -> Builder<Self> {
        c.state(Alive, |s| {
            s.regions([Moving, Harm]).update(Self::shoot).draw(Self::draw_ship).when(Self::is_out_of_health, Dead)
        })
        .state(Moving, |s| s.children([Ready, Dashing, Recovering]))
        .state(Ready, |s| s.update(Self::walk).when(Self::wants_to_dash, Dashing))
        .state(Dashing, |s| s.enter(|_, tick| tick.play(sounds::DASH)).update(Self::dash).after(DASH_TICKS, Recovering))
        .state(Recovering, |s| {
            s.update(Self::walk)
                .draw(Self::draw_recovery)
                .after(RECOVERY_TICKS, Ready)
                .then(|_, tick| tick.play(sounds::DASH_READY))
        })
        .state(Harm, |s| s.children([Exposed, Safe]))
        .state(Exposed, |s| s.on(Hit, Safe).only_if(Self::can_be_hurt).then(Self::suffer))
        .state(Safe, |s| s.after(SAFE_TICKS, Exposed))
        .state(Dead, |s| s.final_state().enter(Self::die))
    }
}

impl Actor for Player {
    /// A dash passes through bullets, and leaves them be.
    fn shape(&self) -> Shape {
        if self.is(Dashing) { Shape::NONE } else { Shape::circle(self.at(), CORE_RADIUS) }
    }

    fn interactions(on: &mut Interactions<Self>) {
        on.touch::<Bullet>(|player, _, tick| player.send(Hit, tick));
        on.touch::<dyn Boss>(|player, _, tick| player.send(Hit, tick));
        on.message::<Hit>(|player, _, tick| player.send(Hit, tick));
    }
}
