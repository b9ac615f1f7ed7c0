use std::path::Path;

use shared::cli::WindowArgs;
use shared::content::Files;
use shared::input::{Button, Control, KeyCode, MouseButton, PadButton, Stick};
use shared::mixer::Mixer;
use shared::options::{Language, Quality};
use shared::settings::Settings;
use shared::store;
use shared::ui::{Color32, Face, Parts, Rect, Setting, SettingsScreen, TextStyle, Theme, Ui, pos2, vec2};
use shared::words::Words;

const JUMP: Control = Control::new("jump").key(KeyCode::Space).pad(PadButton::South);
const DUCK: Control = Control::new("duck").key(KeyCode::KeyS).mouse(MouseButton::Right);
const OFFERED: [Setting; 4] = [Setting::MusicVolume, Setting::Language, Setting::Blood, Setting::Server];

fn ui_in(folder: &Path) -> Ui {
    let grey = Color32::GRAY;
    let theme = Theme {
        panel: grey,
        well: grey,
        outline: grey,
        outline_width: 3.0,
        text: grey,
        faint_text: grey,
        button: grey,
        primary: grey,
        button_text: grey,
        accent: grey,
        warning: grey,
        corner: 12.0,
        chamfered: false,
        depth: 5.0,
        heading_face: Face::Display,
    };
    let none = Files::empty("game");
    let (words, mixer) = (Words::new(&none).unwrap(), Mixer::new(&none, &none).unwrap());
    let parts = Parts { theme, controls: &[JUMP, DUCK], settings: &OFFERED, words, mixer, quality: Quality::Low };
    Ui::new(parts, &WindowArgs::default(), folder)
}

/// Runs frames until all input is used, and says whether the screen was left.
fn settle(ui: &mut Ui, screen: &mut SettingsScreen) -> bool {
    let frame = |_| {
        ui.begin_frame([800, 450], 0.001);
        let left = screen.show(ui);
        ui.end_frame();
        left
    };
    (0..30).any(frame)
}

fn keys(ui: &mut Ui, screen: &mut SettingsScreen, keys: &[KeyCode]) -> bool {
    keys.iter().for_each(|&key| ui.input.tap(Button::Key(key)));
    settle(ui, screen)
}

#[test]
fn settings_changed_by_keyboard_are_there_at_the_next_start() {
    use KeyCode::*;
    let (folder, mut screen) = (tempfile::tempdir().unwrap(), SettingsScreen::default());
    let mut ui = ui_in(folder.path());
    ui.words.language = Language::En;
    keys(&mut ui, &mut screen, &[ArrowLeft, ArrowLeft, ArrowDown, ArrowRight, Tab, Enter, ArrowDown]);
    ui.input.type_text("http://127.0.0.1:9x");
    keys(&mut ui, &mut screen, &[Backspace]);
    assert_eq!(ui.settings().server, "", "a half-typed address is not in use");
    assert!(keys(&mut ui, &mut screen, &[Escape]));

    let again = ui_in(folder.path());
    let Settings { music_volume, blood, server, .. } = again.settings();
    assert_eq!((*music_volume, *blood, server.as_str()), (0.7, false, "http://127.0.0.1:9"));
    assert_eq!(again.words.language, Language::Pl);
}

#[test]
fn a_stick_steps_once_and_a_mouse_sets_a_slider() {
    let (folder, mut screen) = (tempfile::tempdir().unwrap(), SettingsScreen::default());
    let mut ui = ui_in(folder.path());
    ui.input.move_stick(Stick::Left, vec2(1.0, 0.0));
    settle(&mut ui, &mut screen);
    ui.input.move_stick(Stick::Left, vec2(0.0, 0.0));
    assert_eq!(ui.settings().music_volume, 0.85);

    ui.input.move_cursor(pos2(310.0, 190.0));
    ui.input.tap(Button::Mouse(MouseButton::Left));
    settle(&mut ui, &mut screen);
    assert_eq!(ui.settings().music_volume, 0.5);
}

#[test]
fn a_parked_cursor_does_not_take_the_focus_back() {
    let (folder, mut screen) = (tempfile::tempdir().unwrap(), SettingsScreen::default());
    let mut ui = ui_in(folder.path());
    ui.input.move_cursor(pos2(310.0, 190.0));
    keys(&mut ui, &mut screen, &[KeyCode::ArrowDown]);
    ui.input.move_cursor(pos2(310.0, 190.0));
    settle(&mut ui, &mut screen);
    assert_eq!(ui.focus(), 1);
}

#[test]
fn rebinding_a_key_that_is_in_use_swaps_the_two() {
    use KeyCode::*;
    let (folder, mut screen) = (tempfile::tempdir().unwrap(), SettingsScreen::default());
    let mut ui = ui_in(folder.path());
    keys(&mut ui, &mut screen, &[ArrowDown, ArrowDown, Enter]);
    assert!(screen.on_controls());
    keys(&mut ui, &mut screen, &[Enter, KeyS]);

    let mut again = ui_in(folder.path());
    again.input.button(Button::Key(KeyS), true);
    assert!(again.input.held(&JUMP) && !again.input.held(&DUCK));
    assert_eq!(again.settings().bindings.of(&DUCK).key, Some(Space));
    assert_eq!(again.settings().bindings.of(&JUMP).pad, Some(PadButton::South));
}

#[test]
fn a_tap_waits_for_a_tick_and_losing_focus_lets_go() {
    let folder = tempfile::tempdir().unwrap();
    let mut ui = ui_in(folder.path());
    ui.input.tap(Button::Key(KeyCode::Space));
    ui.begin_frame([1280, 720], 0.004);
    ui.end_frame();
    assert!(ui.input.held(&JUMP));
    ui.input.end_tick();
    assert!(!ui.input.held(&JUMP));

    ui.input.button(Button::Key(KeyCode::Space), true);
    ui.input.set_focus(false);
    assert!(!ui.input.held(&JUMP) && ui.pause());
}

#[test]
fn the_common_screens_are_translated_and_faults_in_text_are_found() {
    let (folder, mut screen) = (tempfile::tempdir().unwrap(), SettingsScreen::default());
    let mut ui = ui_in(folder.path());
    for language in Language::ALL {
        ui.words.language = language;
        settle(&mut ui, &mut screen);
    }
    assert_eq!(ui.text_faults(), [""; 0]);

    let (small, style) = (Rect::from_min_size(pos2(0.0, 0.0), vec2(90.0, 40.0)), TextStyle::new(20.0, Color32::RED));
    assert!(ui.canvas.text(small, "far too many words", style).width() <= 91.0);
    let lang = folder.path().join("game/pl");
    std::fs::create_dir_all(&lang).unwrap();
    std::fs::write(lang.join("mod.ftl"), "wolf = 狼").unwrap();
    ui.words = Words::new(&Files::empty("game").overridden_by(Some(folder.path())).unwrap()).unwrap();
    let faults = ui.text_faults().join("\n");
    for fault in ["wolf is not translated into ro", "words\" does not fit", "the bold face has no '狼'"] {
        assert!(faults.contains(fault), "{faults}");
    }
}

#[test]
fn the_first_format_of_settings_opens_whole() {
    let sample = include_str!("samples/settings-v1.json");
    let settings: Settings = store::from_json(sample).unwrap();
    let json = |text: &str| serde_json::from_str::<serde_json::Value>(text).unwrap();
    let written = json(&store::to_json(&settings).unwrap());
    for (key, value) in json(sample).as_object().unwrap() {
        assert_eq!(&written[key], value, "{key}");
    }
}

#[test]
fn unreadable_settings_are_kept_and_the_player_is_told() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("settings.json");
    std::fs::write(&path, r#"{"music_volume": 0,8}"#).unwrap();
    let mut ui = ui_in(folder.path());
    assert_eq!(ui.notices().count(), 1);
    keys(&mut ui, &mut SettingsScreen::default(), &[KeyCode::ArrowLeft]);
    assert_eq!(std::fs::read_to_string(path).unwrap(), r#"{"music_volume": 0,8}"#);
}
