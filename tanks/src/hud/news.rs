//! What springs up over the battle: points won and their bonuses, what a hit did, and the way a hit came from.

use std::f32::consts::TAU;
use std::ops::Range;

use shared::ui::{Color32, Rect, Stroke, vec2};
use shared::words::Words;
use tanks_rules::{Bonus, Event, Mode, Perk, PickupKind, TankId, Vec3, smoothstep};

use super::status::Ailment;
use super::{Hud, compass, edge, frame, icons, message, project};
use crate::scene::Pane;
use crate::scene::view::View;
use crate::theme::{AMBER, BLUE, CREAM, FAINT, RED, pickup_colour, shout};

const HIT_ARROW_RADIUS: f32 = 150.0;
const RED_EDGE_SECONDS: f32 = 0.35;
/// Pop-ups keep this far inside the frame, clear of the clock and the gauges.
const TOP_MARGIN: f32 = 84.0;
/// And of the radio, in a mission.
const RADIO_HEIGHT: f32 = 60.0;
const BOTTOM_MARGIN: f32 = 170.0;
/// Words are for enemies this many metres away. They would hide a nearer one, which its icons tell of.
const WORD_DISTANCE: Range<f32> = 13.0..80.0;

const MOST_POP_UPS: usize = 7;

struct PopUp {
    text: String,
    position: Vec3,
    size: f32,
    colour: Color32,
    life: f32,
    /// The tank that it is about. Each has only its latest word, so that words never pile up on it.
    about: Option<TankId>,
}

pub fn show(hud: &mut Hud, pane: &Pane, view: &View) {
    let battle = pane.battle;
    let (player, screen) = (pane.player().pose.position, hud.canvas.screen());
    let room = Rect {
        min: frame(hud.canvas).min + vec2(0.0, TOP_MARGIN + battle.mission().map_or(0.0, |_| RADIO_HEIGHT)),
        max: frame(hud.canvas).max - vec2(0.0, BOTTOM_MARGIN),
    };
    let mut taken: Vec<Rect> = Vec::new();
    let mut pop_ups: Vec<(PopUp, f32, u32)> = Vec::new();
    for (event, age) in pane.news() {
        if let Event::Hit { tank, by, direction, .. } = event
            && tank == pane.tank
        {
            hit_arrow(hud, view, if by == tank { -direction } else { battle.tanks()[by].pose.position - player }, age);
        }
        if let Some(new) = pop_up(hud.words, pane, event).filter(|pop_up| age < pop_up.life) {
            pop_ups.retain(|(old, ..)| old.about.is_none() || old.about != new.about);
            // A bonus that comes again is counted, since one blast may win it a dozen times.
            let same =
                pop_ups.iter().position(|(old, ..)| matches!(event, Event::Bonus { .. }) && old.text == new.text);
            let count = same.map_or(0, |same| pop_ups.remove(same).2) + 1;
            pop_ups.push((new, age, count));
        }
    }
    let oldest = pop_ups.len().saturating_sub(MOST_POP_UPS);
    for (PopUp { text, position, size, colour, life, about }, age, count) in pop_ups.into_iter().skip(oldest) {
        let text = if count > 1 { format!("{text} ×{count}") } else { text };
        let anchor = match project(screen, view, position + Vec3::y() * 2.0).filter(|&place| screen.contains(place)) {
            Some(place) => place,
            // Points are told wherever they were won.
            None if about.is_none() => edge(hud.canvas, view, position - player).0,
            None => continue,
        };
        let style = shout(size, colour);
        let extent = hud.canvas.measure(&text, style) * vec2(1.0, 0.9);
        let within = room.shrink2(extent / 2.0);
        let mut place = Rect::from_center_size(within.clamp(anchor - vec2(0.0, 40.0 + 24.0 * age.sqrt())), extent);
        // They stack upward while there is room, away from the tanks, and then downward.
        let step = vec2(0.0, if place.min.y - 2.0 * size > room.min.y { -3.0 } else { 3.0 });
        while taken.iter().any(|other| other.intersects(place)) {
            place = place.translate(step);
        }
        taken.push(place);
        let scale = (1.0 + 0.6 * (-age * 14.0).exp()) * smoothstep(life, life - 0.18, age);
        hud.canvas.scaled(place.center(), scale, |canvas| canvas.text_at(place.center(), &text, style));
    }
    if pane.snapshot().flashes {
        red_edges(hud, smoothstep(RED_EDGE_SECONDS, 0.0, pane.effects.since_hit(pane.tank)));
    }
}

fn pop_up(words: &Words, pane: &Pane, event: Event) -> Option<PopUp> {
    let (battle, player) = (pane.battle, pane.player());
    // What happens to the player is told low on their tank, under the line of fire.
    let own_tank = player.pose.position - Vec3::y() * 4.3;
    let points = |text, position, size, colour| Some(PopUp { text, position, size, colour, life: 1.8, about: None });
    let word = |id: &str, tank: TankId, colour| {
        let (tank, own) = (&battle.tanks()[tank], tank == player.id);
        let position = if own { own_tank } else { tank.pose.position };
        let is_told = own || (WORD_DISTANCE.contains(&tank.distance_to(player)) && !tank.is_wreck());
        is_told.then(|| PopUp { text: words.get(id), position, size: 22.0, colour, life: 1.1, about: Some(tank.id) })
    };
    let ailment = |tank, ailment: Ailment| {
        word(&message("ailment", ailment), tank, if tank == player.id { RED } else { ailment.colour() })
    };
    let has_points = battle.mission().is_none() && battle.versus().is_none();
    match event {
        Event::Scored { .. } if !has_points => None,
        Event::Scored { position, points: won, .. } => points(format!("+{won}"), position, 36.0, AMBER),
        Event::Bonus { position, bonus, points: won, .. } => {
            let name = words.get(&message("bonus", bonus));
            let text = if has_points { format!("{name} +{won}") } else { name };
            points(text, if bonus == Bonus::Supply { own_tank } else { position }, 22.0, CREAM)
        }
        Event::Killed { tank, by } if by == Some(player.id) => {
            points("+1".into(), battle.tanks()[tank].pose.position, 36.0, AMBER)
                .filter(|_| battle.setup().mode == Mode::Deathmatch)
        }
        Event::TrackBroken { tank } => ailment(tank, Ailment::Track),
        Event::Ignited { tank } => ailment(tank, Ailment::Fire),
        Event::Stunned { tank } => ailment(tank, Ailment::Stun),
        Event::Ricochet { tank, .. } => word("ricochet", tank, FAINT.lerp_to_gamma(CREAM, 0.5)),
        Event::Blocked { tank, .. } => word("blocked", tank, FAINT.lerp_to_gamma(CREAM, 0.5)),
        Event::Shielded { tank, .. } if battle.tanks()[tank].is_sealed() && !battle.is_boss_falling() => {
            word("sealed", tank, BLUE)
        }
        Event::Pierced { tank, .. } => word("pierced", tank, BLUE),
        Event::Perk { tank, perk: Perk::SecondWind, .. } => word("second-wind", tank, AMBER),
        Event::PickedUp { tank, kind, .. } if kind != PickupKind::Supply => {
            word(&message("pickup", kind), tank, pickup_colour(kind))
        }
        _ => None,
    }
}

/// `source` is the way from the player to whoever fired.
fn hit_arrow(hud: &mut Hud, view: &View, source: Vec3, age: f32) {
    let way = compass(view, source);
    let (centre, turn) = (hud.canvas.screen().center(), way.angle() / TAU + 0.25);
    let radius = HIT_ARROW_RADIUS + 30.0 * (-age * 10.0).exp();
    hud.canvas.opacity = smoothstep(2.0, 1.2, age);
    icons::arc(hud.canvas, centre, radius, [turn - 0.05, turn + 0.05], Stroke::new(6.0, RED));
    icons::arrow(hud.canvas, centre + way * (radius + 18.0), way, 15.0, RED);
    hud.canvas.opacity = 1.0;
}

fn red_edges(hud: &mut Hud, strength: f32) {
    if strength > 0.0 {
        let (screen, red, none) = (hud.canvas.screen(), RED.gamma_multiply(0.55 * strength), Color32::TRANSPARENT);
        hud.canvas.gradient(screen.with_max_x(screen.min.x + 110.0), [red, none, red, none]);
        hud.canvas.gradient(screen.with_min_x(screen.max.x - 110.0), [none, red, none, red]);
    }
}
