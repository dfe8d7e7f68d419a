//! The arcade: a menu of the games, to which each of them returns.

use crate::GAMES;
use statecade::prelude::*;

const NIGHT: Color = Color::hex(0x0c0e1c);
const GOLD: Color = Color::hex(0xffd54a);
const PREVIEW: Rect = Rect::new(vec2(140.0, 72.0), vec2(240.0, 180.0));

/// The place in [`GAMES`] of the game that the player chose.
#[derive(Clone)]
struct Chosen(Option<usize>);

#[derive(Clone)]
struct Arcade {
    previews: Vec<Sprite>,
    selected: usize,
}

impl Scene for Arcade {
    fn menu(&mut self, menu: &mut Menu, tick: &mut Tick) {
        menu.place(vec2(20.0, PREVIEW.min.y), Vec2::ZERO);
        menu.style(MenuStyle { scale: 1.5, ..MenuStyle::DEFAULT });
        if tick.now() == 0 {
            menu.select(self.selected);
        }
        for (index, game) in GAMES.iter().enumerate() {
            if menu.button(format_args!("{}{}", game.name[..1].to_uppercase(), &game.name[1..])) {
                tick.data_mut::<Chosen>().0 = Some(index);
                tick.fade(16).quit();
            }
        }
        if menu.button("Quit") {
            tick.quit();
        }
        self.selected = menu.selected();
    }

    fn draw(&self, screen: &mut Screen) {
        screen.clear(NIGHT);
        screen.text("STATECADE", vec2(200.0, 36.0)).centered().scale(4.0).color(GOLD).shadow(PURPLE);
        screen.rect(PREVIEW.grown(1.0), MenuStyle::DEFAULT.border);
        screen.rect(PREVIEW, BLACK);
        if let Some((game, &preview)) = GAMES.get(self.selected).zip(self.previews.get(self.selected)) {
            screen.sprite(preview, PREVIEW.center()).centered().scale((PREVIEW.size() / preview.size()).min_element());
            screen.text(game.blurb, vec2(PREVIEW.center().x, 264.0)).centered();
        }
        screen.text("Arrows and Enter, a mouse or a gamepad", vec2(200.0, 288.0)).centered().color(GRAY);
    }
}

/// A picture of a game some seconds in, taken by playing it.
fn preview(game: Game) -> Sprite {
    Sprite::from_image(Playtest::new(game).tap(Confirm).mash(&[Left, Right, Down, Fire], 500, 1).screenshot())
}

/// The arcade's first game, which is its menu, and what follows each game that ends: for [`Run::run_then`].
pub fn arcade() -> (Game, impl FnMut(&Game) -> Option<Game>) {
    let previews: Vec<Sprite> = GAMES.iter().map(|game| preview((game.make)())).collect();
    let menu = move |selected| {
        let scene = Arcade { previews: previews.clone(), selected };
        Game::new(scene).named("Statecade").resolution(400, 300).full_resolution().with(Chosen(None))
    };
    let (first, mut playing) = (menu(0), None);
    let next = move |ended: &Game| match playing.take() {
        Some(index) => Some(menu(index)),
        None => {
            playing = ended.data::<Chosen>().0;
            playing.map(|index| (GAMES[index].make)())
        }
    };
    (first, next)
}
