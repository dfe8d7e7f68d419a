//! A run of inputs as bytes, for recordings. These codes are part of the recording format, whatever [`Input`] becomes.
//!
//! A tape starts from no input at all, and lists what changes. What is held, the pointer and the sticks carry on from
//! tick to tick. Presses, the wheel, typing and the pressed control last for one.

use super::frame::{Buttons, Tilt};
use super::{Control, Input, MAX_PLAYERS};

/// Plus up to 63: ends the tick, and lets so many more go by.
const WAIT: u8 = 0;
/// Plus an action: it goes down, which is a press too, or it goes up.
const HOLD: u8 = 64;
/// Plus 8x + y, each from -4 to 3: moves the pointer, and ends the tick.
const NUDGE: u8 = 128;
/// Plus up to 31: the pressed control, by its place in the recording's list.
const CONTROL: u8 = 192;
/// Plus 2 for each player and 1 for the right stick. Then x and y, in a byte each.
const STICK: u8 = 224;
/// Then an action, whose press is the opposite of what `HOLD` says.
const PRESS: u8 = 232;
/// Then a bit for each of the sets of buttons that `HOLD` and `PRESS` act on from here.
const LANES: u8 = 233;
/// Then x and y in a byte each: moves the pointer, and ends the tick.
const MOVE: u8 = 234;
/// Then x and y, in two bytes each.
const POINTER: u8 = 235;
/// Then the lines, in a byte.
const WHEEL: u8 = 236;
/// Then the code point, in four bytes.
const TYPED: u8 = 237;
/// Then the control's place, in two bytes.
const FAR_CONTROL: u8 = 238;

/// The first player's buttons, and the menus'.
const USUAL_LANES: u8 = 0b01_0001;

impl Input {
    fn lanes(&mut self) -> [&mut Buttons; 6] {
        let [first, second, third, fourth] = &mut self.players;
        let [first, second, third, fourth] = [first, second, third, fourth].map(|pad| &mut pad.buttons);
        [first, second, third, fourth, &mut self.menu, &mut self.click]
    }

    /// The same input for a game that has each action at another place, or not at all.
    pub(crate) fn renumbered(mut self, places: &[Option<usize>]) -> Self {
        let moved = |bits: u64| {
            let down = (0..u64::BITS).zip(places).filter(|(old, _)| bits >> old & 1 == 1);
            down.filter_map(|(_, new)| *new).fold(0, |bits, new| bits | 1 << new)
        };
        for buttons in self.lanes().into_iter().take(MAX_PLAYERS + 1) {
            *buttons = Buttons { held: moved(buttons.held), pressed: moved(buttons.pressed) };
        }
        self
    }
}

/// Adds to `controls` those that it lacks.
pub(crate) fn write(inputs: &[Input], controls: &mut Vec<Control>, tape: &mut Vec<u8>) {
    let (mut known, mut lanes, mut waiting) = (Input::default(), USUAL_LANES, false);
    for input in inputs {
        let start = tape.len();
        let mut ended = false;
        if *input != known {
            write_buttons(known, *input, &mut lanes, tape);
            write_rest(&known, input, controls, tape);
            ended = write_pointer(known.pointer, input.pointer, tape);
            known = *input;
            known.forget_presses();
        }
        let goes_on = waiting && tape.len() == start;
        match tape.last_mut() {
            _ if ended => {}
            Some(wait) if goes_on && *wait < HOLD - 1 => *wait += 1,
            _ => tape.push(WAIT),
        }
        waiting = !ended;
    }
}

fn write_buttons(mut old: Input, mut new: Input, lanes: &mut u8, tape: &mut Vec<u8>) {
    let (old, new) = (old.lanes(), new.lanes());
    let holds: [u64; 6] = std::array::from_fn(|lane| old[lane].held ^ new[lane].held);
    let presses = std::array::from_fn(|lane| (holds[lane] & new[lane].held) ^ new[lane].pressed);
    for (changes, is_hold) in [(holds, true), (presses, false)] {
        let mut actions = changes.iter().fold(0, |all, lane| all | lane);
        while actions != 0 {
            // Those that change in just the present lanes go first, which spares a change of lanes.
            let alike =
                |alike: u64, (lane, bits): (u8, u64)| alike & if *lanes >> lane & 1 == 1 { bits } else { !bits };
            let alike = (0..).zip(changes).fold(actions, alike);
            let action = if alike == 0 { actions } else { alike }.trailing_zeros() as u8;
            actions &= !(1 << action);
            let wanted = changes.iter().rev().fold(0, |wanted, lane| wanted << 1 | (lane >> action & 1) as u8);
            if std::mem::replace(lanes, wanted) != wanted {
                tape.extend([LANES, wanted]);
            }
            if is_hold { tape.push(HOLD + action) } else { tape.extend([PRESS, action]) }
        }
    }
}

fn write_rest(old: &Input, new: &Input, controls: &mut Vec<Control>, tape: &mut Vec<u8>) {
    let sticks = |input: &Input| input.players.map(|pad| pad.sticks).into_iter().flatten();
    for ((old, new), code) in sticks(old).zip(sticks(new)).zip(STICK..) {
        if old != new {
            tape.extend([code, new.0[0] as u8, new.0[1] as u8]);
        }
    }
    if new.wheel != 0 {
        tape.extend([WHEEL, new.wheel as u8]);
    }
    if let Some(typed) = new.typed {
        tape.push(TYPED);
        tape.extend(u32::from(typed).to_le_bytes());
    }
    if let Some(control) = new.control {
        let place = controls.iter().position(|&known| known == control).unwrap_or_else(|| {
            controls.push(control);
            controls.len() - 1
        });
        match (place as u16).to_le_bytes() {
            [near @ ..32, 0] => tape.push(CONTROL + near),
            [low, high] => tape.extend([FAR_CONTROL, low, high]),
        }
    }
}

/// Whether that also ended the tick.
fn write_pointer(old: [i16; 2], new: [i16; 2], tape: &mut Vec<u8>) -> bool {
    match [0, 1].map(|axis| new[axis].wrapping_sub(old[axis])) {
        [0, 0] => return false,
        [x @ -4..4, y @ -4..4] => tape.push(NUDGE + ((x + 4) * 8 + y + 4) as u8),
        [x @ -128..128, y @ -128..128] => tape.extend([MOVE, x as u8, y as u8]),
        _ => {
            tape.push(POINTER);
            tape.extend(new.into_iter().flat_map(i16::to_le_bytes));
            return false;
        }
    }
    true
}

/// Takes `ticks` ticks off the front of `tape`, and gives `each` every input with how many ticks in a row it is for.
/// `None` means that the tape is not one that [`write`] wrote.
pub(crate) fn read(
    tape: &mut &[u8],
    mut ticks: usize,
    controls: &[Control],
    mut each: impl FnMut(&Input, usize),
) -> Option<()> {
    fn take<const N: usize>(tape: &mut &[u8]) -> Option<[u8; N]> {
        let (taken, rest) = tape.split_first_chunk()?;
        *tape = rest;
        Some(*taken)
    }
    let (mut input, mut lanes) = (Input::default(), USUAL_LANES);
    while ticks > 0 {
        let [code] = take(tape)?;
        let mut moved = [0; 2];
        match code {
            WAIT..HOLD => {}
            HOLD..NUDGE => chosen(&mut input, lanes).for_each(|buttons| {
                buttons.held ^= 1 << (code - HOLD);
                buttons.pressed |= buttons.held & 1 << (code - HOLD);
            }),
            NUDGE..CONTROL => moved = [(code - NUDGE) / 8, (code - NUDGE) % 8].map(|step| step as i8 - 4),
            CONTROL..STICK => input.control = Some(*controls.get(usize::from(code - CONTROL))?),
            STICK..PRESS => {
                let stick = usize::from(code - STICK);
                input.players[stick / 2].sticks[stick % 2] = Tilt(take(tape)?.map(u8::cast_signed));
            }
            PRESS => {
                let bit = 1u64.checked_shl(u8::from_le_bytes(take(tape)?).into())?;
                chosen(&mut input, lanes).for_each(|buttons| buttons.pressed ^= bit);
            }
            LANES => [lanes] = take(tape)?,
            MOVE => moved = take(tape)?.map(u8::cast_signed),
            POINTER => input.pointer = [take(tape)?, take(tape)?].map(i16::from_le_bytes),
            WHEEL => input.wheel = i8::from_le_bytes(take(tape)?),
            TYPED => input.typed = Some(char::from_u32(u32::from_le_bytes(take(tape)?))?),
            FAR_CONTROL => input.control = Some(*controls.get(usize::from(u16::from_le_bytes(take(tape)?)))?),
            _ => return None,
        }
        if matches!(code, WAIT..HOLD | NUDGE..CONTROL | MOVE) {
            let quiet = if code < HOLD { usize::from(code) } else { 0 };
            ticks = ticks.checked_sub(1 + quiet)?;
            input.pointer = [0, 1].map(|axis| input.pointer[axis].wrapping_add(moved[axis].into()));
            each(&input, 1);
            input.forget_presses();
            each(&input, quiet);
        }
    }
    Some(())
}

fn chosen(input: &mut Input, lanes: u8) -> impl Iterator<Item = &mut Buttons> {
    input.lanes().into_iter().zip(0..).filter(move |(_, lane)| lanes >> lane & 1 == 1).map(|(buttons, _)| buttons)
}
