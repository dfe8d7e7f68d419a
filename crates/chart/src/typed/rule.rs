//! One recorded transition from one leaf: the hooks to call, in order, and where that ends.
//!
//! With events in no pattern, the cost is in the jumps that the processor guesses wrong, and in the loads that each
//! must wait for. So a rule keeps its calls inline, and one jump to code for that many calls replaces a loop.

use super::chart::{Action, Guard};
use super::{Env, Host, Stateful, run};
use crate::engine::Phase;
use crate::{StateId, Step};
use alloc::vec::Vec;

/// How many calls a rule keeps inline.
const INLINE: usize = 7;

type Follow<T> = fn(&Rule<T>, &mut T, &mut Env<T>, Option<&<T as Stateful>::Event>);

pub(super) struct Rule<T: Stateful> {
    /// `None` for a single unguarded call, which is made on the spot.
    follow: Option<Follow<T>>,
    guard: Option<Guard<T>>,
    otherwise: Option<&'static Rule<T>>,
    inline: [Call<T>; INLINE],
    calls: Vec<Call<T>>,
    /// What the host is told before each call, and after the last.
    steps: Vec<Vec<Step<'static>>>,
    during: Phase,
}

pub(super) struct Call<T: Stateful> {
    /// The innermost active state meanwhile.
    pub tip: StateId,
    pub action: Action<T>,
}

impl<T: Stateful> Rule<T> {
    pub fn new(
        mut calls: Vec<(Vec<Step<'static>>, Call<T>)>,
        last: Vec<Step<'static>>,
        tip: StateId,
        after: Phase,
    ) -> Self {
        let idle = Call::<T> { tip, action: &|_, _, _| () };
        // Nothing is left to do after the last call, so it must be made from where the rule ends.
        if calls.last().is_none_or(|(_, call)| call.tip != tip) {
            calls.push((Vec::new(), Call { ..idle }));
        }
        let (mut steps, calls): (Vec<_>, Vec<_>) = calls.into_iter().unzip();
        steps.push(last);
        let inline = core::array::from_fn(|index| Call { ..*calls.get(index).unwrap_or(&idle) });
        Self { follow: None, guard: None, otherwise: None, inline, calls, steps, during: after.busy() }
    }

    /// Follows `otherwise` instead when the guard fails.
    pub fn guarded(self, guard: Option<Guard<T>>, otherwise: Option<&'static Self>) -> Self {
        let unrolled: [Follow<T>; INLINE] = [
            Self::unrolled::<1>,
            Self::unrolled::<2>,
            Self::unrolled::<3>,
            Self::unrolled::<4>,
            Self::unrolled::<5>,
            Self::unrolled::<6>,
            Self::unrolled::<7>,
        ];
        let follow = unrolled.get(self.calls.len() - 1).copied().unwrap_or(Self::looped);
        Self { follow: (guard.is_some() || self.calls.len() != 1).then_some(follow), guard, otherwise, ..self }
    }

    #[inline(always)]
    pub fn follow(&self, owner: &mut T, env: &mut Env<T>, event: Option<&T::Event>) {
        match self.follow {
            Some(follow) => follow(self, owner, env, event),
            None => self.call(&self.inline[..1], owner, env, event),
        }
        run::rest(owner, env);
    }

    fn unrolled<const CALLS: usize>(&self, owner: &mut T, env: &mut Env<T>, event: Option<&T::Event>) {
        self.check(&self.inline[..CALLS], owner, env, event);
    }

    fn looped(&self, owner: &mut T, env: &mut Env<T>, event: Option<&T::Event>) {
        self.check(&self.calls, owner, env, event);
    }

    #[inline(always)]
    fn check(&self, calls: &[Call<T>], owner: &mut T, env: &mut Env<T>, event: Option<&T::Event>) {
        if self.guard.is_none_or(|guard| guard(owner, env, event)) {
            self.call(calls, owner, env, event);
        } else if let Some(otherwise) = self.otherwise {
            otherwise.follow.unwrap_or(Self::looped)(otherwise, owner, env, event);
        }
    }

    #[inline(always)]
    fn call(&self, calls: &[Call<T>], owner: &mut T, env: &mut Env<T>, event: Option<&T::Event>) {
        owner.machine_mut().memory.phase = self.during;
        for (index, call) in calls.iter().enumerate() {
            self.trace(index, env);
            owner.machine_mut().memory.tip = call.tip;
            (call.action)(owner, env, event);
        }
        self.trace(calls.len(), env);
    }

    /// Compiles to nothing for a host that does not trace.
    #[inline(always)]
    fn trace(&self, index: usize, env: &mut Env<T>) {
        if let Some(steps) = self.steps.get(index) {
            steps.iter().for_each(|&step| T::Host::trace(env, step));
        }
    }
}
