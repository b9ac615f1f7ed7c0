//! Newgrounds: sign-in, medals, scoreboards and the cloud save.
//!
//! Nothing is queued. Each poll compares the save with what Newgrounds is known to have, and does the next thing
//! that is missing, so what was earned offline catches up like anything else.

mod account;
mod config;
mod gateway;
mod task;

use std::collections::BTreeSet;
use std::path::Path;
use std::time::Duration;

use shared::store::{Store, StoreError};
use wolf_rules::{Board, Save};

use crate::backoff::Backoff;
use crate::{Failure, Standings};
use account::Account;
pub use config::{Config, ConfigError};
use gateway::{Gateway, GatewayError};
use shared::platform::{Instant, Job, today};
use task::{Answer, Task, User};
use wolf_protocol::{decimetres, is_open};

/// The rate limit is unpublished; one request in 1.5 s is known to pass.
const REQUEST_GAP: Duration = Duration::from_secs(2);
const RATE_LIMIT_PAUSE: Duration = Duration::from_secs(60);
const PASSPORT_POLL: Duration = Duration::from_secs(5);
/// A session that is not remembered ends after an idle hour.
const KEEP_ALIVE: Duration = Duration::from_secs(300);
const SYNC_GAP: Duration = Duration::from_secs(20);

/// What the game should act on.
#[derive(Clone, Debug, PartialEq)]
pub enum News {
    /// Open this page in the browser, for the player to sign in.
    Passport(String),
    SignedIn(String),
    Cancelled,
    Expired,
    /// Merge this into the save: it holds something from another computer.
    CloudSave(Box<Save>),
    /// Something failed, and is not tried again until the next sign-in.
    Failed(String),
    /// The gateway's certificate was refused. Requests go on being tried.
    Untrusted(Failure),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Status<'a> {
    SignedOut,
    Connecting,
    /// The player is on the passport page.
    InBrowser,
    SignedIn(&'a str),
}

enum State {
    SignedOut,
    Starting,
    /// With a session from an earlier start.
    Resuming(String),
    InBrowser(String),
    SignedIn(Box<Player>),
}

struct Player {
    session: String,
    user: User,
    /// None until they have been listed.
    medals: Option<BTreeSet<u64>>,
    /// What the cloud holds, and since when.
    synced: Option<(Save, Instant)>,
}

pub struct Newgrounds {
    config: Config,
    account: Store<Account>,
    state: State,
    /// A session that the gateway has yet to be told is over.
    ended: Option<String>,
    job: Option<Job<(Task, Result<Answer, GatewayError>)>>,
    refused: Vec<Task>,
    last_answer: Option<Instant>,
    /// How long after the last answer the next request may go.
    gap: Duration,
    backoff: Backoff,
    failure: Option<Failure>,
    shown: Option<(Board, Standings)>,
    shown_is_stale: bool,
}

impl Newgrounds {
    /// It contacts nothing until the player signs in, is remembered, or asks for a scoreboard.
    pub fn open(config: Config, data_dir: &Path) -> (Self, Option<StoreError>) {
        let (account, trouble) = Store::<Account>::open(data_dir);
        let client = Self {
            state: account.get().session.clone().map_or(State::SignedOut, State::Resuming),
            config,
            account,
            ended: None,
            job: None,
            refused: Vec::new(),
            last_answer: None,
            gap: REQUEST_GAP,
            backoff: Backoff::default(),
            failure: None,
            shown: None,
            shown_is_stale: false,
        };
        (client, trouble)
    }

    pub fn status(&self) -> Status<'_> {
        match &self.state {
            State::SignedOut => Status::SignedOut,
            State::Starting | State::Resuming(_) => Status::Connecting,
            State::InBrowser(_) => Status::InBrowser,
            State::SignedIn(player) => Status::SignedIn(&player.user.name),
        }
    }

    /// Whether a request is under way.
    pub fn is_busy(&self) -> bool {
        self.job.is_some()
    }

    /// Why the last request went unanswered, if it did.
    pub fn failure(&self) -> Option<&Failure> {
        self.failure.as_ref()
    }

    pub fn sign_in(&mut self) {
        if matches!(self.state, State::SignedOut) {
            (self.state, self.backoff, self.failure) = (State::Starting, Backoff::default(), None);
            self.refused.clear();
        }
    }

    /// Goes on with a session that Newgrounds' page began.
    pub fn resume(&mut self, session: String) {
        self.state = State::Resuming(session);
    }

    /// Ends a sign-in, finished or not. The session is forgotten at once, and the gateway is told when it can be.
    pub fn sign_out(&mut self) {
        self.ended = self.session().or(self.ended.take());
        self.forget_session();
    }

    /// A scoreboard's top ten, if the publisher has set one for this board. Asking for another fetches it.
    pub fn standings(&mut self, board: Board) -> Option<&Standings> {
        self.config.scoreboard(board)?;
        if self.shown.as_ref().is_none_or(|(shown, _)| *shown != board) {
            (self.shown, self.shown_is_stale) = (Some((board, Standings::Loading)), true);
        }
        self.shown.as_ref().map(|(_, standings)| standings)
    }

    /// Forgets the scoreboard, so that it is fetched when next asked for, and tries at once whatever waits.
    pub fn refresh(&mut self) {
        (self.shown, self.backoff) = (None, Backoff::default());
    }

    /// Takes in the answer that has arrived, or else starts the next request if one is due.
    /// With no `save`, nothing of the player's is sent.
    pub fn poll(&mut self, now: Instant, save: Option<&Save>) -> Option<News> {
        if let Some((task, answer)) = Job::finish(&mut self.job) {
            (self.last_answer, self.gap) = (Some(now), REQUEST_GAP * task.requests());
            return match answer {
                Ok(answer) => self.succeed(task, answer, now),
                Err(error) => self.fail(task, error, now),
            };
        }
        let quiet = self.last_answer.map_or(Duration::MAX, |last| now.saturating_duration_since(last));
        if self.job.is_none() && quiet >= self.gap && self.backoff.is_over(now) {
            let task = self.next_task(save, now, quiet)?;
            let gateway = Gateway { config: self.config.clone(), session: self.session() };
            let own_name = self.player().map(|player| player.user.name.clone()).unwrap_or_default();
            let save = save.cloned().unwrap_or_default();
            self.job = Some(Job::start(async move {
                let answer = task.run(gateway, save, &own_name).await;
                (task, answer)
            }));
        }
        None
    }

    fn session(&self) -> Option<String> {
        match &self.state {
            State::SignedOut | State::Starting => None,
            State::Resuming(session) | State::InBrowser(session) => Some(session.clone()),
            State::SignedIn(player) => Some(player.session.clone()),
        }
    }

    fn player(&mut self) -> Option<&mut Player> {
        if let State::SignedIn(player) = &mut self.state { Some(player) } else { None }
    }

    fn forget_session(&mut self) {
        (self.state, self.job) = (State::SignedOut, None);
        self.remember(None);
    }

    fn remember(&mut self, session: Option<String>) {
        if self.account.get().session != session {
            // Unwritten, a sign-in is asked for again, and a session that has ended is found to be so.
            let _ = self.account.update(|account| account.session = session);
        }
    }

    fn next_task(&self, save: Option<&Save>, now: Instant, quiet: Duration) -> Option<Task> {
        let scores = self.shown.as_ref().filter(|_| self.shown_is_stale).map(|(board, _)| Task::GetScores(*board));
        let own = || match &self.state {
            State::SignedOut => None,
            State::Starting => Some(Task::StartSession),
            State::Resuming(_) => Some(Task::CheckSession),
            State::InBrowser(_) => (quiet >= PASSPORT_POLL).then_some(Task::CheckSession),
            State::SignedIn(player) => save
                .and_then(|save| self.catch_up(player, save, now))
                .or((quiet >= KEEP_ALIVE).then_some(Task::CheckSession)),
        };
        self.ended.clone().map(Task::EndSession).or(scores).or_else(own)
    }

    /// The first thing that the save holds and Newgrounds does not.
    fn catch_up(&self, player: &Player, save: &Save, now: Instant) -> Option<Task> {
        let changed = player.synced.as_ref().is_none_or(|(synced, when)| now >= *when + SYNC_GAP && synced != save);
        let sync = self.config.cloud_slot.filter(|_| changed).map(Task::SyncSave);

        let dailies = save.progress.daily.iter().rev().map(|(&date, &metres)| (Board::Daily(date), metres));
        let records = [(Board::AllTime, save.personal_best)].into_iter().chain(dailies);
        let scores = records.take_while(|&(board, _)| is_open(board, today())).filter_map(|(board, metres)| {
            let decimetres = i32::try_from(decimetres(metres)).unwrap_or(i32::MAX);
            let is_news = decimetres > self.account.get().posted(player.user.id, board);
            (is_news && self.config.scoreboard(board).is_some()).then_some(Task::PostScore { board, decimetres })
        });

        let earned = save.progress.achievements.iter().filter_map(|id| self.config.medals.get(id));
        let medals = earned.filter_map(|&medal| match &player.medals {
            None => Some(Task::ListMedals),
            Some(unlocked) => (!unlocked.contains(&medal)).then_some(Task::Unlock(medal)),
        });
        sync.into_iter().chain(scores).chain(medals).find(|task| !self.refused.contains(task))
    }

    fn succeed(&mut self, task: Task, answer: Answer, now: Instant) -> Option<News> {
        (self.backoff, self.failure) = (Backoff::default(), None);
        match (task, answer) {
            (_, Answer::Session(session)) => return self.take_session(session),
            (_, Answer::Unlocked(medals)) => self.player()?.medals = Some(medals),
            (_, Answer::Synced(saves)) => {
                let [local, merged] = *saves;
                self.player()?.synced = Some((merged.clone(), now));
                return (merged != local).then(|| News::CloudSave(Box::new(merged)));
            }
            (Task::GetScores(board), Answer::Scores(rows)) => self.show(board, Standings::Rows(rows)),
            (Task::Unlock(medal), _) => _ = self.player()?.medals.as_mut()?.insert(medal),
            (Task::PostScore { board, decimetres }, _) => {
                let user = self.player()?.user.id;
                // Unwritten, it still holds in memory, and the next start posts the score once more.
                let _ = self.account.update(|account| account.note_posted(user, board, decimetres));
                self.shown_is_stale = true;
            }
            _ => self.ended = None,
        }
        None
    }

    fn take_session(&mut self, session: task::Session) -> Option<News> {
        match (session.user, session.passport_url, &self.state) {
            (Some(_), _, State::SignedIn(_)) | (None, _, State::InBrowser(_)) => None,
            (Some(user), ..) => {
                self.remember(session.remember.then(|| session.id.clone()));
                let news = News::SignedIn(user.name.clone());
                self.state =
                    State::SignedIn(Box::new(Player { session: session.id, user, medals: None, synced: None }));
                Some(news)
            }
            (None, Some(url), State::Starting) => {
                self.state = State::InBrowser(session.id);
                Some(News::Passport(url))
            }
            (None, ..) => {
                self.forget_session();
                Some(News::Expired)
            }
        }
    }

    fn fail(&mut self, task: Task, error: GatewayError, now: Instant) -> Option<News> {
        let (passing, news) = match &error {
            GatewayError::RateLimited => {
                self.gap = RATE_LIMIT_PAUSE;
                (true, None)
            }
            GatewayError::Failed(failure) => {
                self.backoff.fail(now);
                let is_new = self.failure.replace(failure.clone()).as_ref() != Some(failure);
                // An outage mends itself, and a certificate does not.
                (true, (is_new && matches!(failure, Failure::Certificate(_))).then(|| News::Untrusted(failure.clone())))
            }
            GatewayError::Refused(_) => (false, Some(News::Failed(error.to_string()))),
            GatewayError::Cancelled => (false, Some(News::Cancelled)),
            GatewayError::Expired | GatewayError::NotSignedIn => (false, Some(News::Expired)),
        };
        let session_is_gone = matches!(news, Some(News::Cancelled | News::Expired));
        let failure = if let GatewayError::Failed(failure) = &error {
            failure.clone()
        } else {
            Failure::Offline(error.to_string())
        };
        match (task, &self.state) {
            (Task::GetScores(board), _) if !session_is_gone || self.session().is_none() => {
                self.show(board, Standings::Unavailable(failure));
                return None;
            }
            // The player is waiting for a browser to open, so it is better to say so than to keep trying.
            (Task::StartSession, _) => {
                self.state = State::SignedOut;
                return Some(match failure {
                    Failure::Offline(cause) => News::Failed(cause),
                    certificate => News::Untrusted(certificate),
                });
            }
            _ if passing => {}
            (Task::EndSession(_), _) => {
                self.ended = None;
                return None;
            }
            (Task::CheckSession, State::InBrowser(_)) if error == GatewayError::NotSignedIn => return None,
            (Task::CheckSession, _) => self.forget_session(),
            _ if session_is_gone => self.forget_session(),
            (task, _) => self.refused.push(task),
        }
        news
    }

    fn show(&mut self, board: Board, standings: Standings) {
        if let Some((_, shown)) = self.shown.as_mut().filter(|(shown, _)| *shown == board) {
            (*shown, self.shown_is_stale) = (standings, false);
        }
    }
}
