//! All that the app keeps of a player but games and secrets. A backup holds it.

use std::sync::Arc;

use super::bookmarks::Bookmarks;
use super::coach::Progress;
use super::settings::Settings;
use super::study::Repertoire;

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Profile {
    pub(crate) settings: Settings,
    pub(crate) progress: Arc<Progress>,
    pub(crate) bookmarks: Bookmarks,
    pub(crate) repertoire: Arc<Repertoire>,
}
