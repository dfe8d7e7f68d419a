//! Looking at a game under test.

use super::Playtest;
use crate::draw::{DrawList, Image};
use statecade_render::CpuRenderer;
use std::fs;
use std::path::Path;

/// Set this variable to accept the pictures as they now are.
const UPDATE: &str = "STATECADE_UPDATE_SNAPSHOTS";

impl Playtest {
    /// The picture as it stands, with the same pixels on every machine.
    pub fn screenshot(&self) -> Image {
        let mut list = DrawList::new(1, 1);
        self.draw(&mut list);
        CpuRenderer::new().render(&list).clone()
    }

    /// Checks the picture against a PNG file. Run with `STATECADE_UPDATE_SNAPSHOTS=1` to write the file instead.
    ///
    /// # Panics
    /// If they differ, or there is no file. The new picture is left beside it, as `NAME.actual.png`.
    #[track_caller]
    pub fn assert_snapshot(&mut self, path: impl AsRef<Path>) -> &mut Self {
        let (path, actual) = (path.as_ref(), self.screenshot());
        let expected = fs::read(path).map_err(|error| error.to_string());
        let fault = match expected.and_then(|bytes| Image::from_png(&bytes).map_err(|error| error.to_string())) {
            Ok(expected) => difference(&expected, &actual),
            Err(cause) => Some(cause),
        };
        let beside = path.with_extension("actual.png");
        _ = fs::remove_file(&beside);
        let Some(fault) = fault else { return self };
        let updating = std::env::var_os(UPDATE).is_some_and(|value| !value.is_empty() && value != "0");
        let target = if updating { path } else { &beside };
        let folder = target.parent().unwrap_or(Path::new(""));
        if let Err(cause) = fs::create_dir_all(folder).and_then(|()| fs::write(target, actual.to_png())) {
            panic!("{}: {fault}, and cannot write {}: {cause}", path.display(), target.display());
        }
        assert!(updating, "{}: {fault}. See {}, and accept it with {UPDATE}=1", path.display(), beside.display());
        self
    }
}

fn difference(expected: &Image, actual: &Image) -> Option<String> {
    let [was, is] = [expected, actual].map(|image| (image.width(), image.height()));
    if was != is {
        return Some(format!("the picture is {} by {}, not {} by {}", is.0, is.1, was.0, was.1));
    }
    let mut changed = expected.pixels().iter().zip(actual.pixels()).zip(0..).filter(|((was, is), _)| was != is);
    let (_, first) = changed.next()?;
    Some(format!("{} pixels differ, the first at ({}, {})", 1 + changed.count(), first % is.0, first / is.0))
}
