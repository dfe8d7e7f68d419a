use super::*;
use boss::verdict::Verdict;

fn marks(play: &Playtest) -> Vec<Rect> {
    play.find::<dyn Boss>().unwrap().marks().to_vec()
}

/// Plays until the Square is in a state, and gives the scene's time.
fn reach(play: &mut Playtest, state: &str) -> u64 {
    play.until(|game| game.watched().iter().any(|(name, value)| *name == "square" && *value == state));
    now(play)
}

fn times<const N: usize>(play: &mut Playtest, states: [&str; N]) -> [u64; N] {
    let mut last = now(play);
    states.map(|state| {
        let time = reach(play, state);
        time - std::mem::replace(&mut last, time)
    })
}

#[test]
fn it_moves_winds_up_and_strikes_and_its_attack_timer_then_starts_afresh() {
    assert_eq!(times(&mut facing(2, 0), ["Windup", "Strike", "Moving", "Windup"]), [180, 45, 12, 180]);
}

#[test]
fn it_covers_four_percent_of_the_way_each_tick_and_picks_anew_after_ninety() {
    let mut play = facing(2, 1);
    let mut last = boss::bosses::GATE;
    let steps = [(); 92].map(|()| {
        let at = play.step().find::<dyn Boss>().unwrap().body().at();
        at.distance(std::mem::replace(&mut last, at))
    });
    assert!((steps[1] / steps[0] - 0.96).abs() < 0.001);
    assert!(steps[89] < steps[88] && steps[90] > steps[89]);
}

#[test]
fn the_marks_exist_only_while_it_attacks_and_hurt_only_in_the_strike() {
    let mut play = facing(2, 0);
    assert!(marks(&play).is_empty());
    reach(&mut play, "Windup");
    let (marked, at) = (marks(&play), play.find::<dyn Boss>().unwrap().body().at());
    assert!(marked.iter().any(|mark| mark.contains(player(&play).at())));
    reach(&mut play, "Strike");
    assert_eq!((marks(&play), play.find::<dyn Boss>().unwrap().body().at()), (marked, at));
    assert_eq!(play.watch("lives"), 5);
    reach(&mut play, "Moving");
    assert!(marks(&play).is_empty() && play.watch("lives") == 4);
}

#[test]
fn every_thirtieth_hit_stuns_it_and_it_then_resumes_the_same_state_afresh() {
    let mut play = facing(2, 0);
    hit_boss(&mut play, 29);
    reach(&mut play, "Strike");
    hit_boss(play.wait(5), 1);
    assert!(play.watch("square") == "Stunned" && marks(&play).is_empty());
    assert_eq!(times(&mut play, ["Strike", "Moving"]), [60, 12]);
}

#[test]
fn at_half_health_it_waits_half_as_long_and_marks_twice_as_much() {
    let mut play = facing(2, 0);
    reach(&mut play, "Windup");
    let calm = marks(&play).len();
    reach(&mut play, "Moving");
    hit_boss(&mut play, 60);
    reach(&mut play, "Moving");
    assert_eq!(times(&mut play, ["Windup"]), [90]);
    assert_eq!(marks(&play).len(), 2 * calm);
}

#[test]
fn its_last_hit_kills_rather_than_stuns_and_no_mark_outlives_it() {
    let mut play = facing(2, 0);
    hit_boss(&mut play, 119);
    reach(&mut play, "Windup");
    play.start_trace();
    hit_boss(&mut play, 1);
    assert!(play.watch("square") == "Dying" && marks(&play).is_empty());
    assert!(!play.take_trace().concat().contains("Stunned"));
    assert_eq!(play.ticks_until(|game| !game.has::<dyn Boss>()), 90);
    assert!(play.until(|game| game.scene::<Verdict>().is_some()).scene::<Verdict>().unwrap().won);
}
