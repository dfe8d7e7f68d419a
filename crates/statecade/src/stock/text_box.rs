use crate::prelude::*;
use serde::{Deserialize, Serialize};

const LINES: f32 = 3.0;
/// In pixels at a scale of 1.
const PADDING: f32 = 6.0;
/// More than any page holds, so that finding one page never measures all of a long text.
const MOST_LETTERS: usize = 2000;

/// A scene that types out text at the foot of the screen, a page at a time, and may end by offering a choice.
///
/// Push it, and hear its [`Answer`] as a message. Confirm or a click finishes the typing, and then turns the page. It
/// takes its looks from the game's [`MenuStyle`]. A [`Sequence`] shows one for each thing said.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct TextBox {
    pub(crate) text: String,
    speaker: String,
    portrait: Option<Sprite>,
    options: Vec<String>,
    letters_per_second: f32,
    beneath: Beneath,
    style: MenuStyle,
    /// The bytes of `text` that are on show.
    page: (usize, usize),
    letters_left: f32,
}

/// What a [`TextBox`] ends with. With no options it is the default.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Answer {
    /// The place of the chosen option, counting from 0.
    pub index: usize,
    /// Its text.
    pub option: String,
}

impl TextBox {
    /// One that shows this text, of any length.
    pub fn new(text: impl Into<String>) -> Self {
        Self {
            text: text.into(),
            speaker: String::new(),
            portrait: None,
            options: Vec::new(),
            letters_per_second: 45.0,
            beneath: Beneath::Frozen,
            style: MenuStyle::DEFAULT,
            page: (0, 0),
            letters_left: 0.0,
        }
    }

    /// Names who is speaking.
    pub fn speaker(self, name: impl Into<String>) -> Self {
        Self { speaker: name.into(), ..self }
    }

    /// Shows a picture beside the text.
    pub fn portrait(self, portrait: Sprite) -> Self {
        Self { portrait: Some(portrait), ..self }
    }

    /// Ends with a menu of these.
    pub fn options(self, options: impl IntoIterator<Item: Into<String>>) -> Self {
        Self { options: options.into_iter().map(Into::into).collect(), ..self }
    }

    /// Sets how many letters it types a second. The default is 45.
    pub fn speed(self, letters_per_second: f32) -> Self {
        Self { letters_per_second, ..self }
    }

    /// Lets the game go on beneath it, with no input. By default the game is frozen.
    pub fn over_running_game(self) -> Self {
        Self { beneath: Beneath::Running, ..self }
    }

    /// The text of the page on show, for a test to read.
    pub fn page(&self) -> &str {
        self.text.get(self.page.0..self.page.1).unwrap_or_default().trim_end()
    }

    fn letters(&self) -> usize {
        self.page().chars().filter(|letter| !letter.is_whitespace()).count()
    }

    fn is_last_page(&self) -> bool {
        self.page.1 >= self.text.trim_end().len()
    }

    fn is_asking(&self) -> bool {
        self.letters_left == 0.0 && self.is_last_page() && !self.options.is_empty()
    }

    /// The panel, and the part of it that the text takes.
    fn layout(&self, screen: Rect) -> (Rect, Rect) {
        let (padding, height) = (PADDING * self.style.scale, LINES * self.style.font.line_height() * self.style.scale);
        let outer = screen.grown(-padding);
        let panel = Rect { min: vec2(outer.min.x, outer.max.y - height - 2.0 * padding), ..outer };
        let mut text = panel.grown(-padding);
        text.min.x += self.portrait.map_or(0.0, |_| height + padding);
        text.max.x -= padding;
        (panel, text)
    }

    fn turn_page(&mut self, screen: Rect) {
        let rest = self.text.get(self.page.1..).unwrap_or_default().trim_start();
        let (font, width) = (self.style.font, self.layout(screen).1.size().x / self.style.scale);
        let ends: Vec<usize> = rest.char_indices().map(|(at, c)| at + c.len_utf8()).take(MOST_LETTERS).collect();
        let fits = |&end: &usize| font.measure_wrapped(&rest[..end], width).y < (LINES + 0.5) * font.line_height();
        let mut end = ends.get(ends.partition_point(fits).saturating_sub(1)).copied().unwrap_or(0);
        if rest[end..].starts_with(|next: char| !next.is_whitespace()) {
            end = rest[..end].rfind(char::is_whitespace).unwrap_or(end);
        }
        let start = self.text.len() - rest.len();
        self.page = (start, start + end);
        self.letters_left = self.letters() as f32;
    }
}

impl<T: Into<String>> From<T> for TextBox {
    fn from(text: T) -> Self {
        Self::new(text)
    }
}

impl Scene for TextBox {
    fn beneath(&self) -> Beneath {
        self.beneath
    }

    fn enter(&mut self, tick: &mut Tick) {
        self.style = tick.menu_style();
        self.turn_page(tick.bounds());
    }

    fn update(&mut self, tick: &mut Tick) {
        let goes_on = tick.menu_controls().pressed(Confirm) || tick.pointer().pressed;
        if self.letters_left > 0.0 {
            let typed = if goes_on { f32::INFINITY } else { self.letters_per_second / tick.ticks_per_second() as f32 };
            self.letters_left = (self.letters_left - typed).max(0.0);
        } else if goes_on && !self.is_last_page() {
            self.turn_page(tick.bounds());
        } else if goes_on && self.options.is_empty() {
            tick.pop_with(Answer::default());
        }
    }

    fn menu(&mut self, menu: &mut Menu, tick: &mut Tick) {
        if self.is_asking() {
            let panel = self.layout(tick.bounds()).0;
            menu.place(vec2(panel.max.x, panel.min.y - 2.0 * self.style.scale), Vec2::ONE);
            for (index, option) in self.options.iter().enumerate() {
                if menu.button(option) {
                    tick.pop_with(Answer { index, option: option.clone() });
                }
            }
        }
    }

    fn draw(&self, screen: &mut Screen) {
        let MenuStyle { font, scale, accent, text: color, .. } = self.style;
        let (panel, text) = self.layout(screen.bounds());
        self.style.draw_panel(screen, panel);
        if !self.speaker.is_empty() {
            let size = (font.measure(&self.speaker) + vec2(2.0 * PADDING, PADDING)) * scale;
            let tab = Rect::new(panel.min - vec2(0.0, size.y - scale), size);
            self.style.draw_panel(screen, tab);
            screen.text(&self.speaker, tab.center()).centered().font(font).scale(scale).color(accent);
        }
        if let Some(portrait) = self.portrait {
            let (side, fit) = (text.size().y, text.size().y / portrait.size().max_element());
            let center = panel.min + PADDING * scale + side / 2.0;
            // Pixel art stays crisp at a whole scale.
            screen.sprite(portrait, center).centered().scale(if fit > 1.0 { fit.floor() } else { fit });
        }
        let typed = self.letters().saturating_sub(self.letters_left.ceil() as usize);
        let letters = if self.letters_left > 0.0 { typed } else { usize::MAX };
        screen.text(self.page(), text.min).font(font).scale(scale).color(color).wrap(text.size().x).reveal(letters);
        if self.letters_left == 0.0 && !self.is_asking() {
            let tip = panel.max - vec2(8.0, screen.cycle(&[5.0, 4.0], 20)) * scale;
            screen.polygon([vec2(0.0, 0.0), vec2(-3.0, -4.0), vec2(3.0, -4.0)].map(|to| tip + to * scale), accent);
        }
    }
}
