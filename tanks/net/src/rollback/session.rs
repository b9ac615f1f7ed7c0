//! ggrs, which predicts the others' inputs, rolls back when they come, and compares checksums.
//!
//! Its own packets never travel. Between four players they pass the bandwidth allowed; its decoder trusts the lengths
//! and the tick numbers in them; and by them any peer can declare another gone, which panics in 0.13.0. So each
//! session's socket ends here, where the inputs and checksums that the round has checked are put into ggrs's form.

use std::cell::RefCell;
use std::rc::Rc;
use std::time::Duration;

use ggrs::{DesyncDetection, Frame, GgrsEvent, GgrsRequest, NULL_FRAME, P2PSession, PlayerType, SessionBuilder};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use tanks_rules::{Battle, Input};

use crate::round::{Round, WINDOW};

/// The states' hashes are compared at every so many ticks.
pub const CHECK_TICKS: u32 = 20;

pub struct Rules;

impl ggrs::Config for Rules {
    type Input = Input;
    type InputPredictor = Self;
    type State = Rc<Battle>;
    /// A seat.
    type Address = usize;
}

impl ggrs::InputPredictor<Input> for Rules {
    /// Keys stay held. A turret that went on turning would swing past and snap back, so it stops, and follows late.
    fn predict(previous: Input) -> Input {
        Input { turret: 0, gun: 0, shell: 0, ..previous }
    }
}

/// `ggrs::Message`, whose fields are private. A variant that is not used here has lost its own.
#[derive(Serialize, Deserialize)]
struct Message {
    magic: u16,
    body: Body,
}

#[derive(Serialize, Deserialize)]
enum Body {
    SyncRequest(u32),
    SyncReply(u32),
    Input { gone: Vec<(bool, Frame)>, leaving: bool, first: Frame, acknowledged: Frame, bytes: Vec<u8> },
    InputAck,
    QualityReport,
    QualityReply,
    ChecksumReport { checksum: u128, frame: Frame },
    KeepAlive,
}

fn recast<T: DeserializeOwned>(message: &impl Serialize) -> T {
    bincode::deserialize(&encode(message)).expect("this is the form of ggrs's messages")
}

fn encode(value: &impl Serialize) -> Vec<u8> {
    bincode::serialize(value).expect("every sequence knows its length")
}

#[derive(Default)]
struct Mail {
    inbox: Vec<(usize, ggrs::Message)>,
    checksum: Option<(u32, u64)>,
}

#[derive(Clone, Default)]
struct Socket(Rc<RefCell<Mail>>);

impl Socket {
    fn deliver(&self, seat: usize, body: Body) {
        self.0.borrow_mut().inbox.push((seat, recast(&Message { magic: 1, body })));
    }
}

impl ggrs::NonBlockingSocket<usize> for Socket {
    fn send_to(&mut self, message: &ggrs::Message, &seat: &usize) {
        match recast::<Message>(message).body {
            Body::SyncRequest(number) => self.deliver(seat, Body::SyncReply(number)),
            Body::ChecksumReport { checksum, frame } => {
                self.0.borrow_mut().checksum = Some((frame as u32, checksum as u64));
            }
            _ => {}
        }
    }

    fn receive_all_messages(&mut self) -> Vec<(usize, ggrs::Message)> {
        std::mem::take(&mut self.0.borrow_mut().inbox)
    }
}

pub struct Session {
    ggrs: P2PSession<Rules>,
    socket: Socket,
    seat: usize,
    /// By seat: how many inputs ggrs has been given, and the tick of the last checksum.
    given: Vec<(usize, u32)>,
}

impl Session {
    pub fn new(seat: usize, seats: usize) -> Self {
        let socket = Socket::default();
        let mut ggrs = Self::start(seat, seats, socket.clone()).expect("every seat has one player");
        while ggrs.current_state() != ggrs::SessionState::Running {
            ggrs.poll_remote_clients();
        }
        Self { ggrs, socket, seat, given: vec![(0, 0); seats] }
    }

    fn start(own: usize, seats: usize, socket: Socket) -> Result<P2PSession<Rules>, ggrs::GgrsError> {
        let never = Duration::from_secs(u32::MAX.into());
        let mut builder = SessionBuilder::new()
            .with_num_players(seats)?
            .with_max_prediction_window(WINDOW)
            .with_desync_detection_mode(DesyncDetection::On { interval: CHECK_TICKS })
            .with_disconnect_timeout(never)
            .with_disconnect_notify_delay(never);
        for seat in 0..seats {
            builder =
                builder.add_player(if seat == own { PlayerType::Local } else { PlayerType::Remote(seat) }, seat)?;
        }
        builder.start_p2p_session(socket)
    }

    /// The tick that comes next.
    pub fn tick(&self) -> usize {
        self.ggrs.current_frame() as usize
    }

    /// The ticks that have been played with no guess in them.
    pub fn corrected(&self) -> usize {
        self.tick().min((self.ggrs.confirmed_frame() + 1) as usize)
    }

    /// Goes on by a tick, for which the round must have this seat's input, and gives what the battle must do for it.
    pub fn advance(&mut self, round: &mut Round) -> Vec<GgrsRequest<Rules>> {
        let own = self.seat;
        for seat in (0..self.given.len()).filter(|&seat| seat != own) {
            self.give_inputs(seat, &round.inputs[seat]);
            self.give_checksum(seat, round.checksums[seat]);
        }
        self.ggrs.add_local_input(own, round.inputs[own][self.tick()]).expect("this seat is local");
        let requests = self.ggrs.advance_frame().expect("the session runs, and has its input");
        round.checksums[own] = self.socket.0.borrow().checksum;
        requests
    }

    fn give_inputs(&mut self, seat: usize, inputs: &[Input]) {
        // Its queues are short, so it gets nothing early.
        let (first, end) = (self.given[seat].0, inputs.len().min(self.tick() + 1));
        if first >= end {
            return;
        }
        let mut bytes = Vec::new();
        for tick in first..end {
            let input = encode(&inputs[tick]);
            let previous = if tick == 0 { vec![0; input.len()] } else { encode(&inputs[tick - 1]) };
            bytes.extend((input.len() as u16).to_le_bytes());
            bytes.extend(input.iter().zip(previous).map(|(byte, previous)| byte ^ previous));
        }
        let (gone, bytes) = (vec![(false, NULL_FRAME); self.given.len()], bitfield_rle::encode(bytes));
        let body = Body::Input { gone, leaving: false, first: first as Frame, acknowledged: Frame::MAX, bytes };
        self.socket.deliver(seat, body);
        self.given[seat].0 = end;
    }

    fn give_checksum(&mut self, seat: usize, checksum: Option<(u32, u64)>) {
        let fresh = self.given[seat].1 + 1..=(self.tick() + WINDOW) as u32;
        if let Some((tick, checksum)) = checksum.filter(|(tick, _)| fresh.contains(tick)) {
            self.socket.deliver(seat, Body::ChecksumReport { checksum: checksum.into(), frame: tick as Frame });
            self.given[seat].1 = tick;
        }
    }

    /// The seats whose checksums have been found to differ since the last call.
    pub fn out_of_step(&mut self) -> impl Iterator<Item = usize> {
        self.ggrs.events().filter_map(|event| match event {
            GgrsEvent::DesyncDetected { addr, .. } => Some(addr),
            _ => None,
        })
    }
}
