//! How a deathmatch or a fight for the flags stands, and who has just destroyed whom.

use shared::ui::{Color32, Rect, Stroke, TextStyle, vec2};
use shared::words::Words;
use tanks_rules::{Battle, DT, Event, Flag, Team, Versus, smoothstep};

use super::announcements::Announcement;
use super::mission::emblems;
use super::party::{chip, colour, name, side_name};
use super::{Hud, band, frame, plate};
use crate::scene::Pane;
use crate::theme::{AMBER, CREAM, FAINT, INK, RED, THEME, figure};

const WIDTH: f32 = 264.0;
const ROW_HEIGHT: f32 = 30.0;
const MOST_KILLS_SHOWN: usize = 3;
const KILL_SECONDS: f32 = 5.0;

pub fn show(hud: &mut Hud, pane: &Pane, versus: &Versus) {
    let (battle, corner) = (pane.battle, Rect::from_min_size(frame(hud.canvas).min, vec2(WIDTH, 0.0)));
    let mut teams: Vec<_> = (0..versus.teams()).map(Team).collect();
    teams.sort_by_key(|&team| std::cmp::Reverse(versus.score(team)));
    let pitch = if versus.flags().is_empty() { ROW_HEIGHT } else { ROW_HEIGHT + 18.0 };
    let height = pitch * teams.len() as f32 + 34.0;
    plate(hud.canvas, band(corner, 0.0, height));
    let inside = corner.shrink2(vec2(14.0, 0.0));
    hud.canvas.text(band(inside, 4.0, 22.0), &goal(hud.words, battle, versus), TextStyle::new(16.0, FAINT).left());
    for (place, team) in (0_u8..).zip(teams) {
        let (row, (name, colour)) =
            (band(inside, 28.0 + pitch * f32::from(place), pitch), side_name(hud.words, battle, team));
        if team == pane.player().team && !pane.is_split() {
            THEME.plate(hud.canvas, row.expand2(vec2(7.0, -1.0)), Color32::from_white_alpha(22), Stroke::NONE);
        }
        let (label, score) = row.with_min_x(row.min.x + 26.0).split_left_right_at_x(row.max.x - 40.0);
        chip(hud.canvas, row.left_center() + vec2(9.0, 0.0), colour);
        hud.canvas.text(band(label, 0.0, ROW_HEIGHT), &name, TextStyle::new(18.0, CREAM).left());
        hud.canvas.text(score, &versus.score(team).to_string(), figure(0.8 * pitch, colour).right());
        if let Some(flag) = versus.flags().get(team.0) {
            let style = TextStyle::new(16.0, if flag.is_home() { FAINT } else { AMBER }).left();
            hud.canvas.text(band(label, 24.0, 20.0), &whereabouts(hud.words, flag), style);
        }
    }
    kills(hud, pane, corner.translate(vec2(0.0, height + 6.0)));
}

pub fn goal(words: &Words, battle: &Battle, versus: &Versus) -> String {
    let id = if versus.is_overtime() { "overtime" } else { &format!("goal-{}", battle.setup().mode.id()) };
    words.with(id, &[("count", versus.goal().into())])
}

fn whereabouts(words: &Words, flag: &Flag) -> String {
    match flag.return_ticks {
        Some(ticks) => words.with("flag-lying", &[("seconds", ((ticks as f32 * DT).ceil() as u32).into())]),
        None => words.get(if flag.is_home() { "flag-at-home" } else { "flag-carried" }),
    }
}

fn kills(hud: &mut Hud, pane: &Pane, corner: Rect) {
    let recent = pane.news().rev().filter_map(|(event, age)| match event {
        Event::Killed { tank, by } if age < KILL_SECONDS => Some((tank, by, age)),
        _ => None,
    });
    for (place, (tank, by, age)) in (0_u8..).zip(recent.take(MOST_KILLS_SHOWN)) {
        let row = band(corner, 26.0 * f32::from(place), 24.0);
        hud.canvas.opacity = smoothstep(KILL_SECONDS, KILL_SECONDS - 0.4, age);
        let write = |hud: &mut Hud, from: f32, player| {
            let (text, style) =
                (name(hud.words, pane.battle.setup(), player), TextStyle::new(16.0, colour(pane.battle, player)));
            hud.canvas.text_at(row.left_center() + vec2(from, 0.0), &text, style.left().outlined(1.5, INK)).max.x
                - row.min.x
        };
        let end = by.map_or(0.0, |by| write(hud, 4.0, by));
        emblems::skull(hud.canvas, row.left_center() + vec2(end + 16.0, 0.0), 8.0, CREAM, INK);
        write(hud, end + 32.0, tank);
    }
    hud.canvas.opacity = 1.0;
}

pub fn announce(words: &Words, battle: &Battle, event: Event) -> Option<Announcement> {
    let side = |team| side_name(words, battle, team);
    let of_flag = |id: &str, flag: Team, tank: Option<usize>| {
        let name = tank.map(|tank| name(words, battle.setup(), tank));
        let facts = [("team", flag.0.into()), ("name", name.into())];
        (words.with(id, &facts), tank.map_or(side(flag).1, |tank| colour(battle, tank)))
    };
    let (headline, colour) = match event {
        Event::FlagTaken { flag, tank, .. } => of_flag("flag-taken", flag, Some(tank)),
        Event::FlagCaptured { flag, tank, .. } => of_flag("flag-captured", flag, Some(tank)),
        Event::FlagDropped { flag, .. } => of_flag("flag-dropped", flag, None),
        Event::FlagReturned { flag, .. } => of_flag("flag-returned", flag, None),
        // A capture has its own word.
        Event::Lead { team }
            if battle.versus().is_some_and(|versus| versus.flags().is_empty() && versus.leader() == Some(team)) =>
        {
            (words.with("takes-lead", &[("name", side(team).0.into())]), side(team).1)
        }
        Event::Overtime => (words.get("overtime"), RED),
        _ => return None,
    };
    Some(Announcement { headline, lines: Vec::new(), colour })
}
