//! Calls to the Newgrounds.io gateway, version 3.

use aes::cipher::{BlockEncryptMut, KeyIvInit, block_padding::Pkcs7};
use base64::{Engine, prelude::BASE64_STANDARD};
use serde::de::DeserializeOwned;
use serde_json::{Value, json};
use shared::platform::http::{Failure, Request, StatusCode};
use url::form_urlencoded;

use super::config::{Config, Key};
use wolf_protocol::{MAX_MESSAGE_CHARS, printable};

const ENCRYPTED: [&str; 2] = ["Medal.unlock", "ScoreBoard.postScore"];

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum GatewayError {
    /// The same call may succeed later.
    #[error(transparent)]
    Failed(#[from] Failure),
    #[error("it asks for fewer requests")]
    RateLimited,
    #[error("the sign-in has expired")]
    Expired,
    #[error("nobody is signed in")]
    NotSignedIn,
    #[error("the sign-in was cancelled")]
    Cancelled,
    /// The same call would fail again.
    #[error("{0}")]
    Refused(String),
}

pub struct Gateway {
    pub config: Config,
    pub session: Option<String>,
}

impl Gateway {
    /// Makes one call, and gives its `data`.
    pub async fn call(&self, component: &str, parameters: Value) -> Result<Value, GatewayError> {
        let mut execute = json!({ "component": component, "parameters": parameters });
        if ENCRYPTED.contains(&component) {
            execute = json!({ "secure": encrypt(&self.config.key, rand::random(), &execute.to_string()) });
        }
        let mut envelope = json!({ "app_id": self.config.app_id, "execute": execute });
        if let Some(session) = &self.session {
            envelope["session_id"] = json!(session);
        }
        let form =
            form_urlencoded::Serializer::new(String::new()).append_pair("request", &envelope.to_string()).finish();
        let body = Some(("application/x-www-form-urlencoded", form));
        let body = succeeded(Request { body, ..Request::new(self.config.gateway.clone()) }.send().await?)?;

        let mut reply: Value = serde_json::from_slice(&body).map_err(|_| unreadable())?;
        check(component, &reply)?;
        let data =
            ["/result/data", "/result/0/data"].iter().find_map(|place| reply.pointer_mut(place).map(Value::take));
        let data = data.ok_or_else(unreadable)?;
        check(component, &data)?;
        Ok(data)
    }

    /// Fetches an address that the gateway gave.
    pub async fn fetch(&self, link: &str) -> Result<Vec<u8>, GatewayError> {
        succeeded(Request::new(self.trust(link)?).send().await?)
    }

    /// Makes sure that an address from the gateway is a web page's, and not a file or a program for the system to open.
    pub fn trust(&self, link: &str) -> Result<String, GatewayError> {
        let link = if link.starts_with("//") { format!("https:{link}") } else { link.to_owned() };
        let on_gateway = link.split('/').take(3).eq(self.config.gateway.split('/').take(3));
        if (link.starts_with("https://") || on_gateway)
            && link.chars().all(|letter| letter.is_ascii_graphic() && letter != '"')
        {
            Ok(link)
        } else {
            Err(GatewayError::Refused("it gave an address that is not HTTPS".to_owned()))
        }
    }
}

/// One field of a call's `data`.
pub fn field<T: DeserializeOwned>(data: &Value, name: &str) -> Result<T, GatewayError> {
    T::deserialize(&data[name]).map_err(|_| unreadable())
}

fn succeeded((status, body): (StatusCode, Vec<u8>)) -> Result<Vec<u8>, GatewayError> {
    match status {
        StatusCode::OK => Ok(body),
        StatusCode::TOO_MANY_REQUESTS => Err(GatewayError::RateLimited),
        _ => Err(Failure::Offline(format!("it answered {status}")).into()),
    }
}

/// The reply and the `data` in it each say for themselves whether they succeeded.
fn check(component: &str, part: &Value) -> Result<(), GatewayError> {
    if field(part, "success")? {
        return Ok(());
    }
    let code = part["error"]["code"].as_u64().unwrap_or_default();
    let message = printable(part["error"]["message"].as_str().unwrap_or("no reason given"), MAX_MESSAGE_CHARS);
    let cause = format!("{component}: {message} (error {code})");
    Err(match code {
        104 => GatewayError::Expired,
        110 => GatewayError::NotSignedIn,
        111 => GatewayError::Cancelled,
        429 => GatewayError::RateLimited,
        108 | 109 | 500.. => Failure::Offline(cause).into(),
        _ => GatewayError::Refused(cause),
    })
}

fn unreadable() -> GatewayError {
    Failure::Offline("its reply is not the gateway's".to_owned()).into()
}

/// The key ships with the game, so this only obscures.
fn encrypt(key: &Key, iv: [u8; 16], text: &str) -> String {
    let cipher = cbc::Encryptor::<aes::Aes128>::new(&key.0.into(), &iv.into());
    BASE64_STANDARD.encode([&iv[..], &cipher.encrypt_padded_vec_mut::<Pkcs7>(text.as_bytes())].concat())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn encryption_matches_the_known_answer() {
        let key = Key::try_from("AAECAwQFBgcICQoLDA0ODw==".to_owned()).unwrap();
        let call = json!({ "component": "Medal.unlock", "parameters": { "id": 7 } });
        assert_eq!(
            encrypt(&key, std::array::from_fn(|index| 0x10 + index as u8), &call.to_string()),
            "EBESExQVFhcYGRobHB0eHy35SvFd34UhKZMg/HOk/fz+qBvXHX+qt5CzgTsOs2rB/LccwMmXlK2tEmorxUJzSsb6a2YemX9ppFkdnl3/rQ0="
        );
    }
}
