use std::fs::{self, File};
use std::io::{BufRead, BufReader};
use std::path::PathBuf;
use std::process::{Command, Stdio};

use attohttpc::{ProxySettings, RequestBuilder, body::Body, header::HeaderMap};
use base64::{Engine, prelude::BASE64_STANDARD};
use playtest::Process;
use serde_json::{Value, json};
use sha2::{Digest, Sha256};
use tempfile::TempDir;
use wolf_rules::{Autopilot, Board, Content, Flight, Loadout, Pilot, Recording, Setup};
use wolf_server::database::{self, entries, entries::Entry};

pub const UNLIMITED: &str = "--posts-per-minute=100000000";

pub struct Running {
    pub address: String,
    pub process: Process,
    pub folder: TempDir,
}

pub struct Reply {
    pub status: u16,
    pub headers: HeaderMap,
    pub body: Vec<u8>,
}

impl Reply {
    pub fn json(&self) -> Value {
        serde_json::from_slice(&self.body).unwrap_or_else(|_| panic!("{} {}", self.status, self.text()))
    }

    /// Its values with commas between them; empty if there is none.
    pub fn header(&self, name: &str) -> String {
        self.headers.get_all(name).iter().map(|value| value.to_str().unwrap()).collect::<Vec<_>>().join(", ")
    }

    pub fn text(&self) -> String {
        String::from_utf8_lossy(&self.body).into_owned()
    }

    #[track_caller]
    pub fn assert_accepted(&self) {
        assert_eq!(self.status, 200, "{}", self.text());
    }

    #[track_caller]
    pub fn assert_refused(&self, status: u16, cause: &str) {
        let error = self.json()["error"].as_str().unwrap_or_default().to_owned();
        assert!(self.status == status && error.contains(cause), "{} {}", self.status, self.text());
    }
}

impl Running {
    pub fn start() -> Self {
        Self::with(&[UNLIMITED])
    }

    pub fn with(flags: &[&str]) -> Self {
        Self::in_folder(tempfile::tempdir().unwrap(), flags)
    }

    pub fn in_folder(folder: TempDir, flags: &[&str]) -> Self {
        let log = File::create(folder.path().join("log")).unwrap();
        let mut command = executable(&folder);
        let mut process =
            Process::spawn(command.arg("--listen=127.0.0.1:0").args(flags).stdout(Stdio::piped()).stderr(log));
        let greeting =
            BufReader::new(process.0.stdout.take().unwrap()).lines().next().expect("it did not start").unwrap();
        Self { address: greeting.rsplit('/').next().unwrap().to_owned(), process, folder }
    }

    /// Kills it as `kill -9` does, and starts it again on the same database.
    pub fn restart(self) -> Self {
        drop(self.process);
        Self::in_folder(self.folder, &[UNLIMITED])
    }

    pub fn url(&self, path: &str) -> String {
        format!("http://{}{path}", self.address)
    }

    pub fn file(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    pub fn log(&self) -> String {
        fs::read_to_string(self.file("log")).unwrap()
    }

    pub fn get(&self, path: &str) -> Reply {
        send(attohttpc::get(self.url(path))).unwrap()
    }

    pub fn get_with(&self, path: &str, header: &'static str, value: &str) -> Reply {
        send(attohttpc::get(self.url(path)).header(header, value)).unwrap()
    }

    /// Asks as a browser does.
    pub fn visit(&self, path: &str) -> Reply {
        self.get_with(path, "accept", "text/html,application/xhtml+xml,*/*;q=0.8")
    }

    /// Puts scores with no recordings straight into the database. Each name is its own key.
    pub fn fill(&self, scores: impl IntoIterator<Item = (String, Board, i64)>) {
        self.enter(scores.into_iter().map(|(name, board, decimetres)| entry(&name, board, decimetres)));
    }

    pub fn enter(&self, entries: impl IntoIterator<Item = Entry>) {
        let mut connection = database::open(&self.file("scores.sqlite")).unwrap();
        let transaction = connection.transaction().unwrap();
        entries.into_iter().for_each(|entry| entries::enter(&transaction, &entry).unwrap().unwrap());
        transaction.commit().unwrap();
        std::thread::sleep(wolf_server::FRESH_FOR);
    }

    pub fn post_bytes(&self, body: &[u8]) -> Reply {
        send(attohttpc::post(self.url("/scores")).bytes(body)).unwrap()
    }

    pub fn post(&self, body: &Value) -> Reply {
        self.post_bytes(body.to_string().as_bytes())
    }

    /// Posts a flight under the key that goes with this name.
    pub fn submit(&self, name: &str, recording: &Recording) -> Reply {
        self.post(&post(name, recording))
    }

    /// The names and scores of a board.
    pub fn board(&self, board: &str) -> Vec<(String, f64)> {
        let rows: Vec<wolf_protocol::Row> =
            serde_json::from_value(self.get(&format!("/scores?board={board}&limit=1000")).json()).unwrap();
        assert!(rows.iter().zip(1..).all(|(row, rank)| row.rank == rank));
        rows.into_iter().map(|row| (row.username, row.score)).collect()
    }

    pub fn names(&self) -> Vec<String> {
        self.board("all-time").into_iter().map(|(name, _)| name).collect()
    }

    pub fn operate(&self, arguments: &[&str]) -> Result<String, String> {
        operate(&self.folder, arguments)
    }
}

fn executable(folder: &TempDir) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_wolf-server"));
    command.current_dir(folder);
    command
}

/// What a command prints, or its failure.
pub fn operate(folder: &TempDir, arguments: &[&str]) -> Result<String, String> {
    let output = executable(folder).args(arguments).output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    if output.status.success() { Ok(text(output.stdout)) } else { Err(text(output.stderr)) }
}

pub fn send(request: RequestBuilder<impl Body>) -> attohttpc::Result<Reply> {
    let response = request.proxy_settings(ProxySettings::builder().build()).follow_redirects(false).send()?;
    Ok(Reply { status: response.status().as_u16(), headers: response.headers().clone(), body: response.bytes()? })
}

pub fn entry(name: &str, board: Board, decimetres: i64) -> Entry {
    let (key_hash, identity) = (Sha256::digest(key_of(name)).into(), shared::hash::of(&(name, board, decimetres)));
    Entry { name: name.to_owned(), key_hash, board, decimetres, identity, recording: Vec::new() }
}

/// Each piece of a text that lies between two marks.
pub fn between<'a>(text: &'a str, before: &str, after: &str) -> Vec<&'a str> {
    text.split(before).skip(1).map(|rest| rest.split(after).next().unwrap()).collect()
}

pub fn key_of(name: &str) -> String {
    format!("{name:_>40}")
}

pub fn post(name: &str, recording: &Recording) -> Value {
    let replay = BASE64_STANDARD.encode(recording.to_bytes().unwrap());
    json!({ "username": name, "score": recording.claim.distance_m, "key": key_of(name), "replay": replay })
}

/// A post under the key of `owner`.
pub fn post_as(name: &str, owner: &str, recording: &Recording) -> Value {
    let mut body = post(name, recording);
    body["key"] = key_of(owner).into();
    body
}

/// What a player who flies like the expert would record.
pub fn fly(setup: Setup) -> Recording {
    let mut flight = Flight::new(Content::stock(), setup).unwrap();
    Autopilot::new(Pilot::Expert).record(&mut flight, Pilot::Player)
}

pub fn flight(seed: u64) -> Recording {
    fly(Setup::new(seed, Loadout::stock()))
}

/// Flights of different lengths, longest first.
pub fn flights<const COUNT: usize>() -> [Recording; COUNT] {
    // The expert's flights would nearly all end alike, at the first house.
    let by_novice = |seed| {
        let mut flight = Flight::new(Content::stock(), Setup::new(seed, Loadout::stock())).unwrap();
        Autopilot::new(Pilot::Novice).record(&mut flight, Pilot::Player)
    };
    let mut flights: Vec<_> = (0..2 * COUNT as u64).map(by_novice).collect();
    flights.sort_by(|a, b| b.claim.distance_m.total_cmp(&a.claim.distance_m));
    flights.dedup_by_key(|flight| flight.claim.distance_m);
    flights.first_chunk().unwrap().clone()
}
