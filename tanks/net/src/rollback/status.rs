//! How the connection is doing, for the HUD.

use std::time::Duration;

use crate::round::{Departure, HOST, Presence, Round};

/// Past this round trip the other tanks visibly jump.
const SLOW_MILLISECONDS: u16 = 200;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Status {
    /// A guest's round trip to the host; for the host, the longest of those.
    pub ping: Duration,
    pub slow: Option<Slow>,
    /// The seats for which the match stands still, or which are still loading.
    pub waiting_for: Vec<usize>,
    /// The seats that bots have taken for good.
    pub dropped: Vec<(usize, Departure)>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Slow {
    /// This seat's round trip is long.
    Ping(usize),
    /// Many of this seat's packets are lost.
    Loss(usize),
    /// This computer's frames are slow.
    Computer,
}

impl Status {
    pub(super) fn of(round: &Round, stalled: bool, labouring: bool) -> Self {
        let seats = || round.presence.iter().take(round.inputs.len()).enumerate();
        let those = |test: &dyn Fn(usize, &Presence) -> bool| -> Vec<usize> {
            seats().filter(|&(seat, presence)| test(seat, presence)).map(|(seat, _)| seat).collect()
        };
        let (furthest, longest) =
            seats().map(|(seat, presence)| (seat, presence.ping_milliseconds)).max_by_key(|pair| pair.1).unzip();
        let ping = if round.seat == HOST { longest.unwrap_or(0) } else { round.presence[round.seat].ping_milliseconds };
        let slow = (labouring.then_some(Slow::Computer))
            .or(furthest.filter(|_| longest > Some(SLOW_MILLISECONDS)).map(Slow::Ping))
            .or(those(&|_, presence| presence.lossy).pop().map(Slow::Loss));
        let waiting_for = if !round.has_begun() {
            those(&|seat, presence| seat != round.seat && !presence.loaded)
        } else if !stalled {
            Vec::new()
        } else if round.presence[HOST].silent {
            vec![HOST]
        } else {
            those(&|seat, _| round.inputs[seat].len() == round.whole())
        };
        let dropped = seats().filter_map(|(seat, presence)| Some((seat, presence.departure?))).collect();
        Self { ping: Duration::from_millis(ping.into()), slow, waiting_for, dropped }
    }
}
