//! The interactions step of a tick: find every pair that someone cares about, and then tell them in order.

mod plan;
mod search;

pub(crate) use plan::Plan;
pub(crate) use search::Measures;

use super::{Id, World};
use crate::geometry::{Contact, Pair};
use crate::interactions::{Batch, Handler};
use crate::tick::Context;
use plan::{Link, Party};
use search::{Searcher, Trial};
use serde::{Deserialize, Serialize};
use smallvec::SmallVec;
use std::ops::Range;
use std::rc::Rc;

/// Two actors that passed a test, of which someone wants to hear the start or the end.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(crate) struct Bond {
    tables: [u32; 2],
    test: u32,
    pub ids: [Id; 2],
}

/// One tick's findings.
#[derive(Default)]
pub(crate) struct Meetings {
    searcher: Searcher,
    /// Many sorted lists, end to end.
    pairs: Vec<Pair>,
    /// For each test of each link.
    results: Vec<Results>,
    links: Vec<Findings>,
    swept: Vec<Swept>,
    union: Vec<Pair>,
    old_bonds: Vec<Bond>,
    /// New bonds that nobody was told of, as one side was removed first.
    untold: Vec<Bond>,
}

struct Results {
    passed: Range<usize>,
    /// Those that did not pass in the last tick, if anyone cares.
    started: Range<usize>,
}

#[derive(Clone, Default)]
struct Findings {
    /// Its first entry in `results`.
    first_test: usize,
    /// The pairs that someone is to hear of, and that were not swept.
    turns: Range<usize>,
}

#[derive(Clone, Copy)]
struct Swept {
    fraction: f32,
    link: usize,
    pair: Pair,
    /// A [`bit`] for each test that is told in this turn.
    tests: u64,
}

const ALL_TESTS: u64 = u64::MAX;

fn bit(test: usize) -> u64 {
    1 << test.min(63)
}

impl Results {
    fn to_tell(&self, link: &Link, test: usize) -> Range<usize> {
        if link.repeats(test) { self.passed.clone() } else { self.started.clone() }
    }
}

/// Drops the sorted bonds up to and including `bond`, and says whether it was there.
#[inline]
fn advance_to(bonds: &mut &[Bond], bond: &Bond) -> bool {
    while let Some((first, rest)) = bonds.split_first().filter(|(first, _)| *first <= bond) {
        *bonds = rest;
        if first == bond {
            return true;
        }
    }
    false
}

impl World {
    pub(super) fn interact(&mut self, context: &mut Context) {
        self.plan.take_if(|plan| plan.tables != self.tables.len());
        let plan = self.plan.get_or_insert_with(|| Rc::new(Plan::new(&self.tables)));
        if plan.links.is_empty() && plan.roll_callers.is_empty() {
            return;
        }
        let (plan, mut meetings) = (plan.clone(), self.meetings.take().unwrap_or_default());
        meetings.find(self, &plan);
        for &table in &plan.roll_callers {
            let declared = self.tables[table].declared.clone();
            declared.roll_calls.iter().for_each(|call| call(self, context, table));
        }
        meetings.tell_partings(self, &plan, context);
        meetings.tell_pairs(self, &plan, context);
        *self.meetings = Some(meetings);
    }

    #[inline]
    fn both_live(&self, tables: [usize; 2], pair: Pair) -> bool {
        self.tables[tables[0]].roster.is_live(pair.first()) && self.tables[tables[1]].roster.is_live(pair.second())
    }

    fn bond(&self, link: &Link, test: usize, pair: Pair) -> Bond {
        let [first, second] = link.tables.map(|table| &self.tables[table].roster.ids);
        let ids = [first[pair.first()], second[pair.second()]];
        Bond { tables: link.tables.map(|table| table as u32), test: test as u32, ids }
    }
}

impl Meetings {
    fn find(&mut self, world: &mut World, plan: &Plan) {
        self.searcher.start_tick(world.tables.len());
        self.pairs.clear();
        self.results.clear();
        self.links.clear();
        self.swept.clear();
        std::mem::swap(&mut self.old_bonds, &mut world.bonds);
        world.bonds.clear();
        for (index, link) in plan.links.iter().enumerate() {
            let possible = link.tables.iter().all(|&table| world.tables[table].roster.live_count() > 0);
            let findings = if possible { self.find_link(world, index, link) } else { Findings::default() };
            self.links.push(findings);
        }
        self.swept.sort_unstable_by(|a, b| {
            let order = |swept: &Swept| plan.links[swept.link].order;
            order(a)
                .cmp(&order(b))
                .then(a.fraction.total_cmp(&b.fraction))
                .then((a.link, a.pair).cmp(&(b.link, b.pair)))
        });
    }

    fn find_link(&mut self, world: &mut World, index: usize, link: &Link) -> Findings {
        let (first_test, first_pair, first_swept) = (self.results.len(), self.pairs.len(), self.swept.len());
        for (number, test) in link.tests.iter().enumerate() {
            let start = self.pairs.len();
            let swept = |pair, fraction| self.swept.push(Swept { fraction, link: index, pair, tests: bit(number) });
            self.searcher.search(world, link.tables, test, &mut self.pairs, swept);
            let passed = start..self.pairs.len();
            if !passed.is_empty() && link.remembers(number) {
                self.remember(world, link, number, passed.clone());
            }
            self.results.push(Results { started: passed.end..self.pairs.len(), passed });
        }
        let turns = match self.pairs.len() > first_pair {
            true if link.tests.len() > 1 || self.swept.len() > first_swept => self.merge(link, first_test, first_swept),
            true => self.results[first_test].to_tell(link, 0),
            false => 0..0,
        };
        Findings { first_test, turns }
    }

    /// Makes a bond of each pair, and appends those that had none to `pairs`.
    ///
    /// Links, tests and pairs all come in order, and ids rise with rows, so the bonds are sorted.
    fn remember(&mut self, world: &mut World, link: &Link, test: usize, passed: Range<usize>) {
        let first = world.bond(link, test, self.pairs[passed.start]);
        let mut old = &self.old_bonds[self.old_bonds.partition_point(|old| *old < first)..];
        for index in passed {
            let pair = self.pairs[index];
            if world.both_live(link.tables, pair) {
                let bond = world.bond(link, test, pair);
                if !advance_to(&mut old, &bond) {
                    self.pairs.push(pair);
                }
                world.bonds.push(bond);
            }
        }
    }

    /// Gives each pair one turn in the list returned, however many tests it passed. A swept pair instead has one for each
    /// moment at which some of its shapes met, so that a shield can stop a shot short of the body behind it.
    fn merge(&mut self, link: &Link, first_test: usize, first_swept: usize) -> Range<usize> {
        self.swept[first_swept..].sort_unstable_by(|a, b| a.pair.cmp(&b.pair).then(a.fraction.total_cmp(&b.fraction)));
        for turns in self.swept[first_swept..].chunk_by_mut(|a, b| a.pair == b.pair) {
            // Tests that are never swept go with the first.
            turns[0].tests |= !turns.iter().fold(0, |swept, turn| swept | turn.tests);
        }
        self.swept.dedup_by(|later, turn| {
            let is_one = (later.link, later.pair, later.fraction) == (turn.link, turn.pair, turn.fraction);
            turn.tests |= if is_one { later.tests } else { 0 };
            is_one
        });
        self.union.clear();
        for (test, results) in self.results[first_test..].iter().enumerate() {
            self.union.extend(&self.pairs[results.to_tell(link, test)]);
        }
        self.union.sort_unstable();
        self.union.dedup();
        let (swept, start) = (&self.swept[first_swept..], self.pairs.len());
        self.pairs
            .extend(self.union.iter().filter(|&pair| swept.binary_search_by_key(pair, |swept| swept.pair).is_err()));
        start..self.pairs.len()
    }

    fn tell_partings(&self, world: &mut World, plan: &Plan, context: &mut Context) {
        let bonds = std::mem::take(&mut world.bonds);
        let mut new = &bonds[..];
        for bond in self.old_bonds.iter().filter(|bond| !advance_to(&mut new, bond)) {
            let Some(link) = plan.link(bond.tables.map(|table| table as usize)) else { continue };
            let place = |side: usize| world.live_place(link.tables[side], bond.ids[side]);
            let places = [place(0), place(1)];
            for party in link.parties.iter().filter(|party| party.test == bond.test as usize) {
                if let (Handler::Part(handler), Some(me)) = (&party.handler, places[party.side]) {
                    handler(world, context, me, bond.ids[1 - party.side]);
                }
            }
        }
        world.bonds = bonds;
    }

    fn tell_pairs(&mut self, world: &mut World, plan: &Plan, context: &mut Context) {
        let mut next_swept = 0;
        for &index in &plan.sequence {
            let link = &plan.links[index];
            while let Some(&swept) = self.swept.get(next_swept).filter(|s| plan.links[s.link].order <= link.order) {
                self.take_turn(world, context, plan, swept.link, swept.pair, swept.tests);
                next_swept += 1;
            }
            let turns = self.links[index].turns.clone();
            if turns.is_empty() {
                continue;
            }
            // With one handler there is nothing to interleave, so it can run through the list in its own loop.
            if let Party { side, handler: Handler::Touch(handler) | Handler::Both(handler), .. } = &link.parties[0]
                && link.has_one_handler()
            {
                handler(
                    world,
                    context,
                    Batch { tables: link.tables, side: *side, pairs: &self.pairs[turns], alone: true },
                );
            } else {
                turns.for_each(|turn| self.take_turn(world, context, plan, index, self.pairs[turn], ALL_TESTS));
            }
        }
        if !self.untold.is_empty() {
            self.untold.sort_unstable();
            world.bonds.retain(|bond| self.untold.binary_search(bond).is_err());
            self.untold.clear();
        }
    }

    /// Tells both sides of one pair, unless either has been removed.
    fn take_turn(
        &mut self,
        world: &mut World,
        context: &mut Context,
        plan: &Plan,
        index: usize,
        pair: Pair,
        tests: u64,
    ) {
        let link = &plan.links[index];
        let results = &self.results[self.links[index].first_test..][..link.tests.len()];
        let is_in = |list: &Range<usize>| self.pairs[list.clone()].binary_search(&pair).is_ok();
        let passed = |test: usize| results.len() == 1 || (tests & bit(test) != 0 && is_in(&results[test].passed));
        let started = |test: usize| tests & bit(test) != 0 && is_in(&results[test].started);
        if !world.both_live(link.tables, pair) {
            let tests = (0..results.len()).filter(|&test| started(test));
            return self.untold.extend(tests.map(|test| world.bond(link, test, pair)));
        }
        // Both sides get the same contact, although the first may move.
        let mut contacts = SmallVec::<Option<Contact>, 4>::new();
        for party in link.parties.iter().rev().filter(|party| matches!(party.handler, Handler::Contact(_))) {
            let trial = Trial::new(world, link.tables, &link.tests[party.test]);
            contacts.push(passed(party.test).then(|| trial.contact(pair)).flatten());
        }
        for party in &link.parties {
            let batch = Batch { tables: link.tables, side: party.side, pairs: &[pair], alone: false };
            match &party.handler {
                Handler::Touch(handler) | Handler::Both(handler) if passed(party.test) => {
                    handler(world, context, batch)
                }
                Handler::Meet(handler) if started(party.test) => handler(world, context, batch),
                Handler::Contact(handler) if let Some(Some(Contact { normal, depth })) = contacts.pop() => {
                    let normal = if party.side == 0 { normal } else { -normal };
                    handler(world, context, batch, Contact { normal, depth });
                }
                _ => {}
            }
        }
    }
}
