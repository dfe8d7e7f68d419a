use crate::fox::{BUFFER_TICKS, COYOTE_TICKS, Fox, State::*};
use crate::level::{MUSIC, Tally};
use crate::things::{CHIME, Creature};
use crate::{DASH, JUMP, game};
use statecade::prelude::*;

const TILE: f32 = 16.0;

fn fox(game: &Game) -> Found<'_, Fox> {
    game.find().expect("the level has a fox")
}

/// A game with the fox's feet at this column and row.
fn starting_at(column: f32, row: f32) -> Playtest {
    let mut play = Playtest::new(game());
    play.arrange(|tick| tick.remove_all::<Fox>());
    play.spawn(Fox::new(vec2(column, row) * TILE));
    play
}

#[track_caller]
fn soon(play: &mut Playtest, done: impl Fn(&Fox) -> bool) -> &mut Playtest {
    let deadline = play.ticks() + 400;
    play.until(|game| done(&fox(game)) || game.ticks() == deadline);
    assert!(done(&fox(play)), "stuck at {} in {:?}", fox(play).feet() / TILE, fox(play).machine);
    play
}

#[track_caller]
fn run_to(play: &mut Playtest, column: f32) -> &mut Playtest {
    soon(play.hold(Right), |fox| fox.feet().x >= column * TILE)
}

/// Jumps as high as it can, and goes on at the top of the jump.
#[track_caller]
fn leap(play: &mut Playtest) -> &mut Playtest {
    soon(soon(play.hold(JUMP), |fox| fox.is(Rise)), |fox| !fox.is(Rise)).release(JUMP)
}

#[track_caller]
fn land(play: &mut Playtest) -> &mut Playtest {
    soon(play, |fox| fox.is(Grounded))
}

/// Runs to a column, jumping over or onto any creature on the way.
#[track_caller]
fn hurdle_to(play: &mut Playtest, column: f32) -> &mut Playtest {
    while fox(play).feet().x < column * TILE && !fox(play).is(Dying) {
        let feet = fox(play).feet();
        let near = |creature: Found<Creature>| {
            Rect::centered(feet, vec2(64.0, 80.0)).contains(creature.at) && creature.at.x > feet.x
        };
        if fox(play).is(Grounded) && play.actors().any(near) {
            leap(play);
        }
        play.hold(Right).step();
    }
    land(play)
}

#[test]
fn the_level_can_be_finished_without_a_fall() {
    let play = &mut Playtest::new(game());
    land(leap(run_to(play, 7.5)));
    land(leap(run_to(play, 13.5)));
    hurdle_to(play, 28.0);
    land(leap(run_to(play, 29.5)));

    // Up the shaft, from wall to wall.
    leap(run_to(play, 41.5));
    for (from, to) in [(Right, Left), (Left, Right)].into_iter().cycle().take(4) {
        leap(soon(play, |fox| fox.is(WallSlide)).release(from).hold(to));
    }
    hurdle_to(play, 55.0);

    land(leap(run_to(play, 55.9)).tap(DASH));
    run_to(play, 66.0).tap(DASH);
    for row in [11.0, 16.0] {
        land(land(run_to(play, 73.0)).tap(Down).wait(2));
        assert_eq!(fox(play).feet().y, row * TILE);
    }
    hurdle_to(play, 83.5);
    leap(run_to(play, 83.9));
    soon(play, |fox| fox.is(Cheering)).wait(20);

    assert_eq!(play.scenes(), ["Level", "Finish"]);
    assert_eq!(play.data::<Tally>().falls, 0);
    assert_eq!(play.data::<Tally>().gems as usize, play.played(CHIME).len());
}

#[test]
fn a_jump_counts_for_a_moment_after_the_ledge() {
    for (wait, jumps) in [(COYOTE_TICKS - 2, true), (COYOTE_TICKS, false)] {
        let play = &mut starting_at(55.0, 6.0);
        soon(play.hold(Right), |fox| fox.is(Coyote)).wait(wait.into()).tap(JUMP);
        assert_eq!(fox(play).is(Rise), jumps);
    }
}

#[test]
fn a_jump_pressed_just_before_landing_counts_once() {
    let drop = || starting_at(4.0, 13.0);
    let landing = drop().step().ticks_until(|game| fox(game).is(Grounded));
    for (early, jumps) in [(BUFFER_TICKS - 1, true), (BUFFER_TICKS, false)] {
        let play = &mut drop();
        play.wait(landing - u64::from(early)).tap(JUMP).wait(early.into());
        assert_eq!(fox(play).is(Rise), jumps);
        assert!(fox(land(play).wait(10)).is(Idle));
    }
}

#[test]
fn a_wall_slows_a_fall_and_scrapes_while_it_does() {
    let play = &mut starting_at(42.5, 8.0);
    soon(play.hold(Right), |fox| fox.is(WallSlide)).wait(20);
    assert_eq!((fox(play).velocity.y, play.sounds().loops().len()), (0.8, 2));
    assert_eq!(play.release(Right).wait(2).sounds().loops().len(), 1);
}

#[test]
fn a_dash_lasts_as_long_as_its_animation_and_there_is_one_in_the_air() {
    let play = &mut starting_at(2.0, 8.0);
    let ticks = play.wait(10).tap(DASH).ticks_until(|game| !fox(game).is(Dash));
    assert_eq!(ticks as u32, Sheet::file("fox.aseprite").tag("dash").length());
    assert!(fox(play.tap(DASH)).is(Fall));
}

#[test]
fn spikes_send_the_fox_back_to_the_last_lantern() {
    let play = &mut starting_at(37.0, 15.0);
    soon(play.hold(Left), |fox| fox.is(Dying)).release(Left);
    assert_eq!(fox(land(play)).feet(), vec2(34.5, 15.0) * TILE);
}

#[test]
fn landing_on_a_creature_squashes_it_and_walking_into_one_hurts() {
    let play = &mut starting_at(20.3, 13.0);
    soon(play, |fox| fox.is(Rise));
    assert_eq!(play.actors::<Creature>().count(), 2);
    soon(starting_at(18.0, 15.0).hold(Right), |fox| fox.is(Dying) && fox.feet().x < 28.0 * TILE);
}

#[test]
fn the_music_pauses_with_the_level() {
    let play = &mut Playtest::new(game());
    assert!(play.step().sounds().is_looping(MUSIC));
    assert!(!play.tap(Pause).step().sounds().is_looping(MUSIC));
}

#[cfg(feature = "mixer")]
#[test]
fn the_music_is_heard_at_the_players_volume() {
    let loudest = |volume| {
        let mut play = Playtest::new(game());
        play.data_mut::<Settings>().music_volume = volume;
        play.listen(10).as_flattened().iter().fold(0.0, |loudest, sample| sample.abs().max(loudest))
    };
    assert!(loudest(1.0) > 0.1 && loudest(0.5) < 0.6 * loudest(1.0) && loudest(0.0) == 0.0);
}

#[test]
fn a_save_keeps_a_smashed_crate_and_plays_on_the_same() {
    let play = &mut starting_at(66.0, 6.0);
    play.tap(DASH).wait(5);
    let mut loaded = Playtest::new(game());
    loaded.load(&play.save().unwrap()).unwrap();
    assert!(loaded.data::<TileMap>().tile("Ground", ivec2(67, 5)).is_none());
    let ends = [play, &mut loaded].map(|play| play.mash(&[Left, Right, JUMP, DASH], 600, 1).checksum());
    assert_eq!(ends[0], ends[1]);
}

#[test]
fn random_play_never_puts_the_fox_in_a_wall() {
    for (seed, (column, row)) in [(2.0, 16.0), (41.0, 15.0), (64.0, 6.0), (73.0, 6.0)].into_iter().enumerate() {
        let play = &mut starting_at(column, row);
        for round in 0..60 {
            play.mash(&[Left, Right, Down, JUMP, DASH], 25, seed as u64 * 100 + round);
            let map = play.data::<TileMap>();
            assert_ne!(
                map.solidity(map.cell_at(fox(play).feet() - vec2(0.0, 6.0))),
                statecade::tile_map::Solidity::Solid
            );
        }
    }
}

#[test]
fn the_chart_has_no_unreachable_state_or_dead_transition() {
    statecade::chart::check::<Fox>().unwrap();
}

/// Records random play, replays it, and plays it once more from a save at every tick. Then checks and explores.
fn holds_up_for(ticks: u64) {
    let (file, mut run) = (tempfile::NamedTempFile::new().unwrap(), Playtest::new(game()));
    let actions = [Left, Right, Right, Down, JUMP, DASH];
    run.record(&file, |play| _ = play.mash(&actions, ticks, 1));
    assert!(Playtest::replay(game(), &file).save() == run.save());

    let (mut unbroken, mut reloaded, new) = (Playtest::new(game()), Playtest::new(game()), game());
    for seed in 0..ticks / 10 {
        for play in [&mut unbroken, &mut reloaded] {
            play.act(0, actions[seed as usize / 7 % 6], seed % 5 > 1).step();
        }
        let save = std::mem::replace(&mut *reloaded, new.clone()).save().unwrap();
        reloaded.load(&save).unwrap();
        assert_eq!(reloaded.checksum(), unbroken.checksum());
    }
    assert!(reloaded.save() == unbroken.save());
    Playtest::new(game()).check(ticks).explore(ticks);
}

#[test]
fn it_can_be_replayed_saved_checked_and_explored() {
    holds_up_for(500);
}

#[test]
#[ignore = "it needs an optimised build"]
fn at_length_it_can_be_replayed_saved_checked_and_explored() {
    holds_up_for(100_000);
}
