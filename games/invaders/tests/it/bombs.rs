use super::*;
use invaders::bomb::Kind::{self, *};
use invaders::bomb::State::{Bursting, Falling, Idle};
use invaders::saucer::Saucer;
use invaders::shield::Ground;

/// With one kind of bomb, no shields and invaders that stand still.
fn only(kind: Kind) -> Playtest {
    let mut play = fighting();
    play.wait(37).arrange(|tick| {
        tick.actors::<Bomb>().filter(|bomb| bomb.kind != kind).for_each(|bomb| tick.remove(bomb));
        tick.remove_all::<Shield>();
        tick.edit(tick.find::<Rack>().unwrap(), |rack, tick| rack.send(invaders::rack::Event::Halt, tick));
    });
    play
}

fn bomb(game: &Game) -> Found<'_, Bomb> {
    game.find().unwrap()
}

/// Plays to the next launch, and gives the invader that dropped it.
fn next_dropper(play: &mut Playtest) -> (usize, usize) {
    play.until(|game| !bomb(game).is(Falling)).until(|game| bomb(game).is(Falling));
    let from = Some(bomb(play).at - vec2(7.0, 10.0));
    play.actors::<Invader>().find(|invader| invader.at == from).map(|invader| (invader.row, invader.column)).unwrap()
}

fn remove_saucers(play: &mut Playtest) {
    play.arrange(|tick| tick.remove_all::<Saucer>());
}

#[test]
fn none_is_launched_until_the_cannon_has_been_out_for_48_ticks() {
    let waited = fighting().ticks_until(|game| game.actors::<Bomb>().any(|bomb| bomb.is(Falling)));
    assert_eq!(waited, 48);
}

#[test]
fn one_falls_four_pixels_every_third_tick_or_five_with_eight_invaders_left() {
    for (invaders, step) in [(9, 4.0), (8, 5.0)] {
        let mut play = only(Plunger);
        keep_invaders(&mut play, |index, _| index < invaders);
        next_dropper(&mut play);
        let start = bomb(&play).at.y;
        let fallen = [(); 6].map(|()| bomb(play.step()).at.y - start);
        assert_eq!(fallen, [0.0, 0.0, step, step, step, 2.0 * step]);
        assert_eq!(bomb(&play).steps, 3);
    }
}

#[test]
fn the_plunger_follows_its_list_and_the_lowest_invader_drops_it() {
    let mut play = only(Plunger);
    keep_invaders(&mut play, |_, invader| invader.column != 1 && (invader.column, invader.row) != (7, 0));
    let droppers = [(); 9].map(|()| next_dropper(&mut play));
    assert_eq!(droppers, [(1, 7), (0, 4), (0, 11), (0, 6), (0, 3), (0, 11), (0, 9), (0, 2), (0, 8)]);
}

#[test]
fn the_plunger_stops_with_one_invader_left() {
    let mut play = only(Plunger);
    keep_invaders(&mut play, |_, invader| (invader.row, invader.column) == (0, 7));
    assert!((0..200).all(|_| bomb(play.step()).is(Idle)));
}

#[test]
fn the_squiggly_follows_its_list_and_waits_for_the_saucer() {
    let mut play = only(Squiggly);
    keep_invaders(&mut play, |_, invader| invader.row == 0 && invader.column != 1);
    assert_eq!([(); 3].map(|()| next_dropper(&mut play).1), [11, 6, 3]);
    play.arrange(|tick| tick.spawn(Saucer::new(tick)));
    play.until(|game| bomb(game).is(Idle));
    assert!((0..100).all(|_| bomb(play.step()).is(Idle)));
    remove_saucers(&mut play);
    assert_eq!(next_dropper(&mut play).1, 11);
}

#[test]
fn the_rolling_bomb_aims_at_the_cannon() {
    for (x, column) in [(16.0, 1), (36.0, 1), (37.0, 2), (100.0, 5), (185.0, 11)] {
        let mut play = only(Rolling);
        assert_eq!(origin(&play).x, 28.0);
        move_cannon(&mut play, x);
        assert_eq!(next_dropper(&mut play).1, column, "with the cannon at {x}");
    }
}

#[test]
fn one_bursts_on_the_ground_for_12_ticks_and_the_rolling_one_then_sits_out_a_turn() {
    for (kind, ticks_idle) in [(Squiggly, 0), (Rolling, 3)] {
        let mut play = only(kind);
        move_cannon(&mut play, 100.0);
        next_dropper(&mut play);
        move_cannon(&mut play, 16.0);
        play.until(|game| bomb(game).is(Bursting));
        assert!((228.0..232.0).contains(&bomb(&play).at.y));
        assert!(play.find::<Ground>().unwrap().0.count() < 224);
        assert_eq!(play.ticks_until(|game| !bomb(game).is(Bursting)), 12);
        assert_eq!(play.ticks_until(|game| bomb(game).is(Falling)), ticks_idle);
    }
}

#[test]
fn a_second_bomb_waits_until_the_first_has_passed_the_reload_figure() {
    for (score, figure) in [(300, 16), (1099, 16), (1100, 11), (2100, 8), (3100, 7)] {
        let mut play = fighting();
        play.data_mut::<Players>().current_mut().score = score;
        play.arrange(|tick| tick.remove_all::<Shield>());
        let falling = |game: &Game| game.actors::<Bomb>().filter(|bomb| bomb.is(Falling)).count();
        play.until(|game| falling(game) == 2);
        assert_eq!(play.actors::<Bomb>().map(|bomb| bomb.steps).max(), Some(figure + 1), "at {score} points");
    }
    let mut play = fighting();
    assert!((0..600).all(|_| play.step().actors::<Bomb>().filter(|bomb| !bomb.is(Idle)).count() <= 1));
}

#[test]
fn one_passes_through_invaders_and_ends_on_a_shield() {
    let mut play = in_peace();
    let (whole, dropped) = (shield_pixels(&play), drop_bomb(&mut play, vec2(86.0, 60.0)));
    play.until(|game| game.get(dropped).unwrap().is(Bursting));
    assert_eq!((play.get(dropped).unwrap().at.y, play.actors::<Invader>().count()), (188.0, 55));
    assert!((1..=48).contains(&(whole - shield_pixels(&play))));
}
