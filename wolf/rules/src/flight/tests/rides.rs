use super::*;
use crate::content::Play;
use crate::{Autopilot, Pilot};

const HOLD: Input = Input { hold: true, ..NOTHING };

fn boarded(ride: &str, seed: u64) -> Flight {
    let mut flight = thrown(Setup { seed, ..bare(Loadout::stock()) }, 0.0, 150.0, [5000.0, -500.0]);
    flight.stand(&format!("ride_{ride}"), 300.0);
    flight.until(|event| matches!(event, Event::RideStarted { .. }));
    assert!(flight.met().any(|id| id == ride));
    flight
}

/// The score, and the speed that he leaves with.
fn ridden(mut flight: Flight, mut input: impl FnMut(&Flight) -> Input) -> (f64, f64) {
    let start = flight.tick;
    loop {
        flight.step(input(&flight));
        assert!(flight.altitude() > 0.0);
        if let Some(&Event::RideEnded { score, .. }) =
            flight.events.iter().find(|event| matches!(event, Event::RideEnded { .. }))
        {
            assert!((ticks(3.0)..=ticks(5.0)).contains(&(flight.tick - start)));
            return (score, flight.speed());
        }
    }
}

/// A player with no reaction time.
fn flawless(flight: &Flight) -> Input {
    let (ride, riding) = flight.riding().unwrap();
    let prop = flight.coming().next();
    let hold = match ride.play {
        Play::Bounce => riding.gauge > 0.95,
        Play::Rings => prop.is_some(),
        Play::Climb => riding.ticks.is_multiple_of(9),
        Play::Jump => prop.is_some_and(|stump| (0.2..0.28).contains(&stump.seconds)),
        Play::Swoop => {
            riding.gauge < 0.8
                && (riding.gauge == 0.0 || flight.wolf.velocity.y < 0.0 || riding.ticks < 20)
                && riding.ticks > 1
        }
        Play::Steam => riding.gauge < 0.8 && riding.ticks > 1,
    };
    Input { hold, aim: prop.map_or(0, |ring| ring.miss.clamp(-300.0, 300.0) as i16), ..NOTHING }
}

#[test]
fn each_ride_can_be_ridden_perfectly_and_pays_for_it() {
    let content = Content::stock();
    assert_eq!(content.rides.len(), 6);
    for (ride, seed) in content.rides.iter().flat_map(|ride| (0..5).map(move |seed| (&ride.id, seed))) {
        let (perfect, idle) = (ridden(boarded(ride, seed), flawless), ridden(boarded(ride, seed), |_| NOTHING));
        assert!(perfect.0 == 1.0 && idle.0 < 0.5, "{ride}: {perfect:?} {idle:?}");
        assert!(perfect.1 > idle.1 + 400.0 && idle.1 > 5000.0, "{ride}: {perfect:?} {idle:?}");
    }
}

#[test]
fn hammering_or_holding_the_button_loses_to_playing_on_all_but_the_beanstalk() {
    for ride in Content::stock().rides.iter().filter(|ride| ride.play != Play::Climb) {
        let total = |input: &mut dyn FnMut(&Flight) -> Input| {
            (0..20).map(|seed| ridden(boarded(&ride.id, seed), &mut *input).0).sum::<f64>()
        };
        let hammered = total(&mut |flight| Input { hold: flight.tick % 8 < 4, ..NOTHING });
        let played = (0..20).map(|seed| {
            let mut expert = Autopilot::new(Pilot::Expert);
            ridden(boarded(&ride.id, seed), |flight| expert.input(flight)).0
        });
        let (played, held) = (played.sum::<f64>(), total(&mut |_| HOLD));
        assert!(played > 1.2 * hammered.max(held), "{}: {played} against {hammered} and {held}", ride.id);
    }
}

#[test]
fn a_ride_ploughs_through_hazards_and_a_house_ends_it() {
    let mut flight = boarded("cart", 1);
    flight.meet("bear_trap");
    assert!(matches!(flight.events[0], Event::Smashed { .. }) && flight.wolf.paralysis == 0);

    flight.setup.bare = false;
    flight.wolf.position.x = flight.content.houses[0].x() - 200.0;
    flight.until(|event| matches!(event, Event::HouseHeld { .. }));
    assert!(flight.riding().is_none() && flight.wolf.state == WolfState::Stuck);
}

#[test]
fn only_unlocked_rides_appear_and_the_wanted_one_most_often() {
    let tokens = |loadout: &Loadout| {
        let mut counts = [0; 6];
        for flight in (0..200).map(|seed| load(Setup::new(seed, loadout.clone()))) {
            flight
                .objects()
                .filter_map(|object| flight.content.objects[object.kind].ride)
                .for_each(|ride| counts[ride] += 1);
        }
        counts
    };
    assert!(matches!(tokens(&Loadout::stock()), [(1..), 0, 0, 0, 0, 0]));
    let all = Loadout::maxed(&Content::stock(), "cannon");
    assert!(tokens(&all).iter().all(|&count| count > 0));
    let wanting = tokens(&Loadout { wanted_ride: Some("cart".into()), ..all });
    assert!(wanting[1] * 2 > wanting.iter().sum());
}
