use super::*;

fn volley_gaps(play: &Playtest) -> Vec<u64> {
    play.played(boss::sounds::VOLLEY).windows(2).map(|pair| pair[1] - pair[0]).collect()
}

#[test]
fn the_circle_sheds_a_ring_of_sixteen_every_sixty_ticks() {
    let mut play = facing(0, 0);
    play.until(|game| game.has::<Bullet>());
    assert_eq!(play.actors::<Bullet>().count(), 16);
    assert!(play.actors::<Bullet>().map(|bullet| bullet.velocity).sum::<Vec2>().length() < 0.001);
    assert_eq!(volley_gaps(play.wait(60)), [60]);
}

#[test]
fn the_triangle_aims_a_fan_of_three_every_thirty_ticks() {
    let mut play = facing(1, 0);
    play.until(|game| game.has::<Bullet>());
    let bullets: Vec<_> = play.actors::<Bullet>().collect();
    assert_eq!(bullets.len(), 3);
    assert!(bullets[1].velocity.angle_to(player(&play).at() - bullets[1].at).abs() < 0.001);
    assert_eq!(volley_gaps(play.wait(30)), [30]);
}

#[test]
fn each_falls_to_its_last_hit_and_takes_its_bullets_along() {
    let mut play = facing(0, 0);
    for (round, health) in [(1, 40), (2, 60)] {
        play.until(|game| game.has::<Bullet>());
        hit_boss(&mut play, health - 1);
        assert!(play.has::<dyn Boss>() && play.watch("round") == round);
        hit_boss(&mut play, 1);
        assert!(!play.has::<dyn Boss>() && !play.has::<Bullet>());
    }
    assert_eq!(play.until(|game| game.has::<dyn Boss>()).watch("boss"), 120);
}
