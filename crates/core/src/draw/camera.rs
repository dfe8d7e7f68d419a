//! A view of the world that follows, zooms and shakes.

use super::list::View;
use crate::math::{Rect, Vec2, polar};
use serde::{Deserialize, Serialize};

/// Shows a part of the world in a part of the screen. Keep one in a scene, move it in `update`, and hand it to
/// [`Screen::camera`](super::Screen::camera) in `draw`.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Camera {
    /// The point of the world that it looks at.
    pub center: Vec2,
    /// Screen pixels to one unit of the world.
    pub zoom: f32,
    /// The part of the screen that it fills.
    pub viewport: Rect,
    /// It shows nothing outside this box, unless the box is too small to fill the viewport.
    pub bounds: Option<Rect>,
    /// The size of a box in the middle, in which a followed target moves without moving the camera.
    pub dead_zone: Vec2,
    /// The share of the way to a followed target that it goes in a tick. At 1 it keeps up exactly.
    pub easing: f32,
    /// How far the next shake throws it.
    shake: f32,
    shake_ticks: u32,
}

impl Camera {
    /// A camera with a viewport of this size, which starts by showing the world just as no camera would.
    pub fn new(size: Vec2) -> Self {
        let (center, viewport) = (size / 2.0, Rect::new(Vec2::ZERO, size));
        Self {
            center,
            zoom: 1.0,
            viewport,
            bounds: None,
            dead_zone: Vec2::ZERO,
            easing: 1.0,
            shake: 0.0,
            shake_ticks: 0,
        }
    }

    /// Puts the viewport's top left at this place on the screen, for a split screen.
    #[must_use]
    pub fn placed(self, at: Vec2) -> Self {
        Self { viewport: Rect::new(at, self.viewport.size()), ..self }
    }

    /// Starts it at this point of the world.
    #[must_use]
    pub fn looking_at(self, center: Vec2) -> Self {
        Self { center, ..self }
    }

    /// Sets [`Camera::zoom`].
    #[must_use]
    pub fn zoomed(self, zoom: f32) -> Self {
        Self { zoom, ..self }
    }

    /// Sets [`Camera::bounds`].
    #[must_use]
    pub fn within(self, bounds: Rect) -> Self {
        Self { bounds: Some(bounds), ..self }
    }

    /// Sets [`Camera::dead_zone`].
    #[must_use]
    pub fn with_dead_zone(self, dead_zone: Vec2) -> Self {
        Self { dead_zone, ..self }
    }

    /// Sets [`Camera::easing`].
    #[must_use]
    pub fn eased(self, easing: f32) -> Self {
        Self { easing, ..self }
    }

    /// The camera for a backdrop that scrolls `share` as far as the world does. At 0 it stands still.
    #[must_use]
    pub fn parallax(self, share: f32) -> Self {
        let home = self.viewport.size() / (2.0 * self.zoom);
        Self { center: home.lerp(self.confined(self.center), share), bounds: None, shake: self.shake * share, ..self }
    }

    /// Moves towards `target`, and runs any shake. Call this or [`Camera::update`] once a tick.
    pub fn follow(&mut self, target: Vec2) {
        let slack = self.dead_zone.abs() / 2.0;
        let from = self.confined(self.center);
        let goal = self.confined(from.max(target - slack).min(target + slack));
        self.center = from.lerp(goal, self.easing);
        self.update();
    }

    /// Runs any shake, for a camera that follows nothing.
    pub fn update(&mut self) {
        if self.shake_ticks > 0 {
            self.shake -= self.shake / self.shake_ticks as f32;
            self.shake_ticks -= 1;
        }
    }

    /// Shakes the view by up to `distance`, dying away over `ticks`. A weak shake does not cut a strong one short.
    pub fn shake(&mut self, distance: f32, ticks: u32) {
        if distance >= self.shake && ticks > 0 {
            (self.shake, self.shake_ticks) = (distance, ticks);
        }
    }

    /// The box of the world that it shows, leaving shake aside.
    pub fn visible(&self) -> Rect {
        Rect::centered(self.confined(self.center), self.viewport.size() / self.zoom)
    }

    /// The point of the world under a point of the screen, such as the pointer. Shake does not move it.
    pub fn to_world(&self, point: Vec2) -> Vec2 {
        self.visible().min + (point - self.viewport.min) / self.zoom
    }

    /// Where a point of the world is on the screen, leaving shake aside.
    pub fn to_screen(&self, point: Vec2) -> Vec2 {
        self.viewport.min + (point - self.visible().min) * self.zoom
    }

    pub(super) fn view(&self) -> View {
        // Turning by the golden angle looks random, and needs no generator.
        let jolt = polar(self.shake, self.shake_ticks as f32 * 2.4);
        View { center: self.confined(self.center) + jolt, zoom: self.zoom, viewport: self.viewport }
    }

    fn confined(&self, center: Vec2) -> Vec2 {
        let Some(bounds) = self.bounds else { return center };
        let play = ((bounds.size() - self.viewport.size() / self.zoom) / 2.0).max(Vec2::ZERO);
        center.max(bounds.center() - play).min(bounds.center() + play)
    }
}
