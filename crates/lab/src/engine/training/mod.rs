//! Fits the evaluation to self-play games: the terms alone, or the terms and the network together.

mod model;
mod optimiser;
mod samples;

use std::fs;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::io::Write;
use std::path::{Path, PathBuf};

use anyhow::{Context, ensure};
use fastrand::Rng;

use model::{Atlas, Model};
use optimiser::Optimiser;
use samples::Sample;
use xiangqi_engine::evaluation::Weights;

const BATCH: usize = 4096;
/// One game in so many is kept from training, to show whether the model only memorises.
const HELD_OUT: usize = 40;

#[derive(Clone, Copy, Debug)]
pub(crate) struct Course {
    pub(crate) has_network: bool,
    pub(crate) epochs: u32,
    /// The highest learning rate, which then falls to nothing.
    pub(crate) rate: f32,
    pub(crate) decay: f32,
}

/// Goes on from `origin`, and writes the weights to `output`. A checkpoint beside it lets a killed
/// run resume.
pub(crate) fn run(
    games: &[PathBuf],
    origin: &Weights,
    output: &Path,
    course: Course,
    out: &mut impl Write,
) -> anyhow::Result<()> {
    let mut examples = Vec::new();
    let mut tests = Vec::new();
    for path in games {
        samples::read(path, |game, sample| {
            if game % HELD_OUT == HELD_OUT - 1 { &mut tests } else { &mut examples }.push(sample);
        })?;
    }
    ensure!(!examples.is_empty(), "the games hold no position to learn from");
    writeln!(out, "{} positions, and {} held out", examples.len(), tests.len())?;

    let atlas = Atlas::new();
    let mut random = Rng::with_seed(1);
    let mut optimiser = Optimiser::new(origin, course.has_network, &mut random);
    let checkpoint = output.with_extension("checkpoint");
    let digest = BuildHasherDefault::<DefaultHasher>::default().hash_one(origin.to_bytes());
    let heading = format!("{} positions, {course:?}, from {digest:x}\n", examples.len());
    let done = resume(&checkpoint, &heading, &mut optimiser)
        .with_context(|| format!("cannot resume from {}", checkpoint.display()))?;
    random.shuffle(&mut examples);
    for example in examples.iter_mut().skip(done as usize % 2).step_by(2) {
        atlas.mirror(example);
    }
    for epoch in done..course.epochs {
        let loss = study(&mut optimiser, &atlas, &mut examples, course, epoch);
        let model = optimiser.model();
        let errors = tests.iter().map(|test| model::loss(test, model.forward(&atlas, test).0).0);
        let held_out = errors.map(f64::from).sum::<f64>() / tests.len().max(1) as f64;
        writeln!(
            out,
            "epoch {}/{}: loss {loss:.6}, held out {held_out:.6}",
            epoch + 1,
            course.epochs
        )?;
        replace(
            &checkpoint,
            &[heading.as_bytes(), &(epoch + 1).to_le_bytes(), &optimiser.to_bytes()].concat(),
        )?;
    }
    replace(output, &optimiser.model().quantise().to_bytes())?;
    if checkpoint.exists() {
        fs::remove_file(checkpoint)?;
    }
    Ok(())
}

/// One pass over the examples, each of which is mirrored for the next. Returns their mean loss.
fn study(
    optimiser: &mut Optimiser,
    atlas: &Atlas,
    examples: &mut [Sample],
    course: Course,
    epoch: u32,
) -> f64 {
    let count = examples.len();
    let mut batches: Vec<_> = examples.chunks_mut(BATCH).collect();
    Rng::with_seed(epoch.into()).shuffle(&mut batches);
    let steps = batches.len() as f32;
    let mut loss = 0.0;
    for (step, batch) in batches.into_iter().enumerate() {
        let model = optimiser.model();
        let mut gradient = Model::zero(course.has_network);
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
fn resume(checkpoint: &Path, heading: &str, optimiser: &mut Optimiser) -> anyhow::Result<u32> {
    if !checkpoint.exists() {
        return Ok(0);
    }
    let bytes = fs::read(checkpoint)?;
    let bytes = bytes
        .strip_prefix(heading.as_bytes())
        .context("it is for other games or another course")?;
    let (epochs, state) = bytes.split_first_chunk().context("it is cut short")?;
    optimiser.restore(state)?;
    Ok(u32::from_le_bytes(*epochs))
}

/// Writes beside `path` and renames, so that a kill leaves the old file or the new.
pub(crate) fn replace(path: &Path, bytes: &[u8]) -> anyhow::Result<()> {
    let draft = path.with_extension("draft");
    fs::write(&draft, bytes)
        .and_then(|()| fs::rename(&draft, path))
        .with_context(|| format!("cannot write {}", path.display()))
}

#[cfg(test)]
mod tests {
    use super::*;
    use xiangqi_engine::Score;
    use xiangqi_engine::evaluation::terms::handwritten;
    use xiangqi_rules::samples::random_game;

    fn afresh(has_network: bool) -> Optimiser {
        Optimiser::new(&Weights::of_terms(handwritten()), has_network, &mut Rng::with_seed(0))
    }

    #[test]
    fn training_from_earlier_weights_starts_with_exactly_those() {
        let optimiser = Optimiser::new(&Weights::shipped(), true, &mut Rng::with_seed(0));
        assert!(optimiser.model().quantise() == *Weights::shipped());
    }

    #[test]
    fn training_lowers_the_loss_and_the_engine_agrees_with_the_trainer() {
        let positions: Vec<_> =
            (0..4).flat_map(|seed| random_game(seed, 80)).map(|(at, _)| at).collect();
        let sample = |at| Sample::new(at, Score::from_centi(150).win_chance(), 150);
        let mut examples: Vec<_> = positions.iter().map(sample).collect();
        let atlas = Atlas::new();
        let mut optimiser = afresh(true);
        let course = Course { has_network: true, epochs: 30, rate: 0.004, decay: 0.3 };
        let epoch = |epoch| study(&mut optimiser, &atlas, &mut examples, course, epoch);
        let losses: Vec<_> = (0..course.epochs).map(epoch).collect();
        assert!(losses[29] < losses[0] / 2.0, "{losses:?}");

        let model = optimiser.model();
        let weights = Weights::from_bytes(&model.quantise().to_bytes()).unwrap();
        let gap = |at| (model.forward(&atlas, &sample(at)).0 - weights.evaluate(at) as f32).abs();
        let mean_gap = positions.iter().map(gap).sum::<f32>() / positions.len() as f32;
        assert!(mean_gap < 12.0, "{mean_gap}");
    }

    #[test]
    fn a_checkpoint_of_another_course_is_refused() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("checkpoint");
        let mut optimiser = afresh(false);
        fs::write(&path, [&b"one\n"[..], &3u32.to_le_bytes(), &optimiser.to_bytes()].concat())
            .unwrap();
        assert_eq!(resume(&path, "one\n", &mut optimiser).unwrap(), 3);
        let error = resume(&path, "another\n", &mut optimiser).unwrap_err();
        assert!(error.to_string().contains("another course"));
    }

    #[test]
    fn a_bad_game_is_named_by_its_line() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("games.tsv");
        fs::write(&path, "4k4/9/9/9/9/9/9/9/9/R2K5 w\t1-0\ta0b1:5\n").unwrap();
        let error = format!("{:#}", samples::read(&path, |_, _| {}).unwrap_err());
        assert!(error.ends_with("line 1: a0b1 is illegal"), "{error}");
    }
}
