//! Who is playing together, from when the multiplayer menu is opened until it is left.

use tanks_rules::Seat;

use crate::hud::Prompts;

pub struct Party {
    /// The team that the first player asks for.
    pub team: Option<usize>,
    /// They play once the input has a device of theirs.
    pub second: SecondPlayer,
}

/// What the first player keeps in the save and the settings.
pub struct SecondPlayer {
    pub seat: Seat,
    pub prompts: Prompts,
    pub turret_camera: bool,
}

impl Default for Party {
    fn default() -> Self {
        let second = SecondPlayer { seat: Seat::default(), prompts: Prompts::for_a_guest(), turret_camera: false };
        Self { team: None, second }
    }
}
