//! A stored file's text: its version, its migrations, and the fields in it that make no sense.

use serde_json::{Map, Value, json};

use super::{Cause, Stored};
use crate::file;

/// Changes a file's top-level object from one format to the next.
pub type Migration = fn(&mut Map<String, Value>);

pub(super) fn version<T: Stored>() -> usize {
    T::MIGRATIONS.len() + 1
}

/// Parses the text of a stored file, of this format or an earlier one. Any odd field is an error.
pub fn from_json<T: Stored>(text: &str) -> Result<T, Cause> {
    let (value, odd) = salvage(text)?;
    odd.map_or(Ok(value), Err)
}

/// The text of a stored file. It fails for a value that [`from_json`] would refuse.
pub fn to_json<T: Stored>(value: &T) -> Result<String, Cause> {
    let mut json = serde_json::to_value(value)?;
    checked::<T>(&json)?;
    json["version"] = version::<T>().into();
    let text = serde_json::to_string_pretty(&json)? + "\n";
    file::within(text.len(), file::MAX_TEXT_BYTES)?;
    Ok(text)
}

/// Parses all that makes sense, and names the rest.
pub(super) fn salvage<T: Stored>(text: &str) -> Result<(T, Option<Cause>), Cause> {
    let mut fields: Map<String, Value> = serde_json::from_str(text)?;
    let written: usize = fields.remove("version").map_or(Ok(1), serde_json::from_value)?;
    let migrations = T::MIGRATIONS.get(written.saturating_sub(1)..).ok_or(Cause::Newer(written))?;
    migrations.iter().for_each(|migrate| migrate(&mut fields));
    let mut json = Value::Object(fields);
    let whole = match checked(&json) {
        Ok(value) => return Ok((value, None)),
        Err(cause) => cause,
    };

    let defaults = serde_json::to_value(T::default())?;
    let with_defaults = |part: Value| {
        let mut json = defaults.clone();
        part.as_object().into_iter().flatten().for_each(|(key, field)| json[key] = field.clone());
        checked::<T>(&json)
    };
    let mut odd = Vec::new();
    if !prune(&mut json, "", &|part| with_defaults(part).map(drop), &mut odd) || odd.is_empty() {
        return Err(whole);
    }
    Ok((with_defaults(json)?, Some(Cause::OddFields(odd))))
}

fn checked<T: Stored>(json: &Value) -> Result<T, Cause> {
    let value = T::deserialize(json)?;
    value.check().map_err(Cause::Invalid)?;
    Ok(value)
}

/// Removes the smallest pieces of `part` that `fits` refuses when each is tried alone. Says whether any of it is left.
fn prune(
    part: &mut Value,
    path: &str,
    fits: &dyn Fn(Value) -> Result<(), Cause>,
    odd: &mut Vec<(String, String)>,
) -> bool {
    let Err(cause) = fits(part.clone()) else { return true };
    match part {
        Value::Object(fields) if fits(json!({})).is_ok() => fields.retain(|key, field| {
            let path = format!("{path}.{}", key.escape_debug());
            prune(field, path.trim_start_matches('.'), &|field| fits(json!({ key: field })), odd)
        }),
        Value::Array(items) if fits(json!([])).is_ok() => {
            items.retain_mut(|item| prune(item, path, &|item| fits(json!([item])), odd));
        }
        _ => {
            odd.push((path.to_owned(), cause.to_string()));
            return false;
        }
    }
    true
}
