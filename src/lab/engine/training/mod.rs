//! Fits the evaluation to self-play games: the terms alone, or the terms and the network together.

mod model;
mod optimiser;
mod samples;

use std::fs;
use std::io::Write;
use std::path::{Path, PathBuf};

use anyhow::{Context, ensure};
use fastrand::Rng;

use model::{Atlas, Model};
use optimiser::Optimiser;
use samples::Sample;

const BATCH: usize = 4096;
/// One game in so many is kept from training, to show whether the model only memorises.
const HELD_OUT: usize = 40;

#[derive(Clone, Copy)]
pub(crate) struct Course {
    pub(crate) has_network: bool,
    pub(crate) epochs: u32,
    /// The highest learning rate, which then falls to nothing.
    pub(crate) rate: f32,
    pub(crate) decay: f32,
}

/// Writes the weights to `output`. A checkpoint beside it lets a killed run resume.
pub(crate) fn run(
    games: &[PathBuf],
    output: &Path,
    course: Course,
    out: &mut impl Write,
) -> anyhow::Result<()> {
    let (mut lessons, mut tests) = (Vec::new(), Vec::new());
    for path in games {
        samples::read(path, |game, sample| {
            if game % HELD_OUT == HELD_OUT - 1 { &mut tests } else { &mut lessons }.push(sample);
        })?;
    }
    ensure!(!lessons.is_empty(), "the games hold no position to learn from");
    writeln!(out, "{} positions, and {} held out", lessons.len(), tests.len())?;

    let (atlas, mut random) = (Atlas::new(), Rng::with_seed(1));
    let mut optimiser = Optimiser::new(course.has_network, &mut random);
    let checkpoint = output.with_extension("checkpoint");
    let done = resume(&checkpoint, &mut optimiser)
        .with_context(|| format!("cannot resume from {}", checkpoint.display()))?;
    random.shuffle(&mut lessons);
    for epoch in done..course.epochs {
        let loss = study(&mut optimiser, &atlas, &mut lessons, course, epoch);
        let model = optimiser.model();
        let errors = tests.iter().map(|test| model::loss(test, model.forward(&atlas, test).0).0);
        let held_out = errors.map(f64::from).sum::<f64>() / tests.len().max(1) as f64;
        writeln!(
            out,
            "epoch {}/{}: loss {loss:.6}, held out {held_out:.6}",
            epoch + 1,
            course.epochs
        )?;
        replace(&checkpoint, &[&(epoch + 1).to_le_bytes()[..], &optimiser.to_bytes()].concat())?;
    }
    replace(output, &optimiser.model().quantise().to_bytes())?;
    if checkpoint.exists() {
        fs::remove_file(checkpoint)?;
    }
    Ok(())
}

/// One pass over the lessons, each of which is mirrored for the next. Returns their mean loss.
fn study(
    optimiser: &mut Optimiser,
    atlas: &Atlas,
    lessons: &mut [Sample],
    course: Course,
    epoch: u32,
) -> f64 {
    let count = lessons.len();
    let mut batches: Vec<_> = lessons.chunks_mut(BATCH).collect();
    Rng::with_seed(epoch.into()).shuffle(&mut batches);
    let (steps, mut loss) = (batches.len() as f32, 0.0);
    for (step, batch) in batches.into_iter().enumerate() {
        let (model, mut gradient) = (optimiser.model(), Model::zero(course.has_network));
        for sample in batch {
            loss += f64::from(model.backward(atlas, sample, &mut gradient));
            atlas.mirror(sample);
        }
        let progress = (epoch as f32 + step as f32 / steps) / course.epochs as f32;
        let warming = (progress * 30.0).min(1.0);
        optimiser.step(&gradient, course.rate * warming * (1.0 - progress), course.decay);
    }
    loss / count as f64
}

/// Returns how many epochs are done.
fn resume(checkpoint: &Path, optimiser: &mut Optimiser) -> anyhow::Result<u32> {
    if !checkpoint.exists() {
        return Ok(0);
    }
    let bytes = fs::read(checkpoint)?;
    let (epochs, state) = bytes.split_first_chunk().context("it is cut short")?;
    optimiser.restore(state)?;
    Ok(u32::from_le_bytes(*epochs))
}

/// Writes beside `path` and renames, so that a kill leaves the old file or the new.
fn replace(path: &Path, bytes: &[u8]) -> anyhow::Result<()> {
    let draft = path.with_extension("draft");
    fs::write(&draft, bytes)
        .and_then(|()| fs::rename(&draft, path))
        .with_context(|| format!("cannot write {}", path.display()))
}
