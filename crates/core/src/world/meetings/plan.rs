//! Which pairs of types have anything to do with each other. It changes only when a scene gains a type.

use crate::interactions::{Handler, Interest, Test};
use crate::world::Table;

pub(crate) struct Plan {
    /// How many tables it was made for.
    pub tables: usize,
    /// Sorted by their tables.
    pub links: Vec<Link>,
    /// The links, in the order that they are handled.
    pub sequence: Vec<usize>,
    /// The tables that have an interest in every actor of some type.
    pub roll_callers: Vec<usize>,
}

/// Two types, of which at least one cares about the other.
pub(crate) struct Link {
    /// The earlier table first. They are the same for pairs of one type.
    pub tables: [usize; 2],
    pub order: i32,
    /// Each different thing that the parties want to know about a pair, with shapes in the order of `tables`.
    pub tests: Vec<Test>,
    /// In the order that they are told.
    pub parties: Vec<Party>,
}

/// One handler, as one side of a link runs it.
pub(crate) struct Party {
    pub side: usize,
    pub test: usize,
    pub handler: Handler,
}

impl Plan {
    pub fn new(tables: &[Table]) -> Self {
        let all = 0..tables.len();
        let pairs = all.clone().flat_map(|a| (a..tables.len()).map(move |b| [a, b]));
        let links: Vec<_> = pairs.filter_map(|pair| Link::new(tables, pair)).collect();
        let mut sequence: Vec<_> = (0..links.len()).collect();
        sequence.sort_by_key(|&link| links[link].order);
        let roll_callers = all.filter(|&table| !tables[table].declared.roll_calls.is_empty()).collect();
        Self { tables: tables.len(), links, sequence, roll_callers }
    }

    pub fn link(&self, tables: [usize; 2]) -> Option<&Link> {
        Some(&self.links[self.links.binary_search_by_key(&tables, |link| link.tables).ok()?])
    }
}

impl Link {
    fn new(all: &[Table], tables: [usize; 2]) -> Option<Self> {
        let mut link = Self { tables, order: 0, tests: Vec::new(), parties: Vec::new() };
        let mut lowest = None::<i32>;
        for side in 0..2 {
            let (me, other) = (&all[tables[side]], &all[tables[1 - side]]);
            let applies = |interest: &&Interest| {
                other.declared.includes(interest.other) && (side == 0 || !matches!(interest.handler, Handler::Both(_)))
            };
            for interest in me.declared.interests.iter().filter(applies) {
                link.add(side, interest);
                lowest = lowest.into_iter().chain(interest.order).min();
            }
        }
        link.order = lowest.unwrap_or(0);
        (!link.parties.is_empty()).then_some(link)
    }

    fn add(&mut self, side: usize, interest: &Interest) {
        let mut wanted = interest.test.clone();
        wanted.shapes.rotate_left(side);
        let test = self.tests.iter().position(|test| test.is(&wanted)).unwrap_or_else(|| {
            self.tests.push(wanted);
            self.tests.len() - 1
        });
        self.parties.push(Party { side, test, handler: interest.handler.clone() });
    }

    /// Whether one handler hears all there is to hear, from both sides if the two types are one.
    pub fn has_one_handler(&self) -> bool {
        let sides = self.parties.iter().map(|party| party.side);
        self.parties.len() == 1 || (self.tables[0] == self.tables[1] && self.tests.len() == 1 && sides.eq([0, 1]))
    }

    /// Whether anyone needs to know if the pairs that pass this test also did in the last tick.
    pub fn remembers(&self, test: usize) -> bool {
        self.parties.iter().any(|party| party.test == test && party.handler.hears_changes())
    }

    /// Whether anyone wants to hear of the pairs that pass this test in every tick.
    pub fn repeats(&self, test: usize) -> bool {
        self.parties.iter().any(|party| party.test == test && !party.handler.hears_changes())
    }
}
