//! Which way up a camera was held.

use crate::picture::Picture;

const ORIENTATION: usize = 0x0112;

/// Turns and mirrors `picture` as its EXIF block says. A block that cannot be read says nothing.
pub(crate) fn upright(picture: Picture, exif: Option<&[u8]>) -> Picture {
    let (is_transposed, from_right, from_bottom) = match exif.and_then(orientation) {
        Some(2) => (false, true, false),
        Some(3) => (false, true, true),
        Some(4) => (false, false, true),
        Some(5) => (true, false, false),
        Some(6) => (true, false, true),
        Some(7) => (true, true, true),
        Some(8) => (true, true, false),
        _ => return picture,
    };
    let (width, height) = (picture.width(), picture.height());
    let (across, down) = if is_transposed { (height, width) } else { (width, height) };
    Picture::draw(across, down, |x, y| {
        let (x, y) = if is_transposed { (y, x) } else { (x, y) };
        picture.pixel(
            if from_right { width - 1 - x } else { x },
            if from_bottom { height - 1 - y } else { y },
        )
    })
}

fn orientation(exif: &[u8]) -> Option<usize> {
    let tiff = exif.strip_prefix(b"Exif\0\0").unwrap_or(exif);
    let number = |at: usize, length: usize| {
        let bytes = tiff.get(at..)?.get(..length)?.iter();
        let append = |sum: usize, &byte: &u8| sum << 8 | usize::from(byte);
        Some(if tiff[0] == b'I' { bytes.rfold(0, append) } else { bytes.fold(0, append) })
    };
    let table = number(4, 4)?;
    let mut entries = (0..number(table, 2)?).map(|index| table + 2 + 12 * index);
    number(entries.find(|&entry| number(entry, 2) == Some(ORIENTATION))? + 8, 2)
}
