//! The settings screen.

use epaint::{Rect, vec2};

use super::controls_screen::ControlsScreen;
use super::{Emphasis, Ui, columns, rows};
use crate::options::{Language, Quality};
use crate::settings::Settings;

const WIDTH: f32 = 1120.0;
const ROW_HEIGHT: f32 = 54.0;
const GAP: f32 = 12.0;
const FOOTER_HEIGHT: f32 = 58.0;
const LONGEST_ADDRESS: usize = 120;

/// A row of the settings screen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[expect(missing_docs, reason = "each is the field of `Settings` with its name")]
pub enum Setting {
    MasterVolume,
    MusicVolume,
    EffectsVolume,
    FullScreen,
    Quality,
    Language,
    Sensitivity,
    InvertAim,
    Shake,
    Flashes,
    Blood,
    Server,
}

/// The settings, and the controls screen behind them.
#[derive(Default)]
pub struct SettingsScreen {
    controls: Option<ControlsScreen>,
    /// The address being typed. It applies only when finished, so that no half-typed host is contacted.
    address: Option<String>,
}

impl SettingsScreen {
    /// Whether the controls screen is in front.
    pub fn on_controls(&self) -> bool {
        self.controls.is_some()
    }

    /// Runs one frame, and says whether the player has left.
    pub fn show(&mut self, ui: &mut Ui) -> bool {
        if let Some(controls) = &mut self.controls {
            if controls.show(ui) {
                self.controls = None;
                ui.enter_screen();
                ui.restore_focus(ui.offered_settings.len());
            }
            return false;
        }

        let offered = ui.offered_settings;
        let row_count = offered.len().div_ceil(2);
        let (list, footer) = page(ui, "settings", WIDTH, row_count as f32 * (ROW_HEIGHT + GAP) - GAP);
        let cells = columns(list, 2, 2.0 * GAP).flat_map(|column| rows(column, row_count, GAP));
        for (&setting, rect) in offered.iter().zip(cells) {
            self.show_setting(ui, setting, rect);
        }
        let open_controls = ui.button(footer[0], &ui.words.get("controls"));
        let left = leave(ui, footer[1]);
        if open_controls || left {
            self.apply_address(ui);
        }
        if open_controls {
            self.controls = Some(ControlsScreen::default());
            ui.enter_screen();
        }
        left
    }

    fn show_setting(&mut self, ui: &mut Ui, setting: Setting, rect: Rect) {
        match setting {
            Setting::MasterVolume => level(ui, rect, "setting-master-volume", |all| &mut all.master_volume),
            Setting::MusicVolume => level(ui, rect, "setting-music-volume", |all| &mut all.music_volume),
            Setting::EffectsVolume => level(ui, rect, "setting-effects-volume", |all| &mut all.effects_volume),
            Setting::Sensitivity => level(ui, rect, "setting-sensitivity", |all| &mut all.sensitivity),
            Setting::Shake => level(ui, rect, "setting-shake", |all| &mut all.shake),
            Setting::FullScreen => switch(ui, rect, "setting-full-screen", |all| &mut all.full_screen),
            Setting::InvertAim => switch(ui, rect, "setting-invert-aim", |all| &mut all.invert_aim),
            Setting::Flashes => switch(ui, rect, "setting-flashes", |all| &mut all.flashes),
            Setting::Blood => switch(ui, rect, "setting-blood", |all| &mut all.blood),
            Setting::Quality => {
                let (label, now) = (ui.words.get("setting-quality"), ui.quality as usize);
                let value = ui.words.get(["quality-low", "quality-medium", "quality-high"][now]);
                if let Some(index) = ui.choice(rect, &label, &value, now, Quality::ALL.len()) {
                    ui.quality = Quality::ALL[index];
                    ui.change_settings(|all| all.quality = Some(Quality::ALL[index]));
                }
            }
            Setting::Language => {
                let (label, now) = (ui.words.get("setting-language"), ui.words.language);
                if let Some(index) = ui.choice(rect, &label, now.own_name(), now as usize, Language::ALL.len()) {
                    ui.words.language = Language::ALL[index];
                    ui.change_settings(|all| all.language = Some(Language::ALL[index]));
                }
            }
            Setting::Server => {
                let address = self.address.get_or_insert_with(|| ui.settings.server.clone());
                let accepts = |text: &str| text.len() <= LONGEST_ADDRESS && text.chars().all(|c| c.is_ascii_graphic());
                let response = ui.text_field(rect.shrink(2.0), address, &ui.words.get("setting-server"), accepts);
                if response.pressed || !response.focused {
                    self.apply_address(ui);
                }
            }
        }
    }

    fn apply_address(&mut self, ui: &mut Ui) {
        if let Some(address) = self.address.take().filter(|address| *address != ui.settings.server) {
            ui.change_settings(|all| all.server = address);
        }
    }
}

/// Paints a titled panel round a list, and gives the list's place and those of two buttons under it.
pub(super) fn page(ui: &mut Ui, title: &str, width: f32, list_height: f32) -> (Rect, [Rect; 2]) {
    let size = vec2(width, list_height + FOOTER_HEIGHT + 102.0);
    let inside =
        ui.titled_panel(Rect::from_center_size(ui.stage().center() + vec2(0.0, 12.0), size), &ui.words.get(title));
    let button = |side: f32| {
        let centre = inside.center_bottom() + vec2(side * 170.0, -FOOTER_HEIGHT / 2.0);
        Rect::from_center_size(centre, vec2(316.0, FOOTER_HEIGHT))
    };
    (inside.with_max_y(inside.min.y + list_height), [button(-1.0), button(1.0)])
}

pub(super) fn leave(ui: &mut Ui, button: Rect) -> bool {
    ui.button_with(button, &ui.words.get("back"), Emphasis::Primary) || ui.back()
}

fn level(ui: &mut Ui, rect: Rect, label: &str, field: fn(&mut Settings) -> &mut f32) {
    let now = *field(&mut ui.settings);
    if let Some(level) = ui.slider(rect, &ui.words.get(label), now) {
        ui.change_settings(|all| *field(all) = level);
    }
}

fn switch(ui: &mut Ui, rect: Rect, label: &str, field: fn(&mut Settings) -> &mut bool) {
    let on = *field(&mut ui.settings);
    if ui.toggle(rect, &ui.words.get(label), on) {
        ui.change_settings(|all| *field(all) = !on);
    }
}
