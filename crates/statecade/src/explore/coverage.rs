//! How much of a game a search has seen.

use crate::chart::{Definition, StepKind};
use crate::inspect::{ChartNote, SceneView};
use std::collections::BTreeSet;

#[derive(Default)]
pub(super) struct Coverage<'a> {
    pub scenes: Vec<String>,
    charts: Vec<Seen<'a>>,
}

struct Seen<'a> {
    chart: &'a Definition,
    states: BTreeSet<u32>,
    transitions: BTreeSet<u32>,
}

impl<'a> Coverage<'a> {
    fn of(&mut self, chart: &'a Definition) -> &mut Seen<'a> {
        match self.charts.iter().position(|seen| std::ptr::eq(seen.chart, chart)) {
            Some(index) => &mut self.charts[index],
            None => self.charts.push_mut(Seen { chart, states: BTreeSet::new(), transitions: BTreeSet::new() }),
        }
    }

    pub fn add_scenes(&mut self, scenes: &[SceneView]) {
        for scene in scenes {
            if !self.scenes.iter().any(|name| name == scene.name) {
                self.scenes.push(scene.name.into());
            }
        }
    }

    /// Counts the states that are active already, as in a save, and so will not be seen to be entered.
    pub fn add_active(&mut self, scenes: &[SceneView<'a>]) {
        for SceneView { parts, actors, .. } in scenes {
            let charts = parts.iter().map(|part| part.chart).chain(actors.iter().map(|actor| actor.chart));
            charts.flatten().for_each(|active| self.of(active.definition()).states.extend(active.states()));
        }
    }

    pub fn add(&mut self, ChartNote { step, .. }: &ChartNote) {
        let seen = self.of(step.definition);
        match step.kind {
            StepKind::Enter => _ = seen.states.insert(step.state),
            StepKind::Transition => seen.transitions.extend(step.transition),
            StepKind::Exit | StepKind::Refused => {}
        }
    }

    /// The names of the charts.
    pub fn charts(&self) -> Vec<String> {
        self.charts.iter().map(|seen| seen.chart.title().into()).collect()
    }

    pub fn unreached_states(&self) -> Vec<String> {
        let each = self.charts.iter().flat_map(|Seen { chart, states, .. }| {
            let unreached = chart.states().filter(|state| !states.contains(state) && !chart.kind(*state).is_history());
            unreached.map(|state| format!("{}: {}", chart.title(), chart.name(state)))
        });
        each.collect()
    }

    pub fn untaken_transitions(&self) -> Vec<String> {
        let each = self.charts.iter().flat_map(|Seen { chart, states, transitions }| {
            // Those out of a state that was never reached go without saying. State 0 is the whole chart.
            let had_a_chance = |source| source == 0 || states.contains(&source);
            let untaken =
                chart.transitions().filter(move |&id| !transitions.contains(&id) && had_a_chance(chart.source(id)));
            untaken.map(|transition| format!("{}: {}", chart.title(), chart.describe(transition)))
        });
        each.collect()
    }
}
