//! A scene's menu: rows that are listed afresh in every tick, and worked by keyboard, gamepad and mouse alike.

mod keypad;
mod keys;
mod layout;
mod navigate;
mod paint;
mod style;

pub use style::MenuStyle;

use crate::math::Vec2;
use keypad::Keypad;
use layout::Layout;
use num_traits::AsPrimitive;
use serde::{Deserialize, Serialize};
use std::fmt::{Debug, Display, Write};
use std::ops::RangeInclusive;

/// The rows that a scene lists in [`Scene::menu`](crate::Scene::menu). Each call adds a row, acts on what the player
/// has just done to it, and says whether anything happened. A menu too long for the screen scrolls.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Menu {
    title: String,
    rows: Vec<Row>,
    selected: usize,
    /// The first row in view.
    scroll: usize,
    /// A point of the screen, and the point of the panel that goes there.
    place: Option<(Vec2, Vec2)>,
    style: Option<MenuStyle>,
    layout: Layout,
    /// Open while a text row is being edited.
    keypad: Option<Keypad>,
    dragging: bool,
    /// A direction has been pressed since the menu appeared. One that was held from before does not steer it.
    steered: bool,
    /// How many rows the scenes beneath last added.
    guests: usize,
    /// Whether it has a place for those, and so is a pause menu.
    #[serde(default)]
    pub(crate) is_pause: bool,
    #[serde(skip)]
    pass: Pass,
}

/// One listing of the rows.
#[derive(Clone, Debug, Default)]
struct Pass {
    next_row: usize,
    /// For the selected row.
    command: Option<Command>,
    cancelled: bool,
    /// The command is the first letter typed on a text row that was not being edited.
    typed_over: bool,
    acted: bool,
    /// Where the rows of the scenes beneath go.
    guests_at: Option<usize>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Command {
    Activate,
    Step(i32),
    /// A click or drag, this far across the row's value.
    Point(f32),
    Type(char),
    Erase,
    Submit,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
struct Row {
    widget: Widget,
    label: String,
    value: String,
    /// The widest that `value` can get, so that the panel keeps its size.
    widest: String,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
enum Widget {
    #[default]
    Label,
    Button,
    Toggle,
    Choice,
    Slider(f32),
    Text,
}

fn set(text: &mut String, to: impl Display) {
    text.clear();
    _ = write!(text, "{to}");
}

impl Menu {
    /// Puts a heading above the rows.
    pub fn title(&mut self, title: impl Display) {
        set(&mut self.title, title);
    }

    /// Centres the menu here, and not on the screen.
    pub fn center(&mut self, center: Vec2) {
        self.place(center, Vec2::splat(0.5));
    }

    /// Puts one point of the menu `at` a place. `anchor` runs from 0 at its top left to 1 at its bottom right.
    pub fn place(&mut self, at: Vec2, anchor: Vec2) {
        self.place = Some((at, anchor));
    }

    /// Styles this menu alone. To style them all, give the game a [`MenuStyle`] as [data](crate::Game::with).
    pub fn style(&mut self, style: MenuStyle) {
        self.style = Some(style);
    }

    /// Moves the selection to the row with this index.
    pub fn select(&mut self, row: usize) {
        self.selected = row;
        self.scroll = self.scroll.clamp((row + 1).saturating_sub(self.layout.rows_in_view.max(1)), row);
    }

    /// Whether the player asked to leave, with Cancel.
    pub fn cancelled(&self) -> bool {
        self.pass.cancelled
    }

    /// A row that cannot be selected.
    pub fn label(&mut self, label: impl Display) {
        self.label_showing(label, "");
    }

    /// A [label](Self::label) with a value at its right.
    pub fn label_showing(&mut self, label: impl Display, value: impl Display) {
        self.row(Widget::Label, label, value);
    }

    /// A row that is true in the tick that it is chosen.
    pub fn button(&mut self, label: impl Display) -> bool {
        self.button_showing(label, "")
    }

    /// A [button](Self::button) with a value at its right.
    pub fn button_showing(&mut self, label: impl Display, value: impl Display) -> bool {
        let chosen = matches!(self.command(), Some(Command::Activate | Command::Point(_)));
        self.row(Widget::Button, label, value);
        self.acted(chosen)
    }

    /// A row that turns `on` on and off. It is true when it has changed it.
    pub fn toggle(&mut self, label: impl Display, on: &mut bool) -> bool {
        let changed = self.command().is_some();
        *on ^= changed;
        set(&mut self.row(Widget::Toggle, label, if *on { "On" } else { "Off" }).widest, "Off");
        self.acted(changed)
    }

    /// A row that steps `value` through `options`, shown as their `Debug` text. It is true when it has changed it.
    pub fn choice<T: Clone + Debug + PartialEq>(&mut self, label: impl Display, value: &mut T, options: &[T]) -> bool {
        let step = match self.command() {
            Some(Command::Step(step)) => step as isize,
            Some(Command::Point(across)) if across < 0.5 => -1,
            Some(_) => 1,
            None => 0,
        };
        let changed = step != 0 && !options.is_empty();
        if changed {
            let now = options.iter().position(|option| option == value).unwrap_or(0);
            *value = options[(now as isize + step).rem_euclid(options.len() as isize) as usize].clone();
        }
        let row = self.row(Widget::Choice, label, "");
        for option in options.iter().chain([&*value]) {
            set(&mut row.value, format_args!("{option:?}"));
            row.value.retain(|c| c != '"');
            if row.value.len() > row.widest.len() {
                row.widest.clone_from(&row.value);
            }
        }
        self.acted(changed)
    }

    /// A bar that sets a number within `range`, a `step` at a time. It is true when it has changed it.
    pub fn slider<N>(&mut self, label: impl Display, value: &mut N, range: RangeInclusive<N>, step: N) -> bool
    where
        N: AsPrimitive<f64> + Display + PartialEq,
        f64: AsPrimitive<N>,
    {
        let [least, most, step] = [*range.start(), *range.end(), step].map(N::as_);
        // Rounding hides the error of adding up tenths.
        let snap = |to: f64| -> N {
            let on_a_step = least + ((to - least) / step).round() * step;
            ((on_a_step.max(least).min(most) * 1e5).round() / 1e5).as_()
        };
        let before = *value;
        match self.command() {
            Some(Command::Step(steps)) => *value = snap(value.as_() + f64::from(steps) * step),
            Some(Command::Point(across)) => *value = snap(least + f64::from(across) * (most - least)),
            _ => {}
        }
        let filled = if most > least { (value.as_() - least) / (most - least) } else { 1.0 };
        let row = self.row(Widget::Slider(filled as f32), label, "");
        for shown in [snap(least), snap(least + step), snap(most), *value] {
            set(&mut row.value, shown);
            if row.value.len() > row.widest.len() {
                row.widest.clone_from(&row.value);
            }
        }
        self.acted(*value != before)
    }

    /// A row that edits up to `longest` characters of text, typed or picked from a grid. It is true when the player
    /// says that the text is done. Typing on it starts the text afresh, and choosing it goes on from what is there.
    pub fn text(&mut self, label: impl Display, text: &mut String, longest: usize) -> bool {
        let command = self.command();
        if command.is_some() && self.pass.typed_over {
            text.clear();
        }
        match command {
            Some(Command::Activate | Command::Point(_)) => self.keypad = Some(Keypad::default()),
            Some(Command::Type(c)) if text.chars().count() < longest => text.push(c),
            Some(Command::Erase) => _ = text.pop(),
            _ => {}
        }
        self.row(Widget::Text, label, &text).widest.extend(std::iter::repeat_n('_', longest));
        self.acted(command.is_some());
        command == Some(Command::Submit)
    }

    /// Puts here the rows that the scene beneath and its modules list in their `pause_menu` hooks. A scene with
    /// none beneath it, which pauses in place, gets those of its own modules.
    pub fn pause_entries(&mut self) {
        self.pass.guests_at = Some(self.pass.next_row);
        self.pass.next_row += self.guests;
    }

    fn command(&self) -> Option<Command> {
        self.pass.command.filter(|_| self.pass.next_row == self.selected)
    }

    fn acted(&mut self, acted: bool) -> bool {
        self.pass.acted |= acted;
        acted
    }

    /// Writes the next row over the last tick's, so that its strings are reused.
    fn row(&mut self, widget: Widget, label: impl Display, value: impl Display) -> &mut Row {
        self.pass.next_row += 1;
        if self.rows.len() < self.pass.next_row {
            self.rows.resize_with(self.pass.next_row, Row::default);
        }
        let row = &mut self.rows[self.pass.next_row - 1];
        row.widget = widget;
        set(&mut row.label, label);
        set(&mut row.value, value);
        row.widest.clear();
        row
    }

    /// Each row as its label and value, for a test to read.
    pub fn rows(&self) -> impl Iterator<Item = (&str, &str)> {
        self.rows.iter().map(|row| (&*row.label, &*row.value))
    }

    /// The index of the selected row.
    pub fn selected(&self) -> usize {
        self.selected
    }
}
