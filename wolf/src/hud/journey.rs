//! The bar at the top of the screen: how far it is to the next house, and to the record.

use shared::ui::{Rect, TextStyle, pos2, vec2};
use wolf_rules::PIXELS_PER_METRE;

use super::speed_text;
use crate::app::App;
use crate::scene::{Scene, damage, house_icon, speed_needed};
use crate::theme::{CREAM, DANGER, GOLD, MINT, PLUM, SMOKED, square};

const WIDTH: f32 = 340.0;
const MIDDLE: f32 = 44.0;

pub fn draw(app: &mut App, scene: &Scene) {
    let (flight, content) = (&scene.flight, app.content.clone());
    // A replay of the path alone breaks no house, and flies past.
    let Some(next) = flight.next_house().filter(|&next| scene.wolf().x < content.houses[next].x()) else { return };
    let house = &content.houses[next];
    let start = next.checked_sub(1).map_or(0.0, |last| content.houses[last].x());
    let bar = Rect::from_center_size(pos2(app.ui.screen().center().x - 130.0, MIDDLE), vec2(WIDTH, 12.0));
    let share = |metres: f64| ((metres * PIXELS_PER_METRE - start) / (house.x() - start)) as f32;
    let wolf = bar.min.x + WIDTH * share(scene.flight.distance_m()).clamp(0.0, 1.0);
    let record = Some(share(scene.record.metres)).filter(|share| *share > 0.0 && *share < 1.0);

    let needed = app.words.with("house-needs", &[("speed", speed_text(app, speed_needed(flight, next)).into())]);
    let canvas = &mut app.ui.canvas;
    canvas.fill(bar.expand(4.0), 10.0, SMOKED);
    canvas.fill(bar.with_max_x(wolf), 6.0, GOLD);
    let tag = Rect::from_min_size(bar.right_center() + vec2(14.0, -14.0), vec2(158.0, 28.0));
    canvas.fill(tag, 14.0, SMOKED);
    let colour = if scene.flight.speed() >= speed_needed(flight, next) { MINT } else { CREAM };
    canvas.text(tag.with_min_x(tag.min.x + 24.0).shrink2(vec2(5.0, 0.0)), &needed, TextStyle::new(17.0, colour));
    if let Some(x) = record.map(|share| bar.min.x + WIDTH * share) {
        let pennant = vec![pos2(x, MIDDLE - 30.0), pos2(x + 20.0, MIDDLE - 22.0), pos2(x, MIDDLE - 14.0)];
        canvas.fill(Rect::from_x_y_ranges(x - 1.5..=x + 1.5, MIDDLE - 31.0..=MIDDLE + 6.0), 1.0, PLUM);
        canvas.add(shared::ui::Shape::convex_polygon(pennant, DANGER, (2.0, PLUM)));
    }
    let base = house_icon(&app.art, &house.id);
    app.icon(&base, square(bar.max.x + 12.0, MIDDLE - 2.0, 48.0));
    let crack = format!("houses/crack-{}", damage(flight, next).cracks());
    app.icon(&crack, square(bar.max.x + 12.0, MIDDLE + 4.0, 34.0));
    app.icon("ui/face-smug", square(wolf, MIDDLE - 2.0, 46.0));
}
