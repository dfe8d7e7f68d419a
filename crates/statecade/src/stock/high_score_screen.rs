use crate::prelude::*;
use serde::{Deserialize, Serialize};
use std::fmt::{self, Display};

/// A scene that shows the game's [`HighScores`]. Push it.
///
/// One that has [recorded](Self::record) a good enough score first asks for the player's name.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct HighScoreScreen {
    mode: Option<String>,
    timed: bool,
    initials: bool,
    player: Option<usize>,
    place: Option<usize>,
    named: bool,
}

impl HighScoreScreen {
    /// For the table of one mode, in a game that has several.
    pub fn of(mode: impl Into<String>) -> Self {
        Self { mode: Some(mode.into()), ..Self::default() }
    }

    /// Takes the scores for times in ticks: less is better, and they are shown as a [`stopwatch`] would.
    #[must_use]
    pub fn timed(self) -> Self {
        Self { timed: true, ..self }
    }

    /// Asks for three capital letters in place of a name.
    #[must_use]
    pub fn initials(self) -> Self {
        Self { initials: true, ..self }
    }

    /// Says whose score it is, in a game for several. Players count from 0. Record their scores best first, so that
    /// none moves another from its place.
    #[must_use]
    pub fn player(self, player: usize) -> Self {
        Self { player: Some(player), ..self }
    }

    /// Enters a score at once, under the name that was last used, so it is kept even if this screen is never seen.
    pub fn record(self, score: u32, tick: &mut Tick) -> Self {
        let name = self.signature(&tick.data::<HighScores>().last_name);
        Self { place: self.table(tick).add(name, score), named: false, ..self }
    }

    /// The place that the [recorded](Self::record) score took, counting from 0, if it was good enough.
    pub fn place(&self) -> Option<usize> {
        self.place
    }

    fn longest_name(&self) -> usize {
        if self.initials { 3 } else { 8 }
    }

    /// What the table shows for a name as it was typed.
    fn signature(&self, name: &str) -> String {
        match name.trim() {
            "" if self.initials => "---".into(),
            "" => "PLAYER".into(),
            name => name.into(),
        }
    }

    fn table<'a>(&self, tick: &'a mut Tick) -> &'a mut HighScores {
        let mut table = tick.data_mut::<HighScores>();
        if let Some(mode) = &self.mode {
            table = table.modes.entry(mode.clone()).or_default();
        }
        table.lowest_wins |= self.timed;
        table
    }

    fn shown(&self, score: u32, ticks_per_second: u32) -> impl Display {
        fmt::from_fn(move |f| if self.timed { stopwatch(score, ticks_per_second).fmt(f) } else { score.fmt(f) })
    }

    fn ask_name(&self, place: usize, menu: &mut Menu, tick: &mut Tick) {
        let (rate, mut name) = (tick.ticks_per_second(), tick.data::<HighScores>().last_name.clone());
        let Some(entry) = self.table(tick).best.get_mut(place) else { return tick.pop() };
        match self.player {
            Some(player) => menu.title(format_args!("A high score for player {}!", player + 1)),
            None => menu.title("A high score!"),
        }
        menu.label_showing(format_args!("Place {}", place + 1), self.shown(entry.score, rate));
        let submitted = menu.text(if self.initials { "Initials" } else { "Name" }, &mut name, self.longest_name());
        if self.initials {
            name.make_ascii_uppercase();
        }
        entry.name = self.signature(&name);
        tick.data_mut::<HighScores>().last_name = name;
        if menu.button("Done") || submitted || menu.cancelled() {
            tick.switch(Self { named: true, ..self.clone() });
        }
    }

    fn show_table(&self, menu: &mut Menu, tick: &mut Tick) {
        let (rate, mut done) = (tick.ticks_per_second(), menu.cancelled());
        menu.title(self.mode.as_deref().unwrap_or("High scores"));
        let (entries, width) = (self.table(tick).entries(), self.longest_name());
        for (place, entry) in entries.iter().enumerate() {
            let (label, score) = (format_args!("{:>2}. {:width$}", place + 1, entry.name), entry.score);
            if self.place == Some(place) {
                // A button, so that the new line is the one that is lit.
                done |= menu.button_showing(label, self.shown(score, rate));
            } else {
                menu.label_showing(label, self.shown(score, rate));
            }
        }
        if entries.is_empty() {
            menu.label("No scores yet");
        }
        if menu.button("Back") || done {
            tick.pop();
        }
    }
}

impl Scene for HighScoreScreen {
    fn beneath(&self) -> Beneath {
        Beneath::Frozen
    }

    fn menu(&mut self, menu: &mut Menu, tick: &mut Tick) {
        match self.place {
            Some(place) if !self.named => self.ask_name(place, menu, tick),
            _ => self.show_table(menu, tick),
        }
    }
}

/// A number of ticks as minutes, seconds and hundredths, such as `1:07.50`.
pub fn stopwatch(ticks: u32, ticks_per_second: u32) -> impl Display {
    let hundredths = u64::from(ticks) * 100 / u64::from(ticks_per_second.max(1));
    fmt::from_fn(move |f| write!(f, "{}:{:02}.{:02}", hundredths / 6000, hundredths / 100 % 60, hundredths % 100))
}
