//! Pixels, and ways to look between them.

use std::fmt;

use crate::geometry::{Homography, Point, point};

/// More than this adds nothing to a reading.
const MOST_PIXELS: usize = 5_000_000;
/// The most samples along one side of a patch.
const MOST_SAMPLES: f32 = 6.0;

/// A picture in red, green and blue, of at least one pixel.
#[derive(Clone, PartialEq, Eq)]
pub struct Picture {
    width: usize,
    pixels: Vec<[u8; 3]>,
}

impl Picture {
    /// From rows of grey or RGB, with or without alpha, as their length tells. What is transparent
    /// becomes white, and a picture of more than five megapixels is shrunk.
    pub fn from_samples(width: usize, height: usize, samples: &[u8]) -> Option<Self> {
        let area = width.checked_mul(height)?;
        let channels = samples.len().checked_div(area)?;
        if !(1..=4).contains(&channels) || channels * area != samples.len() {
            return None;
        }
        let at = |x: usize, y: usize| {
            let (colour, alpha) = match samples[(y * width + x) * channels..][..channels] {
                [grey] => ([grey; 3], 255),
                [grey, alpha] => ([grey; 3], alpha),
                [red, green, blue, alpha] => ([red, green, blue], alpha),
                ref rgb => ([rgb[0], rgb[1], rgb[2]], 255),
            };
            colour.map(|part| 255 - usize::from(255 - part) * usize::from(alpha) / 255)
        };
        let step = Self::reduction(width, height);
        let (wide, high) = (step.min(width), step.min(height));
        Some(Self::draw(width / wide, height / high, |x, y| {
            let mut sum = [0; 3];
            for row in y * high..(y + 1) * high {
                for column in x * wide..(x + 1) * wide {
                    let colour = at(column, row);
                    sum = [0, 1, 2].map(|channel| sum[channel] + colour[channel]);
                }
            }
            sum.map(|total| (total as u32 / (wide * high) as u32) as u8)
        }))
    }

    /// How many times smaller each side of a picture should be kept.
    pub(crate) fn reduction(width: usize, height: usize) -> usize {
        ((width * height) as f32 / MOST_PIXELS as f32).sqrt().ceil().max(1.0) as usize
    }

    pub(crate) fn draw(
        width: usize,
        height: usize,
        colour: impl Fn(usize, usize) -> [u8; 3],
    ) -> Self {
        let mut pixels = Vec::with_capacity(width * height);
        for y in 0..height {
            pixels.extend((0..width).map(|x| colour(x, y)));
        }
        Self { width, pixels }
    }

    /// In pixels.
    pub fn width(&self) -> usize {
        self.width
    }

    /// In pixels.
    pub fn height(&self) -> usize {
        self.pixels.len() / self.width
    }

    /// The same picture, with each side `factor` times as long.
    pub fn scaled(&self, factor: f32) -> Self {
        let side = |length: usize| ((length as f32 * factor).round() as usize).max(1);
        let view = Homography::scaling(factor.recip());
        self.warped(side(self.width), side(self.height()), |place| view.frame(place, 1.0))
    }

    /// As a PNG file, made quickly rather than small.
    pub fn png(&self) -> Vec<u8> {
        let mut file = Vec::new();
        let mut encoder = png::Encoder::new(&mut file, self.width as u32, self.height() as u32);
        encoder.set_color(png::ColorType::Rgb);
        encoder.set_compression(png::Compression::Fast);
        let samples = self.pixels.as_flattened();
        let written = encoder.write_header().and_then(|mut png| png.write_image_data(samples));
        written.expect("a picture has pixels, and memory takes every write");
        file
    }

    pub(crate) fn pixel(&self, x: usize, y: usize) -> [u8; 3] {
        self.pixels[y * self.width + x]
    }

    pub(crate) fn holds(&self, p: Point) -> bool {
        (0.0..self.width as f32).contains(&p.x) && (0.0..self.height() as f32).contains(&p.y)
    }

    /// A new picture. `source` gives the patch of this one that the pixel at a place shows.
    pub(crate) fn warped(
        &self,
        width: usize,
        height: usize,
        source: impl Fn(Point) -> [Point; 3],
    ) -> Self {
        Self::draw(width, height, |x, y| {
            let colour = self.patch(source(point(x as f32 + 0.5, y as f32 + 0.5)));
            colour.map(|part| (part * 255.0 + 0.5) as u8)
        })
    }

    /// The mean colour, from 0 to 1, of a parallelogram: its centre, and its two sides.
    pub(crate) fn patch(&self, [centre, across, down]: [Point; 3]) -> [f32; 3] {
        let count = |side: Point| ((side.length() * 0.8 + 0.9).min(MOST_SAMPLES) as usize).max(1);
        let (columns, rows) = (count(across), count(down));
        let (across, down) = (across * (columns as f32).recip(), down * (rows as f32).recip());
        let first = centre - (across * (columns - 1) as f32 + down * (rows - 1) as f32) * 0.5;
        let last = (self.width - 1, self.height() - 1);
        let mut sum = [0.0; 3];
        for row in 0..rows {
            for column in 0..columns {
                let colour = self.between(first + across * column as f32 + down * row as f32, last);
                sum = [0, 1, 2].map(|channel| sum[channel] + colour[channel]);
            }
        }
        sum.map(|total| total / (255 * columns * rows) as f32)
    }

    /// Beyond its edge, a picture goes on as it ended.
    fn between(&self, p: Point, last: (usize, usize)) -> [f32; 3] {
        let split = |place: f32, last: usize| {
            let place = (place - 0.5).max(0.0).min(last as f32);
            let whole = place as u32;
            (whole as usize, (whole as usize + 1).min(last), place - whole as f32)
        };
        let ((left, right, across), (top, bottom, down)) = (split(p.x, last.0), split(p.y, last.1));
        let mix = |a: [f32; 3], b: [f32; 3], share| [0, 1, 2].map(|c| a[c] + (b[c] - a[c]) * share);
        let at = |x, y| self.pixel(x, y).map(f32::from);
        let row = |y| mix(at(left, y), at(right, y), across);
        mix(row(top), row(bottom), down)
    }
}

impl fmt::Debug for Picture {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "a picture of {} by {}", self.width, self.height())
    }
}
