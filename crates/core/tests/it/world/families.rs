use super::*;
use statecade_core::{Actor, Interactions, Look, family};

trait Enemy {
    fn name(&self) -> String;
    fn weak_spot(&self) -> Shape;
    fn push(&mut self, by: f32);
}

family!(Enemy);

#[derive(Clone)]
struct Beast<const LETTER: char>(f32);

type Bat = Beast<'b'>;
type Rat = Beast<'r'>;

impl<const LETTER: char> Enemy for Beast<LETTER> {
    fn name(&self) -> String {
        format!("{LETTER}{}", self.0)
    }

    fn weak_spot(&self) -> Shape {
        square(self.0 - 100.0)
    }

    fn push(&mut self, by: f32) {
        self.0 += by;
    }
}

struct Roar;

impl<const LETTER: char> Actor for Beast<LETTER> {
    fn shape(&self) -> Shape {
        square(self.0)
    }

    fn interactions(on: &mut Interactions<Self>) {
        on.join::<dyn Enemy>();
        on.message::<Roar>(|me, _, tick| {
            let others: Vec<_> = tick.actors::<dyn Enemy>().map(|other| other.name()).collect();
            log(tick, format!("{} sees {}", me.name(), others.join(" ")));
        });
    }
}

#[derive(Clone)]
struct Hero;

impl Actor for Hero {
    fn shape(&self) -> Shape {
        square(0.0)
    }

    fn interactions(on: &mut Interactions<Self>) {
        on.touch::<dyn Enemy>(|_, enemy, tick| {
            log(tick, format!("pushes {}", enemy.name()));
            tick.edit(enemy, |enemy, _| enemy.push(100.0));
        });
        on.touch::<dyn Enemy>(|_, enemy, tick| tick.remove(enemy)).theirs(|enemy| enemy.weak_spot());
    }
}

fn names(game: &Game) -> Vec<String> {
    game.actors::<dyn Enemy>().map(|enemy| enemy.name()).collect()
}

#[test]
fn one_handler_serves_every_member_of_a_family_however_late_it_appears() {
    let mut game = game();
    game.arrange(|tick| (tick.spawn(Hero), tick.spawn::<Bat>(Beast(1.0)), tick.spawn::<Bat>(Beast(50.0))));
    assert_eq!(step(&mut game), ["pushes b1"]);
    game.arrange(|tick| tick.spawn::<Rat>(Beast(2.0)));
    assert_eq!(step(&mut game), ["pushes r2"]);
    assert_eq!(names(&game), ["b50", "r102"]);
}

#[test]
fn a_family_can_be_searched_counted_told_and_removed() {
    let mut game = game();
    game.arrange(|tick| {
        ([20.0, 60.0].map(|x| tick.spawn::<Bat>(Beast(x))), tick.spawn(Hero), tick.spawn::<Rat>(Beast(40.0)))
    });
    assert_eq!(game.actors::<dyn Enemy>().rev().map(|enemy| enemy.name()).collect::<Vec<_>>(), ["r40", "b60", "b20"]);
    let rat = game.nearest::<dyn Enemy>(vec2(45.0, 90.0)).unwrap().handle();
    let bat = game.ray::<dyn Enemy>(vec2(0.0, 5.0), vec2(99.0, 5.0)).unwrap().actor.handle();
    game.arrange(|tick| [rat, bat].map(|enemy| tick.tell(enemy, Roar)));
    assert_eq!(step(&mut game), ["r40 sees b20 b60", "b20 sees b60 r40"]);
    game.arrange(|tick| {
        tick.spawn::<Rat>(Beast(0.0));
        assert_eq!(tick.count::<dyn Enemy>(), 4);
        tick.remove_all::<dyn Enemy>();
    });
    assert!(game.get(rat).is_none() && !game.has::<dyn Enemy>() && game.has::<Hero>());
}
