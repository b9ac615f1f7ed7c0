//! Everything round a game that both games have: menus, settings, notices, and the input, words and sound they use.
//!
//! A frame goes:
//! 1. [`Ui::frame_due`], when the event loop wakes; if not, sleep until [`Ui::next_wake`].
//! 2. [`Ui::begin_frame`].
//! 3. The screen calls widgets, such as [`Ui::button`], and paints on [`Ui::canvas`].
//! 4. [`Ui::end_frame`] gives triangles for the game's own renderer, and [`Ui::frame_shown`] follows the swap.
//!
//! Positions are in points. The screen is at least 1280 by 720 of them, and larger along one axis when the window
//! has another shape. Nothing here needs a window, so tests drive screens through [`Ui::input`].

mod canvas;
mod controls_screen;
mod focus;
mod layout;
mod notices;
mod pacing;
mod runs;
mod settings_screen;
mod text;
mod theme;
mod widgets;

use std::path::Path;

pub use epaint::emath::{Align, Align2, TSTransform};
pub use epaint::{self, Color32, Pos2, Rect, Shape, Stroke, Vec2, pos2, vec2};
use winit::window::{Fullscreen, Window};

use crate::cli::WindowArgs;
use crate::input::{Button, Control, Gamepads, Input, KeyCode, PadButton, Step};
use crate::mixer::Mixer;
use crate::options::Quality;
use crate::settings::Settings;
use crate::store::Store;
use crate::words::Words;
pub use canvas::{Canvas, Drawing};
pub use focus::Response;
pub use layout::{columns, rows};
pub use pacing::Activity;
pub use runs::Runs;
pub use settings_screen::{Setting, SettingsScreen};
pub use text::{Face, TextStyle};
pub use theme::Theme;
pub use widgets::Emphasis;

/// The smallest window, in physical pixels.
pub const MIN_WINDOW: [u32; 2] = [800, 450];

const MINIMISED_POLL_SECONDS: f32 = 0.25;

/// What a game brings to its [`Ui`].
pub struct Parts {
    /// Its look.
    pub theme: Theme,
    /// The controls that can be rebound, in the order of the controls screen. No two share a default button.
    pub controls: &'static [Control],
    /// The settings that mean something in it, in the order of the settings screen.
    pub settings: &'static [Setting],
    /// Its messages.
    pub words: Words,
    /// Its sounds, `ui_move`, `ui_press`, `ui_back` and `ui_deny` among them.
    pub mixer: Mixer,
    /// The quality until the player chooses one.
    pub quality: Quality,
}

/// See the [module](self).
pub struct Ui {
    /// Keyboard, mouse and gamepad.
    pub input: Input,
    /// The messages, in the player's language.
    pub words: Words,
    /// The sound.
    pub mixer: Mixer,
    /// Where shapes and text are painted.
    pub canvas: Canvas,
    /// The look of the widgets.
    pub theme: Theme,
    settings: Settings,
    store: Store<Settings>,
    settings_changed: bool,
    quality: Quality,
    controls: &'static [Control],
    offered_settings: &'static [Setting],
    gamepads: Option<Gamepads>,
    mute: bool,
    full_screen: bool,
    /// What the player did in this frame, until a widget takes it.
    step: Option<Step>,
    focus: focus::Focus,
    notices: notices::Notices,
    pacer: pacing::Pacer,
    frame_seconds: f32,
    screen_seconds: f32,
    /// Since the window was last asked whether it is minimised.
    seconds_unasked: f32,
}

impl Ui {
    /// Reads the settings in `data_dir`. It touches no device until [`Ui::connect_devices`].
    pub fn new(parts: Parts, args: &WindowArgs, data_dir: &Path) -> Self {
        let (store, trouble) = Store::<Settings>::open(data_dir);
        let settings = store.get().clone();
        let mut words = parts.words;
        words.language = args.lang.or(settings.language).unwrap_or(words.language);
        let mut ui = Self {
            input: Input::new(settings.bindings.clone()),
            words,
            mixer: parts.mixer,
            canvas: Canvas::new(),
            theme: parts.theme,
            quality: args.quality.or(settings.quality).unwrap_or(parts.quality),
            settings,
            store,
            settings_changed: false,
            controls: parts.controls,
            offered_settings: parts.settings,
            gamepads: None,
            mute: args.mute,
            full_screen: false,
            step: None,
            focus: focus::Focus::default(),
            notices: notices::Notices::default(),
            pacer: pacing::Pacer::new(),
            frame_seconds: 0.0,
            screen_seconds: 0.0,
            seconds_unasked: 0.0,
        };
        ui.apply_volumes();
        if let Some(error) = trouble {
            ui.warn_unreadable(&error);
        }
        ui
    }

    /// Opens the gamepads and, unless muted, the sound card.
    pub fn connect_devices(&mut self) {
        self.gamepads = Gamepads::open();
        if !self.mute {
            self.mixer.connect();
        }
    }

    /// The player's settings. For quality, ask [`Ui::quality`].
    pub fn settings(&self) -> &Settings {
        &self.settings
    }

    /// Changes the settings. They apply at once, and are saved at the end of the frame.
    pub fn change_settings(&mut self, change: impl FnOnce(&mut Settings)) {
        change(&mut self.settings);
        self.settings_changed = true;
        self.input.bindings = self.settings.bindings.clone();
        self.apply_volumes();
    }

    /// How much to draw. It can change between any two frames.
    pub fn quality(&self) -> Quality {
        self.quality
    }

    /// Makes the window follow the full-screen setting, and notices when it is minimised. Call it each frame.
    pub fn fit_window(&mut self, window: &Window) {
        // X11 may send no event for it, not even a loss of focus, and asking takes a round trip.
        self.seconds_unasked += self.frame_seconds;
        if self.seconds_unasked > MINIMISED_POLL_SECONDS {
            self.seconds_unasked = 0.0;
            if self.input.focused() && window.is_minimized() == Some(true) {
                self.input.set_focus(false);
            }
        }
        if self.full_screen != self.settings.full_screen {
            self.full_screen = self.settings.full_screen;
            window.set_fullscreen(self.full_screen.then_some(Fullscreen::Borderless(None)));
        }
    }

    /// Starts a frame in a window of this many physical pixels, `seconds` after the last one.
    pub fn begin_frame(&mut self, window: [u32; 2], seconds: f32) {
        self.canvas.begin(window);
        self.frame_seconds = seconds;
        self.screen_seconds += seconds;
        self.step = self.input.next_step(seconds);
        if self.take_press(&[Button::Key(KeyCode::F11)]) {
            self.change_settings(|settings| settings.full_screen ^= true);
        }
    }

    /// Ends the frame, and gives what to draw over the game.
    pub fn end_frame(&mut self) -> Drawing {
        self.move_focus();
        self.paint_notices();
        // A slider being dragged would sync the disk in every frame.
        if self.settings_changed && self.input.drag_start().is_none() {
            self.settings_changed = false;
            if let Err(error) = self.store.update(|stored| stored.clone_from(&self.settings)) {
                self.warn_unsaved(&error);
            }
        }
        self.mixer.end_frame();
        self.input.end_frame();
        self.canvas.finish()
    }

    /// Call when another screen comes to the front. Its first widget gets the focus, and what was held is let go,
    /// so that the click that starts a round does not also fire.
    pub fn enter_screen(&mut self) {
        self.focus = focus::Focus::default();
        self.screen_seconds = 0.0;
        self.step = None;
        self.input.release_all();
        self.input.stirred = true;
    }

    /// Seconds since [`Ui::enter_screen`].
    pub fn screen_seconds(&self) -> f32 {
        self.screen_seconds
    }

    /// The whole screen.
    pub fn screen(&self) -> Rect {
        self.canvas.screen()
    }

    /// The 1280 by 720 points in the middle of the screen, where menus stand.
    pub fn stage(&self) -> Rect {
        Rect::from_center_size(self.screen().center(), canvas::STAGE)
    }

    /// The cursor, in points.
    pub fn cursor(&self) -> Pos2 {
        self.canvas.to_points(self.input.cursor())
    }

    /// Whether the player asked to go back: Esc, or the pad's right face button. Ask after the screen's widgets.
    pub fn back(&mut self) -> bool {
        let back = self.take_press(&[Button::Key(KeyCode::Escape), Button::Pad(PadButton::East)]);
        if back {
            self.mixer.play("ui_back");
        }
        back
    }

    /// Whether play should pause: Esc, Start, or the window losing the keyboard.
    pub fn pause(&mut self) -> bool {
        self.take_press(&[Button::Key(KeyCode::Escape), Button::Pad(PadButton::Start)]) || self.input.focus_lost()
    }

    /// Whether Enter or the pad's bottom face button was pressed, and no widget has taken it.
    pub fn confirm(&mut self) -> bool {
        self.take_press(&[
            Button::Key(KeyCode::Enter),
            Button::Key(KeyCode::NumpadEnter),
            Button::Pad(PadButton::South),
        ])
    }

    /// Whether one of these fixed buttons was pressed, and nothing has taken it.
    pub fn take_press(&mut self, buttons: &[Button]) -> bool {
        let wanted =
            |step: &mut Step| matches!(step, Step::Press { button, repeat: false } if buttons.contains(button));
        self.step.take_if(wanted).is_some()
    }

    /// For tests: each missing translation and glyph, and each text so far that had to shrink badly to fit.
    pub fn text_faults(&mut self) -> Vec<String> {
        let mut faults = self.words.gaps();
        faults.extend(self.canvas.text_faults(self.words.characters()));
        faults
    }

    fn apply_volumes(&self) {
        // Squared, so that a slider's steps sound even.
        let gain = |level: f32| (level * self.settings.master_volume).powi(2);
        self.mixer.set_volumes(gain(self.settings.effects_volume), gain(self.settings.music_volume));
    }
}
