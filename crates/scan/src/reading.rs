//! The position in a picture.

use xiangqi_rules::board::Bitboard;
use xiangqi_rules::{Piece, Setup, Side, Square};

use crate::decision::{self, Evidence, Solution, column, every_piece};
use crate::file::Error;
use crate::geometry::{Point, point};
use crate::grid::{CORNERS, Grid};
use crate::lean::Lean;
use crate::picture::Picture;
use crate::search;
use crate::survey::{Scheme, Survey};

/// How much less likely each way of telling the sides apart is than the commonest.
const SCHEMES: [(Scheme, f32); 3] =
    [(Scheme::Colour, 0.0), (Scheme::Print, 0.5), (Scheme::Plain, 3.0)];

/// What was read in a picture.
#[derive(Clone, Debug, PartialEq)]
pub struct Reading {
    /// It has both generals, no more of a piece than a set holds, and each piece on a point where
    /// it may stand. Red is to move, unless Black is in check.
    pub setup: Setup,
    /// The points that a person should look at.
    pub doubtful: Bitboard,
    /// The side that is nearer the bottom of the picture. Seen from beside the board, Red.
    pub near_side: Side,
    /// The grid's corners, clockwise, as shares of the picture's width and height.
    pub corners: [Point; 4],
    evidence: Box<Evidence>,
    grid: Grid,
    /// The grid's first row is Red's.
    is_turned: bool,
    lean: Lean,
}

impl Reading {
    /// Finds the board, and reads it.
    pub fn of(picture: &Picture) -> Result<Self, Error> {
        let found = search::find(picture).ok_or(Error::NoBoard)?;
        let survey = Survey::new(picture, &found.grid);
        // Tiles, tables and other games have lattices too, but no palaces and none of our pieces.
        let faces = survey.spots.iter().filter(|spot| spot.presence > 3.0).flat_map(|s| &s.face);
        let legible =
            faces.clone().filter(|face| face.characters.iter().any(|&log| log > -0.3)).count();
        let is_ours = legible >= 2 && found.lines.landmarks + legible as f32 >= 4.0;
        // Pieces that bear pictures are found but not read, and are then all doubtful.
        let has_other_pieces = faces.count() >= 2 && found.lines.landmarks >= 8.0;
        if !is_ours && !has_other_pieces {
            return Err(Error::NoBoard);
        }
        Ok(Self::decided(picture, &survey))
    }

    /// Reads the board whose grid has about these [`Self::corners`], in any order.
    pub fn between(picture: &Picture, corners: [Point; 4]) -> Result<Self, Error> {
        let (width, height) = (picture.width() as f32, picture.height() as f32);
        let corners = corners.map(|Point { x, y }| point(x * width, y * height));
        let grid = search::find_at(picture, corners).ok_or(Error::NoBoard)?;
        Ok(Self::decided(picture, &Survey::new(picture, &grid)))
    }

    fn decided(picture: &Picture, survey: &Survey) -> Self {
        let spot = |square: Square, is_turned| {
            let turned = if is_turned { square.mirrored() } else { square.flipped() };
            &survey.spots[turned.index()]
        };
        let ways = SCHEMES.into_iter().flat_map(|scheme| [(scheme, false), (scheme, true)]);
        let tried = ways.map(|((scheme, rarity), is_turned)| {
            let evidence: Box<Evidence> = Box::new(std::array::from_fn(|index| {
                spot(Square::from_index(index), is_turned).odds(scheme)
            }));
            (Solution::best(&evidence, None).likelihood - rarity, evidence, is_turned)
        });
        let (_, evidence, is_turned) =
            tried.max_by(|a, b| a.0.total_cmp(&b.0)).expect("there are schemes");
        let (setup, close) = decision::decide(&evidence);
        let unclear = Square::all().filter(|&square| spot(square, is_turned).is_unclear);
        let Survey { grid, lean, .. } = *survey;
        let to_red = (grid.seen(point(4.0, 9.0)) - grid.seen(point(4.0, 0.0)))
            * if is_turned { -1.0 } else { 1.0 };
        let share = |Point { x, y }| point(x / picture.width() as f32, y / picture.height() as f32);
        Self {
            setup,
            doubtful: close | unclear.collect(),
            near_side: if -to_red.y > to_red.x.abs() { Side::Black } else { Side::Red },
            corners: CORNERS.map(|corner| share(grid.seen(corner))),
            evidence,
            grid,
            is_turned,
            lean,
        }
    }

    /// The logarithm of how much a point looks like it has `content`, against its being empty.
    pub fn likelihood(&self, square: Square, content: Option<Piece>) -> f32 {
        self.evidence[square.index()][column(content)]
    }

    /// All that may stand on a point, and nothing, the likeliest first.
    pub fn choices(&self, square: Square) -> Vec<Option<Piece>> {
        let pieces = every_piece().filter(|piece| piece.may_stand_on(square));
        let mut choices: Vec<_> = pieces.map(Some).chain([None]).collect();
        choices.sort_by(|&a, &b| self.likelihood(square, b).total_cmp(&self.likelihood(square, a)));
        choices
    }

    /// The board seen square on, with Red at the bottom and the pieces' tops over their points.
    /// `pitch` is the side of a square, and `margin` what lies beyond the grid, in pixels.
    pub fn straightened(&self, picture: &Picture, pitch: usize, margin: [usize; 2]) -> Picture {
        let (corner, step) = (point(margin[0] as f32, margin[1] as f32), (pitch as f32).recip());
        picture.warped(8 * pitch + 2 * margin[0], 9 * pitch + 2 * margin[1], |pixel| {
            let place = (pixel - corner) * step;
            let place = if self.is_turned { point(8.0, 9.0) - place } else { place };
            self.grid.view.frame(self.grid.on_plane(self.lean.top(place)), step)
        })
    }
}
