//! What the app asks of the device that it runs on, and what the device tells it.

use super::content::Content;
use crate::model::board::{Move, Position};
use crate::model::language::Language;

/// A host refuses a larger file at once, and so spares the copying of a film picked by mistake.
/// The backup of a million games is smaller.
pub(crate) const LARGEST_FILE: u64 = 1024 << 20;

#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Sound {
    Select,
    Move,
    Capture,
    Check,
    Refusal,
    Win,
    Loss,
}

/// What a player says aloud on making a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Call {
    Capture,
    Check,
    Checkmate,
    Stalemate,
}

impl Call {
    pub(super) fn of(before: &Position, mv: Move) -> Option<Self> {
        let after = before.after(mv);
        match (after.has_legal_move(), after.in_check()) {
            (false, true) => Some(Self::Checkmate),
            (false, false) => Some(Self::Stalemate),
            (true, true) => Some(Self::Check),
            (true, false) => before.piece_at(mv.to()).map(|_| Self::Capture),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Haptic {
    Move,
    Capture,
}

/// A file on its way out of the app.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Document {
    pub(crate) name: String,
    pub(crate) media_type: &'static str,
    pub(crate) content: Content,
}

impl Document {
    /// Android gives a saved file the extension of any type that it knows, such as plain text.
    pub(crate) const PGN: &str = "application/x-chess-pgn";
}

/// A host ignores what it has no means to do.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum HostRequest {
    Play(Sound),
    /// In a voice that is on the device. It comes beside the move's sound, which is all that a device
    /// with no such voice gives.
    Speak(Call, Language),
    Vibrate(Haptic),
    /// Stops all sound and lets go of the sound device until the next one.
    Silence,
    KeepAwake(bool),
    /// Colours the system bars to match the page.
    DarkBars(bool),
    ShareText(String),
    ShareFile(Document),
    SaveFile(Document),
    /// Answered by [`HostEvent::Opened`], unless the player cancels.
    PickFile,
    /// With the system's camera. Like the next, answered by [`HostEvent::Picture`] unless the player cancels.
    TakePhoto,
    PickPicture,
    /// Answered by [`HostEvent::Pasted`] if the clipboard has no picture.
    PastePicture,
    Copy(String),
    /// Answered by [`HostEvent::Pasted`].
    Paste,
    /// Keeps the process running in the background during a network game, saying so in this
    /// language meanwhile. `None` ends that.
    StayAlive(Option<Language>),
    /// Lets the device hear other devices announce their games.
    Multicast(bool),
    /// Back was pressed on the home screen.
    Leave,
}

#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(
    not(target_os = "android"),
    allow(dead_code, reason = "only Android tells all of these")
)]
pub(crate) enum HostEvent {
    Back,
    /// The app came into view, or went out of it.
    Visible(bool),
    /// The system's language, as a BCP 47 tag.
    Locale(String),
    /// Whether the system is in dark mode, where the page cannot tell by itself.
    Dark(bool),
    /// A file that was picked, or opened with or shared to the app.
    Opened {
        name: String,
        content: Content,
    },
    /// A file that is a picture, or that was taken or picked as one.
    Picture(Content),
    /// A file was not opened, since it is larger than [`LARGEST_FILE`].
    #[cfg_attr(target_os = "android", allow(dead_code, reason = "the host classes say so"))]
    TooLarge,
    /// Text from the clipboard, or shared to the app.
    Pasted(String),
    /// A file was written where the player chose.
    Saved,
    /// Text was put on the clipboard, on a system that does not say so itself.
    Copied,
    /// A request failed, for the cause that the system gave.
    Failed(String),
    /// The report of the panic that ended the previous run.
    Crashed(String),
}
