//! Keeps the mix playing on the default sound card, through unplugging and plugging in.

use std::sync::{Arc, mpsc};
use std::time::Duration;

use rodio::{DeviceSinkBuilder, DeviceSinkError};

use super::{Bank, Output, SharedEngine};

const RETRY: Duration = Duration::from_secs(1);
/// A card that takes no sound for this long after an error is gone.
const STALL: Duration = Duration::from_millis(400);

pub fn keep_connected(engine: SharedEngine, bank: Arc<Bank>) {
    std::thread::spawn(move || {
        while Arc::strong_count(&engine.0) > 1 {
            // Having no card is not a fault: the game is silent until there is one.
            let _ = play_until_lost(&engine, &bank);
            std::thread::sleep(RETRY);
        }
    });
}

fn play_until_lost(engine: &SharedEngine, bank: &Bank) -> Result<(), DeviceSinkError> {
    // ALSA would print its complaints to standard error at each try.
    #[cfg(target_os = "linux")]
    let _complaints = alsa::Output::local_error_handler();

    let (report, errors) = mpsc::sync_channel(1);
    let on_error = move |_| _ = report.try_send(());
    let mut sink = DeviceSinkBuilder::from_default_device()?.with_error_callback(on_error).open_sink_or_fallback()?;
    sink.log_on_drop(false);
    sink.mixer().add(Output::new(engine.clone()));
    // Here, so that no frame has to wait for it.
    bank.decode_all();

    // An error's kind does not say whether the stream goes on, so see whether it does.
    for () in errors {
        let before = engine.lock().blocks_mixed;
        std::thread::sleep(STALL);
        if engine.lock().blocks_mixed == before {
            break;
        }
    }
    Ok(())
}
