//! Fits the evaluation, or the policy, to self-play games.

mod evaluation;
mod layer;
mod lessons;
mod policy;

#[cfg(test)]
mod tests;

use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::io::Write;
use std::path::{Path, PathBuf};
use std::{fmt, fs};

use anyhow::{Context, ensure};
use fastrand::Rng;

use layer::Layer;
use lessons::Lesson;
use xiangqi_engine::evaluation::Weights;
use xiangqi_engine::policy::Policy;

/// Games, not positions, are shuffled, so that each position's sums follow from the last one's.
const BATCH_GAMES: usize = 96;
/// One game in so many is kept from training, to show whether the model only memorises.
const HELD_OUT: usize = 100;
/// Held-out games are labelled from far ahead, which owes least to the weights that played them.
const HELD_OUT_HINDSIGHT: f32 = 0.9;

/// What is fitted, and where it starts from.
#[derive(Clone, Copy)]
pub(crate) enum Subject<'a> {
    Terms(&'a Weights),
    Network(&'a Weights),
    Policy(&'a Policy),
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Course {
    pub(crate) epochs: u32,
    /// The highest learning rate, which then falls to nothing.
    pub(crate) rate: f32,
    pub(crate) decay: f32,
    pub(crate) hindsight: f32,
}

trait Pupil {
    /// Marks its answers for one game and, if it `learns`, adds to its layers' gradients.
    fn study(&mut self, lesson: &Lesson, learns: bool, marks: &mut Marks);
    fn layers(&mut self) -> Vec<&mut Layer>;
    /// The file that the engine reads.
    fn to_bytes(&self) -> Vec<u8>;
}

/// Losses, one for each position.
#[derive(Default)]
struct Marks {
    sum: f64,
    count: u64,
}

impl Marks {
    fn add(&mut self, loss: f32) {
        self.sum += f64::from(loss);
        self.count += 1;
    }

    fn mean(&self) -> f64 {
        self.sum / self.count.max(1) as f64
    }
}

impl fmt::Display for Marks {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:.6} on {} positions", self.mean(), self.count)
    }
}

/// Writes the weights to `output`. A checkpoint beside it lets a killed run resume.
pub(crate) fn run(
    games: &[PathBuf],
    subject: Subject,
    output: &Path,
    course: Course,
    out: &mut impl Write,
) -> anyhow::Result<()> {
    let mut lessons = Vec::new();
    let mut tests = Vec::new();
    for path in games {
        lessons::read(path, |number, game| {
            if number % HELD_OUT == HELD_OUT - 1 {
                tests.push(Lesson::of(&game, HELD_OUT_HINDSIGHT)?);
            } else {
                lessons.push(Lesson::of(&game, course.hindsight)?);
            }
            Ok(())
        })?;
    }
    ensure!(!lessons.is_empty(), "there is no game to learn from");

    let pupil: &mut dyn Pupil = match subject {
        Subject::Terms(origin) => {
            &mut evaluation::Model::new(&Weights::of_terms(*origin.terms), false)
        }
        Subject::Network(origin) => &mut evaluation::Model::new(origin, true),
        Subject::Policy(origin) => &mut policy::Model::new(origin),
    };
    let checkpoint = output.with_extension("checkpoint");
    let digest = BuildHasherDefault::<DefaultHasher>::default().hash_one(pupil.to_bytes());
    let heading = format!("{} games, {course:?}, from {digest:x}\n", lessons.len());
    let done = resume(&checkpoint, &heading, pupil)
        .with_context(|| format!("cannot resume from {}", checkpoint.display()))?;
    lessons.iter_mut().skip(done as usize % 2).step_by(2).for_each(Lesson::mirror);
    for epoch in done..course.epochs {
        let loss = study(pupil, &mut lessons, course, epoch);
        let mut held_out = Marks::default();
        tests.iter().for_each(|test| pupil.study(test, false, &mut held_out));
        writeln!(out, "epoch {}/{}: loss {loss}, held out {held_out}", epoch + 1, course.epochs)?;
        if epoch + 1 < course.epochs {
            replace(&checkpoint, &saved(&heading, epoch + 1, pupil))?;
        }
    }
    replace(output, &pupil.to_bytes())?;
    if checkpoint.exists() {
        fs::remove_file(checkpoint)?;
    }
    Ok(())
}

/// One pass over the lessons, each of which is mirrored for the next.
fn study(pupil: &mut dyn Pupil, lessons: &mut [Lesson], course: Course, epoch: u32) -> Marks {
    let mut order: Vec<_> = lessons.iter_mut().collect();
    Rng::with_seed(epoch.into()).shuffle(&mut order);
    let steps = order.len().div_ceil(BATCH_GAMES) as f32;
    let mut marks = Marks::default();
    for (step, batch) in order.chunks_mut(BATCH_GAMES).enumerate() {
        for lesson in batch {
            pupil.study(lesson, true, &mut marks);
            lesson.mirror();
        }
        let progress = (epoch as f32 + step as f32 / steps) / course.epochs as f32;
        let warming = (progress * 30.0).min(1.0);
        for layer in pupil.layers() {
            layer.step(course.rate * warming * (1.0 - progress), course.decay);
        }
    }
    marks
}

/// A checkpoint after so many epochs.
fn saved(heading: &str, epochs: u32, pupil: &mut dyn Pupil) -> Vec<u8> {
    let mut bytes = [heading.as_bytes(), &epochs.to_le_bytes()].concat();
    for layer in pupil.layers() {
        bytes.extend(layer.state().flat_map(f32::to_le_bytes));
    }
    bytes
}

/// Returns how many epochs are done.
fn resume(checkpoint: &Path, heading: &str, pupil: &mut dyn Pupil) -> anyhow::Result<u32> {
    if !checkpoint.exists() {
        return Ok(0);
    }
    let bytes = fs::read(checkpoint)?;
    let body = bytes
        .strip_prefix(heading.as_bytes())
        .context("it is for other games or another course")?;
    ensure!(bytes.len() == saved(heading, 0, pupil).len(), "it is cut short");
    let (epochs, state) = body.split_first_chunk().context("it is cut short")?;
    let mut state = state.as_chunks().0.iter().copied().map(f32::from_le_bytes);
    for layer in pupil.layers() {
        layer.restore(&mut state);
    }
    Ok(u32::from_le_bytes(*epochs))
}

/// Writes beside `path` and renames, so that a kill leaves the old file or the new.
pub(crate) fn replace(path: &Path, bytes: &[u8]) -> anyhow::Result<()> {
    let draft = path.with_extension("draft");
    fs::write(&draft, bytes)
        .and_then(|()| fs::rename(&draft, path))
        .with_context(|| format!("cannot write {}", path.display()))
}
