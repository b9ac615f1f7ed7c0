//! The things that the game asks of Newgrounds, each a job of its own.

use std::collections::BTreeSet;

use serde::Deserialize;
use serde_json::json;
use shared::store::{self, Stored};
use shared::username;
use wolf_rules::{Board, Save};

use super::gateway::{Gateway, GatewayError, field};
use wolf_protocol::{MAX_MESSAGE_CHARS, Row, TOP, metres, printable};

#[derive(Clone, Debug, PartialEq)]
pub enum Task {
    StartSession,
    CheckSession,
    EndSession(String),
    ListMedals,
    Unlock(u64),
    PostScore { board: Board, decimetres: i32 },
    GetScores(Board),
    SyncSave(u32),
}

pub enum Answer {
    Done,
    Session(Session),
    Unlocked(BTreeSet<u64>),
    Scores(Vec<Row>),
    /// The save as it was sent, and that with the cloud's merged in, which the cloud now holds.
    Synced(Box<[Save; 2]>),
}

#[derive(Deserialize)]
pub struct Session {
    pub id: String,
    pub user: Option<User>,
    #[serde(default)]
    expired: bool,
    #[serde(default)]
    pub remember: bool,
    pub passport_url: Option<String>,
}

#[derive(Clone, Debug, Deserialize)]
pub struct User {
    pub id: u64,
    pub name: String,
}

#[derive(Deserialize)]
struct Medal {
    id: u64,
    #[serde(default)]
    unlocked: bool,
}

#[derive(Deserialize)]
struct Score {
    value: i64,
    /// None for the player who asks.
    user: Option<User>,
}

#[derive(Deserialize)]
struct Slot {
    /// None while it is empty.
    url: Option<String>,
}

impl Task {
    /// The most requests that it makes of the gateway.
    pub fn requests(&self) -> u32 {
        if matches!(self, Self::SyncSave(_)) { 2 } else { 1 }
    }

    pub async fn run(&self, mut gateway: Gateway, save: Save, own_name: &str) -> Result<Answer, GatewayError> {
        match self {
            Self::StartSession => session(&gateway, "App.startSession").await,
            Self::CheckSession => session(&gateway, "App.checkSession").await,
            Self::EndSession(id) => {
                gateway.session = Some(id.clone());
                gateway.call("App.endSession", json!({})).await.map(|_| Answer::Done)
            }
            Self::ListMedals => {
                let medals: Vec<Medal> = field(&gateway.call("Medal.getList", json!({})).await?, "medals")?;
                Ok(Answer::Unlocked(medals.iter().filter(|medal| medal.unlocked).map(|medal| medal.id).collect()))
            }
            Self::Unlock(id) => gateway.call("Medal.unlock", json!({ "id": id })).await.map(|_| Answer::Done),
            Self::PostScore { board, decimetres } => {
                let mut parameters = scoreboard(&gateway, *board);
                parameters["value"] = json!(decimetres);
                gateway.call("ScoreBoard.postScore", parameters).await.map(|_| Answer::Done)
            }
            Self::GetScores(board) => scores(&gateway, *board, own_name).await,
            Self::SyncSave(slot) => sync(&gateway, *slot, save).await,
        }
    }
}

async fn session(gateway: &Gateway, component: &str) -> Result<Answer, GatewayError> {
    let mut session: Session = field(&gateway.call(component, json!({})).await?, "session")?;
    if session.expired {
        return Err(GatewayError::Expired);
    }
    if let Some(user) = &mut session.user {
        user.name = printable(&user.name, username::MAX_CHARS);
    } else if let Some(url) = &mut session.passport_url {
        *url = gateway.trust(url)?;
    }
    Ok(Answer::Session(session))
}

/// The parameters that name a board.
fn scoreboard(gateway: &Gateway, board: Board) -> serde_json::Value {
    match gateway.config.scoreboard(board) {
        Some((id, Some(tag))) => json!({ "id": id, "tag": tag }),
        untagged => json!({ "id": untagged.map(|(id, _)| id) }),
    }
}

async fn scores(gateway: &Gateway, board: Board, own_name: &str) -> Result<Answer, GatewayError> {
    let mut parameters = scoreboard(gateway, board);
    // Left out, the period is today.
    (parameters["period"], parameters["limit"]) = (json!("A"), json!(TOP));
    let scores: Vec<Score> = field(&gateway.call("ScoreBoard.getScores", parameters).await?, "scores")?;
    let rows = scores.iter().take(TOP).zip(1..).map(|(score, rank)| {
        let name = score.user.as_ref().map_or(own_name, |user| &user.name);
        Row { rank, username: printable(name, username::MAX_CHARS), score: metres(score.value), replay: None }
    });
    Ok(Answer::Scores(rows.collect()))
}

/// The gateway cannot refuse a stale write. What one overwrites is still in the other computer's save, and comes back
/// with its next sync.
async fn sync(gateway: &Gateway, slot: u32, local: Save) -> Result<Answer, GatewayError> {
    let Slot { url } = field(&gateway.call("CloudSave.loadSlot", json!({ "id": slot })).await?, "slot")?;
    let left_alone = |cause: store::Cause| {
        let cause = printable(&cause.to_string(), MAX_MESSAGE_CHARS);
        GatewayError::Refused(format!("the cloud save is left as it is: {cause}"))
    };
    let read = |bytes: Vec<u8>| store::from_json::<Save>(&shared::file::decode(&bytes)?);
    let cloud = match url {
        Some(url) => Some(read(gateway.fetch(&url).await?).map_err(left_alone)?),
        None => None,
    };

    let mut merged = local.clone();
    merged.merge(cloud.clone().unwrap_or_default());
    if cloud.as_ref() != Some(&merged) {
        gateway
            .call("CloudSave.setData", json!({ "id": slot, "data": store::to_json(&merged).map_err(left_alone)? }))
            .await?;
    }
    Ok(Answer::Synced(Box::new([local, merged])))
}
