//! Hosting or joining a game, between its matches.

use std::net::SocketAddr;
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

use serde::{Deserialize, Serialize};
use tanks_rules::{Battle, Content, Seat, Setup};

use crate::guest::Guest;
use crate::host::Host;
use crate::port::{Node, Port};
use crate::round::{Departure, HOST};
use crate::{Error, Match, lock, terms};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Room {
    /// The host first. In a match each has the seat of their place here.
    pub members: Vec<Member>,
    pub you: usize,
    /// The host's choice, with no party yet.
    pub setup: Setup,
    pub playing: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Member {
    pub seat: Seat,
    /// The round trip to the host.
    pub ping: Duration,
    /// Each match clears it. The host is always ready.
    pub ready: bool,
}

/// It must outlive its matches. Drop it to leave.
pub struct Lobby {
    pub(crate) node: Arc<Mutex<Node>>,
    content: Arc<Content>,
    /// The one that the host has made in order to start.
    battle: Option<Battle>,
    port: Option<Port>,
}

impl Lobby {
    /// Listens on an address of this computer, such as `0.0.0.0`, for a party of up to `seats`.
    pub fn host(address: &str, seats: usize, seat: Seat, setup: Setup, content: &Arc<Content>) -> Result<Self, Error> {
        let host = Host::new(seats, terms::clean_seat(content, seat), setup, content, Instant::now());
        let mut lobby = Self::unplugged(Node::Host(Box::new(host)), content);
        lobby.port = Some(Port::listen(address, lobby.node.clone())?);
        Ok(lobby)
    }

    /// Calls `name` or `name:port`. What goes wrong comes from [`Lobby::poll`].
    pub fn join(address: &str, seat: Seat, content: &Arc<Content>) -> Self {
        let guest = Guest::new(terms::clean_seat(content, seat), content);
        let mut lobby = Self::unplugged(Node::Guest(Box::new(guest), None), content);
        lobby.port = Some(Port::call(address, lobby.node.clone()));
        lobby
    }

    pub(crate) fn unplugged(node: Node, content: &Arc<Content>) -> Self {
        Self { node: Arc::new(Mutex::new(node)), content: content.clone(), battle: None, port: None }
    }

    /// Gives each match once, when the host has started it. After an error the lobby is of no more use.
    pub fn poll(&mut self) -> Result<Option<Match>, Error> {
        let round = match &*lock(&self.node) {
            Node::Host(host) => host.round.clone(),
            Node::Guest(guest, _) => guest.failure.clone().map_or(Ok(guest.round.clone()), Err)?,
        };
        let Some(round) = round.filter(|round| !std::mem::replace(&mut lock(round).taken, true)) else {
            return Ok(None);
        };
        let setup = lock(&round).setup.clone();
        let battle = self.battle.take().map_or_else(|| Battle::new(&self.content, &setup), Ok);
        let battle = battle.inspect_err(|_| lock(&round).closed = Some(Some(Departure::Left)))?;
        Ok(Some(Match::new(battle, round)))
    }

    /// `None` until a guest has been let in.
    pub fn room(&self) -> Option<Room> {
        match &*lock(&self.node) {
            Node::Host(host) => Some(host.room(HOST)),
            Node::Guest(guest, _) => guest.room(),
        }
    }

    pub fn is_host(&self) -> bool {
        matches!(*lock(&self.node), Node::Host(_))
    }

    /// Where a host can be reached from its own network.
    pub fn address(&self) -> Option<SocketAddr> {
        self.port.as_ref()?.address
    }

    pub fn set_seat(&mut self, seat: Seat) {
        let seat = terms::clean_seat(&self.content, seat);
        match &mut *lock(&self.node) {
            Node::Host(host) => host.seat = seat,
            Node::Guest(guest, _) => guest.seat = seat,
        }
    }

    pub fn set_ready(&mut self, ready: bool) {
        if let Node::Guest(guest, _) = &mut *lock(&self.node) {
            guest.ready = ready;
        }
    }

    /// The host's choice for the next match. Its party is ignored.
    pub fn choose(&mut self, setup: Setup) {
        if let Node::Host(host) = &mut *lock(&self.node) {
            host.setup = setup;
        }
    }

    pub fn can_start(&self) -> bool {
        self.next_setup().is_some()
    }

    fn next_setup(&self) -> Option<Setup> {
        match &*lock(&self.node) {
            Node::Host(host) => host.next_setup(),
            Node::Guest(..) => None,
        }
    }

    /// Starts a match for those who are here. The next [`Lobby::poll`] gives it.
    pub fn start(&mut self) -> Result<(), Error> {
        let setup = self.next_setup().ok_or(Error::NotReady)?;
        let battle = Battle::new(&self.content, &setup)?;
        match &mut *lock(&self.node) {
            // Somebody may have come or gone while the arena was made.
            Node::Host(host) if host.next_setup().as_ref() == Some(&setup) => host.start(setup),
            _ => return Err(Error::NotReady),
        }
        self.battle = Some(battle);
        Ok(())
    }
}
