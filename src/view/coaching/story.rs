//! A game's story, and what its review counts.

use super::Coaching;
use crate::model::board::{Kind, Side};
use crate::model::coach::{Episode, Moment};

impl Coaching {
    /// `player` is spoken to as "you".
    pub(crate) fn story(self, episodes: &[Episode], player: Option<Side>) -> String {
        self.sentences(episodes.iter().map(|episode| self.episode(episode, player)))
    }

    /// "You left three pieces hanging: a chariot and two horses."
    pub(crate) fn hanging(self, side: Side, kinds: &[Kind], player: Option<Side>) -> String {
        let [who, other] = self.actors(side, player);
        let arguments =
            [who, other, ("count", kinds.len().into()), ("pieces", self.list(side, kinds).into())];
        capitalised(&self.words.with("story-hanging", &arguments))
    }

    fn actors(
        self,
        side: Side,
        player: Option<Side>,
    ) -> [(&'static str, fluent_bundle::FluentValue<'static>); 2] {
        let name = |side| {
            if player == Some(side) { self.words.say("story-you") } else { self.words.side(side) }
        };
        [("who", name(side).into()), ("other", name(!side).into())]
    }

    fn episode(self, episode: &Episode, player: Option<Side>) -> String {
        let about = |id, side, number: u16, more: &[_]| {
            let arguments =
                [&self.actors(side, player)[..], &[("number", number.into())], more].concat();
            self.words.with(id, &arguments)
        };
        let of_move = |id, moment: &Moment| {
            let Moment { before, played, .. } = moment;
            let more = [
                ("move", self.notation.write(before, *played).into()),
                ("gist", self.gist(moment).into()),
            ];
            about(id, before.turn(), before.move_number(), &more)
        };
        capitalised(&match episode {
            Episode::Opening(name, left) => {
                let opening = [("opening", self.words.say(name).into())];
                match *left {
                    Some((side, number)) => about("story-left-book", side, number, &opening),
                    None => self.words.with("story-opening", &opening),
                }
            }
            Episode::Slip(moment, false) => of_move("story-slip", moment),
            Episode::Slip(moment, true) => of_move("story-slip-unpunished", moment),
            Episode::Clean => self.words.say("story-clean"),
            Episode::Decided(moment, true) => of_move("story-decided", moment),
            Episode::Decided(moment, false) => of_move("story-turned", moment),
            Episode::Outplayed(side, number) => about("story-outplayed", *side, *number, &[]),
            Episode::Unrewarded(side) => about("story-unrewarded", *side, 0, &[]),
            Episode::Escaped(side, number) => about("story-escaped", *side, *number, &[]),
            Episode::Level => self.words.say("story-level"),
        })
    }
}

/// For words that may stand at the start of a sentence or within one.
pub(crate) fn capitalised(text: &str) -> String {
    let mut letters = text.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}
