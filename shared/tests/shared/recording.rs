use shared::recording::{Game, MAX_BYTES, MAX_TICKS, Pilot, Recording, RecordingError, RulesId};

#[derive(Debug, PartialEq)]
struct Toy;

impl Game for Toy {
    const SIGNATURE: &'static [u8; 8] = b"TOY GAME";
    type Setup = u64;
    type Claim = f64;
    type Track = Vec<i32>;
    type Input = u8;
}

const RULES: RulesId = RulesId { version: 3, data_hash: 77 };

fn recorded(inputs: &[u8]) -> Recording<Toy> {
    Recording::new(RULES, Pilot::Player, u64::MAX, inputs, 0.1 + 0.2, vec![4, -5])
}

fn read(bytes: &[u8]) -> Result<Recording<Toy>, RecordingError> {
    Recording::from_bytes(bytes)
}

#[test]
fn a_recording_comes_back_as_it_was() {
    let again = read(&recorded(&[1, 2, 3]).to_bytes().unwrap()).unwrap();
    assert_eq!(again, recorded(&[1, 2, 3]));
    assert_eq!(again.inputs(RULES).unwrap(), [1, 2, 3]);
}

#[test]
fn other_rules_refuse_the_inputs_and_say_why() {
    let refusal = |rules| recorded(&[1]).inputs(rules).unwrap_err().to_string();
    assert!(refusal(RulesId { version: 4, ..RULES }).contains("version 3"));
    assert!(refusal(RulesId { data_hash: 0, ..RULES }).contains("other content"));
}

#[test]
fn a_cut_file_is_refused_wherever_it_is_cut() {
    let bytes = recorded(&[9; 50]).to_bytes().unwrap();
    for length in 0..bytes.len() {
        assert!(read(&bytes[..length]).is_err(), "cut at {length}");
    }
}

#[test]
fn what_is_past_a_limit_is_refused() {
    assert!(recorded(&vec![0; MAX_TICKS as usize]).to_bytes().is_ok());
    assert!(matches!(recorded(&vec![0; MAX_TICKS as usize + 1]).to_bytes(), Err(RecordingError::TooLong)));
    assert!(read(&vec![0; MAX_BYTES + 1]).unwrap_err().to_string().contains("16 MiB"));
    assert!(matches!(read(b"TOY GAME\x02"), Err(RecordingError::Newer(2))));

    let bomb = miniz_oxide::deflate::compress_to_vec_zlib(&vec![0; 3 * MAX_BYTES], 1);
    assert!(matches!(read(&[b"TOY GAME\x01", &bomb[..]].concat()), Err(RecordingError::Damaged(_))));
}
