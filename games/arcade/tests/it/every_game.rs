//! What a player can count on, whichever game they choose.

use arcade::GAMES;
use statecade::prelude::*;

#[test]
fn each_game_pauses_and_offers_options_and_stats() {
    for game in GAMES {
        let mut play = Playtest::new((game.make)());
        play.tap(Confirm).wait(60).tap(Pause).step().choose("Stats").choose("Options");
        assert_eq!(play.scenes().last(), Some(&"OptionsScreen"), "{}", game.name);
    }
}

/// The label of the first row that has this word in it, in any case.
fn row_with(word: &str, game: &Game) -> String {
    let mut labels = game.menu().unwrap().rows().map(|(label, _)| label);
    labels.find(|label| label.to_lowercase().contains(word)).unwrap_or_else(|| panic!("{}: {word}", game.name())).into()
}

#[test]
fn each_title_leads_to_the_high_scores_and_the_options_and_back() {
    for (game, word) in GAMES.iter().flat_map(|game| [(game, "scores"), (game, "options")]) {
        let mut play = Playtest::new((game.make)());
        let (title, row) = (play.scenes(), row_with(word, &play));
        assert_ne!(play.choose(&row).scenes(), title, "{}", game.name);
        assert_eq!(play.choose("Back").scenes(), title, "{}", game.name);
    }
}

#[test]
fn each_game_can_be_left_from_the_middle_of_play() {
    for game in GAMES {
        let mut play = Playtest::new((game.make)());
        let row = row_with("quit", play.tap(Confirm).wait(60).tap(Pause).step());
        assert!(play.choose(&row).wait(30).key(Key::Escape).is_over(), "{}", game.name);
    }
}
