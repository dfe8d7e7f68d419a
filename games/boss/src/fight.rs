//! One attempt at all three bosses.

use crate::bosses::{BossBeaten, GATE, ROUNDS};
use crate::effects::Effects;
use crate::hud::Hud;
use crate::parts::{HealthChanged, Side};
use crate::player::Player;
use crate::verdict::Verdict;
use crate::{look, sounds};
use serde::{Deserialize, Serialize};
use statecade::prelude::*;
use {Event::*, State::*};

const WARNING_TICKS: u32 = 90;
const POINTS_A_HIT: u32 = 10;
const POINTS_A_LIFE: u32 = 500;
/// For each boss, less one for each tick that it took.
const SPEED_BONUS: u32 = 1500;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Difficulty {
    Normal,
    Relentless,
}

impl Difficulty {
    pub const ALL: [Self; 2] = [Self::Normal, Self::Relentless];

    pub fn name(self) -> &'static str {
        if self == Self::Relentless { "RELENTLESS" } else { "FIGHT" }
    }

    /// Multiplies a boss's health.
    pub fn toughness(self) -> u32 {
        if self == Self::Relentless { 3 } else { 1 }
    }

    /// Multiplies the speed of its bullets.
    pub fn pace(self) -> f32 {
        if self == Self::Relentless { 1.35 } else { 1.0 }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum State {
    Underway,
    Warning,
    Battle,
    Lull,
    Over,
    Won,
    Lost,
    Judged,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Event {
    BossDown,
    PlayerDown,
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Fight {
    difficulty: Difficulty,
    round: usize,
    score: u32,
    bonus: Local<u32>,
    machine: Machine<Self>,
}

impl Fight {
    /// A fight that opens with the boss at this place in [`ROUNDS`].
    pub fn new(difficulty: Difficulty, round: usize) -> Self {
        Self { difficulty, round, score: 0, bonus: Local::default(), machine: Machine::new() }
    }

    fn is_last_round(&self, _: &Tick) -> bool {
        self.round + 1 == ROUNDS.len()
    }

    fn battle(&mut self, tick: &mut Tick) {
        *self.bonus = self.bonus.saturating_sub(1);
        tick.keep_playing(sounds::THEMES[self.round]);
    }

    fn win_round(&mut self, tick: &mut Tick) {
        self.score += *self.bonus;
        self.send(BossDown, tick);
    }

    fn win(&mut self, tick: &mut Tick) {
        self.score += tick.find::<Player>().map_or(0, |player| player.health.left * POINTS_A_LIFE);
    }

    fn judge(&mut self, tick: &mut Tick) {
        let verdict = Verdict::new(self.difficulty, self.score, tick.has::<Player>(), tick);
        tick.push(verdict);
    }

    /// Outlines close in on the place where the boss will be.
    fn draw_warning(&self, screen: &mut Screen) {
        let round = &ROUNDS[self.round];
        let left = self.machine.ticks_left(Warning).unwrap_or(0) as f32 / WARNING_TICKS as f32;
        for echo in 0..4 {
            let far = left * left * echo as f32;
            let outline = look::corners(round.sides, GATE, 26.0 + 50.0 * far, TAU / 8.0 + far);
            screen.polygon(outline, round.color.alpha((1.0 - left) * 0.8)).outline(1.0);
        }
        screen.text(format_args!("BOSS {} OF {}", self.round + 1, ROUNDS.len()), vec2(240.0, 140.0)).centered();
        look::headline(screen, round.name, vec2(240.0, 162.0), 3.0, round.color);
    }
}

impl Stateful for Fight {
    stateful!(machine: State, Event);

    fn chart(c: Builder<Self>) -> Builder<Self> {
        c.state(Underway, |s| s.children([Warning, Battle, Lull]).on(PlayerDown, Lost))
            .state(Warning, |s| {
                s.enter(|_, tick| tick.play(sounds::ALARM)).draw(Self::draw_warning).after(WARNING_TICKS, Battle)
            })
            .state(Battle, |s| {
                s.owns(|fight| &mut fight.bonus, |fight, _| SPEED_BONUS * fight.difficulty.toughness())
                    .enter(|fight, tick| (ROUNDS[fight.round].spawn)(tick))
                    .update(Self::battle)
                    .on(BossDown, Won)
                    .only_if(Self::is_last_round)
                    .on(BossDown, Lull)
            })
            .state(Lull, |s| s.after(70, Warning).then(|fight, _| fight.round += 1))
            .state(Over, |s| s.children([Won, Lost]).after(70, Judged))
            .state(Won, |s| s.enter(Self::win))
            .state(Judged, |s| s.final_state().enter(Self::judge))
    }
}

impl Scene for Fight {
    fn enter(&mut self, tick: &mut Tick) {
        tick.provide(self.difficulty);
        tick.provide(Effects::default());
        let player = Player::new(tick);
        tick.spawn(player);
    }

    fn modules(&self, list: &mut Modules) {
        list.scene().with(Hud::default()).with(Pausable).shared(Stats::default());
    }

    fn update(&mut self, tick: &mut Tick) {
        tick.data_mut::<Effects>().update();
    }

    fn interactions(on: &mut Interactions<Self>) {
        on.message::<BossBeaten>(|fight, _, tick| {
            if fight.is(Battle) {
                fight.win_round(tick);
            }
        });
        on.message::<HealthChanged>(|fight, HealthChanged(health), tick| match health.side {
            Side::Player if health.is_empty() => fight.send(PlayerDown, tick),
            Side::Boss if health.lost() > 0 => fight.score += POINTS_A_HIT,
            _ => {}
        });
    }

    fn draw(&self, screen: &mut Screen) {
        look::floor(screen, ROUNDS[self.round].color);
        screen.data::<Effects>().draw(screen);
        screen.hud(|screen| _ = screen.text(format_args!("{:06}", self.score), vec2(472.0, 7.0)).align(Align::Right));
    }

    fn watch(&self, watch: &mut Watch) {
        watch.show("score", self.score);
        watch.show("round", self.round as u32 + 1);
    }
}
