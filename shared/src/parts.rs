//! What the common screens and the event loop borrow from a game.

use crate::input::{Button, Input, KeyCode};
use crate::mixer::Mixer;
use crate::notices::Notices;
use crate::settings::{Settings, SettingsStore};
use crate::ui::{Drawing, Ui};
use crate::words::Words;

/// The parts that both games' `App` has. None of them knows another; this is where they meet.
pub struct Parts<'a> {
    /// The canvas and the widgets.
    pub ui: &'a mut Ui,
    /// Keyboard, mouse and gamepad.
    pub input: &'a mut Input,
    /// The messages.
    pub words: &'a mut Words,
    /// The sounds, `ui_move`, `ui_press`, `ui_back` and `ui_deny` among them.
    pub mixer: &'a Mixer,
    /// The player's settings.
    pub settings: &'a mut SettingsStore,
    /// What the player is to be told.
    pub notices: &'a mut Notices,
}

impl Parts<'_> {
    /// Starts a frame in a window of this many physical pixels, `seconds` after the last one.
    pub fn begin_frame(&mut self, window: [u32; 2], seconds: f32) {
        let typing = std::mem::take(&mut self.ui.typing);
        self.ui.begin_frame(window, seconds, self.input.menu_input(seconds, typing));
        if self.ui.take_press(&[Button::Key(KeyCode::F11)]) {
            self.switch_full_screen();
        }
    }

    /// Goes to full screen, or back.
    pub fn switch_full_screen(&mut self) {
        let full_screen = !self.settings.full_screen;
        self.settings.change(move |settings| settings.full_screen = full_screen);
    }

    /// Ends the frame, and gives what to draw.
    pub fn end_frame(&mut self) -> Drawing {
        self.ui.paint_keyboard(self.words);
        self.notices.paint(self.ui);
        if self.ui.end_frame(|sound| self.mixer.play(sound)) {
            self.input.release_all();
        }
        if let Some((key, legend)) = self.input.legends.take_learnt() {
            self.settings.change(move |settings| _ = settings.key_legends.insert(key, legend));
        }
        // A slider being dragged would sync the disk in every frame.
        if self.settings.is_changed() && !self.input.is_dragging() {
            self.save_settings();
        }
        self.mixer.end_frame();
        self.input.end_frame();
        self.ui.canvas.finish()
    }

    /// Changes the settings, and makes the change felt at once.
    pub fn change_settings(&mut self, change: impl Fn(&mut Settings) + 'static) {
        self.settings.change(change);
        self.apply_settings();
    }

    /// Gives the settings to the parts that follow them.
    pub fn apply_settings(&mut self) {
        let settings = &self.settings;
        self.input.bindings.clone_from(&settings.bindings);
        self.input.rumbles = settings.rumble;
        self.input.share_settings();
        self.words.language = settings.language.unwrap_or(self.words.language);
        crate::crash::set_player(settings.folder(), self.words.language);
        // Squared, so that a slider's steps sound even.
        let gain = |level: f32| (level * settings.master_volume).powi(2);
        self.mixer.set_volumes(gain(settings.effects_volume), gain(settings.music_volume));
    }

    /// Writes the changes that are not on the disk yet, those that failed before among them.
    pub fn save_settings(&mut self) {
        self.settings.save().unwrap_or_else(|error| self.notices.warn_unsaved(self.words, error));
    }

    /// For tests: each missing translation and glyph, and each text so far that is too small or had to shrink badly to fit.
    pub fn text_faults(&mut self) -> Vec<String> {
        let mut faults = self.words.gaps();
        faults.extend(self.ui.canvas.text_faults(self.words.characters()));
        faults
    }
}
