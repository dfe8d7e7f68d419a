//! Files of 10,000 and 100,000 states, beside as many states in charts of 1,000. The unit is a state: loaded,
//! checked, drawn and run.

use crate::harness::{Bench, Sample, time};
use statecade_chart::scxml::{Chart, Program};
use statecade_chart::{Step, StepKind};
use std::hint::black_box;

const SMALL: usize = 1000;

/// A chart that repeats one piece, `#` standing for the piece's number and `@` for the next.
struct Shape {
    name: &'static str,
    tag: &'static str,
    piece: &'static str,
    states: usize,
    /// Whether the event `go` is sent once for each piece, or once in all.
    each: bool,
}

const SHAPES: [Shape; 5] = [
    Shape {
        name: "chain",
        tag: "state",
        piece: "<state id='a#'><transition event='go' target='a@'/></state>",
        states: 1,
        each: true,
    },
    Shape {
        name: "eventless",
        tag: "state",
        piece: "<state id='a#'><transition target='a@'/></state>",
        states: 1,
        each: false,
    },
    Shape {
        name: "regions",
        tag: "parallel",
        piece: "<state><history/><state><transition event='go' target='a#'/></state><final id='a#'/></state>",
        states: 4,
        each: false,
    },
    Shape {
        name: "dominoes",
        tag: "parallel",
        piece: "<state><state><transition event='go fall.#' target='a#'/></state>\
            <state id='a#'><onentry><raise event='fall.@'/></onentry><transition event='fall.#' target='b#'/></state>\
            <state id='b#'/></state>",
        states: 4,
        each: false,
    },
    Shape {
        name: "timers",
        tag: "parallel",
        piece: "<state><state><onentry><send id='t#' event='ring.#' delay='#.5s'/></onentry>\
            <onexit><cancel sendid='t#'/></onexit><transition event='ring.#' target='a#'/></state>\
            <state id='a#'/><state/></state>",
        states: 4,
        each: false,
    },
];

#[derive(Default)]
struct Transitions(usize);

impl Program for Transitions {
    fn trace(&mut self, step: Step) {
        self.0 += usize::from(step.kind == StepKind::Transition);
    }
}

fn play(shape: &Shape, states: usize, charts: usize) -> Sample {
    let Shape { tag, piece, .. } = shape;
    let pieces = states / shape.states;
    let body: String =
        (0..pieces).map(|n| piece.replace('#', &n.to_string()).replace('@', &(n + 1).to_string())).collect();
    let text = format!("<scxml><{tag}>{body}</{tag}><final id='a{pieces}'/></scxml>");
    let mut taken = Transitions::default();
    let elapsed = time(|| {
        for _ in 0..charts {
            let chart = Chart::parse(&text).unwrap();
            black_box((chart.problems(), chart.definition().mermaid()));
            let mut machine = chart.start(&mut taken).unwrap();
            (0..if shape.each { pieces } else { 1 }).for_each(|_| machine.send("go", &mut taken).unwrap());
            machine.wait(u64::MAX, &mut taken).unwrap();
        }
    });
    // Rounded, as the first domino of each chart is pushed only once.
    (elapsed, format!("{:.2} transitions a state", taken.0 as f64 / (states * charts) as f64))
}

pub fn run(bench: &Bench) {
    for shape in &SHAPES {
        for states in [10_000, 100_000] {
            let case = bench.case(format!("large-{}-{states}", shape.name), states).rounds(3, 0);
            case.reference("charts-of-1000", || play(shape, SMALL, states / SMALL))
                .ours(|| play(shape, states, 1))
                .target_against("charts-of-1000", 0.5)
                .run();
        }
    }
}
