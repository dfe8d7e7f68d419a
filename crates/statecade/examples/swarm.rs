//! 50,000 actors that bounce off each other. The pointer stirs them, and Fire scatters them from the middle.

use statecade::prelude::*;

const MOTES: usize = 50_000;
const FIELD: Rect = Rect::new(Vec2::ZERO, vec2(1280.0, 720.0));
const RADIUS: f32 = 1.0;

#[derive(Clone)]
struct Mote {
    at: Vec2,
    velocity: Vec2,
    color: Color,
}

impl Mote {
    /// Coloured by where it starts, so that the mixing shows.
    fn new(rng: &Rng) -> Self {
        let at = rng.point_in(FIELD);
        Self { at, velocity: polar(0.5, rng.angle()), color: CYAN.lerp(MAGENTA, at.x / FIELD.max.x) }
    }

    /// Equal masses swap their speeds along the line between them.
    fn bounce(&mut self, other: &mut Self, tick: &mut Tick) {
        let line = (other.at - self.at).normalize_or_zero();
        let closing = (self.velocity - other.velocity).dot(line);
        if closing > 0.0 {
            self.velocity -= line * closing;
            other.velocity += line * closing;
            tick.data_mut::<Bounces>().0 += 1;
        }
    }
}

impl Actor for Mote {
    fn update(&mut self, _: &mut Tick) {
        let next = self.at + self.velocity;
        self.at = next.clamp(FIELD.min, FIELD.max);
        self.velocity = Vec2::select(next.cmpeq(self.at), self.velocity, -self.velocity);
        if self.velocity.length_squared() > 1.0 {
            self.velocity *= 0.99;
        }
    }

    fn shape(&self) -> Shape {
        Shape::circle(self.at, RADIUS)
    }

    fn interactions(on: &mut Interactions<Self>) {
        on.touch_own_kind(Self::bounce);
    }

    fn draw(&self, screen: &mut Screen) {
        let glow = (self.velocity.length_squared() / 8.0).min(1.0);
        screen.rect(Rect::centered(self.at, Vec2::splat(2.0 * RADIUS)), self.color.lerp(WHITE, glow));
    }
}

/// In the latest tick.
#[derive(Clone)]
struct Bounces(u32);

#[derive(Clone)]
struct Swarm;

fn scatter(from: Vec2, reach: f32, push: f32, tick: &mut Tick) {
    for mote in tick.touching::<Mote>(Shape::circle(from, reach)) {
        tick.edit(mote, move |mote, _| mote.velocity += (mote.at - from).normalize_or_zero() * push);
    }
}

impl Scene for Swarm {
    fn enter(&mut self, tick: &mut Tick) {
        for _ in 0..MOTES {
            tick.spawn(Mote::new(tick.rng()));
        }
    }

    fn modules(&self, list: &mut Modules) {
        list.with(ClearScreen(BLACK)).scene().with(Stats::shown());
    }

    fn update(&mut self, tick: &mut Tick) {
        *tick.data_mut() = Bounces(0);
        if tick.pointer().moved {
            scatter(tick.pointer().at, 40.0, 0.8, tick);
        }
        if tick.pressed(Fire) {
            scatter(FIELD.center(), 150.0, 4.0, tick);
        }
    }

    fn watch(&self, watch: &mut Watch) {
        watch.show("bounces", watch.data::<Bounces>().0);
    }
}

fn game() -> Game {
    Game::new(Swarm).named("Swarm").resolution(1280, 720).with(Bounces(0))
}

fn main() -> ExitCode {
    game().run()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn motes_bounce_stay_in_the_field_and_scatter_on_fire() {
        let fast = |game: &Game| game.actors::<Mote>().filter(|mote| mote.velocity.length() > 2.0).count();
        let mut play = Playtest::new(game());
        assert!(play.step().data::<Bounces>().0 > 1000 && fast(&play) == 0);
        assert!(fast(play.tap(Fire)) > 1000);
        assert_eq!(play.actors::<Mote>().filter(|mote| FIELD.grown(0.1).contains(mote.at)).count(), MOTES);
    }
}
