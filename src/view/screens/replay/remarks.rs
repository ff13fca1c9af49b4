//! What is said of the position on the board: by the record or the review.

use dioxus::prelude::*;

use crate::controller::replay::{Replay, Study};
use crate::model::board::{Move, Position, Side};
use crate::model::book;
use crate::model::coach::{Grade, Verdict};
use crate::view::board::{Scene, Tone};
use crate::view::parts::{Icon, Status, Ui};

pub(super) fn panel(ui: &Ui, replay: &Replay, scene: &mut Scene) -> Element {
    if let Some(refusal) = ui.hand_status(replay.position(), &replay.hand) {
        return ui.status(refusal);
    }
    match &replay.study {
        Study::Analysing(analysis) if replay.position().has_legal_move() => {
            super::analysis::panel(ui, replay.position(), analysis, scene)
        }
        Study::Retrying { node, played, verdict, .. } => {
            let is_answered = *node != replay.node;
            ui.status(retry(ui, replay.position(), *played, is_answered.then_some(verdict), scene))
        }
        _ => {
            let lines = [review(ui, replay, scene), record(ui, replay, scene), summary(ui, replay)];
            let spoken = Status::default().after_move(ui, &replay.judge).spoken;
            ui.panel(None, rsx! { span { class: "unseen", "{spoken} " } {lines.into_iter()} })
        }
    }
}

fn review(ui: &Ui, replay: &Replay, scene: &mut Scene) -> Element {
    let (Some(reviewed), [.., before, _]) = (replay.reviewed(), replay.judge.positions()) else {
        return rsx! {};
    };
    let is_secret = replay.withholds_better_move();
    // To say what was missed is to give the better move away.
    let why = replay.explanation.as_ref().filter(|why| !(is_secret && why.is_instead()));
    let better = (reviewed.grade >= Grade::Inaccuracy && !is_secret).then_some(reviewed.best);
    let mut marks = why.map(|why| why.marks()).unwrap_or_default();
    if marks.advice.is_empty() {
        marks.advice.extend(better);
    }
    scene.mark(&marks);
    let text = why.map(|why| ui.coaching().explanation(why));
    let text = text.or_else(|| is_secret.then(|| ui.say("review-better-exists")));
    rsx! {
        b { class: grade_class(reviewed.grade), "data-testid": "grade", {ui.coaching().verdict(before, reviewed.played, reviewed.grade)} }
        if let Some(text) = text { p { "{text}" } }
        if let Some(better) = better { b { class: "text-good", {ui.coaching().better(before, better)} } }
    }
}

pub(super) fn grade_class(grade: Grade) -> &'static str {
    match grade {
        Grade::Best | Grade::Good => "text-good",
        Grade::Inaccuracy => "text-warn",
        Grade::Mistake | Grade::Blunder => "text-bad",
    }
}

/// The move, its comment, and how the game ended.
fn record(ui: &Ui, replay: &Replay, scene: &mut Scene) -> Element {
    let (game, judge) = (&replay.saved.game, &replay.judge);
    let heading = match (judge.positions(), judge.moves()) {
        _ if replay.reviewed().is_some() => None,
        ([.., before, _], &[.., mv]) => {
            let marks = game
                .glyphs(replay.node)
                .iter()
                .filter_map(|&n| ["", "!", "?", "!!", "??", "!?", "?!"].get(usize::from(n)));
            let written = ui.cx.notation().write(before, mv) + &marks.copied().collect::<String>();
            Some(format!("{}. {} {written}", before.move_number(), ui.side(before.turn())))
        }
        _ => None,
    };
    let is_end = replay.ply() == replay.review_length() && replay.departure().is_none();
    let stored = replay.saved.table.as_ref().and_then(|table| table.ruling).filter(|_| is_end);
    let ruling = stored.or_else(|| judge.ruling().filter(|_| !judge.position().has_legal_move()));
    let result = ruling
        .map(|ruling| ui.ruling(ruling))
        .or_else(|| game.outcome.filter(|_| is_end).map(|o| ui.outcome(o)));
    let (comment, unplayable) = (game.comment(replay.node), game.unplayable(replay.node));
    let is_bare = comment.is_empty() && result.is_none() && replay.explanation.is_none();
    let aside = match book::name(judge) {
        _ if replay.is_trying() => Some(ui.say("trying-a-line")),
        _ if replay.departure().is_some() => Some(ui.say("in-a-variation")),
        _ if replay.ply() > replay.review_length() => Some(ui.say("taken-back")),
        _ if replay.ply() == 0 && is_bare => Some(ui.say("replay-help")),
        opening => {
            opening.filter(|_| is_bare && judge.position().move_number() <= 12).map(|id| ui.say(id))
        }
    };
    rsx! {
        if let Some(heading) = heading { b { "{heading}" } }
        if let Some(result) = result { b { "data-testid": "result", "{result}" } }
        if let Some(story) = ui.name_mate(judge, scene) { p { "{story}" } }
        if !comment.is_empty() { p { class: "selectable", "data-testid": "comment", {without_diagrams(comment)} } }
        if !unplayable.is_empty() {
            p { class: "soft", {ui.say("unplayable")} for (mv , comment) in unplayable { " {mv} {comment}" } }
        }
        if let Some(aside) = aside { p { class: "soft", "{aside}" } }
    }
}

/// The review's progress, and then its verdict on the whole game at either end of it.
fn summary(ui: &Ui, replay: &Replay) -> Element {
    let (review, length) = (&replay.saved.review, replay.review_length());
    if matches!(replay.study, Study::Reviewing) {
        // Hidden from the live region, which would read out every step.
        let text =
            ui.with("reviewing", &[("percent", (100 * review.moves.len() / length.max(1)).into())]);
        return rsx! { p { class: "soft", "aria-hidden": "true", "{text}" } };
    }
    let is_at_an_end = [0, length].contains(&replay.ply()) && replay.departure().is_none();
    if length == 0 || !replay.is_reviewed() || !is_at_an_end {
        return rsx! {};
    }
    let [red, black] = Side::ALL.map(|side| {
        review.accuracy(side).map_or("–".to_owned(), |percent| format!("{percent}%"))
    });
    let arguments =
        [("red", red.into()), ("black", black.into()), ("count", replay.mistakes().len().into())];
    rsx! { p { "data-testid": "accuracy", {ui.with("accuracy", &arguments)} } }
}

/// `verdict` is `None` until a move is tried, and holds `None` until that is judged.
fn retry(
    ui: &Ui,
    position: &Position,
    played: Move,
    verdict: Option<&Option<Verdict>>,
    scene: &mut Scene,
) -> Status {
    match verdict {
        None => {
            scene.arrows.push((played, Tone::Note));
            let arguments = [
                ("side", ui.side(position.turn()).into()),
                ("move", ui.cx.notation().write(position, played).into()),
            ];
            Status::marked(Icon::AIM, Tone::Note, ui.with("retry-prompt", &arguments))
        }
        Some(None) => Status::plain(ui.say("status-considering")),
        Some(Some(Verdict::Solved)) => {
            Status::marked(Icon::CHECK, Tone::Good, ui.say("retry-solved"))
        }
        Some(Some(Verdict::Wrong { why: Some(why), .. })) if !why.is_instead() => {
            scene.mark(&why.marks());
            Status::marked(Icon::STOP, Tone::Bad, ui.coaching().explanation(why))
        }
        Some(Some(_)) => Status::marked(Icon::STOP, Tone::Bad, ui.say("retry-wrong")),
    }
}

/// Some programs embed a diagram in a comment as `[fen=…]label[/fen]`. Only the label is shown.
fn without_diagrams(mut comment: &str) -> String {
    let mut shown = String::new();
    while let Some((before, rest)) = comment.split_once("[fen=")
        && let Some((diagram, after)) = rest.split_once("[/fen]")
        && let Some((_, label)) = diagram.split_once(']')
    {
        shown.extend([before, label]);
        comment = after;
    }
    shown + comment
}

#[cfg(test)]
mod tests {
    #[test]
    fn a_diagram_in_a_comment_shows_as_its_label_and_other_brackets_stay() {
        let shown = super::without_diagrams("[1] [fen=3k5/9 w]甲[/fen]、[fen=9]乙[/fen] [fen=");
        assert_eq!(shown, "[1] 甲、乙 [fen=");
    }
}
