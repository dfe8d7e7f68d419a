//! W1 on statig.

use super::*;
use statig::prelude::*;

#[derive(Default)]
pub struct Flow(Entries);

#[state_machine(initial = "State::boot()")]
impl Flow {
    #[state(entry_action = "enter_boot")]
    fn boot(event: &Event) -> Outcome<State> {
        match event {
            Confirm | Loaded => Transition(State::title()),
            _ => Handled,
        }
    }
    #[state(entry_action = "enter_title")]
    fn title(event: &Event) -> Outcome<State> {
        match event {
            Confirm => Transition(State::loading()),
            Cancel => Transition(State::boot()),
            _ => Handled,
        }
    }
    #[state(entry_action = "enter_loading")]
    fn loading(event: &Event) -> Outcome<State> {
        match event {
            Loaded => Transition(State::playing()),
            Cancel => Transition(State::title()),
            _ => Handled,
        }
    }
    #[state(entry_action = "enter_playing")]
    fn playing(event: &Event) -> Outcome<State> {
        match event {
            Pause => Transition(State::paused()),
            Die => Transition(State::game_over()),
            Win => Transition(State::victory()),
            _ => Handled,
        }
    }
    #[state(entry_action = "enter_paused")]
    fn paused(event: &Event) -> Outcome<State> {
        match event {
            Pause | Confirm => Transition(State::playing()),
            Cancel => Transition(State::title()),
            _ => Handled,
        }
    }
    #[state(entry_action = "enter_game_over")]
    fn game_over(event: &Event) -> Outcome<State> {
        match event {
            Confirm => Transition(State::loading()),
            Cancel => Transition(State::title()),
            _ => Handled,
        }
    }
    #[state(entry_action = "enter_victory")]
    fn victory(event: &Event) -> Outcome<State> {
        match event {
            Confirm => Transition(State::loading()),
            Cancel => Transition(State::title()),
            _ => Handled,
        }
    }

    #[action]
    fn enter_boot(&mut self) {
        self.0[0] += 1
    }
    #[action]
    fn enter_title(&mut self) {
        self.0[1] += 1
    }
    #[action]
    fn enter_loading(&mut self) {
        self.0[2] += 1
    }
    #[action]
    fn enter_playing(&mut self) {
        self.0[3] += 1
    }
    #[action]
    fn enter_paused(&mut self) {
        self.0[4] += 1
    }
    #[action]
    fn enter_game_over(&mut self) {
        self.0[5] += 1
    }
    #[action]
    fn enter_victory(&mut self) {
        self.0[6] += 1
    }
}

pub fn run(script: &[Event]) -> Sample {
    let mut machine = Flow::default().uninitialized_state_machine().init();
    let elapsed = feed(script, &mut machine, |machine, event| machine.handle(&event));
    let mut entries = machine.inner().0;
    entries[0] -= 1; // The initial entry is not part of the workload.
    (elapsed, checksum(entries))
}
