//! All that a guest in a browser can do. It has a context of its own, with default settings, and
//! no way to ask for a file, a search or another screen.

use super::remote::{Failure, Remote};
use super::{Event as OnlineEvent, Report, Slip, creation};
use crate::controller::context::{Context, Now};
use crate::controller::host::{HostRequest, Sound};
use crate::controller::{self, Event};
use crate::model::board::Side;
use crate::model::settings::{PieceSet, Preference, Settings, Switch};
use xiangqi_online::protocol::{ClientMessage, Code, Greeting, Invitation, Name, Problem, Secret};

/// How a browser stands to its room. With [`Keepsake`], it outlasts a reload.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Standing {
    #[default]
    Invited,
    /// About to make the room.
    Founder,
    Player,
    Spectator,
}

/// What the browser keeps for the guest, as a few plain words.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Keepsake {
    pub(crate) standing: Standing,
    pub(crate) pictures: bool,
    pub(crate) quiet: bool,
}

impl Keepsake {
    const STANDINGS: [(&str, Standing); 3] = [
        ("founder", Standing::Founder),
        ("player", Standing::Player),
        ("spectator", Standing::Spectator),
    ];

    pub(crate) fn read(text: &str) -> Self {
        let has = |word| text.split('.').any(|part| part == word);
        let standing = Self::STANDINGS.into_iter().find(|&(word, _)| has(word));
        let standing = standing.map_or(Standing::Invited, |(_, standing)| standing);
        Self { standing, pictures: has("pictures"), quiet: has("quiet") }
    }

    pub(crate) fn write(self) -> String {
        let standings = Self::STANDINGS.map(|(word, standing)| (word, standing == self.standing));
        let words =
            standings.into_iter().chain([("pictures", self.pictures), ("quiet", self.quiet)]);
        words.filter_map(|(word, holds)| holds.then_some(word)).collect::<Vec<_>>().join(".")
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Effect {
    Connect(Code),
    Send(ClientMessage),
    Play(Sound),
    Share(String),
    Copy(String),
    Keep(Keepsake),
    /// Goes to this room's page, or to a new room's.
    Go(Option<Code>),
}

#[derive(Clone, Debug)]
pub(crate) struct Guest {
    pub(crate) cx: Context,
    /// The room; `None` on a server's front page.
    pub(crate) invitation: Option<Invitation>,
    pub(crate) standing: Standing,
    pub(crate) remote: Option<Remote>,
    pub(crate) side: Option<Side>,
    pub(crate) slip: Option<Slip>,
    typed_code: String,
    secret: Secret,
    effects: Vec<Effect>,
}

impl Guest {
    pub(crate) fn arrive(
        invitation: Option<Invitation>,
        secret: Secret,
        kept: Keepsake,
        locale: &str,
        seed: u64,
    ) -> Self {
        let mut settings = Settings::default();
        (settings.sound, settings.pieces) =
            (!kept.quiet, kept.pictures.then_some(PieceSet::Pictures));
        let mut guest = Self {
            cx: Context::new(settings, locale, seed),
            invitation,
            standing: kept.standing,
            remote: None,
            side: Some(Side::Red),
            slip: None,
            typed_code: String::new(),
            secret: secret.clone(),
            effects: Vec::new(),
        };
        match kept.standing {
            Standing::Player => guest.enter(Greeting::Rejoin { secret }),
            Standing::Spectator => guest.enter(Greeting::Watch),
            Standing::Invited | Standing::Founder => {}
        }
        guest
    }

    pub(crate) fn deadline(&self) -> Option<u64> {
        self.remote.as_ref()?.deadline(self.cx.now.millis)
    }

    pub(crate) fn update(&mut self, event: Event, now: Now) -> Vec<Effect> {
        self.cx.now = now;
        let kept = self.keepsake();
        self.handle(event);
        if let Some(remote) = &self.remote {
            self.standing = match (remote.state(), &remote.failure) {
                (None, Some(failure)) if !failure.may_pass() => Standing::Invited,
                (None, _) => self.standing,
                (Some(state), _) if state.you.is_some() => Standing::Player,
                (Some(_), _) => Standing::Spectator,
            };
        }
        if self.keepsake() != kept {
            self.effects.push(Effect::Keep(self.keepsake()));
        }
        self.effects.extend(self.cx.take_effects().into_iter().filter_map(|effect| match effect {
            controller::Effect::Online(super::Effect::Send(message)) => Some(Effect::Send(message)),
            controller::Effect::Host(HostRequest::Play(sound)) => Some(Effect::Play(sound)),
            _ => None,
        }));
        std::mem::take(&mut self.effects)
    }

    fn keepsake(&self) -> Keepsake {
        let pictures = self.cx.settings.pieces == Some(PieceSet::Pictures);
        Keepsake { standing: self.standing, pictures, quiet: !self.cx.settings.sound }
    }

    fn handle(&mut self, event: Event) {
        let cx = &mut self.cx;
        match (event, &mut self.remote) {
            (Event::Touch(touch), Some(remote)) => remote.touch(touch, cx),
            (Event::Back, Some(remote)) => drop(remote.dismiss()),
            (Event::Tick, Some(remote)) => remote.tick(cx.now.millis),
            (Event::Prefer(Preference::Set(Switch::Sound, on)), _) => cx.settings.sound = on,
            (Event::Prefer(Preference::Pieces(set)), _) => {
                cx.settings.pieces = Some(set).filter(|&set| set == PieceSet::Pictures);
            }
            (Event::Online(OnlineEvent::Game(event)), Some(remote)) => remote.update(event, cx),
            (Event::Online(OnlineEvent::Report(_, Report::Link(link))), Some(remote)) => {
                remote.hear(link, cx);
                // The guest keeps its own seat, so that a reload still finds the game to download.
                if remote.friend_has_left() {
                    remote.fail(Failure::Refused(Problem::RoomClosed));
                }
            }
            (Event::Online(OnlineEvent::Retry), Some(remote)) => {
                let opening = remote.opening().clone();
                self.enter(opening);
            }
            (Event::Online(event), _) => self.choose(event),
            _ => {}
        }
    }

    fn choose(&mut self, event: OnlineEvent) {
        let (secret, name) = (self.secret.clone(), self.cx.settings.online.name.clone());
        match (event, self.invitation.is_some()) {
            (OnlineEvent::Name(text), _) => self.cx.settings.online.name = Name::new(&text),
            (OnlineEvent::Link(text), _) => (self.typed_code, self.slip) = (text, None),
            (OnlineEvent::Side(side), _) => self.side = side,
            (OnlineEvent::Time(time), _) => self.cx.settings.online.time = time,
            (OnlineEvent::Share(text), _) => self.effects.push(Effect::Share(text)),
            (OnlineEvent::Copy(text), _) => self.effects.push(Effect::Copy(text)),
            (OnlineEvent::Create, false) => self.effects.push(Effect::Go(None)),
            (OnlineEvent::Join, false) => match Code::typed(&self.typed_code) {
                Some(code) => self.effects.push(Effect::Go(Some(code))),
                None => self.slip = Some(Slip::Code),
            },
            (OnlineEvent::Create, true) => {
                let opening = creation(self.side, secret, &mut self.cx);
                self.enter(opening);
            }
            (OnlineEvent::Join, true) => self.enter(Greeting::Join { secret, name }),
            (OnlineEvent::Watch, true) => self.enter(Greeting::Watch),
            _ => {}
        }
    }

    fn enter(&mut self, opening: Greeting) {
        if let Some(invitation) = &self.invitation {
            self.remote = Some(Remote::new(opening));
            self.effects.push(Effect::Connect(invitation.code));
        }
    }
}
