//! Real processes play each other on loopback, through lines with delay, jitter and loss.

mod relay;

use std::fs;
use std::io::{BufRead, BufReader, Read};
use std::net::{SocketAddr, UdpSocket};
use std::process::{Child, ChildStderr, Command, Stdio};
use std::thread::{self, sleep};
use std::time::{Duration, Instant};

use relay::Relay;
use serde_json::Value;

const POOR: Duration = Duration::from_millis(120);

/// A run of `tanks`, which is killed when it is dropped.
struct Process {
    child: Child,
    errors: BufReader<ChildStderr>,
}

impl Process {
    fn new(line: &str) -> Self {
        let mut command = Command::new(env!("CARGO_BIN_EXE_tanks"));
        let mut child = command.args(line.split(' ')).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
        Self { errors: BufReader::new(child.stderr.take().unwrap()), child }
    }

    fn host(flags: &str) -> (Self, SocketAddr) {
        let mut host = Self::new(&format!("simulate --host 127.0.0.1:0 {flags}"));
        let port = host.says("waiting for").rsplit(' ').next().unwrap().trim().parse().unwrap();
        (host, ([127, 0, 0, 1], port).into())
    }

    fn guest(address: impl std::fmt::Display) -> Self {
        Self::new(&format!("simulate --join {address}"))
    }

    /// Its next line on standard error.
    #[track_caller]
    fn says(&mut self, words: &str) -> String {
        let mut line = String::new();
        self.errors.read_line(&mut line).unwrap();
        assert!(line.contains(words), "{line:?} lacks {words:?}");
        line
    }

    /// Its exit code, its output, and the rest of its standard error.
    fn end(&mut self) -> (Option<i32>, String, String) {
        let (mut output, mut errors) = (String::new(), String::new());
        self.child.stdout.take().unwrap().read_to_string(&mut output).unwrap();
        self.errors.read_to_string(&mut errors).unwrap();
        (self.child.wait().unwrap().code(), output, errors)
    }

    #[track_caller]
    fn result(&mut self) -> String {
        let (code, output, errors) = self.end();
        assert_eq!((code, errors.as_str()), (Some(0), ""));
        output
    }

    #[track_caller]
    fn fails(&mut self, cause: &str) {
        let (code, output, errors) = self.end();
        assert!(code == Some(1) && output.is_empty() && errors.contains(cause), "{code:?} {output} {errors}");
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        // It may have ended already.
        let _ = self.child.kill().and_then(|()| self.child.wait());
    }
}

struct Party {
    /// The host first, and then the guests by their seats.
    players: Vec<Process>,
    relays: Vec<Relay>,
    address: SocketAddr,
}

impl Party {
    fn playing(players: u64, flags: &str, round_trip: Duration) -> Self {
        Self::with(players, flags, "", round_trip)
    }

    /// `shared_flags` are given to the guests too.
    fn with(players: u64, flags: &str, shared_flags: &str, round_trip: Duration) -> Self {
        let (host, address) = Process::host(&format!("--players {players} {flags}{shared_flags}"));
        let relays: Vec<_> = (1..players).map(|seed| Relay::to(address, round_trip, seed)).collect();
        let guests = relays.iter().map(|relay| Process::guest(format!("{}{shared_flags}", relay.address)));
        // The host is heard last: it would wait for ever for a guest that has failed.
        let all: Vec<_> = guests.chain([host]).collect();
        let mut seated: Vec<_> = all.into_iter().map(|mut one| (one.says("playing as player"), one)).collect();
        seated.sort_by(|one, other| one.0.cmp(&other.0));
        Self { players: seated.into_iter().map(|(_, player)| player).collect(), relays, address }
    }

    /// The line that they all print.
    #[track_caller]
    fn result(&mut self) -> Value {
        let lines: Vec<_> = self.players.iter_mut().map(Process::result).collect();
        assert_eq!(lines, vec![lines[0].clone(); lines.len()]);
        serde_json::from_str(&lines[0]).unwrap()
    }
}

/// A match lasts a minute and needs little work, so these run side by side however few cores there are.
#[test]
fn matches_end_with_one_hash() {
    thread::scope(|scope| {
        for play in [two_play_together_and_record_it, four_fight, a_guest_is_killed] {
            scope.spawn(play);
        }
    });
}

fn two_play_together_and_record_it() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("both.tanks");
    let result = Party::playing(2, &format!("--seconds 60 --record {}", file.display()), POOR).result();
    assert_eq!(result["players"].as_array().unwrap().len(), 2);
    let verified = Process::new(&format!("verify {}", file.display())).result();
    assert_eq!(serde_json::from_str::<Value>(&verified).unwrap(), result);
}

fn four_fight() {
    let result = Party::playing(4, "--mode deathmatch --seconds 60", POOR).result();
    assert!(result["kills"].as_u64() > Some(0), "{result}");
}

fn a_guest_is_killed() {
    let mut party = Party::playing(4, "--seconds 60 --difficulty easy", POOR);
    sleep(Duration::from_secs(10));
    drop(party.players.remove(2));
    for player in &mut party.players {
        player.says("player 3 no longer answers, and a bot takes over");
    }
    Process::guest(party.address).fails("a match is under way");
    assert_eq!(party.result()["ticks"], 3600);
}

#[test]
fn a_full_game_and_a_killed_host_are_named() {
    let mut party = Party::playing(2, "--seconds 60", POOR);
    Process::guest(party.address).fails("the game is full");
    sleep(Duration::from_secs(2));
    drop(party.players.remove(0));
    party.players[0].fails("the host has left");
}

#[test]
fn an_address_that_is_no_use_is_named() {
    let mute = UdpSocket::bind("127.0.0.1:0").unwrap();
    let taken = mute.local_addr().unwrap();
    // To anybody else, the port of a connected socket is closed.
    let deaf = UdpSocket::bind("127.0.0.1:0").unwrap();
    deaf.connect(taken).unwrap();
    let runs = [
        (Process::guest(taken), "there is no answer"),
        (Process::guest(deaf.local_addr().unwrap()), "no game is open on that port"),
        (Process::guest("127.0.0.1:port"), "\"127.0.0.1:port\" is not an address"),
        (Process::new(&format!("simulate --host {taken}")), &format!("port {} is in use", taken.port())),
        (Process::new("simulate --host 127.0.0.1:0 --arena moon"), "moon"),
        (Process::new("simulate --host 127.0.0.1:0 --runs 2"), "one match"),
    ];
    for (mut run, cause) in runs {
        run.fails(cause);
    }
}

/// Prints how long a match of four takes, the lines' rates, and on Linux each process's memory.
fn measure(seconds: u64, round_trip: Duration) {
    // With the usual goal, a deathmatch is over in minutes.
    let folder = tempfile::tempdir().unwrap();
    let endless = include_str!("../../../resources/tanks/rules/versus.toml").replace("goal = 10", "goal = 1000");
    fs::create_dir_all(folder.path().join("tanks/rules")).unwrap();
    fs::write(folder.path().join("tanks/rules/versus.toml"), endless).unwrap();
    let content = format!(" --content {}", folder.path().display());
    let mut party = Party::with(4, &format!("--mode deathmatch --seconds {seconds}"), &content, round_trip);
    let start = Instant::now();
    for tenth in 1.. {
        if party.players[0].child.try_wait().unwrap().is_some() {
            break;
        }
        if tenth % (seconds * 10 / 6 - 5) == 0 {
            let status = |player: &Process| fs::read_to_string(format!("/proc/{}/status", player.child.id())).ok();
            let memory = |status: String| Some(status.split_once("VmRSS:")?.1.lines().next()?.trim().to_owned());
            let all: Vec<_> = party.players.iter().filter_map(status).filter_map(memory).collect();
            println!("after {:.0?}: {all:?}", start.elapsed());
        }
        sleep(Duration::from_millis(100));
    }
    let (took, result) = (start.elapsed().as_secs_f32() - tanks_net::COUNTDOWN_SECONDS, party.result());
    let rates: Vec<_> = party.relays.iter().map(Relay::kilobits).collect();
    println!("{round_trip:?}: {took:.1} s for {result}\nbusiest second, kbit/s to and from each guest: {rates:?}");
}

#[test]
#[ignore = "a measurement"]
fn figures() {
    thread::scope(|scope| {
        for milliseconds in [120, 300] {
            scope.spawn(move || measure(60, Duration::from_millis(milliseconds)));
        }
    });
}

#[test]
#[ignore = "it takes half an hour"]
fn soak() {
    measure(1800, POOR);
}
