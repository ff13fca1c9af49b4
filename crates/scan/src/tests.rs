use xiangqi_rules::{Kind, Piece, Position, Setup, Side, Square};

use crate::assignment::cheapest;
use crate::decision::{Evidence, decide};
use crate::faces::CHARACTERS;
use crate::geometry::point;
use crate::survey::EMPTY;
use crate::{Error, Format, MOST_BYTES, Picture, Reading, exif};

const PHOTO: &[u8] = include_bytes!("../drawings/photo.jpg");
const SCREENSHOT: &[u8] = include_bytes!("../drawings/screenshot.webp");
const DIAGRAM: &[u8] = include_bytes!("../drawings/diagram.png");

fn drawn(name: &str) -> [Option<Piece>; Square::COUNT] {
    let mut lines = include_str!("../drawings/positions.tsv").lines();
    let fen = lines.find_map(|line| line.strip_prefix(name)).unwrap();
    format!("{} w", fen.trim()).parse::<Setup>().unwrap().board
}

fn square(name: &str) -> Square {
    Square::parse(name).unwrap()
}

fn piece(letter: char) -> Piece {
    Piece::from_letter(letter).unwrap()
}

fn orientation(value: u8) -> Vec<u8> {
    [b"MM\0*\0\0\0\x08\0\x01\x01\x12\0\x03\0\0\0\x01\0".as_slice(), &[value, 0, 0]].concat()
}

#[test]
fn a_photo_a_screenshot_and_a_diagram_are_read_exactly() {
    for (name, bytes, near_side) in [
        ("photo.jpg", PHOTO, Side::Red),
        ("screenshot.webp", SCREENSHOT, Side::Black),
        ("diagram.png", DIAGRAM, Side::Red),
    ] {
        let reading = Reading::of(&Picture::decode(bytes).unwrap()).unwrap();
        assert!(reading.setup.board == drawn(name), "{name}: {}", reading.setup);
        assert_eq!(reading.near_side, near_side, "{name}");
        assert!(reading.doubtful.len() <= 1, "{name}: {:?}", reading.doubtful);
    }
}

#[test]
fn a_board_is_read_from_any_side() {
    for turn in [3, 6, 8] {
        let picture = exif::upright(Picture::decode(DIAGRAM).unwrap(), Some(&orientation(turn)));
        assert_eq!(Reading::of(&picture).unwrap().setup.board, drawn("diagram.png"), "{turn}");
    }
}

#[test]
fn rough_corners_in_any_order_are_enough() {
    let picture = Picture::decode(DIAGRAM).unwrap();
    let corners = [point(0.83, 0.87), point(0.17, 0.15), point(0.19, 0.85), point(0.81, 0.13)];
    assert_eq!(Reading::between(&picture, corners).unwrap().setup.board, drawn("diagram.png"));
    let in_line = [0.1, 0.3, 0.5, 0.9].map(|share| point(share, share));
    for corners in [in_line, [point(0.5, 0.5); 4], [point(f32::NAN, 0.0); 4]] {
        assert_eq!(Reading::between(&picture, corners).err(), Some(Error::NoBoard));
    }
}

#[test]
fn a_hidden_point_is_doubtful() {
    let whole = Picture::decode(DIAGRAM).unwrap();
    // A thumb over the cannon on e5.
    let covered = Picture::draw(whole.width(), whole.height(), |x, y| {
        if x.abs_diff(210).pow(2) + y.abs_diff(193).pow(2) < 28 * 28 {
            [220, 170, 140]
        } else {
            whole.pixel(x, y)
        }
    });
    let reading = Reading::of(&covered).unwrap();
    assert!(reading.doubtful.contains(square("e5")), "{:?}", reading.doubtful);
}

#[test]
fn what_is_not_a_board_has_no_position() {
    let mut random = fastrand::Rng::with_seed(1);
    let noise: Vec<_> = (0..200 * 200).map(|_| random.u8(..)).collect();
    let go_board = Picture::draw(400, 400, |x, y| {
        let is_stone = (x / 20 * 7 + y / 20 * 3) % 5 == 0;
        let (dx, dy) = ((x % 20).abs_diff(10), (y % 20).abs_diff(10));
        match () {
            () if is_stone && dx * dx + dy * dy < 81 => [(x / 20 % 2 * 255) as u8; 3],
            () if dx == 0 || dy == 0 => [40; 3],
            () => [220, 180, 100],
        }
    });
    let specks = [(1, 1), (1, 3000), (3000, 2)].map(|(w, h)| Picture::draw(w, h, |_, _| [9; 3]));
    for picture in
        specks.into_iter().chain([go_board]).chain(Picture::from_samples(200, 200, &noise))
    {
        assert_eq!(Reading::of(&picture).err(), Some(Error::NoBoard), "{picture:?}");
    }
}

#[test]
fn each_of_the_eight_orientations_is_undone() {
    let stored = Picture::from_samples(3, 2, b"abcdef").unwrap();
    let expected = ["abcdef", "cbafed", "fedcba", "defabc", "adbecf", "daebfc", "fcebda", "cfbead"];
    for (value, expected) in (1..).zip(expected) {
        let width = if value < 5 { 3 } else { 2 };
        let expected = Picture::from_samples(width, 6 / width, expected.as_bytes()).unwrap();
        assert_eq!(exif::upright(stored.clone(), Some(&orientation(value))), expected, "{value}");
    }
    assert_eq!(exif::upright(stored.clone(), Some(&orientation(6)[..12])), stored);
    let photo = Picture::decode(PHOTO).unwrap();
    assert_eq!((photo.width(), photo.height()), (800, 600));
}

#[test]
fn what_is_transparent_is_paper() {
    let picture = Picture::from_samples(2, 1, &[0, 0, 0, 0, 10, 20, 30, 255]).unwrap();
    assert_eq!([picture.pixel(0, 0), picture.pixel(1, 0)], [[255; 3], [10, 20, 30]]);
    assert_eq!(Picture::decode(&picture.png()), Ok(picture));
}

#[test]
fn a_file_that_is_not_read_has_its_cause_named() {
    let mut vast = PHOTO.to_vec();
    let frame = vast.windows(2).position(|pair| pair == [0xff, 0xc0]).unwrap();
    vast[frame + 5..][..4].fill(0x70);
    let mut long = PHOTO.to_vec();
    long.resize(MOST_BYTES + 1, 0);
    for (bytes, error) in [
        (&b""[..], Error::NoPicture),
        (b"BM is a player's name", Error::NoPicture),
        (b"GIF89a", Error::OtherFormat("GIF")),
        (b"\0\0\0\x18ftypheic", Error::OtherFormat("HEIC")),
        (&PHOTO[..PHOTO.len() / 2], Error::Damaged),
        (&DIAGRAM[..DIAGRAM.len() / 2], Error::Damaged),
        (&SCREENSHOT[..SCREENSHOT.len() / 2], Error::Damaged),
        (&vast, Error::TooManyPixels(210)),
        (&long, Error::TooManyBytes),
    ] {
        assert_eq!(Picture::decode(bytes).err(), Some(error));
    }
}

#[test]
fn damage_never_panics() {
    let mut random = fastrand::Rng::with_seed(2);
    for file in [PHOTO, SCREENSHOT, DIAGRAM] {
        for _ in 0..12 {
            let mut bytes = file.to_vec();
            for _ in 0..3 {
                bytes[random.usize(Format::SIGNATURE..700)] = random.u8(..);
            }
            match Picture::decode(&bytes) {
                Ok(picture) => assert!(picture.width() > 0 && picture.height() > 0),
                Err(error) => assert!(matches!(error, Error::Damaged | Error::TooManyPixels(_))),
            }
        }
    }
}

/// The opening position, seen plainly.
fn plain_evidence() -> Evidence {
    Position::start().setup().board.map(|content| {
        let mut odds = [-12.0; Piece::COUNT + 1];
        odds[EMPTY] = 0.0;
        if let Some(piece) = content {
            odds[piece.index()] = 10.0;
        }
        odds
    })
}

#[test]
fn the_rules_settle_what_the_eye_cannot() {
    let mut evidence = plain_evidence();
    // A soldier that looks a little more like a third chariot, and a horse like an elephant.
    evidence[square("a3").index()][piece('R').index()] = 11.0;
    evidence[square("b0").index()][piece('B').index()] = 11.0;
    let (setup, doubtful) = decide(&evidence);
    assert_eq!((setup, doubtful.len()), (Position::start().setup(), 0));
}

#[test]
fn a_close_call_and_an_overruled_point_are_doubtful() {
    let mut evidence = plain_evidence();
    evidence[square("a3").index()][piece('P').index()] = 1.0;
    evidence[square("e4").index()][piece('A').index()] = 9.0;
    let (setup, doubtful) = decide(&evidence);
    assert_eq!(setup, Position::start().setup());
    assert_eq!(Vec::from_iter(doubtful), [square("a3"), square("e4")]);
}

#[test]
fn whatever_is_seen_each_piece_stands_where_it_may() {
    let mut random = fastrand::Rng::with_seed(3);
    for _ in 0..5 {
        let evidence = [(); Square::COUNT].map(|()| [(); 15].map(|()| random.f32() * 20.0 - 10.0));
        let (setup, _) = decide(&evidence);
        for (square, piece) in setup.pieces() {
            assert!(piece.may_stand_on(square), "{setup}");
            let count = setup.pieces().filter(|&(_, other)| other == piece).count();
            assert!(count as u32 <= piece.kind.supply(), "{setup}");
        }
        assert_eq!(setup.pieces().filter(|(_, piece)| piece.kind == Kind::General).count(), 2);
    }
}

#[test]
fn a_side_in_check_is_to_move() {
    let mut evidence = plain_evidence();
    evidence.swap(square("b2").index(), square("e5").index());
    assert_eq!(decide(&evidence).0.turn, Side::Black);
}

#[test]
fn the_assignment_is_the_cheapest_of_all() {
    let mut random = fastrand::Rng::with_seed(4);
    for _ in 0..50 {
        let costs = [(); 3].map(|()| [(); 5].map(|()| random.i8(-9..9) as f32));
        let total = |[a, b, c]: [usize; 3]| costs[0][a] + costs[1][b] + costs[2][c];
        let all = (0..125).map(|n| [n % 5, n / 5 % 5, n / 25]);
        let distinct = all.filter(|[a, b, c]| a != b && b != c && a != c);
        let chosen = cheapest(3, 5, |row, column| costs[row][column]).try_into().unwrap();
        assert!(distinct.clone().any(|each| each == chosen));
        assert_eq!(total(chosen), distinct.map(total).fold(f32::MAX, f32::min));
    }
}

#[test]
fn the_networks_are_small_and_know_the_characters_that_were_taught() {
    let sizes =
        include_bytes!("../data/finder.bin").len() + include_bytes!("../data/reader.bin").len();
    assert!(sizes <= 2_000_000);
    let characters: String = CHARACTERS.iter().map(|&(character, ..)| character).collect();
    let taught = concat!(env!("CARGO_MANIFEST_DIR"), "/training/characters.py");
    assert!(
        std::fs::read_to_string(taught).unwrap().contains(&format!("PIECES = \"{characters}\""))
    );
}
