//! Who is playing together, from when the multiplayer menu is opened until it is left.

use shared::username;
use shared::words::Words;
use tanks_net::{Error, Lobby};
use tanks_rules::{Mode, Seat, Setup};

use crate::app::App;
use crate::controls::SECOND_KEYS;
use crate::hud::Prompts;
use crate::hud::prompts::Lesson;
use crate::scene::Pane;

pub struct Party {
    /// The team that the first player asks for.
    pub team: Option<usize>,
    /// They play once the input has a device of theirs.
    pub second: SecondPlayer,
    /// What the first player is called on a network.
    pub name: String,
    /// Of a network game.
    pub lobby: Option<Lobby>,
}

/// What the first player keeps in the save and the settings.
pub struct SecondPlayer {
    pub seat: Seat,
    pub prompts: Prompts,
    pub turret_camera: bool,
}

impl Party {
    pub fn new(name: String) -> Self {
        let second = SecondPlayer { seat: Seat::default(), prompts: Prompts::for_a_guest(), turret_camera: false };
        Self { team: None, second, name, lobby: None }
    }
}

/// In the player's language.
pub fn explain(words: &Words, error: &Error) -> String {
    let (id, detail) = match error {
        Error::HostLeft => ("host-left", String::new()),
        Error::Full => ("full", String::new()),
        Error::UnderWay => ("under-way", String::new()),
        Error::ClosedPort => ("closed-port", String::new()),
        Error::NoAnswer => ("no-answer", String::new()),
        Error::WrongAddress(address) => ("wrong-address", address.clone()),
        Error::PortInUse(port) => ("port-in-use", port.to_string()),
        Error::OtherRules { host, own } => (if host > own { "newer-rules" } else { "older-rules" }, String::new()),
        Error::OtherContent => ("other-content", String::new()),
        Error::Desync => ("desync", String::new()),
        Error::Dropped => ("dropped", String::new()),
        Error::Abandoned => ("abandoned", String::new()),
        Error::NotReady => ("not-ready", String::new()),
        Error::Setup(error) => ("setup", error.to_string()),
        Error::System(cause) => ("system", cause.clone()),
    };
    words.with(&format!("network-{id}"), &[("detail", detail.into())])
}

impl App {
    pub fn open_party(&mut self) {
        self.party = Some(Party::new(self.store.get().name.clone().unwrap_or_else(username::generate)));
        self.input.invite_second(SECOND_KEYS);
    }

    pub fn leave_party(&mut self) {
        (self.party, self.repeated, self.setup.mode) = (None, None, Mode::default());
        self.input.end_split();
    }

    /// The message for leaving a match: `alone`, unless that leads back to the lobby.
    pub fn way_out(&self, alone: &str) -> String {
        self.words.get(if self.party.is_some() { "lobby" } else { alone })
    }

    /// The first player's.
    pub fn own_seat(&self) -> Seat {
        let Setup { tank, gadget, paint, .. } = self.setup.clone();
        Seat { name: String::new(), tank, gadget, paint, team: self.party.as_ref().and_then(|party| party.team) }
    }

    pub fn take_seat(&mut self, Seat { tank, gadget, team, .. }: Seat) {
        self.party.iter_mut().for_each(|party| party.team = team);
        if (&tank, gadget) != (&self.setup.tank, self.setup.gadget) {
            self.equip(Setup { tank, gadget, ..self.setup.clone() });
        }
    }

    /// Whether the camera of a player at this screen follows the turret.
    pub fn has_turret_camera(&self, player: usize) -> bool {
        self.party
            .as_ref()
            .filter(|_| player > 0)
            .map_or(self.settings.turret_camera, |party| party.second.turret_camera)
    }

    pub fn prompts_of(&mut self, player: usize) -> &mut Prompts {
        self.party.as_mut().filter(|_| player > 0).map_or(&mut self.prompts, |party| &mut party.second.prompts)
    }

    /// The prompt that is due in a pane, with its opacity.
    pub fn teach(&mut self, pane: &Pane, seconds: f32) -> Option<(Lesson, f32)> {
        let second = self.party.as_mut().filter(|_| pane.index > 0);
        let prompts = second.map_or(&mut self.prompts, |party| &mut party.second.prompts);
        prompts.advance(pane, self.input.player(pane.index), seconds)
    }

    pub fn network_seat(&self) -> Seat {
        let name = self.party.as_ref().map(|party| username::tidy(&party.name));
        Seat { name: name.unwrap_or_default(), ..self.own_seat() }
    }

    pub fn is_connected(&self) -> bool {
        self.party.as_ref().is_some_and(|party| party.lobby.is_some())
    }

    /// Takes one player into a network game, and keeps their name and the address that they typed for next time.
    pub fn connect(&mut self, lobby: Lobby, typed: Option<&str>) {
        let Some(party) = &mut self.party else { return };
        party.lobby = Some(lobby);
        self.input.end_split();
        let saved = self.store.update(|save| {
            save.name = Some(party.name.clone());
            save.address = typed.map(String::from).or(save.address.take());
        });
        saved.unwrap_or_else(|error| self.notices.warn_unsaved(&self.words, &error));
    }

    pub fn disconnect(&mut self) {
        self.party.iter_mut().for_each(|party| party.lobby = None);
        self.input.invite_second(SECOND_KEYS);
    }

    pub fn warn_of_network(&mut self, error: &Error) {
        self.notices.warn(self.words.get("network-game"), explain(&self.words, error));
    }
}
