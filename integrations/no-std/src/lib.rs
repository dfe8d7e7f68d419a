//! A blinking light for firmware. Having its own panic handler, this compiles only while no dependency needs `std`.

#![no_std]

use statecade_chart::{Builder, Machine, Plain, Stateful, stateful};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum State {
    On,
    Off,
}

/// Advance it from a timer, with the level of its pin.
#[derive(Default)]
pub struct Blinker(Machine<Self>);

impl Stateful for Blinker {
    stateful!(0: State; host: Plain<bool>);

    fn chart(c: Builder<Self>) -> Builder<Self> {
        c.state(State::On, |s| s.enter(|_, pin| *pin = true).after(1, State::Off))
            .state(State::Off, |s| s.enter(|_, pin| *pin = false).after(9, State::On))
    }
}

#[panic_handler]
fn halt(_: &core::panic::PanicInfo) -> ! {
    loop {
        core::hint::spin_loop();
    }
}
