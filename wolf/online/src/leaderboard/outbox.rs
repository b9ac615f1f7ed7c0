//! The records that wait to be posted: those in the `flights` folder that `posted.json` does not list.
//!
//! So a record needs no second copy, outlasts an exit, and goes again when the player's name or the server changes.

use std::collections::BTreeMap;
use std::path::Path;

use serde::{Deserialize, Serialize};
use shared::store::{Store, Stored};

use super::server::{Server, ServerError, refused};
use super::{Flights, Kept, key};
use shared::platform::today;
use wolf_protocol::{Row, is_open};

#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Posted {
    /// By server and then by the recording's file, the name that it was accepted under.
    servers: BTreeMap<String, BTreeMap<String, String>>,
}

impl Posted {
    /// Counts all that has been posted as accepted under this name.
    pub fn rename(&mut self, username: &str) {
        self.servers.values_mut().flat_map(BTreeMap::values_mut).for_each(|name| username.clone_into(name));
    }
}

impl Stored for Posted {
    const FILE: &'static str = "posted.json";

    /// What is forgotten is only posted again.
    fn merge(&mut self, _other: Self) {}
}

pub struct Delivery {
    pub flight: Kept,
    pub answer: Result<Option<Row>, ServerError>,
}

/// Posts the next record that waits, leaving out those in `settled`.
pub async fn deliver_next(
    data_dir: &Path,
    flights: &Flights,
    server: &Server,
    username: &str,
    settled: &[Kept],
) -> Option<Delivery> {
    let (mut posted, _) = Store::<Posted>::open(data_dir);
    let records = flights.records();
    let accepted = posted.get().servers.get(&server.to_string());
    let is_accepted =
        |flight: &Kept| accepted.and_then(|files| files.get(&flight.file_name())).is_some_and(|name| name == username);
    let flight = *records
        .iter()
        .find(|flight| is_open(flight.board, today()) && !settled.contains(flight) && !is_accepted(flight))?;

    let post = async {
        let key = key(data_dir, server).map_err(|error| refused(error.to_string()))?;
        let recording = flights.read(&flight).map_err(|error| refused(format!("{}: {error}", flight.file_name())))?;
        server.post(username, &key, &recording).await
    };
    let answer = post.await;
    if answer.is_ok() {
        // If this fails, the next start posts the flight again, which changes nothing.
        let _ = posted.update(|posted| {
            let files = posted.servers.entry(server.to_string()).or_default();
            files.retain(|file, _| records.iter().any(|record| record.file_name() == *file));
            files.insert(flight.file_name(), username.to_owned());
        });
    }
    Some(Delivery { flight, answer })
}
