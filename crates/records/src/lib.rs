//! Game records: bytes in any known format become games, and games become bytes.
//!
//! [`read_each`] and [`Writer`] go one game at a time, so a collection of any size takes the
//! memory of its largest game. [`read`] and [`write()`] do the same for a few games in memory.
//!
//! No reader recurses, and each takes time in proportion to its input.

mod archive;
mod bytes;
mod cbf;
mod cbl;
mod cbr;
mod cleaner;
mod date;
mod dhtmlxq;
mod draft;
mod encoding;
mod entities;
mod file;
mod foreign;
mod importer;
mod limit;
mod lines;
mod page;
mod pfc;
mod problem;
mod progress;
mod reading;
mod script;
mod slots;
mod tags;
mod text;
mod window;
mod writing;
mod xml;
mod xqf;

#[cfg(any(fuzzing, test))]
pub mod fuzzing;
#[cfg(test)]
mod tests;

pub use date::normal_date;
pub use encoding::{Decoding, Encoding, UnknownEncoding};
pub use foreign::Foreign;
use importer::Importer;
pub use limit::Limit;
pub use page::is_page;
pub use problem::{Cause, Loss, Place, Problem};
pub use progress::Progress;
pub use reading::{Found, Import, Item, Options, Summary, read, read_each};
pub use tags::result_code;
pub use writing::{Export, Format, Writer, write};
