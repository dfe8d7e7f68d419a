use statecade_platform::Pacer;
use std::time::Duration;

#[test]
fn a_minute_holds_the_same_ticks_at_any_frame_rate() {
    for frames_a_second in [24, 59, 60, 144, 1000] {
        let mut pacer = Pacer::new(60, Duration::ZERO);
        let frames = (0..=60 * frames_a_second).map(|frame| Duration::from_secs(frame) / frames_a_second as u32);
        assert_eq!(frames.map(|now| pacer.take_due(now)).sum::<u32>(), 3601);
    }
}

#[test]
fn a_suspension_is_followed_by_one_tick_and_no_burst() {
    let mut pacer = Pacer::new(50, Duration::ZERO);
    pacer.take_due(Duration::ZERO);
    let due = [60_000, 60_001, 60_019, 60_020].map(|milliseconds| pacer.take_due(Duration::from_millis(milliseconds)));
    assert_eq!(due, [1, 0, 0, 1]);
}

#[test]
fn the_next_tick_is_always_in_the_future() {
    let mut pacer = Pacer::new(60, Duration::ZERO);
    for now in (0..300).map(|step| Duration::from_micros(step * step * 500)) {
        pacer.take_due(now);
        assert!(pacer.next_tick() > now);
    }
}

#[test]
fn frames_between_ticks_show_the_game_at_an_even_pace() {
    for hertz in [50, 75, 144] {
        let (mut pacer, mut ticks) = (Pacer::new(60, Duration::ZERO), 0);
        let period = pacer.frame_period(hertz * 1000).unwrap();
        for frame in 0..200 {
            ticks += pacer.take_due(period * frame);
            let shown = (ticks - 1) as f32 + pacer.fraction(period * frame);
            assert!((shown - frame as f32 * 60.0 / hertz as f32).abs() < 0.001, "frame {frame} at {hertz} Hz");
        }
    }
}

#[test]
fn a_display_that_is_in_step_needs_no_frames_between_ticks() {
    let pacer = Pacer::new(60, Duration::ZERO);
    assert_eq!([59_940, 60_000, 60_050, 0].map(|millihertz| pacer.frame_period(millihertz)), [None; 4]);
}
