//! Measures one locked, synced change to a save that holds so many daily records. Usage: `save_speed DAYS`

use std::error::Error;
use std::time::Instant;

use shared::save::Save;
use shared::store::Store;

const CHANGES: u32 = 50;

fn main() -> Result<(), Box<dyn Error>> {
    let days: u32 = std::env::args().nth(1).ok_or("say how many days")?.parse()?;
    let folder = tempfile::tempdir()?;
    let (mut store, _) = Store::<Save>::open(folder.path());
    let records = (0..days).map(|day| (format!("{day:010}"), f64::from(day) + 0.5));
    store.update(|save| save.progress.insert("daily".into(), records.collect()))?;

    let started = Instant::now();
    for _ in 0..CHANGES {
        store.update(|save| save.personal_best += 1.0)?;
    }
    println!(r#"{{"ms": {:.2}}}"#, (started.elapsed() / CHANGES).as_secs_f64() * 1000.0);
    Ok(())
}
