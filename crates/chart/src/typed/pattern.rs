//! Which events a transition answers.

/// An event, which matches only its equal; or a variant that has fields, written without them, which matches
/// whatever they hold. So `Key(Left)` matches one key, and `Key` any.
///
/// The second form needs one to three fields that implement `Default`. `Form` only tells the forms apart for the
/// compiler.
#[diagnostic::on_unimplemented(
    message = "`{Self}` is not an event of type `{E}`",
    note = "a variant can be named without its fields only if they implement `Default`"
)]
pub trait Pattern<E, Form> {
    /// Whether the fields are ignored.
    #[doc(hidden)]
    const WHOLE_VARIANT: bool = true;
    #[doc(hidden)]
    fn sample(self) -> E;
}

impl<E> Pattern<E, ()> for E {
    const WHOLE_VARIANT: bool = false;

    fn sample(self) -> E {
        self
    }
}

macro_rules! variant_pattern {
    ($($field:ident)+) => {
        impl<E, F: FnOnce($($field),+) -> E, $($field: Default),+> Pattern<E, ($($field,)+)> for F {
            fn sample(self) -> E {
                self($($field::default()),+)
            }
        }
    };
}

variant_pattern!(A);
variant_pattern!(A B);
variant_pattern!(A B C);
