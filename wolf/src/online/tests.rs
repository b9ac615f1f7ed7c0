//! The screen, with no window, against the real server.

use clap::Parser;
use playtest::{wait_for, wait_until};
use shared::cli::WindowArgs;
use shared::input::{Button, KeyCode, PadButton};
use shared::options::{Language, Quality};
use shared::store::Store;
use tempfile::TempDir;
use wolf_online::Server;
use wolf_online::newgrounds::Save;
use wolf_online::protocol::today;
use wolf_rules::{Autopilot, Content, Flight, Loadout, Pilot, Recording, Setup};

use super::contents::{Contents, Source};
use super::{Choice, Online};
use crate::app::App;
use crate::resources::Resources;

/// As wide as a made-up name gets.
const NAME: &str = "ChrupiacyZiemniak88";

struct Rig {
    app: App,
    online: Online,
    saves: Store<Save>,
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
        let (mut saves, _) = Store::<Save>::open(data.path());
        saves.update(|save| save.username = NAME.to_owned()).unwrap();
        let app = App::new(Resources::load(None).unwrap(), &args, Quality::Low).unwrap();
        Self { app, online: Online::new(data.path(), None), saves, data }
    }

    /// Starts a server on which these rivals have flown far, and names it in the settings.
    fn serve(&mut self, rivals: &[&str]) -> Server {
        let options = wolf_server::Options::parse_from(["", "--listen=127.0.0.1:0"]);
        let server =
            wolf_server::Server::bind(wolf_server::Options { db: self.data.path().join("db"), ..options }).unwrap();
        let address: Server = server.address().unwrap().to_string().parse().unwrap();
        std::thread::spawn(|| server.run());
        for (name, seed) in rivals.iter().zip(100..) {
            address.post(name, &format!("{seed:032}"), &fly(seed, Pilot::Expert).1).unwrap();
        }
        self.app.ui.change_settings(|settings| settings.server = address.to_string());
        address
    }

    fn fly(&mut self, seed: u64) -> Recording {
        let (flight, recording) = fly(seed, Pilot::Idle);
        self.saves.update(|save| save.progress.bank("test", &flight, today())).unwrap();
        self.online.flight_finished(&mut self.app.ui, &recording);
        recording
    }

    fn frame(&mut self) -> Option<Choice> {
        self.app.ui.begin_frame(shared::ui::MIN_WINDOW, 0.02);
        self.online.poll(&mut self.app.ui, &mut self.saves);
        let choice = self.online.screen(&mut self.app.ui, &self.app.art, self.saves.get());
        self.app.ui.end_frame();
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
            self.app.ui.input.tap(button);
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
        match self.online.contents(&self.app.ui.words, self.saves.get()) {
            Contents::Lines(lines) => lines.iter().map(|line| (line.rank.unwrap(), line.marked)).collect(),
            Contents::Blank { .. } => Vec::new(),
        }
    }

    fn assert_every_tab_fits_in_every_language(&mut self) {
        let sources = [Source::Own, Source::World, Source::Newgrounds];
        for (source, daily) in sources.into_iter().flat_map(|source| [(source, true), (source, false)]) {
            (self.online.view.source, self.online.view.daily) = (source, daily);
            for language in Language::ALL {
                self.app.ui.words.language = language;
                self.settle();
            }
        }
        assert_eq!(self.app.ui.text_faults(), [""; 0]);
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
    assert!(!rig.data.path().join("secret.json").exists());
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
    rig.saves.update(|save| save.personal_best = 1e6).unwrap();
    let own = rig.fly(1);
    let server = rig.serve(&["A", "B", "C", "D", "E", "F", "G", "H", "I", "J", "K", "L", "M", "N", "O"]);
    rig.open();
    let posted = server.scores(own.setup.board, 10, Some(NAME)).unwrap().remove(10);
    assert_eq!(posted.score, own.claim.distance_m);
    assert_eq!(rig.rows(), (1..=10).map(|rank| (rank, false)).chain([(posted.rank, true)]).collect::<Vec<_>>());
    assert_eq!(Vec::from_iter(rig.app.ui.notices()), ["Your record is on the leaderboard"]);
    rig.assert_every_tab_fits_in_every_language();
}

#[test]
fn a_name_that_is_taken_is_told_and_its_row_is_not_the_players() {
    let mut rig = Rig::new();
    rig.serve(&[NAME]);
    rig.fly(1);
    rig.open();
    assert_eq!(Vec::from_iter(rig.app.ui.notices()), [format!("The name {NAME} is taken")]);
    assert_eq!(rig.rows(), [(1, false)]);
    rig.assert_every_tab_fits_in_every_language();

    rig.saves.update(|save| save.username = "Another".to_owned()).unwrap();
    rig.open();
    assert_eq!(rig.rows(), [(1, false), (2, true)]);
}

#[test]
fn a_wrong_address_and_an_outage_are_told() {
    let mut rig = Rig::new();
    rig.app.ui.change_settings(|settings| settings.server = "ftp://scores".to_owned());
    rig.open();
    rig.assert_every_tab_fits_in_every_language();

    let hangs_up = std::net::TcpListener::bind("127.0.0.1:0").unwrap();
    let url = format!("http://{}", hangs_up.local_addr().unwrap());
    std::thread::spawn(move || hangs_up.incoming().for_each(drop));
    let config =
        serde_json::json!({ "app_id": "1:a", "key": "AAAAAAAAAAAAAAAAAAAAAA==", "gateway": url, "scoreboard": 1 });
    std::fs::write(rig.data.path().join("newgrounds.json"), config.to_string()).unwrap();
    rig.online = Online::new(rig.data.path(), url.parse().ok());
    rig.app.ui.words.language = Language::En;
    rig.fly(1);
    rig.open();
    let notices = ["That is not a server’s address", "The leaderboard is offline. Your record will be sent later"];
    assert_eq!(Vec::from_iter(rig.app.ui.notices()), notices);
    rig.assert_every_tab_fits_in_every_language();
}
