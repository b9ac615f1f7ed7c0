//! What comes in under the clock: the radio's lines, and word of each objective that begins or ends.

use shared::ui::{Font, Rect, Stroke, TextStyle, vec2};
use tanks_rules::{Event, Mission, ObjectiveState, smoothstep};

use super::{emblems, said};
use crate::hud::announcements::{Announcement, banner};
use crate::hud::{Hud, frame};
use crate::scene::Pane;
use crate::theme::{ALLY, CREAM, GOAL, GREEN, RED, SMOKED, THEME};

/// Of the text. It fits between the objectives and the gun camera.
const WIDEST: f32 = 450.0;
const MAST_WIDTH: f32 = 50.0;
const LINE_HEIGHT: f32 = 24.0;
const BOSS_BAR_HEIGHT: f32 = 56.0;
const BANNER_SECONDS: f32 = 2.8;

pub fn show(hud: &mut Hud, pane: &Pane, mission: &Mission) {
    let top = 60.0 + BOSS_BAR_HEIGHT * f32::from(mission.boss);
    let top = top + line(hud, pane, mission, top);
    let changes = pane.news().filter(|(_, age)| *age < BANNER_SECONDS);
    let mut changes = changes.filter_map(|(event, age)| match event {
        Event::Objective { index, state } => Some((index, state, age)),
        _ => None,
    });
    // Where one objective leads to the next, it is the next that is announced.
    if let Some((index, state, age)) = changes.next_back() {
        let (headline, colour) = match state {
            ObjectiveState::Open => ("objective-new", GOAL),
            ObjectiveState::Done => ("objective-done", GREEN),
            ObjectiveState::Failed => ("objective-failed", RED),
        };
        let lines = vec![said(hud.words, &mission.objectives[index].text).into()];
        banner(
            hud,
            pane,
            &Announcement { headline: hud.words.get(headline), lines, colour },
            top,
            [age, BANNER_SECONDS],
        );
    }
}

/// Gives the height that it takes.
fn line(hud: &mut Hud, pane: &Pane, mission: &Mission, top: f32) -> f32 {
    let Some(line) = pane.effects.radio.line else { return 0.0 };
    let text = said(hud.words, &mission.radio[line.index].text);
    let style = TextStyle::new(18.0, CREAM).font(Font::Regular).left().wrapped();
    let length = hud.canvas.measure(text, style).x + 2.0;
    // Words do not fill a line to its end.
    let lines = if length <= WIDEST { 1.0 } else { (1.08 * length / WIDEST).ceil() };
    let size = vec2(length.min(WIDEST) + MAST_WIDTH + 14.0, LINE_HEIGHT * lines + 18.0);
    let area = Rect::from_min_size(frame(hud.canvas).center_top() + vec2(-size.x / 2.0, top), size);
    let shown = smoothstep(0.0, 0.15, line.age) * smoothstep(0.0, 0.3, line.seconds_left);
    hud.canvas.opacity = shown;
    THEME.plate(hud.canvas, area, SMOKED, Stroke::new(1.5, ALLY));
    let waves = if line.age < 1.5 { (line.age * 6.0) as u8 % 3 } else { 2 };
    emblems::radio(hud.canvas, area.left_center() + vec2(MAST_WIDTH / 2.0 + 1.0, 1.0), 13.0, waves, ALLY);
    hud.canvas.text(Rect { min: area.min + vec2(MAST_WIDTH, 6.0), max: area.max - vec2(14.0, 6.0) }, text, style);
    hud.canvas.opacity = 1.0;
    (size.y + 8.0) * shown
}
