//! The screen that rebinds controls, and the names of buttons.

use epaint::{Rect, Stroke, vec2};

use super::settings_screen::{leave, page};
use super::{Ui, columns, rows};
use crate::input::{Bindings, Button, Control, Device, KeyCode, MouseButton, PadButton, Step};

const WIDTH: f32 = 1220.0;
const TALLEST_LIST: f32 = 500.0;
const ROW_PITCH: f32 = 56.0;
const GAP: f32 = 8.0;
/// These pause and confirm everywhere, so they cancel instead of binding.
const RESERVED: [Button; 3] =
    [Button::Key(KeyCode::Escape), Button::Key(KeyCode::Enter), Button::Pad(PadButton::Start)];

#[derive(Default)]
pub struct ControlsScreen {
    /// The control that takes the next press.
    waiting: Option<&'static Control>,
}

impl ControlsScreen {
    /// Runs one frame, and says whether the player has left.
    pub fn show(&mut self, ui: &mut Ui) -> bool {
        let controls = ui.controls;
        let waiting = self.waiting;
        if let Some(control) = waiting
            && let Some(Step::Press { button, repeat: false }) = ui.step.take()
        {
            if !RESERVED.contains(&button) {
                ui.change_settings(|all| all.bindings.rebind(control, button, controls));
            }
            ui.mixer.play("ui_press");
            // The release of a mouse button that was just bound is not a click.
            ui.input.release_all();
            ui.input.forget_steps();
            self.waiting = None;
        }

        let row_count = controls.len().div_ceil(2);
        let (list, footer) = page(ui, "controls", WIDTH, (row_count as f32 * ROW_PITCH).min(TALLEST_LIST) - GAP);
        let cells = columns(list, 2, 2.0 * GAP).flat_map(|column| rows(column, row_count, GAP));
        for (control, rect) in controls.iter().zip(cells) {
            let (response, inside) = ui.row(rect, "");
            let (label, area) = inside.split_left_right_at_fraction(0.42);
            ui.canvas.text(label, &ui.words.get(&format!("control-{}", control.id)), ui.theme.body(19.0).left());
            if waiting == Some(control) {
                ui.canvas.text(area, &ui.words.get("press-a-button"), ui.theme.body(19.0));
            } else {
                paint_binding(ui, area, control);
            }
            if response.pressed {
                ui.mixer.play("ui_press");
                self.waiting = Some(control);
            }
        }
        if ui.button(footer[0], &ui.words.get("reset-controls")) {
            ui.change_settings(|all| all.bindings = Bindings::default());
        }
        leave(ui, footer[1])
    }
}

fn paint_binding(ui: &mut Ui, area: Rect, control: &Control) {
    let (desk, pad) = area.shrink2(vec2(0.0, 7.0)).split_left_right_at_x(area.max.x - 72.0);
    let cells = columns(desk.with_max_x(desk.max.x - GAP), 2, GAP).chain([pad]);
    for (button, cell) in ui.settings.bindings.of(control).buttons().into_iter().zip(cells) {
        let Some(button) = button else { continue };
        let theme = ui.theme;
        let line = Stroke::new(theme.outline_width.min(2.0), theme.faint_text);
        // A round cap is a gamepad's, and a square one a key's.
        let corner = if matches!(button, Button::Pad(_)) { cell.height() / 2.0 } else { 5.0 };
        ui.canvas.add(epaint::RectShape::new(cell, corner, theme.panel, line, epaint::StrokeKind::Inside));
        ui.canvas.text(cell.shrink2(vec2(6.0, 0.0)), &ui.button_name(button), theme.body(16.0));
    }
}

impl Ui {
    /// The button that works a control on the device in use, for a prompt: `Left click`, `Space` or `RT`.
    pub fn control_name(&self, control: &Control) -> String {
        let [key, mouse, pad] = self.settings.bindings.of(control).buttons();
        let button = if self.input.device() == Device::Gamepad { pad.or(key).or(mouse) } else { mouse.or(key).or(pad) };
        button.map_or_else(|| self.words.get("button-none"), |button| self.button_name(button))
    }

    /// What a button is called.
    pub fn button_name(&self, button: Button) -> String {
        let name = match button {
            Button::Key(key) => match self.input.legend(key) {
                Some(legend) if !format!("{key:?}").starts_with("Digit") => return legend.to_owned(),
                _ => format!("{key:?}").replace("Key", "").replace("Digit", "").replace("Arrow", ""),
            },
            Button::Mouse(MouseButton::Other(number)) => format!("Mouse{number}"),
            Button::Mouse(mouse) => format!("Mouse{mouse:?}"),
            Button::Pad(pad) => pad.legend().to_owned(),
        };
        self.words.find(&format!("button-{}", name.to_lowercase())).unwrap_or(name)
    }
}
