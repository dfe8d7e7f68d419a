//! What a hook can see and do.

use crate::checksum::Checksum;
use crate::cloning::clone_by_field;
use crate::data::Data;
use crate::game::Config;
use crate::hooks::Kind;
use crate::input::{Action, Bindings, Control, Controls, Hands, Pointer};
use crate::inspect::ChartNote;
use crate::mail::Mail;
use crate::math::{Rect, Vec2};
use crate::past::Past;
use crate::save::SaveSlots;
use crate::scene::{Change, Clock};
use crate::scratch::Scratch;
use crate::sound::{Sound, Sounds};
use crate::timers::{Message, Payload, Spawn, Timers};
use crate::world::{Look, Nursery, Place, View};
use crate::{Actor, Rng, Timer};
use std::any::TypeId;
use std::cell::Cell;
use std::collections::VecDeque;
use std::fmt;
use std::rc::Rc;

/// One tick of one scene, as a hook sees it: input, the other actors (see [`Look`]), shared data, and ways to ask for
/// changes. No use of it can end in a borrow panic.
pub struct Tick<'a> {
    pub(crate) shared: &'a mut Shared,
    pub(crate) local: &'a mut Local,
    pub(crate) view: View<'a>,
    /// The running actor, if it is one.
    pub(crate) me: Option<Place>,
}

/// What the hooks of all scenes can change.
pub(crate) struct Shared {
    pub config: Rc<Config>,
    /// Ticks that the game has finished.
    pub ticks: u64,
    /// The next number to give an actor, timer or scene.
    pub serial: u64,
    pub rules: Rng,
    pub decoration: Rng,
    /// Everything observable that has happened, where the checksum's other parts are how things now stand.
    pub history: Checksum,
    pub data: Data,
    pub slots: SaveSlots,
    pub pasts: Vec<Past>,
    /// The name of the scene whose code ran last.
    pub running: Cell<&'static str>,
    pub sounds: Scratch<Sounds>,
    pub mail: Scratch<Mail>,
    pub changes: Scratch<VecDeque<Change>>,
    pub chart_notes: Scratch<Option<Vec<ChartNote>>>,
    pub trace: Scratch<Option<Vec<String>>>,
}

clone_by_field!(Shared {
    config,
    ticks,
    serial,
    rules,
    decoration,
    history,
    data,
    slots,
    pasts,
    running,
    sounds,
    mail,
    changes,
    chart_notes,
    trace
});

/// What the hooks of one scene can change.
#[derive(Default)]
pub(crate) struct Local {
    pub scene_id: u64,
    /// Its place on the stack, counting from 1.
    pub depth: usize,
    pub covered: bool,
    pub clock: Clock,
    pub hands: Hands,
    pub timers: Timers,
    pub nursery: Nursery,
    /// The loops of its latest tick, which go on through the ticks that a slow or frozen clock skips.
    pub loops: Scratch<Vec<Sound>>,
}

clone_by_field!(Local { scene_id, depth, covered, clock, hands, timers, nursery, loops });

/// A tick without its view of the world, which depends on who is running.
pub(crate) struct Context<'a> {
    pub shared: &'a mut Shared,
    pub local: &'a mut Local,
}

impl Context<'_> {
    #[inline(always)]
    pub fn tick<'a>(&'a mut self, view: View<'a>, me: Option<Place>) -> Tick<'a> {
        Tick { shared: self.shared, local: self.local, view, me }
    }
}

impl Shared {
    #[inline]
    pub fn next_serial(&mut self) -> u64 {
        self.serial += 1;
        self.serial - 1
    }

    #[inline]
    pub fn trace(&mut self, line: fmt::Arguments) {
        if let Some(lines) = &mut *self.trace {
            lines.push(format!("tick {}: {line}", self.ticks));
        }
    }
}

impl<'a> Look<'a> for &Tick<'a> {
    #[inline]
    fn view(self, _: TypeId) -> View<'a> {
        self.view
    }
}

/// Input. Only the top scene gets any.
impl Tick<'_> {
    /// Whether any player has the action down.
    #[track_caller]
    pub fn held(&self, action: Action) -> bool {
        self.anyone().held(action)
    }

    /// Whether any player's action went down in this tick.
    #[track_caller]
    pub fn pressed(&self, action: Action) -> bool {
        self.anyone().pressed(action)
    }

    /// Whether the action went up in this tick.
    #[track_caller]
    pub fn released(&self, action: Action) -> bool {
        self.anyone().released(action)
    }

    /// Where the player wants to go, at most 1 long: the left stick, or else the four direction actions.
    pub fn direction(&self) -> Vec2 {
        self.anyone().direction()
    }

    /// The right stick, at most 1 long, and zero inside the dead zone.
    pub fn aim(&self) -> Vec2 {
        self.anyone().aim()
    }

    /// All players' controls together, with buffering and auto-repeat.
    pub fn anyone(&self) -> Controls<'_> {
        self.local.hands.anyone(&self.shared.config.actions)
    }

    /// One player's controls. Players count from 0.
    pub fn player(&self, player: usize) -> Controls<'_> {
        self.local.hands.player(&self.shared.config.actions, player)
    }

    /// The controls as menus see them: the arrows, Enter, Escape and their gamepad twins always keep their meaning.
    pub fn menu_controls(&self) -> Controls<'_> {
        self.local.hands.menu(&self.shared.config.actions)
    }

    /// The mouse or a finger.
    pub fn pointer(&self) -> Pointer {
        self.local.hands.pointer()
    }

    /// Whether any key or button at all went down in this tick.
    pub fn any_pressed(&self) -> bool {
        self.local.hands.any_pressed()
    }

    /// The key or button that went down in this tick, whatever it is bound to.
    pub fn pressed_control(&self) -> Option<Control> {
        self.local.hands.pressed_control()
    }

    /// The character typed in this tick, in the player's own layout. Fast typing is spread over several ticks.
    pub fn typed(&self) -> Option<char> {
        self.local.hands.typed()
    }

    /// The actions that a controls screen should list, each with its [label](crate::Game::label).
    pub fn labelled_actions(&self) -> &[(Action, &'static str)] {
        &self.shared.config.labels
    }

    /// The bindings that a new player has.
    pub fn default_bindings(&self) -> Bindings {
        self.shared.config.default_bindings()
    }
}

/// Time. Each scene has its own clock, which stops while the scene does.
impl Tick<'_> {
    /// How many ticks this scene has run: 0 in its `enter`, and 1 in its first `update`.
    #[inline]
    pub fn now(&self) -> u64 {
        self.local.clock.now
    }

    /// How many ticks make a second.
    pub fn ticks_per_second(&self) -> u32 {
        self.shared.config.ticks_per_second
    }

    /// True in every `ticks`-th tick of this scene.
    pub fn every(&self, ticks: u32) -> bool {
        self.now().is_multiple_of(ticks.max(1).into())
    }

    /// A time capsule: does what [`spawn`](Self::spawn) does, so many ticks from now.
    pub fn spawn_after<T: Actor>(&mut self, ticks: u32, actor: T) -> Timer {
        self.after(ticks, Spawn(actor))
    }

    /// Does what [`post`](Self::post) does, so many ticks from now.
    pub fn post_after<M: Clone + 'static>(&mut self, ticks: u32, message: M) -> Timer {
        self.after(ticks, Message(message))
    }

    fn after<P: Payload>(&mut self, ticks: u32, payload: P) -> Timer {
        if ticks == 0 {
            payload.fire(self);
            return Timer::default();
        }
        let (due, serial) = (self.now() + u64::from(ticks), self.shared.next_serial());
        self.local
            .timers
            .set(due, serial, payload, |lane| self.shared.config.saved.require(lane, P::LISTED_BY, P::kind))
    }

    /// Stops a timer from firing. One that has fired already is ignored.
    pub fn cancel(&mut self, timer: Timer) {
        self.local.timers.cancel(timer);
    }

    /// Hit-stop: the scene skips the next `ticks` ticks. Presses wait for it, and its loops play on.
    pub fn freeze(&mut self, ticks: u32) {
        self.local.clock.freeze(ticks);
    }

    /// Slow motion: from now on the scene runs this share of the game's ticks, from 1/256 to 1.
    pub fn set_speed(&mut self, speed: f32) {
        self.local.clock.set_speed(speed);
    }
}

/// Data, chance and sound.
impl Tick<'_> {
    /// The value of type `T` that this scene, a scene beneath it or the game has, looking in that order.
    ///
    /// # Panics
    /// If none has one.
    #[inline]
    #[track_caller]
    pub fn data<T: 'static>(&self) -> &T {
        self.shared.data.get(self.local.depth)
    }

    /// The same value as [`data`](Self::data), to change.
    #[inline]
    #[track_caller]
    pub fn data_mut<T: 'static>(&mut self) -> &mut T {
        self.shared.data.get_mut(self.local.depth)
    }

    /// Gives this scene a value for its actors and modules to share. It goes when the scene does.
    pub fn provide<T: Clone + 'static>(&mut self, value: T) {
        self.shared.config.saved.require(TypeId::of::<T>(), "data", Kind::of::<T>);
        self.shared.data.insert(self.local.depth, Box::new(value));
    }

    /// The game's own resolution, as a box at the origin.
    pub fn bounds(&self) -> Rect {
        Rect::new(Vec2::ZERO, self.shared.config.size.as_vec2())
    }

    /// The generator for the rules.
    pub fn rng(&self) -> &Rng {
        &self.shared.rules
    }

    /// The generator for what is only for show. Using it more or less never changes the rules' numbers.
    pub fn decoration_rng(&self) -> &Rng {
        &self.shared.decoration
    }

    /// Plays a sound once.
    pub fn play(&mut self, sound: Sound) {
        self.shared.history.add(sound.fingerprint());
        self.shared.sounds.play(sound);
    }

    /// Keeps a sound looping for as long as this is called in every tick. So it pauses and ends with its scene.
    pub fn keep_playing(&mut self, sound: Sound) {
        self.shared.history.add(!sound.fingerprint());
        self.shared.sounds.keep_playing(sound, self.local.scene_id);
        self.local.loops.push(sound);
    }
}
