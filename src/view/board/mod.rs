//! The one board that serves play, replay, puzzles and the editor.

mod drawing;
mod photograph;
mod picture;
mod piece;

use dioxus::prelude::*;
pub(crate) use drawing::glyph;
pub(crate) use photograph::{Photograph, close_up};
pub(crate) use piece::disc;

use super::parts::Ui;
use super::words::Words;
use crate::controller::hand::Touch;
use crate::controller::mailbox::Mailbox;
use crate::controller::scanning::Png;
use crate::controller::scene::{Scene, Tone};
use crate::model::board::{Kind, Piece, Side, Square};
use crate::model::notation::Notation;
use crate::model::settings::{PieceSet, Switch};

#[derive(Clone, Copy, PartialEq)]
struct Look {
    words: Words,
    pieces: PieceSet,
    notation: Notation,
    dots: bool,
}

impl Ui<'_> {
    /// The board of a `stage`. Touches on it arrive as `Event::Touch`.
    pub(crate) fn board(&self, scene: Scene) -> Element {
        self.board_over(scene, None)
    }

    /// The same, with a picture that shows in place of the pieces while the board is held, or lies
    /// in a stage of class `comparing`.
    pub(crate) fn board_over(&self, scene: Scene, picture: Option<Png>) -> Element {
        rsx! {
            div { class: "board-room",
                Board { scene, look: self.look(), picture, mailbox: self.mailbox.clone() }
            }
        }
    }

    /// A small board, only to be looked at.
    pub(crate) fn thumbnail(&self, scene: Scene) -> Element {
        rsx! {
            div { class: "thumbnail", "aria-hidden": "true",
                Board { scene, look: self.look() }
            }
        }
    }

    /// One piece of each kind on a strip of board, to show the player's choice of both.
    pub(crate) fn sample_pieces(&self) -> Element {
        let pieces = Kind::ALL.map(|kind| Piece::new(Side::ALL[kind.index() % 2], kind));
        rsx! { div { class: "sample", for piece in pieces { {disc(piece, self.style.pieces)} } } }
    }

    /// Draws a PNG when it is called, which is too slow to do in case it is wanted.
    pub(crate) fn picture(&self, scene: Scene) -> impl Fn() -> Option<Vec<u8>> + use<> {
        let look = self.look();
        move || picture::png(&scene, look)
    }

    fn look(&self) -> Look {
        let dots = self.style.switched_on.contains(&Switch::LegalPoints);
        Look { words: self.words, pieces: self.style.pieces, notation: self.style.notation, dots }
    }
}

#[component]
fn Board(scene: Scene, look: Look, picture: Option<Png>, mailbox: Option<Mailbox>) -> Element {
    let surface =
        drawing::surface(scene.flipped, look.notation, look.pieces == PieceSet::Traditional);
    let surface = format!(r#"<svg viewBox="{}">{surface}</svg>"#, drawing::VIEW_BOX);
    let is_live = mailbox.is_some();
    let mut squares: Vec<_> = Square::all().collect();
    squares.sort_by_key(|&square| {
        let (column, row) = drawing::cell(square, scene.flipped);
        (row, column)
    });
    rsx! {
        div {
            class: "board",
            class: if is_live { "live" },
            class: if look.dots { "dots" },
            class: if scene.faces_far_side { "turn-{scene.far_side().name()}" },
            role: if is_live { "group" },
            aria_label: if is_live { look.words.say("board") },
            "data-testid": if is_live { "board" },
            "data-repeats": if is_live { true },
            "data-fen": if is_live { scene.setup.to_string() },
            div { class: "layer", "aria-hidden": "true",
                dangerous_inner_html: surface,
            }
            if let Some(png) = picture {
                div { class: "layer source", class: if scene.flipped { "turned" }, Photograph { png } }
            }
            {arrows(&scene, false)}
            div { class: "points",
                for square in squares {
                    {point(&scene, look, square, is_live)}
                }
            }
            {arrows(&scene, true)}
            // `board.js` follows the finger, and writes the outcome here.
            if let Some(mailbox) = mailbox {
                input {
                    hidden: true,
                    oninput: move |event| if let Some(touch) = read_gesture(&event.value()) { mailbox.send(touch) },
                }
            }
        }
    }
}

pub(crate) const fn tone_class(tone: Tone) -> &'static str {
    match tone {
        Tone::Good => "good",
        Tone::Bad => "bad",
        Tone::Note => "note",
    }
}

fn read_gesture(gesture: &str) -> Option<Touch> {
    match gesture.split_once(' ') {
        Some(("tap", square)) => Square::parse(square).map(Touch::Tap),
        Some(("lift", square)) => Square::parse(square).map(Touch::Lift),
        Some(("drop", mv)) => mv.parse().ok().map(Touch::Drop),
        _ => Some(Touch::Cancel),
    }
}

/// Arrows lie under the pieces, except for the `cramped` ones.
fn arrows(scene: &Scene, cramped: bool) -> Element {
    let shapes = scene.arrows.iter().filter_map(|&(mv, tone)| {
        let onto_piece = scene.setup.board[mv.to().index()].is_some();
        let (d, transform) = drawing::arrow(mv, scene.flipped, onto_piece);
        let shape = rsx! { path { class: "arrow {tone_class(tone)}", d, transform } };
        (drawing::is_cramped(mv, onto_piece) == cramped).then_some(shape)
    });
    rsx! { svg { class: "layer", view_box: drawing::VIEW_BOX, "aria-hidden": "true", {shapes} } }
}

fn point(scene: &Scene, look: Look, square: Square, is_live: bool) -> Element {
    let (class, discs) = (marks(scene, square), discs(scene, look.pieces, square));
    if !is_live {
        return rsx! { span { class, {discs} } };
    }
    // The board is one stop for the Tab key; the arrow keys move within it.
    let is_entry = drawing::cell(square, scene.flipped) == (4, 9);
    rsx! {
        button {
            class,
            tabindex: if is_entry { "0" } else { "-1" },
            aria_label: name(scene, look.words, square),
            "data-square": "{square}",
            {discs}
        }
    }
}

fn marks(scene: &Scene, square: Square) -> String {
    let here = Some(square);
    let marks = [
        ("point", true),
        ("occupied", scene.setup.board[square.index()].is_some()),
        ("mine", scene.mine.contains(square)),
        ("held", scene.held == here),
        ("target", scene.targets.contains(square)),
        ("refused", scene.refused == here),
        ("checked", scene.checked == here),
        ("last-from", scene.last.map(|mv| mv.from()) == here),
        ("last-to", scene.last.map(|mv| mv.to()) == here),
        ("ring-good", scene.rings.contains(&(square, Tone::Good))),
        ("ring-bad", scene.rings.contains(&(square, Tone::Bad))),
        ("ring-note", scene.rings.contains(&(square, Tone::Note))),
    ];
    marks.iter().filter(|(_, is_on)| *is_on).map(|(name, _)| *name).collect::<Vec<_>>().join(" ")
}

fn discs(scene: &Scene, set: PieceSet, square: Square) -> Element {
    let at = |square: Square| scene.setup.board[square.index()];
    let slide = scene.slide.filter(|slide| slide.mv.to() == square);
    let ghost = scene.pending.filter(|mv| mv.to() == square).and_then(|mv| at(mv.from()));
    let plain = |piece, class| piece::styled_disc(piece, set, class, String::new());
    let sliding = slide.zip(at(square)).map(|(slide, piece)| {
        let (from, to) =
            (drawing::cell(slide.mv.from(), scene.flipped), drawing::cell(square, scene.flipped));
        let style = format!("--dx:{};--dy:{}", from.0 - to.0, from.1 - to.1);
        // A new key makes a new element, which is what restarts the animation on a recapture.
        rsx! {
            Fragment { key: "{slide.mv}",
                {slide.captured.map(|captured| plain(captured, "taken"))}
                {piece::styled_disc(piece, set, "slide", style)}
            }
        }
    });
    rsx! {
        if slide.is_none() { {at(square).map(|piece| plain(piece, ""))} }
        {sliding.into_iter()}
        {ghost.map(|piece| plain(piece, "ghost"))}
    }
}

/// What a screen reader says of a point.
fn name(scene: &Scene, words: Words, square: Square) -> String {
    let piece = scene.setup.board[square.index()].map(|piece| words.owned_piece(piece));
    let held = (scene.held == Some(square)).then(|| words.say("point-held"));
    let target = scene.targets.contains(square).then(|| words.say("point-target"));
    [Some(square.to_string()), piece, held, target]
        .into_iter()
        .flatten()
        .collect::<Vec<_>>()
        .join(", ")
}
