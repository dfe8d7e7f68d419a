use super::*;
use invaders::cannon::State::Exploding;
use invaders::sounds::MARCH;
use invaders::turn::{State::GameOver, Turn};

/// Plays to the next drop, and gives the origin at which the rack turned.
fn next_turn(play: &mut Playtest) -> Vec2 {
    let mut last = origin(play);
    play.until(|game| origin(game).y != std::mem::replace(&mut last, origin(game)).y);
    origin(play) - vec2(play.find::<Rack>().unwrap().step, 8.0)
}

fn notes(play: &Playtest) -> Vec<u64> {
    let mut ticks: Vec<u64> = MARCH.into_iter().flat_map(|note| play.played(note)).collect();
    ticks.sort();
    ticks
}

#[test]
fn the_first_sweep_only_makes_the_invaders_appear_one_a_tick() {
    let mut play = new_wave("1 PLAYER");
    for shown in 1..=55 {
        assert_eq!(places(play.step()).iter().flatten().count(), shown);
    }
    let all = places(&play);
    assert_eq!(
        [all[0], all[10], all[11], all[54]].map(Option::unwrap),
        [vec2(24.0, 128.0), vec2(184.0, 128.0), vec2(24.0, 112.0), vec2(184.0, 64.0)]
    );
    assert_eq!(places(play.step())[0], Some(vec2(26.0, 128.0)));
}

#[test]
fn one_invader_moves_each_tick_and_the_dead_cost_no_time() {
    let mut play = in_peace();
    keep_invaders(&mut play, |index, _| index % 8 == 0);
    let mut movers = Vec::new();
    for _ in 0..14 {
        let before: Vec<_> = play.actors::<Invader>().map(|invader| (invader.at, invader.pose)).collect();
        let after = play.step().actors::<Invader>().zip(before).enumerate();
        let moved: Vec<_> = after.filter(|(_, (now, was))| now.at != was.0 && now.pose != was.1).collect();
        assert_eq!(moved.len(), 1);
        movers.push(moved[0].0);
    }
    assert!(movers.windows(2).all(|pair| pair[1] == (pair[0] + 1) % 7), "{movers:?}");
}

#[test]
fn an_untouched_rack_turns_at_40_then_6_then_40() {
    let mut play = in_peace();
    let turns = [(); 3].map(|()| next_turn(&mut play));
    assert_eq!(turns, [vec2(40.0, 128.0), vec2(6.0, 136.0), vec2(40.0, 144.0)]);
}

#[test]
fn the_last_invader_goes_right_by_three_once_it_has_turned_at_the_left() {
    let mut play = in_peace();
    keep_invaders(&mut play, |index, _| index == 54);
    let steps = [(); 4].map(|()| {
        let x = origin(play.wait(3)).x;
        let step = origin(play.step()).x - x;
        next_turn(&mut play);
        step
    });
    assert_eq!(steps, [2.0, -2.0, 3.0, -2.0]);
}

#[test]
fn a_kill_holds_the_rack_for_16_ticks() {
    let mut play = in_peace();
    shoot_an_invader(&mut play);
    let before = places(&play);
    assert_eq!(play.ticks_until(|game| places(game) != before), 17);
}

#[test]
fn a_whole_rack_is_worth_990() {
    let mut play = in_peace();
    for _ in 0..55 {
        shoot_an_invader(&mut play);
    }
    assert!(!play.has::<Invader>());
    assert_eq!(play.watch("score"), 990);
}

#[test]
fn waves_start_48_ticks_after_the_last_kill_lower_each_time_and_with_whole_shields() {
    let mut play = fighting();
    let whole = shield_pixels(&play);
    for (wave, y) in (2..).zip([152, 168, 176, 176, 176, 184, 184, 184, 152, 168]) {
        play.arrange(|tick| tick.edit(tick.find::<Shield>().unwrap(), |shield, _| shield.mask = Mask::filled(1, 1)));
        keep_invaders(&mut play, |index, _| index == 5);
        shoot_an_invader(&mut play);
        assert_eq!(play.ticks_until(|game| player(game).wave == wave), 48);
        assert_eq!((origin(&play), shield_pixels(&play)), (vec2(24.0, y as f32), whole));
        assert_eq!(play.ticks_until(|game| game.has::<Cannon>()), 128);
    }
}

#[test]
fn invaders_erase_the_shields_under_their_cells_and_an_invasion_ends_the_game() {
    let mut play = in_peace();
    let whole = shield_pixels(&play);
    play.until(|game| places(game)[1].is_some_and(|at| at.y == 192.0));
    let at = places(&play)[1].unwrap();
    let shield = play.find::<Shield>().unwrap();
    assert!(shield_pixels(&play) < whole);
    assert!(!Shape::mask(shield.at, &shield.mask).touches(&Shape::rect(at, vec2(16.0, 8.0))));

    play.until(|game| game.find::<Cannon>().unwrap().is(Exploding));
    assert_eq!((origin(&play).y, player(&play).lives), (216.0, 3));
    assert_eq!(play.ticks_until(|game| game.scene::<Turn>().unwrap().is(GameOver)), 60);
    assert_eq!(play.watch("lives"), 0);
}

#[test]
fn the_march_quickens_by_the_table() {
    for (invaders, gap) in
        [(55, 52), (50, 52), (49, 46), (36, 39), (27, 28), (13, 21), (9, 16), (7, 14), (2, 7), (1, 5)]
    {
        let mut play = in_peace();
        keep_invaders(&mut play, |index, _| index < invaders);
        assert_eq!(gaps(&notes(play.wait(160))).last(), Some(&gap), "with {invaders}");
    }
}

#[test]
fn the_march_is_four_notes_in_a_loop_and_silent_while_the_cannon_is_dead() {
    let mut play = in_peace();
    assert_eq!(gaps(&play.wait(400).played(MARCH[2])), [4 * 52, 4 * 52]);
    bomb_the_cannon(&mut play);
    let heard = notes(&play).len();
    assert_eq!(notes(play.wait(188)).len(), heard);
    assert!(notes(play.wait(52)).len() > heard);
}
