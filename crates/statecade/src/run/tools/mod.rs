//! The window's own keys: the inspector, rewinding, screenshots and GIFs. They wrap the game's window, and pass on all
//! that is not theirs.

mod capture;
mod layout;
mod notes;
mod panel;
mod shapes;
#[cfg(test)]
mod tests;
mod transport;

use super::window::Windowed;
use super::{Failure, Session, dev};
use crate::Game;
use crate::draw::{DrawList, Screen};
use crate::input::{DeviceEvent, Key, MouseButton};
use crate::math::Vec2;
use crate::sound::Sounds;
use capture::Captures;
use layout::Layout;
use notes::Notes;
use panel::Panel;
use serde::{Deserialize, Serialize};
use statecade_platform::{App, Options, Place, Volumes};
use std::ops::ControlFlow;
use transport::Transport;

#[derive(Clone, Copy, PartialEq)]
enum Command {
    Inspect,
    Pause,
    Back,
    Forward,
    Gif,
    Screenshot,
}

/// What can be picked in the inspector.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
enum Pick {
    Actor(u64),
    /// A scene's place on the stack, and the place of one of its parts.
    Part(usize, usize),
}

/// How the tools are set. `statecade dev` carries it from one build to the next.
#[derive(Clone, Copy, Default, Serialize, Deserialize)]
pub(super) struct Setting {
    pub is_paused: bool,
    is_open: bool,
    picked: Option<Pick>,
    position: Option<[i32; 2]>,
    size: Option<[u32; 2]>,
}

pub(super) struct Tools {
    app: Windowed,
    setting: Setting,
    transport: Transport,
    notes: Notes,
    panel: Panel,
    captures: Captures,
    /// That of the frame on show, unless it is the game's own.
    layout: Option<Layout>,
    /// In the frame on show.
    pointer: Vec2,
    list: DrawList,
    /// Stands for the game's sounds in a tick that did not run it.
    silence: Option<Sounds>,
}

impl Tools {
    pub fn new(app: Windowed) -> Self {
        Self {
            setting: app.session.dev.as_ref().map(|dev| dev.setting).unwrap_or_default(),
            app,
            transport: Transport::default(),
            notes: Notes::default(),
            panel: Panel::default(),
            captures: Captures::default(),
            layout: None,
            pointer: Vec2::ZERO,
            list: DrawList::new(1, 1),
            silence: None,
        }
    }

    /// Where an earlier build's window was.
    pub fn place(&self) -> Option<Place> {
        Some(Place { position: self.setting.position, size: self.setting.size? })
    }

    pub fn finish(mut self) -> Result<(), Failure> {
        self.captures.finish();
        let session = &mut self.app.session;
        if session.dev.is_some() {
            dev::leave(session, self.setting, self.app.failure.is_some())?;
            if dev::must_make_way() && self.app.failure.is_none() {
                return Ok(());
            }
        }
        self.app.finish()
    }

    /// A key that the game or its player has bound is the game's.
    fn command(&self, key: Key) -> Option<Command> {
        let Session { game, dev, .. } = &self.app.session;
        let inspects = dev.is_some() || game.asks_for_inspector().unwrap_or(cfg!(debug_assertions));
        let rewinds = inspects && self.app.session.can_rewind();
        let command = match key {
            Key::F1 if inspects => Command::Inspect,
            Key::F2 if rewinds => Command::Pause,
            Key::F3 if rewinds => Command::Back,
            Key::F4 if rewinds => Command::Forward,
            Key::F9 => Command::Gif,
            Key::F12 => Command::Screenshot,
            _ => return None,
        };
        (!is_bound(game, key)).then_some(command)
    }

    fn obey(&mut self, command: Command, down: bool) -> Result<(), Failure> {
        match (command, down) {
            (Command::Back | Command::Forward, _) => {
                self.setting.is_paused |= down;
                self.transport.wind(if command == Command::Back { -1 } else { 1 }, down);
            }
            (_, false) => {}
            (Command::Inspect, _) => self.setting.is_open ^= true,
            (Command::Pause, _) => {
                self.setting.is_paused ^= true;
                self.transport = Transport::default();
            }
            (Command::Gif, _) => self.captures.gif(&mut self.app.session)?,
            (Command::Screenshot, _) => self.captures.screenshot(&mut self.app.session)?,
        }
        Ok(())
    }

    /// False means that the click is the game's.
    fn click(&mut self) -> Result<bool, Failure> {
        let Some(layout) = self.layout else { return Ok(false) };
        let (session, at) = (&mut self.app.session, self.pointer);
        if layout.bar.contains(at) && session.can_rewind() {
            self.setting.is_paused = true;
            self.transport.grab(layout.along_track(at));
        } else if layout.panel.is_some_and(|panel| panel.contains(at)) {
            self.setting.picked = self.panel.pick_at(at);
        } else if self.setting.is_open && self.setting.is_paused {
            let at = layout.game.to_game(at);
            self.setting.picked = session.guard(|session| shapes::actor_at(&session.game, &session.list, at))?;
        } else {
            return Ok(false);
        }
        Ok(true)
    }

    fn hear(&mut self, event: DeviceEvent) -> Result<(), Failure> {
        match event {
            DeviceEvent::Key { key, down } if let Some(command) = self.command(key) => return self.obey(command, down),
            DeviceEvent::Pointer(at) if let Some(layout) = self.layout => {
                self.pointer = at;
                self.transport.drag(layout.along_track(at));
                self.app.event(DeviceEvent::Pointer(layout.game.to_game(at)));
                return Ok(());
            }
            DeviceEvent::Wheel(lines) if self.is_over_panel() => {
                self.panel.scroll(lines);
                return Ok(());
            }
            DeviceEvent::Mouse { button: MouseButton::Left, down: true } if self.click()? => return Ok(()),
            DeviceEvent::Mouse { button: MouseButton::Left, down: false } => self.transport.let_go(),
            DeviceEvent::FocusLost => self.transport = Transport::default(),
            _ => {}
        }
        self.app.event(event);
        Ok(())
    }

    fn is_over_panel(&self) -> bool {
        self.layout.and_then(|layout| layout.panel).is_some_and(|panel| panel.contains(self.pointer))
    }

    fn play(&mut self) -> ControlFlow<()> {
        let tick = self.app.session.game.ticks();
        if self.setting.is_open {
            self.app.session.game.start_chart_notes();
        }
        let flow = self.app.tick();
        self.notes.follow(tick, &mut self.app.session.game, self.setting.is_open);
        self.silence = None;
        flow
    }

    fn hold(&mut self) -> ControlFlow<()> {
        let session = &mut self.app.session;
        self.silence = Some(session.game.silence());
        let (now, target) = (session.game.ticks(), self.transport.target(session));
        let is_new = now == session.recording.end() || session.is_replay() && target == now + 1;
        if target > now && is_new {
            return if session.is_done() { ControlFlow::Continue(()) } else { self.play() };
        }
        if target != now {
            let sought = session.seek(target);
            self.keep_failure(sought);
        }
        ControlFlow::Continue(())
    }

    fn keep_failure(&mut self, outcome: Result<(), Failure>) {
        self.app.failure = self.app.failure.take().or(outcome.err());
    }

    /// Fills the tools' own list, if there is more to show than the game. The game's list must be up to date.
    fn draw_tools(&mut self) -> Result<bool, Failure> {
        let Self { app: Windowed { session, .. }, setting, notes, panel, captures, list, .. } = self;
        let game_size = session.list.frame.size;
        let is_framed = setting.is_open || setting.is_paused;
        self.layout = is_framed.then(|| Layout::new(setting.size.unwrap_or(game_size), game_size, setting.is_open));
        let (layout, message) = (self.layout, captures.message());
        if !is_framed && message.is_none() {
            return Ok(false);
        }
        if setting.is_open {
            notes.catch_up(session)?;
        }
        list.load = session.list.load;
        list.frame.size = layout.map_or(game_size, |layout| layout.size);
        list.set_density(layout.map_or(session.list.frame.density, |_| 1.0));
        session.guard(|session| {
            let (game, mut screen) = (&session.game, Screen::new(list));
            match &layout {
                None => game.draw_on(&mut screen),
                Some(layout) => {
                    layout.draw_game(game, &mut screen);
                    if setting.is_open {
                        shapes::draw(game, &session.list, layout, setting.picked, &mut screen);
                        panel.draw(&panel::lines(game, notes, setting.picked), layout, &mut screen);
                    }
                    transport::draw(session, setting.is_paused, layout, &mut screen);
                }
            }
            message.inspect(|message| layout::draw_message(message, &mut screen));
        })?;
        // The game's shader would bend the tools too.
        list.frame.effect.take_if(|_| is_framed);
        Ok(true)
    }
}

fn is_bound(game: &Game, key: Key) -> bool {
    let has_it = |player, &action| game.settings().bindings.controls(player, action).contains(&key.into());
    (0..game.players()).any(|player| game.actions().iter().any(|action| has_it(player, action)))
}

impl App for Tools {
    fn event(&mut self, event: DeviceEvent) {
        if self.app.failure.is_none() {
            let heard = self.hear(event);
            self.keep_failure(heard);
        }
    }

    fn tick(&mut self) -> ControlFlow<()> {
        if self.app.failure.is_some() || dev::must_make_way() {
            return ControlFlow::Break(());
        }
        if self.setting.is_paused { self.hold() } else { self.play() }
    }

    fn sounds(&self) -> &Sounds {
        self.silence.as_ref().unwrap_or_else(|| self.app.sounds())
    }

    fn volumes(&self) -> Volumes {
        self.app.volumes()
    }

    fn suspend(&mut self) {
        self.app.suspend();
    }

    fn draw(&mut self) -> &DrawList {
        self.app.draw();
        self.app.session.dev.iter_mut().for_each(dev::Dev::announce);
        if self.app.failure.is_none() {
            match self.draw_tools() {
                Ok(true) => return &self.list,
                drawn => self.keep_failure(drawn.map(drop)),
            }
        }
        &self.app.session.list
    }

    fn set_density(&mut self, density: f32) {
        self.app.set_density(density);
    }

    fn set_busy(&mut self, busy: f32) {
        self.app.set_busy(busy);
    }

    fn set_place(&mut self, Place { position, size }: Place) {
        // A minimised window has no size, and is nowhere.
        if !size.contains(&0) {
            (self.setting.position, self.setting.size) = (position, Some(size));
        }
    }

    fn take_new_options(&mut self) -> Option<Options> {
        let options = self.app.take_new_options()?;
        (self.notes, self.setting.picked) = (Notes::default(), None);
        Some(options)
    }
}
