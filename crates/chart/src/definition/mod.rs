//! A checked chart as plain tables of integer ids, which every front end builds and the engine reads.

mod diagram;
mod draft;
mod lint;

pub(crate) use draft::Draft;

use alloc::{format, string::String, vec::Vec};
use core::ops::Range;

/// A state's place in its chart, counting parents before their children. 0 is the chart itself.
pub type StateId = u32;
/// A transition's place in its chart.
pub type TransitionId = u32;

/// How many levels deep states may nest.
pub const MAX_DEPTH: usize = 256;

pub(crate) const ROOT: StateId = 0;

/// What sort of state a state is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    /// An ordinary state. If it has children, one of them is active at a time.
    State,
    /// A state whose children, its regions, are all active at once.
    Parallel,
    /// A state that completes its parent.
    Final,
    /// Never active: as a target, it stands for the child that its parent was last in.
    History,
    /// Never active: as a target, it stands for everything that its parent was last in.
    DeepHistory,
}

impl Kind {
    /// Whether this is either kind of history.
    pub fn is_history(self) -> bool {
        matches!(self, Self::History | Self::DeepHistory)
    }
}

#[derive(Debug)]
pub(crate) struct Node {
    pub name: String,
    pub kind: Kind,
    pub parent: StateId,
    /// One past the last descendant.
    pub end: StateId,
    pub depth: u16,
    /// Whether some ancestor is parallel.
    pub in_region: bool,
    /// Whether its code may ask for any state next.
    pub open: bool,
    /// It is no mistake that nothing leaves it.
    pub lasts: bool,
    /// Histories are not among these.
    pub children: Vec<StateId>,
    pub transitions: Vec<TransitionId>,
    /// Where a compound state starts, or where a history leads before it has a record.
    pub initial: Option<TransitionId>,
    /// For the parent of a history: the words of a machine's memory that hold its record.
    pub record: Option<Range<usize>>,
}

/// What sets a transition off.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Trigger {
    Initial,
    Always,
    /// Any of these names, of which `*` matches every event.
    Events(Vec<String>),
    /// A timer, with its length unless that is computed.
    After(Option<u32>),
    Every(u32),
    Done,
    /// A legal move, taken when asked for.
    Move,
}

/// What is known of a guard without running it.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(not(feature = "scxml"), allow(dead_code))]
pub(crate) enum Condition {
    Named(String),
    False,
    In(StateId),
    NotIn(StateId),
}

/// The part of a chart that a message is about.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Place {
    State(StateId),
    Transition(TransitionId),
}

/// Something wrong with a chart.
#[derive(Clone, Debug)]
pub(crate) struct Flaw {
    #[cfg_attr(not(feature = "scxml"), allow(dead_code))]
    pub place: Place,
    pub message: String,
}

#[derive(Debug)]
pub(crate) struct Edge {
    pub source: StateId,
    /// In document order. Empty for a transition that leaves and enters nothing.
    pub targets: Vec<StateId>,
    pub trigger: Trigger,
    pub guard: Option<Condition>,
    pub internal: bool,
    /// The state within which it exits and enters, unless it has no target or that depends on a history.
    pub domain: Option<StateId>,
}

impl Edge {
    pub fn new(source: StateId, trigger: Trigger, targets: Vec<StateId>) -> Self {
        Self { source, targets, trigger, guard: None, internal: false, domain: None }
    }
}

/// The first of some sorted states that is not before `from`.
#[inline]
pub(crate) fn first_from(states: &[StateId], from: StateId) -> Option<StateId> {
    states.get(states.partition_point(|&state| state < from)).copied()
}

/// The shape of a chart, without its code: for checks, diagrams, inspectors and coverage.
///
/// Methods that take an id panic if it is not from this chart.
#[derive(Debug)]
pub struct Definition {
    pub(crate) nodes: Vec<Node>,
    pub(crate) edges: Vec<Edge>,
    /// How many words of a machine's memory hold its regions' states. History records follow them.
    pub(crate) region_words: usize,
    pub(crate) words: usize,
    /// The states that have eventless transitions, in order.
    pub(crate) eventless: Vec<StateId>,
    pub(crate) step_limit: u32,
}

impl Definition {
    /// The chart's name: that of the type that owns it, or the one in its file.
    pub fn title(&self) -> &str {
        self.name(ROOT)
    }

    /// Every state that can be active, parents before their children.
    pub fn states(&self) -> impl Iterator<Item = StateId> + '_ {
        (1..self.nodes.len() as StateId).filter(|&state| !self.kind(state).is_history())
    }

    /// A state's name.
    pub fn name(&self, state: StateId) -> &str {
        &self.node(state).name
    }

    /// What sort of state this is.
    pub fn kind(&self, state: StateId) -> Kind {
        self.node(state).kind
    }

    /// The state that holds this one, or `None` at the top level.
    pub fn parent(&self, state: StateId) -> Option<StateId> {
        Some(self.node(state).parent).filter(|&parent| parent != ROOT)
    }

    /// How deep a state is nested: 1 at the top level.
    pub fn depth(&self, state: StateId) -> usize {
        self.node(state).depth.into()
    }

    /// A state's children, or its regions.
    pub fn children(&self, state: StateId) -> &[StateId] {
        &self.node(state).children
    }

    /// Every transition that a trace can report.
    pub fn transitions(&self) -> impl Iterator<Item = TransitionId> + '_ {
        (0..self.edges.len() as TransitionId).filter(|&id| self.edge(id).trigger != Trigger::Initial)
    }

    /// The state that a transition belongs to; 0 for one that applies in any state.
    pub fn source(&self, transition: TransitionId) -> StateId {
        self.edge(transition).source
    }

    /// Where a transition leads. This is empty if it stays.
    pub fn targets(&self, transition: TransitionId) -> &[StateId] {
        &self.edge(transition).targets
    }

    /// A transition's trigger and guard, such as `Hit [is_weak]` or `after 45`.
    pub fn label(&self, transition: TransitionId) -> String {
        let edge = self.edge(transition);
        let trigger = match &edge.trigger {
            Trigger::Initial | Trigger::Always | Trigger::Move => String::new(),
            Trigger::Events(names) => names.join(", "),
            Trigger::After(Some(ticks)) => format!("after {ticks}"),
            Trigger::After(None) => "after a while".into(),
            Trigger::Every(ticks) => format!("every {ticks}"),
            Trigger::Done => "done".into(),
        };
        let guard = edge.guard.as_ref().map(|guard| match *guard {
            Condition::Named(ref name) => name.clone(),
            Condition::False => "false".into(),
            Condition::In(state) => format!("in {}", self.name(state)),
            Condition::NotIn(state) => format!("not in {}", self.name(state)),
        });
        match guard {
            Some(guard) if trigger.is_empty() => format!("[{guard}]"),
            Some(guard) => format!("{trigger} [{guard}]"),
            None => trigger,
        }
    }

    /// A transition in a line, such as `Windup -> Strike (after 45)`.
    pub fn describe(&self, transition: TransitionId) -> String {
        let mut text = String::from(self.name(self.source(transition)));
        for (i, &target) in self.targets(transition).iter().enumerate() {
            text += if i == 0 { " -> " } else { ", " };
            text += self.name(target);
        }
        let label = self.label(transition);
        if label.is_empty() { text } else { format!("{text} ({label})") }
    }

    #[inline]
    pub(crate) fn node(&self, state: StateId) -> &Node {
        &self.nodes[state as usize]
    }

    #[inline]
    pub(crate) fn edge(&self, transition: TransitionId) -> &Edge {
        &self.edges[transition as usize]
    }

    /// Whether `inner` is `outer` or one of its descendants.
    #[inline]
    pub(crate) fn contains(&self, outer: StateId, inner: StateId) -> bool {
        outer <= inner && inner < self.node(outer).end
    }

    /// The state itself, then its ancestors up to the root.
    #[inline]
    pub(crate) fn lineage(&self, state: StateId) -> impl Iterator<Item = StateId> + '_ {
        core::iter::successors(Some(state), |&state| (state != ROOT).then(|| self.node(state).parent))
    }

    /// A history stands for its parent wherever only its position matters.
    pub(crate) fn position(&self, state: StateId) -> StateId {
        if self.kind(state).is_history() { self.node(state).parent } else { state }
    }

    /// The innermost state that is or holds both.
    pub(crate) fn common_ancestor(&self, a: StateId, b: StateId) -> StateId {
        self.lineage(a).find(|&state| self.contains(state, b)).unwrap_or(ROOT)
    }

    /// The child of `parent` that is or holds `descendant`.
    #[inline]
    pub(crate) fn child_toward(&self, parent: StateId, descendant: StateId) -> StateId {
        let children = self.children(parent);
        children[children.partition_point(|&child| child <= descendant) - 1]
    }

    /// The state within which a transition exits and enters, given the first and last of its real targets.
    pub(crate) fn domain(&self, source: StateId, internal: bool, first: StateId, last: StateId) -> StateId {
        let encloses =
            |&state: &StateId| self.kind(state) == Kind::State && state < first && last < self.node(state).end;
        self.lineage(source).skip(usize::from(!internal)).find(encloses).unwrap_or(ROOT)
    }
}
