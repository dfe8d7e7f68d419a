//! The same frames with `bevy_state`.

use super::{Counts, ENTER, EXIT, FRAMES};
use crate::harness::{Sample, time};
use bevy_app::prelude::*;
use bevy_ecs::prelude::*;
use bevy_state::{app::StatesPlugin, prelude::*};

#[derive(States, Clone, PartialEq, Eq, Hash, Debug)]
struct Level(usize);

pub fn whole_frame(app: &mut App) {
    app.update();
}

/// Only the schedules that states need. `First` retires old transition messages.
pub fn lean_frame(app: &mut App) {
    app.world_mut().run_schedule(First);
    app.world_mut().run_schedule(StateTransition);
    app.world_mut().run_schedule(Update);
}

fn count<const SCENE: usize, const COUNTER: usize>(mut counts: ResMut<Counts>) {
    counts.0[SCENE][COUNTER] += 1;
}

fn add_level<const N: usize>(app: &mut App) {
    let modules = (count::<N, 0>, count::<N, 1>, count::<N, 2>, count::<N, 3>, count::<N, 4>);
    app.add_systems(OnEnter(Level(N)), count::<N, ENTER>)
        .add_systems(OnExit(Level(N)), count::<N, EXIT>)
        .add_systems(Update, modules.run_if(in_state(Level(N))));
}

fn ask_for(app: &mut App, frame: usize) {
    app.world_mut().resource_mut::<NextState<Level>>().set(Level(frame % 8));
}

pub fn run(switching: bool, run_frame: fn(&mut App)) -> Sample {
    let mut app = App::new();
    app.add_plugins(StatesPlugin).insert_state(Level(0)).init_resource::<Counts>();
    app.add_plugins((add_level::<0>, add_level::<1>, add_level::<2>, add_level::<3>));
    app.add_plugins((add_level::<4>, add_level::<5>, add_level::<6>, add_level::<7>));
    // Every state is visited once, so that all schedules are built before the timing.
    for frame in 0..=8 {
        ask_for(&mut app, frame);
        app.update();
    }
    app.insert_resource(Counts::default());
    let elapsed = time(|| {
        for frame in 1..=FRAMES {
            if switching {
                ask_for(&mut app, frame);
            }
            run_frame(&mut app);
        }
    });
    (elapsed, app.world().resource::<Counts>().checksum())
}
