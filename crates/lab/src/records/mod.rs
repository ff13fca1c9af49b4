//! The work that the benchmark of reading records times.

use std::hint::black_box;
use std::io::{Read, Seek};
use std::ops::ControlFlow;

use xiangqi_records::{Item, Options, read_each};

/// Reads `file` this many times, and returns how many games it holds.
pub(crate) fn read_repeatedly(mut file: impl Read + Seek, times: u32) -> usize {
    let mut games = 0;
    for _ in 0..times {
        games = 0;
        read_each(&mut file, Options::default(), |found| {
            games += usize::from(matches!(black_box(found).item, Item::Game(_)));
            ControlFlow::Continue(())
        });
    }
    games
}
