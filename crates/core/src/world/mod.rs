//! A scene's actors, stored densely by type and in spawn order.

mod actors;
mod column;
mod commands;
mod handle;
mod look;
mod meetings;
mod nursery;
mod query;
mod roster;
mod view;
mod visit;

pub use actors::Actors;
pub(crate) use column::{AnyColumn, Column};
pub(crate) use handle::Id;
pub use handle::{Found, Handle};
pub use look::{Look, RayHit};
pub(crate) use meetings::{Bond, Measures};
pub(crate) use nursery::{Cradle, Nursery};
pub use query::Touching;
pub(crate) use roster::{Roster, Slots};
pub(crate) use view::Members;
pub use view::View;

use crate::checksum::Checksum;
use crate::cloning::clone_by_field;
use crate::draw::Screen;
use crate::family::{Family, is_exact};
use crate::hooks::Kind;
use crate::interactions::Declared;
use crate::math::Rect;
use crate::scratch::Scratch;
use crate::tick::Context;
use crate::{Actor, Tick, Watch};
use column::Phase;
use meetings::{Meetings, Plan};
use query::Index;
use smallvec::SmallVec;
use std::any::{Any, TypeId};
use std::cell::{Cell, RefCell};
use std::rc::Rc;

#[derive(Default)]
pub(crate) struct World {
    /// In the order that the types first appeared.
    pub tables: Vec<Table>,
    /// The field, if its opposite edges are joined.
    pub wrap: Cell<Option<Rect>>,
    /// The pairs that touched in the last tick, where someone listens for meeting or parting. Sorted.
    pub bonds: Vec<Bond>,
    plan: Option<Rc<Plan>>,
    meetings: Scratch<Option<Box<Meetings>>>,
    spare_lists: Scratch<RefCell<Vec<Vec<Place>>>>,
}

clone_by_field!(World { tables, wrap, bonds, plan, meetings, spare_lists });

pub(crate) struct Table {
    pub kind: Kind,
    pub roster: Roster,
    pub column: Box<dyn AnyColumn>,
    pub declared: Rc<Declared>,
    index: Index,
}

clone_by_field!(Table { kind, roster, column, declared, index });

/// Where an actor is. It holds until removals next take effect.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Place {
    pub table: usize,
    pub row: usize,
}

impl Table {
    pub fn new(column: Box<dyn AnyColumn>) -> Self {
        let declared = Rc::new(column.declared().clone());
        Self { kind: column.kind(), roster: Roster::default(), column, declared, index: Index::default() }
    }

    #[inline]
    fn holds<F: Family + ?Sized>(&self) -> bool {
        if is_exact::<F>() { self.kind.id == TypeId::of::<F>() } else { self.declared.includes(TypeId::of::<F>()) }
    }

    /// Empty while one of them is running.
    #[inline]
    pub fn rows<T: Actor>(&self) -> Option<&[T]> {
        Some(&(&*self.column as &dyn Any).downcast_ref::<Column<T>>()?.rows)
    }
}

impl World {
    #[inline]
    pub fn position(&self, kind: TypeId) -> Option<usize> {
        self.tables.iter().position(|table| table.kind.id == kind)
    }

    /// Where the actor is, unless it has been removed.
    #[inline]
    pub fn place_of<F: Family + ?Sized>(&self, handle: Handle<F>) -> Option<Place> {
        View::of(self).tables::<F>().find_map(|(table, _)| self.live_place(table, handle.id))
    }

    #[inline]
    fn live_place(&self, table: usize, id: Id) -> Option<Place> {
        Some(Place { table, row: self.tables[table].roster.row(id)? }).filter(|&place| self.is_live(place))
    }

    #[inline]
    pub fn is_live(&self, place: Place) -> bool {
        self.tables[place.table].roster.is_live(place.row)
    }

    /// The actors' step of a tick.
    #[inline]
    pub fn update(&mut self, context: &mut Context) {
        if !self.tables.is_empty() {
            self.run_all(context, Phase::Update);
            self.run_all(context, Phase::Begin);
            self.interact(context);
            self.run_all(context, Phase::End);
        }
    }

    fn run_all(&mut self, context: &mut Context, phase: Phase) {
        (0..self.tables.len()).for_each(|table| self.run(context, table, phase));
    }

    fn run(&mut self, context: &mut Context, table: usize, phase: Phase) {
        if !self.tables[table].roster.ids.is_empty() {
            self.tables[table].column.runner()(self, context, table, phase);
        }
    }

    /// Brings in all that have been spawned, and then runs their `enter` hooks, so that they can see each other.
    pub fn admit_newborn(&mut self, context: &mut Context) {
        let nursery = &mut context.local.nursery;
        nursery.has_newborn = false;
        let mut arrivals = SmallVec::<(usize, usize), 16>::new();
        for (index, cradle) in nursery.cradles.iter_mut().enumerate().filter(|(_, cradle)| !cradle.ids.is_empty()) {
            if index == self.tables.len() {
                self.tables.push(Table::new(cradle.column.emptied()));
            }
            let table = &mut self.tables[index];
            arrivals.push((index, table.roster.ids.len()));
            context.shared.history.add(table.kind.hash ^ cradle.ids.len() as u64);
            table.roster.add(&cradle.ids);
            cradle.ids.clear();
            table.column.append(&mut *cradle.column);
        }
        arrivals.into_iter().for_each(|(table, first)| self.run(context, table, Phase::Enter(first)));
    }

    /// Runs the `exit` hooks that are owed, and says whether there were any.
    pub fn run_exits(&mut self, context: &mut Context) -> bool {
        let mut any = false;
        for table in 0..self.tables.len() {
            if self.tables[table].roster.owes_exits() {
                self.run(context, table, Phase::Exit);
                any = true;
            }
        }
        any
    }

    pub fn close_gaps(&mut self, context: &mut Context) {
        for (table, cradle) in self.tables.iter_mut().zip(&mut context.local.nursery.cradles) {
            if table.roster.has_removed() {
                table.index.forget();
                table.column.close_gaps(&mut table.roster, &mut cradle.slots);
                context.shared.history.add(!table.kind.hash ^ table.roster.ids.len() as u64);
            }
        }
    }

    /// Gives `message` to each listening actor that was spawned before the serial number `posted`.
    pub fn broadcast(&mut self, context: &mut Context, message: &dyn Any, posted: u64) {
        for index in 0..self.tables.len() {
            let table = &self.tables[index];
            if table.column.listens_for(message) {
                let older = table.roster.ids.partition_point(|&id| id < Id::new(posted, 0));
                self.run(context, index, Phase::Hear(message, 0, older));
            }
        }
    }

    pub fn tell_one(&mut self, context: &mut Context, place: Place, message: &dyn Any) {
        self.run(context, place.table, Phase::Hear(message, place.row, place.row + 1));
    }

    pub fn edit<F: Family + ?Sized>(
        &mut self,
        context: &mut Context,
        place: Place,
        edit: impl FnOnce(&mut F, &mut Tick),
    ) {
        let Some(cast) = self.tables[place.table].declared.cast::<F>().map(|cast| cast.edit) else { return };
        let edit = Cell::new(Some(edit));
        let once = |actor: &mut dyn Any, tick: &mut Tick| {
            if let Some((actor, edit)) = cast(actor).zip(edit.take()) {
                edit(actor, tick);
            }
        };
        self.run(context, place.table, Phase::Edit(place.row, &once));
    }

    /// Draws in spawn order, by merging the tables a run at a time.
    pub fn draw(&self, screen: &mut Screen) {
        let mut drawn: SmallVec<usize, 64> = self.tables.iter().map(|_| 0).collect();
        loop {
            let waiting = || self.tables.iter().zip(&drawn).map(|(table, &drawn)| &table.roster.ids[drawn..]);
            let firsts = || waiting().enumerate().filter_map(|(table, ids)| Some((*ids.first()?, table)));
            let Some((oldest, table)) = firsts().min() else { return };
            let rival = firsts().map(|(id, _)| id).filter(|&id| id != oldest).min();
            let Table { roster, column, .. } = &self.tables[table];
            let run = roster.ids[drawn[table]..].iter().take_while(|&&id| rival.is_none_or(|rival| id < rival)).count();
            column.draw(drawn[table]..drawn[table] + run, &roster.ids, screen);
            drawn[table] += run;
        }
    }

    pub fn watch(&self, watch: &mut Watch) {
        self.tables.iter().for_each(|table| table.column.watch(watch));
    }

    pub fn add_to(&self, sum: &mut Checksum) {
        for table in &self.tables {
            sum.add(table.kind.hash);
            table.roster.ids.iter().for_each(|id| sum.add(id.0));
            table.column.add_shapes_to(sum);
        }
        self.bonds.iter().flat_map(|bond| bond.ids).for_each(|id| sum.add(id.0));
    }
}
