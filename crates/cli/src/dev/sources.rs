//! Hearing that a game's source was saved.

use crate::package::local_manifests;
use notify::{Event, RecommendedWatcher, RecursiveMode, Watcher};
use std::collections::HashSet;
use std::fs;
use std::path::{Path, PathBuf};
use std::sync::mpsc::{self, Receiver};
use std::time::{Duration, Instant};

/// An editor may save in several steps, or save several files. They count as one change if they are this close.
const SETTLE: Duration = Duration::from_millis(20);

pub struct Sources {
    watcher: RecommendedWatcher,
    events: Receiver<notify::Result<Event>>,
    packages: HashSet<PathBuf>,
    watched: HashSet<PathBuf>,
    target_folder: PathBuf,
    /// Whether the game may have come to use other packages.
    has_new_manifest: bool,
}

impl Sources {
    pub fn of(manifest: &Path, target_folder: &Path) -> Result<Self, String> {
        let (sender, events) = mpsc::channel();
        Ok(Self {
            watcher: notify::recommended_watcher(sender).map_err(|cause| format!("cannot watch files: {cause}"))?,
            events,
            packages: manifest.parent().map(Path::to_owned).into_iter().collect(),
            watched: HashSet::new(),
            target_folder: target_folder.into(),
            has_new_manifest: true,
        })
    }

    /// Starts to watch any folder that is new. Call it before each build.
    pub fn refresh(&mut self) -> Result<(), String> {
        // If a manifest is bad, the build is about to say so.
        if self.has_new_manifest
            && let Ok(manifests) = local_manifests()
        {
            self.packages.extend(manifests.iter().filter_map(|manifest| manifest.parent()).map(Path::to_owned));
            self.has_new_manifest = false;
        }
        self.watched.retain(|folder| folder.is_dir());
        for package in &self.packages {
            let inside = fs::read_dir(package).into_iter().flatten().flatten().map(|entry| entry.path());
            let folders = inside.filter(|path| path.is_dir() && self.may_be_source(path));
            let folders = Vec::from_iter(folders.map(|folder| (folder, RecursiveMode::Recursive)));
            for (folder, mode) in [(package.clone(), RecursiveMode::NonRecursive)].into_iter().chain(folders) {
                if self.watched.insert(folder.clone()) {
                    let watching = self.watcher.watch(&folder, mode);
                    watching.map_err(|cause| format!("cannot watch {}: {cause}", folder.display()))?;
                }
            }
        }
        Ok(())
    }

    /// Assets are reloaded by the running game.
    fn may_be_source(&self, path: &Path) -> bool {
        let name = path.file_name().unwrap_or_default().to_string_lossy();
        let is_in_package = path.parent().is_some_and(|folder| self.packages.contains(folder));
        let is_apart = is_in_package && ["target", "assets", "Cargo.lock"].contains(&&*name);
        !(is_apart || name.starts_with(['.', '#']) || name.ends_with('~') || path.starts_with(&self.target_folder))
    }

    /// Waits up to `patience` for a change, and says whether there was one.
    pub fn wait(&mut self, patience: Duration) -> bool {
        let (mut deadline, mut has_changed) = (Instant::now() + patience, false);
        while let Ok(event) = self.events.recv_timeout(deadline.saturating_duration_since(Instant::now())) {
            let Some(event) = event.ok().filter(|event| !event.kind.is_access()) else { continue };
            if event.need_rescan() || event.paths.iter().any(|path| self.may_be_source(path)) {
                self.has_new_manifest |= event.paths.iter().any(|path| path.ends_with("Cargo.toml"));
                deadline = if has_changed { deadline } else { Instant::now() + SETTLE };
                has_changed = true;
            }
        }
        has_changed
    }
}
