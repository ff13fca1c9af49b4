//! From the bytes of a file to a picture that is the right way up, and no larger than is useful.

use std::io::Cursor;

use zune_jpeg::zune_core::colorspace::ColorSpace;
use zune_jpeg::zune_core::options::DecoderOptions;
use zune_jpeg::{JpegDecoder, JpegScale};

use crate::exif;
use crate::picture::Picture;

/// The largest file that is read.
pub const MOST_BYTES: usize = 64 << 20;
/// The largest picture that is read, but for a camera's JPEG.
pub const MOST_MEGAPIXELS: usize = 40;
/// A baseline JPEG is shrunk as it is decoded, so any phone's may be read.
const MOST_CAMERA_MEGAPIXELS: usize = 210;

/// Why no position was read.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Error {
    /// The file is no kind of picture that is known.
    #[error("this is not a picture: JPEG, PNG and WebP are read")]
    NoPicture,
    /// A picture in the format that is named.
    #[error("{0} pictures are not read: JPEG, PNG and WebP are")]
    OtherFormat(&'static str),
    /// It is cut short or corrupt.
    #[error("the picture is damaged or cut short")]
    Damaged,
    /// It has more than [`MOST_BYTES`].
    #[error("the file is too large: the most is {} MB", MOST_BYTES >> 20)]
    TooManyBytes,
    /// It has more megapixels than this.
    #[error("the picture is too large: the most is {0} megapixels")]
    TooManyPixels(usize),
    /// The picture was read, and has no grid in it.
    #[error("no board was found in the picture")]
    NoBoard,
}

/// A kind of picture file.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    /// Baseline or progressive, in grey, colour or CMYK.
    Jpeg,
    /// Of an animation, the first frame.
    Png,
    /// Lossy or lossless. Of an animation, the first frame.
    WebP,
    /// One that is known by this name, and not read.
    Other(&'static str),
}

impl Format {
    /// [`Self::of`] needs no more than so many bytes.
    pub const SIGNATURE: usize = 12;

    /// Tells a picture by its first bytes.
    pub fn of(start: &[u8]) -> Option<Self> {
        let has = |at: usize, text: &[u8]| start.get(at..).is_some_and(|s| s.starts_with(text));
        let is_branded = |brands: &[&[u8]]| has(4, b"ftyp") && brands.iter().any(|b| has(8, b));
        let signs = [
            (has(0, b"\xff\xd8\xff"), Self::Jpeg),
            (has(0, b"\x89PNG"), Self::Png),
            (has(0, b"RIFF") && has(8, b"WEBP"), Self::WebP),
            (has(0, b"GIF87a") || has(0, b"GIF89a"), Self::Other("GIF")),
            (has(0, b"BM") && has(6, &[0; 4]), Self::Other("BMP")),
            (has(0, b"II*\0") || has(0, b"MM\0*"), Self::Other("TIFF")),
            (is_branded(&[b"avif", b"avis"]), Self::Other("AVIF")),
            (is_branded(&[b"hei", b"hev", b"mif1", b"msf1"]), Self::Other("HEIC")),
        ];
        signs.into_iter().find_map(|(is_it, format)| is_it.then_some(format))
    }
}

impl Picture {
    /// Reads a JPEG, PNG or WebP file, turned as its EXIF says.
    pub fn decode(bytes: &[u8]) -> Result<Self, Error> {
        match Format::of(bytes).ok_or(Error::NoPicture)? {
            Format::Other(name) => Err(Error::OtherFormat(name)),
            _ if bytes.len() > MOST_BYTES => Err(Error::TooManyBytes),
            Format::Jpeg => jpeg(bytes),
            Format::Png => png(bytes),
            Format::WebP => webp(bytes),
        }
    }
}

fn damaged<E>(_: E) -> Error {
    Error::Damaged
}

fn check_size(width: usize, height: usize, megapixels: usize) -> Result<(), Error> {
    if width.saturating_mul(height) > megapixels * 1_000_000 {
        return Err(Error::TooManyPixels(megapixels));
    }
    Ok(())
}

fn finish(size: (usize, usize), samples: &[u8], exif: Option<&[u8]>) -> Result<Picture, Error> {
    let picture = Picture::from_samples(size.0, size.1, samples).ok_or(Error::Damaged)?;
    Ok(exif::upright(picture, exif))
}

fn jpeg(bytes: &[u8]) -> Result<Picture, Error> {
    let options = DecoderOptions::default()
        .set_strict_mode(false)
        .set_max_width(usize::MAX)
        .set_max_height(usize::MAX)
        .jpeg_set_out_colorspace(ColorSpace::RGB);
    let mut decoder = JpegDecoder::new_with_options(Cursor::new(bytes), options);
    decoder.decode_headers().map_err(damaged)?;
    let (width, height) = decoder.dimensions().ok_or(Error::Damaged)?;
    let is_baseline = decoder.buffers_all_coefficients() == Some(false);
    check_size(width, height, if is_baseline { MOST_CAMERA_MEGAPIXELS } else { MOST_MEGAPIXELS })?;
    // The decoder would paint the rest of a file that is cut short grey.
    if width == 0 || height == 0 || !has_its_end(bytes) {
        return Err(Error::Damaged);
    }
    let scale = match Picture::reduction(width, height) {
        1 => None,
        2 | 3 => Some(JpegScale::Half),
        4 | 5 => Some(JpegScale::Quarter),
        _ => Some(JpegScale::Eighth),
    };
    decoder.set_options(options.jpeg_set_scale(scale));
    let samples = decoder.decode().map_err(damaged)?;
    let size = decoder.output_dimensions().ok_or(Error::Damaged)?;
    finish(size, &samples, decoder.exif().map(Vec::as_slice))
}

/// Whether the end marker follows the headers. A thumbnail among them has an end of its own.
fn has_its_end(jpeg: &[u8]) -> bool {
    let mut rest = &jpeg[2..];
    while let [0xff, 0xc0..=0xd9 | 0xdb..=0xfe, high, low, ..] = *rest {
        rest = rest.get(2 + usize::from(u16::from_be_bytes([high, low]))..).unwrap_or_default();
    }
    rest.windows(2).any(|pair| pair == [0xff, 0xd9])
}

fn png(bytes: &[u8]) -> Result<Picture, Error> {
    let mut decoder = png::Decoder::new(Cursor::new(bytes));
    decoder.set_transformations(png::Transformations::normalize_to_color8());
    decoder.set_ignore_text_chunk(true);
    decoder.set_ignore_iccp_chunk(true);
    let (width, height) = decoder.read_header_info().map_err(damaged)?.size();
    check_size(width as usize, height as usize, MOST_MEGAPIXELS)?;
    let mut reader = decoder.read_info().map_err(damaged)?;
    let mut samples = vec![0; reader.output_buffer_size().ok_or(Error::Damaged)?];
    let frame = reader.next_frame(&mut samples).map_err(damaged)?;
    // EXIF may come after the pixels, where damage does no harm.
    let _ = reader.finish();
    let size = (frame.width as usize, frame.height as usize);
    finish(size, &samples[..frame.buffer_size()], reader.info().exif_metadata.as_deref())
}

fn webp(bytes: &[u8]) -> Result<Picture, Error> {
    let mut decoder = image_webp::WebPDecoder::new(Cursor::new(bytes)).map_err(damaged)?;
    // The decoder trusts the sizes of an animation's frames, and panics where one is damaged.
    if decoder.is_animated() {
        return Err(Error::OtherFormat("Animated WebP"));
    }
    decoder.set_memory_limit(MOST_BYTES);
    let (width, height) = decoder.dimensions();
    let size = (width as usize, height as usize);
    check_size(size.0, size.1, MOST_MEGAPIXELS)?;
    let mut samples = vec![0; decoder.output_buffer_size().ok_or(Error::Damaged)?];
    decoder.read_image(&mut samples).map_err(damaged)?;
    finish(size, &samples, decoder.exif_metadata().ok().flatten().as_deref())
}
