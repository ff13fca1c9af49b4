//! What seems to stand on each point, before the rules have their say.

use xiangqi_rules::{Kind, Piece, Side};

use crate::assignment::cheapest;
use crate::faces::{self, CHARACTERS, Face, log_sum};
use crate::finder::{Mark, Top};
use crate::geometry::{Point, median, point};
use crate::grid::{Grid, number_at, place_of};
use crate::lean::Lean;
use crate::picture::Picture;
use crate::search::{PITCH, Straightened};
use crate::set::Set;

/// A piece that is farther than this from every point, in squares, is off the board.
const REACH: f32 = 0.68;
/// A mark that is stronger than this is surely a piece.
const FIRM: f32 = 0.5;
/// No more faces are read, so that a Go board costs no more time than ours.
const MOST_FACES: usize = 48;

/// The logarithm of the likelihood of each piece, by [`Piece::index`], and last of none.
pub(crate) type Odds = [f32; Piece::COUNT + 1];
pub(crate) const EMPTY: usize = Piece::COUNT;

/// How a set tells its sides apart.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Scheme {
    /// One is red, and the other any dark colour.
    Colour,
    /// In black and white, Red's discs are white and Black's are filled.
    Print,
    /// Only the characters, and the side of the board, can tell.
    Plain,
}

#[derive(Clone, Debug)]
pub(crate) struct Spot {
    /// The logarithm of the odds that a piece is there.
    pub(crate) presence: f32,
    pub(crate) face: Option<Face>,
    /// It is hidden or out of the picture, or its piece stands between two points.
    pub(crate) is_unclear: bool,
}

pub(crate) struct Survey {
    pub(crate) grid: Grid,
    pub(crate) lean: Lean,
    /// By the grid's numbers.
    pub(crate) spots: Vec<Spot>,
}

impl Survey {
    pub(crate) fn new(picture: &Picture, grid: &Grid) -> Self {
        let Straightened { source, grid, marks, .. } = Straightened::new(picture, grid, 1.75);
        let placing = grid.placing();
        let crossings = crossings(&marks, &placing);
        let (lean, radii) = usual_pieces(&marks, &crossings, &placing);
        let foot = |top: &Top| lean.foot(placing(top.centre));
        let pieces = seat_pieces(&marks, foot);
        let firm = |number: usize| pieces[number].filter(|&(strength, _)| strength > FIRM);
        let feet: Vec<_> = (0..90).filter_map(|n| Some((place_of(n), foot(&firm(n)?.1)))).collect();
        // What is careless on a screen is tidy in the street.
        let scatter = median(feet.iter().map(|&(place, foot)| (foot - place).length()));
        let astray = (6.0 * scatter.unwrap_or(1.0)).clamp(0.25, 0.44);
        let read = |centre: Point, radii: Point| {
            let [centre, across, down] = source.frame(centre, 1.0);
            faces::read(picture, [centre, across * radii.x, down * radii.y])
        };
        let mut spare = MOST_FACES.saturating_sub(pieces.iter().flatten().count());
        let spot = |number: usize| {
            let (place, crossing) = (place_of(number), crossings[number]);
            if let Some((strength, top)) = pieces[number] {
                let face = read(top.centre, (top.radii + radii) * 0.5);
                let presence = 9.0 * (strength - 0.4) + 0.6 * face.piece.min(5.0) - 3.0 * crossing;
                let is_astray = (foot(&top) - place).length() > astray;
                return Spot {
                    presence,
                    face: Some(face),
                    is_unclear: is_astray && presence > 0.0,
                };
            }
            let centre = grid.seen(lean.top(place));
            let is_in_view = picture.holds(source.apply(centre));
            let is_behind_piece = feet.iter().any(|&(_, foot)| {
                let side = [0.0, 0.5, 1.0].map(|up| foot + (lean.top(foot) - foot) * up);
                side.iter().any(|&part| (part - place).length() < 0.68)
            });
            let is_contested = feet.iter().any(|&(own, foot)| {
                (foot - own).length() > astray && (foot - place).length() < 0.7
            });
            // With neither a crossing nor a piece in sight, the face's reader has the last word.
            let is_blank = crossing < 0.25 && !is_behind_piece;
            let face = (is_blank && is_in_view && spare > 0).then(|| read(centre, radii));
            spare -= usize::from(face.is_some());
            let presence = match &face {
                Some(face) => 0.8 * face.piece.min(5.0) - 4.0,
                None if is_blank => -4.0,
                None => -6.0 - 6.0 * crossing,
            };
            let is_hidden = crossing == 0.0 && (is_blank || !is_in_view);
            Spot { presence, face, is_unclear: is_hidden || is_contested }
        };
        let mut spots: Vec<_> = (0..90).map(spot).collect();
        let present = spots.iter().filter(|spot| spot.presence > 0.0);
        let set = Set::of(present.filter_map(|spot| spot.face.clone()).collect());
        for face in spots.iter_mut().filter_map(|spot| spot.face.as_mut()) {
            set.advise(face);
        }
        Self { grid: grid.within(&source), lean, spots }
    }
}

/// How plainly each point is bare, from 0 to 1.
fn crossings(marks: &[Mark], placing: impl Fn(Point) -> Point) -> [f32; 90] {
    let mut crossings = [0.0f32; 90];
    for mark in marks.iter().filter(|mark| mark.top.is_none()) {
        let place = placing(mark.foot);
        if let Some(number) = number_at(place.rounded())
            && (place - place.rounded()).length() < 0.3
        {
            crossings[number] = crossings[number].max(mark.strength);
        }
    }
    crossings
}

/// How the pieces of one picture lean, and their radii in pixels.
fn usual_pieces(
    marks: &[Mark],
    crossings: &[f32; 90],
    placing: impl Fn(Point) -> Point,
) -> (Lean, Point) {
    let is_on_board = |mark: &&Mark| number_at(placing(mark.foot).rounded()).is_some();
    let firm = marks.iter().filter(|mark| mark.strength > FIRM).filter(is_on_board);
    let pieces: Vec<_> = firm.filter_map(|mark| Some((mark.foot, mark.top?))).collect();
    let middle = |of: &dyn Fn(&(Point, Top)) -> Point| {
        let part = |axis: fn(Point) -> f32| median(pieces.iter().map(of).map(axis));
        Some(point(part(|p| p.x)?, part(|p| p.y)?))
    };
    let guess = middle(&|(foot, top)| placing(top.centre) - placing(*foot)).unwrap_or_default();
    let tops: Vec<_> = pieces.iter().map(|(_, top)| placing(top.centre)).collect();
    let radii = middle(&|(_, top)| top.radii).unwrap_or(point(0.44, 0.44) * PITCH);
    (Lean::fit(&tops, crossings, guess), radii)
}

/// Gives each piece a point of its own, so that all together are moved least.
fn seat_pieces(marks: &[Mark], place: impl Fn(&Top) -> Point) -> [Option<(f32, Top)>; 90] {
    let mut pieces: Vec<(f32, Top)> = Vec::new();
    for (strength, top) in marks.iter().filter_map(|mark| Some((mark.strength, mark.top?))) {
        let is_apart =
            |(_, other): &(f32, Top)| (other.centre - top.centre).length() > 0.55 * PITCH;
        let from_middle = place(&top) - point(4.0, 4.5);
        let is_near = from_middle.x.abs() < 4.0 + REACH && from_middle.y.abs() < 4.5 + REACH;
        if is_near && pieces.len() < MOST_FACES && pieces.iter().all(is_apart) {
            pieces.push((strength, top));
        }
    }
    let places: Vec<_> = pieces.iter().map(|(_, top)| place(top)).collect();
    let cost = |piece: usize, number: usize| {
        let distance =
            if number < 90 { (places[piece] - place_of(number)).length() } else { REACH };
        pieces[piece].0 * distance * distance
    };
    let mut seated = [None; 90];
    for (&piece, number) in pieces.iter().zip(cheapest(pieces.len(), 90 + pieces.len(), cost)) {
        if let Some(seat) = seated.get_mut(number) {
            *seat = Some(piece);
        }
    }
    seated
}

impl Spot {
    pub(crate) fn odds(&self, scheme: Scheme) -> Odds {
        let mut odds = [self.presence - (Piece::COUNT as f32).ln(); Piece::COUNT + 1];
        odds[EMPTY] = 0.0;
        if let Some(face) = &self.face {
            for side in Side::ALL {
                for kind in Kind::ALL {
                    odds[Piece::new(side, kind).index()] =
                        self.presence + face.as_side(side, scheme) + face.as_kind(side, kind);
                }
            }
        }
        odds
    }
}

impl Face {
    fn as_side(&self, side: Side, scheme: Scheme) -> f32 {
        let [red, dark, filled] = self.colourings;
        match (scheme, side) {
            (Scheme::Colour, Side::Red) => red,
            (Scheme::Colour, Side::Black) => log_sum([dark, filled].into_iter()),
            (Scheme::Print, Side::Red) => dark,
            (Scheme::Print, Side::Black) => filled,
            (Scheme::Plain, _) => log_sum([red, dark, filled].into_iter()) - 1.0,
        }
    }

    fn as_kind(&self, side: Side, kind: Kind) -> f32 {
        let forms = CHARACTERS.iter().zip(self.characters).filter(|((_, of, _), _)| *of == kind);
        // Some sets swap the sides' characters, and oftenest the soldiers'.
        let swapped = if kind == Kind::Soldier { 1.0 } else { 2.0 };
        log_sum(
            forms.map(|(&(.., owner), log)| if owner == Some(!side) { log - swapped } else { log }),
        )
    }
}
