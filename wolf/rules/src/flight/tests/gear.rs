use super::*;

fn wearing(item: &str) -> Flight {
    thrown(bare(Loadout { gear: [item.to_owned()].into(), ..Loadout::stock() }), 0.0, 3000.0, [4000.0, -100.0])
}

fn played_a_trick(flight: &Flight) -> bool {
    flight.raised(|event| matches!(event, Event::Trick { .. }))
}

#[test]
fn each_slot_has_three_items_that_exclude_one_another() {
    let content = Content::stock();
    assert!(Slot::ALL.iter().all(|&slot| content.gear.iter().filter(|item| item.slot == slot).count() >= 3));
    let both = Loadout { gear: ["cape".to_owned(), "firework".to_owned()].into(), ..Loadout::stock() };
    assert!(matches!(Flight::new(content, bare(both)), Err(SetupError::SameSlot(..))));
    assert_eq!(wearing("cape").gear(Slot::Gun).unwrap().id, "pistol");
}

#[test]
fn the_shotgun_clears_the_hazards_in_his_path_and_no_others() {
    let mut flight = wearing("shotgun");
    for (id, offset) in [("spikes", [2000.0, 0.0]), ("anvil", [2000.0, 1500.0]), ("toilet", [1500.0, 0.0])] {
        flight.place(id, offset);
    }
    flight.step(SHOOT);
    assert_eq!(flight.met().collect::<Vec<_>>(), ["spikes"]);
}

#[test]
fn a_round_of_the_minigun_is_a_burst_that_holds_him_level() {
    let mut flight = wearing("minigun");
    flight.step(SHOOT);
    (1..8).for_each(|_| _ = flight.until(|event| *event == Event::BurstShot));
    assert!(flight.ammo() == flight.max_ammo() - 1 && flight.wolf.velocity.y.abs() < 400.0 && flight.speed() > 4200.0);
}

#[test]
fn the_bazooka_is_a_great_leap_from_which_he_can_dive_at_once() {
    let mut flight = wearing("bazooka");
    flight.dive.charge = 0.0;
    flight.step(SHOOT);
    assert!(flight.wolf.velocity.y > 1.5 * after(wearing("pistol"), SHOOT).y && flight.dive_charge() == 1.0);
}

#[test]
fn the_cape_floats_the_belt_sinks_and_locks_on_further_and_the_propeller_turns_harder() {
    let [plain, cape, belt, propeller] = ["pistol", "cape", "anvil_belt", "propeller_cap"].map(wearing);
    assert!(cape.gravity() < plain.gravity() && cape.breath_seconds() > plain.breath_seconds());
    assert!(belt.gravity() > plain.gravity() && propeller.nudge() > plain.nudge());
    let locks = |mut flight: Flight| {
        flight.stand("mushroom", 4100.0);
        flight.dive_target().unwrap().locked.is_some()
    };
    assert!(locks(belt) && !locks(plain));
}

#[test]
fn the_firework_saves_a_landing_and_then_must_recharge() {
    let mut flight = wearing("firework");
    flight.until(|event| matches!(event, Event::Trick { slot: Slot::Back }));
    assert!(
        flight.wolf.velocity.y > 1000.0 && !flight.tally.has_landed && flight.trick_charge(Slot::Back) == Some(0.0)
    );
    flight.until_landing();
}

#[test]
fn the_hood_makes_a_boost_of_a_pig() {
    let mut flight = wearing("red_hood");
    flight.meet("pig");
    assert!(played_a_trick(&flight) && flight.speed() > 4400.0 && flight.chain() == 1);
}

#[test]
fn the_horns_butt_one_hazard_aside_and_hit_houses_harder() {
    let mut flight = wearing("horned_helmet");
    assert!(flight.speed_needed(0) < wearing("pistol").speed_needed(0));
    flight.meet("spikes");
    assert!(played_a_trick(&flight) && flight.speed() > 4000.0);
    flight.meet("spikes");
    assert!(!played_a_trick(&flight) && flight.speed() < 3000.0);
}
