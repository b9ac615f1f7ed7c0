use std::fs;
use std::io::{BufRead, BufReader};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::Duration;

use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};
use serde::{Deserialize, Serialize};
use shared::save::{self, Save};
use shared::settings::Settings;
use shared::store::{self, Cause, Migration, Store, StoreError, Stored};
use tempfile::{TempDir, tempdir};

const PLAIN: &str = "{\n  \"personal_best\": 123.0,\n  \"username\": \"PoteznyKibel99\"\n}\n";
/// Set for a second process, which plays the game's part in the test that started it.
const CHILD_FOLDER: &str = "SAVES_TEST_CHILD_FOLDER";

fn save_in(folder: &Path) -> PathBuf {
    folder.join("savegame.save")
}

fn folder_with(bytes: impl AsRef<[u8]>) -> TempDir {
    let folder = tempdir().unwrap();
    fs::write(save_in(folder.path()), bytes).unwrap();
    folder
}

fn open(folder: &Path) -> Store<Save> {
    Store::open(folder).0
}

fn record_in(folder: &Path) -> f64 {
    save::read(&save_in(folder)).unwrap().personal_best
}

#[test]
fn a_save_from_notepad_reads_like_a_clean_one() {
    let utf16 = |order: fn(u16) -> [u8; 2]| format!("\u{feff}{PLAIN}").encode_utf16().flat_map(order).collect();
    let variants: [Vec<u8>; 6] = [
        PLAIN.into(),
        format!("\u{feff}{PLAIN}").into(),
        PLAIN.replace('\n', "\r\n").into(),
        PLAIN.replace("123.0", "123").into(),
        utf16(u16::to_le_bytes),
        utf16(u16::to_be_bytes),
    ];
    for bytes in variants {
        let save = save::read(&save_in(folder_with(bytes).path())).unwrap();
        assert_eq!((save.personal_best, save.username.as_str()), (123.0, "PoteznyKibel99"));
    }
}

#[test]
fn a_name_typed_into_the_save_is_tidied() {
    let folder = folder_with(PLAIN.replace("PoteznyKibel99", " Z\u{307}ubr  Wilk "));
    assert_eq!(open(folder.path()).get().username, "Żubr Wilk");
}

#[test]
fn a_bad_save_is_kept_and_its_cause_is_named() {
    let cases: [(Vec<u8>, &str); 6] = [
        (Vec::new(), "EOF"),
        (PLAIN.replace("123.0", "123,5").into(), "line 2"),
        (PLAIN.replace("personal_best", "record").into(), "personal_best"),
        (b"{\"personal_best\": 1, \"username\": \"Pot\xea\xbfny\"}".into(), "UTF-8"),
        (vec![b' '; (1 << 20) + 1], "1 MiB"),
        (br#"{"version": 2, "personal_best": {"metres": 9}}"#.into(), "newer version"),
    ];
    for (bytes, cause) in cases {
        let folder = folder_with(&bytes);
        let (mut store, trouble) = Store::<Save>::open(folder.path());
        let message = trouble.filter(|trouble| !trouble.recovered).unwrap().to_string();
        assert!(message.contains(cause) && message.contains("savegame.save"), "{message}");
        store.update(|save| save.beat_record(50.0)).unwrap();
        assert_eq!(fs::read(save_in(folder.path())).unwrap(), bytes);
        assert_eq!(open(folder.path()).get().personal_best, 50.0);
    }
}

#[test]
fn play_goes_on_from_the_last_good_copy_and_is_merged_into_the_mended_save() {
    let folder = tempdir().unwrap();
    open(folder.path()).update(|save| save.beat_record(200.0)).unwrap();
    fs::write(save_in(folder.path()), "{ torn").unwrap();

    let (mut store, trouble) = Store::<Save>::open(folder.path());
    assert!(matches!(trouble, Some(StoreError { cause: Cause::Json(_), recovered: true, .. })));
    assert_eq!(store.get().personal_best, 200.0);
    store.update(|save| save.beat_record(300.0)).unwrap();

    fs::write(save_in(folder.path()), PLAIN).unwrap();
    open(folder.path()).update(|_| ()).unwrap();
    let mended = save::read(&save_in(folder.path())).unwrap();
    assert_eq!((mended.personal_best, mended.username.as_str()), (300.0, "PoteznyKibel99"));
}

/// The files that were put aside under a dated name, oldest first.
fn dated(folder: &Path) -> Vec<PathBuf> {
    let mut names: Vec<_> = shared::file::list(folder).filter(|name| name.contains(".20")).collect();
    names.sort();
    names.iter().map(|name| folder.join(name)).collect()
}

fn played() -> TempDir {
    let folder = folder_with(PLAIN);
    open(folder.path()).update(|save| save.beat_record(200.0)).unwrap();
    folder
}

#[test]
fn a_missing_save_is_restored_and_an_emptier_one_costs_nothing() {
    let folder = played();
    fs::remove_file(save_in(folder.path())).unwrap();
    let (_, trouble) = Store::<Save>::open(folder.path());
    assert!(matches!(trouble, Some(StoreError { cause: Cause::Missing, recovered: true, .. })));
    assert_eq!(record_in(folder.path()), 200.0);

    fs::write(save_in(folder.path()), r#"{"personal_best": 0}"#).unwrap();
    open(folder.path()).update(|_| ()).unwrap();
    assert_eq!(record_in(folder.path()), 200.0);
}

#[test]
fn a_damaged_backup_is_put_aside_and_not_overwritten() {
    let folder = tempdir().unwrap();
    fs::write(folder.path().join("savegame.save.v1.backup"), "{ torn").unwrap();
    let (mut store, trouble) = Store::<Save>::open(folder.path());
    assert!(trouble.unwrap().to_string().contains("backup"));
    store.update(|save| save.beat_record(5.0)).unwrap();
    assert_eq!(fs::read_to_string(&dated(folder.path())[0]).unwrap(), "{ torn");
}

#[test]
fn an_odd_field_costs_that_field_alone_and_the_original_is_kept() {
    for (from, to, told, record, name) in [
        ("99", "🐺", "username: a name cannot hold the character 🐺", 123.0, ""),
        ("99", &"9".repeat(20), "username: a name has at most 24", 123.0, ""),
        ("123.0", "-1", "personal_best: -1 is below 0", 0.0, "PoteznyKibel99"),
        ("123.0", "\"far\"", "personal_best: invalid type", 0.0, "PoteznyKibel99"),
    ] {
        let text = PLAIN.replace(from, to);
        let folder = folder_with(&text);
        // A tool is given no record that the file does not hold.
        assert_eq!(
            save::read(&save_in(folder.path())).ok().map(|save| save.personal_best),
            name.is_empty().then_some(record)
        );
        let (store, trouble) = Store::<Save>::open(folder.path());
        assert!(trouble.unwrap().to_string().contains(told), "{told}");
        assert_eq!((store.get().personal_best, store.get().username.as_str()), (record, name));
        assert!(Store::<Save>::open(folder.path()).1.is_none());
        assert_eq!(fs::read_to_string(&dated(folder.path())[0]).unwrap(), text);
    }
    assert_eq!(open(folder_with(PLAIN.replace("PoteznyKibel99", "\u{93f}")).path()).get().username, "\u{93f}");
}

#[test]
fn an_odd_setting_costs_no_other_however_deep_it_is() {
    let folder = tempdir().unwrap();
    let odd =
        r#"{"shake": 7, "blood": false, "language": "tlh", "bindings": {"dive": {"key": "Any", "pad": "North"}}}"#;
    fs::write(folder.path().join("settings.json"), odd).unwrap();
    let (store, trouble) = Store::<Settings>::open(folder.path());
    let Cause::OddFields(fields) = trouble.unwrap().cause else { panic!("no field is named") };
    assert_eq!(Vec::from_iter(fields.iter().map(|(path, _)| path)), ["bindings.dive.key", "language", "shake"]);
    assert_eq!(*store.get(), store::from_json(r#"{"blood": false, "bindings": {"dive": {"pad": "North"}}}"#).unwrap());
}

#[test]
fn a_fresh_start_keeps_the_name_and_only_the_player_brings_the_old_save_back() {
    let folder = played();
    let (mut second_copy, old) = (open(folder.path()), open(folder.path()).get().clone());
    open(folder.path()).start_afresh().unwrap();
    second_copy.update(|save| save.merge(old.clone())).unwrap();
    fs::remove_file(save_in(folder.path())).unwrap();
    assert_eq!(*open(folder.path()).get(), Save { username: old.username.clone(), generation: 1, ..Save::default() });

    let [kept] = &dated(folder.path())[..] else { panic!("one save is kept") };
    assert_eq!(save::read(kept).unwrap(), old);
    fs::rename(kept, save_in(folder.path())).unwrap();
    second_copy.update(|_| ()).unwrap();
    assert_eq!(*open(folder.path()).get(), Save { generation: 1, ..old });
}

#[test]
fn a_fresh_start_puts_a_damaged_save_aside() {
    let folder = folder_with("{ torn");
    open(folder.path()).start_afresh().unwrap();
    assert!(Store::<Save>::open(folder.path()).1.is_none());
    assert_eq!(fs::read_to_string(&dated(folder.path())[0]).unwrap(), "{ torn");
}

#[cfg(unix)]
#[test]
fn a_link_is_written_through_and_one_whose_target_is_away_loses_nothing() {
    let root = tempdir().unwrap();
    let [data, drive, away] = ["data", "drive", "away"].map(|name| root.path().join(name));
    [&data, &drive].iter().for_each(|folder| fs::create_dir(folder).unwrap());
    std::os::unix::fs::symlink("../drive/savegame.save", save_in(&data)).unwrap();
    open(&data).update(|save| save.beat_record(100.0)).unwrap();
    assert_eq!(record_in(&drive), 100.0);

    fs::rename(&drive, &away).unwrap();
    let (mut store, trouble) = Store::<Save>::open(&data);
    assert!(trouble.unwrap().to_string().contains("whose folder is not there"));
    store.update(|save| save.personal_best += 50.0).unwrap();
    assert!(!drive.exists());

    fs::rename(&away, &drive).unwrap();
    open(&data).update(|_| ()).unwrap();
    assert_eq!((record_in(&drive), save_in(&data).is_symlink()), (150.0, true));
}

/// The save as a later version might have it.
#[derive(Clone, Default, Serialize, Deserialize)]
struct Later {
    record: f64,
}

impl Stored for Later {
    const FILE: &'static str = <Save>::FILE;
    const MIGRATIONS: &'static [Migration] = &[|fields| {
        let record = fields.remove("personal_best");
        fields.extend(record.map(|record| ("record".to_owned(), record)));
    }];

    fn merge(&mut self, other: Self) {
        self.record = self.record.max(other.record);
    }
}

#[test]
fn a_file_migrates_and_what_the_earlier_version_does_afterwards_is_not_lost() {
    let folder = played();
    let mut later = Store::<Later>::open(folder.path()).0;
    assert_eq!(later.update(|save| save.record).unwrap(), 200.0);

    let (mut earlier, trouble) = Store::<Save>::open(folder.path());
    assert!(matches!(trouble, Some(StoreError { cause: Cause::Newer(2), recovered: true, .. })));
    earlier.update(|save| save.personal_best += 1.0).unwrap();
    assert_eq!(later.update(|save| save.record).unwrap(), 201.0);
}

#[test]
fn the_first_releases_interim_file_is_merged_in() {
    let folder = played();
    fs::write(folder.path().join("savegame.save.interim"), PLAIN.replace("123", "300")).unwrap();
    open(folder.path()).update(|_| ()).unwrap();
    assert_eq!(record_in(folder.path()), 300.0);
}

#[test]
fn a_tool_keeps_the_fields_that_it_does_not_know() {
    let folder = folder_with(r#"{"version": 1, "personal_best": 1.5, "purchases": ["fur-1"]}"#);
    open(folder.path()).update(|save| save.username = "Wilk".into()).unwrap();
    assert_eq!(open(folder.path()).get().progress["purchases"][0], "fur-1");
}

#[test]
fn a_value_that_could_not_be_read_back_is_not_written() {
    let folder = folder_with(PLAIN);
    assert!(open(folder.path()).update(|save| save.personal_best = f64::NAN).is_err());
    assert_eq!(record_in(folder.path()), 123.0);
}

#[test]
fn two_copies_at_once_lose_no_change() {
    let folder = tempdir().unwrap();
    std::thread::scope(|scope| {
        for mut store in [open(folder.path()), open(folder.path())] {
            scope.spawn(move || (0..40).for_each(|_| store.update(|save| save.personal_best += 1.0).unwrap()));
        }
    });
    assert_eq!(record_in(folder.path()), 80.0);
}

#[test]
fn a_change_that_could_not_be_written_is_written_once_it_can_be() {
    let folder = folder_with(PLAIN);
    let mut store = open(folder.path());
    // Unlike a folder's permissions, this stops root too.
    let obstacle = folder.path().join("savegame.save.lock");
    fs::create_dir(&obstacle).unwrap();
    assert!(store.update(|save| save.beat_record(500.0)).is_err());
    assert_eq!((store.get().personal_best, record_in(folder.path())), (500.0, 123.0));

    fs::remove_dir(obstacle).unwrap();
    store.flush().unwrap();
    assert_eq!(record_in(folder.path()), 500.0);
}

#[cfg(unix)]
#[test]
fn a_disk_with_no_room_leaves_the_old_save_whole() {
    if let Some(folder) = std::env::var_os(CHILD_FOLDER) {
        let error = open(folder.as_ref()).update(|save| save.beat_record(500.0)).unwrap_err();
        return println!("refused: {error}");
    }
    let folder = folder_with(PLAIN);
    let mut command = Command::new("sh");
    command.args(["-c", r#"trap '' XFSZ; ulimit -f 0; exec "$0" --nocapture a_disk_with_no_room"#]);
    let output = command.arg(std::env::current_exe().unwrap()).env(CHILD_FOLDER, folder.path()).output().unwrap();
    assert!(String::from_utf8_lossy(&output.stdout).contains("refused: "), "{output:?}");
    assert_eq!(fs::read_to_string(save_in(folder.path())).unwrap(), PLAIN);
}

#[test]
fn two_hundred_kills_while_saving_leave_a_whole_save() {
    if let Some(folder) = std::env::var_os(CHILD_FOLDER) {
        let mut store = open(folder.as_ref());
        loop {
            store.update(|save| save.personal_best += 1.0).unwrap();
            eprintln!("{}", store.get().personal_best);
        }
    }
    let folder = folder_with(PLAIN);
    let mut random = Xoshiro256PlusPlus::seed_from_u64(1);
    for _ in 0..200 {
        let mut command = Command::new(std::env::current_exe().unwrap());
        command.args(["--nocapture", "two_hundred_kills"]).env(CHILD_FOLDER, folder.path());
        let mut child = command.stdout(Stdio::null()).stderr(Stdio::piped()).spawn().unwrap();
        let mut reports = BufReader::new(child.stderr.take().unwrap()).lines();
        let confirmed: f64 = reports.next().unwrap().unwrap().parse().unwrap();
        std::thread::sleep(Duration::from_micros(random.random_range(0..8000)));
        child.kill().unwrap();
        child.wait().unwrap();

        let save = save::read(&save_in(folder.path())).unwrap();
        assert!(save.personal_best >= confirmed);
        assert_eq!(save.username, "PoteznyKibel99");
    }
}
