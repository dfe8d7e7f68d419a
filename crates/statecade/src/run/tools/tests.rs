//! The tools, driven as a window drives them.

use super::layout::{LIT, REFUSED};
use super::*;
use crate::Recording;
use crate::prelude::*;
use crate::run::Flags;
use Gait::*;
use statecade_render::CpuRenderer;
use std::path::Path;

const STEP: Sound = Sound::noise(200.0);

#[derive(Clone, Copy, Debug, PartialEq)]
enum Gait {
    Standing,
    Walking,
    Flying,
}

#[derive(Clone)]
struct Walker {
    at: Vec2,
    speed: f32,
    machine: Machine<Self>,
}

impl Stateful for Walker {
    stateful!(machine: Gait);

    fn chart(c: Builder<Self>) -> Builder<Self> {
        c.state(Standing, |s| s.when(|_, tick| tick.held(Right), Walking))
            .state(Walking, |s| s.when(|_, tick| !tick.held(Right), Standing))
            .state(Flying, |s| s)
    }
}

impl Actor for Walker {
    fn shape(&self) -> Shape {
        Shape::circle(self.at, 5.0)
    }

    fn update(&mut self, tick: &mut Tick) {
        if tick.held(Right) {
            self.at.x += self.speed;
            tick.play(STEP);
        }
        if tick.pressed(Up) {
            _ = self.go(Flying, tick);
        }
        assert!(self.at.x < 5000.0, "off the edge of the world");
        if self.at.x < 0.0 {
            tick.quit();
        }
    }

    fn draw(&self, screen: &mut Screen) {
        screen.circle(self.at, 5.0, RED);
    }
}

#[derive(Clone)]
struct Road(f32);

impl Scene for Road {
    fn enter(&mut self, tick: &mut Tick) {
        tick.spawn(Walker { at: vec2(1000.0, 500.0), speed: self.0, machine: Machine::new() });
    }

    fn draw(&self, screen: &mut Screen) {
        screen.camera(Camera::new(screen.size()).looking_at(vec2(1040.0, 500.0)).zoomed(2.0));
    }
}

fn game(speed: f32) -> Game {
    Game::new(Road(speed)).inspector(true)
}

impl Tools {
    fn around(session: Session) -> Self {
        let mut tools = Self::new(Windowed::new(session, Box::new(|_| None)));
        tools.set_place(Place { position: Some([30, 40]), size: [960, 540] });
        tools
    }

    fn of(game: Game) -> Self {
        Self::around(Session::start_in(None, game, Flags { seed: Some(1), ..Flags::default() }).unwrap())
    }

    fn run(&mut self, ticks: u32) -> &mut Self {
        for _ in 0..ticks {
            assert!(self.tick().is_continue(), "{:?}", self.app.failure);
        }
        self.draw();
        self
    }

    fn hold_key(&mut self, key: Key, ticks: u32) -> &mut Self {
        self.event(DeviceEvent::Key { key, down: true });
        self.run(ticks).event(DeviceEvent::Key { key, down: false });
        self
    }

    fn tap(&mut self, key: Key) -> &mut Self {
        self.hold_key(key, 1)
    }

    fn click_at(&mut self, at: Vec2) -> &mut Self {
        self.event(DeviceEvent::Pointer(at));
        for down in [true, false] {
            self.event(DeviceEvent::Mouse { button: MouseButton::Left, down });
        }
        self.run(1)
    }

    fn game(&self) -> &Game {
        &self.app.session.game
    }

    /// The count of ticks, and how far the walker has come.
    fn moment(&self) -> (u64, f32) {
        (self.game().ticks(), self.game().find::<Walker>().unwrap().at.x - 1000.0)
    }

    fn lines_in(&self, color: Color) -> Vec<String> {
        let lines = panel::lines(self.game(), &self.notes, self.setting.picked).into_iter();
        lines.filter(|line| line.color == color).map(|line| line.text).collect()
    }
}

#[test]
fn the_keys_pause_step_and_scrub_both_ways() {
    let mut tools = Tools::of(game(1.0));
    assert_eq!(tools.hold_key(Key::ArrowRight, 600).tap(Key::F2).run(50).moment(), (600, 600.0));
    assert_eq!(tools.tap(Key::F3).tap(Key::F3).moment(), (598, 598.0));
    assert_eq!(tools.tap(Key::F4).moment(), (599, 599.0));
    assert_eq!(tools.hold_key(Key::F3, 60).moment(), (558, 558.0));
    assert_eq!(tools.hold_key(Key::F3, 400).moment(), (0, 0.0));
    let track = tools.layout.unwrap().track();
    assert_eq!(tools.click_at(track.center()).moment(), (300, 300.0));
    assert_eq!(tools.click_at(track.max).tap(Key::F4).moment(), (601, 600.0), "past the end, a step is a new tick");
}

#[test]
fn playing_on_from_the_past_leaves_a_recording_of_the_new_run() {
    let mut tools = Tools::of(game(1.0));
    tools.hold_key(Key::ArrowRight, 200).hold_key(Key::F3, 60).tap(Key::F2).run(20).hold_key(Key::ArrowRight, 5);
    assert_eq!(tools.moment(), (185, 164.0));
    let mut again = game(1.0);
    Recording::from_bytes(&tools.app.session.recording.to_bytes()).unwrap().play(&mut again).unwrap();
    assert_eq!(again.checksum(), tools.game().checksum());
}

#[test]
fn nothing_is_heard_while_paused_or_scrubbing() {
    let mut tools = Tools::of(game(1.0));
    assert_eq!(tools.hold_key(Key::ArrowRight, 100).sounds().played(), [STEP]);
    for key in [Key::F2, Key::F3, Key::F3, Key::F4] {
        assert_eq!(tools.tap(key).sounds().played(), []);
    }
}

#[test]
fn a_click_picks_an_actor_through_the_camera_and_shows_its_chart_and_moves() {
    let mut tools = Tools::of(game(1.0));
    tools.run(10).tap(Key::ArrowUp).hold_key(Key::ArrowRight, 20).tap(Key::F2).tap(Key::F1);
    let picture = CpuRenderer::new().render(tools.draw()).clone();
    let drawn = picture.pixels().iter().position(|&pixel| pixel == RED).unwrap() as u32;
    tools.click_at(vec2((drawn % picture.width()) as f32, (drawn / picture.width()) as f32));
    assert!(matches!(tools.setting.picked, Some(Pick::Actor(_))));
    assert_eq!(tools.lines_in(LIT), ["* Walking"]);
    assert_eq!(tools.lines_in(REFUSED), ["10 refused Standing -> Flying"]);
    assert!(tools.lines_in(WHITE).iter().any(|line| line.starts_with("11 Standing -> Walking")));

    tools.hold_key(Key::F3, 45);
    assert_eq!((tools.lines_in(LIT), tools.lines_in(REFUSED)), (vec!["* Standing".into()], vec![]));
    assert_eq!(tools.click_at(vec2(5.0, 5.0)).setting.picked, None);
}

#[test]
fn looking_never_changes_the_run() {
    let (mut plain, mut inspected) = (Tools::of(game(1.0)), Tools::of(game(1.0)));
    for round in 0..5 {
        plain.hold_key(Key::ArrowRight, 40).tap(Key::ArrowUp).run(1);
        inspected.hold_key(Key::ArrowRight, 40).tap(Key::ArrowUp).tap(Key::F2).tap(Key::F1);
        for key in [Key::F3, Key::F4] {
            (0..10 * round).for_each(|_| _ = inspected.tap(key));
        }
        inspected.click_at(vec2(900.0, 30.0)).tap(Key::F2);
        assert_eq!(inspected.game().checksum(), plain.game().checksum());
    }
}

#[test]
fn a_game_has_the_keys_only_if_it_wants_them_and_has_not_bound_them() {
    for game in [game(1.0).inspector(false), game(1.0).bind(Alt, Key::F1).bind(Fire, Key::F3)] {
        let mut tools = Tools::of(game);
        assert_eq!(tools.tap(Key::F1).tap(Key::F3).run(3).moment().0, 5);
        assert!(tools.layout.is_none());
    }
}

/// A new build under `statecade dev`.
fn build(folder: &Path, speed: f32) -> Result<Tools, Failure> {
    dev::resume(None, folder.into(), game(speed).inspector(false), Flags::default()).map(Tools::around)
}

fn make_way(tools: &mut Tools) {
    dev::leave(&mut tools.app.session, tools.setting, tools.app.failure.is_some()).unwrap();
}

#[test]
fn a_new_build_replays_the_input_under_its_own_numbers_and_keeps_the_tools_as_they_were() {
    let folder = tempfile::tempdir().unwrap();
    make_way(build(folder.path(), 1.0).unwrap().hold_key(Key::ArrowRight, 100).run(33));
    let mut second = build(folder.path(), 2.0).unwrap();
    assert_eq!(second.moment(), (133, 200.0));
    make_way(second.tap(Key::F1).hold_key(Key::F3, 63));

    let mut third = build(folder.path(), 3.0).unwrap();
    assert_eq!(third.run(10).moment(), (90, 270.0));
    assert!(third.setting.is_open && third.app.session.recording.end() == 134);
    assert_eq!(third.app.session.dev.as_ref().unwrap().setting.position, Some([30, 40]));
}

#[test]
fn a_build_that_panics_or_quits_on_the_way_leaves_the_run_for_the_next() {
    let folder = tempfile::tempdir().unwrap();
    make_way(build(folder.path(), 1.0).unwrap().hold_key(Key::ArrowRight, 100));
    let Err(Failure(message)) = build(folder.path(), 50.0) else { panic!("it got all the way") };
    assert!(message.contains("panicked in scene Road at tick 79"), "{message}");
    std::fs::remove_file(message.split("--replay ").nth(1).unwrap()).unwrap();

    let mut backwards = build(folder.path(), -100.0).unwrap();
    assert_eq!(backwards.run(5).moment(), (10, -1000.0));
    make_way(&mut backwards);
    let mut mended = build(folder.path(), 2.0).unwrap();
    let end = mended.run(1).layout.unwrap().track().max;
    assert_eq!(mended.click_at(end).moment(), (100, 200.0));
}
