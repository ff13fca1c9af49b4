//! Who played a game, where, when and with what result: what the player may edit in any game.

use super::{SavedGame, Unrated, date};
use crate::model::board::Side;
use crate::model::judge::{Outcome, Reason, Ruling};
use crate::model::record::normal_date;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Field {
    Red,
    Black,
    Event,
    Date,
}

impl Field {
    pub(crate) const ALL: [Self; 4] = [Self::Red, Self::Black, Self::Event, Self::Date];

    const fn tag(self) -> &'static str {
        ["Red", "Black", "Event", "Date"][self as usize]
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Detail {
    Text(Field, String),
    Outcome(Option<Outcome>),
    Player(Option<Side>),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Details {
    /// In the order of [`Field::ALL`].
    pub(crate) texts: [String; 4],
    pub(crate) outcome: Option<Outcome>,
    /// A game that the rules, a clock or an opponent ended here cannot be taken up again.
    pub(crate) may_lack_result: bool,
    pub(crate) player: Option<Side>,
    /// The seats do not say which side was the player's.
    pub(crate) may_choose_side: bool,
}

impl Details {
    pub(crate) fn set(&mut self, detail: Detail) {
        match detail {
            Detail::Text(field, text) => self.texts[field as usize] = text,
            Detail::Outcome(outcome) if outcome.is_some() || self.may_lack_result => {
                self.outcome = outcome
            }
            Detail::Player(player) if self.may_choose_side => self.player = player,
            Detail::Outcome(_) | Detail::Player(_) => {}
        }
    }
}

impl SavedGame {
    pub(crate) fn details(&self, zone: i32) -> Details {
        let text = |field: Field| match self.game.tag(field.tag()) {
            Some(text) if text != "?" => text.to_owned(),
            None if field == Field::Date && self.table.is_some() => date(self.created, zone, '.'),
            _ => String::new(),
        };
        let is_by_choice =
            |ruling: Ruling| matches!(ruling.reason, Reason::Resignation | Reason::Agreement);
        let table = self.table.as_ref();
        Details {
            texts: Field::ALL.map(text),
            outcome: self.game.outcome,
            may_lack_result: table.is_none_or(|table| {
                table.ruling.is_none_or(|ruling| table.is_shared() && is_by_choice(ruling))
            }),
            player: self.own_side(),
            may_choose_side: table.is_none_or(|table| table.lone_player().is_none()),
        }
    }

    /// Takes what differs from its own [`details`](Self::details), and returns whether any did.
    pub(crate) fn set_details(&mut self, details: &Details, zone: i32) -> bool {
        let old = self.details(zone);
        for (field, (text, old)) in Field::ALL.into_iter().zip(details.texts.iter().zip(&old.texts))
        {
            if text != old {
                self.set_text(field, text.trim());
            }
        }
        if details.outcome != old.outcome {
            self.set_outcome(details.outcome);
        }
        if details.may_choose_side {
            self.player = details.player;
        }
        self.details(zone) != old
    }

    fn set_text(&mut self, field: Field, text: &str) {
        let is_plain_date =
            field == Field::Date && text.chars().all(|c| c.is_ascii_digit() || "-./".contains(c));
        let day = normal_date(text).filter(|day| is_plain_date && day.matches('-').count() == 2);
        let text = day.map_or_else(|| text.to_owned(), |day| day.replace('-', "."));
        let tags = &mut self.game.tags;
        match tags.iter_mut().find(|(name, _)| name == field.tag()) {
            _ if text.is_empty() => tags.retain(|(name, _)| name != field.tag()),
            Some((_, value)) => *value = text,
            None => tags.push((field.tag().to_owned(), text)),
        }
    }

    /// A game that was played here ends as by resignation or agreement, and moves no rating.
    fn set_outcome(&mut self, outcome: Option<Outcome>) {
        self.game.outcome = outcome;
        if let Some(table) = &mut self.table {
            table.forgo_rating(Unrated::Unknown);
            table.ruling = outcome.map(|outcome| match outcome.winner() {
                Some(winner) => Ruling::loss_for(!winner, Reason::Resignation),
                None => Ruling::draw(Reason::Agreement),
            });
        }
    }
}
