//! A recording's file, which grows as the game runs.

use super::Failure;
use crate::Recording;
use std::fs::File;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

pub(super) struct Recorder {
    path: PathBuf,
    /// Opened at the first write, so that a run which cannot start leaves an old file alone.
    file: Option<File>,
    written: usize,
}

impl Recorder {
    pub fn new(path: &Path) -> Self {
        Self { path: path.into(), file: None, written: 0 }
    }

    pub fn path(&self) -> &Path {
        &self.path
    }

    /// Writes what has settled since the last call. It is not buffered, so it outlives the process.
    pub fn follow(&mut self, recording: &Recording) -> Result<(), Failure> {
        self.extend_to(recording.settled_bytes()).map_err(|cause| Failure::in_file(&self.path, cause))
    }

    /// Has the next write start the file again, as the recording's past has changed.
    pub fn start_over(&mut self) {
        (self.file, self.written) = (None, 0);
    }

    pub fn finish(&mut self, recording: &Recording) -> Result<(), Failure> {
        let written = self.extend_to(&recording.to_bytes());
        self.start_over();
        written.map_err(|cause| Failure::in_file(&self.path, cause))
    }

    fn extend_to(&mut self, bytes: &[u8]) -> io::Result<()> {
        if bytes.len() > self.written {
            let file = match &mut self.file {
                Some(file) => file,
                none => none.insert(File::create(&self.path)?),
            };
            file.write_all(&bytes[self.written..])?;
            self.written = bytes.len();
        }
        Ok(())
    }
}
