//! Where a player goes wrong, over all their games. It concludes nothing from too few.

mod digest;

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::sync::Arc;

pub use digest::{Accuracy, Digest, Failing, Phase, Slip};

use xiangqi_engine::Level;
use xiangqi_rules::board::Side;
use xiangqi_rules::judge::Outcome;

/// Below so many games there are no figures, and below so many reviews no accuracy or mistakes.
pub const FEWEST_GAMES: usize = 5;
/// A phase is called the weakest only with so many moves, and so far below the next.
const FEWEST_MOVES: usize = 30;
const CLEAR_GAP: u8 = 5;
/// A kind of mistake is called a habit only if it comes in so many games.
const FEWEST_REPEATS: usize = 3;
const OPENINGS_SHOWN: usize = 8;
const GAMES_PLOTTED: usize = 60;

/// One finished game of the player's.
#[derive(Clone, Debug, PartialEq)]
pub struct Sample {
    pub side: Side,
    /// `None` against a person.
    pub level: Option<Level>,
    pub opening: Option<String>,
    pub outcome: Outcome,
    pub digest: Option<Arc<Digest>>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Form {
    pub won: u32,
    pub drawn: u32,
    pub lost: u32,
}

impl Form {
    pub const fn games(self) -> u32 {
        self.won + self.drawn + self.lost
    }

    fn add(&mut self, game: &Sample) {
        match game.outcome.winner() {
            None => self.drawn += 1,
            Some(winner) if winner == game.side => self.won += 1,
            Some(_) => self.lost += 1,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Forms {
    /// Games against people come first.
    pub by_level: Vec<(Option<Level>, Form)>,
    pub by_side: Vec<(Side, Form)>,
    /// The commonest, each with the side that the player had.
    pub by_opening: Vec<(String, Side, Form)>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Skill {
    pub by_phase: [(Phase, Accuracy); 3],
    /// Of each of the latest games, in order.
    pub over_time: Vec<u8>,
    /// The commonest first. Each slip has the index of its game, and the latest come first.
    pub failings: Vec<(Failing, Vec<(usize, Slip)>)>,
    pub weakest: Option<Phase>,
    pub habit: Option<Failing>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Findings {
    pub games: usize,
    pub reviewed: usize,
    pub forms: Option<Forms>,
    pub skill: Option<Skill>,
}

impl Findings {
    /// `games` are in the order in which they were played.
    pub fn of(games: &[Sample]) -> Self {
        let digests = games
            .iter()
            .enumerate()
            .filter_map(|(index, game)| Some((index, game.digest.as_deref()?)));
        let digests: Vec<_> = digests.collect();
        Self {
            games: games.len(),
            reviewed: digests.len(),
            forms: (games.len() >= FEWEST_GAMES).then(|| forms(games)),
            skill: (digests.len() >= FEWEST_GAMES).then(|| skill(&digests)),
        }
    }
}

fn forms_by<'a, K: Ord>(
    games: &'a [Sample],
    key: impl Fn(&'a Sample) -> Option<K>,
) -> Vec<(K, Form)> {
    let mut forms = BTreeMap::<K, Form>::new();
    for game in games {
        if let Some(key) = key(game) {
            forms.entry(key).or_default().add(game);
        }
    }
    forms.into_iter().collect()
}

fn forms(games: &[Sample]) -> Forms {
    let mut openings = forms_by(games, |game| Some((game.opening.as_ref()?, game.side.index())));
    openings.sort_by_key(|(_, form)| Reverse(form.games()));
    openings.truncate(OPENINGS_SHOWN);
    let sides = forms_by(games, |game| Some(game.side.index()));
    Forms {
        by_level: forms_by(games, |game| Some(game.level)),
        by_side: sides.into_iter().map(|(side, form)| (Side::ALL[side], form)).collect(),
        by_opening: openings
            .into_iter()
            .map(|((name, side), form)| (name.clone(), Side::ALL[side], form))
            .collect(),
    }
}

fn skill(digests: &[(usize, &Digest)]) -> Skill {
    let by_phase = Phase::ALL.map(|phase| {
        let each = digests.iter().map(|(_, digest)| digest.phases[phase as usize]);
        (phase, each.fold(Accuracy::default(), Accuracy::plus))
    });
    let latest = &digests[digests.len().saturating_sub(GAMES_PLOTTED)..];
    let mut failings = BTreeMap::<_, Vec<_>>::new();
    for (game, digest) in digests.iter().rev() {
        for slip in &digest.slips {
            failings.entry(slip.failing).or_default().push((*game, slip.clone()));
        }
    }
    let mut failings: Vec<_> = failings.into_iter().collect();
    failings.sort_by_key(|(failing, slips)| (*failing == Failing::Other, Reverse(slips.len())));
    let is_habit = |(failing, slips): &&(Failing, Vec<(usize, Slip)>)| {
        *failing != Failing::Other && slips.chunk_by(|a, b| a.0 == b.0).count() >= FEWEST_REPEATS
    };
    Skill {
        by_phase,
        over_time: latest.iter().filter_map(|(_, digest)| digest.accuracy().percent()).collect(),
        weakest: weakest(&by_phase),
        habit: failings.first().filter(is_habit).map(|(failing, _)| *failing),
        failings,
    }
}

fn weakest(phases: &[(Phase, Accuracy)]) -> Option<Phase> {
    let known = phases.iter().filter(|(_, accuracy)| accuracy.moves >= FEWEST_MOVES);
    let mut known: Vec<_> =
        known.filter_map(|&(phase, accuracy)| Some((accuracy.percent()?, phase))).collect();
    known.sort_by_key(|&(percent, _)| percent);
    match known[..] {
        [(lowest, phase), (next, _), ..] if next - lowest >= CLEAR_GAP => Some(phase),
        _ => None,
    }
}
