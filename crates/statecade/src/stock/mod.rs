//! Ready-made scenes, modules and data. They use only what any game can.

mod clear_screen;
mod controls;
mod high_score_screen;
mod high_scores;
mod options;
mod pause;
mod slots_screen;
mod stats;
mod text_box;

pub use clear_screen::ClearScreen;
pub use controls::ControlsScreen;
pub use high_score_screen::{HighScoreScreen, stopwatch};
pub use high_scores::{HighScore, HighScores};
pub use options::OptionsScreen;
pub use pause::{Pausable, PauseMenu};
pub use slots_screen::SlotsScreen;
pub use stats::Stats;
pub use text_box::{Answer, TextBox};

use crate::SavedTypes;

pub(crate) fn saved_types(types: &mut SavedTypes) -> &mut SavedTypes {
    types
        .module::<ClearScreen>("statecade.clear-screen")
        .module::<Pausable>("statecade.pausable")
        .module::<Stats>("statecade.stats")
        .scene::<TextBox>("statecade.text-box")
        .scene::<PauseMenu>("statecade.pause-menu")
        .scene::<OptionsScreen>("statecade.options")
        .scene::<SlotsScreen>("statecade.slots")
        .scene::<HighScoreScreen>("statecade.high-scores")
        .scene::<ControlsScreen>("statecade.controls")
        .scene::<controls::AskControl>("statecade.ask-control")
}
