use crate::draw::{Color, Font, WHITE};
use crate::sound::Sound;
use serde::{Deserialize, Serialize};

/// How menus and text boxes look and sound. Start from [`MenuStyle::DEFAULT`] and change what you like.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct MenuStyle {
    /// The font of every row.
    pub font: Font,
    /// Enlarges the text and the spacing.
    pub scale: f32,
    /// Behind the rows.
    pub panel: Color,
    /// Around the panel.
    pub border: Color,
    /// Of rows that are not selected.
    pub text: Color,
    /// Of the title and the selected row.
    pub accent: Color,
    /// Behind the selected row.
    pub highlight: Color,
    /// Played when the selection moves.
    pub move_sound: Option<Sound>,
    /// Played when a row is chosen or changed.
    pub choose_sound: Option<Sound>,
}

impl MenuStyle {
    /// White and gold on a dark panel.
    pub const DEFAULT: Self = Self {
        font: Font::BUILT_IN,
        scale: 1.0,
        panel: Color::rgba(12, 14, 24, 240),
        border: Color::hex(0x4a5070),
        text: WHITE,
        accent: Color::hex(0xffd54a),
        highlight: Color::rgba(255, 255, 255, 30),
        move_sound: Some(Sound::triangle(520.0).lasting(0.04).volume(0.4)),
        choose_sound: Some(Sound::triangle(660.0).slide_to(990.0).lasting(0.08).volume(0.4)),
    };
}

impl crate::Tick<'_> {
    /// The style that the scene or the game has as [data](Self::data), or else the default.
    pub fn menu_style(&self) -> MenuStyle {
        self.shared.data.find(self.local.depth).copied().unwrap_or_default()
    }
}

impl Default for MenuStyle {
    fn default() -> Self {
        Self::DEFAULT
    }
}
