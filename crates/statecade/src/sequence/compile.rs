//! From a story's steps to the states of a chart.

use super::steps::{Line, Step};
use crate::prelude::*;
use std::collections::HashMap;
use std::fmt;

/// A state. Saves know it by its name, which comes from the nearest line or label, and not from its number. So a save
/// finds its place again after the story has gained or lost steps elsewhere.
#[derive(Clone, Copy, PartialEq)]
pub struct Place(&'static str);

impl fmt::Debug for Place {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(self.0)
    }
}

const END: Place = Place("end");

impl Place {
    /// A type's chart is built once and never dropped, and nor are its names.
    fn named(name: String) -> Self {
        Self(name.leak())
    }

    fn label(label: &str) -> Self {
        Self::named(format!("label {label}"))
    }
}

type Chart<T> = Builder<Sequence<T>>;

pub(super) fn chart<T: Story>(chart: Chart<T>, steps: Steps<T>) -> Chart<T> {
    let (chart, first) = Namer::default().add(chart, steps, "start", END);
    chart.state(END, |s| s.final_state().enter(|_, tick| tick.remove_self())).initial(first)
}

/// Counts the uses of each name.
#[derive(Default)]
struct Namer(HashMap<String, u32>);

impl Namer {
    fn unique(&mut self, name: String) -> Place {
        match *self.0.entry(name.clone()).and_modify(|uses| *uses += 1).or_insert(1) {
            1 => Place::named(name),
            uses => Place::named(format!("{name} #{uses}")),
        }
    }

    fn places<T>(&mut self, steps: &[Step<T>], mut landmark: &str) -> Vec<Place> {
        let mut places = Vec::new();
        for step in steps {
            let mut after = |kind: &str| self.unique(format!("{kind} after {landmark}"));
            let place = match step {
                Step::Label(label) => Place::label(label),
                Step::Say(Line { text: Some(text), .. }) => self.unique(format!("say \"{text:.40}\"")),
                Step::Say(_) => after("say"),
                Step::Run(_) => after("run"),
                Step::Wait(_) => after("wait"),
                Step::Until(_) => after("until"),
                Step::If(..) => after("if"),
                Step::GoTo(_) | Step::End => after("go"),
            };
            if let Step::Label(_) | Step::Say(Line { text: Some(_), .. }) = step {
                landmark = place.0;
            }
            places.push(place);
        }
        places
    }

    /// Adds states for `steps`, which lead on to `then`, and says where they start.
    fn add<T: Story>(&mut self, mut chart: Chart<T>, steps: Steps<T>, after: &str, then: Place) -> (Chart<T>, Place) {
        let mut places = self.places(&steps.0, after);
        places.push(then);
        for (step, &[here, next]) in steps.0.into_iter().zip(places.array_windows()) {
            chart = match step {
                Step::Run(action) => {
                    chart.state(here, |s| s.enter(move |me, tick| action(&mut me.story, tick)).always(next))
                }
                Step::Wait(0) | Step::Label(_) => chart.state(here, |s| s.always(next)),
                Step::Wait(ticks) => chart.state(here, |s| s.after(ticks, next)),
                Step::Until(work) => chart
                    .state(here, |s| s.update(move |me, tick| work(&mut me.story, tick).then_some(next)).to([next])),
                Step::Say(line) => self.add_line(chart, line, here, next),
                Step::If(test, steps) => {
                    let (chart, first) = self.add(chart, steps, here.0, next);
                    chart.state(here, |s| s.when(move |me, tick| test(&me.story, tick), first).always(next))
                }
                Step::GoTo(label) => chart.state(here, |s| s.always(Place::label(label))),
                Step::End => chart.state(here, |s| s.always(END)),
            };
        }
        (chart, places[0])
    }

    /// A line waits until its scene is on top, so that its text box's answer comes straight back to it.
    fn add_line<T: Story>(&mut self, mut chart: Chart<T>, line: Line<T>, here: Place, next: Place) -> Chart<T> {
        let (mut offers, mut branches) = (Vec::new(), Vec::new());
        for option in line.options {
            let first;
            (chart, first) = self.add(chart, option.steps, &format!("option {:?}", option.text), next);
            offers.push((option.text, option.is_offered));
            branches.push((option.text, first));
        }
        let show = move |me: &mut Sequence<T>, tick: &mut Tick| {
            let offered = offers.iter().filter(|(_, is_offered)| is_offered(&me.story, tick));
            tick.push((line.make)(&me.story, tick).options(offered.map(|&(text, _)| text)));
        };
        let shown = self.unique(format!("{here:?} shown"));
        chart.state(here, |s| s.when(|_, tick| tick.is_on_top(), shown)).state(shown, |mut s| {
            for (text, first) in branches {
                s = s.on_any(first).only_if_with(move |_, answer, _| answer.option == text);
            }
            // A save may hold an option that the story has since lost. Then the question is asked again.
            s.enter(show).on_any(next).only_if_with(|_, answer, _| answer.option.is_empty()).on_any(here)
        })
    }
}
