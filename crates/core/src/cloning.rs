//! Snapshots that reuse their memory.

/// Implements `Clone` for a struct, with a `clone_from` that goes field by field. The derived one makes a whole new
/// value, so every snapshot and every rewind would allocate all of the game's lists afresh.
macro_rules! clone_by_field {
    ($name:ident $(<$parameter:ident: $bound:path>)? { $($field:ident),+ $(,)? }) => {
        impl $(<$parameter: $bound>)? Clone for $name $(<$parameter>)? {
            fn clone(&self) -> Self {
                Self { $($field: Clone::clone(&self.$field)),+ }
            }

            fn clone_from(&mut self, source: &Self) {
                $(Clone::clone_from(&mut self.$field, &source.$field);)+
            }
        }
    };
}

pub(crate) use clone_by_field;
