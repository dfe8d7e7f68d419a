//! Blocks, tested by playing it.

mod falling;
mod locking;
mod menus;
mod modes;
mod pieces;
mod rotation;
mod scoring;
mod whole_game;

use blocks::HOLD;
use blocks::board::{Board, Falling};
use blocks::piece::Kind::{self, *};
use blocks::piece::Piece;
use blocks::score::Score;
use blocks::setup::{Mode, Setup};
use blocks::well::Well;
use statecade::prelude::*;

fn title() -> Playtest {
    Playtest::new(blocks::game())
}

/// At the first tick that hears input.
fn start(mut play: Playtest, setup: Setup) -> Playtest {
    *play.data_mut() = setup;
    play.tap(Confirm).until(|game| !game.is_changing_scene());
    play
}

fn at_level(level: u32) -> Playtest {
    start(title(), Setup { level, ..Setup::default() })
}

fn marathon() -> Playtest {
    at_level(1)
}

fn in_mode(mode: Mode) -> Playtest {
    start(title(), Setup { mode, ..Setup::default() })
}

/// A well with these rows at its bottom, top row first.
fn well_of(picture: &str) -> Well {
    let mut well = Well::default();
    for (row, text) in well.rows.iter_mut().zip(picture.split_whitespace().rev()) {
        *row = std::array::from_fn(|x| (&text[x..=x] == "#").then_some(Z));
    }
    well
}

fn piece_at(kind: Kind, turns: usize, x: i32, y: i32) -> Piece {
    Piece { kind, turns, at: ivec2(x, y) }
}

/// Waits for a piece to fall, and puts this one and this well in place of what there is.
fn set_up<'a>(play: &'a mut Playtest, picture: &str, piece: Piece) -> &'a mut Playtest {
    let board = play.until(is_falling).data_mut::<Board>();
    (board.well, board.falling) = (well_of(picture), Some(Falling::new(piece)));
    assert!(board.well.fits(piece), "{piece:?} overlaps the well");
    play
}

fn is_falling(game: &Game) -> bool {
    game.data::<Board>().falling.is_some()
}

fn piece(game: &Game) -> Piece {
    game.data::<Board>().falling.as_ref().expect("a piece is falling").piece
}

fn cells(game: &Game) -> [(i32, i32); 4] {
    let mut cells = piece(game).cells().map(|cell| (cell.x, cell.y));
    cells.sort();
    cells
}

fn points(game: &Game) -> u32 {
    game.data::<Score>().points
}

/// Locks an upright I where it fills this many rows, from 0 to 4, with a block left over. Returns what that earned.
fn clear(play: &mut Playtest, rows: usize) -> u32 {
    let picture = "#......... ".repeat(5 - rows) + &"#########. ".repeat(rows);
    earned(set_up(play, &picture, piece_at(I, 1, 7, 0)), &[Up])
}

fn earned(play: &mut Playtest, taps: &[Action]) -> u32 {
    let before = points(play);
    taps.iter().for_each(|&action| _ = play.tap(action));
    points(play) - before
}

fn has_ended(game: &Game) -> bool {
    game.scenes().contains(&"Results")
}

fn is_in(play: &Playtest, state: blocks::play::State) -> bool {
    play.scene::<blocks::play::Play>().is_some_and(|play| play.is(state))
}
