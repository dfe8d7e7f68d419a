use super::{duel, socket};
use crate::net::link::Link;
use crate::net::lobby::{host, identity, join, welcome};
use crate::net::packet::Packet;
use std::net::SocketAddr;
use std::thread::{JoinHandle, spawn};

fn hosting(opening: Vec<u8>) -> (JoinHandle<Link>, SocketAddr) {
    let (socket, address) = socket();
    (spawn(move || welcome(socket, &identity(&duel()).unwrap(), &opening)), address)
}

/// Joins, and says the first word of a match, which is what the host waits for.
fn meet(host: JoinHandle<Link>, address: SocketAddr) -> ([Link; 2], Vec<u8>) {
    let (mut guest, opening) = join(&address.to_string(), &duel()).unwrap();
    guest.agreement.ours.limit = u64::MAX;
    guest.send(None);
    ([host.join().unwrap(), guest], opening)
}

#[test]
fn the_guest_gets_all_of_a_long_opening_past_stray_packets() {
    let opening: Vec<_> = (0..200_000_u32).map(|at| (at % 251) as u8).collect();
    let (host, address) = hosting(opening.clone());
    let (stranger, _) = socket();
    stranger.udp.send_to(b"GET / HTTP/1.1", address).unwrap();
    stranger.send(&Packet::Play { pass: 0, progress: Default::default(), message: None }, address);
    let ([host, guest], received) = meet(host, address);
    assert!(received == opening);
    assert_eq!(host.peer, guest.socket.udp.local_addr().unwrap());
}

#[test]
fn another_game_is_turned_away_and_the_host_waits_on() {
    let (host, address) = hosting(vec![1]);
    for other in [duel().named("Other"), duel().version("2"), duel().tick_rate(30), duel().resolution(64, 64)] {
        let refusal = join(&address.to_string(), &other).err().unwrap();
        assert!(refusal.contains("the host has Duel 1 (Statecade"), "{refusal}");
    }
    assert_eq!(meet(host, address).1, [1]);
}

#[test]
fn what_cannot_work_is_refused_at_once() {
    let (_taken, address) = socket();
    assert!(join(&address.to_string(), &duel().local_players(1)).err().unwrap().contains("local_players(2)"));
    assert!(join("127.0.0.1", &duel()).err().unwrap().contains("needs a port"));
    assert!(host(&address.to_string(), &duel(), &[1]).err().unwrap().contains("cannot host at"));
}
