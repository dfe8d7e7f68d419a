//! What makes one moment of a game worth telling from another.

use crate::inspect::{ChartNote, SceneView};
use crate::{Game, Watched};
use std::hash::{DefaultHasher, Hash, Hasher};

/// With more actors of a type than this, it is a crowd, and only its size is looked at.
const FEW: usize = 2;
/// Places are told apart to this share of the screen's longer side.
const CELLS_ACROSS: f32 = 20.0;

/// Something that is true of a moment. There are far more places than landmarks, so each kind gets its own turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct Feature {
    hash: u64,
    pub is_place: bool,
}

fn hash(value: impl Hash) -> u64 {
    let mut hasher = DefaultHasher::new();
    value.hash(&mut hasher);
    hasher.finish()
}

fn landmark(value: impl Hash) -> Feature {
    Feature { hash: hash(value), is_place: false }
}

/// Small numbers stay as they are, and large ones keep their leading bits.
fn roughly(number: i64) -> i64 {
    let dropped = number.unsigned_abs().checked_ilog2().map_or(0, |bits| if bits < 5 { 0 } else { bits - 2 });
    number >> dropped << dropped
}

pub(super) fn of_note(note: &ChartNote) -> Feature {
    landmark((note.step.owner(), note.step.code(), note.step.transition))
}

/// The scenes, the menu's row, each watched value and each type's count are landmarks. So is the mode: the scenes with
/// the states of all that is not a crowd, and the watched values that are not numbers. Places count once in each mode.
pub(super) fn of_game(game: &Game, inside: &[SceneView], features: &mut Vec<Feature>) {
    let (scenes, cell) = (game.scenes(), game.size().max_element() as f32 / CELLS_ACROSS);
    let (mut mode, mut places) = (vec![hash(&scenes)], Vec::new());
    features.push(landmark((&scenes, game.menu().map(|menu| menu.selected()))));
    for (name, value) in game.watched() {
        let number = match value {
            Watched::Int(number) => Some(roughly(number)),
            Watched::Float(number) => Some(roughly(number as i64)),
            _ => None,
        };
        let value = hash((name, number.ok_or_else(|| value.to_string())));
        features.push(landmark(value));
        mode.extend(number.is_none().then_some(value));
    }
    for scene in inside {
        let charts = scene.parts.iter().filter_map(|part| part.chart);
        mode.extend(charts.flat_map(|chart| chart.leaves()).map(u64::from));
        for kind in scene.actors.chunk_by(|a, b| a.name == b.name) {
            features.push(landmark((kind[0].name, roughly(kind.len() as i64))));
            for actor in kind.iter().filter(|_| kind.len() <= FEW) {
                mode.push(hash((actor.name, actor.chart.map(|chart| Vec::from_iter(chart.leaves())))));
                places.extend(actor.shape.bounds().map(|at| (actor.name, (at.center() / cell).floor().as_ivec2())));
            }
        }
    }
    let mode = hash(mode);
    features.push(landmark(mode));
    features.extend(places.into_iter().map(|place| Feature { hash: hash((mode, place)), is_place: true }));
}
