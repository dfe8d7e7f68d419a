//! W2 on statig.

use super::*;
use statig::prelude::*;

#[state_machine(initial = "State::idle()")]
impl Enemy {
    #[state(superstate = "calm", entry_action = "enter_idle", exit_action = "exit_idle")]
    fn idle(event: &Event) -> Outcome<State> {
        match event {
            Step => Transition(State::patrol()),
            _ => Super,
        }
    }
    #[state(superstate = "calm", entry_action = "enter_patrol", exit_action = "exit_patrol")]
    fn patrol(event: &Event) -> Outcome<State> {
        match event {
            Step => Transition(State::idle()),
            _ => Super,
        }
    }
    #[state(superstate = "combat", entry_action = "enter_chase", exit_action = "exit_chase")]
    fn chase(&mut self, event: &Event) -> Outcome<State> {
        match event {
            Strike if self.ammo > 0 => {
                self.ammo -= 1;
                Transition(State::attack())
            }
            _ => Super,
        }
    }
    #[state(superstate = "combat", entry_action = "enter_attack", exit_action = "exit_attack")]
    fn attack(event: &Event) -> Outcome<State> {
        match event {
            Step => Transition(State::chase()),
            _ => Super,
        }
    }
    #[state(superstate = "hurt", entry_action = "enter_stagger", exit_action = "exit_stagger")]
    fn stagger(event: &Event) -> Outcome<State> {
        match event {
            Step => Transition(State::recover()),
            _ => Super,
        }
    }
    #[state(superstate = "hurt", entry_action = "enter_recover", exit_action = "exit_recover")]
    fn recover(event: &Event) -> Outcome<State> {
        match event {
            Step => Transition(State::chase()),
            _ => Super,
        }
    }
    #[state(superstate = "dead", entry_action = "enter_dying", exit_action = "exit_dying")]
    fn dying(event: &Event) -> Outcome<State> {
        match event {
            Step => Transition(State::corpse()),
            _ => Super,
        }
    }
    #[state(superstate = "dead", entry_action = "enter_corpse", exit_action = "exit_corpse")]
    fn corpse(&mut self, event: &Event) -> Outcome<State> {
        match event {
            Step => {
                self.hp = 3;
                Transition(State::patrol())
            }
            _ => Super,
        }
    }
    #[superstate(superstate = "alive", entry_action = "enter_calm", exit_action = "exit_calm")]
    fn calm(event: &Event) -> Outcome<State> {
        match event {
            See => Transition(State::chase()),
            _ => Super,
        }
    }
    #[superstate(superstate = "alive", entry_action = "enter_combat", exit_action = "exit_combat")]
    fn combat(&mut self, event: &Event) -> Outcome<State> {
        match event {
            Lose => Transition(State::idle()),
            Strike => {
                self.ammo = 2;
                Handled
            }
            _ => Super,
        }
    }
    #[superstate(superstate = "down", entry_action = "enter_hurt", exit_action = "exit_hurt")]
    fn hurt(event: &Event) -> Outcome<State> {
        match event {
            Lose => Transition(State::idle()),
            _ => Super,
        }
    }
    #[superstate(superstate = "down", entry_action = "enter_dead", exit_action = "exit_dead")]
    fn dead(&mut self, event: &Event) -> Outcome<State> {
        match event {
            See => {
                self.ammo = 0;
                Handled
            }
            _ => Super,
        }
    }
    #[superstate(entry_action = "enter_alive", exit_action = "exit_alive")]
    fn alive(&mut self, event: &Event) -> Outcome<State> {
        match event {
            Hit if self.hp > 1 => {
                self.hp -= 1;
                Transition(State::stagger())
            }
            Hit => {
                self.hp = 0;
                Transition(State::dying())
            }
            Heal if self.hp < 3 => {
                self.hp += 1;
                Handled
            }
            _ => Super,
        }
    }
    #[superstate(entry_action = "enter_down", exit_action = "exit_down")]
    fn down(&mut self, event: &Event) -> Outcome<State> {
        match event {
            Heal => {
                self.hp = 3;
                Transition(State::idle())
            }
            _ => Super,
        }
    }

    #[action]
    fn enter_idle(&mut self) {
        self.act(0)
    }
    #[action]
    fn exit_idle(&mut self) {
        self.act(EXIT)
    }
    #[action]
    fn enter_patrol(&mut self) {
        self.act(1)
    }
    #[action]
    fn exit_patrol(&mut self) {
        self.act(EXIT + 1)
    }
    #[action]
    fn enter_chase(&mut self) {
        self.act(2)
    }
    #[action]
    fn exit_chase(&mut self) {
        self.act(EXIT + 2)
    }
    #[action]
    fn enter_attack(&mut self) {
        self.act(3)
    }
    #[action]
    fn exit_attack(&mut self) {
        self.act(EXIT + 3)
    }
    #[action]
    fn enter_stagger(&mut self) {
        self.act(4)
    }
    #[action]
    fn exit_stagger(&mut self) {
        self.act(EXIT + 4)
    }
    #[action]
    fn enter_recover(&mut self) {
        self.act(5)
    }
    #[action]
    fn exit_recover(&mut self) {
        self.act(EXIT + 5)
    }
    #[action]
    fn enter_dying(&mut self) {
        self.act(6)
    }
    #[action]
    fn exit_dying(&mut self) {
        self.act(EXIT + 6)
    }
    #[action]
    fn enter_corpse(&mut self) {
        self.act(7)
    }
    #[action]
    fn exit_corpse(&mut self) {
        self.act(EXIT + 7)
    }
    #[action]
    fn enter_calm(&mut self) {
        self.act(8)
    }
    #[action]
    fn exit_calm(&mut self) {
        self.act(EXIT + 8)
    }
    #[action]
    fn enter_combat(&mut self) {
        self.act(9)
    }
    #[action]
    fn exit_combat(&mut self) {
        self.act(EXIT + 9)
    }
    #[action]
    fn enter_hurt(&mut self) {
        self.act(10)
    }
    #[action]
    fn exit_hurt(&mut self) {
        self.act(EXIT + 10)
    }
    #[action]
    fn enter_dead(&mut self) {
        self.act(11)
    }
    #[action]
    fn exit_dead(&mut self) {
        self.act(EXIT + 11)
    }
    #[action]
    fn enter_alive(&mut self) {
        self.act(12)
    }
    #[action]
    fn exit_alive(&mut self) {
        self.act(EXIT + 12)
    }
    #[action]
    fn enter_down(&mut self) {
        self.act(13)
    }
    #[action]
    fn exit_down(&mut self) {
        self.act(EXIT + 13)
    }
}

pub fn run(script: &[Event]) -> Sample {
    let mut machine = Enemy::START.uninitialized_state_machine().init();
    // SAFETY: plain data, with no invariant tied to the state. This forgets the initial entries.
    unsafe { *machine.inner_mut() = Enemy::START };
    let elapsed = feed(script, &mut machine, |machine, event| machine.handle(&event));
    (elapsed, machine.inner().checksum())
}
