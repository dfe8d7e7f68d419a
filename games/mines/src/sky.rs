//! The only scene. Its menu and its words follow the [`Flow`].

use crate::flow::{Ask, Flow, State};
use crate::status::{StatusBar, Tally};
use crate::{FIELD, art};
use serde::{Deserialize, Serialize};
use statecade::prelude::*;

/// Space and a click both fire and choose, so for this long after the end such a press is taken for a late shot.
const LATE_SHOT_TICKS: u64 = 45;

#[derive(Clone, Serialize, Deserialize)]
pub struct Sky;

impl Scene for Sky {
    fn modules(&self, list: &mut Modules) {
        list.scene().with(StatusBar).shared(Stats::default());
    }

    fn enter(&mut self, tick: &mut Tick) {
        tick.spawn(Flow::default());
    }

    fn menu(&mut self, menu: &mut Menu, tick: &mut Tick) {
        let flow = Flow::of(&*tick);
        match flow.state() {
            State::Pause => list_pause(&flow, menu, tick),
            State::Win | State::Fail => list_end(&flow, menu, tick),
            _ => {}
        }
    }

    fn draw(&self, screen: &mut Screen) {
        for band in (0..24u8).map(f32::from) {
            let strip = Rect::new(FIELD.min + vec2(0.0, 10.0 * band), vec2(FIELD.size().x, 10.0));
            screen.rect(strip, art::ZENITH.lerp(art::HORIZON, band / 23.0));
        }
        for (radius, alpha) in [(34.0, 0.12), (26.0, 0.2), (18.0, 1.0)] {
            screen.circle(vec2(196.0, 236.0), radius, art::SUN.alpha(alpha));
        }
    }
}

fn list_pause(flow: &Flow, menu: &mut Menu, tick: &mut Tick) {
    menu.center(vec2(122.0, 234.0));
    if menu.button("Play") {
        tick.post(Ask(flow.heading_before()));
    }
    if menu.button("High scores") {
        tick.push(HighScoreScreen::default());
    }
    if menu.button("Options") {
        tick.push(OptionsScreen);
    }
    menu.pause_entries();
    if menu.button("Quit") {
        tick.post(Ask(State::Off));
    }
}

fn list_end(flow: &Flow, menu: &mut Menu, tick: &mut Tick) {
    let is_late_shot = (tick.pressed(Fire) || tick.pointer().pressed) && tick.now() < flow.ended_at + LATE_SHOT_TICKS;
    menu.center(vec2(122.0, 234.0));
    if menu.button("Play again") && !is_late_shot {
        tick.post(Ask(State::Reset));
    }
    if menu.button(if flow.high_scores.place().is_some() { "Sign your score" } else { "High scores" }) && !is_late_shot
    {
        tick.push(flow.high_scores.clone());
    }
    if menu.button("Quit") && !is_late_shot || menu.cancelled() {
        tick.post(Ask(State::Off));
    }
}

fn draw_heading(screen: &mut Screen, heading: &str, scale: f32, color: Color) {
    screen.layer(1);
    screen.rect(FIELD, art::INK.alpha(0.4));
    screen.text(heading, vec2(122.0, 68.0)).centered().scale(scale).color(color).shadow(art::INK);
}

pub fn draw_title(_: &Flow, screen: &mut Screen) {
    draw_heading(screen, "MINES", 4.0, art::GOLD);
    art::MENU_STYLE.draw_keys(screen, &[(&[Up, Down], "Fly"), (&[Left, Right], "Turn")], vec2(122.0, 98.0));
    art::MENU_STYLE.draw_keys(screen, &[(&[Fire], "Fire"), (&[Pause], "Pause")], vec2(122.0, 113.0));
    screen.text("or tap to fire, and drag to fly", vec2(122.0, 129.0)).centered().color(art::ICE).shadow(art::INK);
}

pub fn draw_end(screen: &mut Screen, heading: &str, color: Color) {
    draw_heading(screen, heading, 3.0, color);
    let score = screen.data::<Tally>().score;
    screen.text(format_args!("SCORE {score}"), vec2(122.0, 106.0)).centered().scale(2.0).shadow(art::INK);
}
