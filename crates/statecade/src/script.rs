//! Input as text.

use crate::Game;
use crate::input::{Action, Devices};
use std::fmt;

/// Input as text: one `TICK down|up|tap ACTION` a line, with `#` comments.
///
/// Ticks count from 0 and may come in any order; lines of one tick apply in the order written. A tap lasts one tick.
/// In a game for several players, a fourth word such as `p2` names one. Letter case and spacing do not matter.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Script {
    /// Sorted by tick.
    changes: Vec<Change>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
struct Change {
    tick: u64,
    player: usize,
    action: Action,
    down: bool,
}

/// What is wrong with a line of a [`Script`].
#[derive(Clone, Debug, PartialEq)]
pub struct ScriptError {
    /// Counting from 1.
    pub line: usize,
    /// The cause, with the valid choices.
    pub message: String,
}

impl fmt::Display for ScriptError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "line {}: {}", self.line, self.message)
    }
}

impl std::error::Error for ScriptError {}

#[derive(Clone, Copy, PartialEq)]
enum Verb {
    Down,
    Up,
    Tap,
}

impl Script {
    /// Reads a script for `game`, whose actions and players it may name.
    pub fn parse(text: &str, game: &Game) -> Result<Self, ScriptError> {
        // The ends of taps go first, so that they never undo a line of the next tick.
        let (mut changes, mut written) = (Vec::new(), Vec::new());
        let lines = text.trim_start_matches('\u{feff}').lines().flat_map(|line| line.split('\r'));
        for (text, line) in lines.zip(1..) {
            let words: Vec<&str> = text.split('#').next().unwrap_or_default().split_whitespace().collect();
            if words.is_empty() {
                continue;
            }
            let (verb, up) = parse_line(&words, game).map_err(|message| ScriptError { line, message })?;
            written.extend((verb != Verb::Down).then_some(up));
            written.extend((verb != Verb::Up).then_some(Change { down: true, ..up }));
            changes.extend(up.tick.checked_add(1).filter(|_| verb == Verb::Tap).map(|tick| Change { tick, ..up }));
        }
        changes.append(&mut written);
        changes.sort_by_key(|change| change.tick);
        Ok(Self { changes })
    }

    /// The last tick in which anything changes.
    pub(crate) fn last_tick(&self) -> Option<u64> {
        Some(self.changes.last()?.tick)
    }

    /// Leaves `devices` as all the ticks before `game`'s next would have, for a run that starts from a save.
    pub(crate) fn catch_up(&self, game: &Game, devices: &mut Devices) {
        for change in self.changes.iter().take_while(|change| change.tick < game.ticks()) {
            devices.act(change.player, change.action, change.down);
        }
        devices.next_input(game);
    }

    /// Does to `devices` what the script says for this tick.
    pub fn apply(&self, tick: u64, devices: &mut Devices) {
        let from_now = &self.changes[self.changes.partition_point(|change| change.tick < tick)..];
        for change in from_now.iter().take_while(|change| change.tick == tick) {
            devices.act(change.player, change.action, change.down);
        }
    }
}

/// The line's verb, and the change that would let its action go.
fn parse_line(words: &[&str], game: &Game) -> Result<(Verb, Change), String> {
    let (tick, verb, action, player) = match *words {
        [tick, verb, action] => (tick, verb, action, "p1"),
        [tick, verb, action, player] if game.players() > 1 => (tick, verb, action, player),
        _ => return Err(format!("expected `TICK down|up|tap ACTION`, found {}", quote(&words.join(" ")))),
    };
    let tick = tick.parse().map_err(|_| format!("{} is not a tick: expected a whole number from 0", quote(tick)))?;
    let verb = choose(verb, "verb", [("down", Verb::Down), ("up", Verb::Up), ("tap", Verb::Tap)])?;
    let action = choose(action, "action", game.actions().iter().map(|&action| (action.name(), action)))?;
    let player = choose(player, "player", ["p1", "p2", "p3", "p4"].into_iter().zip(0..game.players()))?;
    Ok((verb, Change { tick, player, action, down: false }))
}

fn choose<T>(
    word: &str,
    what: &str,
    choices: impl IntoIterator<Item = (&'static str, T)> + Clone,
) -> Result<T, String> {
    let chosen = choices.clone().into_iter().find(|(name, _)| name.eq_ignore_ascii_case(word));
    chosen.map(|(_, value)| value).ok_or_else(|| {
        let names: Vec<&str> = choices.into_iter().map(|(name, _)| name).collect();
        format!("unknown {what} {}: expected one of {}", quote(word), names.join(", "))
    })
}

/// Short, and with nothing in it that a terminal would act on.
fn quote(text: &str) -> String {
    format!("`{}`", text.chars().take(60).flat_map(char::escape_debug).collect::<String>())
}
