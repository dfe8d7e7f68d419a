//! Sorts a frame's marks, looks at them through its cameras, and cuts them into quads.

mod fill;
mod quad;
mod shapes;

pub(crate) use quad::{ONE, Quad, premultiply};

use quad::{Bounds, Brush, pixel};
use statecade_core::draw::list::{Frame, Pen, View};
use statecade_core::math::{Rect, Vec2, vec2};
use std::ops::Range;

/// What a renderer has to paint, in order.
#[derive(Default)]
pub(crate) struct Plan {
    pub quads: Vec<Quad>,
    /// Each canvas, after any that it shows, and last the screen.
    pub passes: Vec<Pass>,
    /// Each run's rank and index, in the order of painting.
    order: Vec<([u64; 2], u32)>,
    /// For each canvas, its last run.
    finished: Vec<u32>,
    filler: fill::Filler,
}

/// The quads of one canvas, which starts clear, or of the screen, which starts black.
pub(crate) struct Pass {
    pub canvas: Option<u32>,
    pub size: [u32; 2],
    pub quads: Range<usize>,
}

/// How the world's coordinates become pixels.
#[derive(Clone, Copy)]
struct Lens {
    origin: Vec2,
    zoom: f32,
}

impl Lens {
    #[inline]
    fn show(self, point: Vec2) -> Vec2 {
        point * self.zoom + self.origin
    }

    #[inline]
    fn bounds(self, rect: Rect) -> Bounds {
        Bounds::nearest(self.show(rect.min), self.show(rect.max))
    }
}

impl Plan {
    pub fn build(&mut self, frame: &Frame) {
        self.quads.clear();
        self.sort(frame);
        let order = std::mem::take(&mut self.order);
        let mut rest = &order[..];
        let pen = |(_, run): &(_, u32)| &frame.runs[*run as usize].pen;
        for pass in 0..self.passes.len() {
            let Pass { canvas, size, .. } = self.passes[pass];
            let start = self.quads.len();
            let runs = rest.split_off(..rest.iter().take_while(|run| pen(run).canvas == canvas).count());
            // One camera paints all that it shows before the next starts, so that an inset covers the main view.
            for runs in runs.unwrap_or_default().chunk_by(|a, b| pen(a).views == pen(b).views) {
                let [first, end] = pen(&runs[0]).views;
                for view in (first..end).map(Some).chain((first == end).then_some(None)) {
                    for run in runs.iter().filter(|run| pen(run).only_view.is_none_or(|only| Some(only) == view)) {
                        self.add_run(frame, run.1, view.map(|view| frame.views[view as usize]), size);
                    }
                }
            }
            self.passes[pass].quads = start..self.quads.len();
        }
        self.order = order;
    }

    fn sort(&mut self, frame: &Frame) {
        self.finished.clear();
        self.finished.resize(frame.canvases.len(), 0);
        for (run, index) in frame.runs.iter().zip(1..) {
            if let Some(canvas) = run.pen.canvas {
                self.finished[canvas as usize] = index;
            }
        }
        let turn = |canvas: Option<u32>| canvas.map_or(u32::MAX, |canvas| self.finished[canvas as usize]);
        let painted = frame.painted_size();
        let targets = frame.canvases.iter().zip((0..).map(Some)).chain([(&painted, None)]);
        self.passes.clear();
        self.passes.extend(targets.map(|(&size, canvas)| Pass { canvas, size, quads: 0..0 }));
        self.passes.sort_unstable_by_key(|pass| turn(pass.canvas));

        let rank = |pen: &Pen| {
            // Each field becomes an unsigned number that sorts as it does.
            let (layer, y) = (pen.layer as u32 ^ 1 << 31, (pen.y + 0.0).to_bits());
            let y = if y >> 31 == 0 { y | 1 << 31 } else { !y };
            [[turn(pen.canvas), pen.group << 1 | u32::from(pen.hud)], [layer, y]]
                .map(|[high, low]| u64::from(high) << 32 | u64::from(low))
        };
        self.order.clear();
        self.order.extend(frame.runs.iter().map(|run| rank(&run.pen)).zip(0..));
        self.order.sort_unstable_by_key(|&([high, low], index)| (u128::from(high) << 64 | u128::from(low), index));
    }

    fn add_run(&mut self, frame: &Frame, run: u32, view: Option<View>, [width, height]: [u32; 2]) {
        let pen = &frame.runs[run as usize].pen;
        let density = pen.canvas.map_or(frame.density, |_| 1.0);
        // The origin is always a whole pixel, so that scrolling does not shimmer.
        let mut lens = Lens { origin: pixel(pen.offset * density).as_vec2(), zoom: density };
        let target = Bounds { left: 0, top: 0, right: width as i32, bottom: height as i32 };
        let mut clip = target.and(Bounds::nearest(lens.origin, lens.origin + vec2(width as f32, height as f32)));
        if let Some(View { center, zoom, viewport }) = view {
            clip = clip.and(lens.bounds(viewport));
            let zoom = zoom * density;
            lens = Lens { origin: (pixel(lens.show(viewport.center())) - pixel(center * zoom)).as_vec2(), zoom };
        }
        clip = pen.clip.map_or(clip, |rect| clip.and(lens.bounds(rect)));
        if !clip.is_empty() {
            // A canvas kept from an earlier frame may not be painted yet, or may be gone.
            let painted = |canvas: u32| self.finished.get(canvas as usize).is_some_and(|&last| last <= run);
            let mut painter = shapes::Painter {
                frame,
                lens,
                filler: &mut self.filler,
                brush: Brush { quads: &mut self.quads, clip, tint: 0 },
            };
            painter.paint(&frame.marks[frame.marks_of(run as usize)], pen.tint, painted);
        }
    }
}
