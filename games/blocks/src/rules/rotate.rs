use crate::board::Board;
use crate::piece::{Kind, Piece};
use crate::sounds;
use serde::{Deserialize, Serialize};
use statecade::prelude::*;

type Tries = [(i32, i32); 5];

/// The shifts to try for a clockwise turn from each state. To turn back, try their opposites.
const KICKS: [Tries; 4] = [
    [(0, 0), (-1, 0), (-1, 1), (0, -2), (-1, -2)],
    [(0, 0), (1, 0), (1, -1), (0, 2), (1, 2)],
    [(0, 0), (1, 0), (1, 1), (0, -2), (1, -2)],
    [(0, 0), (-1, 0), (-1, -1), (0, 2), (-1, 2)],
];

const I_KICKS: [Tries; 4] = [
    [(0, 0), (-2, 0), (1, 0), (-2, -1), (1, 2)],
    [(0, 0), (-1, 0), (2, 0), (-1, 2), (2, -1)],
    [(0, 0), (2, 0), (-1, 0), (2, 1), (-1, -2)],
    [(0, 0), (1, 0), (-2, 0), (1, -2), (-2, 1)],
];

/// The five places to try for a turn, in order.
fn tries(piece: Piece, clockwise: bool) -> [Piece; 5] {
    let kicks = if piece.kind == Kind::I { &I_KICKS } else { &KICKS };
    let turned = piece.turned(if clockwise { 1 } else { 3 });
    match clockwise {
        true => kicks[piece.turns].map(|(x, y)| turned.moved(x, y)),
        false => kicks[turned.turns].map(|(x, y)| turned.moved(-x, -y)),
    }
}

/// Turns the piece clockwise on Fire and the other way on Alt.
#[derive(Clone, Serialize, Deserialize)]
pub struct Rotate;

impl Module for Rotate {
    fn update(&mut self, tick: &mut Tick) {
        for (action, clockwise) in [(Fire, true), (Alt, false)] {
            if tick.pressed(action)
                && let Board { well, falling: Some(falling), .. } = tick.data_mut()
                && let Some((number, to)) = (1..).zip(tries(falling.piece, clockwise)).find(|&(_, to)| well.fits(to))
            {
                falling.steer(to, Some(number), well);
                tick.play(sounds::ROTATE);
            }
        }
    }
}
