//! What playing together adds to the world: each player's colour, the flags, and the ring round a fallen friend.

use tanks_rules::{Battle, Colour, Colours, Flag, Mode, Tank, Team, Vec2, Vec3, facing, flat, lift, mix, smoothstep};

use super::Snapshot;
use super::marks::beacon;
use super::objectives::{self, Mark, Purpose};
use crate::models::Paint;
use crate::models::paint::WHITE;
use crate::render::frame::{DrawList, blended};

/// A hull and a turret for each seat. The first two are in colours that no enemy wears.
const SEATS: [[u32; 2]; 4] = [[0x3a78c2, 0x6db6f0], [0x2f9a3c, 0xa6f56e], [0xe0a818, 0xffe070], [0x8a42c8, 0xd29cff]];
const TEAMS: [[u32; 2]; 2] = [SEATS[0], [0xd0452c, 0xff9068]];
/// Tells a team's second tank from its first.
const SECOND_TURRET: u32 = 0xf2eee2;

const POLE_HEIGHT: f32 = 6.0;
const CLOTH: Vec2 = Vec2::new(2.7, 1.6);
const CLOTH_STRIPS: u8 = 8;
/// A flag on a tank is smaller, to stay out of its driver's view.
const CARRIED_SCALE: f32 = 0.5;

fn paints(mode: Mode, side: usize) -> [Paint; 2] {
    if mode == Mode::Flag { TEAMS[side] } else { SEATS[side] }.map(Paint::hex)
}

/// What stands for a player on the HUD: their team's colour when there are flags, and otherwise their own.
pub fn seat_paint(mode: Mode, seat: usize, team: Team) -> Paint {
    paints(mode, if mode == Mode::Flag { team.0 } else { seat })[1]
}

pub fn player_paint(battle: &Battle, player: &Tank) -> Paint {
    seat_paint(battle.setup().mode, player.id, player.team)
}

pub fn flag_paint(team: Team) -> Paint {
    paints(Mode::Flag, team.0)[1]
}

/// None for a lone player, who keeps the garage's paint. Among others it shows on the turret alone.
pub(super) fn colours(battle: &Battle, tank: &Tank) -> Option<Colours> {
    let setup = Some(battle.setup()).filter(|setup| setup.is_shared() && tank.id < battle.players().len())?;
    let has_flags = setup.mode == Mode::Flag;
    let colour = |paint: Paint| Colour(paint.rgb.map(|part| part as u8));
    let [hull, turret] = paints(setup.mode, if has_flags { tank.team.0 } else { tank.id }).map(colour);
    let turret = if has_flags && battle.players()[..tank.id].iter().any(|other| other.team == tank.team) {
        colour(Paint::hex(SECOND_TURRET))
    } else if !has_flags && setup.seats().get(tank.id).is_some_and(|seat| seat.paint.is_some()) {
        tank.model.colours.turret
    } else {
        turret
    };
    Some(Colours { hull, turret, ..tank.model.colours })
}

/// The foot of its pole, as it is drawn.
pub fn flag_foot(snapshot: &Snapshot, flag: &Flag) -> Vec3 {
    flag.carrier.map_or(flag.position, |carrier| {
        let tank = &snapshot.battle.tanks()[carrier];
        let pose = tank.pose_at(snapshot.blend);
        let (ahead, radius) = (facing(pose.heading), tank.model.radius);
        pose.position + lift(Vec2::new(-ahead.y, ahead.x) * 0.5 * radius - ahead * 0.8 * radius, 1.0 - radius)
    })
}

pub(super) fn draw(list: &mut DrawList, snapshot: &Snapshot) {
    let battle = snapshot.battle;
    let zone = |foot, radius, paint| Mark { purpose: Purpose::Go, foot, radius, tank: None, paint };
    for (versus, flag) in
        battle.versus().into_iter().flat_map(|versus| versus.flags().iter().map(move |flag| (versus, flag)))
    {
        let (paint, foot) = (flag_paint(flag.team), flag_foot(snapshot, flag));
        objectives::draw_zone(list, battle.arena(), &zone(flag.home, versus.flag_reach(), paint), !flag.is_home());
        beacon(list, foot, 40.0, paint);
        if flag.carrier != Some(snapshot.tank.id) || !snapshot.in_sight {
            draw_flag(list, foot, flag, paints(Mode::Flag, flag.team.0));
        }
    }
    for (friend, progress) in battle.players().iter().filter_map(|tank| Some((tank, battle.rescue(tank.id)?))) {
        let mark = zone(friend.foot(), battle.rescue_radius(), player_paint(battle, friend));
        objectives::draw_progress(list, battle.arena(), &mark, progress);
        objectives::draw_zone(list, battle.arena(), &mark, false);
        beacon(list, mark.foot, 30.0, mark.paint);
    }
}

/// The cloth streams across the view, so that it is never seen edge on.
fn draw_flag(list: &mut DrawList, foot: Vec3, flag: &Flag, [dark, light]: [Paint; 2]) {
    if !list.view.sees(foot, POLE_HEIGHT) {
        return;
    }
    if list.dark {
        list.pool(foot, 7.0, light.shade(0.6));
    }
    let scale = if flag.carrier.is_some() { CARRIED_SCALE } else { 1.0 };
    let (top, across) = (foot + Vec3::y() * POLE_HEIGHT * scale, lift(flat(list.view.right).normalize(), 0.0));
    // It thins near the camera, or it would blind whoever guards it.
    let opacity = if flag.carrier.is_some() {
        0.85
    } else {
        mix(0.22, 1.0, smoothstep(16.0, 30.0, (top - list.view.eye).norm()))
    };
    let (seconds, toward_eye) = (list.seconds, across.cross(&Vec3::y()));
    let column = |strip: u8| {
        let along = f32::from(strip) / f32::from(CLOTH_STRIPS);
        let (wave, slope) = (seconds * 6.0 - along * 7.0).sin_cos();
        let head = top + (across * CLOTH.x * along + (toward_eye * 0.3 + Vec3::y() * 0.14) * wave * along) * scale;
        let point = move |down: f32| head - Vec3::y() * CLOTH.y * scale * (down + 0.12 * along * (1.0 - 2.0 * down));
        (point, 0.86 + 0.14 * slope)
    };
    for strip in 0..CLOTH_STRIPS {
        let [(near, near_light), (far, far_light)] = [strip, strip + 1].map(column);
        for (rows, paint) in
            [([0.0, 0.38], dark.mix(light, 0.4)), ([0.38, 0.62], WHITE), ([0.62, 1.0], dark.mix(light, 0.4))]
        {
            let tint = |light| blended(paint.shade(light), opacity);
            list.strip((&rows.map(near), tint(near_light)), (&rows.map(far), tint(far_light)));
        }
    }
    let steel = blended(Paint::hex(0xdde3ea), 1.0);
    list.streak((foot, 0.1 * scale, blended(Paint::hex(0x59626e), 1.0)), (top, 0.07 * scale, steel));
    let (knob, gold) = (top + Vec3::y() * 0.12 * scale, blended(objectives::GOAL, 1.0));
    list.fan((knob, gold), (&list.halo(knob, 0.2 * scale, 8), gold));
}
