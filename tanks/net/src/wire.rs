//! What travels.
//!
//! Every message holds all that its sender still has to say, so none is sent again and a late one is ignored.
//! Computers compare only `RULES_VERSION`: a change here must raise it, and must leave `Hello` and `Refused` as they are.

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use tanks_rules::{Input, Mode, Seat, Setup};

use crate::round::{Departure, Presence};
use crate::{Error, MAX_PLAYERS, Room};

const SIGNATURE: &[u8; 4] = b"TANK";
/// No path splits a packet of this size.
pub const MOST_BYTES: usize = 1200;
/// A stranger's question is padded to this size, since the answer may be no longer.
const QUESTION_BYTES: usize = 256;
const MOST_UNPACKED_BYTES: usize = 8192;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Packet {
    /// An answer repeats the question's `token`, which nobody off the path knows.
    Hello {
        token: u64,
        rules: u32,
        content: u64,
    },
    Refused {
        token: u64,
        reason: Refusal,
    },
    /// The key fits only the address that it is sent to, so a forged address cannot take a seat.
    Key {
        token: u64,
        key: u64,
    },
    Query {
        token: u64,
    },
    Advert {
        token: u64,
        advert: Advert,
    },
    Letter(Letter),
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Refusal {
    OtherRules(u32),
    OtherContent,
    Full,
    UnderWay,
    Dropped,
}

impl From<Refusal> for Error {
    fn from(refusal: Refusal) -> Self {
        match refusal {
            Refusal::OtherRules(host) => Self::OtherRules { host, own: tanks_rules::RULES_VERSION },
            Refusal::OtherContent => Self::OtherContent,
            Refusal::Full => Self::Full,
            Refusal::UnderWay => Self::UnderWay,
            Refusal::Dropped => Self::Dropped,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Advert {
    /// Tells one host's several addresses from several hosts.
    pub game: u64,
    pub rules: u32,
    pub name: String,
    pub mode: Mode,
    pub mission: Option<String>,
    pub players: u8,
    pub seats: u8,
    pub playing: bool,
}

/// Between the host and a guest.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Letter {
    pub key: u64,
    pub number: u32,
    /// The sender's clock, in milliseconds.
    pub clock: u32,
    /// The receiver's last `clock`, plus the time since it came.
    pub echo: Option<u32>,
    /// A packed [`ToHost`] or [`ToGuest`].
    pub body: Vec<u8>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum ToHost {
    Wish(Wish),
    /// There is no way to name a seat: these are the sender's own inputs.
    Play(Progress, Run),
    Bye(Played),
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum ToGuest {
    View(Box<View>),
    Play(Progress, Box<[Run; MAX_PLAYERS]>, [Presence; MAX_PLAYERS]),
    Bye,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Wish {
    #[serde(with = "json")]
    pub seat: Seat,
    /// It has not been let in yet.
    pub joining: bool,
    /// Ready for the round after this one.
    pub ready_after: Option<u32>,
    pub played: Played,
}

/// The last round that a guest is done with. Rounds count from 1.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub struct Played {
    pub round: u32,
    /// `None` if it saw the end.
    pub departure: Option<Departure>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct View {
    #[serde(with = "json")]
    pub room: Room,
    /// The round that began last.
    pub round: u32,
    /// Its set-up and this guest's seat, while the guest has a part in it.
    #[serde(with = "json")]
    pub part: Option<(Setup, usize)>,
    /// Why the guest has been put out of it.
    pub expelled: Option<Departure>,
}

#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub struct Progress {
    pub round: u32,
    /// From a guest, that it has loaded the arena; from the host, that all have.
    pub loaded: bool,
    /// How many inputs of each seat the sender has. Of its own, a guest counts those that the host has.
    pub have: [u32; MAX_PLAYERS],
    /// A tick, and the state's hash there.
    pub checksum: Option<(u32, u64)>,
}

/// One seat's inputs from a tick on.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Run {
    pub first: u32,
    pub inputs: Vec<Input>,
}

impl Packet {
    pub fn write(&self) -> Vec<u8> {
        let mut bytes = postcard::to_extend(self, SIGNATURE.to_vec()).expect("every sequence knows its length");
        if matches!(self, Self::Hello { .. } | Self::Query { .. }) {
            bytes.resize(QUESTION_BYTES, 0);
        }
        bytes
    }

    pub fn read(bytes: &[u8]) -> Option<Self> {
        postcard::from_bytes(bytes.strip_prefix(SIGNATURE).filter(|_| bytes.len() <= MOST_BYTES)?).ok()
    }
}

/// One tick's input is much like the last, so they deflate well.
pub fn pack(body: &impl Serialize) -> Vec<u8> {
    miniz_oxide::deflate::compress_to_vec(&postcard::to_stdvec(body).expect("every sequence knows its length"), 6)
}

pub fn unpack<T: DeserializeOwned>(bytes: &[u8]) -> Option<T> {
    postcard::from_bytes(&miniz_oxide::inflate::decompress_to_vec_with_limit(bytes, MOST_UNPACKED_BYTES).ok()?).ok()
}

/// For the rules' types, which leave out fields in a way that postcard cannot read.
mod json {
    use serde::de::{DeserializeOwned, Error as _};
    use serde::ser::Error as _;
    use serde::{Deserialize, Deserializer, Serialize, Serializer};

    pub fn serialize<S: Serializer>(value: &impl Serialize, serializer: S) -> Result<S::Ok, S::Error> {
        serde_json::to_string(value).map_err(S::Error::custom)?.serialize(serializer)
    }

    pub fn deserialize<'a, T: DeserializeOwned, D: Deserializer<'a>>(deserializer: D) -> Result<T, D::Error> {
        serde_json::from_str(&String::deserialize(deserializer)?).map_err(D::Error::custom)
    }
}
