//! Playing strokes until something goes wrong, and hearing what did.

use super::stroke::Stroke;
use crate::Game;
use crate::draw::DrawList;
use std::cell::RefCell;
use std::panic::{self, AssertUnwindSafe};
use std::sync::Once;

/// A panic or a broken invariant, in words.
#[derive(Clone, Debug)]
pub(super) struct Fault {
    pub message: String,
    /// The file, line and column of a panic.
    pub place: Option<String>,
}

impl Fault {
    /// One bug's message may have other numbers in it each time.
    pub fn is_like(&self, other: &Self) -> bool {
        let words = |fault: &Self| fault.message.replace(|c: char| c.is_ascii_digit() || ".-".contains(c), "");
        self.place == other.place && words(self) == words(other)
    }
}

thread_local! {
    /// While this thread is in a trial, the place of its latest panic.
    static TRIAL: RefCell<Option<String>> = const { RefCell::new(None) };
}

/// Runs the game's code with its panics unprinted. Those of other threads, and later ones, are printed as before.
pub(super) fn attempt<T>(work: impl FnOnce() -> T) -> Result<T, Fault> {
    static HOOK: Once = Once::new();
    HOOK.call_once(|| {
        let usual = panic::take_hook();
        panic::set_hook(Box::new(move |panic| {
            let place = || panic.location().map(ToString::to_string).unwrap_or_default();
            let heard = TRIAL.try_with(|trial| trial.borrow_mut().as_mut().map(|known| *known = place()));
            if heard != Ok(Some(())) {
                usual(panic);
            }
        }));
    });
    TRIAL.set(Some(String::new()));
    let outcome = panic::catch_unwind(AssertUnwindSafe(work));
    let place = TRIAL.take();
    outcome.map_err(|panic| {
        let text = panic.downcast_ref::<String>().map(String::as_str).or(panic.downcast_ref::<&str>().copied());
        Fault { message: text.unwrap_or("no message").into(), place }
    })
}

/// Plays a stroke, and then draws. It is cut short at the tick that fails or that ends the game.
pub(super) fn play(game: &mut Game, stroke: &mut Stroke, list: &mut DrawList) -> Result<(), Fault> {
    let (inputs, ticks) = (stroke.inputs(game), std::mem::take(&mut stroke.ticks));
    attempt(|| {
        while stroke.ticks < ticks && !game.is_over() {
            let input = inputs.at(stroke.ticks);
            stroke.ticks += 1;
            game.step(input);
            if let Some(claim) = game.broken_invariant() {
                return Err(Fault { message: claim.into(), place: None });
            }
        }
        game.checksum();
        game.draw(list);
        Ok(())
    })?
}
