//! The gallery example, which draws in every way that there is.

#[path = "../../../statecade/examples/gallery/panels.rs"]
mod panels;

use crate::*;
use statecade_core::geometry::Mask;

pub fn gallery(ticks: u32) -> DrawList {
    use_the_gallerys_fonts();
    let mut panels = panels::Panels::default();
    (0..ticks).for_each(|_| panels.advance());
    list(panels::WIDTH, panels::HEIGHT, |screen| panels.show(screen))
}

#[test]
fn the_gallery_has_the_same_pixels_on_every_machine() {
    let (image, seen) =
        (CpuRenderer::new().render(&gallery(60)).clone(), concat!(env!("CARGO_TARGET_TMPDIR"), "/gallery.png"));
    std::fs::write(seen, image.to_png()).unwrap();
    let expected = std::fs::read(concat!(env!("CARGO_MANIFEST_DIR"), "/../../docs/gallery.png")).unwrap();
    assert!(Image::from_png(&expected) == Ok(image), "if {seen} looks right, copy it over docs/gallery.png");
}
