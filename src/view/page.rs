//! The HTML page around the app, with every style, script and shape inside it.

macro_rules! assets {
    ($($path:literal),*) => { concat!($(include_str!(concat!("../../assets/", $path))),*) };
}

const STYLES: &str = assets!(
    "styles/theme.css",
    "styles/parts.css",
    "styles/board.css",
    "styles/stage.css",
    "styles/game.css",
    "styles/screens.css",
    "styles/records.css",
    "styles/photo.css",
    "styles/review.css",
    "styles/practice.css",
    "styles/ladder.css",
    "styles/study.css",
    "styles/online.css"
);
const SCRIPTS: &str = assets!(
    "scripts/sizes.js",
    "scripts/page.js",
    "scripts/taps.js",
    "scripts/board.js",
    "scripts/corners.js"
);
pub(super) const SHAPES: &str = assets!("shapes/glyphs.svg", "shapes/pieces.svg");

/// `host_scripts` is HTML that runs once the element for Dioxus exists.
pub(crate) fn html(host_scripts: &str) -> String {
    format!(
        r#"<!doctype html>
<html><head><meta charset="utf-8"><title>Xiangqi</title>
<meta name="viewport" content="width=device-width, initial-scale=1">
<link rel="icon" href="data:,"><style>{STYLES}</style></head>
<body><div class="shapes" aria-hidden="true">{SHAPES}</div><div id="main"></div>
<script>{SCRIPTS}</script>{host_scripts}</body></html>"#
    )
}
