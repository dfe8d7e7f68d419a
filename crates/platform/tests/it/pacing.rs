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
