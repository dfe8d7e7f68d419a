//! Describing a game before it starts.

use super::Game;
use crate::data::Data;
use crate::draw::Sprite;
use crate::hooks::Kind;
use crate::input::Action::{self, Alt, Down, Fire, Left, Right, Up};
use crate::input::{Actions, Bindings, Control, MAX_PLAYERS};
use crate::inspect::Tools;
use crate::math::{IVec2, ivec2};
use crate::rng::scramble;
use crate::save::SavedTypes;
use crate::scene::{AsScene, Part, Slot, Stack};
use crate::tick::Shared;
use crate::{Rng, Scene, Settings, Stored};
use std::any::{TypeId, type_name};
use std::rc::Rc;

/// The largest width or height of a game's own resolution.
const MAX_SIDE: u32 = 8192;

/// What stays the same through a run, and is shared by all of a game's snapshots.
#[derive(Clone)]
pub(crate) struct Config {
    pub name: &'static str,
    pub version: &'static str,
    pub size: IVec2,
    pub ticks_per_second: u32,
    pub full_resolution: bool,
    pub smooth_motion: bool,
    pub icon: Option<Sprite>,
    pub first_scene: Box<dyn Part>,
    pub actions: Actions,
    pub players: usize,
    /// Beyond the standard ones. No player means all of them.
    binds: Vec<(Option<usize>, Action, Control)>,
    /// What is taken out of the standard ones.
    reassigned: Vec<Control>,
    /// What the controls screen lists. While the game has given no label, that is every action of play.
    pub labels: Vec<(Action, &'static str)>,
    has_own_labels: bool,
    pub saved: SavedTypes,
    pub stored: Vec<Stored>,
    pub tools: Tools,
}

impl Config {
    pub fn default_bindings(&self) -> Bindings {
        let mut bindings = Bindings::standard(self.players);
        self.reassigned.iter().for_each(|&control| bindings.free(control));
        for &(player, action, control) in &self.binds {
            let owns = |&index: &usize| player.map_or(index == 0 || control.is_on_gamepad(), |player| player == index);
            (0..self.players).filter(owns).for_each(|player| bindings.add(player, action, control));
        }
        bindings
    }
}

impl Game {
    /// A game that will open with this scene: 320 by 180 pixels, 60 ticks a second, one player and seed 0.
    pub fn new<S: Scene>(first_scene: S) -> Self {
        let config = Config {
            name: type_name::<S>().split("::").next().unwrap_or_default(),
            version: "",
            size: ivec2(320, 180),
            ticks_per_second: 60,
            full_resolution: false,
            smooth_motion: true,
            icon: None,
            first_scene: Box::new(Slot::<S, AsScene>::new(first_scene)),
            actions: Actions::default(),
            players: 1,
            binds: Vec::new(),
            reassigned: Vec::new(),
            labels: vec![(Left, "Left"), (Right, "Right"), (Up, "Up"), (Down, "Down"), (Fire, "Fire"), (Alt, "Alt")],
            has_own_labels: false,
            saved: SavedTypes::default(),
            stored: Vec::new(),
            tools: Tools::default(),
        };
        let shared = Shared {
            config: Rc::new(config),
            ticks: 0,
            // 0 is for the handle and the timer that name nothing.
            serial: 1,
            rules: Rng::new(0),
            decoration: Rng::new(0),
            history: Default::default(),
            data: Data::default(),
            slots: Default::default(),
            pasts: Vec::new(),
            running: Default::default(),
            sounds: Default::default(),
            mail: Default::default(),
            changes: Default::default(),
            chart_notes: Default::default(),
            trace: Default::default(),
        };
        let game = Self { shared, stack: Stack::default(), passage: None, started: false };
        game.stored("settings", Settings::default()).seed(0).with_default_bindings()
    }

    /// Names the game, for its window and for the folder of its settings. By default it is named after its crate.
    pub fn named(mut self, name: &'static str) -> Self {
        self.config_mut().name = name;
        self
    }

    /// Sets the icon of the game's window, and of its tab on the web.
    pub fn icon(mut self, icon: Sprite) -> Self {
        self.config_mut().icon = Some(icon);
        self
    }

    /// Gives the game's version, for the stats overlay: `.version(env!("CARGO_PKG_VERSION"))`.
    pub fn version(mut self, version: &'static str) -> Self {
        self.config_mut().version = version;
        self
    }

    /// Sets the game's own resolution, from 1 to 8192 each way. The window scales it.
    #[track_caller]
    pub fn resolution(mut self, width: u32, height: u32) -> Self {
        let fits = |side| (1..=MAX_SIDE).contains(&side);
        assert!(fits(width) && fits(height), "a resolution of {width} by {height} is not within 1 to {MAX_SIDE}");
        self.config_mut().size = ivec2(width as i32, height as i32);
        self
    }

    /// Has the window paint every pixel of the display, and not enlarge the game's own. Coordinates stay the same,
    /// while shapes, fonts and turned sprites become sharp. It suits a game that is not pixel art.
    pub fn full_resolution(mut self) -> Self {
        self.config_mut().full_resolution = true;
        self
    }

    /// Sets whether a display that is not in step with the ticks gets frames between them. By default it does.
    pub fn smooth_motion(mut self, on: bool) -> Self {
        self.config_mut().smooth_motion = on;
        self
    }

    /// Sets how many ticks make a second, from 1 to 1000.
    #[track_caller]
    pub fn tick_rate(mut self, ticks_per_second: u32) -> Self {
        assert!((1..=1000).contains(&ticks_per_second), "a tick rate of {ticks_per_second} is not within 1 to 1000");
        self.config_mut().ticks_per_second = ticks_per_second;
        self
    }

    /// Seeds both generators.
    pub fn seed(mut self, seed: u64) -> Self {
        (self.shared.rules, self.shared.decoration) = (Rng::new(seed), Rng::new(scramble(!seed)));
        self
    }

    /// Gives the game a value that outlives its scenes, for all of them to reach as [data](crate::Tick::data).
    /// It replaces any earlier value of its type.
    pub fn with<T: Clone + 'static>(mut self, value: T) -> Self {
        self.shared.data.insert(Data::GAME, Box::new(value));
        self.config_mut().saved.note_game_data(TypeId::of::<T>(), Kind::of::<T>());
        self
    }

    /// Sets how many people play at once, from 1 to 4. The second gets WASD, F and G, and gamepads are dealt out in
    /// the order that they are plugged in.
    #[track_caller]
    pub fn local_players(mut self, players: usize) -> Self {
        assert!((1..=MAX_PLAYERS).contains(&players), "a game has 1 to {MAX_PLAYERS} players, not {players}");
        self.config_mut().players = players;
        self.with_default_bindings()
    }

    /// Adds to an action's default bindings, and declares it if it is the game's [own](Action::Own).
    /// A key or mouse button goes to the first player, and a gamepad button to all.
    #[track_caller]
    pub fn bind(self, action: Action, control: impl Into<Control>) -> Self {
        self.bind_to(None, action, control.into())
    }

    /// Does what [`bind`](Self::bind) does, and takes the key or button from the action of play that has it as
    /// standard: after `.reassign(Up, Key::Space)`, Space no longer fires. It still confirms.
    #[track_caller]
    pub fn reassign(mut self, action: Action, control: impl Into<Control>) -> Self {
        let control = control.into();
        self.config_mut().reassigned.push(control);
        self.bind(action, control)
    }

    /// Does what [`bind`](Self::bind) does, for one player alone.
    #[track_caller]
    pub fn bind_player(self, player: usize, action: Action, control: impl Into<Control>) -> Self {
        self.bind_to(Some(player), action, control.into())
    }

    #[track_caller]
    fn bind_to(mut self, player: Option<usize>, action: Action, control: Control) -> Self {
        let config = self.config_mut();
        config.actions.declare(action);
        config.binds.push((player, action, control));
        if matches!(action, Action::Own(_))
            && !config.has_own_labels
            && !config.labels.contains(&(action, action.name()))
        {
            config.labels.push((action, action.name()));
        }
        self.with_default_bindings()
    }

    /// Says which actions the controls screen lists, and what it calls them. By default it lists all but Confirm,
    /// Cancel and Pause, by their names.
    #[track_caller]
    pub fn label(mut self, labels: &[(Action, &'static str)]) -> Self {
        let config = self.config_mut();
        labels.iter().for_each(|&(action, _)| config.actions.declare(action));
        (config.labels, config.has_own_labels) = (labels.to_vec(), true);
        self
    }

    fn with_default_bindings(mut self) -> Self {
        self.data_mut::<Settings>().bindings = self.config().default_bindings();
        self
    }

    pub(crate) fn config(&self) -> &Config {
        &self.shared.config
    }

    pub(crate) fn config_mut(&mut self) -> &mut Config {
        Rc::make_mut(&mut self.shared.config)
    }
}
