//! The options that a board program may set.

use std::ops::RangeInclusive;

use anyhow::{Context, bail};

use super::Dialect;
use crate::model::engine::Level;

const THREADS: RangeInclusive<u64> = 1..=256;
const HASH: RangeInclusive<u64> = 1..=4096;
const LINES: RangeInclusive<u64> = 1..=128;
const LEVEL: RangeInclusive<u64> = 0..=Level::MAX.get() as u64;
const SEED: RangeInclusive<u64> = 0..=i32::MAX as u64;

#[derive(Clone, Copy)]
pub(super) struct Options {
    pub(super) threads: usize,
    pub(super) hash_megabytes: usize,
    pub(super) lines: usize,
    pub(super) level: Option<Level>,
    pub(super) book: bool,
    /// Zero asks for a new seed at every move.
    pub(super) seed: u64,
    pub(super) milliseconds: bool,
}

impl Options {
    pub(super) const DEFAULT: Self = Self {
        threads: 1,
        hash_megabytes: 16,
        lines: 1,
        level: None,
        book: false,
        seed: 0,
        milliseconds: false,
    };

    /// The lines that announce the options.
    pub(super) fn declarations(dialect: Dialect) -> Vec<String> {
        let prefix = if dialect == Dialect::Uci { "option name" } else { "option" };
        let spin = |name: &str, default: usize, range: RangeInclusive<u64>| {
            let (min, max) = range.into_inner();
            format!("{prefix} {name} type spin default {default} min {min} max {max}")
        };
        let check = |name: &str| format!("{prefix} {name} type check default false");
        vec![
            spin("Threads", Self::DEFAULT.threads, THREADS),
            spin("Hash", Self::DEFAULT.hash_megabytes, HASH),
            spin("MultiPV", Self::DEFAULT.lines, LINES),
            spin("Level", 0, LEVEL),
            spin("Seed", 0, SEED),
            check("OwnBook"),
            check(if dialect == Dialect::Uci { "Ponder" } else { "usemillisec" }),
        ]
    }

    pub(super) fn set(&mut self, name: &str, value: &str) -> anyhow::Result<()> {
        let number = |range: RangeInclusive<u64>| {
            value.parse().ok().filter(|number| range.contains(number)).with_context(|| {
                format!(
                    "{name} is a number from {} to {}, not {value:?}",
                    range.start(),
                    range.end()
                )
            })
        };
        let switch = || match value.to_ascii_lowercase().as_str() {
            "true" | "on" => Ok(true),
            "false" | "off" => Ok(false),
            _ => bail!("{name} is true or false, not {value:?}"),
        };
        match name.to_ascii_lowercase().as_str() {
            "threads" => self.threads = number(THREADS)? as usize,
            "hash" | "hashsize" => self.hash_megabytes = number(HASH)? as usize,
            "multipv" => self.lines = number(LINES)? as usize,
            "level" => self.level = Level::new(number(LEVEL)? as u8),
            "seed" => self.seed = number(0..=u64::MAX)?,
            "ownbook" | "usebook" => self.book = switch()?,
            "usemillisec" => self.milliseconds = switch()?,
            // It only tells the engine that `go ponder` may come.
            "ponder" => _ = switch()?,
            _ => bail!("unknown option {name:?}"),
        }
        Ok(())
    }
}
