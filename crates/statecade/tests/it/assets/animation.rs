use super::{assert_says, raised, saved};
use aseprite::{AsepriteFile, ColorMode, LoopDirection, Pixels};
use statecade::prelude::*;

const GRID: Sheet = Sheet::grid(Sprite::art("#...\n.#.."), 2, 1);

fn frames(animation: Animation, ticks: u64) -> String {
    (0..ticks).map(|tick| animation.frame_at(tick).to_string()).collect()
}

/// Four frames, whose red is their number, of 1, 2, 1 and 3 ticks.
fn tagged(name: &str) -> Sheet {
    let mut file = AsepriteFile::new(3000, 1, ColorMode::Rgba);
    let layer = file.add_layer("Art");
    for (red, milliseconds) in (0..).zip([1, 33, 17, 50]) {
        let frame = file.add_frame(milliseconds);
        file.set_cel(layer, frame, Pixels::new(vec![red, 0, 0, 255], 1, 1, ColorMode::Rgba).unwrap(), 0, 0).unwrap();
    }
    file.add_tag("forward", 1..=2, LoopDirection::Forward).unwrap();
    file.add_tag("reverse", 0..=2, LoopDirection::Reverse).unwrap();
    file.add_tag("bounce", 0..=2, LoopDirection::PingPong).unwrap();
    file.add_tag("bounce back", 0..=2, LoopDirection::PingPongReverse).unwrap();
    file.add_tag_with("twice", 0..=1, LoopDirection::Forward, 2).unwrap();
    file.add_tag_with("three passes", 0..=2, LoopDirection::PingPong, 3).unwrap();
    let mut bytes = Vec::new();
    file.write_to(&mut bytes).unwrap();
    Sheet::file(saved(name, bytes))
}

#[test]
fn a_grid_counts_along_its_rows_and_skips_margins_and_gaps() {
    assert_eq!((GRID.count(), GRID.frame(2).image().pixel(1, 0)), (4, WHITE));
    let spaced = Sheet::spaced_grid(Sprite::art("......\n.#..#."), 1, 1, 1, 2);
    assert_eq!((spaced.count(), spaced.frame(1).image().pixels()), (2, &[WHITE][..]));
}

#[test]
fn an_animation_loops_stops_bounces_and_changes_speed() {
    let run = GRID.frames(1..4).each(2);
    assert_eq!(frames(run, 8), "11223311");
    assert_eq!(frames(run.once(), 8), "11223333");
    assert_eq!(frames(run.ping_pong(), 10), "1122332211");
    assert_eq!(frames(run.ping_pong().once().speed(2.0), 7), "1232111");
    assert_eq!(frames(GRID.frames(2..3).ping_pong(), 2), "22");
    assert_eq!([run, run.once(), run.ping_pong(), GRID.all()].map(Animation::length), [6, 6, 8, 24]);
}

#[test]
fn tags_keep_their_frame_times_directions_and_repeats() {
    let sheet = tagged("tags.aseprite");
    assert_eq!(frames(sheet.all(), 9), "011233301");
    let tags = ["forward", "reverse", "bounce", "bounce back", "twice", "three passes"];
    let expected = ["112112112112", "211021102110", "011211011211", "211011211011", "011011111111", "011211011222"];
    assert_eq!(tags.map(|tag| frames(sheet.tag(tag), 12)), expected);
    assert_eq!([0, 1, 2, 3].map(|frame| sheet.frame(frame).image().pixel(0, 0).r), [0, 1, 2, 3]);
    assert_eq!(Sprite::file("tags.aseprite").image(), sheet.frame(0).image());
}

#[test]
fn a_wrong_tag_is_answered_with_the_right_ones() {
    let sheet = tagged("wrong-tag.aseprite");
    assert_says(raised(|| sheet.tag("run").at(0)), "it has no tag named `run`; it has forward, reverse, bounce");
}

#[test]
fn a_frame_is_saved_by_its_files_name() {
    let frame = tagged("saved.aseprite").frame(3);
    let json = serde_json::to_string(&frame).unwrap();
    assert!(json.len() < 100, "{json}");
    assert_eq!(serde_json::from_str::<Sprite>(&json).unwrap().image(), frame.image());
}

#[derive(Clone)]
struct Door(Animator, Machine<Self>);

#[derive(Clone, Copy, Debug, PartialEq)]
enum Swing {
    Shut,
    Opening,
}

impl Stateful for Door {
    stateful!(1: Swing);

    fn chart(c: Builder<Self>) -> Builder<Self> {
        c.state(Swing::Shut, |s| s.animate(GRID.frames(0..1)).when(|_, tick| tick.pressed(Fire), Swing::Opening))
            .state(Swing::Opening, |s| s.animate_once(GRID.frames(1..4).each(2), Swing::Shut))
    }
}

impl Animated for Door {
    fn animator(&mut self) -> &mut Animator {
        &mut self.0
    }
}

impl Scene for Door {}

#[test]
fn a_state_shows_every_frame_of_its_animation_in_full_and_then_leaves() {
    let mut play = Playtest::new(Game::new(Door(GRID.all().into(), Machine::new())));
    play.wait(5).tap(Fire);
    for frame in [1, 1, 2, 2, 3, 3, 0] {
        assert_eq!(play.scene::<Door>().unwrap().0.at(play.ticks()), GRID.frame(frame));
        play.step();
    }
}

#[test]
fn playing_what_already_runs_does_not_restart_it() {
    let mut animator = Animator::starting(GRID.all(), 10);
    animator.play(GRID.all(), 16);
    assert_eq!((animator.at(16), animator.is_done(33), animator.is_done(34)), (GRID.frame(1), false, true));
    animator.play(GRID.all().once(), 16);
    assert_eq!(animator.at(16), GRID.frame(0));
}
