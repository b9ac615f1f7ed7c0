//! The real game and the real server.

use std::path::Path;
use std::process::Command;

use clap::Parser;
use playtest::tls::Authority;
use shared::platform::block_on;
use wolf_online::Server;
use wolf_rules::Board;

const WOLF: &str = env!("CARGO_BIN_EXE_wolf");

/// Serves from a thread of this process, because Cargo gives a test the executables of its own package only.
fn serve(folder: &Path, flags: &[&str]) -> Server {
    let options = wolf_server::Options::parse_from(["wolf-server"].iter().chain(flags));
    let server =
        wolf_server::Server::bind(wolf_server::Options { db: folder.join("scores.sqlite"), ..options }).unwrap();
    let address = server.address().unwrap().to_string().parse().unwrap();
    std::thread::spawn(|| server.run());
    address
}

/// What a command prints, or its failure.
fn wolf(folder: &Path, line: &str) -> Result<String, String> {
    let output = Command::new(WOLF)
        .args(line.split(' '))
        .current_dir(folder)
        .env("SSL_CERT_FILE", "roots.pem")
        .output()
        .unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    if output.status.success() { Ok(text(output.stdout)) } else { Err(text(output.stderr)) }
}

#[test]
fn submit_and_scores_work_from_a_terminal_and_fail_with_the_servers_reason() {
    let folder = tempfile::tempdir().unwrap();
    let run = |line: &str| wolf(folder.path(), line);
    let flown: serde_json::Value = serde_json::from_str(&run("simulate --record one.rec").unwrap()).unwrap();
    let distance = shared::format::distance(flown["distance_m"].as_f64().unwrap());
    assert_eq!(run("scores --data-dir ala").unwrap(), "No flights yet\n");
    assert!(run("submit one.rec --data-dir ala").unwrap_err().contains("no server is set"));

    let strict = serve(folder.path(), &["--listen=127.0.0.1:0", "--posts-per-minute=1"]);
    let submit = format!("submit one.rec --data-dir ala --server {strict}");
    assert!(run(&submit).unwrap_err().ends_with("refused: the flight does not count: an autopilot flew it\n"));
    assert!(run(&submit).unwrap_err().contains("too many posts"));

    let server = serve(folder.path(), &["--listen=127.0.0.1:0", "--allow-autopilot"]);
    std::fs::write(folder.path().join("ala/settings.json"), format!(r#"{{"server": "{server}"}}"#)).unwrap();
    assert!(run("submit one.rec --data-dir ala").unwrap().starts_with(&format!("Posted {distance}")));
    let name = shared::save::read(&folder.path().join("ala/savegame.save")).unwrap().username;
    let words = |line: &str| run(line).unwrap().split_whitespace().collect::<Vec<_>>().join(" ");
    assert_eq!(words("scores --data-dir ala"), format!("1 {name} {distance} (you)"));
    assert_eq!(words(&format!("scores --data-dir bob --server {server}")), format!("1 {name} {distance}"));
    assert_eq!(words("scores --data-dir ala --board daily"), "No flights yet");
    assert!(run(&format!("submit one.rec --data-dir bob --server {server}")).unwrap_err().contains("another key"));
    assert!(run("submit missing.rec --data-dir ala").unwrap_err().contains("cannot read missing.rec"));
}

#[test]
fn a_score_goes_through_tls_and_a_bad_certificate_is_refused_and_named() {
    let (folder, authority) = (tempfile::tempdir().unwrap(), Authority::named("Trusted"));
    std::fs::write(folder.path().join("roots.pem"), authority.pem()).unwrap();
    let plain = serve(folder.path(), &["--listen=127.0.0.1:0", "--allow-autopilot"]).to_string();
    let run = |line: &str, server: &str| wolf(folder.path(), &format!("{line} --data-dir ala --server {server}"));
    wolf(folder.path(), "simulate --record one.rec").unwrap();
    for (server, cause) in [
        (authority.proxy(&plain, "127.0.0.1", 2001), "its certificate is out of date"),
        (authority.proxy(&plain, "scores.invalid", 9999), "its certificate is for another address"),
        (Authority::named("Stranger").proxy(&plain, "127.0.0.1", 9999), "its certificate is not from an authority"),
    ] {
        let failure = run("submit one.rec", &server).unwrap_err();
        assert!(failure.contains(cause) && !failure.contains("offline"), "{failure}");
    }
    let server = authority.proxy(&plain, "127.0.0.1", 9999);
    assert_eq!(run("scores", &server).unwrap(), "No flights yet\n");
    run("submit one.rec", &server).unwrap();
    assert!(run("scores", &server).unwrap().ends_with("(you)\n"));
}

#[cfg(target_os = "linux")]
#[test]
fn the_save_and_the_secret_go_to_the_users_data_folder_by_default() {
    let folder = tempfile::tempdir().unwrap();
    let server = serve(folder.path(), &["--listen=127.0.0.1:0", "--allow-autopilot"]).to_string();
    wolf(folder.path(), "simulate --record one.rec").unwrap();
    let mut submit = Command::new(WOLF);
    submit.args(["submit", "one.rec", "--server", &server]).current_dir(&folder);
    assert!(submit.env("HOME", folder.path()).env_remove("XDG_DATA_HOME").output().unwrap().status.success());
    for file in ["savegame.save", "secret.json"] {
        assert!(folder.path().join(".local/share/wolf").join(file).exists());
    }
}

#[cfg(target_os = "linux")]
#[test]
fn a_record_set_with_the_mouse_outlasts_a_silent_server_and_is_yellow_on_the_board() {
    use playtest::{Desktop, wait_for, wait_until};

    const SCREEN: [u32; 4] = [0, 0, 1280, 720];
    const SECOND_ROW: [u32; 4] = [110, 203, 800, 30];
    const YELLOW: [u8; 3] = [0xff, 0xd2, 0x3f];
    let (desktop, folder) = (Desktop::start([1280, 720]), tempfile::tempdir().unwrap());
    let click = |x: u32, y: u32| desktop.xdotool(&format!("mousemove {x} {y} click 1"));
    let silent = std::net::TcpListener::bind("127.0.0.1:0").unwrap();
    silent.set_nonblocking(true).unwrap();
    let (address, data) = (silent.local_addr().unwrap(), folder.path().join("player"));
    let mut command = desktop.command(WOLF);
    let game = desktop.launch(command.args(["--quality=low", &format!("--server={address}"), "--data-dir"]).arg(&data));
    let saved = || shared::store::read::<wolf_rules::Save>(&data.join("savegame.save")).unwrap();

    click(975, 390);
    let mut duds = 0;
    let unanswered = wait_for("the record to be posted", || {
        // The first of these to meet the cannon fires it; the others land on no button.
        desktop.xdotool("mousemove 480 470 mousedown 1 sleep 0.15 mouseup 1");
        // On a loaded machine the press can be too short to move him.
        if saved().is_some_and(|save| save.personal_best == 0.0 && save.progress.flights() > duds) {
            duds += 1;
            desktop.xdotool("sleep 1 key r");
        }
        silent.accept().ok()
    });
    let save = wait_for("the save", || saved().filter(|save| save.personal_best > 0.0));
    let result = desktop.screenshot();
    wait_until("the game to go on drawing", || desktop.screenshot().difference(&result, SCREEN) > 0.0);
    drop((unanswered, silent));
    wait_until("word of the outage", || game.printed().contains("The leaderboard is offline"));

    let server = serve(folder.path(), &[&format!("--listen={address}"), "--allow-autopilot"]);
    wolf(folder.path(), "simulate --upgrades max --record rival.rec").unwrap();
    wolf(folder.path(), &format!("submit rival.rec --data-dir rival --server {server}")).unwrap();
    let row =
        wait_for("the record to arrive", || block_on(server.scores(Board::AllTime, 10, None)).unwrap().get(1).cloned());
    assert_eq!((row.username, row.score), (save.username, save.personal_best));

    let is_yellow = || desktop.screenshot().count(SECOND_ROW, YELLOW, 6) > 12_000;
    desktop.xdotool("key Escape");
    click(1100, 570);
    wait_until("the yellow row", is_yellow);
    click(1120, 172);
    wait_until("the race with the rival", || !is_yellow());
}
