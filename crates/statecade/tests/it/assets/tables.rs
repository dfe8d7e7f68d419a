use super::{assert_says, raised, saved};
use serde::Deserialize;
use statecade::asset::reload_changed;
use statecade::prelude::*;

#[derive(Debug, Deserialize, PartialEq)]
struct Enemy {
    speed: f32,
    loot: Option<String>,
}

const TOML: &str = "# Enemies\n[slime]\nspeed = 1\nloot = \"gel\"\n\n[bat]\nspeed = 2.5\n";
const RON: &str = "// Enemies\n{\n  \"slime\": (speed: 1, loot: \"gel\"),\n  \"bat\": Enemy(speed: 2.5),\n}\n";

fn table(name: &str, text: &str) -> Table<Enemy> {
    Table::file(saved(name, text))
}

#[test]
fn rows_come_in_the_files_order_however_it_was_saved() {
    let windows = |text: &str| format!("\u{feff}{}\r\n", text.replace('\n', "\r\n"));
    for (name, text) in [("a.toml", TOML), ("a.ron", RON), ("b.TOML", &windows(TOML)), ("b.Ron", &windows(RON))] {
        let rows: Vec<_> =
            table(name, text).rows().map(|row| (row.name(), row.speed, row.get().loot.as_deref())).collect();
        assert_eq!(rows, [("slime", 1.0, Some("gel")), ("bat", 2.5, None)], "{name}");
    }
}

#[test]
fn a_mistake_is_named_with_its_file_and_line() {
    let error = |name, text: &str| table(name, text).load().unwrap_err();
    assert_says(error("type.toml", &TOML.replace("2.5", "'fast'")), "type.toml: TOML parse error at line 7");
    assert_says(error("field.toml", &TOML.replace("speed = 2", "sped = 2")), "missing field `speed`");
    assert_says(error("type.ron", &RON.replace("2.5", "fast")), "type.ron: line 4");
    assert_says(error("twice.ron", &RON.replace("bat", "slime")), "two rows are named `slime`");
    assert_says(error("table.csv", ""), "must end in .toml or .ron");
}

#[test]
fn a_wrong_row_is_answered_with_the_right_ones() {
    let enemies = table("rows.toml", TOML);
    assert_eq!((enemies.find("rat"), enemies.find("bat")), (None, Some(enemies.row("bat"))));
    assert_says(raised(|| enemies.row("rat").speed), "it has no row named `rat`; it has slime, bat");
}

#[test]
fn a_row_is_saved_by_name_and_follows_edits_as_a_picture_does() {
    let json = serde_json::to_string(&table("edited.toml", TOML).row("bat")).unwrap();
    let bat: Row<Enemy> = serde_json::from_str(&json).unwrap();
    let sprite = Sprite::file(saved("edited.png", Image::new(1, 1, RED).to_png()));
    assert_eq!((bat.speed, sprite.image().pixel(0, 0)), (2.5, RED));

    saved("edited.toml", "[bat]\nspeed = 9");
    saved("edited.png", Image::new(40, 40, BLUE).to_png());
    assert_eq!(reload_changed(), []);
    assert_eq!((bat.speed, sprite.image().pixel(0, 0)), (9.0, BLUE));
}

#[test]
fn a_colour_is_read_as_people_write_it() {
    let read = |text: &str| {
        toml::from_str::<std::collections::BTreeMap<String, Color>>(&format!("c = {text}")).map(|row| row["c"])
    };
    for text in
        ["'#e04041'", "'E04041'", "0xe04041", "[224, 64, 65]", "[224, 64, 65, 255]", "{ r = 224, g = 64, b = 65 }"]
    {
        assert_eq!(read(text).unwrap(), Color::hex(0xe04041), "{text}");
    }
    assert_eq!(read("'#e0404180'").unwrap(), Color::rgba(224, 64, 65, 128));
    for text in ["'#e04'", "'rosé1'", "0x1e04041", "[1, 2]", "[300, 0, 0]"] {
        assert!(read(text).unwrap_err().to_string().contains("colour"), "{text}");
    }
}
