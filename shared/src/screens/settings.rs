//! The settings screen.

use epaint::{Rect, vec2};

use super::controls::ControlsScreen;
use super::credits::CreditsScreen;
use crate::input::Control;
use crate::options::{Language, Quality};
use crate::parts::Parts;
use crate::platform::IN_BROWSER;
use crate::settings::{SPEEDS, Settings};
use crate::ui::{Emphasis, Font, columns, rows};

const WIDTH: f32 = 1120.0;
const ROW_HEIGHT: f32 = 54.0;
const GAP: f32 = 12.0;
const FOOTER_HEIGHT: f32 = 58.0;
const BUTTON_PITCH: f32 = 340.0;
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
    Rumble,
    Speed,
    Server,
}

/// What the player asked of the settings screen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SettingsRequest {
    /// To leave.
    Back,
    /// To put the save aside and begin again. They have been asked whether they mean it.
    StartAfresh,
}

enum Page {
    List,
    Controls(ControlsScreen),
    Question,
    Credits(CreditsScreen),
}

/// The settings, and the screens behind them.
pub struct SettingsScreen {
    offered: Vec<Setting>,
    controls: &'static [Control],
    has_save: bool,
    page: Page,
    /// The address being typed. It applies only when finished, so that no half-typed host is contacted.
    address: Option<String>,
}

impl SettingsScreen {
    /// Lists these settings and controls, in order. "Start afresh" needs a save that is being written.
    pub fn new(offered: &'static [Setting], controls: &'static [Control], has_save: bool) -> Self {
        // gilrs cannot shake a pad from a page.
        let offered = offered.iter().copied().filter(|&row| !(IN_BROWSER && row == Setting::Rumble)).collect();
        Self { offered, controls, has_save, page: Page::List, address: None }
    }

    /// Whether the controls screen is in front.
    pub fn on_controls(&self) -> bool {
        matches!(self.page, Page::Controls(_))
    }

    /// Runs one frame.
    pub fn show(&mut self, mut parts: Parts) -> Option<SettingsRequest> {
        let parts = &mut parts;
        let opener = match &mut self.page {
            Page::List => return self.show_list(parts),
            Page::Controls(screen) => screen.show(parts, self.controls).then_some(0)?,
            Page::Question if ask_to_start_afresh(parts)? => return Some(SettingsRequest::StartAfresh),
            Page::Question => 1,
            Page::Credits(screen) => screen.show(parts).then_some(2)?,
        };
        self.page = Page::List;
        parts.ui.enter_screen();
        parts.ui.restore_focus(self.offered.len() + opener);
        None
    }

    fn show_list(&mut self, parts: &mut Parts) -> Option<SettingsRequest> {
        let row_count = self.offered.len().div_ceil(2);
        let height = row_count as f32 * (ROW_HEIGHT + GAP) - GAP;
        let (list, [controls, afresh, credits, back]) = page(parts, "settings", WIDTH, height);
        let cells = columns(list, 2, 2.0 * GAP).flat_map(|column| rows(column, row_count, GAP));
        for (setting, rect) in self.offered.clone().into_iter().zip(cells) {
            self.show_setting(parts, setting, rect);
        }
        // Left and right change a row, and so cannot reach the other column.
        parts.ui.join_as_one_list(self.offered.len());
        if parts.ui.button(controls, &parts.words.get("controls")) {
            self.page = Page::Controls(ControlsScreen::default());
        }
        let emphasis = if self.has_save { Emphasis::Plain } else { Emphasis::Disabled };
        if parts.ui.button_with(afresh, &parts.words.get("start-afresh"), emphasis) {
            self.page = Page::Question;
        }
        if parts.ui.button(credits, &parts.words.get("credits")) {
            self.page = Page::Credits(CreditsScreen::new(parts));
        }
        let left = leave(parts, back);
        if left || !matches!(self.page, Page::List) {
            self.apply_address(parts);
            parts.ui.enter_screen();
        }
        left.then_some(SettingsRequest::Back)
    }

    fn show_setting(&mut self, parts: &mut Parts, setting: Setting, rect: Rect) {
        let Parts { ui, words, settings, .. } = parts;
        match setting {
            Setting::MasterVolume => level(parts, rect, "setting-master-volume", |all| &mut all.master_volume),
            Setting::MusicVolume => level(parts, rect, "setting-music-volume", |all| &mut all.music_volume),
            Setting::EffectsVolume => level(parts, rect, "setting-effects-volume", |all| &mut all.effects_volume),
            Setting::Sensitivity => level(parts, rect, "setting-sensitivity", |all| &mut all.sensitivity),
            Setting::Shake => level(parts, rect, "setting-shake", |all| &mut all.shake),
            Setting::FullScreen => switch(parts, rect, "setting-full-screen", |all| &mut all.full_screen),
            Setting::InvertAim => switch(parts, rect, "setting-invert-aim", |all| &mut all.invert_aim),
            Setting::Flashes => switch(parts, rect, "setting-flashes", |all| &mut all.flashes),
            Setting::Blood => switch(parts, rect, "setting-blood", |all| &mut all.blood),
            Setting::Rumble => switch(parts, rect, "setting-rumble", |all| &mut all.rumble),
            Setting::Speed => {
                let now = SPEEDS.partition_point(|&speed| speed < settings.speed);
                let value = format!("{:.0}%", settings.speed * 100.0);
                if let Some(index) = ui.choice(rect, &words.get("setting-speed"), &value, now, SPEEDS.len()) {
                    parts.change_settings(move |all| all.speed = SPEEDS[index]);
                }
            }
            Setting::Quality => {
                let (label, now) = (words.get("setting-quality"), settings.quality() as usize);
                let value = words.get(["quality-low", "quality-medium", "quality-high"][now]);
                if let Some(index) = ui.choice(rect, &label, &value, now, Quality::ALL.len()) {
                    parts.change_settings(move |all| all.quality = Some(Quality::ALL[index]));
                }
            }
            Setting::Language => {
                let (label, now) = (words.get("setting-language"), words.language);
                if let Some(index) = ui.choice(rect, &label, now.own_name(), now as usize, Language::ALL.len()) {
                    parts.change_settings(move |all| all.language = Some(Language::ALL[index]));
                }
            }
            Setting::Server => {
                let address = self.address.get_or_insert_with(|| settings.server.clone());
                let response = ui.text_field(rect.shrink(2.0), address, &words.get("setting-server"), LONGEST_ADDRESS);
                if response.pressed || !response.focused {
                    self.apply_address(parts);
                }
            }
        }
    }

    fn apply_address(&mut self, parts: &mut Parts) {
        let address = self.address.take().map(|address| address.trim().to_owned());
        if let Some(address) = address.filter(|address| *address != parts.settings.server) {
            parts.change_settings(move |all| all.server.clone_from(&address));
        }
    }
}

/// The player's answer, once there is one. The safe answer has the focus.
fn ask_to_start_afresh(parts: &mut Parts) -> Option<bool> {
    let (body, [no, yes]) = page(parts, "start-afresh", 780.0, 130.0);
    let Parts { ui, words, .. } = parts;
    ui.canvas.text(body, &words.get("start-afresh-question"), ui.theme.body(22.0).font(Font::Regular).wrapped());
    let refused = ui.button_with(no, &words.get("keep-my-save"), Emphasis::Primary);
    let agreed = ui.button(yes, &words.get("start-afresh"));
    (agreed || refused || ui.back()).then_some(agreed)
}

/// Paints a titled panel round a list, and gives the list's place and those of the buttons under it.
pub(super) fn page<const BUTTONS: usize>(
    parts: &mut Parts,
    title: &str,
    width: f32,
    list_height: f32,
) -> (Rect, [Rect; BUTTONS]) {
    let size = vec2(width, list_height + FOOTER_HEIGHT + 102.0);
    let panel = Rect::from_center_size(parts.ui.menu_area().center() + vec2(0.0, 12.0), size);
    let inside = parts.ui.titled_panel(panel, &parts.words.get(title));
    let pitch = BUTTON_PITCH.min((inside.width() + 2.0 * GAP) / BUTTONS as f32);
    let button = |index: usize| {
        let offset = (index as f32 - (BUTTONS - 1) as f32 / 2.0) * pitch;
        let centre = inside.center_bottom() + vec2(offset, -FOOTER_HEIGHT / 2.0);
        Rect::from_center_size(centre, vec2(pitch - 2.0 * GAP, FOOTER_HEIGHT))
    };
    (inside.with_max_y(inside.min.y + list_height), std::array::from_fn(button))
}

pub(super) fn leave(parts: &mut Parts, button: Rect) -> bool {
    parts.ui.button_with(button, &parts.words.get("back"), Emphasis::Primary) || parts.ui.back()
}

fn level(parts: &mut Parts, rect: Rect, label: &str, field: fn(&mut Settings) -> &mut f32) {
    let now = *field(&mut parts.settings.clone());
    if let Some(level) = parts.ui.slider(rect, &parts.words.get(label), now) {
        parts.change_settings(move |all| *field(all) = level);
    }
}

fn switch(parts: &mut Parts, rect: Rect, label: &str, field: fn(&mut Settings) -> &mut bool) {
    let on = *field(&mut parts.settings.clone());
    if parts.ui.toggle(rect, &parts.words.get(label), &parts.words.get(if on { "on" } else { "off" }), on) {
        parts.change_settings(move |all| *field(all) = !on);
    }
}
