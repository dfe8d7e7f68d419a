//! An effect over the whole finished frame.

use super::Screen;
use serde::{Deserialize, Serialize};
use statecade_assets::{Asset, Name};

/// WGSL code that the GPU runs for each pixel of the window, once the frame is drawn. The CPU renderer ignores it.
///
/// The code defines `fn effect(uv: vec2f) -> vec4f`, where `uv` runs from 0 to 1 across the game's picture.
/// It may use:
///
/// | Name | Meaning |
/// | --- | --- |
/// | `frame(uv)` | The frame's colour there, scaled up crisply |
/// | `screen.size` | The game's resolution |
/// | `screen.shown` | Its size in the window, in the display's pixels |
/// | `screen.values` | The four numbers given to [`Screen::shader`] |
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Shader(Code);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
enum Code {
    Text(Name),
    File(Asset<String>),
}

/// A shader as a frame uses it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Effect {
    /// What to call it in an error.
    pub name: &'static str,
    /// Its WGSL.
    pub code: &'static str,
    /// The game's four numbers.
    pub values: [f32; 4],
}

impl Shader {
    /// The shader with this code.
    pub const fn wgsl(code: &'static str) -> Self {
        Self(Code::Text(Name(code)))
    }

    /// The shader in an asset file.
    pub const fn file(name: &'static str) -> Self {
        Self(Code::File(Asset::file(name)))
    }
}

impl Screen<'_> {
    /// Passes this whole frame through a shader, along with four numbers such as the time. The last call wins.
    pub fn shader(&mut self, shader: Shader, values: [f32; 4]) {
        let (name, code) = match shader.0 {
            Code::Text(code) => ("the shader", code.0),
            Code::File(file) => (file.name(), file.get().as_str()),
        };
        self.list.frame.effect = Some(Effect { name, code, values });
    }
}
