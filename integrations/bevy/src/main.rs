//! A sentry that paces until it hears a noise. Its chart is in a component, and its hooks get its `Transform`.

use State::*;
use bevy::{app::ScheduleRunnerPlugin, prelude::*};
use statecade_chart::{Builder, History, Machine, Plain, Stateful, stateful};
use std::time::Duration;

#[derive(Clone, Copy, Debug, PartialEq)]
enum State {
    Pacing,
    East,
    West,
    Listening,
}

#[derive(Clone, Debug, PartialEq, Message)]
struct Noise;

#[derive(Component, Default)]
struct Sentry {
    machine: Machine<Self>,
}

impl Stateful for Sentry {
    stateful!(machine: State, Noise; host: Plain<Transform>);

    fn chart(c: Builder<Self>) -> Builder<Self> {
        c.state(Pacing, |s| s.children([East, West]).on(Noise, Listening))
            .state(East, |s| s.update(|_, place| place.translation.x += 1.0).after(40, West))
            .state(West, |s| s.update(|_, place| place.translation.x -= 1.0).after(40, East))
            .state(Listening, |s| s.after(30, History(Pacing)))
    }
}

/// Timers count calls of `advance`, so this runs in `FixedUpdate`.
fn think(mut sentries: Query<(&mut Sentry, &mut Transform)>, mut noises: MessageReader<Noise>) {
    let heard = noises.read().count() > 0;
    for (mut sentry, mut place) in &mut sentries {
        let before = sentry.machine.state();
        sentry.advance(&mut place);
        if heard {
            sentry.send(Noise, &mut place);
        }
        if sentry.machine.state() != before {
            println!("{before:?} -> {:?} at x = {}", sentry.machine.state(), place.translation.x);
        }
    }
}

fn direct(mut ticks: Local<u32>, mut noises: MessageWriter<Noise>, mut exit: MessageWriter<AppExit>) {
    *ticks += 1;
    match *ticks {
        60 => _ = noises.write(Noise),
        150 => _ = exit.write(AppExit::Success),
        _ => {}
    }
}

fn main() -> AppExit {
    App::new()
        .add_plugins(MinimalPlugins.set(ScheduleRunnerPlugin::run_loop(Duration::from_millis(10))))
        .add_message::<Noise>()
        .add_systems(Startup, |mut commands: Commands| _ = commands.spawn((Sentry::default(), Transform::default())))
        .add_systems(FixedUpdate, (direct, think).chain())
        .run()
}
