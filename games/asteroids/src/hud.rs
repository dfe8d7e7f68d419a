use crate::field::DIM;
use crate::lettering;
use crate::score::{self, ScoreKeeper};
use crate::teams::{Teams, on_the_field};
use crate::wave_maker::WaveMaker;
use serde::{Deserialize, Serialize};
use statecade::prelude::*;

/// The dark screen, the best score, and the score of anyone who is not playing now.
#[derive(Clone, Serialize, Deserialize)]
pub struct Hud;

impl Module for Hud {
    fn draw(&self, screen: &mut Screen) {
        screen.clear(BLACK);
        let best = screen.data::<HighScores>().best();
        lettering::write(screen, format_args!("{best:02}"), vec2(512.0, 40.0), 15.0, DIM);
        for player in screen.data::<Teams>().players() {
            if screen.actors::<ScoreKeeper>().all(|keeper| keeper.seat != player.seat) {
                score::draw(screen, player.seat, player.score, DIM);
            }
        }
    }

    fn watch(&self, watch: &mut Watch) {
        let team = &watch.data::<Teams>().current;
        let names = [["score", "lives"], ["partner's score", "partner's lives"]];
        for (place, (player, [score, lives])) in team.players.iter().zip(names).enumerate() {
            let player = on_the_field(&*watch).nth(place).unwrap_or(*player);
            watch.show(score, player.score);
            watch.show(lives, player.ships);
        }
        watch.show("wave", watch.find::<WaveMaker>().map_or(team.wave, |maker| maker.wave));
    }
}
