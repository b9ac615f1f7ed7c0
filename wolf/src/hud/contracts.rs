//! The contracts: all of them before the launch, and in flight each for a moment when it gets on.

use shared::ui::{Rect, TextStyle, pos2, vec2};
use wolf_rules::{ContractState, Phase};

use super::{CORNER_WIDTH, MARGIN};
use crate::app::App;
use crate::motion::{overshoot, ramp, settle};
use crate::scene::Scene;
use crate::screens::{contract_icon, contract_text};
use crate::theme::{self, CREAM, GOLD, MINT, SMOKED, square};

/// Before the launch they are a row above the launcher, and in flight a column behind him.
const ROW_TOP: f32 = 128.0;
const COLUMN_TOP: f32 = 210.0;
const GAP: f32 = 6.0;
/// Points within which a card fades, to make way for him.
const BERTH: f32 = 30.0;
const HEIGHT: f32 = 56.0;
/// Before the launch, and in flight.
const WIDTHS: [f32; 2] = [296.0, 222.0];
const SECONDS: f32 = 2.6;
const SLIDE_SECONDS: f32 = 0.25;

pub fn draw(app: &mut App, scene: &Scene) {
    let (content, aiming) = (app.content.clone(), scene.flight.phase() == Phase::Aiming);
    let (width, view) = (WIDTHS[usize::from(!aiming)], scene.view(&app.ui.canvas));
    let (mut corner, pitch) = match aiming {
        true => (pos2(app.ui.menu_area().min.x + CORNER_WIDTH, ROW_TOP), vec2(width + GAP, 0.0)),
        false => (pos2(MARGIN, COLUMN_TOP), vec2(0.0, HEIGHT + GAP)),
    };
    for (&ContractState { contract, progress, done, failed }, &since) in
        scene.flight.contracts().iter().zip(&scene.since_contracts)
    {
        let shown = if aiming { 1.0 } else { settle(ramp(since.min(SECONDS - since), 0.0, SLIDE_SECONDS)) };
        if shown == 0.0 {
            continue;
        }
        let contract = &content.contracts[contract];
        let card = Rect::from_min_size(corner - vec2((width + MARGIN) * (1.0 - shown), 0.0), vec2(width, HEIGHT));
        corner += pitch * shown;
        let wolf = view.to_screen(scene.wolf());
        let gap = card.distance_to_pos(pos2(wolf.x, wolf.y)) - scene.reach(view);
        let clear = if aiming { 1.0 } else { ramp(gap, 0.0, BERTH) };

        // One that he is not equipped for is dimmed, and shows a lock in place of its pay.
        app.ui.canvas.opacity = clear * if failed { 0.6 } else { 1.0 };
        app.ui.canvas.fill(card, 14.0, SMOKED);
        let style = TextStyle::new(if aiming { 17.0 } else { 15.0 }, if done { MINT } else { CREAM }).left().wrapped();
        app.ui.canvas.text(
            theme::within(card, [54.0, 2.0, width - 60.0, HEIGHT - 4.0]),
            &contract_text(&app.words, contract),
            style,
        );
        let (icon, figure) = match (done, failed) {
            (_, true) => ("ui/lock".to_owned(), String::new()),
            (true, _) => ("ui/tick".to_owned(), format!("+{}", contract.reward)),
            _ if aiming => (contract_icon(&app.art, contract), format!("+{}", contract.reward)),
            _ => (contract_icon(&app.art, contract), format!("{progress:.0}/{}", contract.count)),
        };
        let size = 34.0 * if done { 2.0 - overshoot(since * 2.5) } else { 1.0 };
        app.icon(&icon, square(card.min.x + 28.0, card.min.y + 21.0, size));
        app.ui.canvas.text_at(card.min + vec2(28.0, 46.0), &figure, TextStyle::new(14.0, GOLD));
        app.ui.canvas.opacity = 1.0;
    }
}
