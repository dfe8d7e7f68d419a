//! The pixels behind sprites, which never change and are shared by every game in the process.

use super::{Image, art};
use foldhash::{HashMap, quality::FixedState};
use std::hash::BuildHasher;
use std::sync::{Arc, LazyLock, PoisonError, RwLock, RwLockReadGuard, RwLockWriteGuard};

/// An image with a name that renderers can cache it under.
#[derive(Debug)]
pub struct Texture {
    id: u64,
    image: Image,
}

impl Texture {
    pub(super) fn new(image: Image) -> Arc<Self> {
        Arc::new(Self { id: FixedState::default().hash_one((image.width(), image.as_rgba())), image })
    }

    /// A hash of its pixels.
    #[inline]
    pub fn id(&self) -> u64 {
        self.id
    }

    /// Its pixels.
    #[inline]
    pub fn image(&self) -> &Image {
        &self.image
    }
}

impl PartialEq for Texture {
    fn eq(&self, other: &Self) -> bool {
        self.id == other.id
    }
}

/// Finds the picture that a file's name stands for, or says why it cannot.
pub(super) type Loader = fn(&str) -> Result<Image, String>;

type Art = (&'static str, &'static art::Palette);

#[derive(Default)]
struct Shelf {
    art: HashMap<Art, Arc<Texture>>,
    files: HashMap<String, Arc<Texture>>,
    kept: HashMap<u64, &'static Arc<Texture>>,
    loader: Option<Loader>,
}

static SHELF: LazyLock<RwLock<Shelf>> = LazyLock::new(RwLock::default);

fn read() -> RwLockReadGuard<'static, Shelf> {
    SHELF.read().unwrap_or_else(PoisonError::into_inner)
}

fn write() -> RwLockWriteGuard<'static, Shelf> {
    SHELF.write().unwrap_or_else(PoisonError::into_inner)
}

pub(super) fn of_art(text: &'static str, palette: &'static art::Palette) -> Arc<Texture> {
    let known = read().art.get(&(text, palette)).cloned();
    known.unwrap_or_else(|| {
        write().art.entry((text, palette)).or_insert(Texture::new(art::paint(text, palette))).clone()
    })
}

pub(super) fn of_file(name: &str) -> Result<Arc<Texture>, String> {
    let loader = {
        let shelf = read();
        if let Some(texture) = shelf.files.get(name) {
            return Ok(texture.clone());
        }
        shelf.loader.ok_or_else(|| format!("{name}: no picture has been provided under this name"))?
    };
    let texture = Texture::new(loader(name)?);
    Ok(write().files.entry(name.to_owned()).or_insert(texture).clone())
}

pub(super) fn provide(name: &str, image: Image) {
    write().files.insert(name.to_owned(), Texture::new(image));
}

pub(super) fn set_loader(loader: Loader) {
    write().loader = Some(loader);
}

/// Keeps the image for good, once however often the same pixels come.
pub(super) fn keep(image: Image) -> &'static Arc<Texture> {
    let texture = Texture::new(image);
    write().kept.entry(texture.id).or_insert_with(|| Box::leak(Box::new(texture)))
}
