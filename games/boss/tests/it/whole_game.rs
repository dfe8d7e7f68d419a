use super::*;
use crate::pilot::Pilot;
use boss::verdict::Verdict;
use statecade::chart::check;

/// At the verdict of a fight in which the player stood still and fired.
fn stood_still() -> Playtest {
    let mut play = Playtest::new(boss::game());
    play.choose("FIGHT").hold(Fire).until(|game| game.scene::<Verdict>().is_some()).release(Fire).step();
    play
}

fn table(play: &Playtest, difficulty: Difficulty) -> Vec<HighScore> {
    play.data::<HighScores>().of(difficulty.name()).entries().to_vec()
}

#[test]
fn one_confirm_starts_the_fight() {
    let mut play = Playtest::new(boss::game());
    play.tap(Confirm).wait(29);
    assert_eq!(play.scenes(), ["Fight"]);
    assert!(play.watch("lives") == 5 && play.watch("score") == 0);
}

#[test]
fn it_can_be_won_on_foot_with_ordinary_reactions() {
    for seed in 0..3 {
        assert!(Pilot::reacting_in(15).finish(Playtest::new(boss::game()).seed(seed).choose("FIGHT")), "seed {seed}");
    }
}

#[test]
fn standing_still_loses_and_the_next_fight_starts_afresh() {
    let mut play = stood_still();
    assert!(!play.scene::<Verdict>().unwrap().won && play.watch("lives") == 0);
    play.choose("AGAIN").wait(30);
    assert_eq!(play.scenes(), ["Fight"]);
    assert!(play.watch("lives") == 5 && play.watch("score") == 0 && play.watch("round") == 1);
}

#[test]
fn a_high_score_is_entered_once_under_the_name_typed() {
    let mut play = stood_still();
    let score = play.watch("score");
    play.choose("ENTER YOUR NAME").choose("Name").type_text("Ada").key(Key::Enter).choose("Back");
    play.choose("TITLE").choose("FIGHT SCORES");
    assert_eq!(play.scenes(), ["Title", "HighScoreScreen"]);
    let [entry] = &table(&play, Difficulty::Normal)[..] else { panic!("one entry was expected") };
    assert!(entry.name == "Ada" && score == entry.score);
    assert_eq!(table(&play, Difficulty::Relentless), []);
}

#[test]
fn a_high_score_is_kept_if_the_game_is_closed_before_it_has_a_name() {
    let mut play = stood_still();
    play.quit();
    assert_eq!(table(&play, Difficulty::Normal).len(), 1);
}

#[test]
fn pausing_and_visiting_the_options_holds_the_fight_still() {
    let mut play = facing(2, 0);
    let at = play.wait(5).tap(Pause).find::<dyn Boss>().unwrap().body().at();
    assert_eq!(play.choose("Options").wait(200).scenes(), ["Fight", "PauseMenu", "OptionsScreen"]);
    play.tap(Cancel).choose("Resume");
    assert_eq!(play.find::<dyn Boss>().unwrap().body().at(), at);
    assert_ne!(play.step().find::<dyn Boss>().unwrap().body().at(), at);
}

#[test]
fn saving_and_loading_all_through_a_fight_changes_nothing() {
    let mut unbroken = Playtest::new(boss::game());
    unbroken.choose("FIGHT");
    let (mut reloaded, mut pilots) = (unbroken.clone(), [Pilot::reacting_in(15), Pilot::reacting_in(15)]);
    while unbroken.scene::<Verdict>().is_none() {
        pilots[0].step(&mut unbroken);
        pilots[1].step(&mut reloaded);
        if reloaded.ticks().is_multiple_of(11) || reloaded.scene::<Verdict>().is_some() {
            let save = reloaded.save().unwrap();
            reloaded.load(&save).unwrap();
        }
        assert_eq!(reloaded.checksum(), unbroken.checksum(), "at tick {}", unbroken.ticks());
    }
}

#[test]
fn the_charts_are_sound() {
    check::<Player>().unwrap();
    check::<Fight>().unwrap();
    assert_eq!(boss::bosses::square_chart().problems(), [""; 0]);
}
