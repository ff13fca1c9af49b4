//! What the solver's screen shows.

use super::{Event, Search, Solver};
use crate::controller::context::Context;
use crate::controller::control::Control;
use crate::controller::hand::Hitch;
use crate::controller::scene::{Scene, Tone};
use crate::controller::script::{self, SpokenMove, WrittenMove};
use crate::model::coach::MateName;
use crate::model::judge::{Outcome, Ruling};
use crate::model::solver::{Solution, worth};

#[derive(Clone, Debug)]
pub(crate) struct Shown {
    pub(crate) scene: Scene,
    pub(crate) remark: Remark,
    pub(crate) spoken: Option<SpokenMove>,
    pub(crate) strip: Vec<WrittenMove>,
    pub(crate) tools: [Control<Event>; 4],
    pub(crate) play: Control<Event>,
}

#[derive(Clone, Debug)]
pub(crate) enum Remark {
    Hitch(Hitch),
    /// Nothing is known yet.
    Searching,
    Over(Ruling, Option<MateName>),
    Verdict {
        /// Its count of moves is from the position on the board.
        solution: Solution,
        /// How long it was searched, unless that was cut short or still goes on.
        seconds: Option<u32>,
        is_searching: bool,
        tried: Option<Try>,
        /// The line's next move, and whether it is the only one.
        next: Option<(String, bool)>,
        /// The move that tempts here, and what it leads to.
        trap: Option<(String, Solution)>,
    },
}

/// The move that the player has just tried in place of the solver's.
#[derive(Clone, Debug)]
pub(crate) struct Try {
    pub(crate) text: String,
    pub(crate) is_worse: bool,
}

impl Solver {
    pub(in crate::controller) fn show(&self, cx: &Context) -> Shown {
        let (inquiry, game) = (&self.inquiry, self.board());
        let ruling = game.ruling();
        let mut scene = Scene::after(&game, self.flipped).with_hand(
            game.position(),
            &self.hand,
            ruling.is_none(),
        );
        let next = inquiry.line().get(inquiry.stepped).copied();
        let trap = inquiry.pointers.trap.as_ref().filter(|trap| trap.ply == inquiry.stepped);
        if self.hand.held.is_none() {
            scene.arrows.extend(next.map(|mv| (mv, Tone::Good)));
        }
        let write = |mv| cx.notation().write(game.position(), mv);
        let remark = match (self.hand.hitch(game.position()), ruling, &inquiry.solution) {
            (Some(hitch), ..) => Remark::Hitch(hitch),
            (_, Some(ruling), _) => Remark::Over(ruling, scene.mark_mate(&game)),
            (.., None) if inquiry.is_searching() => Remark::Searching,
            (.., solution) => {
                let mut solution = solution.clone().unwrap_or_default();
                let winners_moves = game.positions().iter().rev().skip(1).take(inquiry.stepped);
                let played = winners_moves
                    .filter(|at| Some(at.turn()) == solution.outcome.and_then(Outcome::winner));
                solution.mate_in =
                    solution.mate_in.map(|moves| moves.saturating_sub(played.count() as u16));
                Remark::Verdict {
                    seconds: matches!(inquiry.search, Search::Pointing | Search::Finished)
                        .then_some(inquiry.seconds),
                    is_searching: inquiry.search == Search::Running,
                    tried: self.tried(solution.outcome, cx),
                    next: next.map(|mv| {
                        (write(mv), inquiry.pointers.only_moves.contains(&inquiry.stepped))
                    }),
                    trap: trap.map(|trap| (write(trap.tried), trap.refutation.clone())),
                    solution,
                }
            }
        };
        let thinking = match inquiry.is_searching() && !inquiry.is_proved() {
            true => Control::new(Event::Stop),
            false => Control::new(Event::ThinkLonger).enabled(self.may_think_longer()),
        };
        Shown {
            scene,
            remark,
            spoken: script::spoken(&game),
            strip: script::strip(&game, cx.notation()),
            tools: [
                Control::new(Event::Previous)
                    .enabled(inquiry.stepped > 0 || !self.earlier.is_empty()),
                Control::new(Event::Next).enabled(next.is_some()).stressed(next.is_some()),
                Control::new(Event::ShowTrap).enabled(inquiry.pointers.trap.is_some()),
                thinking,
            ],
            play: Control::new(Event::Play).enabled(inquiry.game.ruling().is_none()),
        }
    }

    fn tried(&self, outcome: Option<Outcome>, cx: &Context) -> Option<Try> {
        let inquiry = Some(&self.inquiry)
            .filter(|inquiry| inquiry.stepped == 0 && !self.earlier.is_empty())?;
        let WrittenMove { side, text, .. } =
            script::latest(&inquiry.game, 1, cx.notation()).pop()?;
        let is_worse = outcome
            .zip(inquiry.instead)
            .is_some_and(|(now, before)| worth(now, side) < worth(before, side));
        Some(Try { text, is_worse })
    }
}
