//! Frames between ticks, for a display that is not in step with them.

use foldhash::HashMap;
use statecade_core::draw::DrawList;
use statecade_core::draw::list::{Form, Frame, Mark, View};
use statecade_core::math::Vec2;
use std::f32::consts::{PI, TAU};

/// A run with no more marks than this, and as many as in the last tick, is taken to show the same things.
const FEW: usize = 32;
/// The most pixels that such a thing glides in a tick. Any further is a jump, such as around the screen's edge.
const REACH: f32 = 32.0;
/// Anything else glides only if its step is within so many pixels of its last one.
const STEADY: f32 = 2.0;
/// The most radians that a sprite glides through in a tick.
const TURN: f32 = 0.6;

/// Blends the draw lists of the last two ticks, so that the rules need know nothing of the display.
///
/// A mark is matched with the one that its actor drew at the same turn in the tick before. Whatever is new, has
/// jumped, or cannot be matched with confidence is shown just where it now is.
pub struct Smoother {
    /// The last two ticks, oldest first.
    ticks: [Tick; 2],
    /// Each matched pair of runs: its index in the older tick and in the newer.
    runs: Vec<(u32, u32)>,
    /// Each pair of marks to blend, likewise.
    marks: Vec<(u32, u32)>,
    shown: DrawList,
}

#[derive(Default)]
struct Tick {
    frame: Frame,
    /// How far each mark came since the tick before.
    steps: Vec<Vec2>,
    /// Each run, by its group, its owner, and how many of that owner's came before it.
    runs: HashMap<(u32, u64, u32), u32>,
    /// How many runs each owner has.
    counts: HashMap<(u32, u64), u32>,
}

impl Smoother {
    /// A smoother that has seen no ticks.
    pub fn new() -> Self {
        Self { ticks: Default::default(), runs: Vec::new(), marks: Vec::new(), shown: DrawList::new(1, 1) }
    }

    /// Takes the list of the tick that has just run.
    pub fn push(&mut self, list: &DrawList) {
        self.ticks.reverse();
        let [old, new] = &mut self.ticks;
        new.frame.copy_from(&list.frame);
        self.shown.frame.copy_from(&list.frame);
        new.steps.clear();
        new.steps.resize(new.frame.marks.len(), Vec2::ZERO);
        new.runs.clear();
        new.counts.clear();
        self.runs.clear();
        self.marks.clear();
        for (run, index) in new.frame.runs.iter().zip(0..) {
            let count = new.counts.entry((run.pen.group, run.pen.owner)).or_default();
            let key = (run.pen.group, run.pen.owner, *count);
            *count += 1;
            new.runs.insert(key, index);
            let Some(&before) = old.runs.get(&key) else { continue };
            self.runs.push((before, index));
            if run.pen.still {
                continue;
            }
            let (from, to) = (old.frame.marks_of(before as usize), new.frame.marks_of(index as usize));
            let sure = from.len() == to.len() && to.len() <= FEW;
            for (from, to) in from.zip(to) {
                let (was, is) = (&old.frame.marks[from], &new.frame.marks[to]);
                if alike(was.form, is.form) {
                    let step = is.at - was.at;
                    new.steps[to] = step;
                    let glides = sure && near(step, Vec2::ZERO, REACH) || near(step, old.steps[from], STEADY);
                    if glides && (was != is || matches!(is.form, Form::Path { .. })) {
                        self.marks.push((from as u32, to as u32));
                    }
                }
            }
        }
    }

    /// The picture `fraction` of the way from the tick before the last (0) to the last (1).
    pub fn between(&mut self, fraction: f32) -> &DrawList {
        let ([old, new], shown) = (self.ticks.each_ref().map(|tick| &tick.frame), &mut self.shown.frame);
        let lag = 1.0 - fraction.clamp(0.0, 1.0);
        let glide = |was: Vec2, is: Vec2| if near(was, is, REACH) { is + (was - is) * lag } else { is };
        for &(from, to) in &self.marks {
            let (was, is) = (&old.marks[from as usize], &new.marks[to as usize]);
            let moved = (was.at - is.at) * lag;
            shown.marks[to as usize] =
                Mark { at: is.at + moved, size: size(was, is, glide), angle: angle(was.angle, is.angle, lag), ..*is };
            if let (Form::Path { start: from, .. }, Form::Path { start: to, len, .. }) = (was.form, is.form) {
                for (from, to) in (from as usize..).zip(to as usize..(to + len) as usize) {
                    shown.points[to] = glide(old.points[from] - was.at, new.points[to] - is.at) + is.at + moved;
                }
            }
        }
        for &(from, to) in &self.runs {
            let (was, is, pen) =
                (&old.runs[from as usize].pen, &new.runs[to as usize].pen, &mut shown.runs[to as usize].pen);
            pen.offset = glide(was.offset, is.offset);
            if let (Some(was), Some(is), Some(clip)) = (was.clip, is.clip, &mut pen.clip) {
                (clip.min, clip.max) = (glide(was.min, is.min), glide(was.max, is.max));
            }
            for (from, to) in (was.views[0]..was.views[1]).zip(is.views[0]..is.views[1]) {
                shown.views[to as usize] = view(old.views[from as usize], new.views[to as usize], lag);
            }
        }
        &self.shown
    }
}

impl Default for Smoother {
    fn default() -> Self {
        Self::new()
    }
}

fn near(a: Vec2, b: Vec2, within: f32) -> bool {
    (a - b).abs().cmple(Vec2::splat(within)).all()
}

fn alike(was: Form, is: Form) -> bool {
    match (was, is) {
        (Form::Path { len: was, .. }, Form::Path { len: is, .. }) => was == is,
        _ => std::mem::discriminant(&was) == std::mem::discriminant(&is),
    }
}

fn size(was: &Mark, is: &Mark, glide: impl Fn(Vec2, Vec2) -> Vec2) -> Vec2 {
    match (was.form, is.form) {
        // Another frame of an animation, or a mirror image, is no change of scale.
        (Form::Sprite(_, a), Form::Sprite(_, b))
            if a.size() != b.size() || (was.size * is.size).min_element() < 0.0 =>
        {
            is.size
        }
        _ => glide(was.size, is.size),
    }
}

fn angle(was: f32, is: f32, lag: f32) -> f32 {
    let turn = if was == is { 0.0 } else { (was - is + PI).rem_euclid(TAU) - PI };
    if turn.abs() <= TURN { is + turn * lag } else { is }
}

/// Scenery is drawn only so far beyond the view, so a camera that has gone further has cut to its new place.
fn view(was: View, is: View, lag: f32) -> View {
    let edge_moved =
        (was.center - is.center).abs() * is.zoom + is.viewport.size() / 2.0 * (is.zoom / was.zoom - 1.0).abs();
    if was.viewport == is.viewport && near(edge_moved, Vec2::ZERO, View::MARGIN) {
        View { center: is.center + (was.center - is.center) * lag, zoom: is.zoom + (was.zoom - is.zoom) * lag, ..is }
    } else {
        is
    }
}
