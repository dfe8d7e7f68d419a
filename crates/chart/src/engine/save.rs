//! Saves a machine by the names of its states, so that a save outlives changes to the chart.

use super::{Memory, Phase, Signal, Taken};
use crate::definition::{Definition, Kind, ROOT, StateId, TransitionId, Trigger};
use alloc::collections::{BTreeMap, BTreeSet};
use alloc::{borrow::Cow, format, string::String, vec::Vec};
use serde::{Deserialize, Deserializer, Serialize, Serializer, de, ser};

const VERSION: u32 = 1;

type Name<'a> = Cow<'a, str>;

#[derive(Serialize, Deserialize)]
#[serde(rename = "Machine")]
struct Saved<'a> {
    version: u32,
    /// The innermost active states. `None` before the start, and empty once stopped.
    states: Option<Vec<Name<'a>>>,
    /// Each state that has a history record, with the innermost states in it.
    history: Vec<(Name<'a>, Vec<Name<'a>>)>,
    pending: Vec<Pending<'a>>,
    allowed: Vec<(Name<'a>, Name<'a>)>,
}

/// Timers go by their state and their place among its timers, and held transitions by their two ends.
#[derive(Serialize, Deserialize)]
enum Pending<'a> {
    /// A timer with nothing `left` has fired, and is kept so as to tell it from one that is new to the chart.
    Timer {
        state: Name<'a>,
        nth: usize,
        left: Option<u64>,
    },
    Event {
        event: String,
        left: u64,
    },
    Held {
        from: Name<'a>,
        to: Name<'a>,
        nth: Option<usize>,
        event: Option<String>,
    },
}

/// `name_event` spells a waiting event, or says why it cannot be saved.
pub(crate) fn serialize<E: Clone, S: Serializer>(
    definition: &Definition,
    memory: &Memory<E>,
    name_event: impl Fn(&E) -> Result<String, String>,
    serializer: S,
) -> Result<S::Ok, S::Error> {
    let about = |cause| ser::Error::custom(format!("cannot save {}: {cause}", definition.title()));
    save(definition, memory, &name_event).map_err(about)?.serialize(serializer)
}

pub(crate) fn deserialize<'de, E, D: Deserializer<'de>>(
    definition: &Definition,
    find_event: impl Fn(&str) -> Option<E>,
    deserializer: D,
) -> Result<Memory<E>, D::Error> {
    let about = |cause| de::Error::custom(format!("cannot load {}: {cause}", definition.title()));
    load(definition, Saved::deserialize(deserializer)?, find_event).map_err(about)
}

/// The root is not saved under its title, which a state may share and a rename would change.
fn saved_name(definition: &Definition, state: StateId) -> &str {
    if state == ROOT { "*" } else { definition.name(state) }
}

fn timers_of(definition: &Definition, state: StateId) -> impl Iterator<Item = TransitionId> {
    let is_timed = |&id: &TransitionId| matches!(definition.edge(id).trigger, Trigger::After(_) | Trigger::Every(_));
    definition.node(state).transitions.iter().copied().filter(is_timed)
}

fn between(definition: &Definition, from: StateId, to: StateId) -> impl Iterator<Item = TransitionId> {
    definition.node(from).transitions.iter().copied().filter(move |&id| definition.targets(id).first() == Some(&to))
}

/// The timers of the active states, each with its place among those of its state.
fn active_timers<E>(definition: &Definition, memory: &Memory<E>) -> Vec<(usize, TransitionId)> {
    let running = memory.phase != Phase::FRESH && memory.phase != Phase::STOPPED && !memory.is_finished(definition);
    let states = [ROOT].into_iter().chain(memory.active(definition).states()).filter(|_| running);
    states.flat_map(|state| timers_of(definition, state).enumerate()).collect()
}

fn save<'a, E: Clone>(
    definition: &'a Definition,
    memory: &Memory<E>,
    event_name: &impl Fn(&E) -> Result<String, String>,
) -> Result<Saved<'a>, String> {
    let active = memory.active(definition);
    let name = |state: StateId| Name::from(saved_name(definition, state));

    let (mut pending, mut running) = (Vec::new(), BTreeSet::new());
    let timer = |id: TransitionId, left| {
        let state = definition.source(id);
        Pending::Timer { state: name(state), nth: timers_of(definition, state).take_while(|&t| t != id).count(), left }
    };
    for (left, signal) in memory.timers() {
        match signal {
            Signal::Timer(id) if running.insert(id) => pending.push(timer(id, Some(left))),
            Signal::Event(event) => pending.push(Pending::Event { event: event_name(&event)?, left }),
            _ => {}
        }
    }
    let spent = active_timers(definition, memory).into_iter().filter(|(_, id)| !running.contains(id));
    pending.extend(spent.map(|(_, id)| timer(id, None)));
    for (taken, event) in memory.waiting() {
        let (from, to) = (taken.source, taken.target.unwrap_or(ROOT));
        let nth = between(definition, from, to).position(|id| Some(id) == taken.transition);
        let event = event.as_ref().map(event_name).transpose()?;
        pending.push(Pending::Held { from: name(from), to: name(to), nth, event });
    }

    let is_leaf = |&state: &StateId| definition.children(state).is_empty();
    let record = |parent| (name(parent), active.remembered(parent).filter(is_leaf).map(name).collect::<Vec<_>>());
    let parents = definition.states().filter(|&state| active.next_remembered(state, state).is_some());
    Ok(Saved {
        version: VERSION,
        states: (memory.phase != Phase::FRESH).then(|| active.leaves().map(name).collect()),
        history: parents.map(record).collect(),
        pending,
        allowed: memory.allowed().iter().map(|&(from, to)| (name(from), name(to))).collect(),
    })
}

fn load<E>(definition: &Definition, saved: Saved, find_event: impl Fn(&str) -> Option<E>) -> Result<Memory<E>, String> {
    if saved.version != VERSION {
        return Err(format!("the machine is in format {}, and only format {VERSION} is known", saved.version));
    }
    let ids: BTreeMap<_, _> =
        (0..definition.nodes.len() as StateId).map(|id| (saved_name(definition, id), id)).collect();
    let id = |name: &Name| ids.get(&**name).copied().ok_or_else(|| format!("its chart has no state `{name}`"));
    let all = |names: &[Name]| names.iter().map(id).collect::<Result<Vec<_>, _>>();
    let event = |name: &str| find_event(name).ok_or_else(|| format!("its chart has no event `{name}`"));

    let mut memory = Memory::new();
    if let Some(leaves) = &saved.states {
        memory.phase = if leaves.is_empty() { Phase::STOPPED } else { Phase::RESTING };
        configuration(definition, ROOT, &all(leaves)?)?
            .into_iter()
            .for_each(|state| memory.activate(definition, state));
    }
    for (parent, leaves) in &saved.history {
        let parent = id(parent)?;
        for state in configuration(definition, parent, &all(leaves)?)? {
            memory.remember(definition, parent, state);
        }
    }
    for (from, to) in &saved.allowed {
        let (from, to) = (id(from)?, id(to)?);
        if to == ROOT || definition.kind(to).is_history() {
            return Err(format!("`{}` is not a state to move to", definition.name(to)));
        }
        memory.more().allowed.push((from, to));
    }
    memory.more.iter_mut().for_each(|more| more.allowed.sort_unstable());

    let mut unseen: BTreeSet<_> = active_timers(definition, &memory).into_iter().map(|(_, timer)| timer).collect();
    for pending in saved.pending {
        match pending {
            Pending::Timer { state, nth, left } => {
                let timer = timers_of(definition, id(&state)?).nth(nth).filter(|timer| unseen.remove(timer));
                if let (Some(timer), Some(left)) = (timer, left) {
                    memory.schedule(left, Signal::Timer(timer));
                }
            }
            Pending::Event { event: name, left } => memory.schedule(left, Signal::Event(event(&name)?)),
            Pending::Held { from, to, nth, event: name } => {
                let (source, target, active) = (id(&from)?, id(&to)?, memory.active(definition));
                let taken = match nth {
                    Some(nth) => between(definition, source, target).nth(nth).map(|id| Taken::transition(active, id)),
                    None if target == ROOT || definition.kind(target).is_history() => None,
                    None => Some(Taken::unlisted(definition, source, target)),
                };
                let taken = taken.filter(|_| active.contains(source));
                let taken =
                    taken.ok_or_else(|| format!("its chart has no transition from `{from}` to `{to}` to resume"))?;
                memory.more().waiting.push((taken, name.as_deref().map(event).transpose()?));
            }
        }
    }
    // A timer that is new to the chart starts now, or its state might never be left.
    for timer in unseen {
        let ticks = match definition.edge(timer).trigger {
            Trigger::After(Some(ticks)) | Trigger::Every(ticks) => ticks,
            _ => 1,
        };
        memory.schedule(ticks.into(), Signal::Timer(timer));
    }
    Ok(memory)
}

/// The leaves and their ancestors below `top`, parents first, if the chart can be in exactly those states.
fn configuration(definition: &Definition, top: StateId, leaves: &[StateId]) -> Result<BTreeSet<StateId>, String> {
    let mut states = BTreeSet::new();
    for &leaf in leaves {
        if leaf == top || !definition.contains(top, leaf) || definition.kind(leaf).is_history() {
            return Err(format!("`{}` is not a state of `{}`", definition.name(leaf), definition.name(top)));
        }
        states.extend(definition.lineage(leaf).take_while(|&state| state != top));
    }
    for state in states.iter().copied().chain((!leaves.is_empty()).then_some(top)) {
        let (name, children) = (definition.name(state), definition.children(state));
        let (present, absent): (Vec<&StateId>, Vec<_>) = children.iter().partition(|child| states.contains(child));
        match (definition.kind(state), &present[..], absent.first()) {
            (Kind::Parallel, _, Some(&&region)) => {
                return Err(format!("it has no state for the region `{}` of `{name}`", definition.name(region)));
            }
            (Kind::State, [], Some(_)) => return Err(format!("it does not say which child of `{name}` is active")),
            (Kind::State, [a, b, ..], _) => {
                return Err(format!("`{}` and `{}` cannot both be active", definition.name(**a), definition.name(**b)));
            }
            _ => {}
        }
    }
    Ok(states)
}
