//! Getting a picture of a board, and placing the grid's corners where they were not found.

use super::content::Content;
use super::context::Context;
use super::host::HostRequest;
use super::route::Route;
use super::scanning::{Png, Preview, Reply, Request, Scan};
use super::screen::Behaviour;
use crate::model::scan::{Error, Point};

const FIRST_CORNERS: [Point; 4] = [
    Point { x: 0.15, y: 0.15 },
    Point { x: 0.85, y: 0.15 },
    Point { x: 0.85, y: 0.85 },
    Point { x: 0.15, y: 0.85 },
];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Source {
    Camera,
    Picker,
    Clipboard,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Event {
    Ask(Source),
    /// Puts the corner with this number at a share of the picture's width and height.
    Move(usize, Point),
    Read,
    StartOver,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Trouble {
    Unreadable(Error),
    NothingPasted,
    /// The four corners are not those of any board.
    Crooked,
}

#[derive(Clone, Debug)]
pub(crate) struct Shown {
    /// The likeliest first.
    pub(crate) sources: &'static [Source],
    pub(crate) is_busy: bool,
    pub(crate) trouble: Option<Trouble>,
    pub(crate) placing: Option<Placing>,
}

/// A picture with four corners on it.
#[derive(Clone, Debug)]
pub(crate) struct Placing {
    pub(crate) png: Png,
    pub(crate) size: (usize, usize),
    pub(crate) corners: [Point; 4],
}

#[derive(Clone, Debug)]
pub(crate) struct Photo {
    /// The id of the request that is waited for.
    awaited: Option<u64>,
    trouble: Option<Trouble>,
    preview: Option<Preview>,
    corners: [Point; 4],
    /// The picture has been read, and Back returns to that reading.
    is_adjusting: bool,
    /// Text that comes now is the clipboard's answer, and not a record that was shared.
    is_pasting: bool,
}

impl Photo {
    pub(super) const fn new() -> Self {
        Self {
            awaited: None,
            trouble: None,
            preview: None,
            corners: FIRST_CORNERS,
            is_adjusting: false,
            is_pasting: false,
        }
    }

    pub(super) fn reading(content: Content, cx: &mut Context) -> Self {
        Self { awaited: Some(cx.scan(Request::Read(content))), ..Self::new() }
    }

    pub(super) fn adjusting(scan: Scan, cx: &mut Context) -> Self {
        let corners = scan.reading.corners.map(within_picture);
        let awaited = Some(cx.scan(Request::Preview(scan.picture)));
        Self { awaited, corners, is_adjusting: true, ..Self::new() }
    }

    pub(super) fn update(&mut self, event: Event, cx: &mut Context) {
        if self.awaited.is_some() {
            return;
        }
        self.trouble.take_if(|trouble| *trouble != Trouble::Unreadable(Error::NoBoard));
        self.is_pasting = event == Event::Ask(Source::Clipboard);
        match (event, &self.preview) {
            (Event::Ask(Source::Camera), _) => cx.host(HostRequest::TakePhoto),
            (Event::Ask(Source::Picker), _) => cx.host(HostRequest::PickPicture),
            (Event::Ask(Source::Clipboard), _) => cx.host(HostRequest::PastePicture),
            (Event::Move(number, place), _) => {
                if let Some(corner) = self.corners.get_mut(number) {
                    *corner = within_picture(place);
                }
            }
            (Event::Read, Some(Preview { picture, .. })) => {
                self.awaited = Some(cx.scan(Request::ReadBetween(picture.clone(), self.corners)));
            }
            (Event::Read, None) => {}
            (Event::StartOver, _) => *self = Self::new(),
        }
    }

    pub(super) fn hear_scan(&mut self, id: u64, reply: Reply, cx: &mut Context) {
        if self.awaited.take_if(|awaited| *awaited == id).is_none() {
            return;
        }
        match reply {
            Reply::Read(scan) => cx.open(Route::Check(scan)),
            Reply::Unread(preview) => {
                self.preview = Some(preview);
                self.trouble = (!self.is_adjusting).then_some(Trouble::Unreadable(Error::NoBoard));
            }
            Reply::Failed(Error::NoBoard) => self.trouble = Some(Trouble::Crooked),
            Reply::Failed(error) => self.trouble = Some(Trouble::Unreadable(error)),
        }
    }

    pub(super) fn show(&self, cx: &Context) -> Shown {
        let sources = &[Source::Camera, Source::Picker, Source::Clipboard];
        Shown {
            sources: &sources[usize::from(!cx.has_camera)..],
            is_busy: self.awaited.is_some(),
            trouble: self.trouble,
            placing: self.preview.as_ref().map(|Preview { picture, png }| Placing {
                png: png.clone(),
                size: (picture.width(), picture.height()),
                corners: self.corners,
            }),
        }
    }
}

/// A corner must stay where a finger can reach it.
fn within_picture(Point { x, y }: Point) -> Point {
    let [x, y] = [x, y].map(|share| if share.is_nan() { 0.5 } else { share.clamp(0.0, 1.0) });
    Point { x, y }
}

impl Behaviour for Photo {
    fn back(&mut self, cx: &mut Context) {
        if self.preview.is_some() && !self.is_adjusting {
            *self = Self::new();
        } else {
            cx.close();
        }
    }

    fn paste(&mut self, text: &str, cx: &mut Context) -> bool {
        // Only on a phone can text be shared to the app, and not pasted here.
        let is_taken =
            std::mem::take(&mut self.is_pasting) || text.trim().is_empty() || !cx.has_camera;
        if is_taken && self.preview.is_none() {
            self.trouble = Some(Trouble::NothingPasted);
        }
        is_taken
    }
}
