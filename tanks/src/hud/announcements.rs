//! The banner under the clock: the goal, waves with what they bring, supplies, the commander and double points.

use shared::ui::{Color32, Font, Rect, Stroke, TextStyle, vec2};
use shared::words::Words;
use tanks_rules::{DT, Event, Model, PickupKind, mix, smoothstep};

use super::{Hud, band, frame, party, project, versus};
use crate::scene::Pane;
use crate::theme::{AMBER, CREAM, RED, SMOKED, THEME, figure, pickup_colour};

const SECONDS: f32 = 5.5;
/// It fits between the score and the gun camera.
const WIDEST: f32 = 500.0;
const HEADLINE_HEIGHT: f32 = 36.0;
const LINE_HEIGHT: f32 = 22.0;
const MOST_LINES: usize = 2;

pub struct Announcement {
    pub headline: String,
    pub lines: Vec<String>,
    pub colour: Color32,
}

/// A player who has no score yet is told the goal, in place of the first wave.
pub fn show(hud: &mut Hud, pane: &Pane, tells_goal: bool) {
    let (battle, words) = (pane.battle, hud.words);
    let elapsed = battle.tick() as f32 * DT;
    let latest = if let Some(standing) = battle.versus().filter(|_| elapsed < SECONDS) {
        let mode = battle.setup().mode.id();
        let lines = vec![words.get(&format!("about-{mode}")), versus::goal(words, battle, standing)];
        Some((Announcement { headline: words.name("mode", mode), lines, colour: AMBER }, elapsed.max(0.3)))
    } else if tells_goal && elapsed < SECONDS {
        let goal = if battle.endless().is_some() { "endless-goal" } else { "goal" };
        Some((
            Announcement {
                headline: words.get(goal),
                lines: vec![words.get(&format!("{goal}-detail"))],
                colour: AMBER,
            },
            elapsed.max(0.3),
        ))
    } else {
        // Supplies have their marker, so they give way to a new enemy.
        let is_supply = |event: &Event| matches!(event, Event::SupplyDrop { .. });
        let all = pane.news().filter_map(|(event, age)| Some((event, announce(words, pane, event)?, age)));
        all.max_by_key(|(event, ..)| !is_supply(event)).map(|(_, announcement, age)| (announcement, age))
    };
    if let Some((announcement, age)) = latest {
        banner(hud, pane, &announcement, 60.0, [age, SECONDS]);
    }
}

/// This far below the top of the frame. It fades as its age nears its life, and before an enemy.
pub fn banner(hud: &mut Hud, pane: &Pane, announcement: &Announcement, top: f32, [age, life]: [f32; 2]) {
    let (headline, lines, colour) = (&announcement.headline, &announcement.lines, announcement.colour);
    let (large, small) = (figure(26.0, colour), TextStyle::new(16.0, CREAM).font(Font::Regular));
    let width = hud.canvas.measure(headline, large).x;
    let width = lines.iter().fold(width, |width, line| width.max(hud.canvas.measure(line, small).x + 1.0)).min(WIDEST);
    let top = frame(hud.canvas).center_top() + vec2(-width / 2.0, top);
    let area = Rect::from_min_size(top, vec2(width, HEADLINE_HEIGHT + LINE_HEIGHT * lines.len() as f32 + 5.0));
    let (screen, view) = (hud.canvas.screen(), pane.view());
    let enemies = pane.battle.foes(pane.player().team).filter(|tank| !tank.airborne && !pane.is_split());
    let places = enemies.filter_map(|tank| project(screen, &view, tank.pose.position));
    let clearance = places.map(|place| area.distance_to_pos(place)).fold(f32::MAX, f32::min);
    hud.canvas.opacity = smoothstep(life, life - 0.4, age) * mix(0.3, 1.0, smoothstep(5.0, 30.0, clearance));
    hud.canvas.scaled(area.center_top(), 1.0 + 0.25 * (-age * 14.0).exp(), |canvas| {
        THEME.plate(canvas, area.expand2(vec2(16.0, 0.0)), SMOKED, Stroke::new(1.5, colour));
        canvas.text(band(area, 1.0, HEADLINE_HEIGHT), headline, large);
        for (row, line) in (0_u8..).zip(lines) {
            canvas.text(band(area, HEADLINE_HEIGHT + LINE_HEIGHT * f32::from(row), LINE_HEIGHT), line, small);
        }
    });
    hud.canvas.opacity = 1.0;
}

fn announce(words: &Words, pane: &Pane, event: Event) -> Option<Announcement> {
    let battle = pane.battle;
    let (headline, lines, colour) = match event {
        Event::Wave { number } => {
            let newcomers = battle.newcomers().into_iter().take(MOST_LINES).map(|model| advice(words, model));
            let fitted =
                battle.endless().and_then(|endless| endless.last_taken(pane.tank)).filter(|_| !pane.is_split()).map(
                    |upgrade| {
                        words.with(
                            "fitted",
                            &[("name", words.name("upgrade", &battle.content().upgrades[upgrade].id).into())],
                        )
                    },
                );
            let lines = fitted.into_iter().chain(newcomers).collect();
            (words.with("wave", &[("number", number.into())]), lines, CREAM)
        }
        Event::Commander { tank } => {
            (words.get("commander-comes"), vec![advice(words, &battle.tanks()[tank].model)], RED)
        }
        Event::SupplyDrop { .. } => {
            (words.get("supply-drop"), vec![words.get("supply-drop-detail")], pickup_colour(PickupKind::Supply))
        }
        Event::WaveCleared { number } => (words.with("wave-cleared", &[("number", number.into())]), Vec::new(), AMBER),
        Event::Hunters => (words.get("hunters"), vec![words.get("hunters-detail")], RED),
        Event::DoublePoints => (words.get("double-points"), Vec::new(), AMBER),
        Event::TakenOver { tank } if tank != pane.tank => {
            (words.with("taken-over", &[("name", party::name(words, battle.setup(), tank).into())]), Vec::new(), CREAM)
        }
        _ => return versus::announce(words, battle, event),
    };
    Some(Announcement { headline, lines, colour })
}

/// An enemy's name, and how to beat it if that has been written.
pub fn advice(words: &Words, model: &Model) -> String {
    let name = words.name("model", &model.id);
    words.find(&format!("answer-{}", model.id)).map_or(name.clone(), |answer| format!("{name}: {answer}"))
}
