use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

/// A table of the ten best results, to keep with [`Game::stored`](crate::Game::stored) and to fill in and show with
/// the [`HighScoreScreen`](super::HighScoreScreen).
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct HighScores {
    pub(super) lowest_wins: bool,
    /// The name that was last entered, which the next score starts with.
    #[serde(skip_serializing_if = "String::is_empty")]
    pub(super) last_name: String,
    pub(super) best: Vec<HighScore>,
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    pub(super) modes: BTreeMap<String, HighScores>,
}

/// One line of [`HighScores`].
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct HighScore {
    /// Who set it.
    pub name: String,
    /// Points, or whatever the table counts.
    pub score: u32,
}

impl HighScores {
    const LENGTH: usize = 10;

    /// The table [of one mode](super::HighScoreScreen::of), in a game that has several.
    pub fn of(&self, mode: &str) -> &Self {
        static EMPTY: HighScores =
            HighScores { lowest_wins: false, last_name: String::new(), best: Vec::new(), modes: BTreeMap::new() };
        self.modes.get(mode).unwrap_or(&EMPTY)
    }

    /// The results, best first.
    pub fn entries(&self) -> &[HighScore] {
        &self.best
    }

    /// The best score, or 0 while there is none.
    pub fn best(&self) -> u32 {
        self.best.first().map_or(0, |entry| entry.score)
    }

    /// The place that `score` would take, counting from 0, if it is good enough. It must beat an entry to displace
    /// it, and nothing is no score.
    pub fn rank(&self, score: u32) -> Option<usize> {
        let beats = |entry: &HighScore| if self.lowest_wins { score < entry.score } else { score > entry.score };
        let place = self.best.iter().position(beats).unwrap_or(self.best.len());
        (place < Self::LENGTH && score > 0).then_some(place)
    }

    /// Enters a score if it is good enough, and returns its [rank](Self::rank).
    pub fn add(&mut self, name: impl Into<String>, score: u32) -> Option<usize> {
        let place = self.rank(score)?;
        self.best.insert(place, HighScore { name: name.into(), score });
        self.best.truncate(Self::LENGTH);
        Some(place)
    }
}
