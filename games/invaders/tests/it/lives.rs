use super::*;
use invaders::shot::ShotCount;
use invaders::sounds::EXTRA_LIFE;
use invaders::turn::State::{Announcing, GameOver, Passing};
use invaders::turn::Turn;

fn lose_a_life(play: &mut Playtest) {
    play.until(|game| game.has::<Cannon>());
    bomb_the_cannon(play);
    play.until(|game| !game.has::<Cannon>());
}

fn turn(game: &Game) -> &Turn {
    game.scene().expect("a game is under way")
}

#[test]
fn a_bombed_cannon_explodes_for_60_ticks_and_the_next_comes_128_later_while_all_waits() {
    let mut play = fighting();
    shoot_an_invader(&mut play);
    play.hold(Right).wait(20).release(Right).tap(Fire);
    bomb_the_cannon(&mut play);
    let rack = places(&play);
    assert_eq!(play.ticks_until(|game| !game.has::<Cannon>()), 60);
    assert_eq!(play.ticks_until(|game| game.has::<Cannon>()), 128);
    assert_eq!((places(&play), cannon_at(&play).x, player(&play).lives), (rack, 16.0, 2));
    assert_eq!(play.data::<ShotCount>().0, 2);
    assert!(play.actors::<Bomb>().all(|bomb| bomb.is(invaders::bomb::State::Idle)));
}

#[test]
fn one_extra_life_comes_at_1500_or_as_the_cabinet_is_set() {
    for (steps, threshold, lives) in [(0, 1500, 3), (1, 1000, 4)] {
        let mut play = Playtest::new(invaders::game());
        play.choose("OPTIONS");
        (0..steps).for_each(|_| _ = play.choose("Lives").choose("Extra life at"));
        play.choose("Back").choose("1 PLAYER").until(|game| game.has::<Cannon>());
        play.data_mut::<Players>().current_mut().score = threshold - 20;
        let after_each_kill = [(); 3].map(|()| {
            shoot_an_invader(&mut play);
            player(&play).lives
        });
        assert_eq!(after_each_kill, [lives, lives + 1, lives + 1]);
        assert_eq!(play.played(EXTRA_LIFE).len(), 1);
    }
}

#[test]
fn the_game_is_over_after_three_lives_and_the_high_score_is_replaced_only_if_beaten() {
    for (best_before, best_after) in [(0, 10), (500, 500)] {
        let mut play = fighting();
        play.data_mut::<HighScores>().add("OLD", best_before);
        shoot_an_invader(&mut play);
        (0..3).for_each(|_| lose_a_life(&mut play));
        assert!(turn(&play).is(GameOver));
        assert_eq!(play.data::<HighScores>().best(), best_after);
        play.until(|game| game.menu().is_some()).type_text("NEW").key(Key::Enter).choose("Back");
        assert!(play.data::<HighScores>().entries().contains(&HighScore { name: "NEW".into(), score: 10 }));
        assert_eq!((play.scenes(), play.watch("score") == 10), (vec!["Title"], true));
    }
}

#[test]
fn a_hit_after_the_last_kill_costs_a_life_and_the_explosion_finishes_first() {
    let mut play = fighting();
    keep_invaders(&mut play, |index, _| index == 0);
    shoot_an_invader(&mut play);
    bomb_the_cannon(play.wait(30));
    assert_eq!(play.ticks_until(|game| player(game).wave == 2), 60);
    assert_eq!(play.watch("lives"), 2);
}

#[test]
fn the_announcement_opens_every_game() {
    let mut play = Playtest::new(invaders::game());
    assert_eq!(play.tap(Confirm).ticks_until(|game| !turn(game).is(Announcing)), 176);
}

#[test]
fn two_players_alternate_each_with_a_field_of_their_own() {
    let mut play = new_wave("2 PLAYERS");
    play.until(|game| game.has::<Cannon>());
    let whole = shield_pixels(&play);
    shoot_an_invader(&mut play);
    play.spawn(Shot { at: vec2(40.0, 204.0) });
    play.wait(2);
    lose_a_life(&mut play);
    let first = (origin(&play), shield_pixels(&play), 54, 10);
    assert!(first.1 < whole);

    let field = |game: &Game| (origin(game), shield_pixels(game), places(game).len(), player(game).score);
    assert_eq!(play.ticks_until(|game| turn(game).is(Announcing)), 128);
    assert_eq!(play.ticks_until(|game| game.has::<Cannon>()), 176);
    assert_eq!((play.data::<Players>().turn, field(&play)), (1, (vec2(24.0, 128.0), whole, 55, 0)));
    assert_eq!(play.data::<ShotCount>().0, 0);

    lose_a_life(&mut play);
    play.until(|game| game.has::<Cannon>());
    assert_eq!((play.data::<Players>().turn, field(&play)), (0, first));
}

#[test]
fn when_one_player_is_out_the_other_plays_on_without_changes() {
    let mut play = new_wave("2 PLAYERS");
    play.data_mut::<Players>().current_mut().lives = 1;
    lose_a_life(&mut play);
    assert!(turn(&play).is(Passing));
    play.step().assert_snapshot("tests/snapshots/player-out.png");
    lose_a_life(&mut play);
    assert_eq!(play.ticks_until(|game| game.has::<Cannon>()), 128);
    (0..2).for_each(|_| lose_a_life(&mut play));
    assert!(turn(&play).is(GameOver));
}
