//! `statecade chart`.

use std::process::Command;

const DOOR: &str = r#"<scxml xmlns="http://www.w3.org/2005/07/scxml" version="1.0">
  <state id="closed"><transition event="push" target="open"/></state>
  <state id="open">
    <onentry><send event="swing" delay="2s"/><log label="creak"/></onentry>
    <transition event="swing" target="closed"/>
  </state>
</scxml>"#;

/// The exit status, standard output and standard error, with `text` as the file `door.scxml`.
fn chart(text: impl AsRef<[u8]>, arguments: &str) -> (i32, String, String) {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("door.scxml"), text).unwrap();
    let mut command = Command::new(env!("CARGO_BIN_EXE_statecade"));
    let output = command.arg("chart").args(arguments.split(' ')).current_dir(&folder).output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    (output.status.code().unwrap(), text(output.stdout), text(output.stderr))
}

#[test]
fn run_prints_the_leaves_after_each_step_and_logs_elsewhere() {
    let lines = "[\"closed\"]\n[\"open\"]\n[\"open\"]\n[\"closed\"]\n";
    assert_eq!(chart(DOOR, "run door.scxml push +1999ms +1ms"), (0, lines.into(), "creak\n".into()));
}

#[test]
fn check_gives_each_problem_with_its_file_and_line() {
    assert_eq!(chart(DOOR, "check door.scxml"), (0, "door.scxml: no problems\n".into(), String::new()));
    let (status, report, _) = chart(DOOR.replace("</scxml>", "<state id='lost'/></scxml>"), "check door.scxml");
    assert_eq!((status, report.as_str()), (1, "door.scxml:7: `lost` cannot be reached\n"));
}

#[test]
fn draw_writes_mermaid_unless_asked_for_dot() {
    assert!(chart(DOOR, "draw door.scxml").1.starts_with("stateDiagram-v2\n"));
    assert!(chart(DOOR, "draw door.scxml --format dot").1.starts_with("digraph "));
}

#[test]
fn a_bad_file_exits_with_1_and_says_where() {
    let cases = [
        (DOOR.replace("target=\"closed", "target=\"shut").into_bytes(), "door.scxml:5: there is no state `shut`"),
        (DOOR.replace("<log", "<script").into_bytes(), "door.scxml:4: <script> needs scripting"),
        (b"<scxml>\n<state id='caf\xe9'/></scxml>".to_vec(), "door.scxml:2: this is not UTF-8"),
        (Vec::new(), "door.scxml:1: "),
    ];
    for (text, expected) in cases {
        let (status, output, message) = chart(text, "run door.scxml");
        assert!(status == 1 && output.is_empty() && message.contains(expected), "{message}");
    }
    assert!(matches!(chart(DOOR, "run missing.scxml"), (1, _, message) if message.contains("missing.scxml")));
}

#[test]
fn wrong_usage_exits_with_2() {
    for arguments in ["run door.scxml +5", "run door.scxml +-1s", "draw door.scxml --format png", "run"] {
        assert_eq!(chart(DOOR, arguments).0, 2, "{arguments}");
    }
}
