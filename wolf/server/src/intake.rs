//! `POST /scores`, and the bounds on what posts may cost.

use std::future::poll_fn;
use std::net::{IpAddr, Ipv6Addr};
use std::num::NonZeroUsize;
use std::pin::Pin;
use std::sync::Arc;
use std::time::Duration;

use axum::Json;
use axum::body::{Body, HttpBody};
use axum::extract::{Extension, State};
use axum::http::{HeaderMap, StatusCode, header};
use axum::response::{IntoResponse, Response};
use governor::clock::Clock;
use governor::{DefaultKeyedRateLimiter, Quota, RateLimiter};
use shared::file::MIB;
use tokio::sync::{OwnedSemaphorePermit, Semaphore};
use tokio::time::timeout;
use wolf_protocol::{Row, board_name, metres};

use crate::error::Error;
use crate::routes::App;
use crate::{Options, log, referee};

/// Twice what two hours of restless steering come to.
const MAX_BODY_BYTES: usize = 8 * MIB;
/// For the bodies of all posts under way.
const BODY_BUDGET_BYTES: usize = 128 * MIB;
/// Each may unpack a recording of 32 MiB.
const MOST_REFEREES: usize = 8;
/// How long a post waits for a referee. It is less than the game waits for its answer.
const LONGEST_WAIT: Duration = Duration::from_secs(5);

pub struct Intake {
    limiter: DefaultKeyedRateLimiter<IpAddr>,
    body_budget: Arc<Semaphore>,
    referees: Arc<Semaphore>,
}

impl Intake {
    pub fn new(options: &Options) -> Self {
        // One core is left for reads.
        let spare_cores = std::thread::available_parallelism().map_or(1, NonZeroUsize::get) - 1;
        Self {
            limiter: RateLimiter::keyed(Quota::per_minute(options.posts_per_minute)),
            body_budget: Arc::new(Semaphore::new(BODY_BUDGET_BYTES)),
            referees: Arc::new(Semaphore::new(spare_cores.clamp(1, MOST_REFEREES))),
        }
    }

    /// Forgets the addresses that have their whole allowance again.
    pub fn tidy(&self) {
        self.limiter.retain_recent();
        self.limiter.shrink_to_fit();
    }

    /// A body takes from the budget as it arrives, so that announcing a large one costs others nothing.
    async fn read(&self, mut body: Body) -> Result<(Vec<u8>, OwnedSemaphorePermit), Error> {
        let take = |bytes: usize| {
            Arc::clone(&self.body_budget).try_acquire_many_owned(bytes as u32).map_err(|_| Error::busy())
        };
        let (mut bytes, mut share) = (Vec::new(), take(0)?);
        loop {
            if body.size_hint().lower().saturating_add(bytes.len() as u64) > MAX_BODY_BYTES as u64 {
                let cause = format!("the body is larger than the limit of {} MiB", MAX_BODY_BYTES / MIB);
                return Err(Error::new(StatusCode::PAYLOAD_TOO_LARGE, cause));
            }
            let Some(frame) = poll_fn(|context| Pin::new(&mut body).poll_frame(context)).await else {
                return Ok((bytes, share));
            };
            let data = frame.map_err(Error::bad_request)?.into_data().unwrap_or_default();
            share.merge(take(data.len())?);
            bytes.extend(data);
        }
    }
}

pub async fn post_score(
    State(app): State<Arc<App>>,
    Extension(peer): Extension<IpAddr>,
    headers: HeaderMap,
    body: Body,
) -> Response {
    let address = client_address(&app.options, &headers).unwrap_or(peer).to_canonical();
    let limiter = &app.intake.limiter;
    if let Err(denial) = limiter.check_key(&subscriber(address)) {
        let seconds = denial.wait_time_from(limiter.clock().now()).as_secs() + 1;
        let cause = format!("too many posts from this address; the limit is {} a minute", app.options.posts_per_minute);
        return ([(header::RETRY_AFTER, seconds)], Error::new(StatusCode::TOO_MANY_REQUESTS, cause)).into_response();
    }
    let refused = |error: &Error| log(format_args!("{address} {} {}", error.status.as_u16(), error.refusal));
    accept(&app, address, body).await.inspect_err(refused).map(Json).into_response()
}

async fn accept(app: &App, address: IpAddr, body: Body) -> Result<Option<Row>, Error> {
    let (intake, patience) = (&app.intake, app.options.patience());
    let too_slow =
        |_| Error::new(StatusCode::REQUEST_TIMEOUT, format!("the body took more than {patience:?} to arrive"));
    let (body, _share) = timeout(patience, intake.read(body)).await.map_err(too_slow)??;

    let turn = timeout(LONGEST_WAIT, Arc::clone(&intake.referees).acquire_owned()).await.map_err(|_| Error::busy())?;
    let allow_autopilot = app.options.allow_autopilot;
    let judged = tokio::task::spawn_blocking(move || {
        // Held by the work itself, which goes on if the poster hangs up.
        let _turn = turn;
        referee::judge(&body, allow_autopilot)
    });
    let entry = judged.await.map_err(Error::internal)??;

    let line = format!(
        "{address} 200 {:?} flew {:.1} m for {}",
        entry.name,
        metres(entry.decimetres),
        board_name(entry.board)
    );
    app.writer.enter(entry).await.inspect(|_| log(line))
}

/// The last address in the proxy's header. Any before it are the client's own word.
fn client_address(options: &Options, headers: &HeaderMap) -> Option<IpAddr> {
    let line = headers.get_all(options.address_header.as_ref()?).iter().next_back()?;
    let last = line.as_bytes().rsplit(|&byte| byte == b',').next()?;
    str::from_utf8(last).ok()?.trim().parse().ok()
}

/// One subscriber has a whole /64 of IPv6 addresses.
fn subscriber(address: IpAddr) -> IpAddr {
    match address {
        IpAddr::V4(_) => address,
        IpAddr::V6(address) => Ipv6Addr::from_bits(address.to_bits() >> 64 << 64).into(),
    }
}
