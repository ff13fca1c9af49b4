//! The games and problems of one file, gathered as its reader goes.

use super::draft::Draft;
use super::{Cause, Limit, Loss, Problem};
use xiangqi_rules::game::Game;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Import {
    pub games: Vec<Game>,
    pub problems: Vec<Problem>,
}

#[derive(Default)]
pub(super) struct Importer {
    import: Import,
    /// Games met so far, good and bad.
    count: usize,
    is_full: bool,
}

impl Importer {
    pub(super) fn accept(&mut self, reading: Result<Draft, Problem>) {
        self.count += 1;
        let problems = match reading {
            Ok(Draft { mut game, problems, .. }) if self.has_room() => {
                game.shrink_to_fit();
                self.import.games.push(game);
                problems
            }
            Ok(_) => return,
            Err(problem) => vec![problem],
        };
        for problem in problems {
            self.note(Problem { game: Some(self.count), ..problem });
        }
    }

    pub(super) fn note(&mut self, problem: Problem) {
        if self.has_room() {
            self.import.problems.push(problem);
        }
    }

    /// Gives up on the rest of the file.
    pub(super) fn refuse(&mut self, cause: Cause) {
        self.note(cause.into());
    }

    /// Whether the reader should stop, since nothing more will be taken.
    pub(super) const fn is_full(&self) -> bool {
        self.is_full
    }

    fn has_room(&mut self) -> bool {
        self.is_full |= self.import.games.len() + self.import.problems.len() >= Limit::Games.most();
        !self.is_full
    }

    pub(super) fn finish(self) -> Import {
        let Self { mut import, is_full, .. } = self;
        if is_full {
            import.problems.push(Cause::TooLarge(Limit::Games).into());
        }
        if import.games.is_empty() && import.problems.iter().all(|p| p.loss == Loss::Detail) {
            import.problems = vec![Cause::NoGame.into()];
        }
        import
    }
}
