//! A puzzle on the board.

use dioxus::prelude::*;

use super::exercise::{self, Controls};
use crate::controller::practice::{Event, Solving, Source};
use crate::model::coach::{Goal, Puzzle, Verdict};
use crate::view::board::{Scene, Tone};
use crate::view::parts::{Icon, SeatLabel, Status, Ui};

pub(super) fn stage(ui: &Ui, solving: &Solving) -> Element {
    let (desk, side) = (&solving.desk, solving.puzzle.position.turn());
    let title = match solving.source {
        Source::Daily => ui.say("practice-daily"),
        Source::Rated(None) => ui.say("puzzles"),
        Source::Rated(Some(theme)) => ui.say(&format!("puzzle-theme-{}", theme.id())),
        Source::Mistakes => ui.say("practice-mistakes"),
    };
    let mut scene = exercise::scene(desk, side, solving.may_move());
    let status =
        exercise::interruption(ui, desk, true).unwrap_or_else(|| status(ui, solving, &mut scene));
    let controls = match solving.verdict {
        Some(Verdict::Solved) => {
            Controls::Done(Box::new(ui.action("practice-next-puzzle", Event::Next)))
        }
        Some(Verdict::Wrong { .. } | Verdict::Slower) => Controls::Wrong,
        _ => Controls::Open,
    };
    let (name, detail) = (goal(ui, &solving.puzzle), detail(ui, solving));
    rsx! {
        div { class: "stage",
            {ui.bar(&title, rating(ui, solving))}
            {ui.seat(SeatLabel { side, name, detail, chip: None, clock: None, turned: false })}
            {ui.board(scene)}
            {ui.status(status.after_move(ui, &desk.judge))}
            {ui.move_strip(&desk.judge)}
            {exercise::controls(ui, controls)}
        }
    }
}

/// "Red mates in 3".
pub(super) fn goal(ui: &Ui, puzzle: &Puzzle) -> String {
    let side = ("side", ui.side(puzzle.position.turn()).into());
    match puzzle.goal {
        Goal::Mate(moves) => ui.with("puzzle-goal-mate", &[side, ("moves", moves.into())]),
        Goal::Material => ui.with("puzzle-goal-material", &[side]),
        Goal::Improve { .. } => ui.with("puzzle-goal-improve", &[side]),
    }
}

fn detail(ui: &Ui, solving: &Solving) -> String {
    match solving.puzzle.goal {
        Goal::Improve { .. } => ui.say("puzzle-from-your-game"),
        _ => ui.with("puzzle-difficulty", &[("rating", solving.puzzle.rating.into())]),
    }
}

fn rating(ui: &Ui, solving: &Solving) -> Element {
    let rating = ui.cx.progress.rating();
    let id = if rating.is_provisional() {
        "practice-provisional-rating"
    } else {
        "practice-your-rating"
    };
    rsx! {
        if solving.source != Source::Mistakes {
            span { class: "own-rating", "data-testid": "rating",
                {ui.with(id, &[("rating", rating.value().into())])}
                // An early step is the estimate finding its place, and no gain or loss of the player's.
                if !rating.is_provisional() { {super::rating::change(solving.rating_change)} }
            }
        }
    }
}

fn status(ui: &Ui, solving: &Solving, scene: &mut Scene) -> Status {
    match &solving.verdict {
        _ if solving.is_judging => Status::plain(ui.say("puzzle-judging")),
        None => Status::plain(prompt(ui, solving, scene)),
        Some(Verdict::Continues(_)) => {
            Status::marked(Icon::CHECK, Tone::Good, ui.say("puzzle-continues"))
        }
        Some(Verdict::Slower) => Status::marked(Icon::HINT, Tone::Note, ui.say("puzzle-slower")),
        Some(Verdict::Wrong { reply, why }) => {
            let marks = why.as_ref().map(|why| why.marks());
            let dangers = marks.map_or_else(|| Vec::from_iter(*reply), |marks| marks.dangers);
            scene.arrows.extend(dangers.into_iter().map(|mv| (mv, Tone::Bad)));
            let answer = reply.map(|mv| ui.cx.notation().write(solving.desk.position(), mv));
            let side = ("side", ui.side(solving.desk.position().turn()).into());
            let answer = answer.map(|mv| ui.with("puzzle-answered", &[side, ("move", mv.into())]));
            let text = why.as_ref().map(|why| ui.coaching().explanation(why)).or(answer);
            let status = Status::marked(Icon::CLOSE, Tone::Bad, text.unwrap_or_default());
            Status { result: Some(ui.say("puzzle-wrong")), ..status }
        }
        Some(Verdict::Solved) => {
            let gain = solving.solution.as_ref().filter(|tactic| !tactic.is_mate());
            let text = ui
                .name_mate(&solving.desk.judge, scene)
                .or_else(|| gain.map(|tactic| ui.coaching().solution(tactic)));
            exercise::success(ui.say("puzzle-solved"), text.unwrap_or_default())
        }
    }
}

fn prompt(ui: &Ui, solving: &Solving, scene: &mut Scene) -> String {
    match solving.puzzle.goal {
        Goal::Mate(moves) => {
            let left = usize::from(moves).saturating_sub(solving.desk.judge.moves().len() / 2);
            ui.with("puzzle-prompt-mate", &[("moves", left.into())])
        }
        Goal::Material => ui.say("puzzle-prompt-material"),
        Goal::Improve { played } => {
            scene.arrows.push((played, Tone::Bad));
            let written = ui.cx.notation().write(&solving.puzzle.position, played);
            ui.with("puzzle-prompt-improve", &[("move", written.into())])
        }
    }
}
