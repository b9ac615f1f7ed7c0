//! The screen, with no window, against the real server.

use clap::Parser;
use playtest::{wait_for, wait_until};
use shared::cli::WindowArgs;
use shared::input::{Button, KeyCode, PadButton};
use shared::options::Language;
use shared::platform::{block_on, today};
use tempfile::TempDir;
use wolf_online::Server;
use wolf_rules::{Autopilot, Content, Flight, Loadout, Pilot, Recording, Setup};

use super::contents::{Contents, Source};
use super::{Choice, Online};
use crate::app::App;
use crate::resources::Resources;
use crate::save::Profile;

/// As wide as a made-up name gets.
const NAME: &str = "ChrupiacyZiemniak88";

struct Rig {
    app: App,
    online: Online,
    profile: Profile,
    data: TempDir,
}

fn fly(seed: u64, pilot: Pilot) -> (Flight, Recording) {
    let mut flight = Flight::new(Content::stock(), Setup::new(seed, Loadout::stock())).unwrap();
    let recording = Autopilot::new(pilot).record(&mut flight, Pilot::Player);
    (flight, recording)
}

impl Rig {
    fn new() -> Self {
        let data = tempfile::tempdir().unwrap();
        let args =
            WindowArgs { data_dir: Some(data.path().to_owned()), lang: Some(Language::En), ..WindowArgs::default() };
        let mut app = App::new(Resources::load(None).unwrap(), &args).unwrap();
        let mut profile = Profile::open(data.path(), &app.words, &mut app.notices);
        profile.change(|save, _| save.username = NAME.to_owned());
        Self { online: Online::new(data.path(), None, &mut app.parts()), app, profile, data }
    }

    /// Starts a server on which these rivals have flown far, and names it in the settings.
    fn serve(&mut self, rivals: &[&str]) -> Server {
        let options = wolf_server::Options::parse_from(["", "--listen=127.0.0.1:0"]);
        let server =
            wolf_server::Server::bind(wolf_server::Options { db: self.data.path().join("db"), ..options }).unwrap();
        let address: Server = server.address().unwrap().to_string().parse().unwrap();
        std::thread::spawn(|| server.run());
        for (name, seed) in rivals.iter().zip(100..) {
            block_on(address.post(name, &format!("{seed:032}"), &fly(seed, Pilot::Expert).1)).unwrap();
        }
        let url = address.to_string();
        self.app.parts().change_settings(move |settings| settings.server.clone_from(&url));
        address
    }

    fn fly(&mut self, seed: u64) -> Recording {
        let (flight, recording) = fly(seed, Pilot::Idle);
        self.profile.change(move |save, ledger| save.progress.bank(ledger, &flight, today()));
        self.online.flight_finished(&mut self.app.parts(), &recording);
        recording
    }

    fn frame(&mut self) -> Option<Choice> {
        self.app.parts().begin_frame(shared::window::MIN_SIZE, 0.02);
        self.online.poll(&mut self.app.parts(), &mut self.profile);
        let (mut parts, art, ..) = self.app.split();
        let choice = self.online.screen(&mut parts, art, self.profile.save());
        self.app.parts().end_frame();
        choice
    }

    fn open(&mut self) {
        self.frame();
        self.online.open();
        self.app.ui.enter_screen();
        self.settle();
    }

    fn settle(&mut self) {
        wait_until("the requests to end", || self.frame().is_none() && !self.online.leaderboard.is_busy());
    }

    fn press(&mut self, buttons: &[Button]) -> Option<Choice> {
        let choices = buttons.iter().map(|&button| {
            self.app.input.tap(button);
            self.frame()
        });
        choices.fold(None, Option::or)
    }

    /// Presses buttons, and waits for what they choose.
    fn choose(&mut self, buttons: &[Button]) -> Choice {
        self.press(buttons).unwrap_or_else(|| wait_for("a choice", || self.frame()))
    }

    /// The rank of each row, and whether it is marked.
    fn rows(&mut self) -> Vec<(u64, bool)> {
        match self.online.contents(&self.app.words, self.profile.save()) {
            Contents::Lines(lines) => lines.iter().map(|line| (line.rank.unwrap(), line.marked)).collect(),
            Contents::Blank { .. } => Vec::new(),
        }
    }

    fn assert_every_tab_fits_in_every_language(&mut self) {
        let sources = [Source::Own, Source::World, Source::Newgrounds];
        for (source, daily) in sources.into_iter().flat_map(|source| [(source, true), (source, false)]) {
            (self.online.view.source, self.online.view.daily) = (source, daily);
            for language in Language::ALL {
                self.app.words.language = language;
                self.settle();
            }
        }
        assert_eq!(self.app.parts().text_faults(), [""; 0]);
    }
}

#[test]
fn with_no_server_the_board_has_the_players_ten_best_and_marks_the_latest() {
    let mut rig = Rig::new();
    let mut flights: Vec<_> = (0..12).map(|seed| fly(seed, Pilot::Idle).1).collect();
    flights.sort_by(|a, b| a.claim.distance_m.total_cmp(&b.claim.distance_m));
    flights.iter().for_each(|flight| drop(rig.fly(flight.setup.seed)));
    rig.open();
    assert_eq!(rig.rows(), (1..=10).map(|rank| (rank, rank == 1)).collect::<Vec<_>>());

    let [right, down, enter] = [KeyCode::ArrowRight, KeyCode::ArrowDown, KeyCode::Enter].map(Button::Key);
    assert!(matches!(rig.choose(&[down, enter]), Choice::Watch(recording) if recording == flights[11]));
    assert!(matches!(rig.choose(&[right, enter]), Choice::Race { rival: None, .. }));
    assert!(!rig.data.path().join("posted.json").exists());
}

#[test]
fn a_rivals_flight_is_watched_and_raced_by_keyboard_alone_and_by_gamepad_alone() {
    let keys = [KeyCode::ArrowRight, KeyCode::ArrowDown, KeyCode::Enter, KeyCode::Escape].map(Button::Key);
    let pad = [PadButton::Right, PadButton::Down, PadButton::South, PadButton::East].map(Button::Pad);
    let mut rig = Rig::new();
    rig.serve(&["Rival"]);
    let theirs = fly(100, Pilot::Expert).1;
    for [right, down, confirm, back] in [keys, pad] {
        rig.open();
        assert!(rig.press(&[right, confirm]).is_none() && rig.online.view.daily);
        assert!(rig.press(&[right, confirm]).is_none() && rig.online.view.source == Source::Own);
        assert!(matches!(rig.choose(&[back]), Choice::Back));

        rig.open();
        assert!(matches!(rig.choose(&[down, confirm]), Choice::Watch(recording) if recording == theirs));
        let Choice::Race { recording, rival } = rig.choose(&[right, confirm]) else { panic!("no race") };
        assert_eq!((&recording, rival.as_deref()), (&theirs, Some("Rival")));
    }
}

#[test]
fn the_best_flight_is_posted_when_a_server_is_set_and_its_rank_shows_below_the_top_ten() {
    let mut rig = Rig::new();
    rig.profile.change(|save, _| save.personal_best = 1e6);
    let own = rig.fly(1);
    let server = rig.serve(&["A", "B", "C", "D", "E", "F", "G", "H", "I", "J", "K", "L", "M", "N", "O"]);
    rig.open();
    let posted = block_on(server.scores(own.setup.board, 10, Some(NAME))).unwrap().remove(10);
    assert_eq!(posted.score, own.claim.distance_m);
    assert_eq!(rig.rows(), (1..=10).map(|rank| (rank, false)).chain([(posted.rank, true)]).collect::<Vec<_>>());
    assert_eq!(Vec::from_iter(rig.app.notices.headlines()), ["Your record is on the leaderboard"]);
    rig.assert_every_tab_fits_in_every_language();
}

#[test]
fn a_name_that_is_taken_is_told_and_its_row_is_not_the_players() {
    let mut rig = Rig::new();
    rig.serve(&[NAME]);
    rig.fly(1);
    rig.open();
    assert_eq!(Vec::from_iter(rig.app.notices.headlines()), [format!("The name {NAME} is taken")]);
    assert_eq!(rig.rows(), [(1, false)]);
    rig.assert_every_tab_fits_in_every_language();

    rig.profile.change(|save, _| save.username = "Another".to_owned());
    rig.open();
    assert_eq!(rig.rows(), [(1, false), (2, true)]);
}

#[test]
fn a_wrong_address_and_an_outage_are_told() {
    let mut rig = Rig::new();
    rig.app.parts().change_settings(|settings| settings.server = "ftp://scores".to_owned());
    rig.open();
    rig.assert_every_tab_fits_in_every_language();

    let hangs_up = std::net::TcpListener::bind("127.0.0.1:0").unwrap();
    let url = format!("http://{}", hangs_up.local_addr().unwrap());
    std::thread::spawn(move || hangs_up.incoming().for_each(drop));
    let config =
        serde_json::json!({ "app_id": "1:a", "key": "AAAAAAAAAAAAAAAAAAAAAA==", "gateway": url, "scoreboard": 1 });
    std::fs::write(rig.data.path().join("newgrounds.json"), config.to_string()).unwrap();
    rig.online = Online::new(rig.data.path(), url.parse().ok(), &mut rig.app.parts());
    rig.app.words.language = Language::En;
    rig.fly(1);
    rig.open();
    let notices = ["That is not a server’s address", "The leaderboard is offline. Your record will be sent later"];
    assert_eq!(Vec::from_iter(rig.app.notices.headlines()), notices);
    rig.assert_every_tab_fits_in_every_language();
}

#[test]
fn a_bad_certificate_is_named_and_is_not_called_an_outage() {
    let mut rig = Rig::new();
    let url = playtest::tls::Authority::named("Stranger").proxy(&rig.serve(&[]).to_string(), "127.0.0.1", 9999);
    rig.app.parts().change_settings(move |settings| settings.server.clone_from(&url));
    rig.fly(1);
    rig.open();
    let notices = Vec::from_iter(rig.app.notices.headlines());
    assert_eq!(notices, ["The server’s certificate was refused. Your record will be sent later"]);
    let shown = rig.online.contents(&rig.app.words, rig.profile.save());
    assert!(
        matches!(shown, Contents::Blank { headline: "board-certificate", detail, .. } if detail.contains("authority"))
    );
    rig.assert_every_tab_fits_in_every_language();
}

#[test]
fn the_servers_board_shows_in_a_mod() {
    let (mut rig, content) = (Rig::new(), tempfile::tempdir().unwrap());
    let (server, data_dir) = (rig.serve(&["Rival"]), Some(rig.data.path().to_owned()));
    let args = WindowArgs { data_dir, content: Some(content.path().to_owned()), ..WindowArgs::default() };
    rig.app.admit_player(&args, None, Some(server)).unwrap();
    rig.app.poll();
    (rig.online, rig.profile) = (rig.app.online.take().unwrap(), std::mem::take(&mut rig.app.profile));
    assert!(rig.online.leaderboard.server().is_some() && !rig.profile.is_kept());
    rig.open();
    assert_eq!(rig.rows(), [(1, false)]);
}

#[test]
fn two_copies_of_one_folder_are_one_player_and_lose_no_coin_when_they_meet() {
    let [mut home, mut laptop] = [Rig::new(), Rig::new()];
    let reopen = |rig: &mut Rig| {
        rig.profile.close(&rig.app.words, &mut rig.app.notices);
        rig.profile = Profile::open(rig.data.path(), &rig.app.words, &mut rig.app.notices);
        rig.profile.progress().earned()
    };
    home.fly(1);
    let (common, _) = (reopen(&mut home), reopen(&mut laptop));
    let mut copy = std::process::Command::new("cp");
    assert!(copy.arg("-a").arg(home.data.path().join(".")).arg(laptop.data.path()).status().unwrap().success());
    reopen(&mut laptop);

    let server = home.serve(&[]);
    laptop.online = Online::new(laptop.data.path(), Some(server), &mut laptop.app.parts());
    let earned = [(&mut home, 2), (&mut laptop, 3)].map(|(rig, seed)| {
        rig.fly(seed);
        rig.open();
        assert_eq!(rig.rows(), [(1, true)]);
        reopen(rig) - common
    });
    std::fs::copy(laptop.data.path().join("savegame.save"), home.data.path().join("savegame.save")).unwrap();
    assert_eq!((reopen(&mut home), home.profile.progress().flights()), (common + earned[0] + earned[1], 3));
    // Starting again in the same folder begins no ledger.
    let ledgers = &serde_json::to_value(home.profile.progress()).unwrap()["installations"];
    assert_eq!(ledgers.as_object().unwrap().len(), 2);
}
