//! Sparks, sounds and praise. It only listens: the rules do not know that it is there.

use crate::art::{self, CELL};
use crate::rules::{Dropped, Spin};
use crate::score::Scored;
use crate::sounds;
use crate::view::{WELL, place};
use serde::{Deserialize, Serialize};
use statecade::prelude::*;
use std::f32::consts::FRAC_PI_2;

const PRAISE_TICKS: u32 = 80;
const TRAIL: Emitter = Emitter::new().life(8, 20).speed(0.2, 0.8).towards(-FRAC_PI_2, 0.0).additive();
const GLINT: Emitter = Emitter::new().life(9, 9).speed(0.0, 0.0).sizes(CELL, CELL).colors(WHITE.alpha(0.7), art::FADED);
const SHARDS: Emitter = Emitter::new().life(18, 44).speed(0.3, 1.8).gravity(vec2(0.0, 0.07)).sizes(4.0, 1.0);

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Effects {
    particles: Particles,
    praise: String,
    praise_ticks_left: u32,
}

impl Effects {
    fn trail(&mut self, &Dropped { piece, rows }: &Dropped, tick: &mut Tick) {
        let (color, way) = (art::color(piece.kind), vec2(CELL, CELL * rows as f32));
        for cell in piece.cells() {
            let middle = place(cell).center() - vec2(0.0, way.y / 2.0);
            self.particles.emit(TRAIL.scatter(way).colors(color, color.alpha(0.0)), middle, rows);
        }
        tick.play(sounds::HARD_DROP);
    }

    fn celebrate(&mut self, scored: &Scored, tick: &mut Tick) {
        let Scored { lock, .. } = scored;
        for at in lock.piece.cells().map(|cell| place(cell).center()).into_iter().filter(|&at| WELL.contains(at)) {
            self.particles.emit(GLINT, at, 1);
        }
        for &row in &lock.cleared {
            let shards = SHARDS.scatter(vec2(WELL.size().x, CELL)).colors(WHITE, art::color(lock.piece.kind));
            self.particles.emit(shards, vec2(WELL.center().x, place(ivec2(0, row as i32)).center().y), 50);
        }
        tick.play(sounds::LOCK[lock.cleared.len()].pitch(1.0 + 0.06 * scored.combo.min(10) as f32));
        for (happened, sound) in [(lock.spin.is_some(), sounds::SPIN), (scored.levelled_up, sounds::LEVEL_UP)] {
            if happened {
                tick.play(sound);
            }
        }
        if scored.points > 0 {
            (self.praise, self.praise_ticks_left) = (praise(scored), PRAISE_TICKS);
        }
    }
}

fn praise(Scored { lock, points, back_to_back, combo, levelled_up }: &Scored) -> String {
    let rows = lock.cleared.len();
    let lines = [
        (*back_to_back, "BACK-TO-BACK"),
        (lock.spin == Some(Spin::Mini), "MINI T-SPIN"),
        (lock.spin == Some(Spin::Full), "T-SPIN"),
        (rows > 0, ["", "SINGLE", "DOUBLE", "TRIPLE", "QUAD!"][rows]),
        (*combo > 0, &format!("COMBO {combo}")),
        (lock.emptied_the_well, "ALL CLEAR!"),
        (true, &format!("+{points}")),
        (*levelled_up, "LEVEL UP"),
    ];
    Vec::from_iter(lines.into_iter().filter_map(|(earned, line)| earned.then_some(line))).join("\n")
}

impl Module for Effects {
    fn update(&mut self, _: &mut Tick) {
        self.particles.update();
        self.praise_ticks_left = self.praise_ticks_left.saturating_sub(1);
    }

    fn interactions(on: &mut Interactions<Self>) {
        on.message(Self::trail);
        on.message(Self::celebrate);
    }

    fn draw(&self, screen: &mut Screen) {
        screen.particles(&self.particles);
        if self.praise_ticks_left > 0 {
            let left = self.praise_ticks_left as f32 / PRAISE_TICKS as f32;
            let at = WELL.center() + vec2(0.0, 14.0 * left * left - 36.0);
            screen.text(&self.praise, at).centered().color(art::AMBER.alpha(4.0 * left)).shadow(art::NIGHT);
        }
    }
}
