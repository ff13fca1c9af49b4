//! The board as lines of text.

use anstyle::{AnsiColor, Color, RgbColor, Style};

use crate::model::board::{Move, Position, Side, Square};

const WOOD: Color = Color::Rgb(RgbColor(236, 201, 143));
const DISC: Color = Color::Rgb(RgbColor(255, 246, 222));
const LAST_MOVE: Color = Color::Rgb(RgbColor(160, 200, 255));
const GRID: Color = Color::Rgb(RgbColor(107, 68, 32));

/// Every point is two columns wide. The two sides' characters all differ, for where there is no
/// colour.
pub(super) fn draw(position: &Position, last: Option<Move>, near: Side) -> String {
    let wood = Style::new().bg_color(Some(WOOD)).fg_color(Some(GRID));
    let mut points: Vec<_> = Square::all().map(Square::flipped).collect();
    if near == Side::Black {
        points.reverse();
    }
    let mut text = String::new();
    for (row, rank) in points.chunks(9).enumerate() {
        let cells: Vec<_> =
            rank.iter().map(|&square| point(position, last, square, square == rank[8])).collect();
        let line = cells.join(&format!("{wood}--{wood:#}"));
        text += &format!("{} {wood} {wood:#}{line}{wood} {wood:#}\n", rank[0].rank());
        if row < 9 {
            text += &format!("  {wood} {} {wood:#}\n", between_ranks(row));
        }
    }
    let files: Vec<_> =
        points[..9].iter().map(|square| char::from(b'a' + square.file()).to_string()).collect();
    text + "   " + &files.join("   ")
}

fn between_ranks(row: usize) -> &'static str {
    match row {
        0 | 7 => r"|   |   |   | \ | / |   |   |   | ",
        1 | 8 => r"|   |   |   | / | \ |   |   |   | ",
        4 => "|     楚  河         汉  界     | ",
        _ => "|   |   |   |   |   |   |   |   | ",
    }
}

fn point(position: &Position, last: Option<Move>, square: Square, is_last: bool) -> String {
    let is_marked = last.is_some_and(|mv| mv.from() == square || mv.to() == square);
    let (face, ink, ground) = match position.piece_at(square) {
        Some(piece) => {
            let ink = if piece.side == Side::Red {
                AnsiColor::Red.into()
            } else {
                Color::Rgb(RgbColor(0, 0, 0))
            };
            (
                "帅仕相傌俥炮兵将士象马车砲卒".chars().nth(piece.index()).into_iter().collect(),
                ink,
                DISC,
            )
        }
        None => (if is_last { "+ " } else { "+-" }.to_owned(), GRID, WOOD),
    };
    let style =
        Style::new().fg_color(Some(ink)).bg_color(Some(if is_marked { LAST_MOVE } else { ground }));
    format!("{style}{face}{style:#}")
}
