//! All that a guest in a browser can do. It has a context of its own, with default settings, and
//! no way to ask for a file, a search or another screen.

use xiangqi_online::protocol::{
    ClientMessage, Code, Greeting, Invitation, Link, Name, Problem, Secret, ServerMessage, State,
};

use super::context::{Context, Now};
use super::event::Event;
use super::host::{Call, HostRequest, Sound};
use super::online::{self, Choices, Slip};
use super::play::{self, Failure, Play};
use super::screen::Behaviour;
use super::style::Style;
use super::{effect, network};
use crate::model::board::Side;
use crate::model::language::Language;
use crate::model::settings::{PieceSet, Preference, Settings, Switch};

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

/// What serves the page.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Site {
    Server,
    /// The other player's own device.
    Host,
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
    Speak(Call, Language),
    Share(String),
    Copy(String),
    Keep(Keepsake),
    /// Goes to this room's page, or to a new room's.
    Go(Option<Code>),
}

#[derive(Clone, Debug)]
pub(crate) struct Guest {
    cx: Context,
    /// The room; `None` on a server's front page.
    pub(crate) invitation: Option<Invitation>,
    pub(crate) site: Site,
    standing: Standing,
    play: Option<Play>,
    /// Why there is no door to offer.
    refusal: Option<Problem>,
    side: Option<Side>,
    slip: Option<Slip>,
    typed_code: String,
    secret: Secret,
    effects: Vec<Effect>,
}

/// All that a guest's view is given.
#[derive(Clone, Debug)]
pub(crate) struct Frame {
    pub(crate) style: Style,
    pub(crate) site: Site,
    pub(crate) page: Page,
}

#[derive(Clone, Debug)]
pub(crate) enum Page {
    Front(Option<Slip>),
    Founding(Choices),
    Door(Name),
    Shut { problem: Problem, may_pass: bool },
    Room(Box<play::Shown>),
}

impl Guest {
    pub(crate) fn arrive(
        site: Site,
        invitation: Option<Invitation>,
        secret: Secret,
        kept: Keepsake,
        locale: &str,
        seed: u64,
    ) -> Self {
        let mut settings = Settings::default();
        settings.sound = !kept.quiet;
        settings.pieces = kept.pictures.then_some(PieceSet::Pictures);
        let mut guest = Self {
            cx: Context::new(settings, locale, seed),
            invitation,
            site,
            standing: kept.standing,
            play: None,
            refusal: None,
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

    /// Says why in place of the invitation.
    pub(crate) fn turn_away(&mut self, problem: Problem) {
        self.play = None;
        self.refusal = Some(problem);
    }

    /// The host has ended the room for good. A game stays on the board, to be downloaded.
    pub(crate) fn close_room(&mut self) {
        match self.play.as_ref().and_then(Play::standing) {
            Some((_, state, failure)) if state.is_some_and(State::has_begun) => {
                if failure.is_none_or(Failure::may_pass)
                    && let Some(play) = &mut self.play
                {
                    let closed = ServerMessage::Refused(Problem::RoomClosed.into());
                    play.hear_link(Link::Message(closed), &mut self.cx);
                }
            }
            _ => self.turn_away(Problem::RoomClosed),
        }
    }

    pub(crate) fn frame(&self) -> Frame {
        let page = match (&self.play, self.refusal) {
            (Some(play), _) => Page::Room(play.show(&self.cx).into()),
            (None, Some(problem)) => {
                Page::Shut { problem, may_pass: Failure::Refused(problem).may_pass() }
            }
            _ if self.invitation.is_none() => Page::Front(self.slip),
            _ if self.standing == Standing::Founder => {
                Page::Founding(Choices::new(self.side, &self.cx))
            }
            _ => Page::Door(self.cx.settings.online.name.clone()),
        };
        Frame { style: Style::of(&self.cx), site: self.site, page }
    }

    pub(crate) fn deadline(&self) -> Option<u64> {
        self.play.as_ref()?.deadline(&self.cx)
    }

    pub(crate) fn update(&mut self, event: Event, now: Now) -> Vec<Effect> {
        self.cx.now = now;
        let kept = self.keepsake();
        self.handle(event);
        if let Some((_, state, failure)) = self.play.as_ref().and_then(Play::standing) {
            self.standing = match (state, failure) {
                (None, Some(failure)) if !failure.may_pass() => Standing::Invited,
                (None, _) => self.standing,
                (Some(state), _) if state.you.is_some() => Standing::Player,
                (Some(_), _) => Standing::Spectator,
            };
        }
        if self.keepsake() != kept {
            self.effects.push(Effect::Keep(self.keepsake()));
        }
        while self.cx.take_navigation().is_some() {}
        self.effects.extend(self.cx.take_effects().into_iter().filter_map(|effect| match effect {
            effect::Effect::Network(network::Request::Send(message)) => Some(Effect::Send(message)),
            effect::Effect::Host(HostRequest::Play(sound)) => Some(Effect::Play(sound)),
            effect::Effect::Host(HostRequest::Speak(call, language)) => {
                Some(Effect::Speak(call, language))
            }
            effect::Effect::Host(HostRequest::ShareText(text)) => Some(Effect::Share(text)),
            effect::Effect::Host(HostRequest::Copy(text)) => Some(Effect::Copy(text)),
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
        match (event, &mut self.play) {
            (Event::Touch(touch), Some(play)) => play.touch(touch, cx),
            (Event::Back, Some(play)) => drop(play.dismiss()),
            (Event::Tick, Some(play)) => play.tick(cx),
            (Event::Prefer(Preference::Set(Switch::Sound, on)), _) => cx.settings.sound = on,
            (Event::Prefer(Preference::Pieces(set)), _) => {
                cx.settings.pieces = (set == PieceSet::Pictures).then_some(set);
            }
            (
                Event::Network(network::Reply::Report(_, network::Report::Link(link))),
                Some(play),
            ) => {
                play.hear_link(link, cx);
            }
            (Event::Play(play::Event::Retry), Some(play)) => {
                if let Some(greeting) = play.standing().map(|(greeting, ..)| greeting.clone()) {
                    self.enter(greeting);
                }
            }
            (Event::Play(play::Event::Retry), None) => {
                if let Some(invitation) = &self.invitation {
                    self.effects.push(Effect::Go(Some(invitation.code)));
                }
            }
            (Event::Play(play::Event::Watch), Some(_)) => self.enter(Greeting::Watch),
            (Event::Play(event), Some(play)) => play.update(event, cx),
            (Event::Online(event), None) => self.choose(event),
            _ => {}
        }
    }

    fn choose(&mut self, event: online::Event) {
        let secret = self.secret.clone();
        let choices = Choices::new(self.side, &self.cx);
        match (event, self.invitation.is_some()) {
            (online::Event::Name(text), _) => self.cx.settings.online.name = Name::new(&text),
            (online::Event::Link(text), _) => {
                self.typed_code = text;
                self.slip = None;
            }
            (online::Event::Side(side), _) => self.side = side,
            (online::Event::Time(time), _) => self.cx.settings.online.time = time,
            (online::Event::Adjust(adjustment), _) => {
                adjustment.apply(&mut self.cx.settings.online.time)
            }
            (online::Event::Create, false) => self.effects.push(Effect::Go(None)),
            (online::Event::Join, false) => match Code::typed(&self.typed_code) {
                Some(code) => self.effects.push(Effect::Go(Some(code))),
                None => self.slip = Some(Slip::Code),
            },
            (online::Event::Create, true) => {
                let greeting = choices.create(secret, &mut self.cx);
                self.enter(greeting);
            }
            (online::Event::Join, true) => {
                self.enter(Greeting::Join { secret, name: choices.name })
            }
            (online::Event::Watch, true) => self.enter(Greeting::Watch),
            _ => {}
        }
    }

    fn enter(&mut self, greeting: Greeting) {
        if let Some(invitation) = &self.invitation {
            self.play = Some(Play::as_guest(greeting, invitation.clone(), &mut self.cx));
            self.effects.push(Effect::Connect(invitation.code));
        }
    }
}
