//! Reads a Xiangqi position from a photo, a screenshot or a printed diagram.
//!
//! 1. A small network marks the crossings and the pieces (`finder`).
//! 2. A lattice is grown through those marks (`lattice`), and the board's lines say which part of it
//!    is the board (`search`).
//! 3. The picture is straightened, and a second network reads each piece's face (`faces`, `survey`).
//! 4. The rules choose the likeliest whole position, and which way up it is (`decision`).
//!
//! ```no_run
//! use xiangqi_scan::{Picture, Reading};
//!
//! let picture = Picture::decode(&std::fs::read("street.jpg")?)?;
//! let reading = Reading::of(&picture)?;
//! println!("{}, unsure of {} points", reading.setup, reading.doubtful.len());
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

#![warn(missing_docs)]

mod assignment;
mod decision;
mod exif;
mod faces;
mod file;
mod finder;
mod geometry;
mod grid;
mod lattice;
mod lean;
mod network;
mod picture;
mod reading;
mod search;
mod set;
mod survey;
#[cfg(test)]
mod tests;

pub use file::{Error, Format, MOST_BYTES, MOST_MEGAPIXELS};
pub use geometry::Point;
pub use picture::Picture;
pub use reading::Reading;
