use super::*;

#[test]
fn each_house_opens_a_land_not_seen_before() {
    let flight = load(Setup::new(1, Loadout::stock()));
    let land = |x| flight.content.biomes[flight.biome_at(x)].id.as_str();
    let lands = ["grassland", "swamp", "frozen_lake", "dark_wood", "gingerbread", "giants_kingdom", "grassland"];
    assert_eq!(flight.content.houses.len() + 1, lands.len());
    for (house, pair) in flight.content.houses.iter().zip(lands.windows(2)) {
        assert_eq!([land(house.x()), land(house.x() + 1000.0)], pair);
    }
}

#[test]
fn every_land_has_three_objects_of_its_own() {
    let content = Content::stock();
    for biome in &content.biomes {
        let elsewhere = |id: &&String| {
            let others = content.biomes.iter().filter(|other| other.id != biome.id);
            others.flat_map(|other| other.entries()).any(|entry| entry.object.id == **id)
        };
        let own: std::collections::BTreeSet<_> =
            biome.entries().map(|entry| &entry.object.id).filter(|id| !elsewhere(id)).collect();
        assert!(own.len() >= 3, "{}: {own:?}", biome.id);
    }
}

#[test]
fn each_twist_changes_the_flight_as_it_says() {
    let twisted = |id: &str| {
        thrown(Setup { twist: Some(id.into()), ..Setup::new(3, Loadout::stock()) }, 9e4, 1e5, [20_000.0, 0.0])
    };
    let boosts = |flight: &Flight, grounded| {
        let objects = flight.objects().filter(|object| object.grounded == grounded && flight.is_boost(object.kind));
        let kinds = objects.map(|object| &flight.content.objects[object.kind]).filter(|kind| kind.ride.is_none());
        let mut ids: Vec<_> = kinds.map(|kind| kind.id.clone()).collect();
        ids.dedup();
        ids
    };
    assert_eq!(boosts(&twisted("all_mines"), true), ["mine"]);
    assert_eq!(boosts(&twisted("plumbing"), false), ["toilet"]);
    assert_eq!((twisted("low_gravity").gravity(), twisted("no_pistol").max_ammo()), (490.0, 0));
    let [mut plain, mut short_fuse, mut glass] = ["heavy_metal", "short_fuse", "glass_wolf"].map(twisted);
    for flight in [&mut plain, &mut short_fuse, &mut glass] {
        flight.wolf.velocity.x = 4000.0;
        flight.meet("toilet");
    }
    assert!(short_fuse.chain_meter() > 1.9 * plain.chain_meter() && glass.speed() > plain.speed());
}
