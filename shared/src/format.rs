//! Numbers as players read them.

/// Rounds a distance to the one decimal that is shown, stored and ranked. Halves round up.
///
/// ```
/// assert_eq!(shared::format::round_metres(12.25), 12.3);
/// ```
pub fn round_metres(metres: f64) -> f64 {
    (metres * 10.0 + 0.5).floor() / 10.0
}

/// A distance in metres, to one decimal. Halves round up.
///
/// ```
/// assert_eq!(shared::format::distance(289.25), "289.3 m");
/// assert_eq!(shared::format::distance(7.0), "7.0 m");
/// ```
pub fn distance(metres: f64) -> String {
    format!("{:.1} m", round_metres(metres))
}

/// Minutes and seconds.
///
/// ```
/// assert_eq!(shared::format::clock(125), "2:05");
/// ```
pub fn clock(seconds: u32) -> String {
    format!("{}:{:02}", seconds / 60, seconds % 60)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_written_half_rounds_up() {
        for tenths in (0..10_000_000u64).step_by(97) {
            let half: f64 = format!("{}.{}5", tenths / 10, tenths % 10).parse().unwrap();
            let next = tenths + 1;
            assert_eq!(distance(half), format!("{}.{} m", next / 10, next % 10));
        }
    }

    #[test]
    fn a_step_backwards_is_not_minus_zero() {
        assert_eq!(distance(-0.04), "0.0 m");
        assert_eq!(distance(-0.06), "-0.1 m");
    }
}
