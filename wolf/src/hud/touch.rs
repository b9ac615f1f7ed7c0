//! The controls on a touch screen: the left thumb is a stick wherever it lands, and the right one has buttons.

use shared::input::{Control, Device, Stick, TouchLayout};
use shared::ui::{Pos2, Rect, Shape, Stroke, TextStyle, Vec2, vec2};
use wolf_rules::{Flight, Phase, Play};

use crate::app::App;
use crate::controls::{DIVE, FAST, LAUNCH, SHOOT};
use crate::theme::{self, CREAM, GOLD, SMOKED, square};

const PAUSE: Control = Control::new("pause");
/// How far the thumb goes for a full lean.
const REACH: f32 = 80.0;
/// From the bottom left corner to where the stick is shown while no thumb is on it.
const STICK_REST: Vec2 = vec2(150.0, -170.0);
/// A thumb misses by more than a cursor does, so a button reaches this far past its picture.
const SLACK: f32 = 22.0;

struct Button {
    control: &'static Control,
    icon: &'static str,
    /// From the bottom right corner.
    offset: Vec2,
    radius: f32,
}

const GO: Button = Button { control: &LAUNCH, icon: "ui/play", offset: vec2(-125.0, -125.0), radius: 84.0 };
const IN_FLIGHT: &[Button] = &[
    Button { control: &DIVE, icon: "ui/dive", ..GO },
    Button { control: &SHOOT, icon: "ui/gear-pistol", offset: vec2(-315.0, -90.0), radius: 66.0 },
    Button { control: &FAST, icon: "ui/fast", offset: vec2(-75.0, -300.0), radius: 46.0 },
];

pub fn draw(app: &mut App, flight: &Flight) {
    if app.input.device() != Device::Touch {
        return;
    }
    let (screen, scale) = (app.ui.screen(), app.ui.canvas.pixels_per_point());
    let pause =
        Button { control: &PAUSE, icon: "ui/pause", offset: vec2(-62.0, 170.0 - screen.height()), radius: 36.0 };
    let aiming = flight.phase() == Phase::Aiming;
    let on_ride = flight.riding().is_some_and(|(ride, _)| ride.play != Play::Rings);
    let buttons = if aiming || on_ride { &[GO] } else { IN_FLIGHT };
    let buttons = buttons.iter().chain([&pause]).map(|button| {
        let centre = screen.max + button.offset;
        draw_button(app, button, centre);
        (square(centre.x, centre.y, 2.0 * (button.radius + SLACK)) * scale, button.control.id)
    });
    let (buttons, stick) = (buttons.collect(), screen.with_max_x(screen.center().x) * scale);
    app.input.show_touch_controls(TouchLayout { stick, reach: REACH * scale, buttons });

    let (thumb, lean) = (app.input.touch_stick(), app.input.stick(Stick::Left));
    let centre = thumb.map_or(screen.left_bottom() + STICK_REST, |pixel| app.ui.canvas.to_points(pixel));
    let canvas = &mut app.ui.canvas;
    canvas.opacity = if thumb.is_some() { 0.9 } else { 0.45 };
    canvas.add(Shape::circle_stroke(centre, REACH, Stroke::new(5.0, CREAM)));
    canvas.add(Shape::circle_filled(centre + vec2(lean.x, -lean.y) * REACH, 38.0, SMOKED));
    canvas.opacity = 1.0;
    if thumb.is_none() {
        let hint = app.words.get(if aiming { "touch-aim" } else { "touch-steer" });
        canvas.text_at(centre, &hint, theme::headline(24.0, CREAM));
    }
}

fn draw_button(app: &mut App, &Button { control, icon, radius, .. }: &Button, centre: Pos2) {
    let held = app.input.held(control);
    let radius = radius * if held { 0.92 } else { 1.0 };
    app.ui.canvas.add(Shape::circle_filled(centre, radius, SMOKED.gamma_multiply(0.7)));
    app.ui.canvas.add(Shape::circle_stroke(centre, radius, Stroke::new(4.0, if held { GOLD } else { CREAM })));
    // The large ones are named, as the prompts call them.
    let named = radius > 50.0;
    let middle = centre.y - if named { radius * 0.2 } else { 0.0 };
    app.icon(icon, square(centre.x, middle, radius));
    if named {
        let label = Rect::from_center_size(centre + vec2(0.0, radius * 0.52), vec2(radius * 1.5, 30.0));
        app.ui.canvas.text(label, &app.input.control_name(control, &app.words), TextStyle::new(24.0, CREAM));
    }
}
