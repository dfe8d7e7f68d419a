//! Stands in for `online.rs` on the web and without the `net` feature, where no session is ever online.

use super::storage::Storage;
use super::{Failure, Flags, Session};
use crate::sound::Sounds;
use crate::{Game, Recording, Settings};

pub(super) enum Online {}

pub(super) fn meet(flags: &Flags, _: &mut Game, _: &mut Storage, _: &mut Recording) -> Result<Option<Online>, Failure> {
    if flags.host.is_some() || flags.join.is_some() {
        return Err(Failure("this build has no online play; run `cargo add statecade --features net`".into()));
    }
    Ok(None)
}

pub(super) fn tick(_: &mut Session) -> Result<(), Failure> {
    Ok(())
}

impl Online {
    pub fn begin(self, _: &Session) -> Self {
        self
    }

    pub fn game(&self) -> &Game {
        match *self {}
    }

    pub fn sounds(&self) -> &Sounds {
        match *self {}
    }

    pub fn settings(&self) -> &Settings {
        match *self {}
    }

    pub fn has_stopped(&self) -> bool {
        match *self {}
    }

    pub fn leave(self) -> Result<(), String> {
        match self {}
    }
}
