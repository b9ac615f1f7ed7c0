//! `wolf scores` and `wolf submit`: the leaderboard from a terminal.

use std::path::{Path, PathBuf};

use anyhow::{Context, anyhow};
use shared::cli::{IgnoredArgs, WindowArgs, print_line};
use shared::format::distance;
use shared::platform::block_on;
use shared::settings::Settings;
use shared::store::{Store, Stored};
use shared::username;
use wolf_online::leaderboard::ServerError;
use wolf_online::{Failure, Server, leaderboard};
use wolf_protocol::{Row, TOP, board_name, fold_case, parse_board};
use wolf_rules::{Board, Recording, Save};

#[derive(Debug, clap::Args)]
struct ServerArgs {
    /// The leaderboard's address, in place of the one in the settings
    #[arg(long, value_name = "URL")]
    server: Option<Server>,
    /// Your save and settings are here, instead of in your data folder
    #[arg(long, value_name = "DIR")]
    data_dir: Option<PathBuf>,
    #[command(flatten)]
    _ignored: IgnoredArgs,
}

impl ServerArgs {
    fn resolve(self) -> anyhow::Result<(PathBuf, Option<Server>)> {
        let data_dir = WindowArgs { data_dir: self.data_dir, ..WindowArgs::default() }.data_dir("wolf")?;
        if self.server.is_some() {
            return Ok((data_dir, self.server));
        }
        let address = open::<Settings>(&data_dir)?.get().server.clone();
        let server = (!address.is_empty()).then(|| address.parse()).transpose();
        Ok((data_dir, server.with_context(|| format!("the settings name the server {address:?}"))?))
    }
}

#[derive(Debug, clap::Args)]
pub struct Scores {
    #[command(flatten)]
    server_args: ServerArgs,
    /// all-time, daily, or a date
    #[arg(long, default_value = "all-time", value_parser = parse_board)]
    board: Board,
    /// How many rows to show
    #[arg(long, value_name = "N", default_value_t = TOP)]
    limit: usize,
}

impl Scores {
    pub fn run(self) -> anyhow::Result<()> {
        let (data_dir, server) = self.server_args.resolve()?;
        let save = open::<Save>(&data_dir)?.get().clone();
        let lines: Vec<_> = match (server, self.board) {
            (Some(server), board) => {
                let player = Some(save.username.as_str()).filter(|name| !name.is_empty());
                let rows =
                    block_on(server.scores(board, self.limit, player)).map_err(|error| explain(&server, error))?;
                rows.iter().map(|row| line(row, fold_case(&row.username) == fold_case(&save.username))).collect()
            }
            (None, board) => {
                let scores = match board {
                    Board::AllTime => save.progress.best_flights.iter().map(|flight| flight.distance_m).collect(),
                    Board::Daily(date) => Vec::from_iter(save.progress.daily.get(&date).copied()),
                };
                let row = |(score, rank)| Row { rank, username: save.username.clone(), score, replay: None };
                scores.into_iter().zip(1..).take(self.limit).map(|own| line(&row(own), false)).collect()
            }
        };
        if lines.is_empty() {
            return print_line("No flights yet");
        }
        lines.into_iter().try_for_each(print_line)
    }
}

fn line(row: &Row, own: bool) -> String {
    let (width, mark) = (username::MAX_CHARS, if own { "  (you)" } else { "" });
    format!("{:>4}  {:<width$}  {:>10}{mark}", row.rank, username::display(&row.username), distance(row.score))
}

#[derive(Debug, clap::Args)]
pub struct Submit {
    /// The recording
    file: PathBuf,
    #[command(flatten)]
    server_args: ServerArgs,
}

impl Submit {
    pub fn run(self) -> anyhow::Result<()> {
        let (data_dir, server) = self.server_args.resolve()?;
        let server = server.context("no server is set: name one with --server, or on the settings screen")?;
        let recording = Recording::open(&self.file)?;
        let mut saves = open::<Save>(&data_dir)?;
        if saves.get().username.is_empty() {
            saves.update(|save| save.merge(Save { username: username::generate(), ..Save::default() }))?;
        }
        let (name, key) = (&saves.get().username, leaderboard::key(&data_dir, &server)?);
        let row = block_on(server.post(name, &key, &recording)).map_err(|error| explain(&server, error))?;
        let (flown, board) = (distance(recording.claim.distance_m), board_name(recording.setup.board));
        print_line(format_args!("Posted {flown} to the {board} board as {name}"))?;
        row.map_or(Ok(()), |row| print_line(line(&row, true)))
    }
}

/// It fails if nothing can be read: a name made up in place of the player's would rename their rows.
fn open<T: Stored>(data_dir: &Path) -> anyhow::Result<Store<T>> {
    let (store, trouble) = Store::open(data_dir);
    match trouble {
        Some(error) if !error.recovered => return Err(error.into()),
        Some(error) => eprintln!("wolf: {error}; going on with what could be recovered"),
        None => {}
    }
    Ok(store)
}

fn explain(server: &Server, error: ServerError) -> anyhow::Error {
    match error {
        ServerError::Failed(Failure::Offline(cause)) => anyhow!("{server} is offline: {cause}"),
        ServerError::Failed(cause) => anyhow!("{server} cannot be trusted: {cause}"),
        ServerError::Refused(refusal) => anyhow!("{server} refused: {refusal}"),
    }
}
