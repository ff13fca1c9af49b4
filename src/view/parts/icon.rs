//! Line icons on a grid of 24.

use dioxus::prelude::*;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Icon(&'static str);

impl Icon {
    pub(crate) const AIM: Self =
        Self("M12 3a9 9 0 100 18 9 9 0 000-18M12 8a4 4 0 100 8 4 4 0 000-8");
    pub(crate) const BACK: Self = Self("M15 5l-7 7 7 7");
    pub(crate) const BIN: Self = Self("M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13M10 11v5M14 11v5");
    pub(crate) const BOOK: Self =
        Self("M12 6c-3-2-6-2-9-1v14c3-1 6-1 9 1 3-2 6-2 9-1V5c-3-1-6-1-9 1v14");
    pub(crate) const CAMERA: Self =
        Self("M3 8h4l2-3h6l2 3h4v11H3zM12 9.5a3.5 3.5 0 100 7 3.5 3.5 0 000-7");
    pub(crate) const CHECK: Self = Self("M5 13l4.5 4.5L19 7");
    pub(crate) const CLOSE: Self = Self("M6 6l12 12M18 6L6 18");
    pub(crate) const COPY: Self = Self("M9 9h11v11H9zM5 15H4V4h11v1");
    pub(crate) const CORNERS: Self = Self("M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5");
    pub(crate) const DOOR: Self = Self("M10 4H5v16h5M10 12h10l-4-4m4 4l-4 4");
    pub(crate) const DRAW: Self = Self("M12 3a9 9 0 100 18 9 9 0 000-18M8 10h8M8 14h8");
    pub(crate) const EDIT: Self = Self("M4 20l1-4L16 5l3 3L8 19zM14 7l3 3");
    pub(crate) const ERASER: Self = Self("M9 20l-5-5L14 5l7 7-8 8zM9 10l7 7M9 20h11");
    pub(crate) const FILE: Self = Self("M6 3h8l5 5v13H6zM14 3v5h5");
    pub(crate) const FILTER: Self = Self("M4 5h16l-6 8v5l-4 2v-7z");
    pub(crate) const FIRE: Self =
        Self("M12 3c1 4 6 6 6 11a6 6 0 01-12 0c0-2 1-3 2-4 0 2 1 3 2 3 0-4 0-7 2-10z");
    pub(crate) const FLAG: Self = Self("M5 21V4M5 5c5-3 9 3 14 0v9c-5 3-9-3-14 0");
    pub(crate) const FLIP: Self = Self("M8 20V4L4 8M16 4v16l4-4");
    pub(crate) const FOLDER: Self = Self("M3 5h7l2 3h9v11H3z");
    pub(crate) const FORK: Self = Self("M7 21V3M7 16c0-5 11-3 11-11");
    pub(crate) const GRAPH: Self = Self("M4 4v16h16M7 15l4-5 3 3 5-7");
    pub(crate) const HINT: Self =
        Self("M9 18h6M10 21h4M9 15c0-2-3-3-3-6a6 6 0 0112 0c0 3-3 4-3 6z");
    pub(crate) const INFO: Self = Self("M12 3a9 9 0 100 18 9 9 0 000-18M12 11v5M12 8h.01");
    pub(crate) const LENS: Self = Self("M10.5 4a6.5 6.5 0 100 13 6.5 6.5 0 000-13M15.5 15.5L21 21");
    pub(crate) const LEVEL: Self = Self("M5 20v-5M12 20V10M19 20V4");
    pub(crate) const LIST: Self = Self("M9 6h11M9 12h11M9 18h11M4 6h1M4 12h1M4 18h1");
    pub(crate) const MINUS: Self = Self("M5 12h14");
    pub(crate) const MORE: Self = Self("M4 12h1.5M11.2 12h1.5M18.5 12H20");
    pub(crate) const NETWORK: Self =
        Self("M3 9c5-5 13-5 18 0M6 13c4-3.5 8-3.5 12 0M9.5 16.5c1.5-1.3 3.5-1.3 5 0M12 20h.01");
    pub(crate) const NEXT: Self = Self("M9 5l7 7-7 7");
    pub(crate) const PAUSE: Self = Self("M8 5v14M16 5v14");
    pub(crate) const PICTURE: Self = Self("M4 5h16v14H4zM4 16l5-5 4 4 3-3 4 4M15 9h.01");
    pub(crate) const PLAY: Self = Self("M7 4l13 8-13 8z");
    pub(crate) const PLUS: Self = Self("M5 12h14M12 5v14");
    pub(crate) const REDO: Self = Self("M15 5l5 5-5 5M20 10H10a5 5 0 000 10h3");
    pub(crate) const REMATCH: Self = Self("M20 12a8 8 0 11-2.6-5.9M19 2v5h-5");
    pub(crate) const SAVE: Self = Self("M12 3v12l-4-4m4 4l4-4M5 14v6h14v-6");
    pub(crate) const SETTINGS: Self =
        Self("M4 7h9m4 0h3M4 17h3m4 0h9M15 5a2 2 0 100 4 2 2 0 000-4M9 15a2 2 0 100 4 2 2 0 000-4");
    pub(crate) const SHARE: Self = Self("M12 15V3L8 7m4-4l4 4M5 12v8h14v-8");
    pub(crate) const SPEECH: Self = Self("M4 5h16v11H10l-4 4v-4H4z");
    pub(crate) const STEP: Self = Self("M5 5l10 7-10 7zM19 5v14");
    pub(crate) const STOP: Self = Self("M12 3a9 9 0 100 18 9 9 0 000-18M6 6l12 12");
    pub(crate) const SWAP: Self = Self("M4 8h16l-4-4M20 16H4l4 4");
    pub(crate) const TROPHY: Self =
        Self("M7 4h10v6a5 5 0 01-10 0zM7 6H4c0 4 1 5 3 5M17 6h3c0 4-1 5-3 5M12 15v5M8 20h8");
    pub(crate) const TWO: Self = Self(
        "M9 4a3.5 3.5 0 100 7 3.5 3.5 0 000-7M2 20c0-8 14-8 14 0M16 4.5a3.5 3.5 0 010 6M19 15c2 1 3 3 3 5",
    );
    pub(crate) const UNDO: Self = Self("M9 5L4 10l5 5M4 10h10a5 5 0 010 10h-3");
    pub(crate) const WARNING: Self = Self("M12 4L2.5 20h19zM12 10v4M12 17h.01");

    pub(crate) fn draw(self) -> Element {
        rsx! { svg { class: "icon", view_box: "0 0 24 24", "aria-hidden": "true", path { d: self.0 } } }
    }
}
