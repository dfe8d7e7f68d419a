//! The inspector's text: scenes, modules and actors, the chart of what is picked, and the latest transitions.

use super::Pick;
use super::layout::{ACCENT, BACKDROP, DIM, LIT, Layout, MARGIN, PICKED, RAISED, REFUSED, overlay};
use super::notes::Notes;
use crate::Game;
use crate::chart::{Active, Kind, StepKind};
use crate::draw::{Color, Font, Screen, WHITE};
use crate::inspect::{ActorView, ChartNote, SceneView};
use crate::math::{Rect, Vec2, vec2};

const MAX_TRANSITIONS: usize = 40;
/// These are in units.
const INDENT: f32 = 12.0;
const LINE: f32 = 11.0;

pub(super) struct Line {
    pub depth: usize,
    pub text: String,
    pub color: Color,
    /// What a click on it picks.
    pub pick: Option<Pick>,
}

fn line(depth: usize, color: Color, text: impl ToString) -> Line {
    Line { depth, text: text.to_string(), color, pick: None }
}

fn heading(text: impl ToString) -> [Line; 2] {
    [line(0, DIM, ""), line(0, ACCENT, text)]
}

pub(super) fn lines(game: &Game, notes: &Notes, picked: Option<Pick>) -> Vec<Line> {
    let (scenes, mut lines) = (game.inspect(), vec![line(0, ACCENT, "Scenes, bottom first")]);
    for (depth, scene) in scenes.iter().enumerate() {
        list_scene(depth, scene, picked, &mut lines);
    }
    let watched = game.watched();
    lines.extend(heading("Watched").into_iter().filter(|_| !watched.is_empty()));
    lines.extend(watched.iter().map(|(name, value)| line(1, WHITE, format_args!("{name} = {value}"))));

    let chart = picked.and_then(|picked| describe(&scenes, picked, &mut lines));
    let is_wanted = |note: &&ChartNote| match picked {
        None => true,
        Some(Pick::Actor(id)) => note.actor == Some(id),
        Some(Pick::Part(..)) => chart.is_some_and(|chart| std::ptr::eq(chart.definition(), note.step.definition)),
    };
    lines.extend(heading(if picked.is_some() { "Its transitions, latest first" } else { "Transitions, latest first" }));
    lines.extend(notes.before(game.ticks()).filter(is_wanted).take(MAX_TRANSITIONS).map(
        |ChartNote { tick, step, actor }| {
            let color = if step.kind == StepKind::Refused { REFUSED } else { WHITE };
            let text = if picked.is_some() { format!("{tick} {step}") } else { format!("{tick} {step:?}") };
            Line { pick: actor.map(Pick::Actor), ..line(1, color, text) }
        },
    ));
    lines
}

/// Its parts in the order that they run, with the actors under the scene itself.
fn list_scene(depth: usize, scene: &SceneView, picked: Option<Pick>, lines: &mut Vec<Line>) {
    let with_states = |name: &str, chart: Option<Active>| chart.map_or(name.into(), |chart| format!("{name}: {chart}"));
    lines.push(line(0, WHITE, scene.name));
    for (index, part) in scene.parts.iter().enumerate() {
        let pick = Some(Pick::Part(depth, index));
        let text = with_states(if part.is_scene { "(the scene)" } else { part.name }, part.chart);
        lines.push(Line { pick, ..line(1, if pick == picked { PICKED } else { DIM }, text) });
        for kind in scene.actors.chunk_by(|a, b| a.name == b.name).filter(|_| part.is_scene) {
            let place = kind.iter().position(|actor| picked == Some(Pick::Actor(actor.id)));
            // Each click goes on to the next of the kind.
            let pick = Some(Pick::Actor(kind[place.map_or(0, |place| (place + 1) % kind.len())].id));
            let text = match kind {
                [only] => with_states(only.name, only.chart),
                _ => format!("{} x {}", kind[0].name, kind.len()),
            };
            lines.push(Line { pick, ..line(2, if place.is_some() { PICKED } else { WHITE }, text) });
        }
    }
}

fn describe<'a>(scenes: &[SceneView<'a>], picked: Pick, lines: &mut Vec<Line>) -> Option<Active<'a>> {
    let chart = match picked {
        Pick::Part(depth, index) => {
            let part = scenes.get(depth)?.parts.get(index)?;
            lines.extend(heading(part.name));
            part.chart
        }
        Pick::Actor(id) => {
            let actor = scenes.iter().flat_map(|scene| &scene.actors).find(|actor| actor.id == id);
            let Some(ActorView { name, shape, chart, .. }) = actor else {
                lines.extend(heading(format_args!("Actor {id} is not here at this tick")));
                return None;
            };
            lines.extend(heading(format_args!("{name}, actor {id}")));
            lines.extend(shape.bounds().map(|bounds| {
                let ([x, y], [width, height]) = (bounds.min.to_array(), bounds.size().to_array());
                line(1, WHITE, format_args!("at {x:.1}, {y:.1}  size {width:.0} x {height:.0}"))
            }));
            *chart
        }
    }?;
    let definition = chart.definition();
    lines.extend(definition.states().map(|state| {
        let regions = if definition.kind(state) == Kind::Parallel { " (regions)" } else { "" };
        let (mark, color) = if chart.contains(state) { ('*', LIT) } else { (' ', DIM) };
        line(definition.depth(state), color, format_args!("{mark} {}{regions}", definition.name(state)))
    }));
    Some(chart)
}

#[derive(Default)]
pub(super) struct Panel {
    /// In units.
    scrolled: f32,
    /// Where each line that can be clicked was last drawn.
    targets: Vec<(Rect, Pick)>,
}

impl Panel {
    pub fn scroll(&mut self, lines: f32) {
        self.scrolled += 3.0 * LINE * lines;
    }

    pub fn pick_at(&self, point: Vec2) -> Option<Pick> {
        self.targets.iter().find(|(place, _)| place.contains(point)).map(|&(_, pick)| pick)
    }

    pub fn draw(&mut self, lines: &[Line], &Layout { unit, panel, .. }: &Layout, screen: &mut Screen) {
        let Some(panel) = panel else { return };
        let room = panel.size() / unit - 2.0 * MARGIN;
        let width = |line: &Line| (room.x - INDENT * line.depth as f32).max(INDENT);
        let height = |line: &Line| Font::BUILT_IN.measure_wrapped(&line.text, width(line)).y.max(LINE - 1.0) + 1.0;
        let total: f32 = lines.iter().map(height).sum();
        self.scrolled = self.scrolled.min(total - room.y).max(0.0).round();
        self.targets.clear();
        overlay(screen, |screen| {
            screen.rect(panel, BACKDROP);
            let mut top = panel.min.y + (MARGIN - self.scrolled) * unit;
            for line in lines {
                let place = Rect::new(vec2(panel.min.x, top), vec2(panel.size().x, height(line) * unit));
                top = place.max.y;
                if place.overlaps(panel) {
                    let at = place.min + vec2(MARGIN + INDENT * line.depth as f32, 0.0) * unit;
                    screen.text(&line.text, at).color(line.color).scale(unit).wrap(width(line) * unit);
                    self.targets.extend(line.pick.map(|pick| (place, pick)));
                }
            }
            if total > room.y {
                let [top, height] = [self.scrolled, room.y].map(|units| units / total * panel.size().y);
                screen.rect(Rect::new(vec2(panel.max.x - 3.0 * unit, top), vec2(3.0 * unit, height)), RAISED);
            }
        });
    }
}
