//! A flight's path, and what it hit, on the result screen.

use shared::ui::epaint::CornerRadius;
use shared::ui::{Color32, Pos2, Rect, Shape, Stroke, pos2, vec2};
use wolf_rules::{PIXELS_PER_METRE, Recording, Summary};

use super::widgets::SKY;
use crate::app::App;
use crate::render::Picture;
use crate::scene::house_icon;
use crate::theme::{LEAF, PLUM, THEME, square, within};

const GROUND_HEIGHT: f32 = 24.0;
const MOST_POINTS: usize = 720;
const ICON: f32 = 27.0;
const ICON_SPACING: f32 = 62.0;
/// World pixels that the plot spans at the least, so that a flop looks like one.
const LEAST_SPAN: [f32; 2] = [5000.0, 3000.0];

/// `drawn` is the share of the flight that shows so far.
pub fn draw(app: &mut App, frame: Rect, recording: &Recording, summary: &Summary, drawn: f32) {
    let track = &recording.track;
    let span = track.points.iter().fold(LEAST_SPAN, |[x, y], point| [x.max(point.x), y.max(point.y)]);
    let ground = frame.with_min_y(frame.max.y - GROUND_HEIGHT);
    let area = Rect::from_min_max(frame.min + vec2(22.0, 44.0), ground.right_top() - vec2(28.0, 0.0));
    let place = |x: f32, y: f32| {
        pos2(area.min.x + area.width() * (x / span[0]).max(0.0), area.max.y - area.height() * (y / span[1]).max(0.0))
    };

    let (canvas, words) = (&mut app.ui.canvas, &app.words);
    THEME.plate(canvas, frame, SKY, Stroke::new(3.0, PLUM));
    let corner = THEME.corner as u8;
    canvas.add(Shape::rect_filled(ground, CornerRadius { nw: 0, ne: 0, sw: corner, se: corner }, LEAF));
    let metres = span[0] / PIXELS_PER_METRE as f32;
    let decade = 10f32.powf((metres / 6.0).log10().floor());
    let round_steps = [1.0, 2.0, 5.0].map(|round| round * decade);
    let step = round_steps.into_iter().find(|step| metres / step <= 6.0).unwrap_or(10.0 * decade);
    for mark in (1..).map(|count| count as f32 * step).take_while(|mark| *mark < metres * 0.98) {
        let x = place(mark * PIXELS_PER_METRE as f32, 0.0).x;
        canvas.fill(Rect::from_x_y_ranges(x - 0.75..=x + 0.75, area.y_range()), 0.0, Color32::from_white_alpha(150));
        canvas.text_at(pos2(x, ground.center().y), &words.distance(mark.into()), THEME.body(14.0));
    }
    let figures = [
        ("height", words.distance(summary.apex_m).into()),
        ("speed", words.number((summary.top_speed / PIXELS_PER_METRE) as u64).into()),
        ("chain", summary.best_chain.into()),
    ];
    let heading = within(frame, [14.0, 4.0, frame.width() - 28.0, 22.0]);
    canvas.text(heading, &words.with("flight-figures", &figures), THEME.body(15.0));

    let shown = &track.points[..(track.points.len() as f32 * drawn) as usize];
    let sparse = shown.iter().step_by(track.points.len().div_ceil(MOST_POINTS).max(1)).chain(shown.last());
    let mut path: Vec<Pos2> = sparse.map(|point| place(point.x, point.y)).collect();
    path.dedup_by(|one, other| one.distance(*other) < 1.5);
    let Some(&head) = path.last() else { return };
    let mut picture = Picture { canvas, art: &app.art };
    for house in app.content.houses.iter().filter(|house| (house.x() as f32) < span[0] * 1.02) {
        let (foot, sprite) = (place(house.x() as f32, 0.0), house_icon(&app.art, &house.id));
        picture.icon(&sprite, square(foot.x, foot.y - 13.0, 30.0), Color32::WHITE);
    }
    picture.canvas.add(Shape::line(path, Stroke::new(3.0, THEME.primary)));

    // A long flight hits far more than there is room for, so the rarest things get the icons.
    let mut hits: Vec<_> = track.hits.iter().collect();
    hits.sort_by_key(|hit| summary.hits.get(&hit.object));
    let mut taken: Vec<Pos2> = Vec::new();
    for hit in hits {
        let spot = place(hit.x, hit.y);
        if taken.iter().all(|other| other.distance(spot) > ICON_SPACING) {
            taken.push(spot);
            let place = square(spot.x, spot.y.min(area.max.y - ICON / 3.0), ICON);
            if drawn >= 1.0 || spot.x <= head.x {
                picture.icon(&app.art.object(&hit.object, ""), place, Color32::WHITE);
            }
        }
    }
    let face = if drawn < 1.0 { "ui/face-gleeful" } else { "wolf/head-dazed" };
    picture.icon(face, square(head.x, head.y - 8.0, 44.0), Color32::WHITE);
}
