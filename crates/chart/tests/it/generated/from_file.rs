//! Generated charts, written as SCXML.

use super::model::{Act, Condition, EVENTS, Model, Rng, Trigger};
use super::reference::{Reference, Undefined};
use statecade_chart::scxml::{Chart, Program};
use statecade_chart::{Kind, Step, StepKind};
use std::collections::BTreeSet;

fn ids(states: &[usize]) -> String {
    states.iter().map(|state| format!("s{state}")).collect::<Vec<_>>().join(" ")
}

fn cond((state, wanted): Condition) -> String {
    format!("cond=\"{}In('s{state}')\"", if wanted { "" } else { "!" })
}

fn act(action: &Act) -> String {
    match action {
        Act::Log(text) => format!("<log label='{text}'/>"),
        Act::Raise(event) => format!("<raise event='{event}'/>"),
        Act::Send(event, delay) => format!("<send event='{event}' id='{event}' delay='{delay}ms'/>"),
        Act::Cancel(id) => format!("<cancel sendid='{id}'/>"),
        Act::If(condition, yes, no) => format!("<if {}>{}<else/>{}</if>", cond(*condition), act(yes), act(no)),
    }
}

fn element(model: &Model, id: usize) -> String {
    let acts = |acts: &[Act]| acts.iter().map(act).collect::<String>();
    let state = &model.states[id];
    let default = format!("<transition target='{}'>{}</transition>", ids(&state.initial.0), acts(&state.initial.1));
    let members: BTreeSet<_> = state.histories.iter().chain(&state.children).collect();
    let mut body: String = members.into_iter().map(|&member| element(model, member)).collect();
    let tag = match state.kind {
        _ if id == 0 => return format!("<scxml initial='{}'>\n{body}</scxml>", ids(&state.initial.0)),
        Kind::History => return format!("<history id='s{id}'>{default}</history>\n"),
        Kind::DeepHistory => return format!("<history id='s{id}' type='deep'>{default}</history>\n"),
        Kind::State => "state",
        Kind::Parallel => "parallel",
        Kind::Final => "final",
    };
    if !state.initial.0.is_empty() {
        body += &format!("<initial>{default}</initial>\n");
    }
    for transition in model.transitions.iter().filter(|transition| transition.source == id) {
        let event = if let Trigger::Events(names) = &transition.trigger { names.join(" ") } else { String::new() };
        let (target, cond) = (ids(&transition.targets), transition.condition.map(cond).unwrap_or_default());
        let (kind, acts) = (if transition.internal { "internal" } else { "external" }, acts(&transition.acts));
        body += &format!("<transition event='{event}' target='{target}' type='{kind}' {cond}>{acts}</transition>\n");
    }
    let (enter, exit) = (acts(&state.enter), acts(&state.exit));
    format!("<{tag} id='s{id}'><onentry>{enter}</onentry><onexit>{exit}</onexit>\n{body}</{tag}>\n")
}

#[derive(Default)]
struct Witness {
    log: Vec<String>,
    /// The start of each message that the check must not give, since the run disproves it.
    disproved: BTreeSet<String>,
    fired: BTreeSet<u32>,
}

impl Program for Witness {
    fn log(&mut self, label: &str, _: &str) {
        self.log.push(label.into());
    }

    fn trace(&mut self, step: Step) {
        if step.kind == StepKind::Enter {
            self.disproved.insert(format!("`{}` cannot be reached", step.state_name()));
        }
        self.fired.extend(step.transition);
    }
}

fn compare(seed: u64) -> Result<(), Undefined> {
    let (mut rng, mut model) = (Rng(seed), Model::new(false));
    model.grow(0, &mut rng);
    let text = element(&model, 0);
    let chart = Chart::parse(&text).unwrap_or_else(|error| panic!("{error}\n{text}"));
    let (mut reference, mut witness) = (Reference::start(&model)?, Witness::default());
    let mut machine = chart.start(&mut witness).unwrap();
    for step in 0..25 {
        assert_eq!(witness.log, reference.log, "seed {seed}, step {step}\n{text}");
        assert!(machine.active().states().map(|id| id as usize).eq(reference.configuration.clone()), "seed {seed}");
        if rng.one_in(4) {
            let wait = 1 + rng.below(3) as u64;
            (0..wait).try_for_each(|_| reference.tick())?;
            machine.wait(wait, &mut witness).unwrap();
        } else {
            let event = rng.pick(&EVENTS);
            let outcome = reference.send(event);
            if outcome == Err(Undefined::Illegal) && machine.send(event, &mut ()).is_ok() {
                // Loading refuses any set of states that the chart cannot be in.
                chart.restore(serde_json::to_value(&machine).unwrap()).unwrap();
            }
            outcome?;
            machine.send(event, &mut witness).unwrap();
        }
        if rng.one_in(8) {
            let restored = chart.restore(serde_json::to_value(&machine).unwrap()).unwrap();
            assert_eq!(restored, std::mem::replace(&mut machine, restored.clone()), "seed {seed}");
        }
    }
    let definition = chart.definition();
    let problems = definition.problems();
    assert!(!problems.iter().any(|problem| witness.disproved.contains(problem)), "{problems:?}\n{text}");
    for &fired in &witness.fired {
        let name = definition.describe(fired);
        let unfired_twins =
            definition.transitions().filter(|id| !witness.fired.contains(id) && definition.describe(*id) == name);
        let accused = problems.iter().filter(|problem| problem.starts_with(&format!("`{name}` can never fire")));
        assert!(accused.count() <= unfired_twins.count(), "{name} fired, but: {problems:?}\n{text}");
    }
    Ok(())
}

#[test]
fn files_run_as_the_algorithm_says_and_the_check_never_accuses_what_runs() {
    let charts = std::env::var("CHARTS").map_or(500, |count| count.parse().unwrap());
    let compared = (0..charts).filter(|&seed| compare(seed).is_ok()).count() as u64;
    assert!(compared > charts / 2, "only {compared} of {charts} charts were compared to the end");
}
