//! Where a match writes its moves.

use crate::board::{Move, Refusal};
use crate::game::Cursor;
use crate::judge::Judge;

/// A [`Cursor`] keeps what was taken back as variations, and a [`Judge`] forgets it.
pub trait Scoresheet {
    /// A judge who has followed the moves, at least since the last capture.
    fn judge(&self) -> &Judge;

    /// The number of moves that stand.
    fn ply(&self) -> usize {
        self.judge().moves().len()
    }

    /// Adds a move, or says why it is illegal and changes nothing.
    fn write(&mut self, mv: Move) -> Result<(), Refusal>;

    /// Takes back every move after the first `ply`.
    fn rewind(&mut self, ply: usize);
}

impl Scoresheet for Judge {
    fn judge(&self) -> &Judge {
        self
    }

    fn write(&mut self, mv: Move) -> Result<(), Refusal> {
        self.play(mv)
    }

    fn rewind(&mut self, ply: usize) {
        while self.ply() > ply {
            self.undo();
        }
    }
}

impl Scoresheet for Cursor {
    fn judge(&self) -> &Judge {
        self.judge()
    }

    fn write(&mut self, mv: Move) -> Result<(), Refusal> {
        self.play(mv)?;
        self.promote();
        Ok(())
    }

    fn rewind(&mut self, ply: usize) {
        while self.ply() > ply {
            self.back();
        }
    }
}
