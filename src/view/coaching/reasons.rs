//! Why a move was bad, or good: in full, and in the few words that follow the move's name.

use super::Coaching;
use super::tactics::{Voice, after};
use crate::model::board::{Kind, Piece};
use crate::model::coach::{
    Explanation, Fault, Flaw, FlawKind, Inroad, Lapse, Merit, Moment, Motif, Swing, Tactic,
};

impl Coaching {
    /// The main thing first, which is a win that was thrown away.
    pub(crate) fn fault(self, Fault { swing, reason }: &Fault) -> String {
        let swing = swing.map(|swing| match swing {
            Swing::WinThrownAway => self.words.say("swing-win-thrown-away"),
            Swing::LeadToLoss => self.words.say("swing-lead-to-loss"),
            Swing::WinToLoss => self.words.say("swing-win-to-loss"),
        });
        self.sentences(swing.into_iter().chain(reason.iter().map(|why| self.explanation(why))))
    }

    pub(crate) fn merit(self, Merit { id, tactic }: &Merit) -> String {
        let merit = self.words.say(&format!("merit-{id}"));
        self.sentences([merit].into_iter().chain(tactic.iter().map(|tactic| self.solution(tactic))))
    }

    pub(crate) fn explanation(self, explanation: &Explanation) -> String {
        match explanation {
            Explanation::Allows { tactic, lapse } => {
                let plainly = lapse.and_then(|lapse| self.lapse(tactic, lapse));
                plainly.unwrap_or_else(|| self.tactic("coach-allows", tactic, Voice::Loss))
            }
            Explanation::Misses(tactic) => self.tactic("coach-misses", tactic, Voice::Gain),
            Explanation::Concedes(inroad) => self.inroad("coach-allows", inroad),
            Explanation::Forgoes(inroad) => self.inroad("coach-misses", inroad),
            Explanation::Flaw(flaw) => self.flaw("flaw", flaw),
            Explanation::Ends { reply, ruling } => {
                let id = if reply.is_some() { "coach-ends-next" } else { "coach-ends" };
                self.words.with(id, &[("ruling", self.words.ruling(*ruling).into())])
            }
        }
    }

    /// "loses a cannon for a soldier". It never gives the better move away.
    pub(crate) fn gist(self, moment: &Moment) -> String {
        let is_grave = |why: &&Explanation| match why {
            Explanation::Allows { tactic, .. } | Explanation::Misses(tactic) => {
                tactic.is_decisive()
            }
            _ => false,
        };
        match (&moment.merit, &moment.fault) {
            (Some(Merit { id, .. }), _) => self.words.say(&format!("gist-{id}")),
            (_, Some(Fault { swing: Some(swing), reason }))
                if reason.iter().find(is_grave).is_none() =>
            {
                self.words.say(if *swing == Swing::LeadToLoss {
                    "gist-lead-to-loss"
                } else {
                    "gist-win-thrown-away"
                })
            }
            (_, Some(Fault { reason: Some(why), .. })) => self.gist_of(why),
            _ => self.words.say("gist-gives-ground"),
        }
    }

    fn gist_of(self, explanation: &Explanation) -> String {
        let of_tactic = |mate, material, tactic: &Tactic, sum| match tactic.motif {
            Motif::Mate { moves, .. } => self.words.with(mate, &[("moves", moves.into())]),
            motif => {
                // A long sum leaves no room for how it is won.
                let is_plain = tactic.wins.len() == 1 && tactic.gives.is_empty();
                let arguments = [
                    ("motif", if is_plain { motif.id() } else { "" }.into()),
                    ("sum", self.trade(sum, tactic).into()),
                ];
                self.words.with(material, &arguments)
            }
        };
        let of_inroad = |id, inroad: &Inroad| {
            let name =
                self.words.with(&format!("gist-{}", inroad.kind.id()), &self.parties(inroad));
            self.words.with(id, &[("inroad", name.into())])
        };
        match explanation {
            Explanation::Allows { tactic, .. } => {
                of_tactic("gist-allows-mate", "gist-allows", tactic, "gist-loses")
            }
            Explanation::Misses(tactic) => {
                of_tactic("gist-misses-mate", "gist-misses", tactic, "gist-wins")
            }
            Explanation::Concedes(inroad) => of_inroad("gist-concedes", inroad),
            Explanation::Forgoes(inroad) => of_inroad("gist-forgoes", inroad),
            Explanation::Flaw(flaw) => self.flaw("gist", flaw),
            Explanation::Ends { ruling, .. } if ruling.outcome.winner().is_none() => {
                self.words.say("gist-draws")
            }
            Explanation::Ends { .. } => self.words.say("gist-forfeits"),
        }
    }

    /// The pieces of which an inroad's messages speak.
    fn parties(self, inroad: &Inroad) -> [(&'static str, fluent_bundle::FluentValue<'static>); 3] {
        let before = after(&inroad.start, &inroad.line[..inroad.line.len() - 1]);
        let kind = before.piece_at(inroad.target).map(|piece| self.words.piece(piece));
        [
            ("soldier", self.words.piece(Piece::new(before.turn(), Kind::Soldier)).into()),
            ("target", self.which(&before, inroad.target).into()),
            ("kind", kind.unwrap_or_default().into()),
        ]
    }

    fn inroad(self, frame: &str, inroad: &Inroad) -> String {
        let deed = self.words.with(&format!("inroad-{}", inroad.kind.id()), &self.parties(inroad));
        self.framed(frame, &inroad.start, &inroad.line, deed)
    }

    fn flaw(self, form: &str, flaw: &Flaw) -> String {
        let Flaw { before, played, kind, line, piece } = flaw;
        let (side, moved) = (before.turn(), before.after(*played));
        let start = if kind.is_instead() { before } else { &moved };
        let first = line.first().map(|&mv| self.notation.write(start, mv));
        let last =
            line.split_last().map(|(&mv, rest)| self.notation.write(&after(start, rest), mv));
        let reply = match kind {
            FlawKind::Unprevented(reply) => Some(self.notation.write(&moved, *reply)),
            _ => last,
        };
        let is_mover = *piece == played.from();
        // In a trade, the other piece is the one that the move takes, or the one that takes it.
        let other = before.piece_at(played.to()).or_else(|| start.piece_at(line.first()?.from()));
        let plain = |piece: Option<Piece>| piece.map(|p| self.words.piece(p)).unwrap_or_default();
        let kind_of_piece = plain(before.piece_at(*piece));
        let arguments = [
            ("piece", if is_mover { kind_of_piece.clone() } else { self.which(before, *piece) }),
            ("kind", kind_of_piece),
            ("target", line.first().map(|mv| self.which(start, mv.to())).unwrap_or_default()),
            ("other", other.map(|piece| self.words.owned_piece(piece)).unwrap_or_default()),
            ("advisor", plain(Some(Piece::new(side, Kind::Advisor)))),
            ("side", self.words.side(side)),
            ("opponent", self.words.side(!side)),
            ("move", first.unwrap_or_default()),
            ("reply", reply.unwrap_or_default()),
        ];
        let arguments = arguments.map(|(name, text)| (name, text.into()));
        self.words.with(&format!("{form}-{}", kind.id()), &arguments)
    }

    fn lapse(self, tactic: &Tactic, lapse: Lapse) -> Option<String> {
        let (Motif::Hanging { by, victim } | Motif::Capture { by, victim }) = tactic.motif else {
            return None;
        };
        let (plain, which) =
            (self.words.piece(victim.piece), self.which(&tactic.start, victim.point));
        let (id, guard, name) = match lapse {
            Lapse::Walked => ("lapse-walked", victim.piece, plain),
            Lapse::Traded => ("lapse-traded", victim.piece, plain),
            Lapse::Ignored => ("lapse-ignored", victim.piece, which),
            Lapse::Unguarded(guard) if guard == victim.piece => {
                ("lapse-unguarded-pair", guard, plain)
            }
            Lapse::Unguarded(guard) => ("lapse-unguarded", guard, which),
        };
        let arguments = [
            ("victim", name.into()),
            ("guard", self.words.piece(guard).into()),
            ("by", self.words.owned_piece(by.piece).into()),
        ];
        Some(self.sentences([self.words.with(id, &arguments), self.trade("lapse-in-all", tactic)]))
    }
}
