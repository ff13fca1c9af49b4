//! `xiangqi explore`: what was played in a position, by masters or in some files.

use std::io::{self, Write};
use std::ops::ControlFlow;
use std::path::PathBuf;

use serde::Serialize;

use super::record_file::{RecordFile, Remarks};
use super::{LanguageOption, StartOption};
use crate::model::judge::{Judge, MoveLimit};
use crate::model::record::{Encoding, Item};
use crate::model::study::masters::Masters;
use crate::model::study::{Results, Row, Tally, first_visit, opening};

#[derive(clap::Args)]
pub(super) struct Arguments {
    #[command(flatten)]
    start: StartOption,
    /// Records or ZIPs of records; - is standard input [default: the masters' figures]
    #[arg(value_name = "FILE")]
    files: Vec<PathBuf>,
    /// The encoding of their text, such as gbk, big5, utf-8 or utf-16le [default: guessed]
    #[arg(long, value_name = "E")]
    encoding: Option<Encoding>,
    #[command(flatten)]
    language: LanguageOption,
}

#[derive(Serialize)]
struct Report {
    name: Option<String>,
    moves: Vec<Row>,
}

pub(super) fn run(Arguments { start, files, encoding, language }: Arguments) -> anyhow::Result<()> {
    let position = start.position()?;
    let files: Vec<_> = files.into_iter().map(|file| RecordFile::new(file, encoding)).collect();
    let (mut tally, mut all_remarks) = (Tally::new(&position), Vec::new());
    for file in &files {
        all_remarks.push(count(file, &mut tally)?);
    }
    let report = Report {
        name: opening::name(&Judge::new(position, MoveLimit::default()))
            .map(|id| language.words().say(id)),
        moves: if files.is_empty() { Masters::shipped().rows(&position) } else { tally.rows() },
    };
    writeln!(io::stdout(), "{}", serde_json::to_string(&report)?)?;
    Remarks::conclude_all(all_remarks)
}

fn count<'a>(file: &'a RecordFile, tally: &mut Tally) -> anyhow::Result<Remarks<'a>> {
    let mut remarks = Remarks::on(file);
    file.read(|found| {
        match found.item {
            Item::Problem(problem) => remarks.add(problem),
            Item::Game(game) => {
                let visit = first_visit(game.start(), game.main_line(), tally.key());
                if let Some(mv) = visit.and_then(|visit| visit.next) {
                    tally.add(mv, Results::of(game.outcome));
                }
            }
        }
        ControlFlow::Continue(())
    })?;
    Ok(remarks)
}
