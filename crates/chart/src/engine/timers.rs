//! Timers and delayed events. They come due in order of time, and then in the order that they were set.

use super::memory::{Memory, NO_ALARM, Signal};
use alloc::collections::VecDeque;

/// Signals by the time that they are due.
#[derive(Clone)]
pub(crate) struct Agenda<E> {
    now: u64,
    entries: VecDeque<(u64, Signal<E>)>,
}

impl<E> Agenda<E> {
    pub fn new() -> Self {
        Self { now: 0, entries: VecDeque::new() }
    }

    fn insert(&mut self, delay: u64, signal: Signal<E>) {
        let due = self.now.saturating_add(delay);
        self.entries.insert(self.entries.partition_point(|entry| entry.0 <= due), (due, signal));
    }
}

impl<E> Memory<E> {
    /// Whether there is more to keep time for than the inline alarm.
    #[inline]
    pub fn has_agenda(&self) -> bool {
        self.more.as_ref().is_some_and(|more| !more.agenda.entries.is_empty())
    }

    /// How many signals are queued or scheduled.
    #[cfg(feature = "scxml")]
    pub fn backlog(&self) -> usize {
        self.more.as_ref().map_or(0, |more| more.queue.len() + more.agenda.entries.len())
    }

    #[inline(always)]
    pub fn schedule(&mut self, delay: u64, signal: Signal<E>) {
        match (signal, u32::try_from(delay)) {
            (Signal::Timer(timer), Ok(left @ 1..)) if self.alarm == NO_ALARM && !self.has_agenda() => {
                (self.alarm, self.left) = (timer, left);
            }
            (signal, _) => self.schedule_another(delay, signal),
        }
    }

    #[inline(never)]
    fn schedule_another(&mut self, delay: u64, signal: Signal<E>) {
        if self.alarm != NO_ALARM {
            let (left, timer) = (self.left.into(), Signal::Timer(self.alarm));
            self.more().agenda.insert(left, timer);
            self.clear_alarm();
        }
        self.more().agenda.insert(delay, signal);
        self.unsettle();
    }

    /// Takes the inline alarm's transition. With no alarm, `left` runs down harmlessly from its greatest value.
    #[inline]
    pub fn clear_alarm(&mut self) -> Option<u32> {
        self.left = u32::MAX;
        Some(core::mem::replace(&mut self.alarm, NO_ALARM)).filter(|&alarm| alarm != NO_ALARM)
    }

    #[inline]
    pub fn cancel(&mut self, unwanted: impl Fn(&Signal<E>) -> bool) {
        if self.alarm != NO_ALARM && unwanted(&Signal::Timer(self.alarm)) {
            self.clear_alarm();
        }
        if let Some(more) = &mut self.more {
            more.agenda.entries.retain(|(_, signal)| !unwanted(signal));
        }
    }

    /// Lets time pass, without handling anything.
    pub fn elapse(&mut self, time: u64) {
        self.left = u64::from(self.left).saturating_sub(time) as u32;
        if let Some(more) = &mut self.more {
            more.agenda.now = if more.agenda.entries.is_empty() { 0 } else { more.agenda.now.saturating_add(time) };
        }
    }

    #[inline]
    pub fn next_due(&mut self) -> Option<Signal<E>> {
        if self.left == 0
            && let Some(timer) = self.clear_alarm()
        {
            return Some(Signal::Timer(timer));
        }
        let Agenda { now, entries } = &mut self.more.as_mut()?.agenda;
        entries.pop_front_if(|(due, _)| due <= now).map(|(_, signal)| signal)
    }

    /// Everything scheduled, soonest first, with the time that it has left.
    pub fn timers(&self) -> impl Iterator<Item = (u64, Signal<E>)>
    where
        E: Clone,
    {
        let alarm = (self.alarm != NO_ALARM).then(|| (self.left.into(), Signal::Timer(self.alarm)));
        let agenda = self.more.iter().flat_map(|more| {
            more.agenda.entries.iter().map(|(due, signal)| (due.saturating_sub(more.agenda.now), signal.clone()))
        });
        alarm.into_iter().chain(agenda)
    }
}
