use crate::support::*;
use statecade::prelude::*;

/// Counts its updates.
#[derive(Clone, Default)]
struct Part<const NAME: char>(u32);

impl<const NAME: char> Module for Part<NAME> {
    fn enter(&mut self, tick: &mut Tick) {
        note(tick, format_args!("+{NAME}"));
    }

    fn update(&mut self, tick: &mut Tick) {
        self.0 += 1;
        note(tick, format_args!("{NAME}{}", self.0));
    }

    fn exit(&mut self, tick: &mut Tick) {
        note(tick, format_args!("-{NAME}"));
    }

    fn pause_menu(&mut self, menu: &mut Menu, _: &mut Tick) {
        menu.slider(NAME, &mut self.0, 0..=100, 10);
    }

    fn interactions(on: &mut Interactions<Self>) {
        on.message::<u8>(|_, number, tick| note(tick, format_args!("{NAME} hears {number}")));
    }
}

#[derive(Clone)]
struct Level(fn(&mut Modules));

impl Scene for Level {
    fn modules(&self, list: &mut Modules) {
        self.0(list);
    }

    fn update(&mut self, tick: &mut Tick) {
        note(tick, "scene");
    }

    fn draw(&self, screen: &mut Screen) {
        screen.clear(RED);
    }

    fn watch(&self, watch: &mut Watch) {
        watch.show("score", 70);
    }
}

const FIRST: Level = Level(|list| _ = list.with(Part::<'a'>(0)).scene().shared(Part::<'b'>(0)).with(Pausable));
const SECOND: Level = Level(|list| _ = list.shared(Part::<'b'>(0)).with(Part::<'c'>(0)).with(Pausable));

#[test]
fn modules_run_in_order_and_the_old_list_exits_before_the_new_one_enters() {
    let mut play = start(FIRST);
    assert_eq!(log(play.step()), "+a, +b, a1, scene, b1");
    play.arrange(|tick| tick.switch(SECOND));
    assert_eq!(log(play.step()), "-b, -a, +b, +c, b2, c1, scene");
}

#[test]
fn modules_hear_messages_in_their_order() {
    let mut play = start(SECOND);
    play.arrange(|tick| tick.post(7_u8));
    assert_eq!(log(&mut play), "+b, +c, b hears 7, c hears 7");
}

#[test]
fn the_pause_menu_has_the_entries_of_the_modules_that_are_active() {
    let labels = |play: &Playtest| play.menu().unwrap().rows().map(|row| row.0).collect::<Vec<_>>().join(", ");
    let mut play = start(FIRST);
    assert_eq!(labels(play.tap(Pause)), "Resume, a, b, Options, Quit to title");
    play.select("b").tap(Right).tap(Pause).arrange(|tick| tick.switch(SECOND));
    assert!(log(play.step()).contains("b11"));
    assert_eq!(labels(play.tap(Pause)), "Resume, b, c, Options, Quit to title");
}

#[test]
fn the_stats_show_over_the_scene_wherever_they_are_listed() {
    #[derive(Clone)]
    struct Crate;
    impl Actor for Crate {}

    let level = Level(|list| _ = list.shared(Stats::default()).with(Pausable));
    let mut play = Playtest::new(Game::new(level).with(Log::default()).version("1.2").resolution(160, 90));
    play.arrange(|tick| tick.spawn_all([Crate, Crate]));
    assert_eq!(play.screenshot().pixel(0, 0), RED);
    play.tap(Pause).choose("Stats").choose("Resume").assert_snapshot("tests/snapshots/stats.png");
}

#[derive(Clone)]
struct Badge;

impl Module for Badge {
    fn draw(&self, screen: &mut Screen) {
        screen.pixel(Vec2::ZERO, RED);
    }
}

#[derive(Clone)]
struct Backdrop(Color);

impl Scene for Backdrop {
    fn modules(&self, list: &mut Modules) {
        list.with(Badge);
    }

    fn draw(&self, screen: &mut Screen) {
        screen.clear(self.0);
    }
}

#[test]
fn a_scenes_clear_lies_beneath_its_modules_unless_it_is_a_shade() {
    let picture = start(Backdrop(BLUE)).screenshot();
    assert_eq!([picture.pixel(0, 0), picture.pixel(1, 0)], [RED, BLUE]);
    assert_eq!(start(Backdrop(BLACK.alpha(0.5))).screenshot().pixel(0, 0), Color::rgb(127, 0, 0));
}
