use std::path::Path;

use shared::cli::WindowArgs;
use shared::content::Files;
use shared::input::{Button, Control, Input, KeyCode, MouseButton, PadButton, Stick};
use shared::mixer::Mixer;
use shared::notices::Notices;
use shared::options::Language;
use shared::parts::Parts;
use shared::screens::{Setting, SettingsRequest, SettingsScreen};
use shared::settings::{Settings, SettingsStore};
use shared::store;
use shared::ui::{Color32, Pos2, Rect, TextStyle, Theme, Ui, pos2, vec2};
use shared::words::{Words, check_references};

const JUMP: Control = Control::new("jump").key(KeyCode::Space).pad(PadButton::South);
const DUCK: Control = Control::new("duck").key(KeyCode::KeyS).mouse(MouseButton::Right);
const OFFERED: [Setting; 4] = [Setting::MusicVolume, Setting::Language, Setting::Blood, Setting::Server];

const GREY: Color32 = Color32::GRAY;
const THEME: Theme = Theme {
    panel: GREY,
    well: GREY,
    outline: GREY,
    outline_width: 3.0,
    text: GREY,
    faint_text: GREY,
    button: GREY,
    primary: GREY,
    button_text: GREY,
    accent: GREY,
    warning: GREY,
    smoked: GREY,
    corner: 12.0,
    chamfered: false,
    depth: 5.0,
};
const CLICK: Button = Button::Mouse(MouseButton::Left);
/// In a window of 800 by 450.
const MUSIC_SLIDER: Pos2 = pos2(310.0, 190.0);
const BLOOD_SWITCH: Pos2 = pos2(600.0, 190.0);
const FIRST_CONTROL: Pos2 = pos2(100.0, 212.0);

/// A game that is nothing but its settings screen.
pub struct Menus {
    ui: Ui,
    input: Input,
    words: Words,
    mixer: Mixer,
    settings: SettingsStore,
    notices: Notices,
    screen: SettingsScreen,
}

impl Menus {
    pub fn open(folder: &Path) -> Self {
        let none = Files::empty("game");
        let (words, mixer) = (Words::new(&none).unwrap(), Mixer::new(&none, &none).unwrap());
        let (settings, trouble) = SettingsStore::open(folder, &WindowArgs::default());
        let screen = SettingsScreen::new(&OFFERED, &[JUMP, DUCK], true);
        let (ui, input, notices) = (Ui::new(THEME), Input::default(), Notices::default());
        let mut menus = Self { ui, input, words, mixer, settings, notices, screen };
        menus.split().0.apply_settings();
        trouble.iter().for_each(|error| menus.notices.warn_unreadable(&menus.words, error));
        menus
    }

    pub fn split(&mut self) -> (Parts<'_>, &mut SettingsScreen) {
        let Self { ui, input, words, mixer, settings, notices, screen } = self;
        (Parts { ui, input, words, mixer, settings, notices }, screen)
    }

    fn frame(&mut self, seconds: f32) -> Option<SettingsRequest> {
        self.split().0.begin_frame([800, 450], seconds);
        let (parts, screen) = self.split();
        let request = screen.show(parts);
        self.split().0.end_frame();
        request
    }

    /// Runs frames until all input is used, in next to no time.
    fn settle(&mut self) -> Option<SettingsRequest> {
        (0..30).find_map(|_| self.frame(0.001))
    }

    fn keys(&mut self, keys: &[KeyCode]) -> Option<SettingsRequest> {
        keys.iter().for_each(|&key| self.input.tap(Button::Key(key)));
        self.settle()
    }

    fn pad(&mut self, buttons: &[PadButton]) -> Option<SettingsRequest> {
        buttons.iter().for_each(|&button| self.input.tap(Button::Pad(button)));
        self.settle()
    }

    fn click(&mut self, place: Pos2) {
        self.input.move_cursor(place);
        self.input.tap(CLICK);
        self.settle();
    }

    fn on_controls(folder: &Path) -> Self {
        let mut menus = Self::open(folder);
        menus.keys(&[[KeyCode::ArrowDown; 4].as_slice(), &[KeyCode::Enter]].concat());
        assert!(menus.screen.on_controls());
        menus
    }
}

#[test]
fn settings_changed_by_keyboard_are_there_at_the_next_start() {
    use KeyCode::*;
    let folder = tempfile::tempdir().unwrap();
    let mut menus = Menus::open(folder.path());
    menus.words.language = Language::En;
    menus.keys(&[ArrowLeft, ArrowLeft, ArrowDown, ArrowRight, ArrowDown, Enter, Tab]);
    menus.input.type_text("http://127.0.0.1:9x");
    menus.keys(&[Backspace]);
    assert_eq!(menus.settings.server, "", "a half-typed address is not in use");
    assert_eq!(menus.keys(&[Escape]), Some(SettingsRequest::Back));

    let again = Menus::open(folder.path());
    let Settings { music_volume, blood, server, .. } = &*again.settings;
    assert_eq!((*music_volume, *blood, server.as_str()), (0.7, false, "http://127.0.0.1:9"));
    assert_eq!(again.words.language, Language::Pl);
}

#[test]
fn a_click_does_not_wait_behind_mashed_keys_and_typing_loses_nothing_on_a_slow_machine() {
    let folder = tempfile::tempdir().unwrap();
    let mut menus = Menus::open(folder.path());
    menus.settle();
    for _ in 0..100 {
        menus.input.tap(Button::Key(KeyCode::KeyS));
        menus.input.type_text("s");
    }
    menus.input.move_cursor(BLOOD_SWITCH);
    menus.input.tap(CLICK);
    (0..16).for_each(|_| _ = menus.frame(0.05));
    assert!(!menus.settings.blood);

    menus.keys(&[KeyCode::Tab]);
    menus.input.type_text("http://127.0.0.1:9/a/long/way");
    (0..40).for_each(|_| _ = menus.frame(0.1));
    menus.keys(&[KeyCode::Escape]);
    assert_eq!(menus.settings.server, "http://127.0.0.1:9/a/long/way");
}

#[test]
fn a_pad_types_an_address_and_its_back_button_closes_only_the_keyboard() {
    use PadButton::*;
    let folder = tempfile::tempdir().unwrap();
    let mut menus = Menus::open(folder.path());
    menus.pad(&[Down, Down, Down, South, LeftBumper, South, South, Up, Left, South, South, West]);
    assert_eq!((menus.pad(&[East]), menus.settings.server.as_str()), (None, ""));
    menus.pad(&[South, Left, South, Down, Down, Down, South]);
    assert_eq!(menus.settings.server, "Qq.ń");
    assert_eq!(menus.pad(&[East]), Some(SettingsRequest::Back));
    assert_eq!(menus.split().0.text_faults(), [""; 0]);
}

#[test]
fn every_page_of_the_credits_can_be_reached_and_read() {
    use PadButton::*;
    let folder = tempfile::tempdir().unwrap();
    let mut menus = Menus::open(folder.path());
    menus.pad(&[Down, Down, Down, Down, Right, Right, South]);
    let mut turn = || {
        menus.input.tap(Button::Pad(Right));
        menus.split().0.begin_frame([1280, 800], 0.001);
        let (parts, screen) = menus.split();
        screen.show(parts);
        menus.split().0.end_frame().meshes.iter().map(|mesh| mesh.vertices.len()).sum::<usize>()
    };
    let pages: std::collections::BTreeSet<_> = (0..300).map(|_| turn()).collect();
    assert!((50..300).contains(&pages.len()), "{} different pages", pages.len());
    assert_eq!(menus.split().0.text_faults(), [""; 0]);
    assert_eq!((menus.pad(&[Down, South]), menus.pad(&[Right, South])), (None, Some(SettingsRequest::Back)));
}

#[test]
fn two_copies_keep_each_others_changes() {
    let folder = tempfile::tempdir().unwrap();
    let [mut one, mut other] = [(); 2].map(|()| Menus::open(folder.path()));
    one.click(BLOOD_SWITCH);
    other.click(MUSIC_SLIDER);
    let again = Menus::open(folder.path());
    assert_eq!((again.settings.blood, again.settings.music_volume), (false, 0.5));
}

#[test]
fn a_failed_write_is_told_once_and_tried_again_on_leaving() {
    let folder = tempfile::tempdir().unwrap();
    let obstacle = folder.path().join("settings.json.lock");
    std::fs::create_dir(&obstacle).unwrap();
    let mut menus = Menus::open(folder.path());
    menus.click(BLOOD_SWITCH);
    assert_eq!(Vec::from_iter(menus.notices.headlines()), [menus.words.get("save-failed")]);
    std::fs::remove_dir(&obstacle).unwrap();
    menus.split().0.save_settings();
    assert!(!Menus::open(folder.path()).settings.blood);
}

#[test]
fn starting_afresh_asks_first_and_enter_keeps_the_save() {
    use KeyCode::*;
    let folder = tempfile::tempdir().unwrap();
    let mut menus = Menus::open(folder.path());
    assert_eq!(menus.keys(&[ArrowDown, ArrowDown, ArrowDown, ArrowDown, ArrowRight, Enter, Enter]), None);
    assert_eq!(menus.keys(&[Enter, ArrowRight, Enter]), Some(SettingsRequest::StartAfresh));
}

#[test]
fn a_stick_steps_once_and_a_mouse_sets_a_slider() {
    let folder = tempfile::tempdir().unwrap();
    let mut menus = Menus::open(folder.path());
    menus.input.move_stick(Stick::Left, vec2(1.0, 0.0));
    menus.settle();
    menus.input.move_stick(Stick::Left, vec2(0.0, 0.0));
    assert_eq!(menus.settings.music_volume, 0.85);
    menus.click(MUSIC_SLIDER);
    assert_eq!(menus.settings.music_volume, 0.5);
}

#[test]
fn a_double_click_is_one_press_and_a_later_click_is_another() {
    let folder = tempfile::tempdir().unwrap();
    let mut menus = Menus::open(folder.path());
    menus.click(BLOOD_SWITCH);
    menus.click(BLOOD_SWITCH + vec2(2.0, 1.0));
    assert!(!menus.settings.blood);
    (0..6).for_each(|_| _ = menus.frame(0.1));
    menus.click(BLOOD_SWITCH);
    assert!(menus.settings.blood);
}

#[test]
fn a_double_click_on_a_control_waits_for_its_new_button() {
    let folder = tempfile::tempdir().unwrap();
    let mut menus = Menus::on_controls(folder.path());
    (0..2).for_each(|_| menus.click(FIRST_CONTROL));
    assert_eq!(menus.input.binding(&JUMP), JUMP.default);
    menus.keys(&[KeyCode::KeyJ]);
    assert_eq!(menus.input.binding(&JUMP).buttons()[..2], [Some(Button::Key(KeyCode::KeyJ)), None]);
}

#[test]
fn a_parked_cursor_does_not_take_the_focus_back() {
    let folder = tempfile::tempdir().unwrap();
    let mut menus = Menus::open(folder.path());
    menus.input.move_cursor(MUSIC_SLIDER);
    menus.keys(&[KeyCode::ArrowDown]);
    menus.input.move_cursor(MUSIC_SLIDER);
    menus.settle();
    assert_eq!(menus.ui.focus(), 1);
}

#[test]
fn rebinding_a_key_that_is_in_use_swaps_the_two_and_enter_can_be_bound() {
    use KeyCode::*;
    let folder = tempfile::tempdir().unwrap();
    let mut menus = Menus::on_controls(folder.path());
    menus.keys(&[Enter, KeyS]);

    let mut again = Menus::open(folder.path());
    again.input.button(Button::Key(KeyS), true);
    assert!(again.input.held(&JUMP) && !again.input.held(&DUCK));
    assert_eq!(again.input.binding(&DUCK).key, Some(Space));
    assert_eq!(again.input.binding(&JUMP).pad, Some(PadButton::South));

    menus.keys(&[Enter, Enter]);
    assert_eq!(menus.input.binding(&JUMP).key, Some(Enter));
}

#[test]
fn a_tap_waits_for_a_tick_and_losing_focus_lets_go() {
    let folder = tempfile::tempdir().unwrap();
    let mut menus = Menus::open(folder.path());
    menus.input.tap(Button::Key(KeyCode::Space));
    menus.frame(0.004);
    assert!(menus.input.held(&JUMP));
    menus.input.end_tick();
    assert!(!menus.input.held(&JUMP));

    menus.input.button(Button::Key(KeyCode::Space), true);
    menus.input.set_focus(false);
    menus.split().0.begin_frame([800, 450], 0.004);
    assert!(!menus.input.held(&JUMP) && menus.ui.pause());
}

fn translation(folder: &Path, text: &str) -> Files {
    shared::file::write(&folder.join("game/pl/mod.ftl"), text.as_bytes()).unwrap();
    Files::empty("game").overridden_by(Some(folder)).unwrap()
}

#[test]
fn the_common_screens_are_translated_and_faults_in_text_are_found() {
    let folder = tempfile::tempdir().unwrap();
    let mut menus = Menus::open(folder.path());
    menus.keys(&[KeyCode::ArrowUp, KeyCode::ArrowRight]);
    for _list_and_then_question in 0..2 {
        for language in Language::ALL {
            menus.words.language = language;
            menus.settle();
        }
        menus.keys(&[KeyCode::Enter]);
    }
    assert_eq!(menus.split().0.text_faults(), [""; 0]);

    let (small, style) = (Rect::from_min_size(pos2(0.0, 0.0), vec2(90.0, 40.0)), TextStyle::new(20.0, Color32::RED));
    assert!(menus.ui.canvas.text(small, "far too many words", style).width() <= 91.0);
    menus.ui.canvas.text_at(Pos2::ZERO, "small print", TextStyle::new(11.0, GREY));
    menus.words = Words::new(&translation(folder.path(), "wolf = 狼")).unwrap();
    let faults = menus.split().0.text_faults().join("\n");
    for fault in
        ["wolf is not translated into ro", "words\" does not fit", "print\" is under 12", "the bold font has no '狼'"]
    {
        assert!(faults.contains(fault), "{faults}");
    }
}

#[test]
fn letters_that_the_font_lacks_are_spelt_out() {
    let mut canvas = shared::ui::Canvas::default();
    let mut drawn = |text| {
        canvas.begin([1280, 720]);
        canvas.text_at(Pos2::ZERO, text, TextStyle::new(20.0, GREY));
        canvas.finish().meshes
    };
    for (name, spelt) in [("北京", "BeiJing"), ("הדר", "hdr"), ("हिन्दी", "hindi")] {
        assert_eq!(drawn(name), drawn(spelt), "{name}");
    }
    assert_ne!(drawn("Żółw O’Brien"), drawn("Zolw O'Brien"));
}

#[test]
fn a_translation_that_refers_to_nothing_or_to_itself_is_named() {
    let folder = tempfile::tempdir().unwrap();
    let check = |text| check_references(&translation(folder.path(), text)).map_err(|found| found.to_string());
    assert_eq!(check("-wolf = wilk\nfine = { back } { -wolf } { -wolf }"), Ok(()));
    for (text, cause) in [
        ("a = x\nb = { $n ->\n [one] { gone }\n *[other] y\n}", "mod.ftl:2: `b` refers to `gone`"),
        ("a = { a }", "mod.ftl:1: `a` refers to itself"),
        ("a = { -b }\n-b = { a }", "mod.ftl:2: `-b` refers to itself"),
    ] {
        let message = check(text).unwrap_err();
        assert!(message.contains(cause), "{message}");
    }
}

#[test]
fn a_translation_nested_too_deep_is_refused() {
    let folder = tempfile::tempdir().unwrap();
    for deep in ["{".repeat(100_000), format!("{{{}", "F(\n".repeat(100_000)), "{ $n ->\n *[a] {\"}\"}".repeat(30_000)]
    {
        let files = translation(folder.path(), &format!("a = {deep}"));
        let message = Words::new(&files).err().unwrap().to_string();
        assert!(message.contains("limit of 100 opening brackets"), "{message}");
        assert_eq!(check_references(&files), Ok(()));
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
    let mut menus = Menus::open(folder.path());
    assert_eq!(menus.notices.headlines().count(), 1);
    menus.keys(&[KeyCode::ArrowLeft]);
    assert_eq!(std::fs::read_to_string(path).unwrap(), r#"{"music_volume": 0,8}"#);
}
