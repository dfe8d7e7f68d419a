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
    pub(crate) fn new(image: Image) -> Arc<Self> {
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

type Art = (&'static str, &'static art::Palette);

#[derive(Default)]
struct Shelf {
    art: HashMap<Art, Arc<Texture>>,
    kept: HashMap<u64, &'static Arc<Texture>>,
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

/// Keeps the image for good, once however often the same pixels come.
pub(super) fn keep(image: Image) -> &'static Arc<Texture> {
    let texture = Texture::new(image);
    write().kept.entry(texture.id).or_insert_with(|| Box::leak(Box::new(texture)))
}
