//! `xiangqi scan`: prints the position in a picture.

use std::fs::File;
use std::io::{self, Read, Write};
use std::path::PathBuf;

use anyhow::Context;
use serde::Serialize;

use super::terminal;
use crate::model::scan::{MOST_BYTES, Picture, Point, Reading};

#[derive(clap::Args)]
pub(super) struct Arguments {
    /// A JPEG, PNG or WebP file; - is standard input
    picture: PathBuf,
    /// Print the position, its doubtful points and the grid's corners as JSON
    #[arg(long)]
    json: bool,
    /// Where the grid's four corners are, in percent of the picture's width and height, such as
    /// "10,12 88,10 95,90 5,92" [default: found]
    #[arg(long, value_name = "X,Y X,Y X,Y X,Y", value_parser = parse_corners, allow_hyphen_values = true)]
    corners: Option<[Point; 4]>,
}

#[derive(Serialize)]
struct Report {
    fen: String,
    doubtful: Vec<String>,
    /// In percent, like the option.
    corners: [[f32; 2]; 4],
}

fn parse_corners(text: &str) -> Result<[Point; 4], &'static str> {
    let percent = |text: &str| text.parse::<f32>().ok().filter(|number| number.is_finite());
    let corner = |pair: &str| {
        let (x, y) = pair.split_once(',')?;
        Some(Point { x: percent(x)? / 100.0, y: percent(y)? / 100.0 })
    };
    let corners: Option<Vec<_>> = text.split_whitespace().map(corner).collect();
    corners.and_then(|all| all.try_into().ok()).ok_or("give four pairs of numbers")
}

pub(super) fn run(Arguments { picture, json, corners }: Arguments) -> anyhow::Result<()> {
    let is_standard_input = picture.as_os_str() == "-";
    let path = terminal::inert(&picture.to_string_lossy()).to_string();
    let name = if is_standard_input { "standard input" } else { &path };
    let read = || {
        let file: Box<dyn Read> =
            if is_standard_input { Box::new(io::stdin()) } else { Box::new(File::open(&picture)?) };
        // One byte past the limit is enough to be refused.
        let mut bytes = Vec::new();
        file.take(MOST_BYTES as u64 + 1).read_to_end(&mut bytes).map(|_| bytes)
    };
    let bytes = read().with_context(|| format!("cannot read {name}"))?;
    let reading = Picture::decode(&bytes).and_then(|picture| match corners {
        Some(corners) => Reading::between(&picture, corners),
        None => Reading::of(&picture),
    });
    let reading = reading.with_context(|| name.to_owned())?;
    let report = Report {
        fen: reading.setup.to_string(),
        doubtful: reading.doubtful.into_iter().map(|square| square.to_string()).collect(),
        corners: reading.corners.map(|Point { x, y }| [x, y].map(|n| (n * 1e4).round() / 100.0)),
    };
    if let Err(error) = reading.setup.validate() {
        let _ = writeln!(io::stderr(), "warning: as it was read, {error}");
    }
    if !json && !report.doubtful.is_empty() {
        let _ = writeln!(io::stderr(), "note: unsure of {}", report.doubtful.join(", "));
    }
    let line = if json { serde_json::to_string(&report)? } else { report.fen };
    Ok(writeln!(io::stdout(), "{line}")?)
}
