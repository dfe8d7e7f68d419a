use super::{assert_says, failure, yard};
use State::*;
use statecade::prelude::*;
use statecade::{Exploration, RandomInput};

#[derive(Clone, Copy, Debug, PartialEq)]
enum State {
    Shut,
    Open,
    Melted,
}

/// It opens to eight presses in the right order, and starts again at any wrong one.
#[derive(Clone, Default)]
struct Safe {
    right: usize,
    machine: Machine<Self>,
}

const CODE: [Action; 8] = [Up, Left, Fire, Down, Right, Alt, Up, Down];

impl Scene for Safe {
    fn update(&mut self, tick: &mut Tick) {
        let pressed = Vec::from_iter(yard::ACTIONS.into_iter().filter(|&action| tick.pressed(action)));
        if !pressed.is_empty() {
            self.right = if pressed == [CODE[self.right]] { self.right + 1 } else { 0 };
        }
    }

    fn watch(&self, watch: &mut Watch) {
        watch.show("right", self.right);
    }
}

impl Stateful for Safe {
    stateful!(machine: State);

    fn chart(c: Builder<Self>) -> Builder<Self> {
        c.state(Shut, |s| s.when(|safe, _| safe.right == CODE.len(), Open).after(1_000_000, Melted))
            .state(Open, |s| s.enter(|_, _| panic!("the safe is empty")))
            .state(Melted, |s| s)
    }
}

pub fn safe() -> Game {
    Game::new(Safe::default()).named("Safe")
}

#[test]
fn it_finds_a_panic_behind_a_sequence_of_moves_and_shrinks_it_to_just_those() {
    let found = Exploration::run(&safe(), 20_000, 0);
    let [bug] = &found.bugs[..] else { panic!("{found}") };
    assert_says(&bug.message, "explore.rs");
    assert_says(&bug.message, "the safe is empty");
    assert_eq!(bug.ticks(), CODE.len() as u64);
    assert_eq!(found.unreached_states, ["Safe: Melted"]);
    assert_eq!(found.untaken_transitions, ["Safe: Shut -> Melted (after 1000000)"]);
}

#[test]
fn random_input_does_not_get_as_far_in_the_same_time() {
    let (mut game, mut random) = (safe(), RandomInput::new(0));
    for _ in 0..20_000 {
        game.step(&random.next(&game));
    }
    assert!(game.scene::<Safe>().unwrap().is(Shut));
}

#[test]
fn a_test_fails_with_a_recording_of_the_broken_invariant() {
    let game = yard::game().invariant("under four bombs", |game| game.actors::<yard::Bomb>().count() < 4);
    let message = failure(|| Playtest::new(game.clone()).explore(5000));
    assert_says(&message, "broken invariant: under four bombs");
    let path = std::path::Path::new(message.split("--replay ").nth(1).unwrap().trim());
    assert_says(&failure(|| Playtest::replay(game, path)), "broke the invariant \"under four bombs\"");
    assert!(Playtest::replay(yard::game(), path).ticks() < 60, "with the bug fixed, its recording passes");
    std::fs::remove_dir_all(path.parent().unwrap()).unwrap();
}

#[test]
fn a_sound_game_passes_and_has_all_its_chart_reached() {
    let found = Playtest::new(yard::game()).explore(3000);
    assert_eq!((found.ticks, found.charts, found.unreached_states.len()), (3000, vec!["Bomb".into()], 0));
}

#[test]
fn states_that_are_active_at_the_start_count_as_reached() {
    let found = Playtest::new(safe()).step().explore(10);
    assert_eq!(
        (found.scenes, found.unreached_states),
        (vec!["Safe".into()], vec!["Safe: Open".into(), "Safe: Melted".into()])
    );
}

/// Where the pointer went down.
#[derive(Clone)]
struct Handle(Option<Vec2>);

impl Scene for Handle {
    fn update(&mut self, tick: &mut Tick) {
        let pointer = tick.pointer();
        if pointer.pressed {
            self.0 = Some(pointer.at);
        }
        let pulled = self.0.map_or(0.0, |from| pointer.at.x - from.x);
        assert!(!pointer.released || pulled < 30.0, "it comes off");
    }
}

#[test]
fn it_finds_a_bug_that_needs_a_drag() {
    assert_says(&Exploration::run(&Game::new(Handle(None)), 3000, 0).bugs[0].message, "it comes off");
}
