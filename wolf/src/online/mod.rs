//! The leaderboard and Newgrounds, as the player meets them: notices, a screen and two commands.

mod commands;
mod contents;
mod screen;
mod table;
#[cfg(test)]
mod tests;

use std::path::Path;
use std::time::Instant;

use shared::store::{Store, Stored};
use shared::ui::Ui;
use wolf_online::newgrounds::{self, Config, ConfigError, Newgrounds, Save};
use wolf_online::{Leaderboard, Server, leaderboard};
use wolf_rules::{Board, Recording};

pub use commands::{Scores, Submit};
pub use screen::Choice;

pub struct Online {
    leaderboard: Leaderboard,
    newgrounds: Option<Newgrounds>,
    /// Until the player has been told of it.
    config_error: Option<ConfigError>,
    /// From `--server`, which outranks the setting.
    given_server: Option<Server>,
    /// The setting as it was last read, and the server that it names.
    setting: (String, Option<Server>),
    view: screen::View,
}

impl Online {
    pub fn new(data_dir: &Path, server: Option<Server>) -> Self {
        let (config, config_error) =
            Config::find(data_dir).map_or_else(|error| (None, Some(error)), |found| (found, None));
        Self {
            leaderboard: Leaderboard::new(data_dir),
            newgrounds: config.map(|config| Newgrounds::new(config, data_dir)),
            config_error,
            given_server: server,
            setting: (String::new(), None),
            view: screen::View::default(),
        }
    }

    /// Call in every frame. It never waits for the network.
    pub fn poll(&mut self, ui: &mut Ui, saves: &mut Store<Save>) {
        if let Some(error) = self.config_error.take() {
            ui.warn(ui.words.get("ng-misconfigured"), error);
        }
        if self.given_server.is_none() && self.setting.0 != ui.settings().server {
            let address = ui.settings().server.clone();
            let server = (!address.is_empty()).then(|| address.parse()).transpose();
            let server = server
                .inspect_err(|_| ui.warn(ui.words.get("board-bad-address"), ui.words.get("board-address-example")));
            self.setting = (address, server.ok().flatten());
        }
        self.leaderboard.connect(self.given_server.as_ref().or(self.setting.1.as_ref()), &saves.get().username);

        let now = Instant::now();
        if let Some(news) = self.leaderboard.poll(now) {
            tell_leaderboard_news(ui, news, &saves.get().username);
        }
        if let Some(news) = self.newgrounds.as_mut().and_then(|newgrounds| newgrounds.poll(now, saves.get())) {
            take_newgrounds_news(ui, news, saves);
        }
    }

    /// Call with every flight that is not practice. The best are kept, and a record is posted.
    pub fn flight_finished(&mut self, ui: &mut Ui, recording: &Recording) {
        self.view.latest = Some((recording.setup.board, recording.setup.seed));
        if let Err(error) = self.leaderboard.add(recording) {
            ui.warn_unsaved(error);
        }
    }

    /// The player's longest recorded flight on a board.
    pub fn best_flight(&self, board: Board) -> Option<Recording> {
        self.leaderboard.flights.best(board)
    }
}

fn tell_leaderboard_news(ui: &mut Ui, news: leaderboard::News, username: &str) {
    let words = &ui.words;
    match news {
        leaderboard::News::Accepted { board, row } => {
            let place = if board == Board::AllTime { "board-place-all-time" } else { "board-place-daily" };
            let place = row.map(|row| words.with(place, &[("rank", words.number(row.rank).into())]));
            ui.notify(words.get("board-posted"), place.unwrap_or_default());
        }
        leaderboard::News::Refused(refusal) if refusal.is_name_taken() => {
            ui.warn(words.with("board-name-taken", &[("name", username.into())]), words.get("board-pick-another"));
        }
        leaderboard::News::Refused(refusal) => ui.warn(words.get("board-refused"), refusal),
        leaderboard::News::Offline(cause) => ui.warn(words.get("board-record-waits"), cause),
    }
}

fn take_newgrounds_news(ui: &mut Ui, news: newgrounds::News, saves: &mut Store<Save>) {
    let words = &ui.words;
    match news {
        newgrounds::News::Passport(url) => {
            if open::that_detached(&url).is_err() {
                ui.warn(words.get("ng-no-browser"), url);
            }
        }
        newgrounds::News::SignedIn(name) => {
            ui.notify(words.with("ng-signed-in", &[("name", name.into())]), String::new())
        }
        newgrounds::News::Cancelled => ui.notify(words.get("ng-cancelled"), String::new()),
        newgrounds::News::Expired => ui.notify(words.get("ng-expired"), String::new()),
        newgrounds::News::Failed(cause) => ui.warn(words.get("ng-failed"), cause),
        newgrounds::News::CloudSave(cloud) => match saves.update(|save| save.merge(*cloud)) {
            Ok(()) => ui.notify(words.get("ng-cloud-merged"), String::new()),
            Err(error) => ui.warn_unsaved(error),
        },
    }
}
