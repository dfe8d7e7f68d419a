use crate::*;
use blocks::setup::Handling;

fn click(play: &mut Playtest, label: &str) {
    let at = play.until(|game| !game.is_changing_scene()).menu().and_then(|menu| menu.place_of(label)).unwrap();
    play.click(at.min + 2.0).step();
}

#[test]
fn one_confirm_starts_a_marathon_within_30_ticks() {
    let mut play = title();
    assert!(play.watch("score") == 0 && play.watch("rows") == 0);
    play.script("0 tap confirm\n29 tap up");
    assert_eq!(play.scenes(), ["Play"]);
    assert!(play.watch("score") == 38 && play.watch("level") == 1);
}

#[test]
fn the_title_has_three_entries_and_each_leads_to_its_own_scene() {
    assert_eq!(title().menu().unwrap().rows().count(), 3);
    for (downs, scene) in ["Play", "Records", "Options"].into_iter().enumerate() {
        let mut play = title();
        (0..downs).for_each(|_| _ = play.tap(Down));
        assert_eq!(play.tap(Confirm).scenes().last(), Some(&scene));
    }
}

#[test]
fn the_options_set_up_the_game() {
    let mut play = title();
    play.choose("Options").select("Level").hold(Right).wait(200).release(Right).tap(Left).choose("Endless");
    play.choose("Back").choose("Play");
    assert_eq!(play.watch("level"), 14);
    assert_eq!(play.data::<Score>().rows_to_win(), None);
}

#[test]
fn the_menus_work_by_mouse() {
    let mut play = title();
    for label in ["Options", "Mode", "Back", "High scores", "Sprint", "Back", "Back", "Play"] {
        click(&mut play, label);
    }
    assert_eq!(play.data::<Score>().setup.mode, Mode::Sprint);
}

#[test]
fn the_usual_keys_each_do_one_thing() {
    let keys = [(Key::Space, Up), (Key::KeyX, Fire), (Key::KeyZ, Alt), (Key::KeyC, HOLD), (Key::ShiftLeft, HOLD)];
    for (key, action) in keys {
        assert_eq!(marathon().key(key).checksum(), marathon().tap(action).checksum(), "{key}");
    }
    assert_eq!(title().key(Key::Space).scenes(), ["Play"]);
}

#[test]
fn the_pause_menu_changes_the_handling_and_starts_again() {
    let mut play = marathon();
    play.tap(Up).tap(Pause).choose("Ghost").select("Repeat after").tap(Left).choose("Start again");
    assert!(matches!(play.data(), Handling { ghost: false, delay: 9, repeat: 2 }));
    assert!(play.scenes() == ["Play"] && points(&play) == 0 && play.data::<Board>().well.is_empty());
}

#[test]
fn a_lost_game_ignores_hurried_presses_and_then_takes_a_name() {
    let mut play = marathon();
    play.hold(Down).until(has_ended).release(Down).mash(&[Confirm, Up, Pause, Cancel], 60, 1).wait(10);
    play.choose("Name").type_text("ADA").key(Key::Enter).choose("Back").choose("Title");
    assert_eq!(play.scenes(), ["Title"]);
    let entry = HighScore { name: "ADA".into(), score: points(&play) };
    assert_eq!(play.data::<HighScores>().of("Marathon").entries(), [entry]);
}

#[test]
fn the_cross_on_the_title_quits() {
    assert!(title().click(vec2(308.0, 11.0)).is_over() && !title().click(vec2(290.0, 11.0)).is_over());
}
