use super::yard::{self, ACTIONS, Best, Tally, Yard};
use super::{assert_says, failure, kept};
use statecade::input::{DeviceEvent, Devices, Input, Stick};
use statecade::prelude::*;
use statecade::{Recording, ReplayError};

#[test]
fn a_recording_is_a_test_and_brings_its_seed_and_scores() {
    let file = tempfile::NamedTempFile::new().unwrap();
    let mut game = yard::game().seed(9);
    game.data_mut::<Best>().blown = 500;
    let mut play = Playtest::new(game);
    play.record(&file, |play| _ = play.mash(&ACTIONS, 500, 1));

    let again = Playtest::replay(yard::game(), &file);
    assert_eq!((again.checksum(), again.data::<Best>().blown), (play.checksum(), 500));
}

#[test]
fn a_recording_can_start_part_way_through() {
    let (file, mut play) = (tempfile::NamedTempFile::new().unwrap(), Playtest::new(yard::game()));
    play.mash(&ACTIONS, 100, 1).record(&file, |play| _ = play.mash(&ACTIONS, 100, 2));
    assert_eq!(Playtest::replay(yard::game(), &file).checksum(), play.checksum());
}

#[test]
fn changed_rules_are_named_by_the_first_tick_that_differs_and_can_be_ignored() {
    #[derive(Clone)]
    struct Counter(u64, u64);
    impl Scene for Counter {
        fn update(&mut self, tick: &mut Tick) {
            self.0 += u64::from(tick.now() > self.1);
        }
        fn watch(&self, watch: &mut Watch) {
            watch.show("count", self.0);
        }
    }
    let file = tempfile::NamedTempFile::new().unwrap();
    Playtest::new(Game::new(Counter(0, 300))).record(&file, |play| _ = play.wait(300));
    for tick in [0, 59, 60, 137, 299] {
        let changed = Game::new(Counter(0, tick));
        assert_says(&failure(|| Playtest::replay(changed.clone(), &file)), &format!("at tick {tick}:"));
        assert_eq!(Playtest::replay_input(changed, &file).watch("count"), 300 - tick);
    }
}

#[test]
fn a_recording_of_another_game_is_refused() {
    let message = failure(|| Playtest::replay(yard::game().named("Garden"), kept("format-1.rec")));
    assert_says(&message, "format-1.rec: it is a recording of another game, \"Yard\"");
}

#[test]
fn a_recording_of_the_first_format_still_replays() {
    let play = Playtest::replay(yard::game(), kept("format-1.rec"));
    assert_eq!((play.ticks(), play.data::<Tally>()), (400, &Tally { lit: 9, blown: 7 }));
}

#[test]
fn actions_are_matched_by_name_when_a_game_gains_one() {
    const JUMP: Action = Action::Own("jump");
    #[derive(Clone)]
    struct Jumper(u32);
    impl Scene for Jumper {
        fn update(&mut self, tick: &mut Tick) {
            self.0 += u32::from(tick.pressed(JUMP));
        }
    }
    let file = tempfile::NamedTempFile::new().unwrap();
    Playtest::new(Game::new(Jumper(0)).bind(JUMP, Key::KeyJ)).record(&file, |play| _ = play.tap(JUMP).tap(JUMP));
    let newer = Game::new(Jumper(0)).bind(Action::Own("duck"), Key::KeyK).bind(JUMP, Key::KeyJ);
    assert_eq!(Playtest::replay(newer, &file).scene::<Jumper>().unwrap().0, 2);
}

fn any_event(rng: &Rng) -> DeviceEvent {
    let (pad, down) = (rng.range(0..4), rng.chance(0.5));
    let near = |reach: f32| vec2(rng.range(-reach..reach), rng.range(-reach..reach));
    let key = rng.pick(&[Key::ArrowLeft, Key::Space, Key::KeyW, Key::Enter, Key::Escape, Key::F12]);
    match rng.range(0..8) {
        0 => DeviceEvent::Key { key, down },
        1 => DeviceEvent::Typed(rng.pick(&['a', 'é', '🎮'])),
        2 => {
            DeviceEvent::Button { pad, button: rng.pick(&[PadButton::South, PadButton::PadUp, PadButton::Start]), down }
        }
        3 => DeviceEvent::Stick { pad, stick: rng.pick(&[Stick::Left, Stick::Right]), tilt: near(1.0) },
        4 => DeviceEvent::Pointer(near(rng.pick(&[3.0, 100.0, 40_000.0]))),
        5 => DeviceEvent::Mouse { button: rng.pick(&[MouseButton::Left, MouseButton::Right]), down },
        6 => DeviceEvent::Wheel(near(200.0).x),
        _ => DeviceEvent::FocusLost,
    }
}

#[test]
fn every_kind_of_input_comes_back_exactly() -> Result<(), ReplayError> {
    for seed in 0..20 {
        let (game, rng) = (Game::new(Yard::default()).local_players(4), Rng::new(seed));
        let (mut recording, mut devices, busy) = (Recording::new(&game), Devices::default(), rng.range(0.01..0.8));
        let next = |_| {
            while rng.chance(busy) {
                devices.event(any_event(&rng));
            }
            devices.next_input(&game)
        };
        let inputs: Vec<Input> = (0..500).map(next).collect();
        inputs.iter().for_each(|input| recording.push_unchecked(input));
        let read = Recording::from_bytes(&recording.to_bytes())?;
        assert_eq!(Vec::from_iter((0..).map_while(|tick| read.input(tick))), inputs, "seed {seed}");
    }
    Ok(())
}

#[test]
#[ignore = "run it once for a new format, with its number in the names"]
fn write_the_kept_files() {
    if kept("format-1.rec").exists() {
        return;
    }
    let mut play = Playtest::new(yard::game().seed(5));
    play.record(kept("format-1.rec"), |play| {
        play.mash(&ACTIONS, 380, 1).key(Key::Space).click(vec2(40.0, 50.0)).type_text("é");
        play.device(DeviceEvent::Stick { pad: 0, stick: Stick::Left, tilt: vec2(0.5, -0.7) })
            .wait(10)
            .tap(Alt)
            .tap(Pause)
            .wait(5);
    });
    play.save_file(kept("format-1.save"));
}
