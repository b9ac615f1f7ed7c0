//! Keeps the mix playing on the default sound card, through unplugging and plugging in.

use std::sync::Arc;
use std::sync::mpsc::{self, Receiver};
use std::time::{Duration, Instant};

use rodio::cpal::{BufferSize, ErrorKind};
use rodio::{DeviceSinkBuilder, DeviceSinkError};

use super::{Bank, Output, SharedEngine};

const RETRY: Duration = Duration::from_secs(1);
/// A card that takes no sound for this long after an error is gone.
const STALL: Duration = Duration::from_millis(400);
/// Frames in a buffer, of which ALSA keeps two. The shortest is 11 ms; the longest is rodio's own choice.
const SHORTEST_BUFFER: u32 = 512;
const LONGEST_BUFFER: u32 = 2048;
/// Gaps in the sound that are nearer together than this show that the machine needs a longer buffer.
const GAPS_APART: Duration = Duration::from_secs(10);

/// Why a stream was given up.
#[derive(Debug, PartialEq)]
enum End {
    Lost,
    Starved,
}

pub fn keep_connected(engine: SharedEngine, bank: Arc<Bank>) {
    std::thread::spawn(move || {
        let mut buffer = SHORTEST_BUFFER;
        while Arc::strong_count(&engine.0) > 1 {
            let started = Instant::now();
            // Having no card is not a fault: the game is silent until there is one.
            if play(&engine, &bank, buffer).is_ok_and(|end| end == End::Starved) {
                buffer *= 2;
            }
            std::thread::sleep(RETRY.saturating_sub(started.elapsed()));
        }
    });
}

fn play(engine: &SharedEngine, bank: &Bank, buffer: u32) -> Result<End, DeviceSinkError> {
    // ALSA would print its complaints to standard error at each try.
    #[cfg(target_os = "linux")]
    let _complaints = alsa::Output::local_error_handler();

    let (report, errors) = mpsc::sync_channel(64);
    let on_error = move |error: rodio::cpal::Error| _ = report.try_send(error.kind());
    let builder = DeviceSinkBuilder::from_default_device()?.with_error_callback(on_error);
    // A card that refuses the length chooses its own.
    let mut sink = builder.with_buffer_size(BufferSize::Fixed(buffer)).open_sink_or_fallback()?;
    sink.log_on_drop(false);
    sink.mixer().add(Output::new(engine.clone()).for_channels(sink.config().channel_count()));
    // Here, so that no frame has to wait for it.
    bank.decode_all();
    Ok(await_end(&errors, buffer < LONGEST_BUFFER, || engine.lock().blocks_mixed))
}

fn await_end(errors: &Receiver<ErrorKind>, can_lengthen: bool, mut blocks_mixed: impl FnMut() -> u64) -> End {
    let mut last_gap = None;
    while let Ok(first) = errors.recv() {
        let is_void = |kind| matches!(kind, ErrorKind::StreamInvalidated | ErrorKind::DeviceNotAvailable);
        // Windows says this when another card becomes the default, and plays on to the old one.
        if is_void(first) {
            break;
        }
        // No other kind says whether the stream goes on, so see whether it does.
        let before = blocks_mixed();
        std::thread::sleep(STALL);
        if blocks_mixed() == before || errors.try_iter().any(is_void) {
            break;
        }
        if first == ErrorKind::Xrun
            && last_gap.replace(Instant::now()).is_some_and(|last| last.elapsed() < GAPS_APART)
            && can_lengthen
        {
            return End::Starved;
        }
    }
    End::Lost
}

#[cfg(test)]
mod tests {
    use super::*;

    /// How a stream ends that never stops taking sound, and reports the next of these errors whenever it is heeded.
    fn end_after(kinds: &[ErrorKind]) -> End {
        let (report, errors) = mpsc::sync_channel(0);
        std::thread::scope(|scope| {
            let ending = scope.spawn(move || {
                let mut blocks = 0..;
                await_end(&errors, true, || blocks.next().unwrap())
            });
            for &kind in kinds {
                report.send(kind).expect("the stream is kept until the last error");
                std::thread::sleep(STALL * 3);
            }
            assert!(report.send(ErrorKind::Other).is_err(), "the stream is given up");
            ending.join().unwrap()
        })
    }

    #[test]
    fn a_new_default_card_is_followed_though_the_old_one_plays_on() {
        assert_eq!(end_after(&[ErrorKind::Xrun, ErrorKind::StreamInvalidated]), End::Lost);
    }

    #[test]
    fn gaps_close_together_ask_for_a_longer_buffer() {
        assert_eq!(end_after(&[ErrorKind::Xrun, ErrorKind::Xrun]), End::Starved);
    }
}
