use jiff::civil::{Date, date};
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};
use shared::save::Progress as _;
use shared::store;
use wolf_rules::{Banked, Content, Item, Loadout, Pilot, Progress, Save, Setup, ShopError};

use crate::{flown, load, seeds};

const TODAY: Date = date(2027, 1, 2);

fn fly(progress: &mut Progress, installation: &str, seed: u64, pilot: Pilot) -> Banked {
    let flight = flown(Setup::new(seed, progress.loadout(&Content::stock())), pilot);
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
    assert!(again.achievements.is_empty() && again.discovered.is_empty() && again.coins < first.coins);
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

    let mut rich = with_coins(1_000_000);
    rich.choose_launcher("rocket");
    assert_eq!(rich.loadout(&content), Loadout::stock());
    while let Some(offer) = rich.offers(&content).first() {
        rich.buy(&content, offer.item).unwrap();
    }
    assert_eq!(rich.loadout(&content), Loadout::maxed(&content, "rocket"));
    for item in [powder, Item::Launcher(0), Item::Launcher(99)] {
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

#[test]
fn the_ending_comes_once_and_every_achievement_can_be_won() {
    let (content, mut progress) = (Content::stock(), with_coins(1_000_000));
    assert!(content.achievements.len() >= 20);
    while let Some(offer) = progress.offers(&content).first() {
        progress.buy(&content, offer.item).unwrap();
    }
    assert_eq!(progress.award("home", &content).len(), 2);
    progress.bank("home", &flown(Setup::daily(&content, TODAY), Pilot::Idle), TODAY);
    let mut endings = 0;
    for seed in 0..60 {
        progress.choose_launcher(&content.launchers[seed % content.launchers.len()].id);
        endings += u32::from(
            fly(&mut progress, "home", seed as u64, if seed < 30 { Pilot::Expert } else { Pilot::Idle }).ending,
        );
    }
    assert_eq!(endings, 1);
    let missing: Vec<_> =
        content.achievements.iter().filter(|goal| !progress.achievements.contains(&goal.id)).collect();
    assert!(missing.is_empty(), "{missing:?}");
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
    assert_eq!(progress.loadout(&Content::stock()), loadout);
    assert_eq!((progress.daily[&TODAY], progress.best_flights[0].distance_m), (1710.5, 2198.3));
    assert!(progress.achievements.contains("chain_5") && progress.houses.contains("straw"));
}
