//! The notation of [`Sound::tune`](super::Sound::tune). It is read in `const`, so that a slip fails to compile.

pub(super) enum Step {
    /// A key by its MIDI number: 69 is the A of 440 hertz.
    Note(i32),
    Hold,
    Rest,
    Unknown,
}

/// The first step of `tune`, and what follows it.
pub(super) const fn next_step(mut tune: &[u8]) -> Option<(Step, &[u8])> {
    while let [b'|', rest @ ..] = tune.trim_ascii_start() {
        tune = rest;
    }
    let [first, rest @ ..] = tune.trim_ascii_start() else { return None };
    let above_c = match first.to_ascii_uppercase() {
        b'-' => return Some((Step::Hold, rest)),
        b'.' => return Some((Step::Rest, rest)),
        letter @ b'A'..=b'G' => [9, 11, 0, 2, 4, 5, 7][(letter - b'A') as usize],
        _ => return Some((Step::Unknown, rest)),
    };
    let (accidental, rest) = match rest {
        [b'#', rest @ ..] => (1, rest),
        [b'b', rest @ ..] => (-1, rest),
        _ => (0, rest),
    };
    Some(match rest {
        [octave @ b'0'..=b'9', rest @ ..] => {
            (Step::Note((*octave - b'0' + 1) as i32 * 12 + above_c + accidental), rest)
        }
        _ => (Step::Unknown, rest),
    })
}

pub(super) const fn is_valid(mut tune: &[u8]) -> bool {
    let mut has_steps = false;
    while let Some((step, rest)) = next_step(tune) {
        if matches!(step, Step::Unknown) {
            return false;
        }
        (tune, has_steps) = (rest, true);
    }
    has_steps
}
