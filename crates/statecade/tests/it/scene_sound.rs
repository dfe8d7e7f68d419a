//! What is heard as scenes come and go.

use statecade::prelude::*;

/// Its pitch tells how far it has got.
const RISE: Sound = Sound::sine(400.0).slide_to(3200.0).lasting(2.0);
/// The samples in a third of a second.
const THIRD: usize = 16_000;

#[derive(Clone)]
struct Level;

impl Scene for Level {
    fn update(&mut self, tick: &mut Tick) {
        tick.keep_playing(RISE);
        match tick.now() {
            20 => tick.push(Interlude),
            40 => tick.switch(Level),
            _ => {}
        }
    }
}

#[derive(Clone)]
struct Interlude;

impl Scene for Interlude {
    fn update(&mut self, tick: &mut Tick) {
        if tick.now() == 20 {
            tick.pop();
        }
    }
}

#[test]
fn a_loop_waits_under_another_scene_goes_on_through_a_switch_and_ends_with_the_game() {
    let mut play = Playtest::new(Game::new(Level));
    let heard = play.listen(80);
    let rises = |pair: &&[[f32; 2]]| pair[0][0] < 0.0 && pair[1][0] >= 0.0;
    let waves: Vec<_> = heard.chunks(THIRD).map(|third| third[800..].windows(2).filter(rises).count() as f32).collect();
    assert_eq!(waves[1], 0.0);
    // Half an octave for each third of a second that it has sounded.
    for ratio in [waves[2] / waves[0], waves[3] / waves[2]] {
        assert!((1.38..1.45).contains(&ratio), "{waves:?}");
    }
    play.quit();
    assert!(play.listen(2).iter().all(|frame| *frame == [0.0; 2]));
}
