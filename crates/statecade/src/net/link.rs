//! A socket that hears one peer.

use super::packet::Packet;
use super::progress::Agreement;
use std::cell::RefCell;
use std::io;
use std::net::{SocketAddr, UdpSocket};
use std::rc::Rc;

/// A flood of packets must not stop the game from getting on.
const MOST_PACKETS_AT_ONCE: usize = 1000;

pub(super) struct Socket {
    pub udp: UdpSocket,
    buffer: Vec<u8>,
}

impl Socket {
    pub fn bind(address: SocketAddr) -> io::Result<Self> {
        let udp = UdpSocket::bind(address)?;
        udp.set_nonblocking(true)?;
        Ok(Self { udp, buffer: vec![0; 1 << 16] })
    }

    /// A packet that cannot be sent is one more that is lost.
    pub fn send(&self, packet: &Packet, to: SocketAddr) {
        let bytes = packet.encode();
        // macOS refuses an address on a socket that is connected.
        _ = if self.udp.peer_addr().is_ok() { self.udp.send(&bytes) } else { self.udp.send_to(&bytes, to) };
    }

    /// The well-formed packets that have come.
    pub fn receive(&mut self) -> Vec<(SocketAddr, Packet)> {
        let mut packets = Vec::new();
        for _ in 0..MOST_PACKETS_AT_ONCE {
            match self.udp.recv_from(&mut self.buffer) {
                Ok((length, from)) => packets.extend(Packet::decode(&self.buffer[..length]).map(|it| (from, it))),
                Err(error) if error.kind() == io::ErrorKind::WouldBlock => break,
                // This is how the system says that an earlier packet found nobody.
                Err(_) => {}
            }
        }
        packets
    }
}

/// A connection, as the lobby leaves it.
pub(crate) struct Link {
    pub(super) socket: Socket,
    pub(super) peer: SocketAddr,
    pub(super) pass: u64,
    pub(super) is_host: bool,
    pub(super) agreement: Agreement,
}

impl Link {
    pub(super) fn send(&self, message: Option<ggrs::Message>) {
        self.socket.send(&Packet::Play { pass: self.pass, progress: self.agreement.ours, message }, self.peer);
    }

    fn receive(&mut self) -> Vec<((), ggrs::Message)> {
        let mut messages = Vec::new();
        for (from, packet) in self.socket.receive() {
            match packet {
                Packet::Play { pass, progress, message } if from == self.peer && pass == self.pass => {
                    self.agreement.hear(progress);
                    messages.extend(message.map(|message| ((), message)));
                }
                Packet::Hello { .. } if from != self.peer => self.socket.send(&Packet::Refusal { game: None }, from),
                _ => {}
            }
        }
        messages
    }
}

/// GGRS takes its socket for good, while the match still has to reach it.
pub(super) struct Lent(pub Rc<RefCell<Link>>);

impl ggrs::NonBlockingSocket<()> for Lent {
    fn send_to(&mut self, message: &ggrs::Message, (): &()) {
        self.0.borrow().send(Some(message.clone()));
    }

    fn receive_all_messages(&mut self) -> Vec<((), ggrs::Message)> {
        self.0.borrow_mut().receive()
    }
}
