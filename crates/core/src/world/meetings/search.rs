//! Finding the pairs that pass a test: first by their bounds, and then exactly.

use crate::geometry::{BroadPhase, Contact, MAX_PAIRS, Pair, Shape, images, path};
use crate::interactions::Test;
use crate::math::{Rect, Vec2};
use crate::world::{Table, World};

/// The bounds of one type's shapes, by row.
#[derive(Default)]
pub(crate) struct Measures {
    pub bounds: Vec<Rect>,
    /// Whether every shape is a box, so that the bounds alone decide.
    pub only_boxes: bool,
}

impl Measures {
    #[inline]
    pub fn fill(&mut self, shapes: impl ExactSizeIterator<Item = Shape>) {
        let mut only_boxes = true;
        self.bounds.resize(shapes.len(), Rect::default());
        for (bounds, shape) in self.bounds.iter_mut().zip(shapes) {
            *bounds = shape.raw_bounds();
            only_boxes &= shape.is_box();
        }
        self.only_boxes = only_boxes;
    }
}

/// What is known of a table in this tick.
#[derive(Default)]
struct Survey {
    measures: Measures,
    measured: bool,
    sweeps: Option<bool>,
}

#[derive(Default)]
pub(super) struct Searcher {
    broad: BroadPhase,
    surveys: Vec<Survey>,
    /// For each side, when its usual bounds will not do.
    special: [Measures; 2],
}

/// One test, applied to the actors of two tables.
#[derive(Clone, Copy)]
pub(super) struct Trial<'a> {
    tables: [&'a Table; 2],
    test: &'a Test,
    wrap: Option<Rect>,
}

impl Searcher {
    pub fn start_tick(&mut self, tables: usize) {
        self.broad.forget_names();
        self.surveys.resize_with(tables, Survey::default);
        self.surveys.iter_mut().for_each(|survey| (survey.measured, survey.sweeps) = (false, None));
    }

    /// Appends the pairs that pass `test` to `passed`, in order. `swept` hears of those that moved relative to each
    /// other, and how far through the tick they met.
    pub fn search(
        &mut self,
        world: &World,
        tables: [usize; 2],
        test: &Test,
        passed: &mut Vec<Pair>,
        mut swept: impl FnMut(Pair, f32),
    ) {
        let trial = Trial::new(world, tables, test);
        let [(first_is_special, first_sweeps), (second_is_special, second_sweeps)] =
            [0, 1].map(|side| self.measure(trial, side, tables[side]));
        let [first, second] = [(0, first_is_special), (1, second_is_special)]
            .map(|(side, special)| if special { &self.special[side] } else { &self.surveys[tables[side]].measures });

        let one_type = tables[0] == tables[1];
        let one_list = one_type && test.shapes.iter().all(Option::is_none);
        let names = [(!first_is_special).then_some(tables[0]), (!second_is_special).then_some(tables[1])];
        let found = match one_list {
            true => self.broad.among(&first.bounds, trial.wrap),
            false => self.broad.between([&first.bounds, &second.bounds], names, trial.wrap),
        };
        let Some(found) = found else {
            let [a, b] = trial.tables.map(|table| table.kind.name);
            panic!("over {MAX_PAIRS} pairs of {a} and {b} touch at once: are they all on one spot?")
        };
        let found = found.iter().copied().filter(|pair| !one_type || pair.first() < pair.second());

        let plain = trial.wrap.is_none() && test.within.is_none() && !first_sweeps && !second_sweeps;
        if plain && first.only_boxes && second.only_boxes {
            let (first, second) = (&first.bounds[..], &second.bounds[..]);
            found.filter(|pair| first[pair.first()].overlaps(second[pair.second()])).for_each(|pair| passed.push(pair));
        } else if plain {
            passed.extend(
                found.filter(|pair| trial.shape(0, pair.first()).touches_nearby(&trial.shape(1, pair.second()))),
            );
        } else {
            for pair in found {
                let motion = if first_sweeps || second_sweeps { trial.motion(pair) } else { Vec2::ZERO };
                let Some(fraction) = trial.meeting(pair, motion) else { continue };
                passed.push(pair);
                if motion != Vec2::ZERO {
                    swept(pair, fraction);
                }
            }
        }
    }

    /// Works out one side's bounds. Says whether they are the special ones, and whether any of that side has a motion.
    #[inline]
    fn measure(&mut self, trial: Trial, side: usize, table: usize) -> (bool, bool) {
        let (survey, special, table) = (&mut self.surveys[table], &mut self.special[side], trial.tables[side]);
        let sweeps = *survey.sweeps.get_or_insert_with(|| table.column.has_motion());
        if let Some(shape) = &trial.test.shapes[side] {
            shape.measure(table, special);
        } else {
            if !std::mem::replace(&mut survey.measured, true) {
                table.column.measure(&mut survey.measures);
            }
            if !sweeps && trial.test.within.is_none() {
                return (false, false);
            }
            special.bounds.clone_from(&survey.measures.bounds);
        }
        if let Some(distance) = trial.test.within {
            special.bounds.iter_mut().for_each(|bounds| *bounds = reach(*bounds, distance / 2.0));
        } else if sweeps {
            for (row, bounds) in special.bounds.iter_mut().enumerate() {
                *bounds = reach(path(*bounds, -table.column.motion(row)), 0.0);
            }
        }
        (true, sweeps)
    }
}

/// `bounds` grown by `distance`, and by enough more that no rounding can make it fall short.
#[inline]
fn reach(bounds: Rect, distance: f32) -> Rect {
    let margin = distance + (bounds.min.abs().max(bounds.max.abs()) + distance) * (4.0 * f32::EPSILON);
    Rect { min: bounds.min - margin, max: bounds.max + margin }
}

impl<'a> Trial<'a> {
    #[inline]
    pub fn new(world: &'a World, tables: [usize; 2], test: &'a Test) -> Self {
        Self { tables: tables.map(|table| &world.tables[table]), test, wrap: world.wrap.get() }
    }

    #[inline]
    fn shape(self, side: usize, row: usize) -> Shape {
        match &self.test.shapes[side] {
            Some(shape) => shape.of(self.tables[side], row),
            None => self.tables[side].column.shape(row),
        }
    }

    /// How the first moved in this tick, as the second saw it.
    fn motion(self, pair: Pair) -> Vec2 {
        self.tables[0].column.motion(pair.first()) - self.tables[1].column.motion(pair.second())
    }

    /// The answer with the lowest score that `ask` gives, among the places where the wrap puts the second shape.
    #[inline]
    fn best<A>(self, pair: Pair, motion: Vec2, ask: impl Fn(&Shape, &Shape) -> Option<(f32, A)>) -> Option<(f32, A)> {
        let (a, b) = (self.shape(0, pair.first()), self.shape(1, pair.second()));
        let Some(field) = self.wrap else { return ask(&a, &b) };
        let range = reach(path(a.bounds()?, -motion), self.test.within.unwrap_or(0.0));
        images(field, range, b.bounds()?)
            .filter_map(|by| if by == Vec2::ZERO { ask(&a, &b) } else { ask(&a, &b.clone().moved(by)) })
            .reduce(|best, next| if next.0 < best.0 { next } else { best })
    }

    /// How far through the tick the pair passed the test, if it did.
    fn meeting(self, pair: Pair, motion: Vec2) -> Option<f32> {
        let found = match self.test.within {
            Some(limit) => {
                self.best(pair, Vec2::ZERO, |a, b| (a.distance_up_to(b, limit) <= limit).then_some((1.0, ())))
            }
            None => self.best(pair, motion, |a, b| {
                let hit = (motion != Vec2::ZERO).then(|| a.clone().moved(-motion).sweep(motion, b)).flatten();
                Some((hit.map(|hit| hit.fraction).or_else(|| a.touches(b).then_some(1.0))?, ()))
            }),
        };
        found.map(|(fraction, ())| fraction)
    }

    /// The first actor's way out of the second. After a sweep, it is the way back to the surface that was hit.
    pub fn contact(self, pair: Pair) -> Option<Contact> {
        let motion = self.motion(pair);
        let found = self.best(pair, motion, |a, b| {
            if motion != Vec2::ZERO {
                let start = a.clone().moved(-motion);
                if let Some(hit) = start.sweep(motion, b) {
                    let sunk = start.contact(b).map_or(0.0, |contact| contact.depth);
                    let depth = (sunk - hit.normal.dot(motion) * (1.0 - hit.fraction)).max(0.0);
                    return Some((hit.fraction, Contact { normal: hit.normal, depth }));
                }
            }
            Some((1.0, a.contact(b)?))
        });
        found.map(|(_, contact)| contact)
    }
}
