//! Makes each `rust` block in the README and the manual a test.

#[cfg(doctest)]
include!(concat!(env!("OUT_DIR"), "/pages.rs"));

#[cfg(test)]
#[allow(dead_code, reason = "`main` is never called, and one step writes what the next one uses")]
mod tutorial {
    macro_rules! plays {
        () => {
            #[test]
            fn the_game_answers_its_player() {
                let mut play = Playtest::new(game());
                let before = play.tap(Confirm).wait(30).screenshot();
                assert!(play.hold(Left).wait(10).screenshot() != before);
                play.mash(&[Left, Right, Confirm], 2000, 1).screenshot();
            }
        };
    }

    include!(concat!(env!("OUT_DIR"), "/tutorial.rs"));
}
