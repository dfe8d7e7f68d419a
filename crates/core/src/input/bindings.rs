use super::{Action, Key, MAX_PLAYERS, MouseButton, PadButton};
use serde::de::IntoDeserializer;
use serde::{Deserialize, Deserializer, Serialize, Serializer};
use std::collections::BTreeMap;
use std::fmt;
use std::str::FromStr;

/// A key or button that an action can be bound to.
///
/// As text it is a key's W3C code (`KeyZ`, `ArrowLeft`, `Space`), or `Gamepad South` or `Mouse Left`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs)]
pub enum Control {
    Key(Key),
    Button(PadButton),
    Mouse(MouseButton),
}

impl From<Key> for Control {
    fn from(key: Key) -> Self {
        Self::Key(key)
    }
}

impl From<PadButton> for Control {
    fn from(button: PadButton) -> Self {
        Self::Button(button)
    }
}

impl From<MouseButton> for Control {
    fn from(button: MouseButton) -> Self {
        Self::Mouse(button)
    }
}

impl Control {
    /// Whether it is on a gamepad, and not on the keyboard or mouse.
    pub fn is_on_gamepad(self) -> bool {
        matches!(self, Self::Button(_))
    }

    /// Its name in few letters: `Z`, `Left` or `South`.
    pub fn short_name(self) -> String {
        let name = self.to_string();
        let short = ["Key", "Digit", "Arrow", "Gamepad "].iter().find_map(|prefix| name.strip_prefix(prefix));
        short.unwrap_or(&name).into()
    }

    /// What it always means to a menu, whatever it is bound to. So no rebinding can lock a player out.
    pub(crate) fn menu_actions(self) -> &'static [Action] {
        use Action::*;
        match self {
            Self::Key(Key::ArrowLeft) | Self::Button(PadButton::PadLeft) => &[Left],
            Self::Key(Key::ArrowRight) | Self::Button(PadButton::PadRight) => &[Right],
            Self::Key(Key::ArrowUp) | Self::Button(PadButton::PadUp) => &[Up],
            Self::Key(Key::ArrowDown) | Self::Button(PadButton::PadDown) => &[Down],
            Self::Key(Key::Enter) | Self::Button(PadButton::South) => &[Confirm],
            Self::Button(PadButton::East) => &[Cancel],
            Self::Button(PadButton::Start) => &[Pause],
            Self::Key(Key::Escape) => &[Cancel, Pause],
            _ => &[],
        }
    }

    /// Escape and Start always pause, so they cannot be given to another action.
    pub fn is_reserved(self) -> bool {
        self.menu_actions().contains(&Action::Pause)
    }
}

impl fmt::Display for Control {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Key(key) => write!(f, "{key}"),
            Self::Button(button) => write!(f, "Gamepad {button:?}"),
            Self::Mouse(button) => write!(f, "Mouse {button:?}"),
        }
    }
}

impl FromStr for Control {
    type Err = String;

    /// Letter case and spacing do not matter, and `Z`, `7` and `Left` stand for `KeyZ`, `Digit7` and `ArrowLeft`.
    fn from_str(text: &str) -> Result<Self, String> {
        fn variant<'a, T: Deserialize<'a>>(name: &str) -> Option<T> {
            // A misspelt variant makes serde list the right ones, which is the only list that `Key` has.
            let Err(Variants(names)) = T::deserialize("".into_deserializer()) else { return None };
            let name = names.iter().find(|known| known.eq_ignore_ascii_case(name))?;
            T::deserialize(IntoDeserializer::<Variants>::into_deserializer(*name)).ok()
        }
        let word = text.split_whitespace().collect::<String>().to_ascii_lowercase();
        let key = |prefix| variant(&format!("{prefix}{word}")).map(Self::Key);
        (word.strip_prefix("gamepad").and_then(variant).map(Self::Button))
            .or_else(|| word.strip_prefix("mouse").and_then(variant).map(Self::Mouse))
            .or_else(|| ["", "key", "digit", "arrow"].into_iter().find_map(key))
            .ok_or_else(|| {
                format!("`{text}` is not a key or button; try KeyZ, ArrowLeft, Space, Gamepad South or Mouse Left")
            })
    }
}

/// A serde error that keeps only the names of an enum's variants.
#[derive(Debug)]
struct Variants(&'static [&'static str]);

impl fmt::Display for Variants {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "expected one of {}", self.0.join(", "))
    }
}

impl std::error::Error for Variants {}

impl serde::de::Error for Variants {
    fn custom<T: fmt::Display>(_: T) -> Self {
        Self(&[])
    }

    fn unknown_variant(_: &str, expected: &'static [&'static str]) -> Self {
        Self(expected)
    }
}

impl Serialize for Control {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

impl<'de> Deserialize<'de> for Control {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        String::deserialize(deserializer)?.parse().map_err(serde::de::Error::custom)
    }
}

/// Which keys and buttons work each player's actions. Players count from 0.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Bindings(Vec<BTreeMap<String, Vec<Control>>>);

impl Bindings {
    /// Arrows for the first player and WASD for the second, or for the first too if they play alone.
    pub(crate) fn standard(players: usize) -> Self {
        use {Action::*, Key::*, PadButton as B};
        let arrows = [ArrowLeft, ArrowRight, ArrowUp, ArrowDown, Space, KeyX, Enter, Escape, Escape];
        let wasd = [KeyA, KeyD, KeyW, KeyS, KeyF, KeyG, KeyF, Backspace, KeyP];
        let alone = [KeyA, KeyD, KeyW, KeyS, KeyZ, ShiftLeft, Space, Backspace, KeyP];
        let pad = [B::PadLeft, B::PadRight, B::PadUp, B::PadDown, B::South, B::West, B::South, B::East, B::Start];

        let mut bindings = Self(vec![BTreeMap::new(); players.clamp(1, MAX_PLAYERS)]);
        let actions = [Action::Left, Action::Right, Up, Down, Fire, Action::Alt, Confirm, Cancel, Action::Pause];
        for (i, action) in actions.into_iter().enumerate() {
            bindings.add(0, action, arrows[i].into());
            match players {
                1 => bindings.add(0, action, alone[i].into()),
                _ => bindings.add(1, action, wasd[i].into()),
            }
            (0..players).for_each(|player| bindings.add(player, action, pad[i].into()));
        }
        bindings
    }

    /// How many players have bindings.
    pub fn players(&self) -> usize {
        self.0.len()
    }

    /// The keys and buttons of one player's action.
    pub fn controls(&self, player: usize, action: Action) -> &[Control] {
        self.0.get(player).and_then(|actions| actions.get(action.name())).map_or(&[], Vec::as_slice)
    }

    /// The first player's first key for an action, in few letters, for a hint on the screen: `Z`, `Left` or `Space`.
    pub fn key_of(&self, action: Action) -> String {
        let key = self.controls(0, action).iter().find(|control| !control.is_on_gamepad());
        key.map_or_else(|| "-".into(), |key| key.short_name())
    }

    fn controls_mut(&mut self, player: usize, action: Action) -> &mut Vec<Control> {
        self.0[player].entry(action.name().into()).or_default()
    }

    pub(crate) fn add(&mut self, player: usize, action: Action, control: Control) {
        let controls = self.controls_mut(player, action);
        if !controls.contains(&control) {
            controls.push(control);
        }
    }

    /// Takes `control` from every action but Confirm and Cancel.
    pub(crate) fn free(&mut self, control: Control) {
        for (_, controls) in self.0.iter_mut().flatten().filter(|(name, _)| !for_menus(name)) {
            controls.retain(|&old| old != control);
        }
    }

    /// Makes `control` the action's only key, or its only gamepad button.
    ///
    /// Another action that had it, and would be left with none, gets the one that this action gave up.
    /// Confirm and Cancel share with other actions, and reserved controls are ignored.
    pub fn rebind(&mut self, player: usize, action: Action, control: Control) {
        if control.is_reserved() || player >= self.players() {
            return;
        }
        let same_device = |other: &Control| other.is_on_gamepad() == control.is_on_gamepad() && !other.is_reserved();
        let own = self.controls_mut(player, action);
        let given_up = own.iter().copied().find(|old| same_device(old) && *old != control);
        own.retain(|old| !same_device(old));
        for (owner, actions) in self.0.iter_mut().enumerate() {
            // Each player has a gamepad of their own, but all share the keyboard.
            let competes = owner == player || !control.is_on_gamepad();
            for (name, controls) in actions {
                if competes && for_menus(name) == for_menus(action.name()) && controls.contains(&control) {
                    controls.retain(|&old| old != control);
                    if !controls.iter().any(same_device) {
                        controls.extend(given_up);
                    }
                }
            }
        }
        self.controls_mut(player, action).insert(0, control);
    }

    /// Takes from `defaults` each player and action that these bindings do not mention.
    pub(crate) fn complete_from(&mut self, defaults: &Self) {
        self.0.resize(self.players().max(defaults.players()), BTreeMap::new());
        for (actions, defaults) in self.0.iter_mut().zip(&defaults.0) {
            *actions =
                std::mem::take(actions).into_iter().map(|(name, keys)| (spelt_as(name, defaults), keys)).collect();
            for (name, controls) in defaults {
                actions.entry(name.clone()).or_insert_with(|| controls.clone());
            }
        }
    }
}

/// Whether the action of this name can share a control with an action of play.
fn for_menus(name: &str) -> bool {
    name == Action::Confirm.name() || name == Action::Cancel.name()
}

fn spelt_as<T>(name: String, known: &BTreeMap<String, T>) -> String {
    known.keys().find(|known| known.eq_ignore_ascii_case(&name)).cloned().unwrap_or(name)
}
