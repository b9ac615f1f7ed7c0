//! Words and icons for contracts and achievements. They are made from the data, so that they keep up with it and
//! a mod's goals have some.

use shared::words::Words;
use wolf_rules::{Contract, Feat, Goal};

use super::widgets::key;
use crate::render::Art;
use crate::scene::house_icon;

/// So many of an object, a house or a ride, in the form that a sentence needs.
fn target(words: &Words, kind: &str, id: &str, count: u32) -> String {
    let message = format!("target-{id}");
    let message = if words.find(&message).is_some() { &message } else { "target-other" };
    words.with(message, &[("count", count.into()), ("name", words.name(kind, id).into())])
}

/// A launcher or an item, as the means to a goal.
fn means(words: &Words, kind: &str, id: &str) -> String {
    let plain = || words.with("with-other", &[("name", words.name(kind, id).into())]);
    words.find(&format!("with-{id}")).unwrap_or_else(plain)
}

fn task(words: &Words, id: &str, count: u32, target: String) -> String {
    let arguments = [("count", count.into()), ("number", words.number(count.into()).into()), ("target", target.into())];
    words.with(&format!("goal-{id}"), &arguments)
}

pub fn contract_text(words: &Words, contract: &Contract) -> String {
    let Contract { feat, count, launcher, gear, without, .. } = contract;
    let (id, target) = match feat {
        Feat::DiveOn(object) => ("diveon".to_owned(), target(words, "object", object, *count)),
        Feat::Hit(object) => ("hit".to_owned(), target(words, "object", object, *count)),
        Feat::Ride(ride) => ("ride".to_owned(), target(words, "ride", ride, 1)),
        Feat::PerfectRide(ride) => ("perfectride".to_owned(), target(words, "ride", ride, 1)),
        Feat::House(house) => ("house".to_owned(), target(words, "house", house, 1)),
        // Each item's trick has words of its own.
        Feat::Tricks => {
            let own = gear.as_ref().map(|item| format!("tricks-{item}"));
            (own.filter(|id| words.find(&format!("goal-{id}")).is_some()).unwrap_or_else(|| key(feat)), String::new())
        }
        _ => (key(feat), String::new()),
    };
    let mut parts = vec![task(words, &id, *count, target)];
    parts.extend(launcher.iter().map(|id| means(words, "launcher", id)));
    parts.extend(gear.iter().map(|id| means(words, "gear", id)));
    parts.extend(without.iter().map(|taboo| words.get(&format!("without-{}", key(taboo)))));
    parts.join(" ")
}

pub fn contract_icon(art: &Art, contract: &Contract) -> String {
    let launcher = contract.launcher.iter().map(|id| format!("ui/launcher-{id}"));
    if let Some(icon) = contract.gear.iter().map(|id| format!("ui/gear-{id}")).chain(launcher).next() {
        return art.either(icon, "ui/contract");
    }
    let plain = match &contract.feat {
        Feat::DiveOn(object) | Feat::Hit(object) => return art.object(object, ""),
        Feat::Ride(ride) | Feat::PerfectRide(ride) => return art.either(format!("ui/ride-{ride}"), "ui/contract"),
        Feat::House(house) => return house_icon(art, house),
        Feat::DistanceM => "ui/signpost",
        Feat::HeightM => "sky/moon",
        Feat::MetresPerSecond => "ui/face-terrified",
        Feat::SlideM | Feat::Bounces => "ui/upgrade-belly",
        Feat::Seconds => "ui/face-determined",
        Feat::Coins => "ui/coin",
        Feat::Chain => "fx/star",
        Feat::PerfectLaunch => "ui/upgrade-powder",
        Feat::SecondsSteered => "ui/upgrade-tail",
        Feat::Shots => "ui/gear-pistol",
        Feat::Dives => "ui/dive",
        Feat::Boosts => "objects/mushroom",
        Feat::Bullseyes => "ui/landing",
        Feat::Skewers => "objects/pig-hit",
        Feat::Frenzies | Feat::Smashes => "ui/frenzy",
        Feat::Tricks => "ui/wardrobe",
        Feat::Rides => "ui/ride-bed",
    };
    plain.to_owned()
}

pub fn achievement_text(words: &Words, goal: &Goal) -> String {
    let counted = |id, count: &u32| task(words, id, *count, String::new());
    let text = match goal {
        Goal::DistanceM(metres) => counted("distancem", metres),
        Goal::HeightM(metres) => counted("heightm", metres),
        Goal::MetresPerSecond(speed) => counted("metrespersecond", speed),
        Goal::SlideM(metres) => counted("slidem", metres),
        Goal::Chain(length) => counted("chain", length),
        Goal::Skewers(count) => counted("skewers", count),
        Goal::Bullseyes(count) => counted("bullseyes", count),
        Goal::Frenzies(count) => counted("frenzies", count),
        Goal::Flights(count) => counted("flights", count),
        Goal::Purchases(count) => counted("purchases", count),
        Goal::Dailies(count) => counted("dailies", count),
        Goal::Streak(count) => counted("streak", count),
        Goal::GoldMedals(count) => counted("goldmedals", count),
        Goal::Contracts(count) => counted("contracts", count),
        Goal::Collection => words.get("goal-collection"),
        Goal::Launcher { id, distance_m } => {
            format!("{} {}", counted("distancem", distance_m), means(words, "launcher", id))
        }
        Goal::Hits { object, count } => task(words, "hit", *count, target(words, "object", object, *count)),
        Goal::House(house) => task(words, "house", 1, target(words, "house", house, 1)),
    };
    format!("{text}.")
}

pub fn achievement_icon(art: &Art, goal: &Goal) -> String {
    let plain = match goal {
        Goal::Hits { object, .. } => return art.object(object, ""),
        Goal::House(house) => return house_icon(art, house),
        Goal::Launcher { id, .. } => return art.either(format!("ui/launcher-{id}"), "ui/trophy"),
        Goal::DistanceM(..1000) => "ui/signpost",
        Goal::DistanceM(..5000) => "ui/face-gleeful",
        Goal::DistanceM(..10_000) => "ui/globe",
        Goal::DistanceM(_) => "ui/trophy",
        Goal::HeightM(..300) => "ui/face-determined",
        Goal::HeightM(_) => "sky/moon",
        Goal::MetresPerSecond(_) => "ui/face-terrified",
        Goal::SlideM(_) => "ui/upgrade-belly",
        Goal::Chain(..10) => "fx/star",
        Goal::Chain(_) => "ui/face-zapped",
        Goal::Skewers(_) => "objects/pig-hit",
        Goal::Bullseyes(_) => "ui/landing",
        Goal::Frenzies(_) => "ui/frenzy",
        Goal::Flights(..=1) => "ui/launcher-cannon",
        Goal::Flights(_) => "ui/face-dazed",
        Goal::Purchases(..=1) => "ui/cart",
        Goal::Purchases(_) => "ui/upgrade-powder",
        Goal::Dailies(_) => "ui/calendar",
        Goal::Streak(_) => "ui/streak",
        Goal::GoldMedals(_) => "ui/medal-gold",
        Goal::Contracts(_) => "ui/contract",
        Goal::Collection => "ui/book",
    };
    plain.to_owned()
}
