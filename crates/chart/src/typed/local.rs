//! Data that exists only while its state is active.

use core::ops::{Deref, DerefMut};

/// A field that a state [owns](crate::StateBuilder::owns): filled before its entry hooks, and emptied after its exit
/// hooks. The hooks of that state and its children use it as they would a `D`.
///
/// # Panics
/// On dereferencing while the state is not active. Code that can run in any state should call [`get`](Self::get).
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize), serde(transparent))]
pub struct Local<D>(pub(super) Option<D>);

impl<D> Local<D> {
    /// The data, if its state is active.
    pub fn get(&self) -> Option<&D> {
        self.0.as_ref()
    }

    /// The data to change, if its state is active.
    pub fn get_mut(&mut self) -> Option<&mut D> {
        self.0.as_mut()
    }
}

impl<D> Default for Local<D> {
    fn default() -> Self {
        Self(None)
    }
}

impl<D> Deref for Local<D> {
    type Target = D;

    #[track_caller]
    fn deref(&self) -> &D {
        let Some(data) = &self.0 else { absent::<D>() };
        data
    }
}

impl<D> DerefMut for Local<D> {
    #[track_caller]
    fn deref_mut(&mut self) -> &mut D {
        let Some(data) = &mut self.0 else { absent::<D>() };
        data
    }
}

#[cold]
#[track_caller]
fn absent<D>() -> ! {
    panic!("a Local<{}> was used while the state that owns it is not active", core::any::type_name::<D>())
}
