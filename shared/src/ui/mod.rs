//! A canvas, and the widgets that menus are made of.
//!
//! Positions are in points. A canvas is at least 1280 by 720 of them, and larger along one axis when its viewport
//! has another shape. Nothing here needs a window.

mod canvas;
mod focus;
mod keyboard;
mod layout;
mod runs;
mod text;
mod theme;
mod widgets;

pub use epaint::emath::{Align, Align2, TSTransform};
pub use epaint::{self, Color32, Pos2, Rect, Shape, Stroke, Vec2, pos2, vec2};

use crate::input::{Binding, Button, KeyCode, MenuInput, MouseButton, PadButton, Step};
pub use canvas::{Canvas, Drawing};
pub use focus::Response;
pub use layout::{band, columns, rows};
pub use runs::Runs;
pub use text::{Font, TextStyle};
pub use theme::Theme;
pub use widgets::Emphasis;

/// The widgets of the screen in front, and the canvas that they are painted on.
pub struct Ui {
    /// Where shapes and text are painted.
    pub canvas: Canvas,
    /// The look of the widgets.
    pub theme: Theme,
    pub(crate) input: MenuInput,
    pub(crate) frame_seconds: f32,
    /// Whether something in a menu is moving.
    pub(crate) awake: bool,
    /// Whether a text field has the focus.
    pub(crate) typing: bool,
    focus: focus::Focus,
    keyboard: Option<keyboard::Keyboard>,
    sounds: Vec<&'static str>,
    screen_seconds: f32,
    entered_screen: bool,
}

impl Ui {
    /// With nothing painted.
    pub fn new(theme: Theme) -> Self {
        Self {
            canvas: Canvas::default(),
            theme,
            input: MenuInput::default(),
            frame_seconds: 0.0,
            awake: true,
            typing: false,
            focus: focus::Focus::default(),
            keyboard: None,
            sounds: Vec::new(),
            screen_seconds: 0.0,
            entered_screen: false,
        }
    }

    pub(crate) fn begin_frame(&mut self, window: [u32; 2], seconds: f32, input: MenuInput) {
        self.canvas.begin(window);
        (self.frame_seconds, self.input) = (seconds, input);
        self.screen_seconds += seconds;
        self.work_keyboard();
    }

    /// Gives `play` the sounds that widgets made, and says whether another screen came to the front.
    pub(crate) fn end_frame(&mut self, play: impl FnMut(&'static str)) -> bool {
        self.move_focus();
        self.sounds.drain(..).for_each(play);
        std::mem::take(&mut self.entered_screen)
    }

    /// Call when another screen comes to the front. Its first widget gets the focus, and what was held is let go,
    /// so that the click that starts a round does not also fire.
    pub fn enter_screen(&mut self) {
        (self.focus, self.keyboard, self.input.step) = (focus::Focus::default(), None, None);
        (self.screen_seconds, self.entered_screen, self.awake) = (0.0, true, true);
    }

    /// Seconds since [`Ui::enter_screen`].
    pub fn screen_seconds(&self) -> f32 {
        self.screen_seconds
    }

    /// Keeps a menu at its full frame rate for a moment, while something in it moves.
    pub fn keep_awake(&mut self) {
        self.awake = true;
    }

    /// The whole screen.
    pub fn screen(&self) -> Rect {
        self.canvas.screen()
    }

    /// The 1280 by 720 points in the middle of the screen, where menus stand.
    pub fn menu_area(&self) -> Rect {
        Rect::from_center_size(self.screen().center(), canvas::SMALLEST)
    }

    /// The cursor, in points.
    pub fn cursor(&self) -> Pos2 {
        self.canvas.to_points(self.input.cursor)
    }

    /// Whether the cursor has just moved over a rectangle.
    pub fn pointed_at(&self, rect: Rect) -> bool {
        self.input.cursor_moved && rect.contains(self.cursor())
    }

    /// Whether the player asked to go back: Esc, or the pad's right face button. Ask after the screen's widgets.
    pub fn back(&mut self) -> bool {
        let back = self.take_press(&[Button::Key(KeyCode::Escape), Button::Pad(PadButton::East)]);
        self.sounds.extend(back.then_some("ui_back"));
        back
    }

    /// Whether play should pause: Esc, Start, the touch button `pause`, or the loss of the keyboard or a pad.
    pub fn pause(&mut self) -> bool {
        self.take_press(&[Button::Key(KeyCode::Escape), Button::Pad(PadButton::Start), Button::Touch("pause")])
            || self.input.interrupted
    }

    /// Whether Enter or the pad's bottom face button was pressed, and no widget has taken it.
    pub fn confirm(&mut self) -> bool {
        self.take_press(&[
            Button::Key(KeyCode::Enter),
            Button::Key(KeyCode::NumpadEnter),
            Button::Pad(PadButton::South),
        ])
    }

    /// Whether a control was pressed as a short cut through a menu. Ask after the widgets, which come first.
    pub fn shortcut(&mut self, binding: Binding) -> bool {
        let works_menus = |button: &Button| *button == Button::Mouse(MouseButton::Left) || button.direction().is_some();
        let buttons: Vec<_> = binding.buttons().into_iter().flatten().filter(|button| !works_menus(button)).collect();
        self.take_press(&buttons)
    }

    /// Whether one of these fixed buttons was pressed, and nothing has taken it.
    pub fn take_press(&mut self, buttons: &[Button]) -> bool {
        let wanted =
            |step: &mut Step| matches!(step, Step::Press { button, repeat: false } if buttons.contains(button));
        self.input.step.take_if(wanted).is_some()
    }
}
