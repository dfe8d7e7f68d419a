//! The stock screen that records, names and shows high scores.

use statecade::prelude::*;

#[derive(Clone)]
struct Empty;

impl Scene for Empty {}

fn cabinet() -> Playtest {
    Playtest::new(Game::new(Empty).stored("scores", HighScores::default()))
}

fn finish(play: &mut Playtest, screen: HighScoreScreen, score: u32) {
    play.arrange(|tick| {
        let screen = screen.record(score, tick);
        tick.push(screen);
    });
}

fn rows(play: &Playtest) -> Vec<String> {
    play.menu().unwrap().rows().map(|(label, value)| format!("{} {value}", label.trim()).trim().into()).collect()
}

#[test]
fn a_score_is_kept_before_it_is_named_and_the_next_starts_with_that_name() {
    let mut play = cabinet();
    finish(&mut play, HighScoreScreen::default(), 50);
    assert_eq!(play.data::<HighScores>().entries(), [HighScore { name: "PLAYER".into(), score: 50 }]);
    play.choose("Name").type_text("Zoë").key(Key::Enter);
    assert_eq!(rows(&play), ["1. Zoë 50", "Back"]);
    play.tap(Confirm);
    assert_eq!(play.scenes(), ["Empty"]);

    finish(&mut play, HighScoreScreen::default(), 40);
    play.tap(Cancel);
    assert_eq!(rows(&play), ["1. Zoë 50", "2. Zoë 40", "Back"]);
    assert_eq!(play.menu().unwrap().selected(), 1);
}

#[test]
fn a_score_that_takes_no_place_is_not_asked_for_a_name() {
    let mut play = cabinet();
    finish(&mut play, HighScoreScreen::default(), 0);
    assert_eq!(rows(&play), ["No scores yet", "Back"]);
}

#[test]
fn each_mode_has_a_table_and_the_shortest_time_wins() {
    let mut play = cabinet();
    for ticks in [4050, 59] {
        finish(&mut play, HighScoreScreen::of("Sprint").timed(), ticks);
        play.choose("Done");
    }
    assert_eq!(rows(&play), ["1. PLAYER 0:00.98", "2. PLAYER 1:07.50", "Back"]);

    let (stored, mut next_run) = (play.stored_values()[1], cabinet());
    stored.load_toml(&mut next_run, &stored.to_toml(&play).unwrap()).unwrap();
    let scores = next_run.data::<HighScores>();
    assert_eq!([scores.best(), scores.of("Sprint").best(), scores.of("Other").best()], [0, 59, 0]);
}

#[test]
fn typing_replaces_the_last_name_and_initials_are_three_capitals() {
    let mut play = cabinet();
    for (score, typed) in [(50, "adam"), (40, "bo")] {
        finish(&mut play, HighScoreScreen::default().initials(), score);
        play.type_text(typed).key(Key::Enter);
    }
    assert_eq!(rows(&play), ["1. ADA 50", "2. BO 40", "Back"]);
}
