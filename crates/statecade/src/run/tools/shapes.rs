//! Actors' shapes over the game's picture, and finding the actor under the pointer.

use super::Pick;
use super::layout::{LIT, Layout, PICKED};
use crate::Game;
use crate::draw::list::View;
use crate::draw::{Camera, DrawList, Screen};
use crate::inspect::SceneView;
use crate::math::{Rect, Vec2};
use std::collections::HashSet;

/// How near a click must be, in the game's pixels.
const REACH: f32 = 2.0;

/// The cameras that a scene's actors were drawn through.
fn cameras(scene: &SceneView, list: &DrawList) -> Vec<Camera> {
    let (frame, ids) = (&list.frame, HashSet::<u64>::from_iter(scene.actors.iter().map(|actor| actor.id)));
    let mut pens = frame.runs.iter().map(|run| run.pen).filter(|pen| ids.contains(&pen.owner));
    let size = Vec2::from(frame.size.map(|side| side as f32));
    let camera = |&View { center, zoom, viewport }| {
        Camera::new(viewport.size()).placed(viewport.min).looking_at(center).zoomed(zoom)
    };
    match pens.find(|pen| !pen.hud && pen.canvas.is_none()).map(|pen| pen.views) {
        Some([first, end]) if first < end => frame.views[first as usize..end as usize].iter().map(camera).collect(),
        _ => vec![Camera::new(size)],
    }
}

/// The highest scene that has actors, as a pause menu has none.
fn scene_in_view(game: &Game) -> Option<SceneView<'_>> {
    game.inspect().into_iter().rfind(|scene| !scene.actors.is_empty())
}

pub(super) fn draw(game: &Game, list: &DrawList, layout: &Layout, picked: Option<Pick>, screen: &mut Screen) {
    let Some(scene) = scene_in_view(game) else { return };
    let (scale, origin) = (layout.game.scale(), layout.game.rect().min);
    for Camera { center, zoom, viewport, .. } in cameras(&scene, list) {
        let enlarged = Camera::new(viewport.size() * scale).placed(origin + viewport.min * scale);
        screen.begin_group();
        screen.camera(enlarged.looking_at(center).zoomed(zoom * scale));
        let dot = layout.unit / (zoom * scale);
        for actor in &scene.actors {
            screen.begin_actor(actor.id);
            screen.outline(&actor.shape, LIT.alpha(0.8), dot);
            if let Some(bounds) = actor.shape.bounds().filter(|_| picked == Some(Pick::Actor(actor.id))) {
                screen.rect(bounds.grown(4.0 * dot), PICKED).outline(2.0 * dot);
            }
        }
    }
}

/// The smallest actor at a place on the game's screen.
pub(super) fn actor_at(game: &Game, list: &DrawList, at: Vec2) -> Option<Pick> {
    let scene = scene_in_view(game)?;
    let camera = cameras(&scene, list).into_iter().rfind(|camera| camera.viewport.contains(at))?;
    let is_near = |bounds: &Rect| bounds.grown(REACH / camera.zoom).contains(camera.to_world(at));
    let near = scene.actors.iter().filter_map(|actor| Some((actor.id, actor.shape.bounds().filter(is_near)?.size())));
    near.min_by(|a, b| a.1.element_sum().total_cmp(&b.1.element_sum())).map(|(id, _)| Pick::Actor(id))
}
