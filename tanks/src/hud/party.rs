//! What the HUD adds among other players: their names, the way to a friend or a flag, and the wait of one who is down.

use shared::ui::{Canvas, Color32, Pos2, Rect, Shape, Stroke, TextStyle, Vec2, vec2};
use shared::words::Words;
use tanks_rules::{Battle, DT, PickupKind, Setup, TankId, Team, Vec3, flat};

use super::mission::emblems;
use super::pointers::{badge, distance, make_room};
use super::{Hud, band, bar, edge, icons, project};
use crate::scene::Pane;
use crate::scene::objectives::Purpose;
use crate::scene::party::{flag_foot, flag_paint, player_paint};
use crate::scene::view::View;
use crate::theme::{CREAM, FAINT, INK, SMOKED, THEME, colour_of, figure};

/// A nearer place needs no pointer while it is on the screen.
const PLAIN_METRES: f32 = 12.0;
/// In a deathmatch the nearest rival has a pointer, once they are further than this.
const FAR_METRES: f32 = 40.0;
/// Between the middles of two pointers.
const APART: f32 = 46.0;

/// A person's own, or else one for their seat.
pub fn name(words: &Words, setup: &Setup, seat: TankId) -> String {
    match setup.party.get(seat).map(|seat| seat.name.as_str()).filter(|name| !name.is_empty()) {
        Some(name) => shared::username::display(name),
        None if seat < setup.people() => words.with("player-number", &[("number", (seat + 1).into())]),
        None => words.get(&format!("bot-{seat}")),
    }
}

pub fn colour(battle: &Battle, player: TankId) -> Color32 {
    colour_of(player_paint(battle, &battle.tanks()[player]))
}

/// In a deathmatch each player is a team.
pub fn side_name(words: &Words, battle: &Battle, team: Team) -> (String, Color32) {
    if battle.versus().is_some_and(|versus| !versus.flags().is_empty()) {
        (words.get(&format!("team-{}", team.0)), colour_of(flag_paint(team)))
    } else {
        (name(words, battle.setup(), team.0), colour(battle, team.0))
    }
}

/// Somewhere that the player should know the way to.
pub struct Destination {
    pub foot: Vec3,
    pub colour: Color32,
    kind: Kind,
}

#[derive(Clone, Copy, PartialEq)]
enum Kind {
    Flag,
    Base,
    FallenFriend,
    Rival,
}

impl Destination {
    pub fn paint(&self, canvas: &mut Canvas, centre: Pos2, size: f32) {
        match self.kind {
            Kind::Flag => emblems::purpose(canvas, centre, size, Purpose::Go, self.colour),
            Kind::Rival => icons::tank(canvas, centre, 1.15 * size, self.colour),
            Kind::Base => icons::house(canvas, centre, size, self.colour),
            Kind::FallenFriend => icons::pickup(canvas, centre, size, PickupKind::Repair, self.colour),
        }
    }
}

pub fn destinations(pane: &Pane) -> Vec<Destination> {
    let (battle, player) = (pane.battle, pane.player());
    let fallen = battle.players().iter().filter(|friend| friend.id != player.id && battle.rescue(friend.id).is_some());
    let mut all: Vec<_> = fallen
        .map(|friend| Destination { foot: friend.foot(), colour: colour(battle, friend.id), kind: Kind::FallenFriend })
        .collect();
    let Some(versus) = battle.versus() else { return all };
    let nearest =
        battle.foes(player.team).min_by(|one, other| one.distance_to(player).total_cmp(&other.distance_to(player)));
    let rival = nearest.filter(|rival| versus.flags().is_empty() && rival.distance_to(player) > FAR_METRES);
    all.extend(rival.map(|rival| Destination {
        foot: rival.foot(),
        colour: colour(battle, rival.id),
        kind: Kind::Rival,
    }));
    let is_carrying = versus.carried_by(player.id).is_some();
    for flag in versus.flags() {
        let (colour, is_own) = (colour_of(flag_paint(flag.team)), flag.team == player.team);
        if is_own {
            all.push(Destination { foot: flag.home, colour, kind: Kind::Base });
        }
        let is_sought = if is_own { !flag.is_home() } else { !is_carrying };
        if is_sought {
            all.push(Destination { foot: flag_foot(&pane.snapshot(), flag), colour, kind: Kind::Flag });
        }
    }
    all
}

/// Each waits at the pane's edge while it is out of view.
pub fn pointers(hud: &mut Hud, pane: &Pane, view: &View) {
    let (screen, player) = (hud.canvas.screen(), pane.player());
    let is_carrying = pane.battle.versus().is_some_and(|versus| versus.carried_by(player.id).is_some());
    let mut taken: Vec<Pos2> = Vec::new();
    for destination in destinations(pane).iter().filter(|destination| destination.kind != Kind::Base || is_carrying) {
        let toward = destination.foot - player.pose.position;
        let metres = flat(toward).norm();
        let over = project(screen, view, destination.foot + Vec3::y() * 6.5).map(|place| place - vec2(0.0, 34.0));
        let wanted = match over.filter(|&place| screen.shrink(30.0).contains(place)) {
            _ if metres < PLAIN_METRES => continue,
            Some(place) => (place, Vec2::DOWN),
            None => edge(hud.canvas, view, toward),
        };
        let (place, way) = make_room(&mut taken, wanted, APART);
        badge(hud, place, way, destination.colour);
        destination.paint(hud.canvas, place, 8.5);
        distance(hud, place - vec2(0.0, 28.0), metres);
    }
}

/// That the player is down and for how long, is bringing a friend back, or cannot score yet.
pub fn plight(hud: &mut Hud, pane: &Pane) {
    let (battle, player, words) = (pane.battle, pane.player(), hud.words);
    let named = |id, tank| words.with(id, &[("name", name(words, battle.setup(), tank).into())]);
    let mut rescues = battle.players().iter().filter_map(|tank| Some((tank, battle.rescue(tank.id)?)));
    let (headline, detail, progress) = if let Some(versus) = battle.versus() {
        let own_flag = versus.flags().get(player.team.0);
        if player.is_wreck() {
            let killer = player.death.map(|death| death.by).filter(|&by| by != player.id);
            let seconds = (versus.standings()[player.id].respawn_ticks as f32 * DT).ceil() as u32;
            let headline = killer.map_or_else(|| words.get("death-own"), |by| named("downed-by", by));
            (headline, words.with("back-in", &[("seconds", seconds.into())]), None)
        } else if let Some(own) = own_flag.filter(|own| !own.is_home() && versus.carried_by(player.id).is_some())
            && flat(own.home - player.foot()).norm() < 3.0 * versus.flag_reach()
        {
            (words.get("flag-away"), words.get("flag-away-detail"), None)
        } else {
            return;
        }
    } else if let Some(progress) = battle.rescue(player.id) {
        (words.get("downed"), words.get("downed-detail"), Some(progress))
    } else if let Some((friend, progress)) =
        rescues.find(|(friend, _)| friend.distance_to(player) < battle.rescue_radius())
    {
        (named("rescuing", friend.id), words.get("rescuing-detail"), Some(progress))
    } else {
        return;
    };
    let size = vec2(440.0, if progress.is_some() { 84.0 } else { 70.0 });
    // In the sky, unless the pane is wide and there is a wreck to cover.
    let lower = if player.is_wreck() && !pane.is_split() { 200.0 } else { -196.0 };
    let area = Rect::from_center_size(hud.canvas.screen().center() + vec2(0.0, lower), size);
    let (inside, colour) = (area.shrink2(vec2(18.0, 4.0)), colour(battle, player.id));
    THEME.plate(hud.canvas, area, SMOKED, Stroke::new(1.5, colour));
    hud.canvas.text(band(inside, 0.0, 36.0), &headline, figure(26.0, CREAM));
    hud.canvas.text(band(inside, 34.0, 24.0), &detail, TextStyle::new(18.0, FAINT.lerp_to_gamma(CREAM, 0.5)));
    if let Some(progress) = progress {
        bar(hud.canvas, band(inside, 63.0, 7.0), 1.0, super::score::GROOVE);
        bar(hud.canvas, band(inside, 63.0, 7.0), progress, colour);
    }
}

/// A disc in a player's colour.
pub fn chip(canvas: &mut Canvas, centre: Pos2, colour: Color32) {
    canvas.add(Shape::circle_filled(centre, 9.0, INK));
    canvas.add(Shape::circle_filled(centre, 7.0, colour));
}
