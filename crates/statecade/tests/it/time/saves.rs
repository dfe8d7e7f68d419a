use super::yard::{self, Best, Bomb, Tally};
use super::{assert_says, failure, kept};
use serde::{Deserialize, Serialize};
use statecade::prelude::*;
use statecade::{SaveError, Saved};

#[test]
fn a_save_of_the_first_format_still_loads_and_plays_on() {
    let mut play = Playtest::new(yard::game());
    play.load_file(kept("format-1.save"));
    assert_eq!(play.checksum(), Playtest::replay(yard::game(), kept("format-1.rec")).checksum());
    assert_eq!(play.scenes(), ["Yard", "PauseMenu"]);
    assert!(play.has::<Bomb>());
    assert_eq!(play.choose("Resume").wait(100).data::<Tally>(), &Tally { lit: 10, blown: 10 });
}

#[test]
fn a_save_of_another_game_or_a_newer_format_is_refused_and_changes_nothing() {
    let mut save = std::fs::read(kept("format-1.save")).unwrap();
    assert_eq!(yard::game().named("Garden").load(&save), Err(SaveError::OtherGame("Yard".into())));
    let mut play = Playtest::new(yard::game());
    let before = play.tap(Fire).save();
    save[8] = 2;
    assert_eq!(play.load(&save), Err(SaveError::NewerFormat(2)));
    assert_eq!(play.load(&std::fs::read(kept("format-1.rec")).unwrap()), Err(SaveError::NotASave));
    assert_eq!(play.save(), before);
}

#[derive(Clone, Serialize, Deserialize)]
struct Empty;

impl Scene for Empty {}

/// One release of a game, whose only actor is a `T`.
fn release<T: Actor + Saved>(name: &'static str) -> Game {
    Game::new(Empty).saves(|types| types.scene::<Empty>("empty").actor::<T>(name))
}

/// A door whose chart has these states, each leading to the next after 10 ticks.
macro_rules! door {
    ($door:ident, $states:ident: $($state:ident -> $next:ident),*) => {
        #[derive(Clone, Copy, Debug, PartialEq)]
        enum $states { $($state),* }

        #[derive(Clone, Default, Serialize, Deserialize)]
        struct $door { machine: Machine<Self> }

        impl Actor for $door {}

        impl Stateful for $door {
            stateful!(machine: $states);

            fn chart(c: Builder<Self>) -> Builder<Self> {
                c$(.state($states::$state, |s| s.after(10, $states::$next)))*
            }
        }
    };
}

door!(OldDoor, Old: Shut -> Open, Open -> Shut);
door!(LongerDoor, Longer: Locked -> Open, Ajar -> Locked, Open -> Shut, Shut -> Ajar);
door!(RenamedDoor, Renamed: Shut -> Wide, Wide -> Shut);

#[test]
fn after_a_chart_is_edited_states_match_by_name_or_the_error_names_the_missing_one() {
    let mut old = Playtest::new(release::<OldDoor>("door"));
    old.spawn(OldDoor::default());
    let save = old.wait(14).save().unwrap();

    let mut longer = Playtest::new(release::<LongerDoor>("door"));
    longer.load(&save).unwrap();
    assert!(longer.find::<LongerDoor>().unwrap().is(Longer::Open));
    assert_eq!(longer.ticks_until(|game| game.find::<LongerDoor>().unwrap().is(Longer::Shut)), 6);

    let error = release::<RenamedDoor>("door").load(&save).unwrap_err();
    assert_says(&error.to_string(), "no state `Open`");
}

#[derive(Clone, Serialize, Deserialize)]
struct Coin {
    pence: u32,
}

#[derive(Clone, Serialize, Deserialize)]
struct ShinyCoin {
    pence: u32,
    #[serde(default)]
    shine: u32,
}

#[derive(Clone, Serialize, Deserialize)]
struct Note {
    pounds: u32,
}

impl Actor for Coin {}
impl Actor for ShinyCoin {}
impl Actor for Note {}

impl From<Coin> for Note {
    fn from(coin: Coin) -> Self {
        Self { pounds: coin.pence / 100 }
    }
}

#[test]
fn a_game_can_add_a_field_or_migrate_its_old_saves() {
    let mut old = Playtest::new(release::<Coin>("coin"));
    old.spawn(Coin { pence: 300 });
    old.arrange(|tick| tick.spawn_after(5, Coin { pence: 700 }));
    let save = old.save().unwrap();

    let mut shiny = release::<ShinyCoin>("coin");
    shiny.load(&save).unwrap();
    assert_eq!(shiny.find::<ShinyCoin>().map(|coin| (coin.pence, coin.shine)), Some((300, 0)));

    assert_says(&release::<Note>("coin").load(&save).unwrap_err().to_string(), "missing field `pounds`");
    assert_eq!(release::<Note>("note").load(&save), Err(SaveError::UnknownType("coin".into())));
    let mut migrated = Playtest::new(release::<Note>("note").saves(|types| types.migrate::<Coin, Note>("coin")));
    migrated.load(&save).unwrap();
    assert_eq!(Vec::from_iter(migrated.wait(5).actors::<Note>().map(|note| note.pounds)), [3, 7]);
}

#[test]
fn a_type_that_is_not_listed_fails_at_its_first_use() {
    let message = failure(|| Playtest::new(release::<Coin>("coin")).spawn(Note { pounds: 1 }));
    assert_says(&message, "Note is not in the game's list of saved types: add `.actor::<Note>(\"note\")`");
}

#[test]
fn loading_a_slot_brings_back_the_game_and_keeps_the_players_scores_and_slots() {
    let mut play = Playtest::new(yard::game());
    play.tap(Fire).arrange(|tick| tick.save_to(2, "One bomb"));
    play.step().tap(Fire).wait(40).arrange(|tick| tick.load_from(2));
    assert_eq!(play.step().data::<Tally>(), &Tally { lit: 1, blown: 0 });
    assert_eq!(play.data::<Best>().blown, 2);
    assert_eq!(Vec::from_iter(play.slots().map(|(number, slot)| (number, slot.label()))), [(2, Ok("One bomb"))]);
}
