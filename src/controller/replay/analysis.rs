//! Live analysis of the position on the board.

use std::time::Duration;

use super::{Event, Replay, Study};
use crate::controller::context::Context;
use crate::controller::control::Control;
use crate::controller::scene::{Scene, Tone};
use crate::controller::script::{self, WrittenMove};
use crate::controller::thinking::Request;
use crate::model::board::{Move, Position, Side};
use crate::model::engine::{Analysis, Limits, Line, Score};

pub(crate) const MOST_LINES: u8 = 5;
/// A phone that is left on the table should not run flat.
const LONGEST_ANALYSIS: Duration = Duration::from_secs(60);
/// More than fit on a line.
const MOVES_OF_A_LINE: usize = 10;
/// More would hide the board.
const MOST_ARROWS: usize = 3;

/// The analysis of one position.
#[derive(Clone, Debug, Default)]
pub(super) struct Probe {
    found: Analysis,
    is_finished: bool,
    left_out: Vec<Move>,
}

#[derive(Clone, Debug)]
pub(crate) struct EngineLines {
    /// The move that led to the position.
    pub(crate) after: Option<WrittenMove>,
    pub(crate) mover: Side,
    /// The best first, with their scores for the mover.
    pub(crate) lines: Vec<(Score, Vec<String>)>,
    pub(crate) depth: u32,
    pub(crate) is_running: bool,
    pub(crate) left_out: Vec<String>,
}

impl Probe {
    pub(super) fn leaves_out_any(&self) -> bool {
        !self.left_out.is_empty()
    }

    /// The best move, if there is another.
    fn dispensable(&self, position: &Position) -> Option<Move> {
        let has_other = position.legal_moves().len() > self.left_out.len() + 1;
        self.found.lines.first().filter(|_| has_other).map(|line| line.moves[0])
    }

    pub(super) fn actions(&self, position: &Position) -> [Control<Event>; 2] {
        [
            Control::new(Event::PlayBestLine).enabled(!self.found.lines.is_empty()),
            Control::new(Event::WhatElse).enabled(self.dispensable(position).is_some()),
        ]
    }
}

impl Replay {
    pub(super) fn analyse(&self, cx: &mut Context) {
        let Study::Analysing(Probe { is_finished: false, left_out, .. }) = &self.study else {
            return;
        };
        let limits = Limits {
            lines: cx.settings.analysis_lines.clamp(1, MOST_LINES).into(),
            time: Some(LONGEST_ANALYSIS),
            banned: left_out.clone(),
            ..Limits::default()
        };
        cx.think(Request::Analyse(self.cursor().judge().clone(), limits));
    }

    /// With `None`, the search has ended.
    pub(super) fn hear_analysis(&mut self, analysis: Option<Analysis>) {
        match (&mut self.study, analysis) {
            (Study::Analysing(probe), Some(analysis)) => probe.found = analysis,
            (Study::Analysing(probe), None) => probe.is_finished = true,
            _ => {}
        }
    }

    pub(super) fn analyse_anew(&mut self, cx: &mut Context) {
        if let Study::Analysing(probe) = &mut self.study {
            probe.found = Analysis::default();
            probe.is_finished = false;
            self.run_study(cx);
        }
    }

    pub(super) fn leave_out_best(&mut self, cx: &mut Context) {
        if let Study::Analysing(probe) = &mut self.study
            && let Some(best) = probe.dispensable(self.saved.game.position())
        {
            probe.left_out.push(best);
            self.analyse_anew(cx);
        }
    }

    pub(super) fn take_in_all_moves(&mut self, cx: &mut Context) {
        if let Study::Analysing(probe) = &mut self.study {
            probe.left_out.clear();
            self.analyse_anew(cx);
        }
    }

    /// Plays out the line that the analysis finds best.
    pub(super) fn play_best_line(&mut self, cx: &mut Context) {
        let Study::Analysing(probe) = &self.study else { return };
        let Some(Line { moves, .. }) = probe.found.lines.first().cloned() else { return };
        let first = self.try_moves(&moves, true);
        self.go(first, cx);
        self.play_on_automatically(cx);
    }

    /// Draws their first moves too. `None` unless analysis is on.
    pub(super) fn engine_lines(&self, scene: &mut Scene, cx: &Context) -> Option<EngineLines> {
        let Study::Analysing(Probe { found, is_finished, left_out }) = &self.study else {
            return None;
        };
        let position = self.cursor().position();
        let arrows = found.lines.iter().take(MOST_ARROWS).enumerate();
        let arrows = arrows
            .map(|(rank, line)| (line.moves[0], if rank == 0 { Tone::Good } else { Tone::Note }));
        scene.arrows.extend(arrows.rev());
        let lines = found.lines.iter().map(|line| {
            (line.score, script::ahead(position, &line.moves, MOVES_OF_A_LINE, cx.notation()))
        });
        Some(EngineLines {
            after: script::latest(self.cursor().judge(), 1, cx.notation()).pop(),
            mover: position.turn(),
            lines: lines.collect(),
            depth: found.depth,
            is_running: !is_finished,
            left_out: left_out.iter().map(|&mv| cx.notation().write(position, mv)).collect(),
        })
    }
}
