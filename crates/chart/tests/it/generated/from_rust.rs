//! Generated charts, written with the builder. A type has one chart, so they all sit side by side in that one.

use super::model::{Act, EVENTS, Model, Rng, Transition, Trigger};
use super::reference::{Reference, Undefined};
use statecade_chart::{Builder, DeepHistory, History, Kind, Machine, Plain, StateBuilder, Stateful, Stay, stateful};
use std::sync::LazyLock;

#[derive(Clone, Debug, PartialEq)]
enum Event {
    A,
    B,
    /// One variant with two values, which only equality tells apart.
    Other(&'static str),
}

fn event(name: &'static str) -> Event {
    match name {
        "a" => Event::A,
        "b" => Event::B,
        _ => Event::Other(name),
    }
}

/// State 1 is a lobby, with an event for each chart.
static MODEL: LazyLock<Model> = LazyLock::new(|| {
    let (mut model, mut rng) = (Model::new(true), Rng(1));
    model.states[0].initial.0 = vec![model.add(Kind::State, Some(0))];
    for _ in 0..200 {
        let top = model.add(Kind::State, Some(0));
        model.grow(top, &mut rng);
    }
    let door = |&top: &usize| {
        let trigger = Trigger::Events(vec![format!("open {top}")]);
        Transition { source: 1, trigger, condition: None, targets: vec![top], internal: false, acts: vec![] }
    };
    model.transitions.splice(0..0, model.states[0].children[1..].iter().map(door));
    model
});

#[derive(Clone, Debug, Default, PartialEq, serde::Serialize, serde::Deserialize)]
struct Subject(Machine<Self>);

impl Subject {
    fn perform(&mut self, acts: &[Act], log: &mut Vec<String>) {
        for act in acts {
            match act {
                Act::Log(text) => log.push(text.clone()),
                Act::Raise(name) => self.send(event(name), log),
                Act::Send(name, delay) => self.send_after(*delay as u32, event(name)),
                Act::Cancel(name) => self.cancel(event(name)),
                Act::If((state, wanted), yes, no) => {
                    self.perform(std::slice::from_ref(if self.is(*state) == *wanted { yes } else { no }), log);
                }
            }
        }
    }
}

/// Calls a builder's method with whichever form of target the model asks for.
macro_rules! aim {
    ($s:ident.$method:ident($($first:expr)?; $targets:expr)) => {
        match $targets[..] {
            [] => $s.$method($($first,)? Stay),
            [a, b] => $s.$method($($first,)? [a, b]),
            [target, ..] => match (MODEL.states[target].kind, MODEL.states[target].parent.unwrap()) {
                (Kind::History, parent) => $s.$method($($first,)? History(parent)),
                (Kind::DeepHistory, parent) => $s.$method($($first,)? DeepHistory(parent)),
                _ => $s.$method($($first,)? target),
            },
        }
    };
}

fn transition(s: StateBuilder<Subject>, transition: &'static Transition) -> StateBuilder<Subject> {
    let mut s = match &transition.trigger {
        Trigger::Always => aim!(s.always(; transition.targets)),
        Trigger::After(ticks) => aim!(s.after(*ticks as u32; transition.targets)),
        Trigger::Events(names) if names[0].starts_with("done") => aim!(s.on_done(; transition.targets)),
        Trigger::Events(names) => aim!(s.on(event(&names[0]); transition.targets)),
    };
    if let Some((state, wanted)) = transition.condition {
        s = s.only_if(move |me, _| me.is(state) == wanted);
    }
    if transition.internal { s.internal() } else { s }.then(|me, log| me.perform(&transition.acts, log))
}

fn state(s: StateBuilder<Subject>, id: usize) -> StateBuilder<Subject> {
    let state = &MODEL.states[id];
    let s = match state.kind {
        Kind::Final => s.final_state(),
        Kind::Parallel => s.regions(state.children.clone()),
        _ if state.children.is_empty() => s,
        _ => aim!(s.initial(; state.initial.0)).children(state.children.clone()),
    };
    let s = s.enter(|me, log| me.perform(&state.enter, log)).exit(|me, log| me.perform(&state.exit, log));
    let s = if id.is_multiple_of(3) { s.update(move |_, log| log.push(format!("update s{id}"))) } else { s };
    MODEL.transitions.iter().filter(|transition| transition.source == id).fold(s, transition)
}

impl Stateful for Subject {
    stateful!(0: usize, Event; host: Plain<Vec<String>>);

    fn chart(c: Builder<Self>) -> Builder<Self> {
        let real = (1..MODEL.states.len()).filter(|&id| !MODEL.states[id].kind.is_history());
        real.fold(c, |c, id| c.state(id, |s| state(s, id)))
    }
}

fn compare(door: &'static Transition, rng: &mut Rng) -> Result<(), Undefined> {
    let Trigger::Events(names) = &door.trigger else { unreachable!() };
    let (mut reference, mut subject, mut log) = (Reference::start(&MODEL)?, Subject::default(), Vec::new());
    let mut next = Some(names[0].as_str());
    for step in 0..60 {
        if let Some(name) = next {
            reference.send(name)?;
            subject.send(event(name), &mut log);
        } else {
            let updated = reference.configuration.iter().filter(|id| id.is_multiple_of(3));
            reference.log.extend(updated.map(|id| format!("update s{id}")));
            reference.tick()?;
            subject.advance(&mut log);
        }
        assert_eq!(log, reference.log, "{names:?}, step {step}");
        assert!(subject.0.states().eq(reference.configuration.clone()), "{names:?}, step {step}");
        if rng.one_in(100) {
            let restored: Subject = serde_json::from_value(serde_json::to_value(&subject).unwrap()).unwrap();
            assert_eq!(restored, std::mem::replace(&mut subject, restored.clone()), "{names:?}, step {step}");
        }
        next = rng.one_in(2).then(|| rng.pick(&EVENTS));
    }
    Ok(())
}

#[test]
fn charts_in_rust_run_as_the_algorithm_says() {
    let mut rng = Rng(2);
    let doors = MODEL.transitions.iter().filter(|transition| transition.source == 1);
    let compared = doors.filter(|door| compare(door, &mut rng).is_ok()).count();
    assert!(compared > 100, "only {compared} charts were compared to the end");
}
