//! The screens, driven through the same input as in a window.

use std::path::Path;

use clap::Parser;
use shared::input::{Button, KeyCode, MouseButton, PadButton, Stick};
use shared::options::Language;
use shared::ui::{pos2, vec2};
use tanks_rules::{Battle, DT, Gadget, Outcome, Pilot, PilotKind, Vec2, facing, wrap};
use tempfile::TempDir;

use crate::app::App;
use crate::game::Game;
use crate::hud::message;
use crate::hud::prompts::Lesson;
use crate::save::Save;
use crate::scene::camera::gun_direction;
use crate::scene::{Scene, Source};
use crate::screens::Screen;

/// The buttons that work menus on one device.
#[derive(Clone, Copy)]
struct Buttons {
    confirm: Button,
    back: Button,
    pause: Button,
    up: Button,
    down: Button,
    left: Button,
    right: Button,
}

const KEYS: Buttons = Buttons {
    confirm: Button::Key(KeyCode::Enter),
    back: Button::Key(KeyCode::Escape),
    pause: Button::Key(KeyCode::Escape),
    up: Button::Key(KeyCode::ArrowUp),
    down: Button::Key(KeyCode::ArrowDown),
    left: Button::Key(KeyCode::ArrowLeft),
    right: Button::Key(KeyCode::ArrowRight),
};
const PAD: Buttons = Buttons {
    confirm: Button::Pad(PadButton::South),
    back: Button::Pad(PadButton::East),
    pause: Button::Pad(PadButton::Start),
    up: Button::Pad(PadButton::Up),
    down: Button::Pad(PadButton::Down),
    left: Button::Pad(PadButton::Left),
    right: Button::Pad(PadButton::Right),
};

struct Rig {
    game: Game,
}

impl Rig {
    fn new(data_dir: &Path, flags: &str) -> Self {
        let folder = ["tanks", "--data-dir", data_dir.to_str().unwrap()];
        let args = crate::CommandLine::parse_from(folder.into_iter().chain(flags.split_whitespace())).play;
        let mut rig = Self { game: Game::at_title(App::new(&args).unwrap()).unwrap() };
        rig.frame(Vec2::zeros(), DT);
        rig
    }

    /// Past the countdown of a match with no enemies in it at first.
    fn in_play(data_dir: &Path) -> Self {
        let mut rig = Self::new(data_dir, "--arena classic --seed 1 --enemies 0 --seconds 60");
        rig.press(&[KEYS.confirm], "round");
        rig.wait(2.0);
        rig
    }

    fn frame(&mut self, mouse: Vec2, seconds: f32) {
        self.game.frame([800, 450], mouse, seconds).unwrap();
        self.game.draw();
    }

    fn wait(&mut self, seconds: f32) {
        (0..(seconds * 10.0).round() as u32).for_each(|_| self.frame(Vec2::zeros(), 0.1));
    }

    #[track_caller]
    fn press(&mut self, buttons: &[Button], expected_screen: &str) {
        for &button in buttons {
            self.game.app.input.tap(button);
            (0..2).for_each(|_| self.frame(Vec2::zeros(), DT));
        }
        let front = match self.game.front() {
            None => "none",
            Some(Screen::Title(_)) => "title",
            Some(Screen::Round(_)) => "round",
            Some(Screen::Pause) => "pause",
            Some(Screen::Results(_)) => "results",
            Some(Screen::Scores(_)) => "scores",
            Some(Screen::Guide(_)) => "guide",
            Some(Screen::Settings(settings)) if settings.on_controls() => "controls",
            Some(Screen::Settings(_)) => "settings",
            Some(Screen::Replay(_)) => "replay",
        };
        assert_eq!(front, expected_screen, "after {buttons:?}");
    }

    /// Clicks a point of the 1280 by 720 that menus are laid out in.
    #[track_caller]
    fn click(&mut self, x: f32, y: f32, expected_screen: &str) {
        self.game.app.input.move_cursor(pos2(x, y) * 800.0 / 1280.0);
        self.wait(0.6);
        self.press(&[Button::Mouse(MouseButton::Left)], expected_screen);
    }

    fn hold(&mut self, key: KeyCode, seconds: f32) {
        self.game.app.input.button(Button::Key(key), true);
        self.wait(seconds);
        self.game.app.input.button(Button::Key(key), false);
    }

    fn prompt(&mut self) -> Option<Lesson> {
        let (Some(Screen::Round(round)), app) = (self.game.stack.iter().next(), &mut self.game.app) else {
            return None;
        };
        app.prompts.advance(&round.scene, &app.input, 0.0).map(|(lesson, _)| lesson)
    }

    fn scene(&mut self) -> &mut Scene {
        let mut scenes = self.game.stack.iter_mut().filter_map(|screen| match screen {
            Screen::Round(round) => Some(&mut round.scene),
            Screen::Replay(replay) => Some(&mut replay.scene),
            _ => None,
        });
        scenes.next().unwrap()
    }

    fn battle(&mut self) -> &Battle {
        self.scene().battle()
    }

    /// Lets an autopilot finish the match, with a frame now and then.
    fn finish(&mut self, kind: PilotKind) -> Outcome {
        let mut pilot = Pilot::new(kind, 1);
        loop {
            let Scene { source: Source::Live(battle, recorder), effects, .. } = self.scene() else {
                panic!("not a live match")
            };
            for _ in 0..120 {
                let input = pilot.input(battle);
                recorder.step(battle, input);
                effects.answer(battle);
            }
            self.frame(Vec2::zeros(), 0.0);
            if let Some(outcome) = self.battle().outcome() {
                return outcome;
            }
        }
    }

    /// Makes the next match a known one that still counts.
    fn fix_seed(&mut self, seed: u64) {
        self.game.app.seed = Some(seed);
    }
}

fn saved(data_dir: &Path) -> Save {
    shared::store::Store::<Save>::open(data_dir).0.get().clone()
}

/// Visits every screen and leaves it again, winning a match on the way.
fn tour(Buttons { confirm, back, pause, up, down, left, right }: Buttons, language: Language) {
    let folder = TempDir::new().unwrap();
    let mut rig = Rig::new(folder.path(), &format!("--lang {}", language.code()));
    rig.fix_seed(1);
    rig.press(&[down, right, down, left, down, right, right, right, right, down, right, right, right], "title");
    rig.press(&[down, up, up, up, up, up], "title");
    let chosen = rig.game.app.setup.clone();
    assert!(chosen.arena != "valley" && chosen.difficulty == "easy" && chosen.gadget == Gadget::Smoke);

    rig.press(&[confirm], "round");
    for lesson in Lesson::ALL {
        let Some(Screen::Round(round)) = rig.game.stack.iter().next() else { unreachable!() };
        lesson.show(&mut rig.game.app.hud(), &round.scene, Default::default());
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
    assert!(points > 0 && save.records.medals.contains("first_blood") && save.gadget == Some(Gadget::Smoke));

    rig.press(&[down, down, down, down, down, right, confirm], "scores");
    rig.press(&[down, down, confirm], "replay");
    rig.press(&[back], "scores");
    for medal in 0..rig.game.app.content.medals.len() {
        rig.game.app.ui.restore_focus(3 + medal);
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
    assert!(daily.daily && daily.gadget == Gadget::Smoke);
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
    rig.click(980.0, 550.0, "title");
    rig.click(430.0, 405.0, "title");
    rig.click(430.0, 455.0, "title");
    assert!(rig.game.app.setup.gadget == Gadget::Smoke && rig.game.app.settings.turret_camera);
    rig.click(260.0, 240.0, "round");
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
    let mut ids: Vec<_> =
        enemies.flat_map(|model| ["model", "about", "answer"].map(|kind| format!("{kind}-{}", model.id))).collect();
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
fn the_right_button_orbits_and_leaves_the_turret_and_the_hull_still_drives_ahead() {
    let folder = TempDir::new().unwrap();
    let mut rig = Rig::in_play(folder.path());
    let (before, yaw) = (rig.battle().player().pose, rig.scene().camera.yaw());
    rig.game.app.input.button(Button::Mouse(MouseButton::Right), true);
    rig.frame(Vec2::new(500.0, 0.0), DT);
    rig.game.app.input.button(Button::Mouse(MouseButton::Right), false);
    rig.game.app.input.button(Button::Key(KeyCode::KeyW), true);
    rig.wait(0.4);
    let after = rig.battle().player().pose;
    assert!(wrap(rig.scene().camera.yaw() - yaw) < -1.0 && after.turret == before.turret);
    assert!((after.position - before.position).xz().normalize().dot(&facing(before.heading)) > 0.99);
}

#[test]
fn the_sight_leaves_the_chase_camera_where_it_was() {
    let folder = TempDir::new().unwrap();
    let mut rig = Rig::in_play(folder.path());
    let eye = rig.scene().camera.eye();
    rig.game.app.input.button(Button::Key(KeyCode::ShiftLeft), true);
    rig.frame(Vec2::new(400.0, 0.0), 0.1);
    let (view, tank) = (rig.game.draw().unwrap().list.view, rig.battle().player().clone());
    assert!(tank.pose.turret < -0.1 && view.forward.dot(&tank.model.transforms(&tank.pose).direction) > 0.99);
    rig.game.app.input.button(Button::Key(KeyCode::ShiftLeft), false);
    rig.wait(0.1);
    assert!((rig.game.draw().unwrap().list.view.eye - eye).norm() < 1e-3);
}

#[test]
fn the_gun_camera_shows_while_the_ring_is_off_the_screen_and_the_turret_camera_is_offered() {
    let folder = TempDir::new().unwrap();
    let mut rig = Rig::in_play(folder.path());
    assert!(rig.game.draw().unwrap().inset.is_none() && rig.prompt() != Some(Lesson::Camera));
    rig.frame(Vec2::new(700.0, 0.0), 0.1);
    let view = rig.game.draw().unwrap().inset.unwrap().list.view;
    assert!(view.forward.dot(&gun_direction(&rig.battle().player().pose)) > 0.95);
    assert_eq!(rig.prompt(), Some(Lesson::Camera));

    rig.hold(KeyCode::KeyV, 1.5);
    assert!(rig.game.draw().unwrap().inset.is_none() && rig.prompt() != Some(Lesson::Camera));
    assert!(Rig::new(folder.path(), "").game.app.settings.turret_camera, "the choice was not kept");
}

#[test]
fn steering_drags_neither_the_turret_camera_nor_its_gun() {
    let folder = TempDir::new().unwrap();
    let mut rig = Rig::in_play(folder.path());
    rig.hold(KeyCode::KeyV, 0.5);
    let (start, heading) = (rig.scene().camera.yaw(), rig.battle().player().pose.heading);
    rig.frame(Vec2::new(300.0, 0.0), 0.001);
    let aimed = rig.scene().camera.yaw();
    assert!((wrap(aimed - start) + 0.78).abs() < 0.01, "it lags behind the mouse");
    rig.game.app.input.button(Button::Key(KeyCode::KeyA), true);
    for _ in 0..144 {
        rig.frame(Vec2::zeros(), 1.0 / 144.0);
        assert!(wrap(rig.scene().camera.yaw() - aimed).abs() < 2e-3);
    }
    let tank = rig.battle().player();
    assert!(wrap(tank.pose.heading - heading) > 1.0 && wrap(tank.view_heading() - aimed).abs() < 0.1);
}

#[test]
fn a_prompt_stays_until_it_is_done_and_never_asks_for_what_has_been() {
    let folder = TempDir::new().unwrap();
    let mut rig = Rig::new(folder.path(), "--arena classic --difficulty easy");
    rig.fix_seed(1);
    rig.press(&[KEYS.confirm], "round");
    rig.wait(2.0);
    rig.hold(KeyCode::Space, 0.2);
    rig.wait(10.0);
    assert_eq!(rig.prompt(), Some(Lesson::Drive));
    rig.hold(KeyCode::KeyW, 0.6);
    assert_eq!(rig.prompt(), Some(Lesson::Aim));
    rig.frame(Vec2::new(60.0, 0.0), 0.1);
    assert_eq!(rig.prompt(), Some(Lesson::Gadget));
    rig.hold(KeyCode::KeyE, 0.1);
    assert!(rig.battle().player().dash_ticks > 0);

    rig.game.close();
    let mut next_run = Rig::new(folder.path(), "");
    next_run.press(&[KEYS.confirm], "round");
    assert_eq!(next_run.prompt(), Some(Lesson::Sight));
    next_run.wait(13.0);
    assert_eq!(next_run.prompt(), Some(Lesson::Shells), "an ignored extra held up the rest");
    next_run.hold(KeyCode::KeyR, 0.8);
    assert_eq!(next_run.prompt(), Some(Lesson::Sight));
}

#[test]
fn a_new_control_does_not_take_a_key_that_the_player_has_bound() {
    let folder = TempDir::new().unwrap();
    let settings = r#"{"version": 1, "bindings": {"sight": {"key": "KeyE", "mouse": null, "pad": null}}}"#;
    std::fs::write(folder.path().join("settings.json"), settings).unwrap();
    let mut rig = Rig::in_play(folder.path());
    rig.hold(KeyCode::KeyE, 0.3);
    assert!(rig.scene().in_sight && rig.battle().player().gadget_charge() == 1.0);
}

#[test]
fn a_gamepad_drives_aims_and_fires() {
    let folder = TempDir::new().unwrap();
    let mut rig = Rig::in_play(folder.path());
    rig.game.app.input.move_stick(Stick::Left, vec2(0.7, 0.7));
    rig.game.app.input.move_stick(Stick::Right, vec2(-0.7, 0.7));
    rig.game.app.input.tap(Button::Pad(PadButton::North));
    rig.game.app.input.tap(Button::Pad(PadButton::RightTrigger));
    rig.wait(0.3);
    let (battle, tank) = (rig.battle().clone(), rig.battle().player());
    assert!(tank.speed > 1.0 && tank.turn_speed < 0.0 && tank.pose.turret > 0.2 && tank.pose.gun > 0.05);
    assert_eq!((battle.score().shots, battle.player().slot), (1, 1));
}

#[test]
fn any_frame_rate_plays_the_same_match() {
    let second_at = |frames_per_second: u32| {
        let folder = TempDir::new().unwrap();
        let mut rig = Rig::in_play(folder.path());
        let start = rig.battle().tick();
        rig.game.app.input.button(Button::Key(KeyCode::KeyW), true);
        (0..frames_per_second)
            .for_each(|_| rig.frame(Vec2::x() * 720.0 / frames_per_second as f32, 1.0 / frames_per_second as f32));
        let turret = rig.game.front().map(|screen| match screen {
            Screen::Round(round) => round.scene.snapshot().player.turret,
            _ => f32::NAN,
        });
        (rig.battle().tick() - start, turret.unwrap())
    };
    let ((slow_ticks, slow_turret), (fast_ticks, fast_turret)) = (second_at(30), second_at(144));
    assert!(slow_ticks.abs_diff(60) <= 1 && fast_ticks.abs_diff(60) <= 1);
    assert!(slow_turret < -1.0 && (slow_turret - fast_turret).abs() < 1e-3);
}

#[test]
fn losing_focus_pauses_and_frees_the_mouse() {
    let folder = TempDir::new().unwrap();
    let mut rig = Rig::in_play(folder.path());
    assert!(rig.game.wants_mouse());
    let tick = rig.battle().tick();
    rig.game.app.input.set_focus(false);
    rig.wait(1.0);
    rig.press(&[], "pause");
    assert!(!rig.game.wants_mouse() && rig.battle().tick() == tick);
}

#[test]
fn when_time_is_up_only_the_turret_moves_and_practice_changes_no_record() {
    let folder = TempDir::new().unwrap();
    let mut rig = Rig::new(folder.path(), "--seed 1 --difficulty easy --seconds 60");
    rig.press(&[KEYS.confirm], "round");
    rig.wait(2.0);
    assert_eq!(rig.finish(PilotKind::Expert), Outcome::Time);
    rig.wait(0.2);
    let others = |rig: &mut Rig| {
        let places: Vec<_> = rig.battle().tanks().iter().map(|tank| tank.pose.position).collect();
        (places, rig.game.draw().unwrap().list.seconds)
    };
    let (before, turret) = (others(&mut rig), rig.battle().player().pose.turret);
    rig.game.app.input.button(Button::Key(KeyCode::KeyW), true);
    rig.frame(Vec2::new(200.0, 0.0), 0.1);
    rig.wait(1.0);
    assert!(rig.game.wants_mouse() && wrap(rig.battle().player().pose.turret - turret) < -0.3);
    assert_eq!(others(&mut rig), before);

    assert!(rig.battle().score().points > 0);
    assert_eq!(saved(folder.path()), Save::default());
    let recording = tanks_rules::Recording::read(&rig.game.app.recordings.latest().unwrap()).unwrap();
    assert_eq!(recording.verify(&rig.game.app.content).unwrap().summary(), rig.battle().summary());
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
fn the_player_is_told_of_an_unreadable_save_and_of_a_failed_one() {
    let folder = TempDir::new().unwrap();
    std::fs::write(folder.path().join("records.json"), "{ torn").unwrap();
    std::fs::write(folder.path().join("recordings"), "a file where the folder should be").unwrap();
    let mut rig = Rig::new(folder.path(), "--lang en");
    rig.press(&[KEYS.confirm], "round");
    rig.wait(2.0);
    rig.press(&[KEYS.pause, KEYS.up, KEYS.confirm], "title");
    let expected = ["file-unreadable", "save-failed"].map(|id| rig.game.app.words.get(id));
    assert_eq!(rig.game.app.notices.headlines().collect::<Vec<_>>(), expected);
    assert_eq!(std::fs::read_to_string(folder.path().join("records.json")).unwrap(), "{ torn");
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
fn a_save_of_the_first_format_still_opens() {
    let save: Save = shared::store::from_json(include_str!("../tests/samples/records-v1.json")).unwrap();
    assert_eq!(save.records.table("valley", "normal")[0].points, 12_450);
    assert!(save.taught && save.records.medals.contains("ace") && save.arena.as_deref() == Some("valley"));
}

#[test]
fn a_match_that_cannot_start_leaves_the_player_at_the_title_with_the_reason() {
    let folder = TempDir::new().unwrap();
    let mut rig = Rig::new(folder.path(), "");
    rig.game.app.setup.enemies = Some(u32::MAX);
    rig.press(&[KEYS.confirm], "title");
    assert_eq!(Vec::from_iter(rig.game.app.notices.headlines()), [rig.game.app.words.get("cannot-start")]);
}
