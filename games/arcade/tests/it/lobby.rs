//! The menu of games.

use arcade::{Demo, GAMES};
use statecade::prelude::*;

#[test]
fn the_arcade_starts_each_game_and_comes_back_to_its_row() {
    let (menu, mut next) = arcade::games();
    let mut play = Playtest::new(menu);
    for (row, bundled) in GAMES.iter().enumerate() {
        let game = next(play.tap(Confirm).until(Game::is_over)).unwrap();
        assert_eq!(game.name(), (bundled.make)().name());
        play = Playtest::new(next(&game).unwrap());
        assert_eq!(play.menu().unwrap().selected(), row);
        play.tap(Down);
    }
    assert!(next(play.tap(Confirm)).is_none() && play.is_over());
}

#[test]
fn a_click_on_the_showcase_starts_the_game_in_it() {
    let (menu, mut next) = arcade::games();
    let game = next(Playtest::new(menu).select("BLOCKS").click(vec2(320.0, 150.0))).unwrap();
    assert_eq!(game.name(), "Blocks");
}

#[test]
fn escape_only_points_to_quit() {
    let mut play = Playtest::new(arcade::games().0);
    assert!(!play.step().key(Key::Escape).step().key(Key::Escape).is_over());
    assert_eq!(play.menu().unwrap().selected(), GAMES.len());
}

#[test]
fn each_demo_scores_and_goes_on_for_good() {
    for &game in GAMES {
        let (mut demo, mut has_scored) = (Demo::new(game, 1), false);
        for _ in 0..3300 {
            demo.step();
            has_scored |= demo.game().watch("score") != 0;
            assert!(demo.game().menu().is_none(), "{}", game.name);
        }
        assert!(has_scored && demo.game().ticks() < 3600, "{}", game.name);
    }
}
