//! A type's declarations, in a form that the world can hold without knowing the type.

use crate::family::Cast;
use crate::geometry::{Contact, Pair, Shape};
use crate::tick::Context;
use crate::world::{Id, Measures, Place, Table, World};
use std::any::{Any, TypeId};
use std::rc::Rc;

#[derive(Clone, Default)]
pub(crate) struct Declared {
    pub interests: Vec<Interest>,
    /// The `every` handlers. Each takes the listeners' table.
    pub roll_calls: Vec<RollCall>,
    /// The type itself and its families, each with its [`Cast`].
    families: Vec<(TypeId, Rc<dyn Any>)>,
}

type RollCall = Rc<dyn Fn(&mut World, &mut Context, usize)>;

impl Declared {
    pub fn join<F: ?Sized + 'static>(&mut self, cast: Cast<F>) {
        self.families.push((TypeId::of::<F>(), Rc::new(cast)));
    }

    #[inline]
    pub fn includes(&self, family: TypeId) -> bool {
        self.families.iter().any(|(known, _)| *known == family)
    }

    #[inline]
    pub fn cast<F: ?Sized + 'static>(&self) -> Option<&Cast<F>> {
        self.families.iter().find(|(known, _)| *known == TypeId::of::<F>())?.1.downcast_ref()
    }
}

/// One type's interest in another, or in a family.
#[derive(Clone)]
pub(crate) struct Interest {
    pub other: TypeId,
    pub test: Test,
    pub order: Option<i32>,
    pub handler: Handler,
}

/// What makes two actors count as touching.
#[derive(Clone, Default)]
pub(crate) struct Test {
    /// For each side, what to use in place of its usual shape.
    pub shapes: [Option<Rc<dyn Outline>>; 2],
    pub within: Option<f32>,
}

impl Test {
    /// Whether the two are known to give the same answers.
    pub fn is(&self, other: &Self) -> bool {
        let addresses = |test: &Self| test.shapes.each_ref().map(|shape| Some(Rc::as_ptr(shape.as_ref()?).addr()));
        self.within == other.within && addresses(self) == addresses(other)
    }
}

/// One of an actor's further shapes.
pub(crate) trait Outline {
    fn measure(&self, table: &Table, measures: &mut Measures);
    fn of(&self, table: &Table, row: usize) -> Shape;
}

#[derive(Clone)]
pub(crate) enum Handler {
    Touch(OnPairs),
    Meet(OnPairs),
    /// Hears of a pair of one type once, and not once from each side.
    Both(OnPairs),
    Contact(OnContact),
    /// Takes the listener's place and the other's id.
    Part(OnParting),
}

impl Handler {
    pub fn hears_changes(&self) -> bool {
        matches!(self, Self::Meet(_) | Self::Part(_))
    }
}

type OnPairs = Rc<dyn Fn(&mut World, &mut Context, Batch)>;
type OnContact = Rc<dyn Fn(&mut World, &mut Context, Batch, Contact)>;
type OnParting = Rc<dyn Fn(&mut World, &mut Context, Place, Id)>;

/// Pairs of rows for one handler.
#[derive(Clone, Copy)]
pub(crate) struct Batch<'a> {
    pub tables: [usize; 2],
    pub pairs: &'a [Pair],
    /// Which of each pair is the listener.
    pub side: usize,
    /// No other handler hears of these pairs. So it is up to this one to skip those with a removed actor, and to run
    /// from both sides for pairs of one type.
    pub alone: bool,
}
