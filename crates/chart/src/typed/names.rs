//! Numbers and names for a game's own types, with no trait for it to derive.

use crate::StateId;
use alloc::{string::String, vec, vec::Vec};
use core::fmt::{self, Debug, Write};
use core::hash::{Hash, Hasher};

/// Folds what it is fed. A single integer comes out as it went in.
#[derive(Default)]
struct Fold(u64);

impl Hasher for Fold {
    #[inline(always)]
    fn finish(&self) -> u64 {
        self.0
    }

    #[inline(always)]
    fn write(&mut self, bytes: &[u8]) {
        bytes.iter().for_each(|&byte| self.write_u64(byte.into()));
    }

    #[inline(always)]
    fn write_u64(&mut self, value: u64) {
        self.0 = self.0.wrapping_mul(0x0100_0000_01b3) ^ value;
    }

    #[inline(always)]
    fn write_usize(&mut self, value: usize) {
        self.write_u64(value as u64);
    }

    #[inline(always)]
    fn write_u32(&mut self, value: u32) {
        self.write_u64(value.into());
    }

    #[inline(always)]
    fn write_u16(&mut self, value: u16) {
        self.write_u64(value.into());
    }
}

impl Write for Fold {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        self.write(text.as_bytes());
        Ok(())
    }
}

#[inline(always)]
pub(super) fn hash(value: impl Hash) -> u64 {
    let mut fold = Fold::default();
    value.hash(&mut fold);
    fold.finish()
}

/// The number of an enum's variant, which compiles to a plain load.
#[inline(always)]
pub(super) fn variant<V>(value: &V) -> u64 {
    hash(core::mem::discriminant(value))
}

/// A type's or function's name without its path, or `None` for a closure.
pub(super) fn short_name<T>() -> Option<String> {
    let path = core::any::type_name::<T>();
    let mut depth = 0;
    let outside_brackets = |&c: &char| {
        depth += i32::from(c == '<') - i32::from(c == '>');
        depth == 0 && c != '>'
    };
    let bare: String = path.chars().filter(outside_brackets).collect();
    bare.rsplit("::").next().filter(|name| name.chars().all(|c| c.is_alphanumeric() || c == '_')).map(Into::into)
}

/// Finds the id of a state.
pub(super) enum StateIndex<S> {
    /// For an ordinary enum.
    ByVariant(Vec<Option<(S, StateId)>>),
    /// For numbers, strings and variants with fields: sorted by a hash of the name.
    ByName(Vec<(u64, S, StateId)>),
}

fn name_hash(state: impl Debug) -> u64 {
    let mut fold = Fold::default();
    // Only a broken `Debug` fails here, and it would fail the same way each time.
    let _ = write!(fold, "{state:?}");
    fold.finish()
}

impl<S: Copy + Debug + PartialEq> StateIndex<S> {
    pub fn new(states: &[(S, StateId)]) -> Self {
        let mut table = vec![None; states.len() + 256];
        let is_dense = states.iter().all(|&(state, id)| {
            table.get_mut(variant(&state) as usize).is_some_and(|slot| slot.replace((state, id)).is_none())
        });
        if is_dense {
            table.truncate(table.iter().rposition(Option::is_some).map_or(0, |last| last + 1));
            return Self::ByVariant(table);
        }
        let mut sorted: Vec<_> = states.iter().map(|&(state, id)| (name_hash(state), state, id)).collect();
        sorted.sort_unstable_by_key(|entry| entry.0);
        Self::ByName(sorted)
    }

    #[inline]
    pub fn get(&self, state: S) -> Option<StateId> {
        match self {
            Self::ByVariant(table) => {
                table.get(variant(&state) as usize)?.filter(|entry| entry.0 == state).map(|entry| entry.1)
            }
            Self::ByName(sorted) => Self::search(sorted, state),
        }
    }

    fn search(sorted: &[(u64, S, StateId)], state: S) -> Option<StateId> {
        let hash = name_hash(state);
        let same = sorted[sorted.partition_point(|entry| entry.0 < hash)..].iter().take_while(|entry| entry.0 == hash);
        same.into_iter().find(|entry| entry.1 == state).map(|entry| entry.2)
    }
}
