use std::fmt;

/// Something that a player does, whichever key or button does it.
///
/// A game adds its own as constants, and declares each by giving it a key with [`Game::bind`](crate::Game::bind).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs)]
pub enum Action {
    Left,
    Right,
    Up,
    Down,
    Fire,
    Alt,
    Confirm,
    Cancel,
    Pause,
    /// A game's own action, by the name that scripts and settings use: `const HOLD: Action = Action::Own("hold")`.
    Own(&'static str),
}

use Action::*;

const SHARED: [Action; 9] = [Left, Right, Up, Down, Fire, Alt, Confirm, Cancel, Pause];

impl Action {
    /// Its name in scripts and settings.
    pub const fn name(self) -> &'static str {
        match self {
            Left => "left",
            Right => "right",
            Up => "up",
            Down => "down",
            Fire => "fire",
            Alt => "alt",
            Confirm => "confirm",
            Cancel => "cancel",
            Pause => "pause",
            Own(name) => name,
        }
    }
}

impl fmt::Display for Action {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(self.name())
    }
}

/// A game's actions. Each one's place in the list is its bit in an [`Input`](super::Input).
#[derive(Clone, Debug)]
pub(crate) struct Actions(Vec<Action>);

impl Default for Actions {
    fn default() -> Self {
        Self(SHARED.to_vec())
    }
}

impl Actions {
    const MAX: usize = u64::BITS as usize;

    pub fn all(&self) -> &[Action] {
        &self.0
    }

    pub fn named(&self, name: &str) -> Option<Action> {
        self.0.iter().copied().find(|action| action.name().eq_ignore_ascii_case(name))
    }

    #[track_caller]
    pub fn declare(&mut self, action: Action) {
        if let Some(known) = self.named(action.name()) {
            assert!(known == action, "there is already an action named `{known}`");
            return;
        }
        let plain = |c: char| c.is_alphanumeric() || c == '_' || c == '-';
        let name = action.name();
        assert!(!name.is_empty() && name.chars().all(plain), "the action `{name}` needs a name of one word");
        assert!(self.0.len() < Self::MAX, "a game can have at most {} actions", Self::MAX);
        self.0.push(action);
    }

    #[inline]
    #[track_caller]
    pub fn bit(&self, action: Action) -> u64 {
        match self.0.iter().position(|&known| known == action) {
            Some(index) => 1 << index,
            None => panic!("the action `{action}` has no key: give it one with `Game::bind`"),
        }
    }
}
