//! All that most games need: `use statecade::prelude::*;`.

pub use crate::animation::{Animate, Animated, Animation, Animator, Sheet};
#[cfg(feature = "tables")]
pub use crate::asset::{Row, Table};
pub use crate::chart::{Builder, DeepHistory, History, Local, Machine, Stateful, Stay};
pub use crate::draw::*;
pub use crate::embed_assets;
pub use crate::geometry::{Mask, Shape};
pub use crate::input::Action::{self, Alt, Cancel, Confirm, Down, Fire, Left, Pause, Right, Up};
pub use crate::input::{Key, MouseButton, PadButton};
pub use crate::math::*;
pub use crate::sound::{Sound, Wave};
pub use crate::stock::*;
pub use crate::tile_map::{Grid, MapObject, Terrain, TileMap};
pub use crate::{Actor, Found, Handle, Interactions, Look};
pub use crate::{Beneath, Menu, MenuStyle, Module, Modules, Scene};
pub use crate::{Ease, Timer, Tween};
pub use crate::{Game, Playtest, Rng, Run, SavedTypes, Settings, Tick, Watch, stateful};
pub use crate::{Sequence, Steps, Story};
pub use statecade_core::geometry::Contact;
pub use statecade_core::{Family, family};
pub use std::process::ExitCode;
