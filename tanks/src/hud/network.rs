//! How the connection is doing, and why a match is slow or stands still.

use std::time::Duration;

use shared::TICKS_PER_SECOND;
use shared::ui::{Rect, Stroke, TextStyle, vec2};
use shared::words::Words;
use tanks_net::{Slow, Status};
use tanks_rules::Battle;

use super::party::name;
use super::{Hud, frame, plate};
use crate::theme::{AMBER, FAINT, SMOKED, THEME};

/// A lasting cause is told for so long in each stretch of so long.
const REMINDER_SECONDS: [u32; 2] = [7, 30];

pub fn ping(words: &Words, round_trip: Duration) -> String {
    words.with("milliseconds", &[("count", round_trip.as_millis().to_string().into())])
}

pub fn show(hud: &mut Hud, battle: &Battle, status: &Status) {
    let (words, frame, setup) = (hud.words, frame(hud.canvas), battle.setup());
    let place = Rect::from_min_size(frame.right_bottom() - vec2(286.0, 28.0), vec2(84.0, 28.0));
    plate(hud.canvas, place);
    let style = TextStyle::new(16.0, if status.slow.is_some() { AMBER } else { FAINT });
    hud.canvas.text(place.shrink2(vec2(6.0, 0.0)), &ping(words, status.ping), style);

    let about = |id, seats: &[usize]| {
        let names: Vec<_> = seats.iter().map(|&seat| name(words, setup, seat)).collect();
        words.with(id, &[("name", names.join(", ").into())])
    };
    let reason = match status.slow {
        _ if !status.waiting_for.is_empty() => about("waiting-for", &status.waiting_for),
        _ if battle.tick() / TICKS_PER_SECOND % REMINDER_SECONDS[1] >= REMINDER_SECONDS[0] => return,
        Some(Slow::Ping(seat)) => about("slow-ping", &[seat]),
        Some(Slow::Loss(seat)) => about("slow-loss", &[seat]),
        Some(Slow::Computer) => words.get("slow-computer"),
        None => return,
    };
    let style = TextStyle::new(18.0, AMBER);
    let size = vec2((hud.canvas.measure(&reason, style).x + 32.0).min(700.0), 32.0);
    let place = Rect::from_center_size(frame.center_bottom() + vec2(40.0, -70.0), size);
    THEME.plate(hud.canvas, place, SMOKED, Stroke::new(1.5, AMBER));
    hud.canvas.text(place.shrink2(vec2(14.0, 0.0)), &reason, style);
}
