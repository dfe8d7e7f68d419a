//! W3 on statig.

use super::*;
use statig::prelude::*;

pub struct Tick;
pub struct Agent {
    pos: [f32; 2],
    vel: [f32; 2],
    roam: u16,
}

fn count_down(left: &mut u16, next: State) -> Outcome<State> {
    *left -= 1;
    if *left == 0 { Transition(next) } else { Handled }
}

#[state_machine(initial = "State::moving(0)")]
impl Agent {
    #[state(entry_action = "enter_moving", exit_action = "exit_moving")]
    fn moving(&mut self, left: &mut u16, event: &Tick, context: &mut Counts) -> Outcome<State> {
        let _ = (event, context); // statig infers both types from a state's signature.
        glide(&mut self.pos, self.vel);
        count_down(left, State::windup(WINDUP_TICKS))
    }
    #[state(entry_action = "enter_windup", exit_action = "exit_windup")]
    fn windup(left: &mut u16) -> Outcome<State> {
        count_down(left, State::attacking(ATTACK_TICKS))
    }
    #[state(entry_action = "enter_attacking", exit_action = "exit_attacking")]
    fn attacking(&mut self, left: &mut u16) -> Outcome<State> {
        count_down(left, State::moving(self.roam))
    }

    #[action]
    fn enter_moving(context: &mut Counts) {
        context[0] += 1
    }
    #[action]
    fn enter_windup(context: &mut Counts) {
        context[1] += 1
    }
    #[action]
    fn enter_attacking(context: &mut Counts) {
        context[2] += 1
    }
    #[action]
    fn exit_moving(context: &mut Counts) {
        context[3] += 1
    }
    #[action]
    fn exit_windup(context: &mut Counts) {
        context[4] += 1
    }
    #[action]
    fn exit_attacking(context: &mut Counts) {
        context[5] += 1
    }
}

pub fn run(specs: &[Spec]) -> Sample {
    let spawn = |spec: &Spec| {
        let mut machine = Agent { pos: [0.0; 2], vel: spec.vel, roam: spec.roam }.uninitialized_state_machine();
        *machine.state_mut() = State::moving(spec.roam);
        machine.init_with_context(&mut Counts::default())
    };
    let mut agents: Vec<_> = specs.iter().map(spawn).collect();
    let mut counts = Counts::default();
    let elapsed = time(|| {
        for _ in 0..TICKS {
            black_box(&mut agents).iter_mut().for_each(|agent| agent.handle_with_context(&Tick, &mut counts));
        }
    });
    let number = |state: &State| match state {
        State::Moving { .. } => 0,
        State::Windup { .. } => 1,
        State::Attacking { .. } => 2,
    };
    sample(elapsed, counts, agents.iter().map(|a| (number(a.state()), a.pos)))
}
