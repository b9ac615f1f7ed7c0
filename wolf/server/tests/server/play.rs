//! The browser game's folder, served with `--web`.

use std::fs;

use serde_json::json;

use crate::support::*;

fn with_game() -> Running {
    let folder = tempfile::tempdir().unwrap();
    fs::create_dir_all(folder.path().join("web/sound")).unwrap();
    for (name, contents) in [
        ("index.html", "the game"),
        ("server.json", r#"{"server": "https://elsewhere.example.org"}"#),
        ("wolf.js", &"let wolf;".repeat(100)),
        ("wolf.wasm", "plain"),
        ("wolf.wasm.gz", "packed beforehand"),
        ("sound/howl.ogg", &"awoo".repeat(100)),
    ] {
        fs::write(folder.path().join("web").join(name), contents).unwrap();
    }
    Running::in_folder(folder, &["--web=web"])
}

#[test]
fn the_folder_is_served_at_play_with_this_server_as_its_board() {
    let server = with_game();
    assert_eq!(server.visit("/play/?watch=3").text(), "the game");
    assert_eq!(server.get("/play/server.json").json(), json!({ "server": "../" }));
    for (path, location) in [("/play", "play/"), ("/play?race=3&rival=A%20B", "play/?race=3&rival=A%20B")] {
        let reply = server.get(path);
        assert_eq!((reply.status, reply.header("location").as_str()), (307, location));
    }
    for path in ["/play/missing.js", "/play/sound", "/play/sound/", "/play/..%2fscores.sqlite"] {
        server.get(path).assert_refused(404, "no such file");
    }
    assert!(server.visit("/play/missing.html").text().contains("<base href=\"./../\">"));
}

#[test]
fn files_have_their_types_and_are_compressed_for_those_who_accept_it() {
    let server = with_game();
    for (file, kind, encoding) in [
        ("wolf.wasm", "application/wasm", "gzip"),
        ("wolf.js", "text/javascript", "gzip"),
        ("sound/howl.ogg", "audio/ogg", ""),
    ] {
        let path = format!("/play/{file}");
        let (plain, packed) = (server.get(&path), server.get_with(&path, "accept-encoding", "gzip, br"));
        assert_eq!(plain.body, fs::read(server.file("web").join(file)).unwrap());
        assert_eq!([&plain, &packed].map(|reply| reply.header("content-type")), [kind; 2]);
        assert_eq!([&plain, &packed].map(|reply| reply.header("content-encoding")), ["", encoding]);
        assert!(packed.header("vary").contains("accept-encoding"));
    }
    assert_eq!(server.get_with("/play/wolf.wasm", "accept-encoding", "gzip").text(), "packed beforehand");
    assert!(server.get_with("/play/wolf.js", "accept-encoding", "gzip").body.len() < 200);
}

#[test]
fn a_file_is_sent_again_only_once_it_has_changed() {
    let server = with_game();
    let first = server.get("/play/wolf.js");
    assert_eq!(first.header("cache-control"), "no-cache");
    let again = || server.get_with("/play/wolf.js", "if-none-match", &first.header("etag"));
    assert_eq!(again().status, 304);
    assert_eq!(server.get_with("/play/wolf.js", "if-modified-since", &first.header("last-modified")).status, 304);
    fs::write(server.file("web/wolf.js"), "newer").unwrap();
    assert_eq!(again().text(), "newer");
}

#[test]
fn rows_open_in_the_game_if_it_is_served_and_are_downloads_if_not() {
    let [with, without] = [with_game(), Running::start()].map(|server| {
        server.submit("Żaba & Ala", &flight(1)).assert_accepted();
        server.visit("/").text()
    });
    assert_eq!(between(&with, "href=\"play/", "\""), ["", "?watch=1", "?race=1&amp;rival=%C5%BBaba%20%26%20Ala"]);
    assert!(!with.contains("To get the game"));
    assert!(!without.contains("href=\"play/") && without.contains("href=\"replays/1\""));
    assert!(without.contains("To get the game"));
}

#[test]
fn a_folder_without_the_game_is_refused_before_anything_is_made() {
    let folder = tempfile::tempdir().unwrap();
    let failure = operate(&folder, &["--listen=127.0.0.1:0", "--web=typo"]).unwrap_err();
    assert!(failure.contains("typo has no index.html"), "{failure}");
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 0);
}
