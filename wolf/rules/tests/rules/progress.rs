use jiff::ToSpan;
use jiff::civil::{Date, date};
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};
use shared::save::Progress as _;
use shared::store;
use wolf_rules::{
    Autopilot, Banked, Content, Flight, Input, Item, Loadout, Medal, Phase, Pilot, Progress, Save, Setup, ShopError,
    Slot, medal_distances,
};

use crate::{flown, load, seeds};

const TODAY: Date = date(2027, 1, 2);

fn fly(progress: &mut Progress, installation: &str, seed: u64, pilot: Pilot) -> Banked {
    let flight = flown(progress.setup(&Content::stock(), seed), pilot);
    progress.bank(installation, &flight, TODAY)
}

fn with_coins(coins: u64) -> Progress {
    serde_json::from_value(serde_json::json!({ "installations": { "home": { "earned": coins } } })).unwrap()
}

fn merged(first: &Progress, second: &Progress) -> Progress {
    let mut merged = first.clone();
    merged.merge(second.clone());
    merged
}

#[test]
fn a_flight_pays_fills_the_collection_and_unlocks_each_achievement_once() {
    let (content, mut progress) = (Content::stock(), Progress::default());
    let first = fly(&mut progress, "home", 1, Pilot::Expert);
    let unlocked: Vec<_> = first.achievements.iter().map(|&index| content.achievements[index].id.as_str()).collect();
    assert_eq!(unlocked[..2], ["first_flight", "distance_500"]);
    assert_eq!(progress.balance(), u64::from(first.coins));
    assert!(first.discovered.contains(&content.object_index("toilet").unwrap()) && progress.times_met("toilet") > 0);

    let again = fly(&mut progress, "home", 1, Pilot::Expert);
    assert!(again.achievements.iter().all(|index| !first.achievements.contains(index)) && again.discovered.is_empty());
}

#[test]
fn a_wolf_who_was_never_launched_counts_for_nothing() {
    let mut progress = Progress::default();
    assert_eq!(progress.bank("home", &load(Setup::new(1, Loadout::stock())), TODAY), Banked::default());
    assert_eq!(progress, Progress::default());
}

#[test]
fn the_ten_best_flights_are_kept_in_order() {
    let mut progress = Progress::default();
    let mut distances: Vec<_> =
        (1..=15).map(|seed| flown(Setup::new(seed, Loadout::stock()), Pilot::Idle).distance_m()).collect();
    distances.sort_by(|a, b| b.total_cmp(a));
    for seed in 1..=15 {
        fly(&mut progress, "home", seed, Pilot::Idle);
    }
    assert_eq!(progress.best_flights.iter().map(|flight| flight.distance_m).collect::<Vec<_>>(), distances[..10]);
}

#[test]
fn the_shop_takes_the_price_and_refuses_the_poor_and_the_sold_out() {
    let content = Content::stock();
    let (powder, price) = (Item::Upgrade(content.upgrade_index("powder").unwrap()), 120);
    assert_eq!(with_coins(price - 1).buy(&content, powder), Err(ShopError::TooDear { missing: 1 }));
    let mut progress = with_coins(price + 5);
    assert_eq!(progress.buy(&content, powder), Ok(()));
    assert_eq!((progress.balance(), progress.level("powder")), (5, 1));

    let mut rich = with_coins(2_000_000);
    rich.choose_launcher("rocket");
    assert_eq!(rich.loadout(&content), Loadout::stock());
    while let Some(offer) = rich.offers(&content).first() {
        rich.buy(&content, offer.item).unwrap();
    }
    assert_eq!(rich.loadout(&content), Loadout { rides: [].into(), ..Loadout::maxed(&content, "rocket") });
    for item in [powder, Item::Perk(0), Item::Launcher(0), Item::Launcher(99)] {
        assert_eq!(rich.buy(&content, item), Err(ShopError::SoldOut));
    }
}

#[test]
fn the_daily_challenge_has_its_own_record_and_pays_only_for_beating_it() {
    let mut progress = Progress::default();
    let [poor, good] = [Pilot::Idle, Pilot::Expert].map(|pilot| flown(Setup::daily(&Content::stock(), TODAY), pilot));
    assert!(progress.bank("home", &poor, TODAY).daily_record);
    assert!(progress.bank("home", &good, TODAY).daily_record);
    let repeated = progress.bank("home", &poor, TODAY);
    let rewards = repeated.achievements.iter().map(|&index| poor.content().achievements[index].reward).sum();
    assert_eq!((repeated.daily_record, repeated.coins), (false, rewards));
    assert_eq!(progress.daily[&TODAY], good.distance_m());
    assert!(progress.best_flights.is_empty() && progress.houses.is_empty());
    assert!(progress.achievements.contains("daily_flyer") && !progress.achievements.contains("distance_500"));
}

/// With everything bought, flown until the Moon. Also returns what each flight brought.
fn on_the_moon() -> (Progress, Vec<Banked>) {
    let (content, mut progress) = (Content::stock(), with_coins(2_000_000));
    while let Some(offer) = progress.offers(&content).first() {
        progress.buy(&content, offer.item).unwrap();
    }
    assert_eq!(progress.award("home", &content).len(), 2);
    assert_eq!(progress.begin_again(&content, Some(0)), Err(ShopError::NotYet));
    let mut flights = Vec::new();
    while !progress.can_begin_again(&content) {
        progress.choose_launcher(&content.launchers[flights.len() % content.launchers.len()].id);
        flights.push(fly(&mut progress, "home", flights.len() as u64, Pilot::Expert));
        assert!(flights.len() < 400);
    }
    (progress, flights)
}

/// The expert flies to the frozen lake, and there he is steered gently down on to the ice.
fn skated(setup: Setup) -> Flight {
    let (mut flight, mut pilot) = (load(setup), Autopilot::new(Pilot::Expert));
    while flight.phase() != Phase::Over && flight.next_house() != Some(3) {
        let degrees = (170.0 * flight.altitude() / flight.speed().max(1.0)).clamp(1.0, 30.0);
        let glide = Input { aim: (-10.0 * degrees) as i16, hold: true, ..Default::default() };
        let input = if flight.next_house() == Some(2) { glide } else { pilot.input(&flight) };
        flight.step(input);
    }
    flight.stop();
    flight
}

#[test]
fn each_house_falls_once_each_tale_ends_once_and_every_achievement_can_be_won() {
    let (content, (mut progress, flights)) = (Content::stock(), on_the_moon());
    assert_eq!(flights.iter().flat_map(|banked| banked.fallen.clone()).collect::<Vec<_>>(), [0, 1, 2, 3, 4, 5]);
    assert_eq!(flights.iter().filter(|banked| banked.ending).count(), 2);
    assert!(flights.last().unwrap().moon && progress.fewest_flights == Some(flights.len() as u64));
    for day in TODAY.series(1.day()).take(14) {
        progress.bank("home", &flown(Setup::daily(&content, day), Pilot::Expert), day);
    }
    for seed in 0..300 {
        if content.achievements.iter().all(|goal| progress.achievements.contains(&goal.id)) {
            return;
        }
        let offered = progress.contracts(&content);
        let contract = &content.contracts[offered.get(seed % offered.len().max(1)).copied().unwrap_or_default()];
        progress.choose_launcher(
            contract.launcher.as_ref().unwrap_or(&content.launchers[seed % content.launchers.len()].id),
        );
        Slot::ALL.into_iter().for_each(|slot| progress.wear(slot, contract.gear.as_deref()));
        fly(&mut progress, "home", 1000 + seed as u64, [Pilot::Idle, Pilot::Expert, Pilot::Expert][seed % 3]);
        progress.bank("home", &skated(progress.setup(&content, seed as u64)), TODAY);
    }
    panic!(
        "{:?}",
        content.achievements.iter().filter(|goal| !progress.achievements.contains(&goal.id)).collect::<Vec<_>>()
    );
}

#[test]
fn beginning_again_rebuilds_the_houses_gives_a_perk_and_loses_nothing() {
    let (content, (before, _)) = (Content::stock(), on_the_moon());
    let mut again = before.clone();
    again.begin_again(&content, Some(0)).unwrap();
    let kept = |one: &Progress| {
        (one.balance(), one.rank(), one.level("fur"), one.achievements.clone(), one.houses.clone(), one.fewest_flights)
    };
    assert_eq!(kept(&again), kept(&before));
    assert_eq!((again.telling(), again.flights_this_telling(), again.perk_level(&content.perks[0].id)), (2, 0, 1));
    assert!(content.houses.iter().all(|house| !again.damage(house).has_fallen()) && again.has_won(&content));
    assert_eq!(again.loadout(&content).upgrades["fur"], 1);
    assert_eq!([merged(&again, &before), merged(&before, &again)], [again.clone(), again.clone()]);

    while !again.damage(&content.houses[0]).has_fallen() {
        let seed = again.flights();
        assert!(!fly(&mut again, "home", seed, Pilot::Expert).ending);
    }
    assert!(again.loadout(&content).upgrades["fur"] > 1);
    assert_eq!(again.buy(&content, Item::Perk(1)), Ok(()));
}

#[test]
fn cracks_last_from_flight_to_flight_and_through_a_merge() {
    let (content, mut progress) = (Content::stock(), Progress::default());
    assert!((1..20).any(|seed| fly(&mut progress, "home", seed, Pilot::Expert).cracked == Some(0)));
    let next = load(merged(&Progress::default(), &progress).setup(&content, 1));
    assert!(next.speed_needed(0) < content.houses[0].speed);
}

#[test]
fn three_contracts_are_on_offer_and_pay_and_raise_a_rank_that_unlocks_gear() {
    let (content, mut progress) = (Content::stock(), Progress::default());
    progress.wear(Slot::Back, Some("cape"));
    assert!(progress.contracts(&content) == [0, 1, 2] && progress.loadout(&content).gear.is_empty());
    let flight = flown(progress.setup(&content, 1), Pilot::Expert);
    let first = progress.bank("home", &flight, TODAY);
    let paid: u32 = first.achievements.iter().map(|&index| content.achievements[index].reward).sum();
    let rewards: u32 = content.contracts[..3].iter().map(|contract| contract.reward).sum();
    assert_eq!((first.contracts, first.coins, first.rank), (vec![0, 1, 2], flight.coins() + paid + rewards, None));
    assert!(progress.bank("home", &flight, TODAY).contracts.is_empty());

    let second = fly(&mut progress, "home", 2, Pilot::Expert);
    assert_eq!((second.rank, second.gear), (Some(2), vec![content.gear_index("cape").unwrap()]));
    assert!(progress.loadout(&content).gear.contains("cape"));
}

#[test]
fn a_daily_has_three_medals_each_paid_once_and_a_streak_that_a_missed_day_ends() {
    let (content, mut progress) = (Content::stock(), Progress::default());
    for day in TODAY.series(1.day()).take(7) {
        let distances = medal_distances(&content, day);
        assert!(distances[0] > 300.0 && distances.is_sorted_by(|a, b| a < b), "{distances:?}");
        let flight = flown(Setup::daily(&content, day), Pilot::Expert);
        let won = Medal::ALL.into_iter().zip(distances).rfind(|&(_, metres)| flight.distance_m() >= metres);
        assert_eq!(progress.bank("home", &flight, day).medal, won.map(|(medal, _)| medal));
        assert_eq!(progress.bank("home", &flight, day).medal, None);
    }
    assert!(!progress.medals.is_empty());
    assert_eq!([6, 7, 8].map(|later| progress.streak(TODAY + later.days())), [7, 7, 0]);
}

#[test]
fn a_finished_save_of_the_first_release_keeps_every_purchase_and_house() {
    let content = Content::stock();
    let lines = ["belly", "boots", "calibre", "clover", "fur", "helmet", "magazine", "magnet", "powder", "tail"];
    let levels = lines.iter().flat_map(|line| (1..=5).map(move |level| format!("{line}.{level}")));
    let bought = levels.chain(["slingshot", "geyser", "gravity", "rocket"].map(String::from));
    let progress: Progress = serde_json::from_value(serde_json::json!({
        "installations": { "home": { "earned": 60_000 } },
        "purchases": bought.map(|key| (key, 1000)).collect::<std::collections::BTreeMap<_, _>>(),
        "houses": ["straw", "sticks", "brick"],
    }))
    .unwrap();
    assert!(progress.balance() == 6000 && progress.has_won(&content) && !progress.can_begin_again(&content));
    assert!(content.launchers.iter().all(|launcher| progress.owns_launcher(launcher)));
    let loadout = progress.loadout(&content);
    assert!(lines.iter().all(|&line| loadout.upgrades[line] == 5));
    assert!(loadout.damage.len() == 3 && loadout.damage.values().all(|damage| damage.has_fallen()));
}

#[test]
fn a_merge_loses_nothing_in_any_order() {
    let content = Content::stock();
    for seed in seeds(10) {
        let mut random = Xoshiro256PlusPlus::seed_from_u64(seed);
        let mut common = Progress::default();
        fly(&mut common, "home", seed, Pilot::Expert);
        let [home, laptop] = ["home", "laptop"].map(|installation| {
            let mut progress = common.clone();
            for _ in 0..7 {
                fly(&mut progress, installation, random.random(), Pilot::Idle);
                let item = Item::Upgrade(random.random_range(0..content.upgrades.len()));
                progress.buy(&content, item).ok();
            }
            let day = date(2027, 1, random.random_range(1..3));
            progress.bank(installation, &flown(Setup::daily(&content, day), Pilot::Idle), day);
            progress.prompts_seen.insert(installation.to_owned());
            progress
        });

        let both = merged(&home, &laptop);
        assert_eq!(both, merged(&laptop, &home));
        assert_eq!(merged(&merged(&both, &home), &common), both);
        assert_eq!(both.earned(), home.earned() + laptop.earned() - common.earned());
        assert_eq!((both.flights(), both.prompts_seen.len()), (17, 2));
        for side in [&home, &laptop] {
            assert!(both.achievements.is_superset(&side.achievements));
            assert!(content.upgrades.iter().all(|line| both.level(&line.id) >= side.level(&line.id)));
            assert!(side.daily.iter().all(|(day, record)| both.daily[day] >= *record));
            assert!(
                side.best_flights.iter().zip(&both.best_flights).all(|(own, best)| best.distance_m >= own.distance_m)
            );
        }
    }
}

#[test]
fn ledgers_stop_multiplying_and_no_coin_goes_missing() {
    let (mut progress, flight) = (Progress::default(), flown(Setup::new(1, Loadout::stock()), Pilot::Expert));
    let mut random = Xoshiro256PlusPlus::seed_from_u64(1);
    let mut bank = |_| u64::from(progress.bank(&format!("{:016x}", random.random::<u64>()), &flight, TODAY).coins);
    let paid: u64 = (0..1000).map(&mut bank).sum();
    assert_eq!((progress.earned(), progress.flights()), (paid, 1000));
    assert_eq!(serde_json::to_value(progress).unwrap()["installations"].as_object().unwrap().len(), 200);
}

#[test]
fn progress_survives_the_save_file() {
    let mut save = Save::default();
    fly(&mut save.progress, "home", u64::MAX, Pilot::Expert);
    save.progress.buy(&Content::stock(), Item::Upgrade(0)).unwrap();
    save.progress.daily.insert(TODAY, 812.4);
    assert_eq!(store::from_json::<Save>(&store::to_json(&save).unwrap()).unwrap(), save);
}

#[test]
fn kept_saves_still_open() {
    let original: Save = store::from_json(r#"{"personal_best": 123, "username": "PoteznyKibel99"}"#).unwrap();
    assert_eq!(original.progress, Progress::default());

    let progress = store::from_json::<Save>(include_str!("kept.save")).unwrap().progress;
    assert_eq!((progress.balance(), progress.flights(), progress.times_met("toilet")), (1220, 7, 31));
    let loadout = Loadout { upgrades: [("powder".to_owned(), 2)].into(), ..Loadout::plain("slingshot") };
    let damage = [("straw".to_owned(), wolf_rules::Damage::FALLEN)].into();
    assert_eq!(progress.loadout(&Content::stock()), Loadout { damage, ..loadout });
    assert_eq!((progress.daily[&TODAY], progress.best_flights[0].distance_m), (1710.5, 2198.3));
    assert!(progress.achievements.contains("chain_5") && progress.houses.contains("straw"));
}
