//! A data folder as 0.1.0 left it, after one flight that it posted to a server and to a stand-in for Newgrounds.

use shared::store::Store;
use wolf_online::newgrounds::{Config, Newgrounds, Status};
use wolf_online::{Leaderboard, leaderboard::key};
use wolf_rules::{Board, Save};

#[test]
fn every_file_opens_whole() {
    let data = tempfile::tempdir().unwrap();
    include_dir::include_dir!("$CARGO_MANIFEST_DIR/tests/online/first-release").extract(&data).unwrap();
    let (mut store, trouble) = Store::<Save>::open(data.path());
    let save = store.update(|save| save.clone()).unwrap();
    assert_eq!((save.username.as_str(), save.personal_best, save.progress.balance()), ("GroznyKapec54", 68.7, 86));
    assert_eq!((save.progress.times_met("pig"), save.progress.best_flights[0].seed), (1, 11820883897906789505));

    let (client, troubles) = Leaderboard::open(data.path());
    assert_eq!(client.flights.best(Board::AllTime).unwrap().claim.distance_m, 68.7);
    let key = key(data.path(), &"127.0.0.1:18471".parse().unwrap()).unwrap();
    assert_eq!(key, "1bdea4d9322cc258c8f9a306f2ae8997c39c985b521310c1c041065f4a309434");

    let (newgrounds, account) = Newgrounds::open(Config::find(data.path()).unwrap().unwrap(), data.path());
    assert_eq!(newgrounds.status(), Status::Connecting);
    assert!(trouble.is_none() && troubles.is_empty() && account.is_none());
}
