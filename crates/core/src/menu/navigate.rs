//! What happens before and after a scene lists its rows.

use super::layout::BAR;
use super::{Command, Menu, Pass, Widget};
use crate::Tick;
use crate::input::{Action, Controls, Pointer};
use crate::math::{IVec2, ivec2};

/// The step that the direction actions ask for in this tick, with auto-repeat.
pub(super) fn steer(controls: Controls) -> IVec2 {
    let repeated = |action| i32::from(controls.repeated(action, 20, 5));
    ivec2(repeated(Action::Right) - repeated(Action::Left), repeated(Action::Down) - repeated(Action::Up))
}

impl Menu {
    #[inline]
    pub(crate) fn is_empty(&self) -> bool {
        self.rows.is_empty()
    }

    /// Acts on the player's input, against the rows as they were last shown.
    pub(crate) fn listen(&mut self, tick: &mut Tick) {
        let before = (self.selected, self.keypad.as_ref().map(|keypad| keypad.cell));
        if self.rows.get(self.selected).is_some_and(|row| row.widget == Widget::Text)
            && tick.typed().is_some_and(|letter| !letter.is_whitespace())
        {
            self.pass.typed_over = self.keypad.is_none();
            self.keypad.get_or_insert_default();
        }
        if let Some(keypad) = &mut self.keypad {
            let mut cancelled = false;
            self.pass.command = keypad.command(tick, &self.layout, &mut cancelled);
            self.keypad.take_if(|_| cancelled || self.pass.command == Some(Command::Submit));
        } else {
            let controls = tick.menu_controls();
            let directions = [Action::Left, Action::Right, Action::Up, Action::Down];
            self.steered = self.steered || directions.into_iter().any(|direction| controls.pressed(direction));
            let step = if self.steered { steer(controls) } else { IVec2::ZERO };
            if step.y != 0 {
                self.move_by(step.y as isize, controls.pressed(Action::Up) || controls.pressed(Action::Down));
            }
            let confirmed = controls.pressed(Action::Confirm).then_some(Command::Activate);
            self.pass.command =
                self.point(tick.pointer()).or(confirmed).or((step.x != 0).then_some(Command::Step(step.x)));
            self.pass.cancelled = controls.pressed(Action::Cancel);
        }
        if before != (self.selected, self.keypad.as_ref().map(|keypad| keypad.cell))
            && let Some(sound) = self.current_style().move_sound
        {
            tick.play(sound);
        }
    }

    /// Gets ready for the rows to be listed.
    #[inline]
    pub(crate) fn begin(&mut self) {
        self.title.clear();
        self.place = None;
        self.style.take();
    }

    /// Whether the scene left a place for the rows of the one beneath.
    #[inline]
    pub(crate) fn has_guests(&self) -> bool {
        self.pass.guests_at.is_some()
    }

    /// Lets `list` add the rows of the scene beneath, if there is a place for them. False means that they did not
    /// fit it, and all the rows must be listed again.
    #[inline]
    pub(crate) fn add_guests(&mut self, list: impl FnOnce(&mut Self)) -> bool {
        let Some(first) = self.pass.guests_at else { return true };
        let end = std::mem::replace(&mut self.pass.next_row, first);
        list(self);
        let count = std::mem::replace(&mut self.pass.next_row, end) - first;
        let fitted = std::mem::replace(&mut self.guests, count) == count;
        if !fitted {
            self.pass = Pass { acted: self.pass.acted, ..Pass::default() };
        }
        fitted
    }

    /// Takes the rows that were listed as the whole menu.
    #[inline]
    pub(crate) fn end(&mut self, tick: &mut Tick) {
        if !self.rows.is_empty() {
            self.settle(tick);
        }
    }

    fn settle(&mut self, tick: &mut Tick) {
        let pass = std::mem::take(&mut self.pass);
        self.is_pause = pass.guests_at.is_some();
        self.style = Some(self.style.unwrap_or_else(|| tick.menu_style()));
        if let Some(sound) = self.current_style().choose_sound.filter(|_| pass.acted) {
            tick.play(sound);
        }
        self.rows.truncate(pass.next_row);
        if self.rows.is_empty() {
            return *self = Self::default();
        }
        let nearest = self.selectable(self.selected as isize, 1).or(self.selectable(self.rows.len() as isize - 1, -1));
        self.selected = nearest.unwrap_or(0);
        self.keypad.take_if(|_| self.rows[self.selected].widget != Widget::Text);
        self.lay_out(tick.bounds().size());
    }

    /// The first row that can be selected, looking from this index in this direction.
    fn selectable(&self, from: isize, step: isize) -> Option<usize> {
        let indices =
            (0..).map_while(|count| usize::try_from(from + count * step).ok().filter(|&row| row < self.rows.len()));
        indices.into_iter().find(|&row| self.rows[row].widget != Widget::Label)
    }

    /// A held key stops at the end of the list, and a fresh press goes round.
    fn move_by(&mut self, step: isize, may_wrap: bool) {
        let in_view = self.layout.rows_in_view.max(1);
        let next = self.selectable(self.selected as isize + step, step);
        let is_near = next.is_some_and(|row| (self.scroll..self.scroll + in_view + 2).contains(&(row + 1)));
        // Labels cannot be selected, and yet a long run of them must scroll into view.
        if !is_near && self.scroll_by(step) {
            return;
        }
        let far_end = || self.selectable(if step > 0 { 0 } else { self.rows.len() as isize - 1 }, step);
        if let Some(row) = next.or_else(|| far_end().filter(|_| may_wrap)) {
            self.select(row);
        }
    }

    /// Says whether the view moved. The selection stays in view where it can.
    fn scroll_by(&mut self, rows: isize) -> bool {
        let (before, in_view) = (self.scroll, self.layout.rows_in_view);
        self.scroll = before.saturating_add_signed(rows).min(self.rows.len().saturating_sub(in_view));
        let view = self.scroll..self.scroll + in_view;
        if !view.contains(&self.selected) {
            let edge = if self.selected < view.start { (view.start, 1) } else { (view.end.saturating_sub(1), -1) };
            let inside = self.selectable(edge.0 as isize, edge.1).filter(|row| view.contains(row));
            self.selected = inside.unwrap_or(self.selected);
        }
        self.scroll != before
    }

    fn point(&mut self, pointer: Pointer) -> Option<Command> {
        if pointer.wheel != 0 {
            self.scroll_by(pointer.wheel as isize);
        }
        self.dragging &= pointer.held && !pointer.pressed;
        let line = (0..self.layout.rows_in_view).find(|&line| self.layout.line(line).contains(pointer.at));
        if !self.dragging {
            if pointer.pressed && line.is_none() && self.layout.panel.contains(pointer.at) {
                // The arrows above and below the rows, for a finger, which has no wheel.
                self.scroll_by(if pointer.at.y < self.layout.first_row.min.y { -1 } else { 1 });
            }
            let row = self.scroll + line.filter(|_| pointer.moved || pointer.pressed)?;
            self.selected = self.selectable(row as isize, 1).filter(|&found| found == row)?;
            pointer.pressed.then_some(())?;
        }
        let row = self.rows.get(self.selected)?;
        let value = self.value_box(row, self.layout.first_row);
        let is_slider = matches!(row.widget, Widget::Slider(_));
        let width = if is_slider { BAR * self.current_style().scale } else { value.size().x };
        let on_value = self.dragging || pointer.at.x >= value.min.x - 2.0;
        self.dragging = is_slider && on_value;
        Some(if on_value { Command::Point((pointer.at.x - value.min.x) / width) } else { Command::Activate })
    }
}
