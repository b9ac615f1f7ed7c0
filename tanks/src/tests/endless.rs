//! The garage, and an endless match's cards and records.

use shared::options::Language;
use tanks_rules::{Gadget, MissionRecord, Mode, Recording, Setup};

use super::*;

const GARAGE_BUTTON: usize = 4;

fn earn_stars(data_dir: &Path, missions: usize) {
    let (mut store, content) =
        (shared::store::Store::<Save>::open(data_dir).0, tanks_rules::Content::load(None).unwrap());
    let win = MissionRecord { stars: [true; 3], ticks: Some(1) };
    store
        .update(|save| content.missions[..missions].iter().for_each(|mission| save.records.add_win(&mission.id, win)))
        .unwrap();
    store.flush().unwrap();
}

impl Rig {
    /// Lets the expert clear a wave. The cards are out, but take no press yet.
    fn reach_cards(&mut self) -> Vec<usize> {
        let Scene { source: Source::Live(battle, recorder), effects, .. } = self.scene() else { panic!("not live") };
        let mut pilot = Pilot::new(PilotKind::Expert, 1);
        while battle.endless().unwrap().offer(0).is_empty() {
            assert_eq!(battle.outcome(), None);
            let input = pilot.input(battle);
            recorder.step(battle, &[input]);
            effects.answer(battle, battle.events());
        }
        self.frame(Vec2::zeros(), DT);
        self.battle().endless().unwrap().offer(0).to_vec()
    }

    fn level(&mut self, upgrade: usize) -> u32 {
        self.battle().endless().unwrap().level(0, upgrade)
    }
}

#[test]
fn the_garage_gives_what_the_stars_have_unlocked_and_keeps_the_choice() {
    for (Buttons { confirm, back, down, left, right, .. }, language) in [(KEYS, "en"), (PAD, "pl"), (KEYS, "ro")] {
        let folder = TempDir::new().unwrap();
        earn_stars(folder.path(), 2);
        let mut rig = Rig::new(folder.path(), &format!("--lang {language}"));
        rig.press(&[right, down, confirm], "garage");
        // The light tank is open, and the next two are not.
        rig.press(&[right, confirm, right, confirm, right, confirm, left, left, left], "garage");
        rig.press(&[down, right, confirm, right, right, confirm, right, confirm], "garage");
        for widget in 0..16 {
            rig.game.app.ui.restore_focus(widget);
            rig.frame(Vec2::zeros(), DT);
        }
        rig.press(&[back], "title");
        assert_eq!(rig.game.app.parts().text_faults(), [""; 0]);
        rig.game.close();

        let mut next_run = Rig::new(folder.path(), "");
        next_run.press(&[confirm], "round");
        let Setup { tank, gadget, paint, .. } = next_run.battle().setup().clone();
        assert_eq!((tank.as_str(), gadget, paint.as_deref()), ("light", Gadget::Mine, Some("midnight")));
        let midnight = next_run.game.app.content.paints()[0].colours;
        assert_eq!(next_run.battle().player().model.colours, midnight);
        assert!(!next_run.game.app.practice);
    }
}

#[test]
fn a_locked_tank_or_gadget_by_flag_is_practice() {
    let folder = TempDir::new().unwrap();
    let practises = |flags| Rig::new(folder.path(), flags).game.app.practice;
    assert_eq!(["--tank player", "--tank light", "--gadget smoke"].map(practises), [false, true, true]);
    earn_stars(folder.path(), 2);
    assert_eq!(["--tank howitzer", "--tank light", "--gadget smoke"].map(practises), [true, false, false]);

    let mut rig = Rig::new(folder.path(), "--tank howitzer");
    rig.game.app.ui.restore_focus(GARAGE_BUTTON);
    rig.press(&[KEYS.confirm], "garage");
    rig.click(950.0, 56.0, "garage");
    rig.click(230.0, 640.0, "title");
    assert_eq!((rig.game.app.setup.tank.as_str(), saved(folder.path()).tank), ("ram", None));
}

#[test]
fn cards_hold_the_match_and_are_chosen_by_key_pad_or_mouse_and_a_defeat_sets_a_record() {
    let folder = TempDir::new().unwrap();
    let mut rig = Rig::new(folder.path(), "--mode endless --difficulty easy --lang ro");
    rig.fix_seed(1);
    rig.press(&[KEYS.confirm], "round");
    rig.wait(2.0);
    type Choice = fn(&mut Rig);
    let choices: [(usize, Choice); 3] = [
        (2, |rig| rig.press(&[Button::Key(KeyCode::Digit3)], "round")),
        (1, |rig| rig.press(&[PAD.right, PAD.confirm], "round")),
        (0, |rig| rig.click(320.0, 360.0, "round")),
    ];
    for (card, choose) in choices {
        let (upgrade, tick) = (rig.reach_cards()[card], rig.battle().tick());
        rig.press(&[KEYS.confirm], "round");
        rig.press(&[KEYS.pause], "pause");
        rig.press(&[KEYS.pause], "round");
        rig.wait(20.0);
        assert!(rig.battle().tick() == tick && !rig.game.wants_mouse());
        let level = rig.level(upgrade);
        choose(&mut rig);
        rig.wait(0.3);
        assert!(rig.level(upgrade) == level + 1 && rig.game.wants_mouse());
    }
    assert_eq!(rig.finish(PilotKind::Idle), Outcome::Destroyed);
    let summary = rig.battle().summary();
    rig.press(&[KEYS.confirm], "results");
    rig.wait(1.0);
    rig.press(&[KEYS.right, KEYS.right, KEYS.confirm], "replay");
    rig.press(&[KEYS.back, KEYS.back, KEYS.up, KEYS.up, KEYS.up, KEYS.right, KEYS.confirm], "scores");
    rig.press(&[KEYS.down, KEYS.down, KEYS.down, KEYS.down, KEYS.confirm], "replay");
    assert_eq!(rig.game.app.parts().text_faults(), [""; 0]);

    let setup = Setup { mode: Mode::Endless, difficulty: "easy".into(), ..Setup::default() };
    let best = saved(folder.path()).records.best(&setup).unwrap().clone();
    assert!(summary.score > 0 && (best.points, best.wave) == (summary.score, summary.wave));
    let recording = Recording::read(&rig.game.app.recordings.path(&best.date)).unwrap();
    assert_eq!(recording.verify(&rig.game.app.content).unwrap().summary(), summary);
}

#[test]
fn every_upgrade_has_an_icon_of_its_own_and_a_card_that_fits_in_each_language() {
    let folder = TempDir::new().unwrap();
    let app = &mut Rig::new(folder.path(), "").game.app;
    let (content, place) = (app.content.clone(), crate::screens::offer::CARD);
    assert!(content.upgrades.len() >= 20);
    for (index, upgrade) in content.upgrades.iter().enumerate() {
        assert!(content.upgrades[..index].iter().all(|other| other.icon != upgrade.icon), "{}", upgrade.id);
        for language in Language::ALL {
            app.words.language = language;
            assert!(
                ["upgrade", "about-upgrade"]
                    .iter()
                    .all(|kind| app.words.find(&format!("{kind}-{}", upgrade.id)).is_some())
            );
            let place = shared::ui::Rect::from_min_size(pos2(0.0, 0.0), place);
            crate::screens::offer::card(&mut app.hud(), place, 0.0, upgrade, 0);
        }
    }
    assert_eq!(app.parts().text_faults(), [""; 0]);
}
