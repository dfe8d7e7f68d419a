//! Long runs, by an ace and by random hands.

use crate::*;
use mines::FIELD;

/// Lines up with the newest mine, and fires.
fn fly_like_an_ace(play: &mut Playtest) {
    let offset = play.actors::<Mine>().last().map_or(0.0, |mine| (mine.at.y - 10.0).clamp(40.0, 240.0) - robot(play).y);
    play.act(0, Up, offset < -3.0).act(0, Down, offset > 3.0);
    play.act(0, Fire, false);
    let fires = play.has::<Mine>() && offset.abs() <= 3.0 && !play.has::<Laser>();
    play.act(0, Fire, fires).step();
}

#[test]
fn an_ace_wins_with_31_mines_and_signs_the_score() {
    let mut play = flying();
    while state(&play) == Forward {
        fly_like_an_ace(&mut play);
    }
    assert!(state(&play) == Win && play.watch("score") == 310 && play.watch("lives") == 3);
    assert_eq!(play.data::<HighScores>().best(), 310);
    play.choose("Sign your score").choose("Name").type_text("ACE").key(Key::Enter).choose("Back");
    assert_eq!(play.data::<HighScores>().entries(), [HighScore { name: "ACE".into(), score: 310 }]);
    assert_eq!(state(play.choose("Play again")), State::Pause);
}

#[test]
fn under_random_input_the_tally_matches_what_happened_and_agrees_with_the_state() {
    let mut ends = 0;
    for seed in 0..8 {
        let (mut play, rng) = (title().seed(seed), Rng::new(seed));
        while !matches!(state(&play), Win | Fail) {
            let before = (*play.data::<Tally>(), places(&play));
            let action = rng.pick(&[Up, Down, Up, Down, Right, Right, Right, Fire, Left, Pause]);
            play.act(0, action, rng.chance(if matches!(action, Left | Pause | Fire) { 0.1 } else { 0.5 })).step();
            let Tally { score, lives } = *play.data();
            assert!(score >= before.0.score && score % 10 == 0 && lives <= before.0.lives, "seed {seed}");
            assert_eq!((state(&play) == Win, state(&play) == Fail), (score > 300, lives == 0 && score <= 300));
            assert!(state(&play) != State::Pause || places(&play) == before.1, "seed {seed}");
            assert!(FIELD.contains(robot(&play)) && FIELD.contains(robot(&play) + 39.0), "seed {seed}");
        }
        let Tally { score, lives } = *play.data();
        assert_eq!(play.played(mines::sounds::MINE_SHOT).len() as u32 * 10, score);
        assert_eq!(play.played(mines::sounds::ROBOT_HIT).len() as u32, 3 - lives);
        ends += u32::from(score > 0 && lives < 3);
    }
    assert!(ends > 0);
}

#[test]
fn a_game_saved_and_loaded_at_every_tick_equals_an_unbroken_one() {
    let (mut unbroken, mut reloaded) = (title(), title());
    for tick in 0..400 {
        for play in [&mut unbroken, &mut reloaded] {
            match tick {
                5 | 350 | 360 => _ = play.tap(Confirm),
                50 | 60 => _ = play.tap(Pause),
                280 | 290 | 300 => line_up_a_crash(play),
                _ if state(play) == Forward => fly_like_an_ace(play),
                _ => _ = play.step(),
            }
        }
        let bytes = reloaded.save().unwrap();
        *reloaded = mines::game();
        reloaded.load(&bytes).unwrap();
        assert_eq!(reloaded.checksum(), unbroken.checksum(), "tick {tick}");
    }
    assert_eq!(reloaded.save(), unbroken.save());
    assert!(state(&reloaded) == Forward && reloaded.data::<HighScores>().best() > 0);
}

#[test]
fn the_chart_is_sound() {
    statecade::chart::check::<Flow>().unwrap();
}

#[test]
fn the_screens_look_right() {
    let mut play = title();
    play.assert_snapshot("tests/snapshots/title.png").tap(Confirm).wait(300).tap(Fire).wait(8).tap(Fire);
    line_up_a_hit(&mut play);
    play.wait(8).assert_snapshot("tests/snapshots/play.png");
    *play.data_mut() = Tally { score: 310, lives: 2 };
    play.wait(60).assert_snapshot("tests/snapshots/win.png");
}
