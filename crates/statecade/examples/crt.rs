//! An old television, as a shader over the finished frame. Fire switches it off and on. It needs the GPU.

use statecade::prelude::*;

const CRT: Shader = Shader::wgsl(
    "
fn effect(flat: vec2f) -> vec4f {
    // The glass bulges, so the picture pulls in from the corners.
    let centered = flat * 2.0 - 1.0;
    let bent = centered * (1.0 + 0.06 * centered.yx * centered.yx);
    let uv = bent * 0.5 + 0.5;

    // The three guns are not quite in line.
    let slip = vec2(0.4 / screen.size.x, 0.0);
    let color = vec3(frame(uv - slip).r, frame(uv).g, frame(uv + slip).b);

    // Dark gaps between the lines need at least two of the display's pixels to each.
    let room = saturate(screen.shown.y / screen.size.y - 1.0);
    let lines = 1.0 - 0.3 * room * cos(uv.y * screen.size.y * 6.2832);
    let hum = 1.0 + 0.04 * sin(uv.y * 8.0 - screen.values.x * 0.05);
    let edges = saturate((1.0 - abs(bent)) * 60.0);
    let shade = 1.0 - 0.2 * dot(bent, bent);
    return vec4(color * lines * hum * shade * edges.x * edges.y, 1.0);
}",
);

#[derive(Clone, Default)]
struct TestCard {
    time: f32,
    plain: bool,
}

impl Scene for TestCard {
    fn update(&mut self, tick: &mut Tick) {
        self.time += 1.0;
        self.plain ^= tick.pressed(Fire);
    }

    fn draw(&self, screen: &mut Screen) {
        for (bar, color) in (0..).zip([WHITE, YELLOW, CYAN, GREEN, MAGENTA, RED, BLUE, GRAY]) {
            screen.rect(Rect::new(vec2(bar as f32 * 40.0, 0.0), vec2(40.0, 180.0)), color.alpha(0.8));
        }
        screen.circle(screen.center(), 64.0, BLACK);
        screen.circle(screen.center() + polar(54.0, self.time * 0.04), 4.0, WHITE);
        screen.text("PLEASE\nSTAND BY", screen.center()).centered().scale(2.0);
        if !self.plain {
            screen.shader(CRT, [self.time, 0.0, 0.0, 0.0]);
        }
    }
}

fn main() -> ExitCode {
    Game::new(TestCard::default()).run()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn fire_switches_the_shader_off() {
        let (mut play, mut list) = (Playtest::new(Game::new(TestCard::default())), DrawList::new(1, 1));
        play.draw(&mut list);
        assert!(list.frame.effect.is_some());
        play.tap(Fire).draw(&mut list);
        assert!(list.frame.effect.is_none());
    }
}
