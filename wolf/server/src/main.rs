//! `wolf-server`: serves the leaderboard, or carries out one of the operator's commands.

use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::{Context, ensure};
use clap::Parser;
use shared::cli::print_line;
use wolf_protocol::{board_name, parse_board};
use wolf_rules::Board;
use wolf_server::database::{self, moderation};
use wolf_server::{Options, Server};

/// The leaderboard of Toss the Wolf. With no command it serves; a command works while it does.
#[derive(Parser)]
#[command(version)]
struct Arguments {
    #[command(flatten)]
    options: Options,
    #[command(subcommand)]
    command: Option<Command>,
}

#[derive(clap::Subcommand)]
enum Command {
    /// Take a player's score off a board, and refuse that flight from now on
    Remove {
        name: String,
        /// all-time, daily, or a date
        #[arg(long, default_value = "all-time", value_parser = parse_board)]
        board: Board,
    },
    /// Refuse a name and the key that owns it, and hide that key's scores
    Ban { name: String },
    /// Undo a ban
    Unban { name: String },
    /// Free a name, banned or not, for the next key that posts under it
    Release { name: String },
    /// Copy the database into a new file
    Backup { file: PathBuf },
}

fn main() -> ExitCode {
    let Arguments { options, command } = Arguments::parse();
    let result = match command {
        Some(command) => operate(&options.db, command).and_then(print_line),
        None => serve(options),
    };
    shared::cli::exit("wolf-server", result)
}

fn serve(options: Options) -> anyhow::Result<()> {
    let server = Server::bind(options)?;
    print_line(format_args!("Listening on http://{}", server.address()?))?;
    server.run()
}

fn operate(db: &Path, command: Command) -> anyhow::Result<String> {
    ensure!(db.exists(), "there is no database at {}; name it with --db", db.display());
    let connection = &mut database::open(db)?;
    let report = match command {
        Command::Remove { name, board } => {
            let metres = moderation::remove(connection, &name, board)?;
            format!("Removed the {metres:.1} m of {name:?} from the {} board", board_name(board))
        }
        Command::Ban { name } => format!("Banned {name:?}; scores hidden: {}", moderation::ban(connection, &name)?),
        Command::Unban { name } => {
            moderation::unban(connection, &name).map(|()| format!("Lifted the ban on {name:?}"))?
        }
        Command::Release { name } => moderation::release(connection, &name).map(|()| format!("Released {name:?}"))?,
        Command::Backup { file } => {
            moderation::back_up(connection, &file).with_context(|| format!("cannot write {}", file.display()))?;
            format!("Backed up to {}", file.display())
        }
    };
    // So that a running server shows the change by the time this ends.
    std::thread::sleep(wolf_server::FRESH_FOR);
    Ok(report)
}
