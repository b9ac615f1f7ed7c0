//! The leaderboard of Toss the Wolf. It flies every recording again before it believes the score.
//!
//! A post goes from `intake`, which bounds its cost, to the `referee`, which verifies it, and then to the `writer`,
//! which commits it. Reads go round all three.

mod cache;
mod connections;
pub mod database;
mod error;
mod intake;
mod page;
mod referee;
mod routes;
mod writer;

use std::fmt::Display;
use std::io::Write;
use std::net::{SocketAddr, TcpListener};
use std::num::NonZeroU32;
use std::path::PathBuf;
use std::sync::Arc;
use std::time::Duration;

use anyhow::Context;
use axum::http::HeaderName;

pub use cache::FRESH_FOR;
use routes::App;

const TIDY_EVERY: Duration = Duration::from_secs(60);

#[derive(Clone, Debug, clap::Parser)]
pub struct Options {
    /// The address and port to listen on
    #[arg(long, value_name = "ADDRESS", default_value = "127.0.0.1:8080")]
    pub listen: String,
    /// The database; serving makes it if it is not there
    #[arg(long, value_name = "FILE", default_value = "scores.sqlite", global = true)]
    pub db: PathBuf,
    /// How many posts one address may make
    #[arg(long, value_name = "N", default_value = "30")]
    pub posts_per_minute: NonZeroU32,
    /// Take the client's address from this header, which your proxy must set, such as X-Forwarded-For
    #[arg(long, value_name = "NAME")]
    pub address_header: Option<HeaderName>,
    /// How long a client may take to send its headers, and again its body
    #[arg(long, value_name = "SECONDS", default_value_t = 15, value_parser = clap::value_parser!(u16).range(1..))]
    pub client_timeout: u16,
    /// Accept the recordings of `wolf simulate`
    #[arg(long)]
    pub allow_autopilot: bool,
}

impl Options {
    fn patience(&self) -> Duration {
        Duration::from_secs(self.client_timeout.into())
    }
}

/// A server that has its port and its database.
pub struct Server {
    listener: TcpListener,
    app: App,
}

impl Server {
    pub fn bind(options: Options) -> anyhow::Result<Self> {
        let listener =
            TcpListener::bind(&options.listen).with_context(|| format!("cannot listen on {}", options.listen))?;
        listener.set_nonblocking(true)?;
        Ok(Self { listener, app: App::open(options)? })
    }

    pub fn address(&self) -> std::io::Result<SocketAddr> {
        self.listener.local_addr()
    }

    /// Serves until the process ends. It may be killed at any moment: what was answered is already on the disk.
    pub fn run(self) -> anyhow::Result<()> {
        let app = Arc::new(self.app);
        let (router, patience) = (routes::router(Arc::clone(&app)), app.options.patience());
        tokio::runtime::Runtime::new()?.block_on(async {
            tokio::spawn(async move {
                loop {
                    tokio::time::sleep(TIDY_EVERY).await;
                    app.intake.tidy();
                }
            });
            connections::serve(tokio::net::TcpListener::from_std(self.listener)?, router, patience).await
        })
    }
}

/// Writes a line on standard error. A log that is gone is no reason to stop serving.
fn log(line: impl Display) {
    let _ = std::io::stderr().write_all(format!("{:.0} {line}\n", jiff::Timestamp::now()).as_bytes());
}
