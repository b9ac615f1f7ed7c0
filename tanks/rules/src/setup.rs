use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};
use shared::{TICKS_PER_SECOND, recording::MAX_TICKS};

use shared::username;

use crate::state::state;
use crate::world::Team;

/// All that a match starts from, beside the content.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Setup {
    pub seed: u64,
    pub arena: String,
    pub difficulty: String,
    /// How many start on the field, in place of the difficulty's number.
    pub enemies: Option<u32>,
    pub seconds: u32,
    #[serde(default)]
    pub gadget: Gadget,
    /// The match that everyone plays on one day. Its seed is the date, as in 20270102.
    #[serde(default)]
    pub daily: bool,
    #[serde(default)]
    pub mode: Mode,
    /// A mission takes the place of the mode, the arena, the enemies and the seconds.
    #[serde(default)]
    pub mission: Option<String>,
    /// The player's model.
    #[serde(default = "standard_tank")]
    pub tank: String,
    /// In place of its own colours.
    #[serde(default)]
    pub paint: Option<String>,
    /// Who plays. With none, one person does, with the tank, the gadget and the paint above.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub party: Vec<Seat>,
}

/// One person of a party.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Seat {
    /// It may be empty.
    pub name: String,
    pub tank: String,
    pub gadget: Gadget,
    pub paint: Option<String>,
    /// The team that they ask for in capture the flag: 0 or 1.
    pub team: Option<usize>,
}

impl Default for Seat {
    fn default() -> Self {
        Self { name: String::new(), tank: standard_tank(), gadget: Gadget::default(), paint: None, team: None }
    }
}

impl Seat {
    fn check(&self) -> Result<(), SetupError> {
        if self.name.chars().nth(username::MAX_CHARS).is_some() || !self.name.chars().all(username::is_printable) {
            return Err(SetupError::Name);
        }
        self.team.filter(|&team| team > 1).map_or(Ok(()), |team| Err(SetupError::Team(team)))
    }
}

fn standard_tank() -> String {
    "player".into()
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Mode {
    #[default]
    Attack,
    Endless,
    Deathmatch,
    Flag,
}

impl Mode {
    pub const ALL: [Self; 4] = [Self::Attack, Self::Endless, Self::Deathmatch, Self::Flag];

    pub fn id(self) -> &'static str {
        ["attack", "endless", "deathmatch", "flag"][self as usize]
    }

    /// The players fight each other.
    pub fn is_versus(self) -> bool {
        matches!(self, Self::Deathmatch | Self::Flag)
    }

    /// How long a match lasts, unless another length is asked for.
    pub fn usual_seconds(self) -> u32 {
        if self.is_versus() { 300 } else { 180 }
    }
}

/// What a tank can do beside driving and firing, once in a while.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Gadget {
    /// A burst of speed that rams.
    #[default]
    Dash,
    /// A cloud that crews cannot see through.
    Smoke,
    Mine,
}
state!(enum Gadget);

impl Gadget {
    pub const ALL: [Self; 3] = [Self::Dash, Self::Smoke, Self::Mine];

    pub fn id(self) -> &'static str {
        ["dash", "smoke", "mine"][self as usize]
    }
}

impl Setup {
    pub const MAX_PLAYERS: usize = 4;
    pub const MAX_ENEMIES: u32 = 2000;
    /// From a minute to the longest recording.
    pub const SECONDS: RangeInclusive<u32> = 60..=MAX_TICKS / TICKS_PER_SECOND;

    /// The match of a day. The built-in arenas take turns.
    pub fn daily(year: u16, month: u8, day: u8) -> Self {
        let seed = 10_000 * u64::from(year) + 100 * u64::from(month) + u64::from(day);
        let arena = ["valley", "desert", "classic", "snow", "city"][usize::from(day) % 5].into();
        Self { seed, arena, daily: true, ..Self::default() }
    }

    /// How many give input.
    pub fn people(&self) -> usize {
        self.party.len().max(1)
    }

    /// One for each person.
    pub fn seats(&self) -> Vec<Seat> {
        if self.party.is_empty() { vec![self.lone_seat()] } else { self.party.clone() }
    }

    pub(crate) fn lone_seat(&self) -> Seat {
        Seat { tank: self.tank.clone(), gadget: self.gadget, paint: self.paint.clone(), ..Seat::default() }
    }

    pub fn is_versus(&self) -> bool {
        self.mode.is_versus() && self.mission.is_none()
    }

    /// Whether there is more than one player, counting bots.
    pub fn is_shared(&self) -> bool {
        self.people() > 1 || self.is_versus()
    }

    /// Each player's, counting bots. In capture the flag people get the team that they ask for while it has room, and the
    /// rest join the smaller in turn.
    pub fn teams(&self) -> Vec<Team> {
        if !self.is_versus() {
            return vec![Team::PLAYERS; self.people()];
        } else if self.mode == Mode::Deathmatch {
            return (0..Self::MAX_PLAYERS).map(Team).collect();
        }
        let wish = |seat: &usize| self.party.get(*seat).and_then(|seat| seat.team).filter(|&team| team < 2);
        let (mut teams, mut sizes) = (vec![Team(0); Self::MAX_PLAYERS], [0; 2]);
        let mut order: [usize; Self::MAX_PLAYERS] = std::array::from_fn(|seat| seat);
        order.sort_by_key(|seat| wish(seat).is_none());
        for seat in order {
            let granted = wish(&seat).filter(|&team| sizes[team] < Self::MAX_PLAYERS / 2);
            teams[seat] = Team(granted.unwrap_or(usize::from(sizes[1] < sizes[0])));
            sizes[teams[seat].0] += 1;
        }
        teams
    }

    pub(crate) fn check(&self) -> Result<(), SetupError> {
        if self.party.len() > Self::MAX_PLAYERS {
            return Err(SetupError::TooManyPlayers(self.party.len()));
        }
        self.party.iter().try_for_each(Seat::check)?;
        match self.enemies {
            Some(enemies) if enemies > Self::MAX_ENEMIES => Err(SetupError::TooManyEnemies(enemies)),
            _ if !Self::SECONDS.contains(&self.seconds) => Err(SetupError::Length(self.seconds)),
            _ => Ok(()),
        }
    }
}

impl Default for Setup {
    fn default() -> Self {
        Self {
            seed: 1,
            arena: "valley".into(),
            difficulty: "normal".into(),
            enemies: None,
            seconds: Mode::default().usual_seconds(),
            gadget: Gadget::default(),
            daily: false,
            mode: Mode::default(),
            mission: None,
            tank: standard_tank(),
            paint: None,
            party: Vec::new(),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum SetupError {
    #[error(transparent)]
    Unknown(#[from] shared::content::Unknown),
    #[error("{0} enemies is past the limit of {limit}", limit = Setup::MAX_ENEMIES)]
    TooManyEnemies(u32),
    #[error("a match lasts from {least} to {most} seconds, not {0}", least = Setup::SECONDS.start(), most = Setup::SECONDS.end())]
    Length(u32),
    #[error("{0} players is past the limit of {limit}", limit = Setup::MAX_PLAYERS)]
    TooManyPlayers(usize),
    #[error("a player's name has at most {} characters, all of which can be printed", username::MAX_CHARS)]
    Name,
    #[error("there is no team {0}: the teams are 0 and 1")]
    Team(usize),
    #[error("the arena {0:?} is too crowded: there is no room for every tank")]
    Crowded(String),
}
