//! Both peers in one process, on loopback. The tests of the `statecade` command have them as two processes.

mod meeting;
mod network;
mod playing;

use super::link::Socket;
use crate::prelude::*;
use std::net::{Ipv4Addr, SocketAddr};

const PEW: Sound = Sound::square(880.0);

/// Each player's shots draw on the generator, so a press that is lost, late or given to the other player shows.
#[derive(Clone, Default)]
struct Duel([u32; 2]);

impl Scene for Duel {
    fn update(&mut self, tick: &mut Tick) {
        for (player, score) in self.0.iter_mut().enumerate() {
            *score += u32::from(tick.player(player).held(Up));
            if tick.player(player).pressed(Fire) {
                *score += tick.rng().range(1..100_u32);
                tick.play(PEW);
            }
        }
    }

    fn watch(&self, watch: &mut Watch) {
        watch.show("host", self.0[0]);
        watch.show("guest", self.0[1]);
    }
}

fn duel() -> Game {
    Game::new(Duel::default()).named("Duel").version("1").local_players(2)
}

fn socket() -> (Socket, SocketAddr) {
    let socket = Socket::bind((Ipv4Addr::LOCALHOST, 0).into()).unwrap();
    let address = socket.udp.local_addr().unwrap();
    (socket, address)
}
