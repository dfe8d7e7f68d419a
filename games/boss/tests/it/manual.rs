use std::{env, fs};

const PAGE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../../docs/charts.md");
const UPDATE: &str = "STATECADE_UPDATE_SNAPSHOTS";

#[test]
fn the_manual_shows_the_squares_chart_as_it_is_now() {
    let page = fs::read_to_string(PAGE).unwrap().replace("\r\n", "\n");
    let (before, rest) = page.split_once("```mermaid\n").unwrap();
    let (shown, after) = rest.split_once("```").unwrap();
    let current = boss::bosses::square_chart().mermaid();
    if env::var(UPDATE).is_ok_and(|value| value == "1") {
        fs::write(PAGE, format!("{before}```mermaid\n{current}```{after}")).unwrap();
    } else {
        assert_eq!(shown, current, "the diagram is out of date: rewrite it with {UPDATE}=1");
    }
}
