//! Making a failing run short.

use super::stroke::Stroke;
use super::trial::{Fault, play};
use crate::draw::DrawList;
use crate::{Game, Recording};

pub(super) struct Shrinker<'a> {
    pub start: &'a Game,
    /// These end in the fault.
    pub strokes: Vec<Stroke>,
    pub fault: Fault,
    /// How many more ticks it may spend.
    pub budget: u64,
}

impl Shrinker<'_> {
    /// Tries simpler runs until none fails in the same way, or the budget is spent.
    pub fn shrink(&mut self) {
        loop {
            let before = self.strokes.clone();
            self.change_spans(|span| span.clear());
            self.change_spans(|span| span.iter_mut().for_each(|stroke| stroke.ticks = 1));
            self.change_spans(|span| span.iter_mut().for_each(|stroke| stroke.ticks = stroke.ticks.div_ceil(2)));
            self.change_spans(|span| *span = vec![Stroke { ticks: ticks(span), ..Stroke::default() }]);
            self.change_spans(|span| span.iter_mut().for_each(|stroke| stroke.pointer = None));
            for player in 0..self.start.players() {
                for action in 0..self.start.actions().len() {
                    self.change_spans(|span| span.iter_mut().for_each(|s| s.actions[player] &= !(1 << action)));
                }
            }
            if self.strokes == before {
                return;
            }
        }
    }

    /// Tries a change on all the strokes, then on each half, and so on down to each one.
    fn change_spans(&mut self, change: impl Fn(&mut Vec<Stroke>)) {
        let mut length = self.strokes.len().next_power_of_two();
        while length > 0 {
            let mut from = 0;
            while from < self.strokes.len() && self.budget > 0 {
                let span = from..self.strokes.len().min(from + length);
                let mut changed = self.strokes[span.clone()].to_vec();
                change(&mut changed);
                let is_new = changed != self.strokes[span.clone()];
                let kept = is_new && self.adopt([&self.strokes[..from], &changed, &self.strokes[span.end..]].concat());
                from += if kept { changed.len() } else { length };
            }
            length /= 2;
        }
    }

    /// Takes these strokes, as far as the fault, if they have it too.
    fn adopt(&mut self, mut strokes: Vec<Stroke>) -> bool {
        self.budget = self.budget.saturating_sub(1 + u64::from(ticks(&strokes)));
        let (mut game, mut list) = (self.start.clone(), DrawList::new(1, 1));
        let mut each = strokes.iter_mut().enumerate();
        let failure = each.find_map(|(index, stroke)| Some((index, play(&mut game, stroke, &mut list).err()?)));
        let Some((last, fault)) = failure.filter(|(_, fault)| fault.is_like(&self.fault)) else { return false };
        strokes.truncate(last + 1);
        (self.strokes, self.fault) = (strokes, fault);
        true
    }

    /// The run as a recording. It has no checksums, so that it outlives the bug as a test that the fix must pass.
    pub fn record(&self) -> Recording {
        let mut recording = Recording::new(self.start);
        for stroke in &self.strokes {
            let inputs = stroke.inputs(self.start);
            (0..stroke.ticks).for_each(|tick| recording.push_unchecked(inputs.at(tick)));
        }
        recording
    }
}

fn ticks(strokes: &[Stroke]) -> u32 {
    strokes.iter().map(|stroke| stroke.ticks).sum()
}
