use tanks_rules::SetupError;

/// Why a game cannot be opened or joined, or cannot go on.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Error {
    #[error("the host has left")]
    HostLeft,
    #[error("the game is full")]
    Full,
    #[error("a match is under way; join when it is over")]
    UnderWay,
    #[error("no game is open on that port")]
    ClosedPort,
    #[error("there is no answer from that address")]
    NoAnswer,
    #[error("{0:?} is not an address that can be used")]
    WrongAddress(String),
    #[error("port {0} is in use")]
    PortInUse(u16),
    #[error("the host has version {host} of the rules, and this is version {own}")]
    OtherRules { host: u32, own: u32 },
    #[error("the host has other content: the rules' data files differ")]
    OtherContent,
    #[error("this computer's match has gone out of step with the host's")]
    Desync,
    #[error("the host lost touch with this computer")]
    Dropped,
    /// The lobby is still open.
    #[error("the host has ended the match")]
    Abandoned,
    #[error("not everybody is ready")]
    NotReady,
    #[error(transparent)]
    Setup(#[from] SetupError),
    #[error("the network cannot be used: {0}")]
    System(String),
}

impl From<std::io::Error> for Error {
    fn from(error: std::io::Error) -> Self {
        Self::System(error.to_string())
    }
}
