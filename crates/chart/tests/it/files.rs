//! SCXML files: as editors save them, and when they are wrong.

use statecade_chart::MAX_DEPTH;
use statecade_chart::scxml::{Chart, Program, milliseconds};

/// A file whose body starts on line 2.
pub fn file(body: &str) -> String {
    format!("<scxml xmlns='http://www.w3.org/2005/07/scxml' version='1.0'>\n{body}\n</scxml>")
}

fn refusal(body: &str) -> String {
    Chart::parse(&file(body)).and_then(|chart| chart.start(&mut ())).unwrap_err().to_string()
}

const LAMP: &str = "<state id='off'>\n<transition event='press' target='on'/>\n</state>\n<final id='on'/>";

#[test]
fn a_file_as_editors_save_it_loads_the_same() {
    let clean = file(LAMP);
    let declared = format!("<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n{clean}");
    let qt =
        "<qt:editorinfo xmlns:qt='http://www.qt.io/2015/02/scxml-ext' geometry='0;0'><state id='x'/></qt:editorinfo>";
    let variants = [
        format!("\u{feff}{}", declared.replace('\n', "\r\n")),
        format!("\n\n  {declared}\n\n"),
        format!("<!DOCTYPE scxml>{}", clean.replace('\n', "<!-- a <note> -->\r")),
        file(&LAMP.replace('\n', qt)),
        file(&LAMP.replace("target='on'", "target=' on\t' cond='' xmlns:e='urn:e' e:cond='false' type='external'")),
        file(&format!("<datamodel/>{LAMP}")),
        format!("<scxml>{LAMP}</scxml>"),
        clean.replace('<', "<s:").replace("<s:/", "</s:").replace("xmlns", "xmlns:s"),
    ];
    let diagram = |text: &str| Chart::parse(text).map(|chart| chart.definition().mermaid());
    assert!(diagram(&clean).unwrap().contains("s1 --> s2: press"));
    variants.iter().for_each(|variant| assert_eq!(diagram(variant), diagram(&clean), "{variant}"));
}

#[test]
fn errors_give_the_line_and_the_cause() {
    let cases = [
        ("<state id='a'/>\n<state id='a'/>", "line 3: `a` is also the id on line 2"),
        ("<state id='a'>\n<transition target='A'/></state>", "line 3: there is no state `A`; did you mean `a`?"),
        ("<state id='a'><transition cond=\"In('b')\"/></state>", "line 2: there is no state `b`"),
        ("<state id='a' initial='b'><state/></state>\n<state id='b'/>", "line 2: `a` cannot start in `b`"),
        ("<state>\n<transition traget='a'/></state>", "line 3: <transition> has no attribute `traget`; it takes"),
        ("<State id='a'/>", "line 2: <State> is not an SCXML element"),
        ("<state><raise event='e'/></state>", "line 2: <raise> does not belong in <state>"),
        ("<state><onentry><send event='e' delay='5'/></onentry></state>", "line 2: `5` is not a time"),
        ("<state id='a'>\n</stat>", "line 3: this is not valid XML"),
        ("<state><history id='h'><transition target='h'/></history><state/></state>", "line 2: the history `h`"),
        ("<state>\n<transition cond='x > 1'/></state>", "line 3: the condition `x > 1` is a guard that a program"),
        ("", "line 1: the chart has no states"),
    ];
    for (body, expected) in cases {
        assert!(refusal(body).starts_with(expected), "{}", refusal(body));
    }
    for line_end in ["\r\n", "\r"] {
        let text = format!("\u{feff}\n{}", file("<state/>\n<script/>")).replace('\n', line_end);
        assert_eq!(Chart::parse(&text).unwrap_err().line, 4);
    }
}

#[test]
fn scripting_is_refused_with_its_element_and_line() {
    let cases = [
        ("data", "<datamodel>\n<data id='x'/></datamodel><state/>"),
        ("assign", "<state><onentry><if cond='false'>\n<assign location='x' expr='1'/></if></onentry></state>"),
        ("script", "<state/>\n<script>x = 1</script>"),
        ("foreach", "<state><transition event='e'>\n<foreach array='a' item='i'/></transition></state>"),
        ("invoke", "<state>\n<invoke src='other.scxml'/></state>"),
        ("param", "<state><onexit><send event='e'>\n<param name='p'/></send></onexit></state>"),
        ("donedata", "<final>\n<donedata/></final>"),
    ];
    for (element, body) in cases {
        assert_eq!(refusal(body), format!("line 3: <{element}> needs scripting, which is not supported"));
    }
    assert!(refusal("<state><onentry><send eventexpr='e'/></onentry></state>").contains("`eventexpr` on <send>"));
}

#[test]
fn a_program_supplies_named_guards() {
    struct Door(bool);
    impl Program for Door {
        fn guard(&self, name: &str) -> Option<bool> {
            (name == "unlocked").then_some(self.0)
        }
    }
    let chart = Chart::parse(&file(&LAMP.replace("target", "cond='unlocked' target"))).unwrap();
    let mut machine = chart.start(&mut Door(false)).unwrap();
    machine.send("press", &mut Door(false)).unwrap();
    assert!(machine.is("off"));
    machine.send("press", &mut Door(true)).unwrap();
    assert!(machine.is("on") && machine.is_finished());
}

#[test]
fn the_first_branch_that_holds_is_taken() {
    let body = "<state id='a'><onentry><if cond='false'><raise event='first'/><elseif cond=\"In('a')\"/>\
        <send event='second' target='#_internal'/><else/><raise event='third'/></if></onentry>\
        <transition event='second' target='b'/><transition event='*' target='c'/></state><final id='b'/><final id='c'/>";
    assert!(Chart::parse(&file(body)).unwrap().start(&mut ()).unwrap().is("b"));
}

#[test]
fn a_chart_that_never_settles_is_an_error_that_names_its_states() {
    let eventless = "<state id='a'><transition target='b'/></state><state id='b'><transition target='a'/></state>";
    assert!(refusal(eventless).ends_with("it keeps going through `a`, `b`"));
    let sending = "<state id='a'><onentry><send event='e'/></onentry><transition event='e' target='a'/></state>";
    assert!(refusal(sending).ends_with("it keeps going through `a`"));
    let flooding = format!("<state id='a'><transition>{}</transition></state>", "<raise event='e'/>".repeat(500));
    assert!(refusal(&flooding).ends_with("`a` has more than the limit of 1000000 events waiting"));
}

#[test]
fn nesting_runs_up_to_its_limit_and_is_refused_beyond() {
    let nested = |tag: &str, depth| format!("<{tag}>").repeat(depth) + &format!("</{tag}>").repeat(depth);
    for tag in ["state", "parallel"] {
        let chart = Chart::parse(&file(&nested(tag, MAX_DEPTH))).unwrap();
        assert_eq!(chart.start(&mut ()).unwrap().active().states().count(), MAX_DEPTH);
        assert!(chart.definition().dot().len() > MAX_DEPTH && chart.problems().is_empty());
    }
    for depth in [MAX_DEPTH + 1, 70_000] {
        assert!(refusal(&nested("state", depth)).contains("deeper than the limit of 256"));
    }
    let conditions = nested("if", 2000).replace("<if>", "<if cond='true'>");
    assert!(refusal(&format!("<state><onentry>{conditions}</onentry></state>")).contains("deeper than the limit"));
}

#[test]
fn entities_are_refused() {
    let text = format!("<!DOCTYPE scxml [\n<!ENTITY a 'aaaa'>]>{}", file(LAMP));
    assert_eq!(Chart::parse(&text).unwrap_err().to_string(), "line 2: XML entities are not supported");
}

#[test]
fn times_are_read_exactly() {
    let times = ["10ms", "1.1s", ".5 S", "2m", "0.2ms", "5", "-1s", "s", "1e3s", "99999999999999999999d"];
    let expected = [Some(10), Some(1100), Some(500), Some(120_000), Some(1), None, None, None, None, None];
    assert_eq!(times.map(milliseconds), expected);
}

#[test]
fn names_stay_text_in_a_diagram() {
    let chart = Chart::parse(&file("<state id='a\"}[*]\\&amp;日本'><transition event='x;y'/></state>")).unwrap();
    let (mermaid, dot) = (chart.definition().mermaid(), chart.definition().dot());
    assert!(mermaid.contains("state \"a#34;#125;#91;#42;#93;#92;#38;日本\" as s1\n") && mermaid.contains(": x#59;y"));
    assert!(dot.contains(r#"s1 [label="a\"}[*]\\&amp;日本","#));
}

#[test]
fn a_cancel_reaches_the_second_of_two_sends_after_the_first_has_arrived_and_after_a_load() {
    let chart = Chart::parse(&file(
        "<state id='a'><onentry><send id='t' event='ring' delay='1s'/><send id='t' event='boom' delay='3s'/></onentry>
         <transition event='stop'><cancel sendid='t'/></transition><transition event='boom' target='b'/></state>
         <state id='b'/>",
    ))
    .unwrap();
    let mut machine = chart.start(&mut ()).unwrap();
    machine.wait(2000, &mut ()).unwrap();
    let loaded = chart.restore(serde_json::to_value(&machine).unwrap()).unwrap();
    for (mut machine, event, end) in [(machine.clone(), "other", "b"), (machine, "stop", "a"), (loaded, "stop", "a")] {
        machine.send(event, &mut ()).and_then(|()| machine.wait(2000, &mut ())).unwrap();
        assert!(machine.is(end), "{event}");
    }
}
