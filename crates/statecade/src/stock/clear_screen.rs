use crate::prelude::*;
use serde::{Deserialize, Serialize};

/// A module that fills the screen with a colour. List it first.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct ClearScreen(pub Color);

impl Module for ClearScreen {
    fn draw(&self, screen: &mut Screen) {
        screen.clear(self.0);
    }
}
