use std::collections::BTreeMap;
use std::fs;

use include_dir::{Dir, include_dir};
use shared::content::{Files, Mistakes};

static BUILT_IN: Dir = include_dir!("$CARGO_MANIFEST_DIR/../resources/shared/lang");

fn with_mod(files: &[(&str, &[u8])]) -> Result<Files, Mistakes> {
    let content = tempfile::tempdir().unwrap();
    for (path, bytes) in files {
        let path = content.path().join("game").join(path);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, bytes).unwrap();
    }
    Files::built_in("game", &BUILT_IN).overridden_by(Some(content.path()))
}

#[test]
fn a_modder_replaces_files_and_adds_others() {
    let files = with_mod(&[("en/menus.ftl", b"mine"), ("en/more.ftl", b""), ("en/._more.ftl", b"\xff")]).unwrap();
    assert_eq!(files.text("en/menus.ftl").unwrap(), "mine");
    assert!(files.text("pl/menus.ftl").unwrap().contains("Ustawienia"));
    assert_eq!(files.list("en", "ftl").map(|(name, _)| name).collect::<Vec<_>>(), ["menus", "more"]);
}

#[test]
fn a_mistake_names_its_file_and_line() {
    let text = b"\xef\xbb\xbfspeed = 1\r\n\r\n[[effects]]\r\nkick = 2\r\n[[effects]]\r\n\r\nkick = -3\r\n";
    let files = with_mod(&[("thing.toml", text)]).unwrap();
    let wrong_type = files.toml::<BTreeMap<String, u32>>("thing.toml").unwrap_err();
    assert!(wrong_type.file.ends_with("game/thing.toml") && wrong_type.file.is_absolute());
    assert_eq!(wrong_type.line, 3);
    assert_eq!(files.mistake("thing.toml", "effects.1.kick", "negative").line, 7);
    assert_eq!(files.mistake("thing.toml", "effects.1.absent", "missing").line, 5);
}

#[test]
fn a_huge_file_and_a_missing_folder_are_refused() {
    let huge = with_mod(&[("huge.toml", &vec![b'#'; (1 << 20) + 1])]).unwrap_err().to_string();
    assert!(huge.contains("huge.toml") && huge.contains("1 MiB"), "{huge}");
    assert!(Files::empty("game").overridden_by(Some("no/such/folder".as_ref())).is_err());
}
