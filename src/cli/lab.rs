//! `xiangqi lab`: the developers' tools, whose commands may change between releases.

pub(super) use xiangqi_lab::Arguments;

use crate::model::language::Language;
use crate::model::notation::Notation;
use crate::view::coaching::Coaching;
use crate::view::words::Words;

pub(super) fn run(arguments: Arguments) -> anyhow::Result<()> {
    xiangqi_lab::run(arguments, |explanation| {
        let coaching = Coaching { words: Words::new(Language::English), notation: Notation::Iccs };
        coaching.explanation(explanation)
    })
}
