//! A chart as plain data, and a seeded generator of them.

use statecade_chart::Kind;

pub struct Rng(pub u64);

impl Rng {
    pub fn below(&mut self, n: usize) -> usize {
        self.0 = self.0.wrapping_add(0x9E37_79B9_7F4A_7C15);
        let z = (self.0 ^ (self.0 >> 30)).wrapping_mul(0xBF58_476D_1CE4_E5B9);
        ((z ^ (z >> 27)).wrapping_mul(0x94D0_49BB_1331_11EB) >> 33) as usize % n
    }

    pub fn one_in(&mut self, n: usize) -> bool {
        self.below(n) == 0
    }

    pub fn pick<T: Clone>(&mut self, items: &[T]) -> T {
        items[self.below(items.len())].clone()
    }
}

pub const EVENTS: [&str; 4] = ["a", "b", "c", "a.x"];

/// A state, and whether it must be active or inactive.
pub type Condition = (usize, bool);

#[derive(Clone, Debug)]
pub enum Act {
    Log(String),
    Raise(&'static str),
    /// The event's name is also its id.
    Send(&'static str, u64),
    Cancel(&'static str),
    If(Condition, Box<Act>, Box<Act>),
}

#[derive(Clone, Debug, PartialEq)]
pub enum Trigger {
    Always,
    Events(Vec<String>),
    After(u64),
}

#[derive(Clone, Debug)]
pub struct Transition {
    pub source: usize,
    pub trigger: Trigger,
    pub condition: Option<Condition>,
    pub targets: Vec<usize>,
    pub internal: bool,
    pub acts: Vec<Act>,
}

#[derive(Debug)]
pub struct State {
    pub kind: Kind,
    pub parent: Option<usize>,
    pub children: Vec<usize>,
    pub histories: Vec<usize>,
    /// The targets and actions of a compound state's initial transition, or of a history's default.
    pub initial: (Vec<usize>, Vec<Act>),
    pub enter: Vec<Act>,
    pub exit: Vec<Act>,
}

/// States are in document order, and state 0 is the root.
pub struct Model {
    pub states: Vec<State>,
    pub transitions: Vec<Transition>,
    /// Whether it keeps to what the Rust builder can say, rather than to what a file can.
    pub typed: bool,
}

impl Model {
    pub fn new(typed: bool) -> Self {
        let mut model = Self { states: Vec::new(), transitions: Vec::new(), typed };
        model.add(Kind::State, None);
        model
    }

    pub fn ancestors(&self, state: usize) -> Vec<usize> {
        std::iter::successors(self.states[state].parent, |&state| self.states[state].parent).collect()
    }

    pub fn is_descendant(&self, state: usize, of: usize) -> bool {
        self.ancestors(state).contains(&of)
    }

    pub fn add(&mut self, kind: Kind, parent: Option<usize>) -> usize {
        let id = self.states.len();
        let (children, histories, enter, exit) = Default::default();
        self.states.push(State { kind, parent, children, histories, initial: Default::default(), enter, exit });
        match parent.map(|parent| &mut self.states[parent]) {
            Some(parent) if kind.is_history() => parent.histories.push(id),
            Some(parent) => parent.children.push(id),
            None => {}
        }
        id
    }

    /// Fills `top`, the last state so far, with a random chart.
    pub fn grow(&mut self, top: usize, rng: &mut Rng) {
        // A third of the charts are plain hierarchies, which is where the engine takes its shortcuts.
        let plain = rng.one_in(3);
        self.branch(top, 0, plain, rng);
        let all: Vec<_> = (top.max(1)..self.states.len()).collect();
        let real: Vec<_> = all.iter().copied().filter(|&state| !self.states[state].kind.is_history()).collect();
        for state in top..self.states.len() {
            self.choose_initial(state, &real, rng);
        }
        for &state in &real {
            self.states[state].enter = self.acts(format!("enter s{state}"), &real, rng);
            self.states[state].exit = self.acts(format!("exit s{state}"), &real, rng);
            for _ in 0..if self.states[state].kind == Kind::Final { 0 } else { rng.below(4) } {
                let trigger = self.trigger(state, &real, plain, rng);
                let guarded = rng.one_in(4) || trigger == Trigger::Always;
                let condition = guarded.then(|| (rng.pick(&real), rng.one_in(3)));
                let targets =
                    if trigger != Trigger::Always && rng.one_in(8) { vec![] } else { self.targets(&all, rng) };
                let acts = self.acts(format!("take t{}", self.transitions.len()), &real, rng);
                self.transitions.push(Transition {
                    source: state,
                    trigger,
                    condition,
                    targets,
                    internal: rng.one_in(3),
                    acts,
                });
            }
        }
    }

    fn branch(&mut self, parent: usize, depth: usize, plain: bool, rng: &mut Rng) {
        let children = 1 + rng.below(2) + rng.below(2);
        let histories = [Kind::History, Kind::DeepHistory]
            .map(|kind| (kind, (parent != 0 && !plain && rng.one_in(4)).then(|| rng.below(children + 1))));
        for index in 0..=children {
            for (kind, _) in histories.into_iter().filter(|&(_, place)| place == Some(index)) {
                self.add(kind, Some(parent));
            }
            if index == children {
                break;
            }
            let in_parallel = self.states[parent].kind == Kind::Parallel;
            if !plain && !in_parallel && index > 0 && rng.one_in(if parent == 0 { 12 } else { 4 }) {
                self.add(Kind::Final, Some(parent));
            } else if depth >= 3 || rng.below(5) < depth + usize::from(!in_parallel) {
                self.add(Kind::State, Some(parent));
            } else {
                let child = self.add(if !plain && rng.one_in(2) { Kind::Parallel } else { Kind::State }, Some(parent));
                self.branch(child, depth + 1, plain, rng);
            }
        }
    }

    fn choose_initial(&mut self, state: usize, real: &[usize], rng: &mut Rng) {
        let State { kind, parent, .. } = self.states[state];
        let within = if kind.is_history() { parent.unwrap() } else { state };
        let holder = &self.states[within];
        if holder.children.is_empty() || kind == Kind::Parallel {
            return;
        }
        let is_candidate = |&other: &usize| {
            let is_own_history = holder.histories.contains(&other);
            self.is_descendant(other, within) && !(is_own_history && (kind.is_history() || self.typed))
        };
        let inside: Vec<_> = (within..self.states.len()).filter(is_candidate).collect();
        let targets = match holder.kind {
            Kind::Parallel if self.typed => holder.children.clone(),
            _ if self.typed && kind.is_history() => holder.initial.0.clone(),
            _ if rng.one_in(2) => vec![holder.children[0]],
            _ => self.targets(&inside, rng),
        };
        let acts = if self.typed || state == 0 { vec![] } else { self.acts(format!("begin s{state}"), real, rng) };
        self.states[state].initial = (targets, acts);
    }

    /// One state, or sometimes two that are in different regions.
    fn targets(&self, from: &[usize], rng: &mut Rng) -> Vec<usize> {
        let is_history = |state: usize| self.states[state].kind.is_history();
        let position = |state: usize| if is_history(state) { self.states[state].parent.unwrap() } else { state };
        let (first, second) = (rng.pick(from), rng.pick(from));
        let (a, b) = (position(first), position(second));
        let common = self.ancestors(a).into_iter().find(|&state| self.is_descendant(b, state));
        let apart = a != b && !self.is_descendant(a, b) && !self.is_descendant(b, a);
        let sayable = !(self.typed && (is_history(first) || is_history(second)));
        let both = apart && sayable && common.is_some_and(|state| self.states[state].kind == Kind::Parallel);
        if both { vec![first, second] } else { vec![first] }
    }

    fn trigger(&self, state: usize, real: &[usize], plain: bool, rng: &mut Rng) -> Trigger {
        let names = match rng.below(16) {
            0 if !plain => return Trigger::Always,
            1 | 2 if self.typed => return Trigger::After(rng.below(8).div_ceil(2) as u64),
            3 | 4 if self.typed || rng.one_in(2) => vec![format!("done.state.s{state}")],
            3 => vec![format!("done.state.s{}", rng.pick(real))],
            4 => vec![rng.pick(&["*", "a.*", "a.", "a.x.y", "done", "done.state"]).into()],
            5 if !self.typed => vec![rng.pick(&EVENTS).into(), rng.pick(&EVENTS).into()],
            _ => vec![rng.pick(&EVENTS).into()],
        };
        Trigger::Events(names)
    }

    fn acts(&self, name: String, real: &[usize], rng: &mut Rng) -> Vec<Act> {
        let log = |text: &str| Box::new(Act::Log(text.into()));
        let extra = match rng.below(30) {
            0 => Some(Act::Raise(rng.pick(&EVENTS))),
            1 => Some(Act::Send(rng.pick(&EVENTS), rng.below(4) as u64 + u64::from(self.typed))),
            2 => Some(Act::Cancel(rng.pick(&EVENTS))),
            3..12 => Some(Act::If((rng.pick(real), rng.one_in(2)), log("yes"), log("no"))),
            _ => None,
        };
        [Act::Log(name)].into_iter().chain(extra).collect()
    }
}
