//! Export and import: one file takes the save, and the secret that owns its name, to another browser or computer.

use serde::{Deserialize, Serialize};
use shared::parts::Parts;
use shared::platform::{Job, dialog, today};
use shared::store::{self, Stored};
use wolf_online::leaderboard::Secret;
use wolf_rules::Save;

use super::Online;
use crate::save::Profile;

/// Each part is the whole of its stored file, with its own version.
#[derive(Serialize, Deserialize)]
#[serde(expecting = "a file that Export made")]
struct Export {
    save: serde_json::Value,
    /// None from a browser that could store none.
    secret: Option<serde_json::Value>,
}

pub enum Transferred {
    Cancelled,
    Exported,
    Imported(Box<Save>, Option<Secret>),
}

pub type Outcome = anyhow::Result<Transferred>;

fn write(save: &Save, secret: Option<&Secret>) -> anyhow::Result<String> {
    let secret = secret.map(|secret| anyhow::Ok(store::to_json(secret)?.parse()?)).transpose()?;
    Ok(serde_json::to_string_pretty(&Export { save: store::to_json(save)?.parse()?, secret })?)
}

pub(super) fn read(text: &str) -> Outcome {
    let Export { save, secret } = serde_json::from_str(text)?;
    let secret = secret.map(|secret| store::from_json(&secret.to_string())).transpose()?;
    Ok(Transferred::Imported(Box::new(store::from_json(&save.to_string())?), secret))
}

impl Online {
    pub fn export(&mut self, save: &Save) {
        let text = write(save, self.leaderboard.secret().as_ref());
        self.transfer = Some(Job::start(async {
            let saved = dialog::save_file(&format!("toss-the-wolf-{}.json", today()), &text?).await?;
            Ok(if saved { Transferred::Exported } else { Transferred::Cancelled })
        }));
    }

    pub fn import(&mut self) {
        let chosen = async { dialog::open_file().await?.map_or(Ok(Transferred::Cancelled), |text| read(&text)) };
        self.transfer = Some(Job::start(chosen));
    }

    pub(super) fn finish_transfer(&mut self, Parts { words, notices, .. }: &mut Parts, profile: &mut Profile) {
        match Job::finish(&mut self.transfer) {
            None | Some(Ok(Transferred::Cancelled)) => {}
            Some(Err(error)) => notices.warn(words.get("transfer-failed"), error),
            Some(Ok(Transferred::Exported)) => notices.notify(words.get("exported"), words.get("exported-detail")),
            Some(Ok(Transferred::Imported(imported, secret))) => {
                let adopted = secret.map(|secret| self.leaderboard.adopt(secret, &imported.username));
                adopted.transpose().err().into_iter().for_each(|error| notices.warn_unsaved(words, error));
                notices.notify(words.with("imported", &[("name", imported.username.as_str().into())]), String::new());
                profile.change(move |save, _| {
                    // The player asked for both, so neither side's fresh start wipes the other.
                    let own = std::mem::replace(save, Save { generation: save.generation, ..Save::clone(&imported) });
                    save.merge(own);
                });
            }
        }
    }
}
