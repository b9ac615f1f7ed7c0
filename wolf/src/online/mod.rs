//! The leaderboard and Newgrounds, as the player meets them: notices and a screen.

mod contents;
mod screen;
mod table;
#[cfg(test)]
mod tests;
mod transfer;

use std::path::Path;

use shared::parts::Parts;
use shared::platform::http::{self, BadCertificate};
use shared::platform::{Instant, Job};
use shared::store::Stored;
use shared::words::Words;
use wolf_online::newgrounds::{self, Config, Newgrounds};
use wolf_online::{Failure, Leaderboard, Server, leaderboard};
use wolf_rules::{Board, Recording};

use crate::save::Profile;
pub use screen::Choice;

pub struct Online {
    leaderboard: Leaderboard,
    newgrounds: Option<Newgrounds>,
    /// From `--server`, which outranks the setting.
    given_server: Option<Server>,
    /// The setting as it was last read, and the server that it names.
    setting: (String, Option<Server>),
    view: screen::View,
    transfer: Option<Job<transfer::Outcome>>,
}

impl Online {
    pub fn new(data_dir: &Path, server: Option<Server>, parts: &mut Parts) -> Self {
        let config =
            Config::find(data_dir).inspect_err(|error| parts.notices.warn(parts.words.get("ng-misconfigured"), error));
        let (newgrounds, trouble) = config.ok().flatten().map(|config| Newgrounds::open(config, data_dir)).unzip();
        let (leaderboard, troubles) = Leaderboard::open(data_dir);
        troubles
            .into_iter()
            .chain(trouble.flatten())
            .for_each(|error| parts.notices.warn_unreadable(parts.words, &error));
        Self {
            leaderboard,
            newgrounds,
            given_server: server,
            setting: Default::default(),
            view: Default::default(),
            transfer: None,
        }
    }

    /// Call in every frame. It never waits for the network.
    pub fn poll(&mut self, parts: &mut Parts, profile: &mut Profile) {
        if self.given_server.is_none() && self.setting.0 != parts.settings.server {
            let address = parts.settings.server.clone();
            let server = (!address.is_empty()).then(|| address.parse()).transpose();
            let server = server.inspect_err(|_| {
                parts.notices.warn(parts.words.get("board-bad-address"), parts.words.get("board-address-example"))
            });
            self.setting = (address, server.ok().flatten());
        }
        self.finish_transfer(parts, profile);
        self.leaderboard.connect(self.given_server.as_ref().or(self.setting.1.as_ref()), profile.save());

        let now = Instant::now();
        if let Some(news) = self.leaderboard.poll(now) {
            tell_leaderboard_news(parts, news, &profile.save().username);
        }
        // What was bought in a mod must not reach the cloud.
        let save = profile.is_kept().then(|| profile.save());
        if let Some(news) = self.newgrounds.as_mut().and_then(|newgrounds| newgrounds.poll(now, save)) {
            take_newgrounds_news(parts, news, profile);
        }
    }

    /// Signs in to Newgrounds with the session that its page gave the game.
    #[cfg_attr(not(target_family = "wasm"), expect(dead_code, reason = "only a page is given one"))]
    pub fn resume_session(&mut self, session: String) {
        self.newgrounds.iter_mut().for_each(|newgrounds| newgrounds.resume(session.clone()));
    }

    /// Call with every flight that is not practice. The best are kept, and a record is posted.
    pub fn flight_finished(&mut self, parts: &mut Parts, recording: &Recording) {
        self.view.latest = Some((recording.setup.board, recording.setup.seed));
        if let Err(error) = self.leaderboard.add(recording) {
            parts.notices.warn_unsaved(parts.words, error);
        }
    }

    /// The player's longest recorded flight on a board.
    pub fn best_flight(&self, board: Board) -> Option<Recording> {
        self.leaderboard.flights.best(board)
    }
}

fn tell_leaderboard_news(parts: &mut Parts, news: leaderboard::News, username: &str) {
    let words = &*parts.words;
    match news {
        leaderboard::News::Accepted { board, row } => {
            let place = if board == Board::AllTime { "board-place-all-time" } else { "board-place-daily" };
            let place = row.map(|row| words.with(place, &[("rank", words.number(row.rank).into())]));
            parts.notices.notify(words.get("board-posted"), place.unwrap_or_default());
        }
        leaderboard::News::Refused(refusal) if refusal.is_name_taken() => {
            parts
                .notices
                .warn(words.with("board-name-taken", &[("name", username.into())]), words.get("board-pick-another"));
        }
        leaderboard::News::Refused(refusal) => parts.notices.warn(words.get("board-refused"), refusal),
        leaderboard::News::Waiting(failure) => {
            let (headline, detail) = explain(words, &failure, "board-record-waits", "board-record-waits-certificate");
            parts.notices.warn(words.get(headline), detail);
        }
    }
}

fn take_newgrounds_news(parts: &mut Parts, news: newgrounds::News, profile: &mut Profile) {
    let words = &*parts.words;
    match news {
        newgrounds::News::Passport(url) => {
            if http::open_page(&url).is_err() {
                parts.notices.warn(words.get("ng-no-browser"), url);
            }
        }
        newgrounds::News::SignedIn(name) => {
            parts.notices.notify(words.with("ng-signed-in", &[("name", name.into())]), String::new())
        }
        newgrounds::News::Cancelled => parts.notices.notify(words.get("ng-cancelled"), String::new()),
        newgrounds::News::Expired => parts.notices.notify(words.get("ng-expired"), String::new()),
        newgrounds::News::Failed(cause) => parts.notices.warn(words.get("ng-failed"), cause),
        newgrounds::News::Untrusted(failure) => {
            let (headline, detail) = explain(words, &failure, "ng-failed", "ng-certificate");
            parts.notices.warn(words.get(headline), detail);
        }
        newgrounds::News::CloudSave(cloud) => {
            let is_reset = cloud.generation > profile.save().generation;
            profile.change(move |save, _| save.merge(*cloud.clone()));
            parts
                .notices
                .notify(words.get(if is_reset { "ng-cloud-afresh" } else { "ng-cloud-merged" }), String::new());
        }
    }
}

/// Picks the headline that suits a failure, and gives its cause.
fn explain<'a>(words: &Words, failure: &Failure, offline: &'a str, certificate: &'a str) -> (&'a str, String) {
    let cause = match failure {
        Failure::Offline(cause) => return (offline, cause.clone()),
        Failure::Certificate(BadCertificate::OutOfDate) => "certificate-out-of-date",
        Failure::Certificate(BadCertificate::WrongAddress) => "certificate-wrong-address",
        Failure::Certificate(BadCertificate::Untrusted) => "certificate-untrusted",
    };
    (certificate, words.get(cause))
}
