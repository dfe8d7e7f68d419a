//! A cutscene with a conversation in it: do, wait, say and choose.

use statecade::prelude::*;

const SMITH: Sprite = Sprite::colored_art(
    "
    ..hhhh..
    .hssssh.
    .s#ss#s.
    .ssssss.
    .hhsshh.
    ..hhhh..
    .aaaaaa.
    saaaaaas
    ",
    &[('h', BROWN), ('s', Color::hex(0xe8b088)), ('a', GRAY)],
);
const PRICE: u32 = 5;

#[derive(Clone)]
struct Gold(u32);

#[derive(Clone)]
struct Smith {
    at: Vec2,
}

impl Actor for Smith {
    fn draw(&self, screen: &mut Screen) {
        screen.sprite(SMITH, self.at).centered().scale(3.0);
    }
}

#[derive(Clone, Default)]
struct Visit {
    smith: Handle<Smith>,
}

impl Visit {
    /// Moves the smith a step, and says whether he has arrived.
    fn walk_to(&self, x: f32, tick: &mut Tick) -> bool {
        tick.edit(self.smith, move |smith, _| smith.at = smith.at.move_towards(vec2(x, 70.0), 2.0));
        tick.get(self.smith).is_some_and(|smith| smith.at.x == x)
    }
}

fn smith(text: impl Into<String>) -> TextBox {
    TextBox::new(text).speaker("Smith").portrait(SMITH)
}

impl Story for Visit {
    fn steps(s: Steps<Self>) -> Steps<Self> {
        let can_pay = |_: &Self, tick: &Tick| tick.data::<Gold>().0 >= PRICE;
        s.run(|visit, tick| visit.smith = tick.spawn(Smith { at: vec2(-20.0, 70.0) }))
            .until(|visit, tick| visit.walk_to(160.0, tick))
            .wait(20)
            .say(smith("A customer! Nobody has come up the mountain since the bridge fell."))
            .label("shop")
            .choose(smith("What will it be?"))
            .option_if(can_pay, "A sword", |s| {
                s.run(|_, tick| tick.data_mut::<Gold>().0 -= PRICE)
                    .say_with(|_, tick| {
                        smith(format!("Mind the edge. That leaves you {} gold.", tick.data::<Gold>().0))
                    })
                    .go_to("shop")
            })
            .option("Nothing", |s| s.say(smith("Then mind the step.")))
            .until(|visit, tick| visit.walk_to(340.0, tick))
            .run(|visit, tick| tick.remove(visit.smith))
    }
}

#[derive(Clone)]
struct Forge;

impl Scene for Forge {
    fn update(&mut self, tick: &mut Tick) {
        if tick.pressed(Confirm) && !tick.has::<Sequence<Visit>>() {
            tick.spawn(Sequence::new(Visit::default()));
        }
    }

    fn draw(&self, screen: &mut Screen) {
        screen.clear(Color::hex(0x30241c));
        screen.text(format_args!("Gold {}", screen.data::<Gold>().0), vec2(4.0, 4.0)).color(YELLOW);
        if !screen.has::<Sequence<Visit>>() {
            screen.text("Press Enter to ring the bell", screen.center()).centered();
        }
    }
}

fn game() -> Game {
    Game::new(Forge).with(Gold(12))
}

fn main() -> ExitCode {
    game().run()
}

#[test]
fn swords_are_sold_until_the_gold_runs_short() {
    fn read_on(play: &mut Playtest) -> &mut Playtest {
        while play.menu().is_none() {
            play.tap(Confirm);
        }
        play
    }
    let mut play = Playtest::new(game());
    read_on(&mut play).assert_snapshot("tests/snapshots/dialogue.png").choose("A sword");
    read_on(&mut play).choose("A sword");
    assert!(read_on(&mut play).menu().unwrap().rows().eq([("Nothing", "")]));
    play.choose("Nothing").tap(Confirm).tap(Confirm).until(|game| !game.has::<Sequence<Visit>>());
    assert_eq!((play.data::<Gold>().0, play.has::<Smith>()), (2, false));
}
