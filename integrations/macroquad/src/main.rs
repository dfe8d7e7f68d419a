//! A ball that hops on Space, and can hop once more in the air.

use State::*;
use macroquad::prelude::*;
use statecade_chart::{Builder, Machine, Stateful, stateful};

const TICK: f32 = 1.0 / 60.0;

#[derive(Clone, Copy, Debug, PartialEq)]
enum State {
    Grounded,
    Airborne,
    FirstHop,
    SecondHop,
}

#[derive(Clone, Debug, PartialEq)]
struct Hop;

#[derive(Default)]
struct Ball {
    height: f32,
    speed: f32,
    machine: Machine<Self>,
}

impl Stateful for Ball {
    stateful!(machine: State, Hop);

    fn chart(c: Builder<Self>) -> Builder<Self> {
        c.state(Grounded, |s| s.enter(|ball, _| ball.height = 0.0).draw(|ball, _| ball.draw(GREEN)).on(Hop, Airborne))
            .state(Airborne, |s| {
                s.children([FirstHop, SecondHop]).update(Self::fall).when(|ball, _| ball.height < 0.0, Grounded)
            })
            .state(FirstHop, |s| {
                s.enter(|ball, _| ball.speed = 14.0).draw(|ball, _| ball.draw(GOLD)).on(Hop, SecondHop)
            })
            .state(SecondHop, |s| s.enter(|ball, _| ball.speed = 10.0).draw(|ball, _| ball.draw(RED)))
    }
}

impl Ball {
    fn fall(&mut self, _: &mut ()) {
        self.speed -= 0.5;
        self.height += self.speed;
    }

    fn draw(&self, color: Color) {
        draw_circle(screen_width() / 2.0, screen_height() - 60.0 - self.height, 30.0, color);
    }
}

#[macroquad::main("A chart in macroquad")]
async fn main() {
    let (mut ball, mut owed) = (Ball::default(), 0.0);
    loop {
        if is_key_pressed(KeyCode::Space) {
            ball.send(Hop, &mut ());
        }
        // Timers count calls of `advance`, so make sixty a second whatever the frame rate.
        owed += get_frame_time().min(0.25);
        while owed >= TICK {
            owed -= TICK;
            ball.advance(&mut ());
        }
        clear_background(BLACK);
        ball.draw_states(&mut ());
        draw_text(format!("{:?}: press Space", ball.machine.state()), 20.0, 40.0, 32.0, WHITE);
        next_frame().await;
    }
}
