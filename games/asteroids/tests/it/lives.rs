//! Losing ships, taking turns and the best scores.

use crate::*;
use asteroids::burst::Wreck;
use asteroids::ship_maker::ShipMaker;

fn lose_last_ship(play: &mut Playtest, score: u32) {
    edit::<ShipMaker>(play, |maker| maker.ships = 1);
    edit::<ScoreKeeper>(play, move |keeper| keeper.score = score);
    shoot_down_ship(play).wait(192);
}

#[test]
fn there_are_three_ships_or_four_and_another_at_every_10000_points() {
    let mut play = Playtest::new(asteroids::game());
    assert_eq!(play.select("SHIPS").tap(Right).choose("1 PLAYER").watch("lives"), 4);
    let mut play = empty_field(0);
    for (before, lives) in [(9_890, 3), (9_900, 4), (10_000, 4), (99_950, 5)] {
        edit::<ScoreKeeper>(&mut play, move |keeper| keeper.score = before);
        play.spawn(still_rock(Small, SPOT));
        assert_eq!(shoot_rock(&mut play).watch("lives"), lives);
    }
    assert_eq!(play.watch("score"), 100_050);
}

#[test]
fn the_wreck_drifts_for_192_ticks_and_then_the_saucer_goes_and_a_ship_comes_16_later() {
    let mut play = empty_field(0);
    let heading = the::<Ship>(play.tap(Left).tap(Up).wait(30)).heading;
    play.spawn(still_saucer(false, SPOT));
    assert_eq!(shoot_down_ship(&mut play).watch("lives"), 2);
    assert!(play.wait(191).has::<Wreck>() && play.has::<Saucer>());
    assert!(!play.step().has::<Wreck>() && !play.has::<Saucer>());
    assert_eq!(the::<SaucerMaker>(&play).countdown, 4 * 146);
    assert_eq!(play.ticks_until(|game| game.has::<Ship>()), 16);
    let ship = the::<Ship>(&play);
    assert_eq!((ship.at, ship.velocity, ship.heading), (CENTER, Vec2::ZERO, heading));
    assert!(!shoot_down_ship(&mut play).has::<Ship>(), "a new ship can be hit at once");
}

#[test]
fn the_next_ship_waits_until_no_rock_is_in_the_middle_square() {
    let mut play = empty_field(0);
    play.spawn(still_rock(Large, CENTER + 127.0));
    assert!(!shoot_down_ship(&mut play).wait(1000).has::<Ship>());
    edit::<Rock>(&mut play, |rock| rock.at.x += 2.0);
    assert!(play.step().has::<Ship>());
}

#[test]
fn a_best_score_gets_three_initials_and_must_beat_an_entry_to_displace_it() {
    for (points, last) in [(500, "OLD"), (510, "ACE")] {
        let mut play = new_game("1 PLAYER", 0);
        (0..10).for_each(|place| _ = play.data_mut::<HighScores>().add("OLD", 500 + 100 * place));
        lose_last_ship(&mut play, points);
        assert_eq!(play.scenes(), ["GameOver"]);
        assert_eq!(play.data::<HighScores>().entries()[9].score, points);
        if play.wait(150).scenes() != ["Title"] {
            play.type_text("aces").key(Key::Enter).choose("Back").step();
        }
        let best = play.data::<HighScores>().entries();
        assert_eq!((play.scenes(), best.len(), &*best[9].name, best[9].score), (vec!["Title"], 10, last, points));
    }
}

#[test]
fn two_players_alternate_with_their_own_rocks_wave_gap_score_and_ships() {
    let state = |play: &Playtest| {
        let watched = ["wave", "score", "lives"].map(|name| play.watch(name).to_string());
        (the::<ScoreKeeper>(play).seat.number, watched, the::<SaucerMaker>(play).gap, count::<Rock>(play))
    };
    let announced = |play: &mut Playtest| play.ticks_until(|game| game.scenes() != ["Announcement"]);
    let mut play = Playtest::new(asteroids::game());
    assert_eq!(announced(play.choose("2 BY TURNS")), 128);
    shoot_rock(play.until(|game| game.has::<Rock>()));
    edit::<SaucerMaker>(&mut play, |maker| maker.gap = 98);
    assert_eq!(announced(shoot_down_ship(&mut play).wait(192)), 128);
    assert_eq!(state(&play), (1, ["0", "0", "3"].map(String::from), 146, 0));
    assert_eq!(announced(shoot_down_ship(&mut play).wait(192)), 128);
    assert_eq!(state(&play), (0, ["1", "20", "2"].map(String::from), 98, 5));
}

#[test]
fn when_one_player_is_out_the_other_plays_on_and_then_both_give_initials() {
    let mut play = new_game("2 BY TURNS", 0);
    lose_last_ship(&mut play, 100);
    shoot_down_ship(play.until(|game| game.has::<Ship>())).wait(192);
    assert_eq!((play.scenes(), the::<ScoreKeeper>(&play).seat.number), (vec!["Turn"], 1));
    lose_last_ship(play.until(|game| game.has::<Ship>()), 200);
    play.wait(150).type_text("two").key(Key::Enter).choose("Back").step();
    play.type_text("one").key(Key::Enter).choose("Back").step();
    let best = play.data::<HighScores>().entries().iter().map(|entry| (&*entry.name, entry.score));
    assert_eq!((play.scenes(), best.collect()), (vec!["Title"], vec![("TWO", 200), ("ONE", 100)]));
}
