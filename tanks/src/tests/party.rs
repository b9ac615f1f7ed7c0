//! Playing together: the lobby, a split screen, and a network game on loopback.

use std::time::{Duration, Instant};

use shared::input::{PadEvent, SecondDevice, Stick};
use shared::options::Language;
use shared::ui::vec2;
use tanks_net::Finder;
use tanks_rules::{Mode, Recording};

use super::*;
use crate::screens::Network;

const JOIN: Button = Button::Key(KeyCode::KeyN);

impl Rig {
    fn press_pad(&mut self, pad: usize, button: PadButton, expected_screen: &str) {
        for down in [true, false] {
            self.game.app.input.pad_event(pad, PadEvent::Button(button, down));
            self.frame(Vec2::zeros(), DT);
        }
        self.press(&[], expected_screen);
    }

    /// Two at one keyboard, past the countdown.
    fn split(data_dir: &Path, flags: &str) -> Self {
        let mut rig = Self::new(data_dir, &format!("--players 2 {flags}"));
        rig.fix_seed(3);
        rig.press(&[JOIN], "lobby");
        rig.press(&[KEYS.confirm], "round");
        rig.wait(2.0);
        rig
    }
}

#[test]
fn each_player_at_a_split_screen_has_their_own_tank_turret_and_camera() {
    let folder = TempDir::new().unwrap();
    let mut rig = Rig::split(folder.path(), "--arena classic --enemies 0");
    let poses = |rig: &mut Rig| [0, 1].map(|id| rig.battle().tanks()[id].pose);
    let start = poses(&mut rig);
    rig.hold(KeyCode::KeyI, 0.5);
    rig.hold(KeyCode::ArrowLeft, 0.5);
    rig.press(&[Button::Key(KeyCode::KeyP), JOIN], "round");
    let then = poses(&mut rig);
    assert!((then[1].position - start[1].position).norm() > 1.0 && then[1].turret > 0.3);
    assert_eq!(then[0], start[0]);
    assert_eq!([0, 1].map(|id| rig.battle().tanks()[id].score.shots), [0, 1]);
    assert_eq!([0, 1].map(|pane| rig.scene().viewers[pane].camera.on_turret), [false, true]);

    // More than one tick may turn, so the rest follows.
    rig.frame(Vec2::x() * 400.0, DT);
    rig.wait(0.5);
    assert!((poses(&mut rig)[0].turret + 1.04).abs() < 0.01 && poses(&mut rig)[1].turret > 0.3);
    assert_eq!(rig.game.draw().unwrap().pictures.len(), 2);
}

#[test]
fn a_pad_joins_by_a_press_and_unplugging_it_pauses() {
    let folder = TempDir::new().unwrap();
    let mut rig = Rig::new(folder.path(), "");
    rig.press(&[KEYS.down, KEYS.right, KEYS.confirm], "lobby");
    rig.press_pad(5, PadButton::South, "lobby");
    rig.press_pad(5, PadButton::South, "round");
    rig.game.app.input.pad_event(5, PadEvent::Stick(Stick::Left, vec2(0.0, 1.0)));
    rig.wait(2.0);
    assert_eq!([0, 1].map(|id| rig.battle().tanks()[id].speed > 1.0), [false, true]);

    rig.game.app.input.pad_event(5, PadEvent::Gone);
    rig.wait(0.1);
    rig.press_pad(6, PadButton::South, "pause");
    assert_eq!(rig.game.app.input.second_device(), Some(SecondDevice::Pad(6)));
    rig.press_pad(6, PadButton::South, "round");
    rig.press(&[KEYS.pause, KEYS.up, KEYS.confirm], "lobby");
    rig.press(&[KEYS.back, KEYS.confirm], "round");
    assert_eq!((rig.battle().players().len(), rig.battle().setup().mode), (1, Mode::Attack));
}

#[test]
fn matches_between_players_end_in_standings_and_a_recording_that_verifies_in_every_language() {
    for (mode, language) in [("deathmatch", Language::En), ("flag", Language::Pl), ("flag", Language::Ro)] {
        let folder = TempDir::new().unwrap();
        let mut rig = Rig::split(folder.path(), &format!("--mode {mode} --seconds 90 --lang {}", language.code()));
        rig.finish(PilotKind::Expert);
        rig.wait(3.0);
        rig.press(&[], "standings");
        let recording = Recording::read(rig.game.app.last_kept.as_ref().unwrap()).unwrap();
        assert_eq!(recording.verify(&rig.game.app.content).unwrap().summary(), rig.battle().summary());
        rig.press(&[KEYS.right, KEYS.confirm, Button::Key(KeyCode::KeyE)], "replay");
        assert_eq!(rig.scene().viewers[0].tank, 1);
        rig.press(&[KEYS.back, KEYS.back], "lobby");
        // Through every mode.
        rig.game.app.ui.restore_focus(3);
        rig.press(&[KEYS.right; 5], "lobby");
        assert_eq!(rig.game.app.parts().text_faults(), [""; 0]);
    }
}

#[test]
fn a_party_has_its_own_table_and_its_stars_count() {
    let folder = TempDir::new().unwrap();
    let mut rig = Rig::split(folder.path(), "--difficulty easy");
    assert_eq!(rig.finish(PilotKind::Expert), Outcome::Time);
    let (setup, points) = (rig.battle().setup().clone(), rig.battle().points());
    rig.press(&[KEYS.confirm], "results");
    let records = saved(folder.path()).records;
    assert_eq!((records.table_of(&setup)[0].points, records.table("valley", "easy").len()), (points, 0));

    rig.press(&[KEYS.back], "lobby");
    rig.game.app.ui.restore_focus(3);
    rig.press(&[KEYS.right, KEYS.right], "lobby");
    rig.game.app.ui.restore_focus(0);
    rig.press(&[KEYS.confirm], "briefing");
    rig.press(&[KEYS.confirm], "round");
    assert_eq!((rig.finish(PilotKind::Expert), rig.battle().players().len()), (Outcome::Won, 2));
    assert!(saved(folder.path()).records.stars() > 0);
}

#[test]
fn each_of_a_party_takes_a_card_while_the_match_goes_on() {
    let folder = TempDir::new().unwrap();
    let mut rig = Rig::split(folder.path(), "--mode endless --difficulty easy");
    let mut pilots = Pilot::party(PilotKind::Expert, rig.battle().setup());
    while rig.battle().endless().unwrap().offer(1).is_empty() {
        rig.scene().run(DT, 1.0, |battle| pilots.iter_mut().map(|pilot| pilot.input(battle)).collect());
    }
    let (tick, card) = (rig.battle().tick(), rig.battle().endless().unwrap().offer(1)[1]);
    rig.wait(1.0);
    rig.press(&[Button::Key(KeyCode::Digit9)], "round");
    let endless = rig.battle().endless().unwrap();
    assert_eq!([0, 1].map(|player| endless.last_taken(player)), [None, Some(card)]);
    assert!(rig.battle().tick() > tick + 50);
}

/// Runs both games in real time until `done`.
#[track_caller]
fn until(rigs: &mut [&mut Rig], done: impl Fn(&mut [&mut Rig]) -> bool) {
    let (start, mut last) = (Instant::now(), Instant::now());
    while !done(rigs) {
        assert!(start.elapsed() < Duration::from_secs(60));
        std::thread::sleep(Duration::from_millis(10));
        let seconds = std::mem::replace(&mut last, Instant::now()).elapsed().as_secs_f32();
        rigs.iter_mut().for_each(|rig| rig.frame(Vec2::zeros(), seconds));
    }
}

impl Rig {
    fn lobby(&self) -> &tanks_net::Lobby {
        self.game.app.party.as_ref().unwrap().lobby.as_ref().unwrap()
    }

    fn is_in_round(&self) -> bool {
        matches!(self.game.front(), Some(Screen::Round(_)))
    }
}

#[test]
fn a_guest_finds_a_host_plays_twice_and_is_told_when_the_host_leaves() {
    let folders = [(); 2].map(|()| TempDir::new().unwrap());
    let mut host = Rig::new(folders[0].path(), "--host 127.0.0.1:0 --mode flag");
    let finder = Finder::at(vec![host.lobby().address().unwrap()]);
    let mut guest = Rig::new(folders[1].path(), "--mode deathmatch --lang pl");
    guest.game.app.input.end_split();
    guest.game.stack.open(Screen::Network(Network::new(&guest.game.app, finder)), &mut guest.game.app.ui);
    guest.press(&[KEYS.up, Button::Key(KeyCode::Delete)], "network");
    guest.game.app.input.type_text("{ $name }");
    guest.wait(1.5);
    while !guest.game.app.is_connected() {
        guest.game.app.input.move_cursor(pos2(600.0, 120.0));
        guest.wait(0.6);
        guest.game.app.input.tap(Button::Mouse(MouseButton::Left));
        guest.wait(0.2);
    }
    until(&mut [&mut host, &mut guest], |rigs| rigs[1].lobby().room().is_some());
    assert_eq!(host.lobby().room().unwrap().members[1].seat.name, "{ $name }");
    host.press(&[KEYS.confirm], "lobby");

    for _ in 0..2 {
        guest.wait(0.1);
        guest.game.app.ui.restore_focus(0);
        guest.press(&[KEYS.confirm], "lobby");
        until(&mut [&mut host, &mut guest], |rigs| rigs[0].lobby().can_start());
        host.press(&[KEYS.confirm], "round");
        until(&mut [&mut host, &mut guest], |rigs| rigs[1].is_in_round());
        assert_eq!((guest.battle().setup().mode, guest.scene().viewers[0].tank), (Mode::Flag, 1));
        guest.wait(0.1);
        guest.game.app.input.button(Button::Key(KeyCode::KeyW), true);
        until(&mut [&mut host, &mut guest], |rigs| rigs[0].battle().tanks()[1].speed > 3.0);

        // The match goes on under the host's menu, with a bot in their place.
        host.press(&[KEYS.pause], "pause");
        until(&mut [&mut host, &mut guest], |rigs| rigs[1].battle().is_bot(0));
        host.press(&[KEYS.up, KEYS.confirm], "lobby");
        until(&mut [&mut host, &mut guest], |rigs| !rigs[1].is_in_round() && !rigs[0].lobby().can_start());
    }
    let recording = Recording::read(guest.game.app.last_kept.as_ref().unwrap()).unwrap();
    assert!(recording.verify(&guest.game.app.content).unwrap().tick() > 0);
    host.press(&[KEYS.back], "lobby");
    until(&mut [&mut guest], |rigs| !rigs[0].game.app.is_connected());
    assert!(guest.game.app.notices.headlines().count() > 0);
    assert_eq!(saved(folders[1].path()).name.as_deref(), Some("{ $name }"));
    assert_eq!([&mut host, &mut guest].map(|rig| rig.game.app.parts().text_faults()), [[""; 0]; 2]);
}

#[test]
fn a_player_who_comes_back_looks_ahead_again() {
    let folder = TempDir::new().unwrap();
    let mut rig = Rig::new(folder.path(), "--mode deathmatch --difficulty hard --arena classic --seed 3");
    rig.press(&[KEYS.confirm], "round");
    for is_down in [true, false] {
        while rig.battle().player().is_wreck() != is_down {
            assert_eq!(rig.battle().outcome(), None);
            rig.wait(0.1);
        }
        rig.wait(2.0);
        assert_eq!(rig.scene().viewers[0].camera.is_orbited(), is_down);
    }
}
