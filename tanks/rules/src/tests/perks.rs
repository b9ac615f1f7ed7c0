//! Each upgrade, on a plain with tanks that do not move.

use super::*;
use crate::content::Perks;
use crate::{Gadget, Perk, PickupKind};

const SIDEWAYS: f32 = FRAC_PI_2;

fn with(upgrades: &[&str]) -> Battle {
    let mut battle = plain();
    for id in upgrades {
        battle.fit(PLAYER, &CONTENT.upgrades.iter().find(|upgrade| upgrade.id == *id).unwrap().perks);
    }
    battle
}

/// The health that tanks at these places lose to one shot at a point.
fn losses<const N: usize>(upgrades: &[&str], places: [Vec2; N], target: Vec3) -> [u32; N] {
    let mut battle = with(upgrades);
    let ids = places.map(|place| battle.add_dummy("commander", place, SIDEWAYS));
    battle.shoot_at(1, target);
    battle.run(3.0, WAIT);
    assert!(battle.score().hits <= 1 && battle.player().damage() == 0.0, "{upgrades:?}");
    ids.map(|id| battle.tanks[id].model.health - battle.tanks[id].health)
}

fn strike_player(battle: &mut Battle, by: TankId, damage: f32) {
    let warhead = crate::content::Warhead { damage, ..CONTENT.rules.warhead };
    battle.hurt(PLAYER, Blow { warhead, by, position: Vec3::zeros(), direction: Vec3::z(), cause: Cause::Mine });
}

#[test]
fn shells_with_upgrades_hurt_what_a_plain_one_misses() {
    let (ahead, centre) = (at(0.0, 30.0), Vec3::new(0.0, 2.2, 30.0));
    let cases = [
        ("bank_shot", [at(12.0, 34.0), at(-60.0, 60.0)], Vec3::z() * 18.0, 0),
        ("seeker", [at(6.0, 30.0), at(-60.0, 60.0)], centre, 0),
        ("bursting", [at(4.0, 20.0), at(-60.0, 60.0)], Vec3::z() * 21.0, 0),
        ("cluster", [at(0.0, 26.0), at(-60.0, 60.0)], Vec3::z() * 20.0, 0),
        ("trident", [at(-4.0, 30.0), at(4.0, 30.0)], centre, 1),
        ("piercer", [ahead, at(0.0, 36.0)], centre, 1),
        ("chain_lightning", [ahead, at(15.0, 36.0)], centre, 1),
    ];
    for (upgrade, places, target, victim) in cases {
        assert_eq!(losses(&[], places, target)[victim], 0, "{upgrade}");
        assert!(losses(&[upgrade], places, target)[victim] > 0, "{upgrade}");
    }
    let [plain] = losses(&[], [ahead], centre);
    for upgrade in ["big_bore", "long_barrel", "backstab", "incendiary", "piercer"] {
        assert!(losses(&[upgrade], [ahead], centre)[0] > plain, "{upgrade}");
    }
}

#[test]
fn upgrades_combine() {
    let (places, target) = ([at(12.0, 34.0), at(24.0, 44.0)], Vec3::z() * 18.0);
    let [_, chained] = losses(&["bank_shot", "chain_lightning"], places, target);
    let [_, burnt] = losses(&["bank_shot", "chain_lightning", "incendiary"], places, target);
    let [_, heavier] = losses(&["bank_shot", "chain_lightning", "big_bore"], places, target);
    assert!(chained > 0 && burnt > chained && heavier > chained);
}

#[test]
fn hits_stun_and_call_rockets() {
    let mut battle = with(&["concussion", "air_strike"]);
    let id = battle.add_dummy("commander", at(0.0, 30.0), 2.0 * SIDEWAYS);
    let events = [(); 4].map(|()| battle.shoot_tank(1, id));
    assert_eq!(count!(events[0], Event::Stunned { .. }), 1);
    assert_eq!(
        events.map(|events| count!(events, Event::Hit { cause: Cause::Shell | Cause::Blast, .. })),
        [1, 1, 1, 2]
    );
}

#[test]
fn a_kill_mends_rearms_hastens_pays_and_blows_up() {
    let after_kill = |upgrades: &[&str]| {
        let mut battle = with(upgrades);
        let car = battle.add_dummy("armoured_car", at(0.0, 30.0), SIDEWAYS);
        battle.add_dummy("line", at(7.0, 30.0), 0.0);
        battle.tanks[PLAYER].health = 100;
        battle.shoot_tank(1, car);
        let player = battle.player();
        [player.health, player.special_ammo[1], player.boost_ticks, player.score.points, 200 - battle.tanks[2].health]
    };
    let plain = after_kill(&[]);
    for (figure, upgrade) in ["salvage", "scavenger", "adrenaline", "bounty", "cook_off"].into_iter().enumerate() {
        assert!(after_kill(&[upgrade])[figure] > plain[figure], "{upgrade}");
    }
}

#[test]
fn a_hull_can_shrug_off_a_hit_answer_it_and_come_back_from_one() {
    let struck = |upgrade: &[&str]| {
        let mut battle = with(upgrade);
        let foe = battle.add_dummy("heavy", at(0.0, 9.0), 0.0);
        battle.run(13.0, WAIT);
        battle.world.hold_still();
        (0..2).for_each(|_| strike_player(&mut battle, foe, 50.0));
        battle.world.work_perks();
        (battle.player().model.health - battle.player().health, battle.tanks[foe].stun_ticks > 0)
    };
    assert_eq!([&[][..], &["plating"], &["deflector"]].map(struck), [(100, false), (76, false), (50, false)]);
    assert_eq!(struck(&["reactive_armour"]), (100, true));

    let mut battle = with(&["second_wind"]);
    let foe = battle.add_dummy("heavy", at(0.0, 30.0), 0.0);
    (0..11).for_each(|_| strike_player(&mut battle, foe, 1000.0));
    assert!(battle.player().damage() < 0.5);
    battle.run(3.1, WAIT);
    strike_player(&mut battle, foe, 1000.0);
    assert!(battle.player().is_wreck());
}

#[test]
fn some_upgrades_work_by_themselves() {
    let drive = |upgrade: &[&str]| {
        let mut battle = with(upgrade);
        let foe = battle.add_dummy("heavy", at(12.0, 45.0), 0.0);
        battle.add_pickup(PickupKind::Ammo, Vec3::new(-15.0, 0.0, 20.0));
        battle.step(&[Input { gadget: true, ..AHEAD }]);
        battle.run(4.5, AHEAD);
        let (player, mines) = (battle.player(), battle.mines().len() as f32);
        [player.speed, mines, battle.tanks[foe].damage(), player.special_ammo[0] as f32, player.gadget_charge()]
    };
    let plain = drive(&[]);
    for (figure, upgrade) in ["turbo", "mine_trail", "tesla_coil", "magnet", "capacitor"].into_iter().enumerate() {
        assert!(drive(&[upgrade])[figure] > plain[figure], "{upgrade}");
    }
}

#[test]
fn a_plough_rams_with_no_dash_and_flattens_a_small_house() {
    for (upgrades, times) in [(&[][..], 0), (&["plough"], 1)] {
        let mut battle = with(upgrades);
        battle.add_dummy("heavy", at(0.0, 20.0), 0.0);
        assert_eq!(count!(battle.run(2.4, AHEAD), Event::Hit { cause: Cause::Ram, .. }), times);
        let mut battle = with(upgrades);
        battle.add_building(at(0.0, 20.0), 0.0, 3.0, 3.0);
        assert_eq!(count!(battle.run(3.0, AHEAD), Event::Collapsed { .. }), times);
    }
}

#[test]
fn the_fixed_figures_hold_for_every_tank_with_every_upgrade_at_its_highest() {
    for model in CONTENT.player_models() {
        let setup = Setup { arena: "classic".into(), enemies: Some(0), tank: model.id.clone(), ..Setup::default() };
        let mut battle = Battle::new(&CONTENT, &Setup { gadget: Gadget::Mine, ..setup }).unwrap();
        for upgrade in &CONTENT.upgrades {
            (0..upgrade.levels.min(5)).for_each(|_| battle.fit(PLAYER, &upgrade.perks));
        }
        let ahead = battle.player().place() + battle.player().forward * 15.0;
        let foes = [-5.0, 0.0, 5.0].map(|aside| battle.add_dummy("scout", ahead + at(aside, aside), 0.0));
        let (mut shots, mut hits) = (Vec::new(), [0; 4]);
        for _ in 0..ticks(8.0) {
            battle.step(&[FIRE]);
            shots.extend(battle.just_fired(PLAYER).then_some(battle.tick));
            for event in battle.events() {
                match *event {
                    Event::Hit { tank, .. } => hits[tank] += 1,
                    Event::Destroyed { tank, .. } => assert!(hits[tank] >= 4),
                    _ => {}
                }
            }
        }
        assert!(foes.iter().all(|&foe| battle.tanks[foe].is_wreck()), "{}", model.id);
        assert!(shots.len() > 3 && shots.windows(2).all(|pair| pair[1] - pair[0] >= ticks(1.0)));

        let mut frail = Battle::new(&CONTENT, battle.setup()).unwrap();
        let (foe, mut curse) = (frail.add_dummy("heavy", ahead, 0.0), Perks::default());
        curse.add(Perk::Armour, -0.5);
        frail.fit(PLAYER, &curse);
        (0..10).for_each(|_| strike_player(&mut frail, foe, 1000.0));
        assert!(!frail.player().is_wreck(), "{}", model.id);
    }
}
