//! `--host` and `--join`, as two processes on loopback.

use asteroids::teams::{Cabinet, Mode, Teams};
use serde_json::Value;
use statecade::Rng;
use std::fs;
use std::io::{BufRead, BufReader, Read};
use std::net::{SocketAddr, UdpSocket};
use std::path::Path;
use std::process::{Child, ChildStderr, Command, Stdio};
use std::thread;
use std::time::{Duration, Instant};

const HOST: &str =
    "0 tap down\n2 tap down\n4 tap confirm\n150 down left\n160 tap fire\n200 tap fire\n230 down up\n260 tap fire\n";
const GUEST: &str = "140 down right\n155 tap fire\n190 down up\n210 tap fire\n250 up up\n270 tap fire\n";

/// Ends with the test, however that ends.
struct Player(Child, BufReader<ChildStderr>);

impl Drop for Player {
    fn drop(&mut self) {
        _ = self.0.kill();
        _ = self.0.wait();
    }
}

impl Player {
    fn start(folder: &Path, arguments: &str) -> Self {
        let mut command = Command::new(env!("CARGO_BIN_EXE_statecade"));
        command.arg("play").args(arguments.split(' ')).args(["--headless", "--report"]).current_dir(folder);
        let mut child = command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
        let errors = BufReader::new(child.stderr.take().unwrap());
        Self(child, errors)
    }

    /// With its address.
    fn host(folder: &Path, arguments: &str) -> (Self, String) {
        let mut host = Self::start(folder, &format!("asteroids --host 127.0.0.1:0 {arguments}"));
        let address = host.says("Waiting for the other player at ");
        (host, address)
    }

    /// The rest of the next line that starts so.
    fn says(&mut self, start: &str) -> String {
        (&mut self.1).lines().find_map(|line| Some(line.unwrap().strip_prefix(start)?.into())).expect(start)
    }

    /// The exit status, the report and the rest of standard error.
    fn end(mut self) -> (i32, Value, String) {
        let (mut report, mut errors) = (String::new(), String::new());
        self.1.read_to_string(&mut errors).unwrap();
        self.0.stdout.take().unwrap().read_to_string(&mut report).unwrap();
        (self.0.wait().unwrap().code().unwrap(), serde_json::from_str(&report).unwrap_or_default(), errors)
    }

    fn report(self) -> Value {
        let (status, report, errors) = self.end();
        assert_eq!(status, 0, "{errors}");
        report
    }
}

/// One for each machine, and `both` for the same match at one keyboard.
fn write_scripts(folder: &Path, host: &str, guest: &str) {
    let both = host.to_owned() + &guest.replace('\n', " p2\n");
    for (name, script) in [("host", host), ("guest", guest), ("both", &both)] {
        fs::write(folder.join(name), script).unwrap();
    }
}

#[test]
fn asteroids_ends_as_it_does_at_one_keyboard_and_both_recordings_replay() {
    let folder = tempfile::tempdir().unwrap();
    let folder = folder.path();
    write_scripts(folder, HOST, GUEST);
    let (host, address) = Player::host(folder, "--ticks 600 --seed 9 --script host --record host.rec");
    let guest =
        Player::start(folder, &format!("asteroids --join {address} --ticks 600 --script guest --record guest.rec"));
    let expected = Player::start(folder, "asteroids --ticks 600 --seed 9 --script both").report();
    assert!(expected["watch"]["partner's lives"].is_number(), "there are two ships: {expected}");
    assert_eq!([guest.report(), host.report()].each_ref(), [&expected; 2]);
    for side in ["host", "guest"] {
        assert_eq!(Player::start(folder, &format!("asteroids --replay {side}.rec")).report(), expected);
    }
}

#[test]
fn play_goes_on_from_the_hosts_save_and_stops_when_either_player_does() {
    let folder = tempfile::tempdir().unwrap();
    let folder = folder.path();
    fs::write(folder.join("host"), HOST).unwrap();
    Player::start(folder, "asteroids --ticks 200 --script host --save half").report();
    let (host, address) = Player::host(folder, "--ticks 100000 --load half");
    let guest = Player::start(folder, &format!("asteroids --join {address} --ticks 50")).report();
    let (status, host, notices) = host.end();
    assert_eq!((status, &host, &guest["tick"]), (0, &guest, &250.into()));
    assert!(notices.contains("The other player has left"), "{notices}");
}

#[test]
fn flags_that_conflict_are_wrong_usage() {
    let folder = tempfile::tempdir().unwrap();
    for other in ["--host 127.0.0.1:0", "--seed 1", "--load file", "--replay file"] {
        let guest = Player::start(folder.path(), &format!("asteroids --ticks 1 --join 127.0.0.1:0 {other}"));
        assert_eq!(guest.end().0, 2, "{other}");
    }
}

#[test]
#[ignore = "waits ten seconds; .ci/checks/ship runs it"]
fn a_lost_peer_is_reported_and_the_recording_kept() {
    let folder = tempfile::tempdir().unwrap();
    let folder = folder.path();
    fs::write(folder.join("host"), "100 tap confirm").unwrap();
    let (mut host, address) = Player::host(folder, "--ticks 1000000 --script host --trace --record kept.rec");
    let guest = Player::start(folder, &format!("asteroids --join {address} --ticks 1000000"));
    assert!((&mut host.1).lines().any(|line| line.unwrap().contains("Turn")));

    let (status, _, refusal) = Player::start(folder, &format!("asteroids --join {address} --ticks 1")).end();
    assert!(status == 1 && refusal.contains("already has two players"), "{refusal}");

    drop(guest);
    let (status, _, errors) = host.end();
    assert!(status == 1 && errors.contains("was lost") && errors.contains("--replay kept.rec"), "{errors}");
    assert!(Player::start(folder, "asteroids --replay kept.rec").report()["tick"].as_u64() > Some(100));
}

/// Carries packets between `host` and whoever calls `relay`, each 100 to 200 ms late, and loses one in ten.
fn relay_badly(relay: &UdpSocket, host: SocketAddr, is_over: impl Fn() -> bool) {
    relay.set_read_timeout(Some(Duration::from_millis(2))).unwrap();
    let (rng, mut guest, mut in_flight, mut buffer) = (Rng::new(1), host, Vec::new(), [0; 1500]);
    while !is_over() {
        if let Ok((length, from)) = relay.recv_from(&mut buffer)
            && !rng.chance(0.1)
        {
            guest = if from == host { guest } else { from };
            let due = Instant::now() + Duration::from_millis(rng.range(100..200_u32).into());
            in_flight.push((due, if from == host { guest } else { host }, buffer[..length].to_vec()));
        }
        let now = Instant::now();
        in_flight.extract_if(.., |(due, ..)| *due <= now).for_each(|(_, to, bytes)| _ = relay.send_to(&bytes, to));
    }
}

/// A pilot who does something new about four times a second.
fn restless(seed: u64) -> String {
    let (rng, deeds) = (Rng::new(seed), ["tap fire", "tap fire", "down left", "up left", "tap right", "tap alt"]);
    (150..10_000).filter(|_| rng.chance(0.07)).map(|tick| format!("{tick} {}\n", rng.pick(&deeds))).collect()
}

#[test]
#[ignore = "takes a minute; .ci/checks/ship runs it"]
fn asteroids_stays_in_step_for_10_000_ticks_with_delay_jitter_and_loss() {
    let folder = tempfile::tempdir().unwrap();
    let folder = folder.path();
    // Such pilots need more ships than the cabinet offers.
    let mut teams = Teams::new(Mode::Together, Cabinet::default());
    teams.current.players.iter_mut().for_each(|player| player.ships = 200);
    let mut game = asteroids::game().with(teams);
    game.arrange(|tick| tick.switch(asteroids::turn::Turn));
    fs::write(folder.join("start"), game.save().unwrap()).unwrap();
    write_scripts(folder, &restless(1), &restless(2));

    let (host, address) = Player::host(folder, "--ticks 10000 --load start --script host");
    let relay = UdpSocket::bind("127.0.0.1:0").unwrap();
    let joining = format!("asteroids --join {} --ticks 10000 --script guest", relay.local_addr().unwrap());
    let guest = Player::start(folder, &joining);
    let reports = thread::spawn(|| [guest.report(), host.report()]);
    relay_badly(&relay, address.parse().unwrap(), || reports.is_finished());

    let expected = Player::start(folder, "asteroids --ticks 10000 --load start --script both").report();
    assert_eq!(reports.join().unwrap().each_ref(), [&expected; 2]);
    assert_eq!((&expected["tick"], &expected["scenes"][0]), (&10_000.into(), &"Turn".into()), "all of it was play");
}
