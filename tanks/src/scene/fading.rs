//! Whatever stands between the camera and the player's tank fades, and so does a bridge over it, and what hides a nearby
//! enemy from the camera alone. A house between two tanks is cover, and stays solid: the enemy shows as a silhouette.

use std::collections::BTreeMap;

use tanks_rules::{Battle, Block, BreakableKind, Tank, Vec3, approach, facing, flat, lift};

use crate::landscape::{Landscape, crown};

/// How near the player an enemy must be to be kept in sight.
const RANGE: f32 = 55.0;
/// Only the nearest few, or a crowd would leave nothing standing.
const MOST_ENEMIES: usize = 6;
/// The opacity of what hides the player's tank, and of what hides an enemy.
const BEFORE_PLAYER: f32 = 0.16;
const BEFORE_ENEMY: f32 = 0.3;
/// A wall that the gun is up against stays firmer, since it still stops the shell.
const BEFORE_GUN: f32 = 0.55;
const GUN_REACH: f32 = 7.0;
/// An enemy this near is about to come round any cover.
const CLOSE: f32 = 13.0;
/// A bridge's width, so that both its parapets fade together.
const BRIDGE_ROOM: f32 = 11.0;
/// Eaves and branches reach about this far out of their blocks.
const OVERHANG: f32 = 1.0;
/// Opacity a second.
const FADE_RATE: f32 = 5.0;
const RETURN_RATE: f32 = 1.6;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Obstacle {
    /// Of the landscape.
    Piece(usize),
    /// An index into the breakables.
    Tree(usize),
}

/// The opacity of each thing that is not opaque.
#[derive(Default)]
pub struct Fading(pub BTreeMap<Obstacle, f32>);

impl Fading {
    pub fn advance(&mut self, battle: &Battle, tank: &Tank, landscape: &Landscape, eye: Vec3, seconds: f32) {
        let (pose, player) = (tank.pose, tank.pose.position);
        let enemies = nearest_enemies(battle, tank, eye, player - eye);
        // The gun camera and the sight look from the tank itself.
        let gun = lift(facing(pose.heading + pose.turret), 0.0);
        let targets = nearest_enemies(battle, tank, player, gun);
        let is_exposed = |enemy: &Vec3| {
            (enemy - player).norm() < CLOSE || battle.arena().cast(player + Vec3::y() * 0.5, *enemy, 0.0).is_none()
        };
        let exposed: Vec<_> = enemies.iter().copied().filter(is_exposed).collect();
        let pieces = landscape.pieces.iter().enumerate().filter(|(_, piece)| piece.is_tall());
        let trees = battle.arena().breakables.iter().enumerate();
        let trees = trees.filter(|(_, thing)| thing.kind == BreakableKind::Tree && thing.broken.is_none());
        let obstacles = (pieces.map(|(index, piece)| (Obstacle::Piece(index), piece.block)))
            .chain(trees.map(|(index, tree)| (Obstacle::Tree(index), crown(tree))));

        let boom = (player - eye).norm();
        let mut wanted: BTreeMap<_, _> = self.0.keys().map(|&obstacle| (obstacle, 1.0)).collect();
        for (obstacle, block) in obstacles.filter(|(_, block)| block.distance(flat(player)) < RANGE) {
            // What has faded comes back only when it is well clear, or it would flicker.
            let slack = if self.0.contains_key(&obstacle) { 0.6 } else { 0.0 };
            let hides = |from: Vec3, to: Vec3, margin: f32| block.entry(from, to - from, margin + slack).is_some();
            let is_tree = matches!(obstacle, Obstacle::Tree(_));
            // From the river, a deck and its parapets are at the camera's own height.
            let is_overhead = matches!(obstacle, Obstacle::Piece(piece) if landscape.pieces[piece].is_span())
                && block.bottom() > player.y
                && [player, eye].iter().any(|&point| block.distance(flat(point)) < BRIDGE_ROOM + slack);
            let hides_an_enemy = || {
                if !is_tree {
                    return exposed.iter().any(|&enemy| hides(eye, enemy, 0.0));
                }
                enemies.iter().any(|&enemy| hides(eye, enemy, 0.0))
                    || targets.iter().any(|&target| hides(player, target, -0.5))
            };
            // The line to the tank stops short of it, so that a wall which it only touches stays.
            if holds(&block, eye) {
                wanted.insert(obstacle, 0.0);
            } else if is_overhead || hides(eye, player.lerp(&eye, 1.5 / boom), OVERHANG) {
                let stops_gun = !is_tree && !is_overhead && block.entry(player, gun * GUN_REACH, 0.0).is_some();
                wanted.insert(obstacle, if stops_gun { BEFORE_GUN } else { BEFORE_PLAYER });
            } else if hides_an_enemy() {
                wanted.insert(obstacle, BEFORE_ENEMY);
            }
        }
        for (obstacle, wanted) in wanted {
            let opacity = self.0.entry(obstacle).or_insert(1.0);
            // A wall that the camera has entered would flash across the whole screen.
            let step = if wanted == 0.0 {
                1.0
            } else if wanted < *opacity {
                FADE_RATE * seconds
            } else {
                RETURN_RATE * seconds
            };
            *opacity = approach(*opacity, wanted, step);
        }
        self.0.retain(|_, opacity| *opacity < 1.0);
    }
}

fn holds(block: &Block, eye: Vec3) -> bool {
    block.distance(flat(eye)) < OVERHANG && (eye.y - block.centre.y).abs() < block.half.y + OVERHANG
}

/// The middles of the living enemies near the player that the camera faces.
pub fn nearest_enemies(battle: &Battle, player: &Tank, eye: Vec3, forward: Vec3) -> Vec<Vec3> {
    let (middle, ahead) = (player.pose.position, flat(forward));
    let enemies = battle.tanks().iter().filter(|tank| tank.team != player.team && !tank.is_wreck());
    let in_sight = |place: &Vec3| (place - middle).norm() < RANGE && flat(place - eye).angle(&ahead) < 0.8;
    let mut places: Vec<_> = enemies.map(|tank| tank.pose.position).filter(in_sight).collect();
    places.sort_by_key(|place| (place - middle).norm_squared().to_bits());
    places.truncate(MOST_ENEMIES);
    places
}

#[cfg(test)]
mod tests {
    use tanks_rules::{Content, Rng, Setup};

    use super::*;

    #[test]
    fn what_hides_the_tank_fades_and_comes_back() {
        let (content, mut hidden) = (Content::load(None).unwrap(), 0);
        for seed in 0..8 {
            let setup = Setup { seed, arena: "classic".into(), enemies: Some(0), ..Setup::default() };
            let (battle, mut rng) = (Battle::new(&content, &setup).unwrap(), Rng::new(seed));
            let (arena, tank) = (battle.arena(), battle.player().pose.position);
            let (landscape, mut fading) = (Landscape::new(arena), Fading::default());
            for _ in 0..30 {
                let eye = tank + lift(rng.direction() * 18.0, 4.0);
                fading.advance(&battle, battle.player(), &landscape, eye, 1.0);
                let in_the_way = |block: &Block| block.entry(eye, tank - eye, 0.0).is_some();
                for (index, _) in landscape.pieces.iter().enumerate().filter(|(_, piece)| in_the_way(&piece.block)) {
                    assert!(fading.0[&Obstacle::Piece(index)] < 0.3, "seed {seed}: from {eye}");
                    hidden += 1;
                }
            }
            fading.advance(&battle, battle.player(), &landscape, tank + Vec3::y() * 30.0, 1.0);
            assert!(!fading.0.keys().any(|obstacle| matches!(obstacle, Obstacle::Piece(_))), "seed {seed}");
        }
        assert!(hidden > 20, "only {hidden} things were in the way");
    }
}
