use crate::support::*;
use statecade::input::DeviceEvent;
use statecade::prelude::*;

#[derive(Clone, Default)]
struct Form {
    on: bool,
    size: &'static str,
    level: u32,
    name: String,
    extra_rows: usize,
}

impl Scene for Form {
    fn menu(&mut self, menu: &mut Menu, tick: &mut Tick) {
        menu.title("Form");
        menu.label("A label");
        menu.toggle("Toggle", &mut self.on);
        menu.choice("Size", &mut self.size, &["Small", "Medium", "Large"]);
        menu.slider("Level", &mut self.level, 0..=10, 2);
        if menu.text("Name", &mut self.name, 4) {
            note(tick, &self.name);
        }
        for row in 0..self.extra_rows {
            if menu.button(format_args!("Row {row}")) {
                note(tick, row);
            }
        }
    }
}

fn form(extra_rows: usize) -> Playtest {
    start(Form { size: "Small", extra_rows, ..Form::default() })
}

fn values(play: &Playtest) -> &Form {
    play.scene().unwrap()
}

fn selected(play: &Playtest) -> &str {
    play.menu().and_then(|menu| menu.rows().nth(menu.selected())).unwrap().0
}

fn place(play: &Playtest, label: &str) -> Rect {
    play.menu().unwrap().place_of(label).unwrap()
}

fn pad(play: &mut Playtest, buttons: &[PadButton]) {
    for &button in buttons {
        let event = |down| DeviceEvent::Button { pad: 0, button, down };
        play.device(event(true)).step().device(event(false));
    }
}

#[test]
fn keyboard_gamepad_and_mouse_can_each_set_every_row() {
    use {Key::*, PadButton::*};
    let [mut by_keys, mut by_pad, mut by_mouse] = [(); 3].map(|()| form(0));

    for key in [Enter, ArrowDown, ArrowLeft, ArrowDown, ArrowRight, ArrowRight, ArrowDown, Enter] {
        by_keys.key(key);
    }
    by_keys.type_text("Ax").key(Backspace).key(Enter);

    pad(&mut by_pad, &[South, PadDown, PadLeft, PadDown, PadRight, PadRight, PadDown, South]);
    pad(&mut by_pad, &[PadDown, PadRight, South]);

    let right_end = |label, inset| vec2(place(&by_mouse, label).max.x - inset, place(&by_mouse, label).center().y);
    for at in [right_end("Toggle", 60.0), right_end("Size", 52.0), right_end("Level", 45.0), right_end("Name", 9.0)] {
        by_mouse.click(at);
    }
    by_mouse.assert_snapshot("tests/snapshots/keypad.png");

    for play in [&by_keys, &by_pad, &by_mouse] {
        assert_eq!((values(play).on, values(play).size, values(play).level), (true, "Large", 4));
    }
    assert_eq!(log(&mut by_keys), "A");
    assert_eq!(values(&by_pad).name, "A");
}

#[test]
fn text_stops_at_its_length_counted_in_letters() {
    assert_eq!(log(form(0).choose("Name").type_text("Жанна").key(Key::Enter)), "Жанн");
}

#[test]
fn typing_on_a_selected_text_row_starts_to_edit_it() {
    assert_eq!(log(form(0).select("Name").type_text("Sam").key(Key::Enter)), "Sam");
}

#[test]
fn labels_are_skipped_and_only_a_fresh_press_goes_round() {
    let mut play = form(0);
    assert_eq!(selected(&play), "Toggle");
    assert_eq!(selected(play.hold(Down).wait(200)), "Name");
    assert_eq!(selected(play.tap(Down)), "Toggle");
}

#[test]
fn a_slider_stays_in_its_range_and_follows_a_drag() {
    let mut play = form(0);
    assert_eq!(values(play.select("Level").hold(Right).wait(100).release(Right)).level, 10);
    let bar = vec2(place(&play, "Level").max.x - 30.0, place(&play, "Level").center().y);
    play.device(DeviceEvent::Pointer(bar)).device(DeviceEvent::Mouse { button: MouseButton::Left, down: true }).step();
    assert_eq!(values(play.device(DeviceEvent::Pointer(Vec2::ZERO)).step()).level, 0);
}

#[test]
fn a_long_list_scrolls_by_key_and_by_wheel() {
    let mut play = form(100);
    assert_eq!(log(play.choose("Row 60").assert_snapshot("tests/snapshots/long-menu.png")), "60");
    play.device(DeviceEvent::Wheel(100.0)).step();
    let last = place(&play, "Row 99").center();
    assert_eq!(log(play.click(last)), "99");
}

#[test]
fn a_resting_pointer_does_not_fight_the_keys() {
    let mut play = form(0);
    let size = place(&play, "Size").center();
    assert_eq!(selected(play.device(DeviceEvent::Pointer(size)).step()), "Size");
    assert_eq!(selected(play.tap(Down).wait(5)), "Level");
}

#[test]
fn a_style_in_the_games_data_restyles_every_menu() {
    let game = Game::new(PauseMenu).with(MenuStyle { panel: RED, ..MenuStyle::DEFAULT });
    let play = Playtest::new(game);
    let inside = place(&play, "Options").min;
    assert_eq!(play.screenshot().pixel(inside.x as u32, inside.y as u32), RED);
}

#[test]
fn whatever_is_pressed_the_selection_is_a_row_in_view() {
    for seed in 0..20 {
        let (rng, mut play) = (Rng::new(seed), form(30));
        for _ in 0..200 {
            match rng.range(0..4) {
                0 => play.click(rng.point_in(Rect::new(Vec2::ZERO, vec2(320.0, 180.0)))),
                1 => play.device(DeviceEvent::Wheel(rng.range(-9.0..9.0))).step(),
                _ => play.tap(rng.pick(&[Up, Down, Left, Right, Confirm, Cancel])),
            };
            assert!(play.menu().unwrap().place_of(selected(&play)).is_some() && selected(&play) != "A label");
        }
    }
}

#[test]
fn a_high_score_must_beat_an_entry_to_displace_it() {
    let mut scores = HighScores::default();
    (1..=10).for_each(|tens| _ = scores.add("old", 10 * tens));
    assert_eq!([10, 11, 100, 101].map(|score| scores.rank(score)), [None, Some(9), Some(1), Some(0)]);
    scores.add("new", 101);
    assert_eq!((scores.entries().len(), scores.best()), (10, 101));
}
