//! Keeps the mix playing on the default sound card, through unplugging and plugging in.

use std::sync::{Arc, mpsc};
use std::time::Duration;

use rodio::cpal::{Error, ErrorKind};
use rodio::{DeviceSinkBuilder, DeviceSinkError};

use super::{Bank, Output, SharedEngine};

const RETRY: Duration = Duration::from_secs(2);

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

    let (report, lost) = mpsc::sync_channel(1);
    let on_error = move |error: Error| {
        // After these three the stream goes on.
        if !matches!(error.kind(), ErrorKind::Xrun | ErrorKind::DeviceChanged | ErrorKind::RealtimeDenied) {
            let _ = report.try_send(());
        }
    };
    let mut sink = DeviceSinkBuilder::from_default_device()?.with_error_callback(on_error).open_sink_or_fallback()?;
    sink.log_on_drop(false);
    sink.mixer().add(Output::new(engine.clone()));
    // Here, so that no frame has to wait for it.
    bank.decode_all();
    let _ = lost.recv();
    Ok(())
}
