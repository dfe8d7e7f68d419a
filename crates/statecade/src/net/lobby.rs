//! Meeting: the peers check that they have the same game, and the guest fetches the opening, which is all that the
//! host's run starts from. The host keeps no state until a guest begins to play.

use super::link::{Link, Socket};
use super::packet::Packet;
use crate::run::notice;
use crate::{Game, Recording};
use std::hash::{BuildHasher, RandomState};
use std::io;
use std::net::{IpAddr, Ipv4Addr, Ipv6Addr, SocketAddr, ToSocketAddrs};
use std::time::{Duration, Instant};

/// With its wrapping, a piece fits the smallest packet that any network must carry whole.
const PIECE: usize = 900;
const PADDING: usize = PIECE + 32;
const LARGEST_OPENING: usize = 16 << 20;
const PIECES_AT_ONCE: usize = 32;
const ASK_AGAIN: Duration = Duration::from_millis(250);
const PATIENCE: Duration = Duration::from_secs(60);
const NAP: Duration = Duration::from_millis(5);

/// Waits at `address` for as long as it takes a guest to come.
pub(crate) fn host(address: &str, game: &Game, opening: &[u8]) -> Result<Link, String> {
    let ours = identity(game)?;
    if opening.len() > LARGEST_OPENING {
        return Err(format!("the settings, scores and save come to more than {} MB", LARGEST_OPENING >> 20));
    }
    let failed = |cause| format!("cannot host at {address}: {cause}");
    let socket = resolve(address).and_then(Socket::bind).map_err(failed)?;
    notice(format_args!("Waiting for the other player at {}", socket.udp.local_addr().map_err(failed)?));
    Ok(welcome(socket, &ours, opening))
}

/// Hands out the opening to whoever has the game `ours`, until one of them begins to play.
pub(super) fn welcome(mut socket: Socket, ours: &str, opening: &[u8]) -> Link {
    let (secret, count) = (RandomState::new(), opening.len().div_ceil(PIECE) as u32);
    let mut last_refused = None;
    loop {
        for (from, packet) in socket.receive() {
            let pass = secret.hash_one(from);
            match packet {
                Packet::Hello { padding, .. } if padding.len() < PADDING => {}
                Packet::Hello { game, .. } if game != ours => {
                    socket.send(&Packet::Refusal { game: Some(ours.into()) }, from);
                    if last_refused.replace(from) != Some(from) {
                        notice(format_args!("Turned away {from}, who has {}", printable(&game)));
                    }
                }
                Packet::Hello { piece: index, .. } => {
                    if let Some(bytes) = opening.chunks(PIECE).nth(index as usize) {
                        socket.send(&Packet::Piece { pass, index, count, bytes: bytes.into() }, from);
                    }
                }
                Packet::Play { pass: shown, .. } if shown == pass => {
                    notice(format_args!("Playing with {from}"));
                    return Link { socket, peer: from, pass, is_host: true, agreement: Default::default() };
                }
                _ => {}
            }
        }
        std::thread::sleep(NAP);
    }
}

/// Calls the host at `address`, and returns its opening too.
pub(crate) fn join(address: &str, game: &Game) -> Result<(Link, Vec<u8>), String> {
    let ours = identity(game)?;
    let failed = |cause: &dyn std::fmt::Display| format!("cannot join {address}: {cause}");
    let (mut socket, peer) = connect(address).map_err(|cause| failed(&cause))?;
    notice(format_args!("Calling {peer}"));
    let mut pieces: Vec<Option<Vec<u8>>> = vec![None];
    let (mut heard, mut next_ask, mut awaited) = (Instant::now(), Instant::now(), 0);
    while heard.elapsed() < PATIENCE {
        if awaited == 0 || Instant::now() >= next_ask {
            let missing = (0..).zip(&pieces).filter(|(_, piece)| piece.is_none()).take(PIECES_AT_ONCE);
            let hellos =
                missing.map(|(piece, _)| Packet::Hello { game: ours.clone(), piece, padding: vec![0; PADDING] });
            awaited = hellos.map(|hello| socket.send(&hello, peer)).count();
            next_ask = Instant::now() + ASK_AGAIN;
        }
        std::thread::sleep(NAP);
        for (_, packet) in socket.receive() {
            match packet {
                Packet::Refusal { game: None } => return Err(failed(&"that game already has two players")),
                Packet::Refusal { game: Some(theirs) } => {
                    return Err(failed(&format_args!("the host has {}, and this is {ours}", printable(&theirs))));
                }
                Packet::Piece { pass, index, count, bytes }
                    if index < count && count as usize <= LARGEST_OPENING.div_ceil(PIECE) && bytes.len() <= PIECE =>
                {
                    pieces.resize(count as usize, None);
                    if pieces[index as usize].replace(bytes).is_none() {
                        (heard, awaited) = (Instant::now(), awaited.saturating_sub(1));
                    }
                    if pieces.iter().all(Option::is_some) {
                        let link = Link { socket, peer, pass, is_host: false, agreement: Default::default() };
                        return Ok((link, pieces.into_iter().flatten().flatten().collect()));
                    }
                }
                _ => {}
            }
        }
    }
    Err(failed(&format_args!("no answer in {} seconds; the host's UDP port must be reachable", PATIENCE.as_secs())))
}

/// A connected socket takes only the address that leads to the host, and hears nobody else.
fn connect(address: &str) -> io::Result<(Socket, SocketAddr)> {
    let host = resolve(address)?;
    let own: IpAddr = match host.ip() {
        ip if ip.is_unspecified() => return Err(io::Error::other("give the address of the host's machine")),
        IpAddr::V4(ip) if ip.is_loopback() => Ipv4Addr::LOCALHOST.into(),
        IpAddr::V6(ip) if ip.is_loopback() => ip.into(),
        IpAddr::V4(_) => Ipv4Addr::UNSPECIFIED.into(),
        IpAddr::V6(_) => Ipv6Addr::UNSPECIFIED.into(),
    };
    let socket = Socket::bind((own, 0).into())?;
    socket.udp.connect(host)?;
    Ok((socket, host))
}

/// IPv4 comes first, so that two machines that order a name's addresses differently still meet.
fn resolve(address: &str) -> io::Result<SocketAddr> {
    if address.rsplit_once(':').is_none_or(|(_, port)| port.parse::<u16>().is_err()) {
        return Err(io::Error::other("an address needs a port, as in 192.168.1.20:7777"));
    }
    address.to_socket_addrs()?.min_by_key(SocketAddr::is_ipv6).ok_or_else(|| io::Error::other("it has no address"))
}

/// What two games must have in common, in words.
pub(super) fn identity(game: &Game) -> Result<String, String> {
    if game.players() < 2 {
        return Err(format!("{} is for one player; online play needs `Game::local_players(2)`", game.name()));
    }
    let actions: Vec<_> = game.actions().iter().map(|action| action.name()).collect();
    let setup = format!("{actions:?} {} {} {}", game.players(), game.size(), game.ticks_per_second());
    let name = format!("{} {}", game.name(), Recording::new(game).version());
    let (framework, setup) = (env!("CARGO_PKG_VERSION"), crc32fast::hash(setup.as_bytes()));
    Ok(format!("{} (Statecade {framework}, setup {setup:08x})", name.trim_end()))
}

/// Another machine's text must not work the terminal.
fn printable(text: &str) -> String {
    text.chars().filter(|c| !c.is_control()).take(200).collect()
}
