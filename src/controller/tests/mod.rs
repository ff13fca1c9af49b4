mod editor;
mod library;
mod monkey;
mod play;
mod replay;
pub(crate) mod rig;
