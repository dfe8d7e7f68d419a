//! Input as text.

use crate::Game;
use crate::input::{Action, DeviceEvent, Devices, MouseButton, Stick};
use crate::math::vec2;
use std::fmt;

/// Input as text: one `TICK down|up|tap ACTION` a line, with `#` comments.
///
/// Ticks count from 0 and may come in any order; lines of one tick apply in the order written. A tap lasts one tick.
/// In a game for several players, a fourth word such as `p2` names one. Letter case and spacing do not matter.
///
/// `TICK point|click|grab|drop X Y` works the pointer, and `TICK steer|aim X Y` tilts a stick.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Script {
    /// Sorted by tick.
    changes: Vec<(u64, Change)>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Change {
    Act { player: usize, action: Action, down: bool },
    Device(DeviceEvent),
}

impl Change {
    fn apply(self, devices: &mut Devices) {
        match self {
            Self::Act { player, action, down } => devices.act(player, action, down),
            Self::Device(event) => devices.event(event),
        }
    }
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

#[derive(Clone, Copy)]
enum Verb {
    Act(Press),
    Point(Option<Press>),
    Tilt(Stick),
}

#[derive(Clone, Copy, PartialEq)]
enum Press {
    Down,
    Up,
    Tap,
}

const VERBS: [(&str, Verb); 9] = [
    ("down", Verb::Act(Press::Down)),
    ("up", Verb::Act(Press::Up)),
    ("tap", Verb::Act(Press::Tap)),
    ("point", Verb::Point(None)),
    ("click", Verb::Point(Some(Press::Tap))),
    ("grab", Verb::Point(Some(Press::Down))),
    ("drop", Verb::Point(Some(Press::Up))),
    ("steer", Verb::Tilt(Stick::Left)),
    ("aim", Verb::Tilt(Stick::Right)),
];

/// What one line does.
struct Line {
    tick: u64,
    motion: Option<DeviceEvent>,
    /// With the changes that let it go and that put it down.
    press: Option<(Press, [Change; 2])>,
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
            let Line { tick, motion, press } =
                parse_line(&words, game).map_err(|message| ScriptError { line, message })?;
            written.extend(motion.map(|event| (tick, Change::Device(event))));
            if let Some((press, [up, down])) = press {
                written.extend((press != Press::Down).then_some((tick, up)));
                written.extend((press != Press::Up).then_some((tick, down)));
                changes.extend(tick.checked_add(1).filter(|_| press == Press::Tap).map(|tick| (tick, up)));
            }
        }
        changes.append(&mut written);
        changes.sort_by_key(|&(tick, _)| tick);
        Ok(Self { changes })
    }

    /// The last tick in which anything changes.
    pub(crate) fn last_tick(&self) -> Option<u64> {
        Some(self.changes.last()?.0)
    }

    /// Leaves `devices` as all the ticks before `game`'s next would have, for a run that starts from a save.
    pub(crate) fn catch_up(&self, game: &Game, devices: &mut Devices) {
        self.changes.iter().take_while(|&&(at, _)| at < game.ticks()).for_each(|(_, change)| change.apply(devices));
        devices.next_input(game);
    }

    /// Does to `devices` what the script says for this tick.
    pub fn apply(&self, tick: u64, devices: &mut Devices) {
        let from_now = &self.changes[self.changes.partition_point(|&(at, _)| at < tick)..];
        from_now.iter().take_while(|&&(at, _)| at == tick).for_each(|(_, change)| change.apply(devices));
    }
}

fn parse_line(words: &[&str], game: &Game) -> Result<Line, String> {
    let expected = |form| format!("expected `TICK {form}`, found {}", quote(&words.join(" ")));
    let [tick, verb, rest @ ..] = words else { return Err(expected("down|up|tap ACTION")) };
    let tick = tick.parse().map_err(|_| format!("{} is not a tick: expected a whole number from 0", quote(tick)))?;
    let pair = |form| {
        let number = |word: &str| word.parse::<f32>().ok().filter(|number| number.is_finite());
        let [x, y] = rest else { return Err(expected(form)) };
        number(x).zip(number(y)).map(|(x, y)| vec2(x, y)).ok_or_else(|| expected(form))
    };
    let (motion, press) = match choose(verb, "verb", VERBS)? {
        Verb::Act(press) => {
            let (action, player) = match *rest {
                [action] => (action, "p1"),
                [action, player] if game.players() > 1 => (action, player),
                _ => return Err(expected("down|up|tap ACTION")),
            };
            let action = choose(action, "action", game.actions().iter().map(|&action| (action.name(), action)))?;
            let player = choose(player, "player", ["p1", "p2", "p3", "p4"].into_iter().zip(0..game.players()))?;
            (None, Some((press, [false, true].map(|down| Change::Act { player, action, down }))))
        }
        Verb::Point(press) => {
            let button =
                [false, true].map(|down| Change::Device(DeviceEvent::Mouse { button: MouseButton::Left, down }));
            (Some(DeviceEvent::Pointer(pair("point|click|grab|drop X Y")?)), press.map(|press| (press, button)))
        }
        Verb::Tilt(stick) => (Some(DeviceEvent::Stick { pad: 0, stick, tilt: pair("steer|aim X Y")? }), None),
    };
    Ok(Line { tick, motion, press })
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
