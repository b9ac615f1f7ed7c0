//! The screen that rebinds controls.

use epaint::{Rect, Stroke, vec2};

use super::settings::{leave, page};
use crate::input::{Bindings, Button, Control, KeyCode, PadButton, Step};
use crate::parts::Parts;
use crate::ui::{columns, rows};

const WIDTH: f32 = 1220.0;
const TALLEST_LIST: f32 = 500.0;
const ROW_PITCH: f32 = 56.0;
const GAP: f32 = 8.0;
/// These pause, so they cancel instead of binding.
const RESERVED: [Button; 2] = [Button::Key(KeyCode::Escape), Button::Pad(PadButton::Start)];

#[derive(Default)]
pub struct ControlsScreen {
    /// The control that takes the next press.
    waiting: Option<&'static Control>,
}

impl ControlsScreen {
    /// Runs one frame, and says whether the player has left.
    pub fn show(&mut self, parts: &mut Parts, controls: &'static [Control]) -> bool {
        let waiting = self.waiting;
        if let Some(control) = waiting
            && let Some(Step::Press { button, repeat: false }) = parts.ui.input.step.take()
        {
            if !RESERVED.contains(&button) {
                parts.change_settings(move |all| all.bindings.rebind(control, button, controls));
            }
            parts.mixer.play("ui_press");
            // The release of a mouse button that was just bound is not a click.
            parts.input.release_all();
            parts.input.forget_steps();
            self.waiting = None;
        }

        let row_count = controls.len().div_ceil(2);
        let height = (row_count as f32 * ROW_PITCH).min(TALLEST_LIST) - GAP;
        let (list, [reset, back]) = page(parts, "controls", WIDTH, height);
        let cells = columns(list, 2, 2.0 * GAP).flat_map(|column| rows(column, row_count, GAP));
        for (control, rect) in controls.iter().zip(cells) {
            let Parts { ui, words, .. } = parts;
            let (response, inside) = ui.row(rect, "");
            let (label, area) = inside.split_left_right_at_fraction(0.42);
            ui.canvas.text(label, &words.get(&format!("control-{}", control.id)), ui.theme.body(19.0).left());
            if waiting == Some(control) {
                ui.canvas.text(area, &words.get("press-a-button"), ui.theme.body(19.0));
            } else {
                paint_binding(parts, area, control);
            }
            if response.pressed {
                parts.mixer.play("ui_press");
                self.waiting = Some(control);
            }
        }
        if parts.ui.button(reset, &parts.words.get("reset-controls")) {
            parts.change_settings(|all| all.bindings = Bindings::default());
        }
        leave(parts, back)
    }
}

fn paint_binding(Parts { ui, input, words, .. }: &mut Parts, area: Rect, control: &Control) {
    let (desk, pad) = area.shrink2(vec2(0.0, 7.0)).split_left_right_at_x(area.max.x - 72.0);
    let cells = columns(desk.with_max_x(desk.max.x - GAP), 2, GAP).chain([pad]);
    for (button, cell) in input.binding(control).buttons().into_iter().zip(cells) {
        let Some(button) = button else { continue };
        let theme = ui.theme;
        let line = Stroke::new(theme.outline_width.min(2.0), theme.faint_text);
        // A round cap is a gamepad's, and a square one a key's.
        let corner = if matches!(button, Button::Pad(_)) { cell.height() / 2.0 } else { 5.0 };
        ui.canvas.add(epaint::RectShape::new(cell, corner, theme.panel, line, epaint::StrokeKind::Inside));
        ui.canvas.text(cell.shrink2(vec2(6.0, 0.0)), &input.button_name(button, words), theme.body(16.0));
    }
}
