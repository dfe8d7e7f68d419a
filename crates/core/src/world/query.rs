//! Finding actors by where they are.
//!
//! A table is searched row by row until it has been asked often enough, since it last changed, to repay building a
//! tree. Both ways apply the same tests, so which one was used never shows.
//!
//! While a table's own actors run in order, those that have run since the tree was built may have moved. They are
//! searched row by row, until that has cost as much as a new tree.

use super::{Found, Id, Members, Place, RayHit, View};
use crate::family::Family;
use crate::geometry::{NOWHERE, Seeker, Shape, Tree, gap, images, meet, path};
use crate::math::{Rect, Vec2};
use std::cell::{Cell, RefCell};
use std::marker::PhantomData;
use std::ops::Range;

/// Building a tree costs about as much as this many searches without one.
const PATIENCE: u32 = 24;

/// A table with no more actors than this is never worth a tree.
const SMALL: usize = 32;

/// One table's tree. It is not part of the game's value.
#[derive(Default)]
pub(crate) struct Index {
    searches: Cell<u32>,
    /// Whether the last run of searches was long enough to repay a tree, as the next then probably is too.
    in_demand: bool,
    /// Whether the table's actors are running one after another, oldest first.
    pub runs_in_order: bool,
    /// The row that was running when the tree was built, and how many rows have been tried one by one since.
    built_at: Cell<(usize, usize)>,
    tree: RefCell<Tree>,
}

impl Clone for Index {
    fn clone(&self) -> Self {
        Self::default()
    }

    fn clone_from(&mut self, _: &Self) {
        self.forget();
    }
}

impl Index {
    /// To be called whenever an actor may change or move to another row.
    #[inline]
    pub fn forget(&mut self) {
        if let searches @ 1.. = self.searches.take() {
            self.in_demand = searches > PATIENCE;
        }
    }

    /// Notes a search. If it should use the tree, this gives the rows that the tree is out of date for.
    fn prepare<F: Family + ?Sized>(&self, members: Members<F>) -> Option<Range<usize>> {
        let (rows, running) = (members.table.roster.ids.len(), members.running_row());
        if rows <= SMALL || (running.is_some() && !self.runs_in_order) {
            return None;
        }
        let earlier = self.searches.replace(self.searches.get().saturating_add(1));
        let patience = if self.in_demand { 0 } else { PATIENCE };
        if earlier < patience {
            return None;
        }
        let (running, (mut built_at, mut tried)) = (running.unwrap_or(0), self.built_at.get());
        if earlier == patience || tried > PATIENCE as usize * rows {
            self.tree.borrow_mut().build((0..rows).map(|row| members.bounds(row)));
            (built_at, tried) = (running, 0);
        }
        self.built_at.set((built_at, tried + (built_at..running).len()));
        Some(built_at..running)
    }
}

/// What one search asks. Lower scores are better.
struct Question<Estimate, Judge> {
    /// Only what meets this can count.
    range: Rect,
    wrap: Option<Rect>,
    /// The best score that anything inside a box could have.
    estimate: Estimate,
    /// Takes a candidate with its estimate, and returns the worst score that is still of interest.
    judge: Judge,
    limit: f32,
}

/// A question, put to one table.
struct Search<'s, 'a, F: Family + ?Sized, Estimate, Judge> {
    question: &'s mut Question<Estimate, Judge>,
    table: usize,
    members: Members<'a, F>,
    /// Rows to pass over.
    stale: Range<usize>,
}

impl<F, Estimate, Judge> Seeker for Search<'_, '_, F, Estimate, Judge>
where
    F: Family + ?Sized,
    Estimate: Fn(Rect) -> Option<f32>,
    Judge: FnMut(Place, Id, &Shape, f32) -> f32,
{
    #[inline(always)]
    fn promise(&self, bounds: Rect) -> Option<f32> {
        let Question { range, wrap, ref estimate, limit, .. } = *self.question;
        let score = match wrap {
            None => meet(range, bounds).then(|| estimate(bounds))?,
            Some(field) => estimate_across(field, range, bounds, estimate),
        };
        score.filter(|&score| score <= limit)
    }

    #[inline]
    fn consider(&mut self, row: usize) {
        if self.stale.contains(&row) {
            return;
        }
        let shape = self.members.shape(row);
        let Some(bounds) = shape.bounds() else { return };
        let (question, roster) = (&mut *self.question, &self.members.table.roster);
        let (range, wrap) = (question.range, question.wrap);
        let mut offer = |shape: &Shape, bounds| {
            if let Some(estimate) = (question.estimate)(bounds).filter(|_| roster.is_live(row)) {
                question.limit = (question.judge)(Place { table: self.table, row }, roster.ids[row], shape, estimate);
            }
        };
        match wrap {
            None => offer(&shape, bounds),
            Some(field) => {
                images(field, range, bounds).for_each(|by| offer(&shape.clone().moved(by), bounds.moved(by)))
            }
        }
    }
}

/// Kept out of line, so that the test for a field that does not wrap is small enough to inline.
#[inline(never)]
fn estimate_across(field: Rect, range: Rect, bounds: Rect, estimate: impl Fn(Rect) -> Option<f32>) -> Option<f32> {
    images(field, range, bounds).filter_map(|by| estimate(bounds.moved(by))).reduce(f32::min)
}

#[inline]
fn search<F: Family + ?Sized>(
    view: View,
    range: Rect,
    estimate: impl Fn(Rect) -> Option<f32>,
    judge: impl FnMut(Place, Id, &Shape, f32) -> f32,
) {
    let question = &mut Question { range, wrap: view.wrap(), estimate, judge, limit: f32::INFINITY };
    for (table, actors) in view.tables::<F>() {
        let members = Members::<F>::new(actors, view.lent);
        let (mut search, index) = (Search { question, table, members, stale: 0..0 }, &members.table.index);
        let mut rows = 0..members.table.roster.ids.len();
        if let Some(stale) = index.prepare(members) {
            search.stale = stale;
            index.tree.borrow().search(&mut search);
            rows = std::mem::take(&mut search.stale);
        }
        for row in rows {
            if search.promise(members.bounds(row)).is_some() {
                search.consider(row);
            }
        }
    }
}

/// The actor with the lowest score, and what else `score` said about it.
#[inline]
fn best<F: Family + ?Sized, Extra>(
    view: View<'_>,
    range: Rect,
    estimate: impl Fn(Rect) -> Option<f32>,
    score: impl Fn(&Shape) -> Option<(f32, Extra)>,
) -> Option<(Found<'_, F>, Extra)> {
    let (mut lowest, mut best) = ((f32::INFINITY, Id::default()), None);
    search::<F>(view, range, estimate, |place, id, shape, estimate| {
        // Rounding must not let a score beat its own estimate, or a tree could pass over the winner.
        if let Some((score, extra)) = score(shape).filter(|(score, _)| (score.max(estimate), id) < lowest) {
            (lowest, best) = ((score.max(estimate), id), Some((place, extra)));
        }
        lowest.0
    });
    let (place, extra) = best?;
    Some((view.found(place)?, extra))
}

pub(super) fn nearest<F: Family + ?Sized>(view: View<'_>, point: Vec2) -> Option<Found<'_, F>> {
    let spot = Shape::from(point);
    let bounds = spot.bounds()?;
    let range = bounds.grown(view.wrap().map_or(f32::INFINITY, |field| field.size().max_element()));
    let (found, ()) = best(view, range, |other| Some(gap(bounds, other)), |shape| Some((spot.distance(shape), ())))?;
    Some(found)
}

pub(super) fn ray<F: Family + ?Sized>(view: View<'_>, from: Vec2, to: Vec2) -> Option<RayHit<'_, F>> {
    let (start, motion) = (Shape::from(from), to - from);
    let entry = |bounds: Rect| {
        let (a, b) = ((bounds.min - from) / motion, (bounds.max - from) / motion);
        // On an axis where the ray stands still, being in its range is enough.
        let still = motion.cmpeq(Vec2::ZERO);
        let enters = Vec2::select(still, Vec2::ZERO, a.min(b)).max_element().max(0.0);
        (enters <= Vec2::select(still, Vec2::ONE, a.max(b)).min_element()).then_some(enters)
    };
    let sweep = |shape: &Shape| start.sweep(motion, shape).map(|hit| (hit.fraction, hit));
    let (actor, hit) = best(view, path(start.bounds()?, motion), entry, sweep)?;
    Some(RayHit { actor, at: from + motion * hit.fraction, normal: hit.normal })
}

pub(super) fn touching<'a, F: Family + ?Sized>(view: View<'a>, area: &Shape) -> Touching<'a, F> {
    let mut places = view.world.and_then(|world| world.spare_lists.borrow_mut().pop()).unwrap_or_default();
    places.clear();
    let note = |place, _, shape: &Shape, _| {
        if area.touches(shape) {
            places.push(place);
        }
        0.0
    };
    search::<F>(view, area.bounds().unwrap_or(NOWHERE), |_| Some(0.0), note);
    places.sort_unstable_by(|a, b| b.cmp(a));
    places.dedup();
    Touching { view, places, family: PhantomData }
}

/// The actors that [`Look::touching`](super::Look::touching) found.
pub struct Touching<'a, T: ?Sized> {
    view: View<'a>,
    /// Last first. The list goes back to the world afterwards, so that a steady tick does not allocate.
    places: Vec<Place>,
    family: PhantomData<&'a T>,
}

impl<'a, T: Family + ?Sized> Iterator for Touching<'a, T> {
    type Item = Found<'a, T>;

    fn next(&mut self) -> Option<Self::Item> {
        std::iter::from_fn(|| self.places.pop()).find_map(|place| self.view.found(place))
    }
}

impl<T: ?Sized> Drop for Touching<'_, T> {
    fn drop(&mut self) {
        if let Some(world) = self.view.world {
            world.spare_lists.borrow_mut().push(std::mem::take(&mut self.places));
        }
    }
}

impl<'a> View<'a> {
    fn wrap(self) -> Option<Rect> {
        self.world?.wrap.get()
    }

    #[inline]
    pub(super) fn found<F: Family + ?Sized>(self, place: Place) -> Option<Found<'a, F>> {
        Members::new(&self.world?.tables[place.table], self.lent).found(place.row)
    }
}
