//! The story of a game in two or three sentences: how it began, how it turned, and how it ended.

use super::{LEADING, Moment, Review, Viewpoint, WINNING};
use crate::Explanation;
use xiangqi_engine::book;
use xiangqi_rules::board::Side;
use xiangqi_rules::judge::{Judge, Outcome};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Episode {
    /// The id of the opening's name, and who left the book at which move.
    Opening(&'static str, Option<(Side, u16)>),
    /// The worst mistake that did not decide the game, and whether it went unpunished.
    Slip(Box<Moment>, bool),
    /// Nobody made a mistake.
    Clean,
    /// The mistake after which its side was always behind, and whether that side lost.
    Decided(Box<Moment>, bool),
    /// This side led from this move on, by no single mistake of the other.
    Outplayed(Side, u16),
    /// This side was ahead on the board at the end, and yet did not win.
    Unrewarded(Side),
    /// This side was winning at this move, and the game came level again.
    Escaped(Side, u16),
    /// Neither side was ahead at the end.
    Level,
}

pub(super) fn tell(review: &Review, game: &Judge, view: Viewpoint) -> Vec<Episode> {
    let ending = ending(review, game, view);
    let decided = match &ending {
        Some(Episode::Decided(moment, _)) => Some(moment.ply),
        _ => None,
    };
    let mistakes = review.mistakes(Viewpoint { player: None, ..view });
    let slip = mistakes.iter().find(|&&ply| decided.is_none_or(|decided| ply + 1 < decided));
    let middle = match slip.and_then(|&ply| review.moment(game, ply, view)) {
        Some(moment) => {
            let reason = moment.fault.as_ref().and_then(|fault| fault.reason.as_ref());
            let is_unpunished = matches!(reason, Some(Explanation::Allows { .. }))
                && review.verdicts().get(moment.ply + 1).is_some_and(|reply| reply.is_blamed());
            Some(Episode::Slip(moment.into(), is_unpunished))
        }
        None => (mistakes.is_empty() && ending.is_some()).then_some(Episode::Clean),
    };
    let opening = if view.first_ply == 0 { opening(game) } else { None };
    opening.into_iter().chain(middle).chain(ending).collect()
}

fn opening(game: &Judge) -> Option<Episode> {
    let left = book::departure(game).map(|ply| &game.positions()[ply]);
    let left = left.map(|position| (position.turn(), position.move_number()));
    Some(Episode::Opening(book::name(game)?, left))
}

fn ending(review: &Review, game: &Judge, view: Viewpoint) -> Option<Episode> {
    let verdicts = review.verdicts();
    let last = verdicts.get(view.first_ply..)?.last()?;
    let number = |ply: usize| game.positions()[ply].move_number();
    let Some(leader) = Side::ALL.into_iter().find(|&side| last.chance_of(side) > LEADING) else {
        let mut plies = (view.first_ply..verdicts.len()).rev();
        let was_winning = plies.find_map(|ply| {
            let side = Side::ALL.into_iter().find(|&s| verdicts[ply].chance_of(s) >= WINNING)?;
            Some(Episode::Escaped(side, number(ply)))
        });
        return was_winning.or(Some(Episode::Level));
    };
    if view.outcome.is_some_and(|outcome| outcome.winner() != Some(leader)) {
        return Some(Episode::Unrewarded(leader));
    }
    if let Some(ply) = review.last_chance(!leader, view) {
        let has_lost = view.outcome.and_then(Outcome::winner).is_some();
        return Some(Episode::Decided(review.moment(game, ply, view)?.into(), has_lost));
    }
    let ahead = verdicts.iter().rev().take_while(|m| m.chance_of(leader) > LEADING).count();
    Some(Episode::Outplayed(leader, number((verdicts.len() - ahead).max(view.first_ply))))
}
