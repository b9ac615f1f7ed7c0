//! The campaign's map, briefings, HUD and results.

use std::path::PathBuf;

use shared::options::Language;
use tanks_rules::{Content, MissionRecord, Recording, Team};

use super::*;

const ERRAND: &str = include_str!("../../tests/samples/errand.toml");

/// The ids of the built-in missions.
fn ids() -> Vec<String> {
    Content::load(None).unwrap().missions.iter().map(|mission| mission.id.clone()).collect()
}

fn write_mission(folder: &TempDir, id: &str, text: &str) -> PathBuf {
    let path = folder.path().join(format!("mod/tanks/rules/missions/{id}.toml"));
    shared::file::write(&path, text.as_bytes()).unwrap();
    path
}

impl Rig {
    /// With a short errand in place of each of these missions.
    fn with_errands(folder: &TempDir, ids: &[&str], flags: &str) -> Self {
        ids.iter().for_each(|id| _ = write_mission(folder, id, ERRAND));
        Self::new(folder.path(), &format!("{flags} --content {}", folder.path().join("mod").display()))
    }

    /// As if the mod's missions were the game's own.
    fn counting(mut self) -> Self {
        self.game.app.practice = false;
        self
    }

    /// And waits for its results, and for their stars.
    fn run_errand(&mut self) {
        self.hold(KeyCode::KeyW, 4.0);
        assert_eq!(self.battle().outcome(), Some(Outcome::Won));
        self.wait(5.0);
        self.press(&[], "debrief");
    }

    fn mission(&self) -> Option<&str> {
        self.game.app.mission.as_deref()
    }
}

fn tour(Buttons { confirm, back, pause, up, left, right, .. }: Buttons, language: Language) {
    let (folder, ids) = (TempDir::new().unwrap(), ids());
    let mut rig = Rig::with_errands(&folder, &[&ids[0], &ids[1]], &format!("--lang {}", language.code())).counting();
    rig.press(&[right, confirm], "map");
    rig.press(&[right, confirm], "map");
    rig.press(&[left, confirm], "briefing");
    rig.press(&[back], "map");
    rig.press(&[confirm, up, left], "briefing");
    rig.press(&[up, confirm], "round");
    assert_eq!(rig.battle().setup().difficulty, "easy");
    rig.run_errand();
    let won = MissionRecord { stars: [true, true, false], ticks: Some(rig.battle().tick()) };
    let recording = Recording::read(&rig.game.app.recordings.latest().unwrap()).unwrap();
    assert_eq!(recording.verify(&rig.game.app.content).unwrap().summary().stars, Some(2));
    rig.press(&[right, right, confirm], "replay");
    assert_eq!(rig.battle().objectives().len(), 1);
    rig.press(&[back, left, left, confirm], "briefing");
    assert_eq!(rig.mission(), Some(&*ids[1]));

    rig.press(&[confirm], "round");
    assert_eq!(rig.finish(PilotKind::Idle), Outcome::Lost);
    rig.press(&[confirm], "debrief");
    rig.press(&[confirm], "round");
    rig.press(&[pause, up, confirm], "map");
    rig.press(&[back], "title");
    rig.press(&[confirm], "round");
    assert!(rig.battle().mission().is_none());

    let records = saved(folder.path()).records;
    assert_eq!((records.mission(&ids[0]), records.stars()), (won, 2));
    let open = ids.iter().filter(|id| records.is_open(&rig.game.app.content, id));
    assert!(open.eq(&ids[..2]) && records.medals.is_empty());
    assert_eq!(rig.game.app.parts().text_faults(), [""; 0]);
}

#[test]
fn the_campaign_is_played_by_keyboard_alone() {
    tour(KEYS, Language::Ro);
}

#[test]
fn the_campaign_is_played_by_gamepad_alone() {
    tour(PAD, Language::Pl);
}

#[test]
fn the_campaign_is_played_by_mouse() {
    let (folder, ids) = (TempDir::new().unwrap(), ids());
    let mut rig = Rig::with_errands(&folder, &[&ids[0]], "--lang en").counting();
    rig.click(400.0, 220.0, "map");
    rig.click(130.0, 480.0, "briefing");
    rig.click(200.0, 640.0, "round");
    rig.run_errand();
    rig.click(530.0, 620.0, "round");
    rig.run_errand();
    rig.click(970.0, 620.0, "map");
    rig.click(130.0, 685.0, "title");
}

#[test]
fn a_first_win_leads_the_map_on_to_the_next_mission() {
    let (folder, ids) = (TempDir::new().unwrap(), ids());
    let mut rig = Rig::with_errands(&folder, &[&ids[0]], &format!("--mission {}", ids[0])).counting();
    rig.press(&[KEYS.confirm], "round");
    rig.run_errand();
    rig.press(&[KEYS.back, KEYS.confirm], "briefing");
    assert_eq!(rig.mission(), Some(&*ids[1]));
}

#[test]
fn arrows_reach_every_mission_on_the_map() {
    let folder = TempDir::new().unwrap();
    let mut rig = Rig::new(folder.path(), "");
    rig.press(&[KEYS.right, KEYS.confirm], "map");
    for mission in (1..ids().len()).chain([ids().len() - 1]) {
        rig.press(&[KEYS.right], "map");
        assert_eq!(rig.game.app.ui.focus(), mission);
    }
    rig.press(&vec![KEYS.left; ids().len()], "map");
    rig.press(&[KEYS.down, KEYS.confirm], "title");
}

#[test]
fn a_locked_mission_by_flag_is_practice_and_the_last_leads_to_the_ending() {
    let (folder, last) = (TempDir::new().unwrap(), "24_a");
    for language in Language::ALL {
        let flags = format!("--mission {last} --lang {}", language.code());
        let mut rig = Rig::with_errands(&folder, &[last], &flags).counting();
        rig.press(&[KEYS.confirm], "round");
        rig.run_errand();
        rig.press(&[KEYS.confirm], "ending");
        rig.wait(1.0);
        rig.press(&[KEYS.confirm], "map");
        assert_eq!(rig.game.app.parts().text_faults(), [""; 0]);
    }
    assert_eq!(saved(folder.path()), Save::default());
}

#[test]
fn a_mods_own_missions_are_reached_from_the_map() {
    let (folder, names) = (TempDir::new().unwrap(), Vec::from_iter((10..24).map(|number| format!("fort_{number}"))));
    let mut rig = Rig::with_errands(&folder, &names.iter().map(String::as_str).collect::<Vec<_>>(), "");
    rig.press(&[KEYS.right, KEYS.confirm], "map");
    rig.click(130.0, 630.0, "extras");
    rig.press(&[KEYS.right, KEYS.up, KEYS.right, KEYS.up, KEYS.confirm], "briefing");
    assert_eq!(rig.mission(), Some("fort_23"));
}

#[test]
fn saving_a_mission_restarts_it_and_a_mistake_leaves_the_last_good_one_running() {
    let folder = TempDir::new().unwrap();
    let mut rig = Rig::with_errands(&folder, &["fort"], "--mission fort");
    rig.press(&[KEYS.confirm], "round");
    rig.wait(2.0);
    write_mission(&folder, "fort", &ERRAND.replace("seconds = 60", "seconds = 120"));
    rig.wait(0.5);
    assert!(rig.battle().tick() < 60 && rig.battle().setup().seconds == 120);

    let path = write_mission(&folder, "fort", &ERRAND.replace("[0, 12]", "[0, 1200]"));
    rig.wait(1.5);
    let mistakes = |rig: &Rig| rig.game.app.watch.as_ref().unwrap().mistakes.clone();
    assert!(mistakes(&rig).unwrap().contains("fort.toml:13: [0, 1200] is off the map"), "{:?}", mistakes(&rig));
    assert!(rig.battle().tick() > 90 && rig.battle().setup().seconds == 120);
    std::fs::remove_file(path).unwrap();
    rig.wait(0.5);
    assert!(mistakes(&rig).unwrap().contains("no mission named \"fort\""));

    rig.game.app.input.set_focus(false);
    rig.wait(0.1);
    write_mission(&folder, "fort", ERRAND);
    rig.wait(1.0);
    rig.press(&[], "pause");
    assert_eq!((mistakes(&rig), rig.battle().tick(), rig.battle().setup().seconds), (None, 0, 60));
}

#[test]
fn a_mission_teaches_the_controls_and_its_radio_lines_take_turns() {
    let folder = TempDir::new().unwrap();
    let mut rig = Rig::with_errands(&folder, &["fort"], "--mission fort");
    rig.press(&[KEYS.confirm], "round");
    rig.wait(1.0);
    let line = |rig: &mut Rig| rig.scene().effects.radio.line.map(|line| line.index);
    assert_eq!((rig.prompt(), line(&mut rig)), (Some(Lesson::Drive), Some(0)));
    rig.hold(KeyCode::KeyW, 0.6);
    rig.wait(2.0);
    assert_eq!((rig.prompt(), line(&mut rig)), (Some(Lesson::Aim), Some(1)));
    rig.run_errand();
    rig.press(&[Button::Key(KeyCode::KeyR)], "round");
    rig.wait(0.1);
    assert!((1..20).contains(&rig.battle().tick()), "a retry has a countdown");
}

/// Plays each mission once, and shows its briefing, its HUD and its results in each language.
#[test]
fn every_missions_words_fit_and_its_allies_wear_their_own_colours() {
    let folder = TempDir::new().unwrap();
    let mut rig = Rig::new(folder.path(), "--seed 1");
    let in_each_language = |rig: &mut Rig| {
        for language in Language::ALL {
            rig.game.app.words.language = language;
            rig.game.frame([800, 450], Vec2::zeros(), 0.0).unwrap();
        }
    };
    rig.press(&[KEYS.right, KEYS.confirm], "map");
    for index in 0..ids().len() {
        rig.game.app.ui.restore_focus(index);
        in_each_language(&mut rig);
        rig.press(&[KEYS.confirm], "briefing");
        in_each_language(&mut rig);
        rig.press(&[KEYS.confirm], "round");
        let mut pilot = Pilot::new(PilotKind::Expert, 1);
        while rig.battle().outcome().is_none() {
            let scene = rig.scene();
            (0..20).for_each(|_| scene.run(0.1, 1.0, |battle| vec![pilot.input(battle)]));
            in_each_language(&mut rig);
        }
        let Scene { source, effects, .. } = rig.scene();
        for tank in source.battle().tanks().iter().filter(|tank| !tank.is_player()) {
            assert_eq!(effects.colours(tank) != tank.model.colours, tank.team == Team::PLAYERS);
        }
        rig.press(&[KEYS.confirm], "debrief");
        rig.wait(2.0);
        in_each_language(&mut rig);
        rig.press(&[KEYS.back], "map");
    }
    assert_eq!(rig.game.app.parts().text_faults(), [""; 0]);
}
