//! Every screen, by every device and in every language.

use shared::options::Language;

use super::*;
use crate::hud::message;

/// Visits every screen and leaves it again, winning a match on the way.
fn tour(Buttons { confirm, back, pause, up, down, left, right }: Buttons, language: Language) {
    let folder = TempDir::new().unwrap();
    let mut rig = Rig::new(folder.path(), &format!("--lang {}", language.code()));
    rig.fix_seed(1);
    rig.press(&[down, down, right, down, left, down, right, right, right], "title");
    rig.press(&[down, up, up, up, up, up], "title");
    let chosen = rig.game.app.setup.clone();
    assert!(chosen.arena != "valley" && chosen.difficulty == "easy");

    rig.press(&[confirm], "round");
    for lesson in Lesson::ALL {
        let Some(Screen::Round(round)) = rig.game.stack.iter_mut().next() else { unreachable!() };
        lesson.show(&mut rig.game.app.hud(), &round.scene.first_pane());
    }
    rig.press(&[pause], "pause");
    rig.press(&[down, down, confirm], "settings");
    rig.press(&[up, confirm], "controls");
    rig.press(&[back], "settings");
    rig.press(&[back], "pause");
    rig.press(&[pause], "round");
    assert_eq!(rig.finish(PilotKind::Expert), Outcome::Time);
    let points = rig.battle().score().points;
    rig.press(&[confirm], "results");
    rig.wait(1.0);
    rig.press(&[right, right, confirm], "replay");
    rig.press(&[back], "results");
    rig.press(&[right, confirm], "title");

    let save = saved(folder.path());
    assert_eq!(save.records.table(&chosen.arena, "easy")[0].points, points);
    assert!(points > 0 && save.records.medals.contains("first_blood"));

    rig.press(&[down, down, down, down, down, right, confirm], "scores");
    rig.press(&[down, down, down, down, confirm], "replay");
    rig.press(&[back], "scores");
    for medal in 0..rig.game.app.content.medals.len() {
        rig.game.app.ui.restore_focus(5 + medal);
        rig.frame(Vec2::zeros(), DT);
    }
    rig.press(&[back], "title");
    rig.press(&[down, confirm], "replay");
    rig.press(&[back, left, down, confirm], "settings");
    rig.press(&[back, up, confirm], "guide");
    for _ in 0..rig.game.app.content.models.len() {
        rig.press(&[right], "guide");
    }
    rig.press(&[back, up, confirm], "round");
    let daily = rig.battle().setup().clone();
    assert!(daily.daily);
    assert_eq!(rig.finish(PilotKind::Idle), Outcome::Destroyed);
    rig.press(&[confirm], "results");
    rig.press(&[confirm], "round");
    assert_eq!(*rig.battle().setup(), daily);
    rig.press(&[pause, up, confirm], "title");
    assert_eq!(saved(folder.path()).records.best(&daily), None, "a defeat set a record");
    assert_eq!(rig.game.app.parts().text_faults(), [""; 0]);
    rig.press(&[up, right, confirm], "none");
}

#[test]
fn every_screen_is_reached_and_left_by_keyboard_alone() {
    tour(KEYS, Language::En);
}

#[test]
fn every_screen_is_reached_and_left_by_gamepad_alone() {
    tour(PAD, Language::Pl);
}

#[test]
fn every_screen_is_whole_in_romanian() {
    tour(KEYS, Language::Ro);
}

#[test]
fn every_screen_is_reached_and_left_by_mouse() {
    let folder = TempDir::new().unwrap();
    let mut rig = Rig::new(folder.path(), "--lang en");
    rig.fix_seed(1);
    rig.click(370.0, 512.0, "scores");
    rig.click(930.0, 636.0, "title");
    rig.click(160.0, 570.0, "guide");
    rig.click(260.0, 626.0, "title");
    rig.click(160.0, 628.0, "settings");
    rig.click(1048.0, 587.0, "title");
    rig.click(400.0, 298.0, "garage");
    rig.click(230.0, 640.0, "title");
    rig.click(470.0, 460.0, "title");
    assert!(rig.game.app.settings.turret_camera);
    rig.click(170.0, 220.0, "round");
    assert_eq!(rig.finish(PilotKind::Idle), Outcome::Destroyed);
    rig.wait(1.5);
    rig.click(640.0, 360.0, "results");
    rig.game.app.seed = None;
    rig.click(500.0, 645.0, "round");
    assert_eq!(rig.battle().setup().seed, 1);
    rig.press(&[KEYS.pause], "pause");
    rig.click(640.0, 590.0, "title");
    rig.click(370.0, 628.0, "none");
}

/// What is named by an id that is made at run time is missed by a tour that does not happen to meet it.
#[test]
fn every_enemy_bonus_and_death_has_its_words() {
    use tanks_rules::{Bonus::*, Cause, Grade, Side};

    let mut words = shared::words::Words::new(&crate::resources::languages(None).unwrap()).unwrap();
    let content = tanks_rules::Content::load(None).unwrap();
    let enemies = content.models.iter().filter(|model| model.crew.is_some());
    let mut ids = Vec::new();
    for model in enemies {
        // The guide leaves bosses out, and their bar has a hint for each phase.
        let kinds: &[_] = if content.is_of_a_boss(model) { &["model"] } else { &["model", "about", "answer"] };
        ids.extend(kinds.iter().map(|kind| format!("{kind}-{}", model.id)));
        ids.extend((1..=model.phases.len()).map(|phase| format!("phase-{}-{phase}", model.id)));
    }
    ids.extend(content.medals.iter().map(|medal| format!("medal-{}", medal.id)));
    ids.extend([Flank, Rear, Long, Barrel, Double, Ram, Supply].map(|bonus| message("bonus", bonus)));
    ids.extend(
        [Cause::Blast, Cause::Barrel, Cause::Mine, Cause::Ram, Cause::Fire].map(|cause| message("death", cause)),
    );
    ids.extend([Side::Front, Side::Flank, Side::Rear].map(|side| message("death", side)));
    ids.extend([Grade::Bronze, Grade::Silver, Grade::Gold].map(|grade| message("grade", grade)));
    for language in Language::ALL {
        words.language = language;
        assert_eq!(ids.iter().find(|id| words.find(id).is_none()), None, "{language:?}");
    }
}

#[test]
fn plurals_follow_each_language() {
    let mut words = shared::words::Words::new(&crate::resources::languages(None).unwrap()).unwrap();
    let cases = [
        (Language::En, 1, "1 tank destroyed"),
        (Language::Pl, 22, "22 zniszczone czołgi"),
        (Language::Pl, 12, "12 zniszczonych czołgów"),
        (Language::Ro, 19, "19 tancuri distruse"),
        (Language::Ro, 20, "20 de tancuri distruse"),
    ];
    for (language, kills, expected) in cases {
        words.language = language;
        assert_eq!(words.with("kills", &[("kills", kills.into())]), expected);
    }
}

#[test]
fn a_replay_pauses_changes_speed_and_seeks() {
    let folder = TempDir::new().unwrap();
    let mut rig = Rig::in_play(folder.path());
    rig.finish(PilotKind::Expert);
    rig.press(&[KEYS.confirm, KEYS.right, KEYS.right, KEYS.confirm], "replay");
    let mut ticks_after = |buttons: &[Button]| {
        rig.press(buttons, "replay");
        let before = rig.battle().tick();
        rig.wait(1.0);
        (before, rig.battle().tick() - before)
    };
    assert!(ticks_after(&[]).1.abs_diff(60) <= 1);
    assert!(ticks_after(&[KEYS.up, KEYS.up]).1.abs_diff(240) <= 1);
    let (paused_at, played) = ticks_after(&[Button::Key(KeyCode::Space)]);
    assert_eq!(played, 0);
    assert_eq!(ticks_after(&[KEYS.left, KEYS.confirm]), (paused_at - 300, 0));
}

#[test]
fn a_modders_arena_and_model_need_no_translations() {
    let (folder, rules) =
        (TempDir::new().unwrap(), Path::new(env!("CARGO_MANIFEST_DIR")).join("../resources/tanks/rules"));
    for (from, to) in [("arenas/desert.toml", "arenas/salt_flats.toml"), ("models/heavy.toml", "models/land_ship.toml")]
    {
        let copy = folder.path().join("mod/tanks/rules").join(to);
        shared::file::write(&copy, &std::fs::read(rules.join(from)).unwrap()).unwrap();
    }
    let mut rig = Rig::new(
        folder.path(),
        &format!("--lang pl --arena salt_flats --content {}", folder.path().join("mod").display()),
    );
    rig.press(&[KEYS.up, KEYS.up, KEYS.confirm], "guide");
    rig.press(&[KEYS.right; 15], "guide");
    rig.press(&[KEYS.back, KEYS.down, KEYS.down, KEYS.confirm], "round");
    rig.wait(2.0);
    assert_eq!(rig.battle().setup().arena, "salt_flats");
    assert_eq!(rig.game.app.parts().text_faults(), [""; 0]);
}

#[test]
fn a_match_that_cannot_start_leaves_the_player_at_the_title_with_the_reason() {
    let folder = TempDir::new().unwrap();
    let mut rig = Rig::new(folder.path(), "");
    rig.game.app.setup.enemies = Some(u32::MAX);
    rig.press(&[KEYS.confirm], "title");
    assert_eq!(Vec::from_iter(rig.game.app.notices.headlines()), [rig.game.app.words.get("cannot-start")]);
}
