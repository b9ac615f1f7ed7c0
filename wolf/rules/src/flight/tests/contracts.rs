use super::*;

fn flying_for(contract: &str, loadout: Loadout) -> Flight {
    thrown(Setup { contracts: vec![contract.to_owned()], ..bare(loadout) }, 0.0, 50_000.0, [4000.0, 0.0])
}

#[test]
fn a_contract_is_ticked_off_in_flight_once() {
    let mut flight = flying_for("1_grassland.boosts", Loadout::stock());
    let done = [0; 5].map(|_| {
        flight.meet("toilet");
        (flight.contracts()[0].progress, flight.raised(|event| *event == Event::ContractDone))
    });
    assert_eq!(done, [(1.0, false), (2.0, false), (3.0, false), (4.0, true), (4.0, false)]);
}

#[test]
fn a_forbidden_move_or_the_wrong_gear_fails_it() {
    let mut flight = flying_for("2_swamp.quiet_straw", Loadout::stock());
    flight.step(NOTHING);
    assert!(!flight.contracts()[0].failed);
    flight.step(SHOOT);
    assert!(flight.contracts()[0].failed);

    for (gear, done) in [("cape", true), ("firework", false)] {
        let mut flight =
            flying_for("1_grassland.kites", Loadout { gear: [gear.to_owned()].into(), ..Loadout::stock() });
        flight.meet("kite");
        assert_eq!((flight.contracts()[0].done, flight.contracts()[0].failed), (done, !done));
    }
}

#[test]
fn contracts_change_nothing_in_the_flight_and_an_unknown_one_is_left_out() {
    let [known, unknown] = ["1_grassland.far", "from.a_mod"].map(|id| flying_for(id, Loadout::stock()));
    assert_eq!((known.contracts().len(), unknown.contracts().len()), (1, 0));
    assert_eq!(known.finish(), unknown.finish());
}

#[test]
fn there_are_sixty_and_every_launcher_item_and_ride_is_asked_for() {
    let content = Content::stock();
    let asked = |id: &String| {
        let names = |contract: &crate::Contract| {
            [contract.launcher.as_ref(), contract.gear.as_ref(), contract.feat.ride()].contains(&Some(id))
        };
        content.contracts.iter().any(names)
    };
    assert!(content.contracts.len() >= 60);
    assert!(content.launchers.iter().all(|one| asked(&one.id)) && content.gear.iter().all(|one| asked(&one.id)));
    assert!(content.rides.iter().all(|one| asked(&one.id)));
}
