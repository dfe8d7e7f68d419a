//! W3 on a plain enum, in a `Vec` and as a Bevy component.

use super::*;
use bevy_app::prelude::*;
use bevy_ecs::prelude::*;

#[derive(Clone, Copy)]
enum State {
    Moving,
    Windup,
    Attacking,
}

#[derive(Component)]
struct Agent {
    pos: [f32; 2],
    vel: [f32; 2],
    roam: u16,
    left: u16,
    state: State,
}

impl Agent {
    fn new(spec: &Spec) -> Self {
        Self { pos: [0.0; 2], vel: spec.vel, roam: spec.roam, left: spec.roam, state: State::Moving }
    }

    #[inline(always)]
    fn tick(&mut self, counts: &mut Counts) {
        if let State::Moving = self.state {
            glide(&mut self.pos, self.vel);
        }
        self.left -= 1;
        if self.left == 0 {
            counts[3 + self.state as usize] += 1;
            (self.state, self.left) = match self.state {
                State::Moving => (State::Windup, WINDUP_TICKS),
                State::Windup => (State::Attacking, ATTACK_TICKS),
                State::Attacking => (State::Moving, self.roam),
            };
            counts[self.state as usize] += 1;
        }
    }
}

pub fn run(specs: &[Spec]) -> Sample {
    let mut agents: Vec<_> = specs.iter().map(Agent::new).collect();
    let mut counts = Counts::default();
    let elapsed = time(|| {
        for _ in 0..TICKS {
            black_box(&mut agents).iter_mut().for_each(|agent| agent.tick(&mut counts));
        }
    });
    sample(elapsed, counts, agents.iter().map(|a| (a.state as u32, a.pos)))
}

/// The same enum as one Bevy component, with no state-machine crate.
pub fn in_bevy(specs: &[Spec]) -> Sample {
    #[derive(Resource, Default)]
    struct Tally(Counts);

    let mut app = App::new();
    app.init_resource::<Tally>().add_systems(Update, |mut agents: Query<&mut Agent>, mut tally: ResMut<Tally>| {
        let counts = &mut tally.0;
        agents.iter_mut().for_each(|mut agent| agent.tick(counts));
    });
    let ids: Vec<_> = specs.iter().map(|spec| app.world_mut().spawn(Agent::new(spec)).id()).collect();
    let elapsed = time(|| (0..TICKS).for_each(|_| app.update()));
    let agents = ids.iter().map(|&id| app.world().get::<Agent>(id).unwrap());
    sample(elapsed, app.world().resource::<Tally>().0, agents.map(|a| (a.state as u32, a.pos)))
}
