//! Fair warning: what is coming, where the ground is, and where a dive would land.

use glam::{FloatExt, Vec2, vec2};
use shared::ui::{Rect, Shape, TextStyle, pos2};
use wolf_rules::{Coming, Flight, Nature, Object, PIXELS_PER_METRE, Vector, WOLF_RADIUS, WolfState};

use super::launch::add_dot;
use super::{MESSAGE_LINE, meters, pill};
use crate::app::App;
use crate::motion::{Joint, at, ramp};
use crate::scene::{Scene, View};
use crate::theme::{self, CREAM, DANGER, GOLD, MINT, PLUM, SMOKED, square};

/// Points from each side of the screen to a marker's centre; the top is the HUD's.
const TOP_LEFT: Vec2 = vec2(46.0, 166.0);
const BOTTOM_RIGHT: Vec2 = vec2(52.0, 50.0);
/// A marker's scale when it hardly matters, and when he is about to hit its object.
const SCALES: [f32; 2] = [0.42, 0.74];
/// Points from the top to the end of the bars, messages and banners.
const HUD_BOTTOM: f32 = 270.0;
/// World pixels, of the ring round what a dive is locked on to.
const LOCK_RADIUS: f32 = 210.0;
const GUIDE_PITCH: f32 = 34.0;
const BUBBLE: f32 = 88.0;
const MOST_MARKERS: usize = 3;
const SPREADING_PASSES: u32 = 24;
/// Markers show what he could meet in this time: what lies within so many world pixels of his arc, and more by the
/// second for what steering and a shot can do. Any more of them would crowd out the ones that matter.
const HORIZON_SECONDS: f32 = 1.15;
const REACH: f32 = 400.0;
const REACH_PER_SECOND: f32 = 700.0;
/// World pixels that wind and thrust can take him off his arc in a second.
const DRIFT: f32 = 300.0;
const HOUSE_WARNING_SECONDS: f64 = 4.0;
const HOUSE_WARNING_DISTANCE: f64 = 9000.0;

struct Marker {
    centre: Vec2,
    toward: f32,
    scale: f32,
    weight: f32,
    kind: usize,
}

pub fn draw(app: &mut App, scene: &Scene) {
    let view = scene.view(&app.ui.canvas);
    let wolf = view.to_screen(scene.wolf());
    draw_altitude(app, scene, view);
    draw_house(app, scene, view);
    meters::draw_dial(app, scene, wolf, scene.reach(view));
    scene.draw_over_hud(&mut app.picture(), view, HUD_BOTTOM);
    draw_coming(app, scene, view, wolf);
    draw_dive(app, scene, view, wolf);
}

/// Where the line from the wolf to a place off screen leaves the markers' frame.
fn on_edge(view: View, wolf: Vec2, place: Vec2) -> Vec2 {
    let framed = place.clamp(TOP_LEFT, view.size - BOTTOM_RIGHT);
    let shares = Vec2::select(framed.cmpeq(place), Vec2::ONE, (framed - wolf) / (place - wolf));
    wolf.lerp(place, shares.min_element().clamp(0.0, 1.0))
}

fn bubble(app: &mut App, centre: Vec2, toward: f32, scale: f32, kind: usize) {
    let object = &app.content.objects[kind];
    let shell = if object.nature == Nature::Hazard { "ui/marker-danger" } else { "ui/marker" };
    let sprite = app.art.object(&object.id, "");
    app.picture().sprite(shell, at(centre, scale).turn(toward));
    app.icon(&sprite, square(centre.x, centre.y, BUBBLE * 0.7 * scale));
}

/// What is coming and is not yet in view, with how much it matters from 0 to 1: all that he is set to hit, and the
/// likeliest of the rest.
fn warnings(flight: &Flight, view: View) -> Vec<(&Object, f32)> {
    let forward =
        flight.wolf().velocity.try_normalize(0.0).filter(|_| flight.riding().is_none()).map_or(0.0, |ahead| ahead.x);
    let unseen = flight.coming().filter(|coming| !view.shows(coming.object.position, 0.0));
    let weighed = unseen.map(|Coming { object, seconds, miss }| {
        let is_pickup = flight.content().objects[object.kind].nature == Nature::Pickup;
        let touch = object.radius + WOLF_RADIUS + if is_pickup { flight.pickup_reach() } else { 0.0 };
        let fall = flight.gravity() * seconds * seconds / 2.0 * forward;
        let (seconds, aside) = (seconds as f32, ((miss + fall).abs() - touch) as f32);
        let nearness = ramp(aside / (REACH + REACH_PER_SECOND * seconds), 1.0, 0.0);
        (object, nearness * ramp(seconds, HORIZON_SECONDS, HORIZON_SECONDS - 0.4), aside < DRIFT * seconds * seconds)
    });
    let mut weighed: Vec<_> = weighed.filter(|&(_, weight, _)| weight > 0.0).collect();
    weighed.sort_by(|one, other| other.2.cmp(&one.2).then(other.1.total_cmp(&one.1)));
    let kept = weighed.into_iter().enumerate().filter(|&(rank, (.., on_course))| on_course || rank < MOST_MARKERS);
    kept.map(|(_, (object, weight, _))| (object, weight)).collect()
}

fn draw_coming(app: &mut App, scene: &Scene, view: View, wolf: Vec2) {
    let marker = |(object, weight): (&Object, f32)| {
        let (place, scale) = (view.to_screen(object.position), SCALES[0].lerp(SCALES[1], weight));
        let (centre, toward) = (on_edge(view, wolf, place), (place - wolf).to_angle());
        Marker { centre, toward, scale, weight, kind: object.kind }
    };
    let mut markers: Vec<_> = warnings(&scene.flight, view).into_iter().map(marker).collect();
    spread(&mut markers, view, wolf);
    for Marker { centre, toward, scale, weight, kind } in markers {
        app.ui.canvas.opacity = ramp(weight, 0.0, 0.15);
        bubble(app, centre, toward, scale, kind);
    }
    app.ui.canvas.opacity = 1.0;
}

/// Slides markers apart along the edge until none covers another.
fn spread(markers: &mut [Marker], view: View, wolf: Vec2) {
    markers.sort_by(|one, other| one.toward.total_cmp(&other.toward));
    for _ in 0..SPREADING_PASSES {
        for next in 1..markers.len() {
            let [one, other] = [&markers[next - 1], &markers[next]];
            let overlap = BUBBLE * (one.scale + other.scale) / 2.0 - one.centre.distance(other.centre);
            for (index, side) in [(next - 1, -1.0), (next, 1.0)].into_iter().filter(|_| overlap > 0.0) {
                let outward = markers[index].centre - wolf;
                let turned = Vec2::from_angle(side * overlap / 2.0 / outward.length().max(BUBBLE)).rotate(outward);
                markers[index].centre = on_edge(view, wolf, wolf + turned.normalize_or_zero() * view.size.length());
            }
        }
    }
}

fn draw_dive(app: &mut App, scene: &Scene, view: View, wolf: Vec2) {
    let Some(target) = scene.flight.dive_target() else { return };
    let Some(kind) = target.locked else {
        // It keeps pace with him, so it is drawn between ticks as he is. Out of view, it goes with the ground.
        let place = target.position + Vector::x() * (scene.wolf().x - scene.flight.wolf().position.x);
        return app.picture().faded("ui/landing", at(view.to_screen(place), 0.4), 0.7);
    };
    let (place, pulse) = (view.to_screen(target.position), 1.0 + 0.08 * (scene.seconds() * 12.0).sin());
    let in_view = view.shows(target.position, 0.0);
    let end = if in_view { place } else { on_edge(view, wolf, place) };
    for dot in 2..(wolf.distance(end) / GUIDE_PITCH) as u32 {
        let along = (dot as f32 + (scene.seconds() * 6.0).fract()) * GUIDE_PITCH;
        add_dot(app, wolf.move_towards(end, along), 4.5, GOLD);
    }
    if in_view {
        let radius = (LOCK_RADIUS * view.scale).max(42.0) * pulse;
        let ring = at(place, 2.0 * radius / app.art.extent("fx/ring")).turn(scene.seconds() * 3.0);
        app.picture().tinted("fx/ring", ring.grow(1.08), PLUM);
        app.picture().tinted("fx/ring", ring, GOLD);
        app.icon("ui/dive", square(place.x, place.y - radius - 22.0, 48.0));
    } else {
        bubble(app, end, (place - wolf).to_angle(), SCALES[1] * pulse, kind);
        app.icon("ui/dive", square(end.x + 32.0, end.y - 32.0, 38.0));
    }
}

fn draw_altitude(app: &mut App, scene: &Scene, view: View) {
    let x = scene.wolf().x;
    if view.to_screen(Vector::new(x, scene.flight.ground_height(x))).y < view.size.y {
        return;
    }
    let metres = app.words.distance(scene.flight.altitude() / PIXELS_PER_METRE);
    let plate = Rect::from_center_size(pos2(104.0, view.size.y - 34.0), shared::ui::vec2(164.0, 40.0));
    let biome = &app.content.biomes[scene.flight.biome_at(x)].id;
    let (canvas, tip) = (&mut app.ui.canvas, pos2(plate.min.x + 27.0, plate.center().y + 5.0));
    canvas.fill(plate, 20.0, SMOKED);
    let arrow = vec![tip, tip + shared::ui::vec2(-10.0, -15.0), tip + shared::ui::vec2(10.0, -15.0)];
    canvas.add(Shape::convex_polygon(arrow, CREAM, (0.0, PLUM)));
    canvas.fill(theme::within(plate, [14.0, 27.0, 26.0, 5.0]), 2.0, app.art.palette(biome).near);
    canvas.text(theme::within(plate, [46.0, 0.0, 108.0, 40.0]), &metres, TextStyle::new(24.0, CREAM));
}

/// The house that he is warned of. The warning takes the place of a lesson, and gives way to a ride's prompt.
pub fn near_house(flight: &Flight) -> Option<usize> {
    let warning = (flight.wolf().velocity.x * HOUSE_WARNING_SECONDS).max(HOUSE_WARNING_DISTANCE);
    let near = |&next: &usize| (0.0..warning).contains(&(flight.content().houses[next].x() - flight.wolf().position.x));
    flight.next_house().filter(near).filter(|_| flight.riding().is_none())
}

fn draw_house(app: &mut App, scene: &Scene, view: View) {
    let flight = &scene.flight;
    let Some(next) = near_house(flight).filter(|_| flight.wolf().state != WolfState::Stuck) else { return };
    let house = &flight.content().houses[next];
    let ahead = (house.x() - scene.wolf().x).max(0.0);
    let (words, fast_enough) = (&app.words, flight.speed() >= flight.speed_needed(next));
    let distance = words.distance(ahead / PIXELS_PER_METRE);
    let arguments = [("house", words.name("house", &house.id).into()), ("distance", distance.into())];
    let warning = words.with(if fast_enough { "house-fast-enough" } else { "house-too-slow" }, &arguments);
    let colour = if fast_enough { MINT } else { DANGER };
    pill(app, pos2(view.size.x / 2.0, MESSAGE_LINE), &warning, theme::headline(24.0, colour));
}

#[cfg(test)]
mod tests {
    use std::collections::HashMap;

    use wolf_rules::{Autopilot, Event, Loadout, Phase, Pilot, Setup};

    use super::*;
    use crate::tests::Player;

    /// Over flights that nobody steers, from the stock cannon to the strongest.
    #[test]
    fn whatever_he_flies_into_was_marked_or_in_view_for_seven_tenths_of_a_second() {
        let (mut player, mut hits) = (Player::with_save(""), 0);
        let app = player.app();
        for seed in 0..40 {
            let loadout = if seed % 2 == 0 { Loadout::stock() } else { Loadout::maxed(&app.content, "cannon") };
            let mut scene = Scene::new(Flight::new(app.content.clone(), Setup::new(seed, loadout)).unwrap());
            scene.hit_stop = false;
            let (mut pilot, mut shown_since, mut last_knock) = (Autopilot::new(Pilot::Idle), HashMap::new(), 0);
            while scene.flight.phase() != Phase::Over {
                scene.run(app.for_scene().0, 1.0 / 60.0, 1.0, |flight| flight.step(pilot.input(flight)));
                let (flight, view) = (&scene.flight, scene.view(&app.ui.canvas));
                let (tick, marked) = (flight.tick(), warnings(flight, view));
                let objects = flight.objects();
                for object in objects.filter(|object| app.content.objects[object.kind].trail == 1) {
                    // A knock sends him a new way, and nothing can have warned of what lies just along that.
                    if object.triggered == Some(tick) && tick - last_knock > 45 {
                        let shown = shown_since.get(&object.id).map(|since| tick - since);
                        assert!(shown >= Some(42), "{seed}: {object:?} was shown for {shown:?} ticks");
                        hits += 1;
                    }
                    if view.shows(object.position, 0.0)
                        || marked.iter().any(|(it, weight)| it.id == object.id && *weight > 0.15)
                    {
                        shown_since.entry(object.id).or_insert(tick);
                    } else {
                        shown_since.remove(&object.id);
                    }
                }
                let knocks = |event: &Event| match *event {
                    Event::Hit { kind, .. } => app.content.objects[kind].nature != Nature::Pickup,
                    _ => matches!(event, Event::Launched { .. } | Event::Bounced { .. } | Event::SpatOut),
                };
                last_knock = if flight.events().iter().any(knocks) { tick } else { last_knock };
            }
        }
        assert!(hits > 50, "{hits}");
    }
}
