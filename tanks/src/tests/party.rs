//! Playing together: the lobby, a split screen, and a network game on loopback.

use shared::input::{PadEvent, SecondDevice, Stick};
use shared::options::Language;
use shared::ui::vec2;
use tanks_rules::{Mode, Recording};

use super::*;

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
