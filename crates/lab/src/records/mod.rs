//! The work that the benchmark of reading records times.

use std::hint::black_box;

use xiangqi_records as record;

/// Reads `file` this many times, and returns how many games it holds.
pub(crate) fn read_repeatedly(file: &[u8], times: u32) -> usize {
    (0..times).map(|_| black_box(record::read(black_box(file))).games.len()).max().unwrap_or(0)
}
