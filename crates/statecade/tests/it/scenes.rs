use crate::support::*;
use statecade::prelude::*;
use std::rc::Rc;

#[test]
fn a_push_and_the_end_of_the_asker_both_apply_in_order() {
    let mut play = probing(|tick| {
        note(tick, "update A");
        tick.push(idle("B"));
        tick.pop();
    });
    assert_eq!(log(play.wait(3)), "update A, cover A, enter B, exit A");
    assert_eq!(play.scene::<Probe>().unwrap().name, "B");
}

#[test]
fn a_switch_exits_before_it_enters_and_a_second_one_from_the_ended_scene_does_nothing() {
    let mut play = probing(|tick| {
        tick.switch(idle("B"));
        tick.switch(idle("C"));
    });
    assert_eq!(log(play.step()), "exit A, enter B");
}

#[test]
fn a_result_reaches_the_scene_beneath_once_it_is_uncovered() {
    let mut play = probing(|_| {});
    play.arrange(|tick| tick.push(probe("B", |tick| tick.pop_with("yes"))));
    assert_eq!(log(play.step()), "cover A, enter B, exit B, uncover A, A hears yes");
}

#[test]
fn reset_and_quit_end_every_scene_from_the_top() {
    let mut play = probing(|_| {});
    play.arrange(|tick| tick.push(idle("B")));
    log(&mut play);
    play.arrange(|tick| tick.reset(idle("C")));
    assert_eq!(log(&mut play), "exit B, exit A, enter C");
    play.arrange(|tick| {
        tick.quit();
        tick.push(idle("D"));
    });
    assert_eq!((log(&mut play).as_str(), play.is_over()), ("exit C", true));
}

#[test]
fn the_game_ends_with_its_last_scene() {
    assert!(probing(|tick| tick.pop()).step().is_over());
}

#[test]
fn going_back_through_pause_and_options_runs_no_entry_again() {
    let mut play = probing(|_| {});
    play.start_trace();
    assert_eq!(play.tap(Pause).choose("Options").scenes(), ["Probe", "PauseMenu", "OptionsScreen"]);
    assert_eq!(play.tap(Cancel).menu().unwrap().selected(), 1);
    assert_eq!(play.tap(Cancel).scenes(), ["Probe"]);
    assert_eq!(log(&mut play), "cover A, uncover A");
    assert_eq!(play.take_trace().iter().filter(|line| line.contains("enter")).count(), 2);
}

#[derive(Clone)]
struct Painted(Color);

impl Scene for Painted {
    fn update(&mut self, tick: &mut Tick) {
        note(tick, format_args!("update{}", if tick.any_pressed() || tick.held(Fire) { " with input" } else { "" }));
    }

    fn draw(&self, screen: &mut Screen) {
        screen.clear(self.0);
    }
}

#[test]
fn a_scene_says_whether_those_beneath_draw_and_update_and_they_never_get_input() {
    for (beneath, color, updates) in
        [(Beneath::Hidden, BLACK, ""), (Beneath::Frozen, RED, ""), (Beneath::Running, RED, "update")]
    {
        let mut play = start(Painted(RED));
        play.arrange(|tick| tick.push(Probe { beneath, ..idle("B") }));
        log(&mut play);
        assert_eq!((log(play.tap(Fire)).as_str(), play.screenshot().pixel(0, 0)), (updates, color));
    }
}

#[test]
fn a_fade_goes_through_black_and_lets_no_input_across() {
    let mut play = start(Painted(RED));
    play.arrange(|tick| tick.fade(20).switch(Painted(BLUE)));
    assert_eq!(play.screenshot().pixel(0, 0), RED);
    (0..10).for_each(|_| _ = play.tap(Fire));
    assert_eq!(play.screenshot().pixel(0, 0), BLACK);
    (0..10).for_each(|_| _ = play.tap(Fire));
    assert_eq!(play.screenshot().pixel(0, 0), BLUE);
    assert!(!log(play.step()).contains("input"));
    assert_eq!(log(play.tap(Fire)), "update with input");
}

#[test]
fn a_slide_shows_both_scenes_side_by_side() {
    let mut play = start(Painted(RED));
    play.arrange(|tick| tick.slide(Vec2::NEG_X, 20).switch(Painted(BLUE)));
    let picture = play.wait(10).screenshot();
    assert_eq!([159, 160].map(|x| picture.pixel(x, 90)), [RED, BLUE]);
}

/// Its count of references tells how many copies are alive.
#[derive(Clone)]
struct Owner(#[expect(dead_code)] Rc<()>);

impl Actor for Owner {}

impl Module for Owner {}

impl Scene for Owner {
    fn modules(&self, list: &mut Modules) {
        list.with(self.clone());
    }

    fn enter(&mut self, tick: &mut Tick) {
        tick.spawn(self.clone());
        tick.spawn_after(100, self.clone());
        tick.post_after(100, self.clone());
        tick.provide(self.clone());
    }

    fn update(&mut self, tick: &mut Tick) {
        tick.switch(self.clone());
    }
}

#[test]
fn a_level_that_restarts_ten_thousand_times_takes_all_that_it_owned() {
    let token = Rc::new(());
    let mut play = start(Owner(token.clone()));
    let alive = Rc::strong_count(&token);
    play.wait(10_000);
    assert_eq!(Rc::strong_count(&token), alive);
    play.quit();
    assert_eq!(Rc::strong_count(&token), alive - 6);
}

#[test]
fn a_scene_sees_its_own_data_before_that_of_those_beneath_and_takes_it_away() {
    let mut play = Playtest::new(Game::new(idle("A")).with(Log::default()).with(1_u32));
    play.arrange(|tick| tick.push(idle("B")));
    assert_eq!(*play.data::<u32>(), 1);
    play.arrange(|tick| tick.provide(2_u32));
    assert_eq!(*play.data::<u32>(), 2);
    play.arrange(|tick| tick.pop());
    assert_eq!(*play.data::<u32>(), 1);
}

#[test]
fn any_run_of_changes_pairs_each_entry_with_one_exit() {
    fn change(tick: &mut Tick) {
        for _ in 0..tick.rng().range(0..4) {
            let next = Probe { beneath: tick.rng().pick(&[Beneath::Hidden, Beneath::Running]), ..probe("S", change) };
            match tick.rng().range(0..20) {
                0..7 => tick.push(next),
                7..11 => tick.switch(next),
                11..16 => tick.pop(),
                16..18 => tick.reset(next),
                _ => _ = tick.fade(4),
            }
        }
    }
    for seed in 0..100 {
        let (mut play, mut open) = (start(probe("S", change)).seed(seed), 0);
        for _ in 0..60 {
            let log = log(play.step());
            open = open + log.matches("enter").count() - log.matches("exit").count();
            assert_eq!(open, play.scenes().len(), "with seed {seed}");
        }
    }
}

#[test]
#[should_panic(expected = "more than 1000 scenes")]
fn a_stack_that_grows_without_end_is_stopped() {
    probing(|_| {}).arrange(|tick| {
        (0..1000).for_each(|_| tick.push(idle("B")));
    });
}
