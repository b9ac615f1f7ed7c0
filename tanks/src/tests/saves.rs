//! What is kept, and what is not.

use shared::store::Store;
use tanks_rules::{MissionRecord, wrap};

use super::*;

#[test]
fn when_time_is_up_only_the_turret_moves_and_practice_changes_no_record() {
    let folder = TempDir::new().unwrap();
    let mut rig = Rig::new(folder.path(), "--seed 1 --difficulty easy --seconds 60");
    rig.press(&[KEYS.confirm], "round");
    rig.wait(2.0);
    assert_eq!(rig.finish(PilotKind::Expert), Outcome::Time);
    rig.wait(0.2);
    let others = |rig: &mut Rig| {
        let places: Vec<_> = rig.battle().tanks().iter().map(|tank| tank.pose.position).collect();
        (places, rig.game.draw().unwrap().pictures[0].list.seconds)
    };
    let (before, turret) = (others(&mut rig), rig.battle().player().pose.turret);
    rig.game.app.input.button(Button::Key(KeyCode::KeyW), true);
    rig.frame(Vec2::new(200.0, 0.0), 0.1);
    rig.wait(1.0);
    assert!(rig.game.wants_mouse() && wrap(rig.battle().player().pose.turret - turret) < -0.3);
    assert_eq!(others(&mut rig), before);

    assert!(rig.battle().score().points > 0);
    assert_eq!(saved(folder.path()), Save::default());
    let recording = tanks_rules::Recording::read(&rig.game.app.recordings.latest().unwrap()).unwrap();
    assert_eq!(recording.verify(&rig.game.app.content).unwrap().summary(), rig.battle().summary());
}

#[test]
fn the_player_is_told_of_an_unreadable_save_and_of_a_failed_one() {
    let folder = TempDir::new().unwrap();
    std::fs::write(folder.path().join("records.json"), "{ torn").unwrap();
    std::fs::write(folder.path().join("recordings"), "a file where the folder should be").unwrap();
    let mut rig = Rig::new(folder.path(), "--lang en");
    rig.press(&[KEYS.confirm], "round");
    rig.wait(2.0);
    rig.press(&[KEYS.pause, KEYS.up, KEYS.confirm], "title");
    let expected = ["file-unreadable", "save-failed"].map(|id| rig.game.app.words.get(id));
    assert_eq!(rig.game.app.notices.headlines().collect::<Vec<_>>(), expected);
    assert_eq!(std::fs::read_to_string(folder.path().join("records.json")).unwrap(), "{ torn");
}

#[test]
fn a_save_of_the_first_format_still_opens() {
    let save: Save = shared::store::from_json(include_str!("../../tests/samples/records-v1.json")).unwrap();
    assert_eq!(save.records.table("valley", "normal")[0].points, 12_450);
    assert!(save.taught && save.records.medals.contains("ace") && save.arena.as_deref() == Some("valley"));
}

#[test]
fn a_save_of_the_second_format_still_opens() {
    let save: Save = shared::store::from_json(include_str!("../../tests/samples/records-v2.json")).unwrap();
    assert_eq!((save.records.stars(), save.records.mission("02_bridge").ticks), (5, Some(5120)));
    assert_eq!(save.records.table("valley", "normal")[0].points, 12_450);
}

#[test]
fn two_copies_of_the_game_add_up_their_stars_and_keep_the_quicker_time() {
    let folder = TempDir::new().unwrap();
    let [mut one, mut other] = [(); 2].map(|()| Store::<Save>::open(folder.path()).0);
    let win = |stars, ticks| move |save: &mut Save| save.records.add_win("a", MissionRecord { stars, ticks });
    one.update(win([true, true, false], Some(900))).unwrap();
    other.update(win([true, false, true], Some(1200))).unwrap();
    let records = saved(folder.path()).records;
    assert_eq!((records.mission("a"), records.stars()), (MissionRecord { stars: [true; 3], ticks: Some(900) }, 3));
}

/// It leaves a file of a later format alone, and keeps what it wins in `records.json.interim`.
#[test]
fn going_back_to_the_first_release_loses_neither_the_stars_nor_what_is_won_there() {
    let (folder, first) = (TempDir::new().unwrap(), include_str!("../../tests/samples/records-v1.json"));
    let path = folder.path().join("records.json");
    std::fs::write(&path, first).unwrap();
    let win = MissionRecord { stars: [true, false, true], ticks: Some(900) };
    Store::<Save>::open(folder.path()).0.update(|save| save.records.add_win("a", win)).unwrap();
    let written: serde_json::Value = serde_json::from_slice(&std::fs::read(&path).unwrap()).unwrap();
    assert!(written["version"].as_u64() > Some(1));

    std::fs::write(path.with_added_extension("interim"), first.replace("12450", "20000")).unwrap();
    let records = saved(folder.path()).records;
    let points: Vec<_> = records.table("valley", "normal").iter().map(|entry| entry.points).collect();
    assert_eq!((records.mission("a"), points), (win, vec![20_000, 12_450, 6300, 900]));
}
