//! The order of a review's work, which can be stopped anywhere and taken up again.

use std::collections::BTreeSet;
use std::sync::atomic::AtomicBool;

use serde::{Deserialize, Serialize};

use super::course::Course;
use super::look::{Effort, HASH_MEGABYTES, Length, Look, Looker};
use super::{Evidence, Review, ReviewedMove, Rewinder, Stage, praise};
use crate::grade::{MISTAKE, chance};
use crate::{Explanation, Grade, Scout};
use xiangqi_engine::Engine;
use xiangqi_rules::board::Position;
use xiangqi_rules::judge::Judge;

/// A move that seems to lose this much might be a mistake, and gets a second look.
const SUSPICIOUS: f32 = 0.12;
/// A second look that changes the chances by so much has not seen to the end, and gets a third.
const UNSETTLED: f32 = 0.1;
/// A piece that falls within so many plies was given away.
const PROMPT_LOSS: usize = 3;
/// The share of a deep pass that its first looks usually take.
const FIRST_LOOKS: f32 = 0.6;

/// A deep pass that is under way.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Work {
    /// One place for each position.
    looks: Vec<Option<Look>>,
    /// The longer looks that are left of this round. A round is chosen whole, from the rounds
    /// before it, so the order in which its looks end does not matter.
    round: BTreeSet<usize>,
}

/// How far a deep pass has got.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Headway {
    /// The first ply that has had no deep look, while there is one.
    pub ply: Option<usize>,
    /// From 0 to 1.
    pub share: f32,
}

impl Work {
    fn unseen(&self) -> Vec<usize> {
        (0..self.looks.len()).filter(|&ply| self.looks[ply].is_none()).collect()
    }

    /// How many second looks a game gets, which bounds a review's time.
    fn allowance(&self) -> usize {
        6 + self.looks.len() / 3
    }

    fn spent(&self) -> usize {
        self.looks.iter().flatten().map(|look| look.length.extra()).sum()
    }

    /// Where the allowance is short, the verdicts that are nearest to changing come first.
    fn next_round(&self, game: &Judge, course: &Course) -> BTreeSet<usize> {
        let verdicts: Vec<_> = (0..course.plies()).map(|ply| course.verdict(ply)).collect();
        let mut suspects: Vec<_> =
            (0..verdicts.len()).filter(|&ply| verdicts[ply].loss >= SUSPICIOUS).collect();
        let clarity = |ply: usize| (verdicts[ply].loss - MISTAKE).abs();
        suspects.sort_by(|&a, &b| clarity(a).total_cmp(&clarity(b)));
        let finds = (0..verdicts.len())
            .filter(|&ply| praise::stands_out(game, ply, &verdicts[ply], course.otherwise(ply)));
        let (mut round, mut spent) = (BTreeSet::new(), self.spent());
        for ply in suspects.into_iter().flat_map(|ply| course.grounds(ply)).chain(finds) {
            let Some((look, next)) = self.looks[ply].as_ref().zip(self.next_look(ply)) else {
                continue;
            };
            let cost = next.extra() - look.length.extra();
            if spent + cost <= self.allowance() && round.insert(ply) {
                spent += cost;
            }
        }
        round
    }

    /// The length of the next look at `ply`, if another could tell more.
    fn next_look(&self, ply: usize) -> Option<Length> {
        match &self.looks[ply] {
            None => Some(Length::Deep),
            Some(look) if look.moves.is_empty() => None,
            Some(Look { length: Length::Deep, .. }) => Some(Length::Second),
            Some(Look { length: Length::Second, is_unsettled: true, .. }) => Some(Length::Third),
            Some(_) => None,
        }
    }

    /// The looks that are to be taken before anything more is decided.
    fn due(&self) -> Vec<(usize, Length)> {
        let plies = self.unseen().into_iter().chain(self.round.iter().copied());
        plies.filter_map(|ply| Some((ply, self.next_look(ply)?))).collect()
    }

    fn take(&mut self, ply: usize, look: Look) {
        let scores = self.looks[ply].as_ref().and_then(|earlier| earlier.score).zip(look.score);
        let is_unsettled =
            scores.is_some_and(|(was, is)| (chance(was) - chance(is)).abs() >= UNSETTLED);
        self.looks[ply] = Some(Look { is_unsettled, ..look });
        self.round.remove(&ply);
    }

    pub fn headway(&self) -> Headway {
        let unseen = self.unseen();
        let seen = 1.0 - unseen.len() as f32 / self.looks.len().max(1) as f32;
        let seen_again = (self.spent() as f32 / self.allowance() as f32).min(1.0);
        let share = FIRST_LOOKS * seen + (1.0 - FIRST_LOOKS) * seen_again;
        Headway { ply: unseen.first().copied(), share }
    }

    /// Stored work may have been edited.
    fn fits(&self, game: &Judge) -> bool {
        let is_legal = |(look, position): (&Option<Look>, &Position)| {
            let first = look.as_ref().and_then(|look| look.moves.first());
            first.is_none_or(|&mv| position.is_legal(mv))
        };
        self.looks.len() == game.positions().len()
            && self.round.iter().all(|&ply| ply < self.looks.len())
            && self.looks.iter().zip(game.positions()).all(is_legal)
    }
}

/// Carries on the review of `game` from `so_far`, and hands it to `report` after each step: the
/// graph first, and the verdicts last. If `stop` is set it returns what it has, from which a later
/// call comes to the same end.
pub fn review(
    game: &Judge,
    mut so_far: Review,
    effort: Effort,
    stop: &AtomicBool,
    report: &mut dyn FnMut(&Review),
) -> Review {
    so_far.keep_agreeing_with(game);
    let looker = Looker { game: Rewinder::of(game), effort, stop };
    let mut work = match &so_far.stage {
        Stage::Deep => return so_far,
        Stage::Deepening(work) if work.fits(game) => work.clone(),
        _ => Work { looks: vec![None; game.positions().len()], round: BTreeSet::new() },
    };
    if so_far.moves.len() < game.moves().len() {
        let Some(moves) = quick_pass(looker) else { return so_far };
        so_far.moves = moves;
        report(&so_far);
    }
    loop {
        looker.look(&work.due(), |ply, look| {
            work.take(ply, look);
            so_far.stage = Stage::Deepening(work.clone());
            report(&so_far);
        });
        if looker.is_stopped() {
            return so_far;
        }
        let looks: Vec<_> = work.looks.iter().flatten().cloned().collect();
        let course = Course::new(game, &looks);
        work.round = work.next_round(game, &course);
        if work.round.is_empty() {
            let Some(moves) = verdicts(looker, &course) else { return so_far };
            let finished = Review { moves, stage: Stage::Deep };
            report(&finished);
            return finished;
        }
    }
}

fn quick_pass(looker: Looker) -> Option<Vec<ReviewedMove>> {
    let game = looker.game.game;
    let mut looks = vec![None; game.positions().len()];
    let plies: Vec<_> = (0..looks.len()).map(|ply| (ply, Length::Glance)).collect();
    looker.look(&plies, |ply, look| looks[ply] = Some(look));
    let looks: Vec<_> = looks.into_iter().collect::<Option<_>>()?;
    let course = Course::new(game, &looks);
    let ungraded = |ply| ReviewedMove { grade: Grade::Good, ..course.verdict(ply) };
    Some((0..course.plies()).map(ungraded).collect())
}

/// The grades, with the lines behind them.
fn verdicts(looker: Looker, course: &Course) -> Option<Vec<ReviewedMove>> {
    let mut scout = Scout { engine: &mut Engine::new(HASH_MEGABYTES), stop: looker.stop };
    let mut moves = Vec::<ReviewedMove>::new();
    for ply in 0..course.plies() {
        let mut verdict = course.verdict(ply);
        if verdict.grade >= Grade::Inaccuracy {
            let before = looker.game.at(ply);
            let best = scout.complete(&before, &course.line(ply));
            let reply = scout.complete(&looker.game.at(ply + 1), &course.line(ply + 1));
            if verdict.grade == Grade::Mistake
                && let Some(Explanation::Allows { tactic, lapse }) =
                    Explanation::find(&before, verdict.played, &best, &reply, verdict.cost())
                && (tactic.is_decisive() && !tactic.is_mate())
                && (lapse.is_some() || tactic.line.len() <= PROMPT_LOSS)
            {
                verdict.grade = Grade::Blunder;
            }
            verdict.evidence = Some(Evidence { best, reply });
        }
        // One combination is praised once.
        if moves.iter().nth_back(1).is_none_or(|previous| previous.praise.is_none()) {
            verdict.praise = praise::find(&mut scout, looker.game, course, ply, &verdict);
        }
        moves.push(verdict);
    }
    (!looker.is_stopped()).then_some(moves)
}
