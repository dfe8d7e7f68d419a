//! Describes one state.

use super::chart::{Action, Delay, Draw, Guard, Matcher, Update};
use super::names::short_name;
use super::target::Aim;
use super::{Canvas, Env, Local, Next, Pattern, Stateful, Stay, Target, run, shortcuts};
use crate::definition::{Kind, Trigger};
use alloc::{boxed::Box, format, string::String, vec, vec::Vec};

/// Describes one state: its hooks, its children and its transitions.
///
/// When several transitions could fire, a child's wins over its parent's, and then the first one listed.
/// [`only_if`](Self::only_if), [`then`](Self::then) and the like refine the transition listed just before them.
#[must_use]
pub struct StateBuilder<T: Stateful> {
    pub(super) kind: Kind,
    pub(super) children: Vec<T::State>,
    pub(super) initial: Option<Vec<Aim<T::State>>>,
    pub(super) fill: Vec<Action<T>>,
    pub(super) enter: Vec<Action<T>>,
    pub(super) update: Vec<Update<T>>,
    pub(super) draw: Vec<Draw<T>>,
    pub(super) exit: Vec<Action<T>>,
    pub(super) clear: Vec<Action<T>>,
    pub(super) holds: Vec<Guard<T>>,
    pub(super) asks: bool,
    pub(super) lasts: bool,
    pub(super) transitions: Vec<Listed<T>>,
    pub(super) mistake: Option<String>,
}

/// A transition as it was listed.
pub(super) struct Listed<T: Stateful> {
    pub trigger: Trigger,
    pub matcher: Matcher<T::Event>,
    pub delay: Option<Delay<T>>,
    pub targets: Vec<Aim<T::State>>,
    pub guards: Vec<(String, Guard<T>)>,
    pub actions: Vec<Action<T>>,
    pub reads_event: bool,
    pub internal: bool,
    pub urgent: bool,
}

/// Charts last as long as the program, so their code is simply never freed.
pub(super) fn keep<F>(code: F) -> &'static F {
    Box::leak(Box::new(code))
}

pub(super) fn action<T: Stateful>(hook: impl Fn(&mut T, &mut Env<T>) + Sync + 'static) -> Action<T> {
    keep(move |owner: &mut T, env: &mut Env<T>, _: Option<&T::Event>| hook(owner, env))
}

fn guard<T: Stateful>(test: impl Fn(&T, &Env<T>) -> bool + Sync + 'static) -> Guard<T> {
    keep(move |owner: &T, env: &Env<T>, _: Option<&T::Event>| test(owner, env))
}

impl<T: Stateful> StateBuilder<T> {
    pub(super) fn new() -> Self {
        Self {
            kind: Kind::State,
            children: Vec::new(),
            initial: None,
            fill: Vec::new(),
            enter: Vec::new(),
            update: Vec::new(),
            draw: Vec::new(),
            exit: Vec::new(),
            clear: Vec::new(),
            holds: Vec::new(),
            asks: false,
            lasts: false,
            transitions: Vec::new(),
            mistake: None,
        }
    }

    /// Runs on entry, after the entry of its parent.
    pub fn enter(mut self, hook: impl Fn(&mut T, &mut Env<T>) + Sync + 'static) -> Self {
        self.enter.push(action(hook));
        self
    }

    /// Runs on each tick while the state is active, after the update of its parent.
    ///
    /// The hook may return `Some(state)` to go there once this tick's updates are done. It can name any state,
    /// unless this one lists its legal moves with [`to`](Self::to).
    pub fn update<N: Next<T::State>>(mut self, hook: impl Fn(&mut T, &mut Env<T>) -> N + Sync + 'static) -> Self {
        self.asks |= N::ASKS;
        self.update.push(shortcuts::update_hook(move |owner, env| {
            if let Some(next) = hook(owner, env).state() {
                run::ask(owner, next, env);
            }
        }));
        self
    }

    /// Draws while the state is active, over what its parent drew.
    pub fn draw(mut self, hook: impl Fn(&T, &mut Canvas<T>) + Sync + 'static) -> Self {
        self.draw.push(keep(hook));
        self
    }

    /// Runs on exit, after the exits of its children.
    pub fn exit(mut self, hook: impl Fn(&mut T, &mut Env<T>) + Sync + 'static) -> Self {
        self.exit.push(action(hook));
        self
    }

    /// Gives the state data of its own: `field` is filled by `make` before the entry hooks, and emptied after the
    /// exit hooks.
    pub fn owns<D: 'static>(
        mut self,
        field: fn(&mut T) -> &mut Local<D>,
        make: impl Fn(&mut T, &mut Env<T>) -> D + Sync + 'static,
    ) -> Self {
        self.fill.push(action(move |owner, env| field(owner).0 = Some(make(owner, env))));
        self.clear.push(action(move |owner, _| field(owner).0 = None));
        self
    }

    /// Nests states in this one. One is active at a time, starting with the first.
    pub fn children(self, children: impl IntoIterator<Item = T::State>) -> Self {
        self.nest(Kind::State, children)
    }

    /// Nests states in this one that are all active at once.
    pub fn regions(self, regions: impl IntoIterator<Item = T::State>) -> Self {
        self.nest(Kind::Parallel, regions)
    }

    /// Makes this a final state. Entering it completes its parent, for [`on_done`](Self::on_done), or at the top
    /// level finishes the machine.
    pub fn final_state(self) -> Self {
        self.nest(Kind::Final, [])
    }

    /// Tells [`check`](crate::check) that nothing is meant to leave this state. Unlike a final one, it goes on updating.
    pub fn forever(self) -> Self {
        Self { lasts: true, ..self }
    }

    fn nest(mut self, kind: Kind, children: impl IntoIterator<Item = T::State>) -> Self {
        if self.kind != kind && (self.kind != Kind::State || !self.children.is_empty()) {
            self.mistake.get_or_insert("can use only one of `children`, `regions` and `final_state`".into());
        }
        self.kind = kind;
        self.children.extend(children);
        self
    }

    /// Starts this state somewhere other than its first child, at any depth.
    pub fn initial<Form>(mut self, target: impl Target<T::State, Form>) -> Self {
        self.initial = Some(Target::aims(target));
        self
    }

    /// Holds off any transition from outside that would exit this state, for as long as `busy` is true. The
    /// transition waits, and is taken once the state lets go or leaves by a transition of its own.
    pub fn hold_while(mut self, busy: impl Fn(&T, &Env<T>) -> bool + Sync + 'static) -> Self {
        self.holds.push(guard(busy));
        self
    }

    /// Holds off transitions from outside until this state leaves by one of its own.
    pub fn hold(self) -> Self {
        self.hold_while(|_, _| true)
    }

    /// Goes to `target` on an event. If the target is this state, it is exited and entered, and its timers restart.
    pub fn on<P: Pattern<T::Event, A>, A, B>(self, event: P, target: impl Target<T::State, B>) -> Self {
        let sample = event.sample();
        let mut name = format!("{sample:?}");
        if P::WHOLE_VARIANT {
            name.truncate(name.find('(').unwrap_or(name.len()));
        }
        let is_fieldless =
            name.starts_with(char::is_uppercase) && name.chars().all(|c| c.is_alphanumeric() || c == '_');
        let matcher = if P::WHOLE_VARIANT || is_fieldless { Matcher::Variant(sample) } else { Matcher::Equal(sample) };
        self.list(Trigger::Events(vec![name]), target).refine("on", |listed| listed.matcher = matcher)
    }

    /// Goes to `target` on any event.
    pub fn on_any<Form>(self, target: impl Target<T::State, Form>) -> Self {
        self.list(Trigger::Events(vec!["*".into()]), target).refine("on_any", |listed| listed.matcher = Matcher::Any)
    }

    /// Goes to `target` when a final child is entered, or when every region has entered one.
    pub fn on_done<Form>(self, target: impl Target<T::State, Form>) -> Self {
        self.list(Trigger::Done, target)
    }

    /// Goes to `target` in the `ticks`th tick after entry, having updated that many times. Leaving cancels the timer.
    pub fn after<Form>(self, ticks: u32, target: impl Target<T::State, Form>) -> Self {
        self.list(Trigger::After(Some(ticks)), target)
    }

    /// Like [`after`](Self::after), with a delay that is computed once the entry hooks have run.
    pub fn after_with<Form>(
        self,
        ticks: impl Fn(&T, &Env<T>) -> u32 + Sync + 'static,
        target: impl Target<T::State, Form>,
    ) -> Self {
        self.list(Trigger::After(None), target).refine("after_with", |listed| listed.delay = Some(keep(ticks)))
    }

    /// Runs an action each time that another `ticks` have passed since entry.
    pub fn every(mut self, ticks: u32, action: impl Fn(&mut T, &mut Env<T>) + Sync + 'static) -> Self {
        if ticks == 0 {
            self.mistake.get_or_insert("cannot repeat every 0 ticks".into());
        }
        self.list(Trigger::Every(ticks), Stay).then(action)
    }

    /// Goes to `target` as soon as `test` is true. It is asked after every tick, event and transition.
    pub fn when<Form>(
        self,
        test: impl Fn(&T, &Env<T>) -> bool + Sync + 'static,
        target: impl Target<T::State, Form>,
    ) -> Self {
        self.always(target).only_if(test)
    }

    /// Goes to `target` at once. After some [`when`](Self::when)s, this is their "otherwise".
    pub fn always<Form>(self, target: impl Target<T::State, Form>) -> Self {
        self.list(Trigger::Always, target)
    }

    /// Lists legal moves: the states that [`go`](Stateful::go) or an update may ask for from here.
    pub fn to(self, targets: impl IntoIterator<Item = T::State>) -> Self {
        targets.into_iter().fold(self, |state, target| state.list::<()>(Trigger::Move, target))
    }

    fn list<Form>(mut self, trigger: Trigger, target: impl Target<T::State, Form>) -> Self {
        self.transitions.push(Listed {
            trigger,
            matcher: Matcher::None,
            delay: None,
            targets: Target::aims(target),
            guards: Vec::new(),
            actions: Vec::new(),
            reads_event: false,
            internal: false,
            urgent: false,
        });
        self
    }

    /// Guards the last transition. A timer whose guard fails is spent.
    pub fn only_if<F: Fn(&T, &Env<T>) -> bool + Sync + 'static>(self, test: F) -> Self {
        self.refine("only_if", |listed| listed.guards.push((guard_name::<F>(), guard(test))))
    }

    /// Guards the last transition, by a test that reads the event.
    pub fn only_if_with<F: Fn(&T, &T::Event, &Env<T>) -> bool + Sync + 'static>(self, test: F) -> Self {
        let test = move |owner: &T, env: &Env<T>, event: Option<&T::Event>| event.is_some_and(|e| test(owner, e, env));
        self.needs_event("only_if_with")
            .refine("only_if_with", |last| last.guards.push((guard_name::<F>(), keep(test))))
    }

    /// Gives the last transition an action, which runs between its exits and its entries.
    pub fn then(self, hook: impl Fn(&mut T, &mut Env<T>) + Sync + 'static) -> Self {
        self.refine("then", |listed| listed.actions.push(action(hook)))
    }

    /// Gives the last transition an action that reads the event.
    pub fn then_with(self, hook: impl Fn(&mut T, &T::Event, &mut Env<T>) + Sync + 'static) -> Self {
        let hook = move |owner: &mut T, env: &mut Env<T>, event: Option<&T::Event>| {
            if let Some(event) = event {
                hook(owner, event, env);
            }
        };
        self.needs_event("then_with").refine("then_with", |listed| {
            listed.actions.push(keep(hook));
            listed.reads_event = true;
        })
    }

    /// Lets the last transition reach a descendant without exiting and entering this state.
    pub fn internal(self) -> Self {
        self.refine("internal", |listed| listed.internal = true)
    }

    /// Lets the last transition ignore every [`hold`](Self::hold).
    pub fn urgent(self) -> Self {
        self.refine("urgent", |listed| listed.urgent = true)
    }

    fn needs_event(mut self, method: &str) -> Self {
        if self.transitions.last().is_some_and(|listed| matches!(listed.matcher, Matcher::None)) {
            self.mistake.get_or_insert(format!("uses `{method}` on a transition that has no event"));
        }
        self
    }

    fn refine(mut self, method: &str, change: impl FnOnce(&mut Listed<T>)) -> Self {
        match self.transitions.last_mut() {
            Some(listed) => change(listed),
            None => _ = self.mistake.get_or_insert(format!("uses `{method}` before listing a transition")),
        }
        self
    }
}

fn guard_name<F>() -> String {
    short_name::<F>().unwrap_or_else(|| "guard".into())
}
