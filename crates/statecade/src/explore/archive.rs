//! The moments that showed something new, and the ways to them.

use super::novelty::Feature;
use super::stroke::Stroke;
use crate::{Game, Rng, memory};
use std::collections::HashMap;
use std::rc::Rc;

/// Beyond this many, the lead that has been tried most makes way.
const MAX_LEADS: usize = 4096;
/// It holds fewer for a game so large that they have made the process grow by this much.
const MAX_BYTES: usize = 1 << 30;

pub(super) struct Moment {
    pub game: Game,
    /// The last stroke on the way to it, as a place in [`Archive::trail`].
    pub reached_by: Option<usize>,
}

/// A feature, and the first moment that had it.
struct Lead {
    feature: Feature,
    moment: Rc<Moment>,
    /// How often it has been started from, or come across.
    wear: u32,
}

pub(super) struct Archive {
    start: Rc<Moment>,
    leads: Vec<Lead>,
    /// Every feature that was ever seen, and where its lead is or was.
    seen: HashMap<Feature, usize>,
    /// Strokes, each with the place of the one before it.
    trail: Vec<(Stroke, Option<usize>)>,
    memory_at_first: usize,
    room: usize,
}

impl Archive {
    pub fn new(start: &Game) -> Self {
        Self {
            start: Rc::new(Moment { game: start.clone(), reached_by: None }),
            leads: Vec::new(),
            seen: HashMap::new(),
            trail: Vec::new(),
            memory_at_first: memory::in_use(),
            room: MAX_LEADS,
        }
    }

    /// A moment to play on from. The less that its feature has been seen, the likelier it is.
    pub fn choose(&mut self, rng: &Rng) -> Rc<Moment> {
        let wants_place = rng.chance(0.5) && self.leads.iter().any(|lead| lead.feature.is_place);
        let weight = |lead: &Lead| f32::from(lead.feature.is_place == wants_place) / (lead.wear as f32 + 1.0).powi(2);
        let mut left = rng.range(0.0..self.leads.iter().map(weight).sum());
        let chosen = self.leads.iter_mut().find(|lead| {
            left -= weight(lead);
            left < 0.0
        });
        // A new game now and then, in case all the leads are in a corner.
        let Some(lead) = chosen.filter(|_| !rng.chance(0.02)) else { return self.start.clone() };
        lead.wear = lead.wear.saturating_add(1);
        lead.moment.clone()
    }

    /// Wears the features that are known, and leaves in `features` those that are not.
    pub fn sift(&mut self, features: &mut Vec<Feature>) {
        features.retain(|feature| {
            let Some(&index) = self.seen.get(feature) else { return true };
            let lead = &mut self.leads[index];
            lead.wear = lead.wear.saturating_add((lead.feature == *feature).into());
            false
        });
    }

    /// Keeps `game` as the lead of new features. It was reached by `strokes`, after the one at `from`.
    pub fn add(&mut self, features: &[Feature], game: &Game, from: Option<usize>, strokes: &[Stroke]) -> Option<usize> {
        let reached_by = strokes.iter().fold(from, |before, &stroke| {
            self.trail.push((stroke, before));
            Some(self.trail.len() - 1)
        });
        if memory::in_use().saturating_sub(self.memory_at_first) > MAX_BYTES {
            self.room = self.room.min(self.leads.len().max(1));
        }
        let moment = Rc::new(Moment { game: game.clone(), reached_by });
        for &feature in features {
            if self.seen.contains_key(&feature) {
                continue;
            }
            let (lead, mut index) = (Lead { feature, moment: moment.clone(), wear: 0 }, self.leads.len());
            if index < self.room {
                self.leads.push(lead);
            } else {
                index = (0..index).max_by_key(|&index| self.leads[index].wear).unwrap_or(0);
                self.leads[index] = lead;
            }
            self.seen.insert(feature, index);
        }
        reached_by
    }

    /// All the strokes from the start up to this one.
    pub fn way_to(&self, last: Option<usize>) -> Vec<Stroke> {
        let places = std::iter::successors(last, |&place| self.trail[place].1);
        let mut strokes: Vec<Stroke> = places.map(|place| self.trail[place].0).collect();
        strokes.reverse();
        strokes
    }
}
