//! A player that keeps its stack low and flat, for tests and for the arcade's showcase.

use crate::board::Board;
use crate::piece::Piece;
use crate::well::{COLUMNS, Well};
use statecade::prelude::*;

/// What to press to bring the falling piece nearer to its best place, if one is falling.
pub fn next_press(Board { well, falling, .. }: &Board) -> Option<Action> {
    let piece = falling.as_ref()?.piece;
    let places = (0..4).flat_map(|turns| (-9..=9).map(move |x| piece.turned(turns).moved(x, 0)));
    let best = places.filter(|&place| well.fits(place)).min_by_key(|&place| untidiness_after(place, well.clone()))?;
    Some(match best.at.x - piece.at.x {
        _ if best.turns != piece.turns => Fire,
        ..0 => Left,
        0 => Up,
        1.. => Right,
    })
}

fn untidiness_after(piece: Piece, mut well: Well) -> usize {
    well.add(well.ghost(piece));
    let heights: [usize; COLUMNS] =
        std::array::from_fn(|x| well.rows.iter().rposition(|row| row[x].is_some()).map_or(0, |y| y + 1));
    let bulk: usize = heights.iter().sum();
    let holes = bulk - well.rows.iter().flatten().flatten().count();
    bulk + 8 * holes + heights.windows(2).map(|pair| pair[0].abs_diff(pair[1])).sum::<usize>()
}
