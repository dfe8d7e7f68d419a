//! A bad network between two peers. Its clock is the tick, so a long match takes no longer than its sums.

use super::socket;
use crate::Rng;
use crate::net::link::Link;
use std::net::{SocketAddr, UdpSocket};
use std::ops::Range;

pub struct Network {
    udp: UdpSocket,
    peers: [SocketAddr; 2],
    /// Ticks that a packet takes, one way. They overtake each other.
    delay: Range<u32>,
    loss: f32,
    rng: Rng,
    /// With the ticks that each has still to go.
    in_flight: Vec<(u32, SocketAddr, Vec<u8>)>,
}

impl Network {
    /// With the host's end and the guest's.
    pub fn new(delay: Range<u32>, loss: f32) -> (Self, [Link; 2]) {
        let ((middle, peer), (host, at_host), (guest, at_guest)) = (socket(), socket(), socket());
        let link = |socket, is_host| Link { socket, peer, pass: 7, is_host, agreement: Default::default() };
        let (udp, peers) = (middle.udp, [at_host, at_guest]);
        let network = Self { udp, peers, delay, loss, rng: Rng::new(1), in_flight: Vec::new() };
        (network, [link(host, true), link(guest, false)])
    }

    pub fn tick(&mut self) {
        let mut buffer = [0; 1500];
        while let Ok((length, from)) = self.udp.recv_from(&mut buffer) {
            assert!(length <= 1200, "a packet of {length} bytes may be split on its way");
            if !self.rng.chance(self.loss) {
                let to = self.peers[usize::from(from == self.peers[0])];
                self.in_flight.push((self.rng.range(self.delay.clone()), to, buffer[..length].into()));
            }
        }
        for (_, to, bytes) in self.in_flight.extract_if(.., |(ticks_left, ..)| *ticks_left == 0) {
            self.udp.send_to(&bytes, to).unwrap();
        }
        self.in_flight.iter_mut().for_each(|(ticks_left, ..)| *ticks_left -= 1);
    }

    /// Sends both peers something that neither sent, from the very address that they listen to.
    pub fn inject(&self, bytes: &[u8]) {
        self.peers.iter().for_each(|peer| _ = self.udp.send_to(bytes, peer));
    }
}
