use crate::*;

fn after(ticks: u32, emitter: Emitter, count: u32) -> (Particles, Image) {
    let mut particles = Particles::default();
    particles.emit(emitter, vec2(50.5, 50.5), count);
    (0..ticks).for_each(|_| particles.update());
    let image = render(101, 101, |screen| screen.particles(&particles));
    (particles, image)
}

#[test]
fn a_particle_flies_as_if_it_were_stepped_each_tick() {
    for drag in [0.0, 0.1, 1.0] {
        let gravity = vec2(0.0, 0.3);
        let emitter = Emitter::new().towards(0.0, 0.0).speed(2.0, 2.0).gravity(gravity).drag(drag);
        let (mut at, mut velocity) = (vec2(50.0, 50.0), vec2(2.0, 0.0));
        for _ in 0..12 {
            velocity += gravity;
            at += velocity;
            velocity *= 1.0 - drag;
        }
        assert_eq!(lit(&after(12, emitter, 1).1).unwrap().min, at.round(), "drag {drag}");
    }
}

#[test]
fn a_burst_spreads_every_way_thins_out_and_ends() {
    let emitter = Emitter::new().speed(0.0, 1.0).life(20, 40);
    let count = |ticks| after(ticks, emitter, 200).1.pixels().iter().filter(|&&pixel| pixel == WHITE).count();
    let cloud = lit(&after(19, emitter, 200).1).unwrap();
    assert!(cloud.size().min_element() > 32.0 && cloud.center().distance(vec2(50.5, 50.5)) < 3.0, "{cloud:?}");
    assert!(count(19) > 150 && (70..130).contains(&count(30)) && count(40) == 0);
    assert_eq!([39, 40].map(|ticks| after(ticks, emitter, 1).0.is_empty()), [false, true]);
}

#[test]
fn saved_particles_come_back_the_same() {
    let (particles, image) = after(9, Emitter::new().sprite(Sprite::art("##")).spin(0.1, 0.3), 30);
    assert!(render(101, 101, |screen| screen.particles(&through_json(&particles))) == image);
}
