//! What an exercise says under the board.

use crate::controller::practice::Remark;
use crate::controller::scene::Tone;
use crate::model::coach::{Standing, Task};
use crate::model::judge::Ruling;
use crate::view::parts::{Icon, Status, Ui};

pub(super) fn status(ui: &Ui, remark: &Remark) -> Status {
    let hint = |text| Status::marked(Icon::HINT, Tone::Good, text);
    let of_move = |id, text: &String| ui.with(id, &[("move", text.into())]);
    match remark {
        Remark::Hitch(hitch) => ui.hitch_status(hitch),
        Remark::LookAt(position, mv) => hint(ui.coaching().look_at(position, *mv)),
        Remark::FollowArrow(None) => hint(ui.say("lesson-follow-arrow")),
        Remark::FollowArrow(Some(text)) => hint(of_move("practice-follow-arrow", text)),
        Remark::Continues => Status::marked(Icon::CHECK, Tone::Good, ui.say("puzzle-continues")),
        Remark::Judging => Status::plain(ui.say("puzzle-judging")),
        Remark::MateIn(moves) => {
            Status::plain(ui.with("puzzle-prompt-mate", &[("moves", moves.into())]))
        }
        Remark::WinMaterial => Status::plain(ui.say("puzzle-prompt-material")),
        Remark::ImproveOn(played) => Status::plain(of_move("puzzle-prompt-improve", played)),
        Remark::Slower => Status::marked(Icon::HINT, Tone::Note, ui.say("puzzle-slower")),
        Remark::Refuted { why, reply } => {
            let answer = reply.as_ref().map(|(side, text)| {
                ui.with(
                    "puzzle-answered",
                    &[("side", ui.side(*side).into()), ("move", text.into())],
                )
            });
            let text = why.as_ref().map(|why| ui.coaching().explanation(why)).or(answer);
            Status { result: Some(ui.say("puzzle-wrong")), ..failure(text.unwrap_or_default()) }
        }
        Remark::Solved { mate, gain } => {
            let story = mate.map(|name| ui.coaching().mate_story(name));
            let gain = || gain.as_ref().map(|tactic| ui.coaching().solution(tactic));
            success(ui.say("puzzle-solved"), story.or_else(gain))
        }
        Remark::YourMove => Status::plain(ui.say("lesson-your-move")),
        Remark::Collect(count) => {
            Status::plain(ui.with("lesson-collect", &[("count", count.into())]))
        }
        Remark::StepDone(mate) => {
            success(ui.say("lesson-done"), mate.map(|name| ui.coaching().mate_story(name)))
        }
        Remark::Mirrored => success(ui.say("lesson-done"), Some(ui.say("lesson-mirrored"))),
        Remark::StepsSkipped(count) => success(
            ui.say("lesson-done"),
            Some(ui.with("lesson-skipped", &[("count", count.into())])),
        ),
        Remark::WouldRepeat => {
            Status::marked(Icon::WARNING, Tone::Bad, ui.say("drill-would-repeat"))
        }
        Remark::Repeated => Status::marked(Icon::WARNING, Tone::Note, ui.say("drill-repeated")),
        Remark::Countdown(moves) => Status::marked(
            Icon::WARNING,
            Tone::Note,
            ui.with("status-limit", &[("count", moves.into())]),
        ),
        Remark::Missed { task, played } => failure(match task {
            Task::Collect => ui.say("lesson-stranded"),
            Task::Check => ui.say("lesson-no-check"),
            Task::Mate(_) => ui.say("lesson-no-mate"),
            Task::Any | Task::Play(_) => ui.say("lesson-other-move"),
            Task::Read(_) => of_move("lesson-misread", played),
        }),
        Remark::Drill { standing, is_defence, ruling } => {
            drill(ui, *standing, *is_defence, *ruling)
        }
    }
}

fn drill(ui: &Ui, standing: Standing, is_defence: bool, ruling: Option<Ruling>) -> Status {
    let [open, achieved, spoilt] = match is_defence {
        true => ["drill-open-hold", "drill-achieved-hold", "drill-spoilt-hold"],
        false => ["drill-open-win", "drill-achieved-win", "drill-spoilt-win"],
    };
    let ruling = ruling.map(|ruling| ui.ruling(ruling));
    match standing {
        Standing::Open(moves) => Status::plain(ui.with(open, &[("moves", moves.into())])),
        Standing::Achieved => success(ui.say(achieved), ruling),
        Standing::Spoilt => failure(ruling.unwrap_or_else(|| ui.say(spoilt))),
    }
}

fn success(heading: String, text: Option<String>) -> Status {
    let status = Status::marked(Icon::CHECK, Tone::Good, text.unwrap_or_default());
    Status { result: Some(heading), ..status }
}

fn failure(text: String) -> Status {
    Status::marked(Icon::CLOSE, Tone::Bad, text)
}
