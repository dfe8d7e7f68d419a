use super::*;
use boss::player::State::*;

/// Early in the first warning, with the arena to itself.
fn alone() -> Playtest {
    let mut play = Playtest::new(boss::game());
    play.tap(Confirm).until(|game| game.has::<Player>() && !game.is_changing_scene());
    play
}

fn travel(play: &mut Playtest, ticks: u64) -> f32 {
    let from = player(play).at();
    (player(play.wait(ticks)).at().distance(from) * 100.0).round() / 100.0
}

#[test]
fn it_moves_two_pixels_a_tick_even_on_a_diagonal_and_stays_in_the_arena() {
    let mut play = alone();
    assert_eq!(travel(play.hold(Left), 10), 20.0);
    assert_eq!(travel(play.hold(Down), 10), 20.0);
    assert_eq!(player(play.wait(40)).at().y, 263.0);
}

#[test]
fn holding_fire_shoots_at_the_boss_every_eight_ticks() {
    let mut play = facing(0, 0);
    let shots = play.hold(Fire).wait(17).played(boss::sounds::SHOT);
    assert_eq!(shots, [0, 8, 16].map(|later| shots[0] + later));
    play.until(|game| game.find::<dyn Boss>().unwrap().body().health.left < 40);
    assert_eq!(play.watch("boss"), 39);
    assert_eq!(play.watch("score"), 10);
}

#[test]
fn a_dash_is_ten_ticks_at_triple_speed_and_the_next_must_wait_forty() {
    let mut play = alone();
    play.hold(Left).tap(Alt);
    assert_eq!(travel(&mut play, 10), 60.0);
    assert_eq!(travel(&mut play, 5), 10.0);
    assert!(player(play.tap(Alt)).is(Recovering));
    assert_eq!(play.ticks_until(|game| player(game).is(Ready)), 34);
    assert!(player(play.tap(Alt)).is(Dashing));
}

#[test]
fn nothing_hurts_in_a_dash() {
    let mut play = alone();
    play.tap(Alt);
    hit_player(&mut play);
    play.arrange(|tick| tick.post(boss::player::Hit));
    assert_eq!(play.step().watch("lives"), 5);
}

#[test]
fn a_hit_takes_one_health_and_gives_sixty_ticks_of_safety_in_which_it_can_still_dash() {
    let mut play = alone();
    hit_player(&mut play);
    let hit_at = now(&mut play);
    play.wait(10).tap(Alt);
    assert!(player(&play).is(Dashing) && player(&play).is(Safe));
    hit_player(play.wait(15));
    play.until(|game| player(game).is(Exposed));
    assert_eq!(now(&mut play) - hit_at, 60);
    assert_eq!(play.watch("lives"), 4);
}
