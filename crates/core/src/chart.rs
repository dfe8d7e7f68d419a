//! Charts inside a game: their hooks get the [`Tick`] and the [`Screen`], and the game runs them.

use crate::Tick;
use crate::draw::Screen;
use crate::inspect::ChartNote;
use statecade_chart::{Host, Step, StepKind};

/// The [`Host`] of every chart in a game. [`stateful!`](crate::stateful) names it for you.
pub struct InGame;

impl Host for InGame {
    type Env<'a> = Tick<'a>;
    type Canvas<'a> = Screen<'a>;

    #[inline]
    fn trace(tick: &mut Tick, step: Step<'static>) {
        if step.kind != StepKind::Exit && tick.shared.chart_notes.is_some() {
            note(tick, step);
        }
        if matches!(step.kind, StepKind::Transition | StepKind::Refused) {
            tick.shared.history.add(step.code());
            if tick.shared.trace.is_some() {
                tick.shared.trace(format_args!("{}: {step}", step.owner()));
            }
        }
    }
}

#[cold]
fn note(tick: &mut Tick, step: Step<'static>) {
    let actor = tick.view.world.zip(tick.me).map(|(world, me)| world.tables[me.table].roster.ids[me.row].0);
    let note = ChartNote { tick: tick.shared.ticks, actor, step };
    tick.shared.chart_notes.iter_mut().for_each(|notes| notes.push(note));
}

/// Writes the types and accessors of a [`Stateful`](statecade_chart::Stateful) actor, scene or module:
/// `stateful!(machine: State)`, or `stateful!(machine: State, Event)`, where `machine` is the field that holds its
/// [`Machine`](statecade_chart::Machine). The game then runs the chart by itself.
#[macro_export]
macro_rules! stateful {
    ($field:tt: $state:ty $(, $event:ty)?) => {
        $crate::statecade_chart::stateful!($field: $state $(, $event)?; host: $crate::InGame);
    };
}
