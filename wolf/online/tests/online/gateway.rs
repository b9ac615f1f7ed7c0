//! A stand-in for the Newgrounds.io gateway, with one user.

use std::collections::{BTreeMap, BTreeSet, VecDeque};
use std::sync::{Arc, Mutex, MutexGuard};

use aes::cipher::{BlockDecryptMut, KeyIvInit, block_padding::Pkcs7};
use base64::{Engine, prelude::BASE64_STANDARD};
use serde_json::{Value, json};

use crate::support::{Listener, respond};

pub const APP_ID: &str = "12345:TestApp1";
pub const KEY: [u8; 16] = *b"a key for tests!";
pub const MEDALS: std::ops::Range<u64> = 100..200;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Session {
    AtPassport,
    Cancelled,
    SignedIn {
        remember: bool,
    },
    /// The gateway says so with a flag on the session.
    Flagged,
    /// It says so with error 104.
    Expired,
}

#[derive(Default)]
pub struct Site {
    pub url: String,
    pub sessions: BTreeMap<String, Session>,
    pub unlocked: BTreeSet<u64>,
    /// Each with its scoreboard and tag.
    pub scores: Vec<(u64, Option<String>, i64)>,
    pub slot: Option<String>,
    pub passport: Option<&'static str>,
    /// The status and body of the next replies, in place of the true ones.
    pub faults: VecDeque<(u16, String)>,
    /// How many requests have come.
    pub requests: usize,
    /// The components of those that were carried out.
    pub calls: Vec<String>,
}

pub struct Gateway {
    pub listener: Listener,
    site: Arc<Mutex<Site>>,
}

impl Gateway {
    pub fn start() -> Self {
        let site = Arc::<Mutex<Site>>::default();
        let own = Arc::clone(&site);
        let listener = Listener::start(move |request, body| {
            let mut site = own.lock().unwrap();
            let (status, reply) = match request.url() {
                "/slot" => (200, site.slot.clone().unwrap()),
                _ => site.receive(&body),
            };
            respond(request, status, &reply);
        });
        site.lock().unwrap().url = listener.url.clone();
        Self { listener, site }
    }

    pub fn site(&self) -> MutexGuard<'_, Site> {
        self.site.lock().unwrap()
    }

    /// Does to every session what the player, or time, would.
    pub fn set_sessions(&self, to: Session) {
        self.site().sessions.values_mut().for_each(|session| *session = to);
    }

    pub fn count(&self, component: &str) -> usize {
        self.site().calls.iter().filter(|call| *call == component).count()
    }
}

pub fn failure(code: u32) -> Value {
    json!({ "success": false, "error": { "code": code, "message": format!("failure {code}") } })
}

fn decrypt(secure: &str) -> Option<Value> {
    let bytes = BASE64_STANDARD.decode(secure).ok()?;
    let (iv, text) = bytes.split_first_chunk::<16>()?;
    let text = cbc::Decryptor::<aes::Aes128>::new(&KEY.into(), iv.into()).decrypt_padded_vec_mut::<Pkcs7>(text).ok()?;
    serde_json::from_slice(&text).ok()
}

impl Site {
    fn receive(&mut self, form: &str) -> (u16, String) {
        self.requests += 1;
        if let Some(fault) = self.faults.pop_front() {
            return fault;
        }
        let (_, text) = url::form_urlencoded::parse(form.as_bytes()).find(|(name, _)| name == "request").unwrap();
        let request: Value = serde_json::from_str(&text).unwrap();
        let secure = request["execute"]["secure"].as_str();
        let reply = match secure.map_or_else(|| Some(request["execute"].clone()), decrypt) {
            _ if request["app_id"] != APP_ID => failure(200),
            None => failure(201),
            Some(call) => {
                let component = call["component"].as_str().unwrap();
                assert_eq!(secure.is_some(), ["Medal.unlock", "ScoreBoard.postScore"].contains(&component));
                self.calls.push(component.to_owned());
                let session = request["session_id"].as_str().unwrap_or_default();
                let data = self.execute(component, &call["parameters"], session).map_or_else(failure, |mut data| {
                    data["success"] = true.into();
                    data
                });
                let result = json!({ "component": component, "data": data });
                // A client must take both shapes.
                json!({ "success": true, "result": if self.requests.is_multiple_of(2) { json!([result]) } else { result } })
            }
        };
        (200, reply.to_string())
    }

    fn execute(&mut self, component: &str, parameters: &Value, id: &str) -> Result<Value, u32> {
        let user = json!({ "id": 7, "name": "Tom", "supporter": false });
        let slot = |site: &Self| json!({ "slot": { "id": 1, "url": site.slot.as_ref().map(|_| format!("{}/slot", site.url)) } });
        let (target, tag) =
            (parameters["id"].as_u64().unwrap_or_default(), parameters["tag"].as_str().map(str::to_owned));
        match (component, self.sessions.get(id).copied()) {
            ("App.startSession", _) => {
                let id = format!("session+{}", self.requests);
                self.sessions.insert(id.clone(), Session::AtPassport);
                let passport = self.passport.map_or_else(|| format!("{}/passport", self.url), str::to_owned);
                Ok(
                    json!({ "session": { "id": id, "user": null, "expired": false, "remember": false, "passport_url": passport } }),
                )
            }
            ("App.endSession", _) => self.sessions.remove(id).map(|_| json!({})).ok_or(102),
            (_, Some(Session::Expired)) => Err(104),
            ("App.checkSession", Some(Session::Cancelled)) => Err(111),
            ("App.checkSession", Some(Session::SignedIn { remember })) => {
                Ok(json!({ "session": { "id": id, "user": user, "expired": false, "remember": remember } }))
            }
            ("App.checkSession", Some(other)) => {
                Ok(json!({ "session": { "id": id, "user": null, "expired": other == Session::Flagged } }))
            }
            ("ScoreBoard.getScores", _) => {
                let all_time = self.scores.iter().filter(|_| parameters["period"] == "A");
                let own = all_time.filter(|score| (score.0, &score.1) == (target, &tag)).map(|score| score.2).max();
                let rival = json!({ "value": 99_999, "user": { "id": 8, "name": "Rival\u{1b}" } });
                Ok(
                    json!({ "scores": Vec::from_iter([rival].into_iter().chain(own.map(|value| json!({ "value": value })))) }),
                )
            }
            (_, Some(Session::SignedIn { .. })) => match component {
                "Medal.getList" => {
                    let medal = |id| json!({ "id": id, "unlocked": self.unlocked.contains(&id) });
                    Ok(json!({ "medals": Vec::from_iter(MEDALS.map(medal)) }))
                }
                "Medal.unlock" if MEDALS.contains(&target) => {
                    self.unlocked.insert(target);
                    Ok(json!({ "medal": { "id": target } }))
                }
                "Medal.unlock" => Err(202),
                "ScoreBoard.postScore" => {
                    self.scores.push((target, tag, parameters["value"].as_i64().ok_or(103u32)?));
                    Ok(json!({}))
                }
                "CloudSave.loadSlot" => Ok(slot(self)),
                "CloudSave.setData" => {
                    self.slot = Some(parameters["data"].as_str().ok_or(103u32)?.to_owned());
                    Ok(slot(self))
                }
                _ => Err(101),
            },
            _ => Err(110),
        }
    }
}
