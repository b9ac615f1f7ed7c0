//! What computers must agree on, and what is taken on trust from another.

use shared::username;
use tanks_rules::{Content, Mode, Seat, Setup};

/// The most bytes in the name of an arena, a mission, a difficulty or a tank.
const LONGEST_ID: usize = 100;

/// A hash of the data of every match that a host could choose.
pub fn content_hash(content: &Content) -> u64 {
    let usual = Setup::default;
    let arenas = content.arenas.iter().map(|plan| Setup { arena: plan.id.clone(), ..usual() });
    let missions = content.missions.iter().map(|mission| content.mission_setup(mission));
    let difficulties = content.difficulties.iter().map(|level| Setup { difficulty: level.id.clone(), ..usual() });
    let tanks = content.player_models().into_iter().map(|model| Setup { tank: model.id.clone(), ..usual() });
    let modes = Mode::ALL.map(|mode| Setup { mode, party: vec![Seat::default(); 2], ..usual() });
    let setups = arenas.chain(missions).chain(difficulties).chain(tanks).chain(modes);
    shared::hash::of(&setups.map(|setup| content.data_hash(&setup)).collect::<Vec<_>>())
}

/// As much of a name as may be shown, which may be nothing.
pub fn clean_name(name: &str) -> String {
    let allowed: String = name.chars().filter(|&letter| username::allows(letter)).take(username::MAX_CHARS).collect();
    Some(username::tidy(&allowed)).filter(|name| username::check(name).is_ok()).unwrap_or_default()
}

/// The nearest seat that the rules will take, so that no guest can keep a match from starting.
pub fn clean_seat(content: &Content, seat: Seat) -> Seat {
    Seat {
        name: clean_name(&seat.name),
        tank: if content.tank(&seat.tank).is_ok() { seat.tank } else { Seat::default().tank },
        paint: seat.paint.filter(|paint| content.paints().iter().any(|livery| livery.id == *paint)),
        team: seat.team.filter(|&team| team < 2),
        gadget: seat.gadget,
    }
}

pub fn is_plain(id: &str) -> bool {
    id.len() <= LONGEST_ID && id.chars().all(username::is_printable)
}

/// Whether all the text in a set-up is safe to show.
pub fn is_plain_setup(setup: &Setup) -> bool {
    let seats = setup.party.iter().flat_map(|seat| [&seat.tank].into_iter().chain(&seat.paint));
    let mut ids = [&setup.arena, &setup.difficulty, &setup.tank].into_iter().chain(&setup.mission).chain(&setup.paint);
    ids.all(|id| is_plain(id))
        && seats.into_iter().all(|id| is_plain(id))
        && setup.party.iter().all(|seat| seat.name.is_empty() || username::check(&seat.name).is_ok())
}
