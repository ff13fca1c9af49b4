//! The page of a guest who joins a network game in a browser.
