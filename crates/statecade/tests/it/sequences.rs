use crate::support::*;
use serde::{Deserialize, Serialize};
use statecade::prelude::*;

#[derive(Clone, Serialize, Deserialize)]
struct Room;

impl Scene for Room {}

/// `EDITED` stands for a later version of the game, whose story has gained steps.
#[derive(Clone, Default, Serialize, Deserialize)]
struct Quiz<const EDITED: bool> {
    tries: u32,
    ticks_worked: u32,
}

impl<const EDITED: bool> Story for Quiz<EDITED> {
    fn steps(s: Steps<Self>) -> Steps<Self> {
        let s = if EDITED { s.wait(7).say("A new opening.") } else { s };
        s.say("Hello.")
            .wait(10)
            .label("ask")
            .run(|quiz, _| quiz.tries += 1)
            .choose("Which?")
            .option("Wrong", |s| s.say_with(|quiz, _| format!("Try {}.", quiz.tries + 1)).go_to("ask"))
            .option_if(|quiz, _| quiz.tries > 1, "Give up", |s| s.end())
            .option("Right", |s| s)
            .only_if(|quiz, _| quiz.tries == 1, |s| s.say("First time!"))
            .until(|quiz, _| {
                quiz.ticks_worked += 1;
                quiz.ticks_worked == 5
            })
            .say("Goodbye.")
    }
}

fn quiz<const EDITED: bool>() -> Playtest {
    let game = Game::new(Room).saves(|list| list.scene::<Room>("room").actor::<Sequence<Quiz<EDITED>>>("quiz"));
    let mut play = Playtest::new(game);
    play.spawn(Sequence::new(Quiz::<EDITED>::default()));
    play
}

fn page(play: &Playtest) -> &str {
    play.scene::<TextBox>().map_or("", TextBox::page)
}

/// Finishes the typing, and goes on.
fn read(play: &mut Playtest) -> &mut Playtest {
    play.tap(Confirm).tap(Confirm)
}

fn is_talking(game: &Game) -> bool {
    game.scene::<TextBox>().is_some()
}

#[test]
fn a_story_says_waits_branches_works_and_ends() {
    let mut play = quiz::<false>();
    assert_eq!(page(&play), "Hello.");
    assert_eq!(read(&mut play).ticks_until(is_talking), 10);
    assert_eq!(page(play.tap(Confirm).choose("Right")), "First time!");
    assert_eq!(read(&mut play).ticks_until(is_talking), 5);
    assert!(!read(&mut play).has::<Sequence<Quiz<false>>>());
}

#[test]
fn an_option_can_loop_back_appear_later_and_end_the_story() {
    let mut play = quiz::<false>();
    assert_eq!(read(&mut play).until(is_talking).tap(Confirm).menu().unwrap().rows().count(), 2);
    assert_eq!(page(play.choose("Wrong")), "Try 2.");
    read(&mut play).tap(Confirm).choose("Give up");
    assert!(!is_talking(&play) && !play.has::<Sequence<Quiz<false>>>());
}

#[test]
fn a_story_saved_and_loaded_in_every_tick_plays_the_same() {
    let (rng, mut unbroken, mut reloaded) = (Rng::new(1), quiz::<false>(), quiz::<false>());
    while unbroken.has::<Sequence<Quiz<false>>>() {
        let save = reloaded.save().unwrap();
        reloaded.load(&save).unwrap();
        let action = rng.pick(&[Confirm, Down, Fire, Fire]);
        assert_eq!(unbroken.tap(action).checksum(), reloaded.tap(action).checksum());
        assert!(unbroken.screenshot() == reloaded.screenshot());
    }
}

#[test]
fn a_save_finds_its_place_in_a_story_that_has_gained_steps() {
    let (mut old, mut new) = (quiz::<false>(), quiz::<true>());
    new.load(&read(&mut old).wait(4).save().unwrap()).unwrap();
    assert_eq!(new.ticks_until(is_talking), 6);
    assert_eq!(page(&new), "Which?");
}

#[test]
fn two_stories_that_speak_at_once_take_turns() {
    let mut play = Playtest::new(Game::new(Room));
    play.arrange(|tick| tick.spawn_all([(); 2].map(|()| Sequence::new(Quiz::<false>::default()))));
    assert_eq!(play.scenes(), ["Room", "TextBox"]);
    assert_eq!(page(read(&mut play)), "Hello.");
    play.mash(&[Confirm, Down], 3000, 1);
    assert!(!play.has::<Sequence<Quiz<false>>>());
}

#[test]
#[should_panic(expected = "label nowhere")]
fn a_jump_to_a_missing_label_names_it() {
    #[derive(Clone)]
    struct Lost;
    impl Story for Lost {
        fn steps(s: Steps<Self>) -> Steps<Self> {
            s.go_to("nowhere")
        }
    }
    Sequence::new(Lost);
}

#[test]
fn pages_hold_every_letter_once_and_fit_the_box() {
    for seed in 0..30 {
        let rng = Rng::new(seed);
        let word = |_| rng.pick(&["a", "Ж", "word"]).repeat(rng.pick(&[1, 1, 2, 3, 70])) + rng.pick(&[" ", " ", "\n"]);
        let text: String = (0..rng.range(0..60)).map(word).collect();
        let (mut play, mut shown) = (Playtest::new(Game::new(TextBox::new(&text).speed(f32::INFINITY))), String::new());
        while !play.is_over() {
            assert!(Font::BUILT_IN.measure_wrapped(page(&play), 290.0).y <= 30.0);
            shown += page(&play);
            play.step().click(Vec2::ZERO);
        }
        let letters = |text: &str| text.split_whitespace().collect::<String>();
        assert_eq!(letters(&shown), letters(&text));
    }
}

#[test]
fn a_text_box_alone_gives_its_answer_as_a_message() {
    #[derive(Clone)]
    struct Asker;
    impl Scene for Asker {
        fn enter(&mut self, tick: &mut Tick) {
            tick.push(TextBox::new("Tea?").options(["Yes", "No"]));
        }

        fn interactions(on: &mut Interactions<Self>) {
            on.message::<Answer>(|_, answer, tick| note(tick, format_args!("{} {}", answer.index, answer.option)));
        }
    }
    assert_eq!(log(start(Asker).wait(10).choose("No")), "1 No");
}
