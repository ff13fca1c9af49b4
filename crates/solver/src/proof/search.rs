//! Depth-first proof-number search (df-pn, after Nagai), with Ueda's weak numbers, which do not
//! count a transposition twice.
//!
//! It only suggests. Its table may confuse two positions, and a failure may rest on the path that
//! led to it, so nothing counts as proved until `certify` has gone through every defence.

use xiangqi_rules::board::{Move, Position};

use super::table::{NEVER, Table};
use super::{Claim, Scope};
use crate::Budget;

/// As many plies as it takes.
pub(super) const UNBOUNDED: u8 = NEVER - 1;
const LONGEST_PATH: usize = 200;
const INFINITE: u32 = u16::MAX as u32;
/// What a quiet move is guessed to need, beside a check's number of replies.
const QUIET_COST: u32 = 4;
/// How many times more it needs for each scope in which it threatens nothing.
const WIDER_COST: u32 = 3;
/// How far an imitation follows a defence that its model did not have.
const DETOUR: Numbers = Numbers { to_prove: 4, to_disprove: 8 };

#[derive(Clone, Copy)]
pub(super) struct Node {
    pub(super) position: Position,
    pub(super) scope: Scope,
    /// The plies within which the goal must be reached.
    pub(super) left: u8,
}

impl Node {
    #[inline]
    fn after(&self, mv: Move) -> Self {
        let left = if self.left == UNBOUNDED { UNBOUNDED } else { self.left.saturating_sub(1) };
        Self { position: self.position.after(mv), scope: self.scope, left }
    }
}

/// How many positions must still be settled to prove a node, and to disprove it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Numbers {
    to_prove: u32,
    to_disprove: u32,
}

impl Numbers {
    pub(super) const ENDLESS: Self = Self { to_prove: INFINITE, to_disprove: INFINITE };

    /// Exchanges the two for the defender, so that the first is always what the mover hopes for.
    #[inline]
    fn seen(self, is_attacker: bool) -> Self {
        if is_attacker {
            self
        } else {
            Self { to_prove: self.to_disprove, to_disprove: self.to_prove }
        }
    }

    #[inline]
    fn reaches(self, bounds: Self) -> bool {
        self.to_prove >= bounds.to_prove || self.to_disprove >= bounds.to_disprove
    }
}

/// A result may hold only because some line comes back to the path's node number `repeats`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Value {
    /// Within so many plies.
    Won {
        plies: u8,
        repeats: usize,
    },
    /// With fewer plies than `below`.
    Failed {
        below: u8,
        repeats: usize,
    },
    Open(Numbers),
}

impl Value {
    const NO_REPETITION: usize = usize::MAX;
    const HOPELESS: Self = Self::too_long(NEVER);

    const fn won(plies: u8) -> Self {
        Self::Won { plies, repeats: Self::NO_REPETITION }
    }

    const fn too_long(below: u8) -> Self {
        Self::Failed { below, repeats: Self::NO_REPETITION }
    }

    const fn open(to_prove: u32, to_disprove: u32) -> Self {
        Self::Open(Numbers { to_prove, to_disprove })
    }

    /// Of a win that holds on any path.
    const fn plies(self) -> Option<u8> {
        if let Self::Won { plies, repeats: Self::NO_REPETITION } = self {
            Some(plies)
        } else {
            None
        }
    }

    /// What the move that led here is worth.
    #[inline]
    fn before_move(self) -> Self {
        match self {
            Self::Won { plies, repeats } => {
                Self::Won { plies: (plies + 1).min(UNBOUNDED), repeats }
            }
            Self::Failed { below, repeats } => {
                Self::Failed { below: below.saturating_add(1), repeats }
            }
            open => open,
        }
    }
}

pub(super) struct Search<'a, 'b> {
    claim: &'a Claim,
    table: &'a mut Table,
    pub(super) budget: &'a mut Budget<'b>,
    path: Vec<u64>,
    /// Since this node of the path the defender has always checked, and the attacker never.
    checking_since: usize,
    /// The moves of every node on the path, each with what is known of it.
    children: Vec<(Move, Value)>,
}

impl<'a, 'b> Search<'a, 'b> {
    pub(super) fn new(claim: &'a Claim, table: &'a mut Table, budget: &'a mut Budget<'b>) -> Self {
        Self { claim, table, budget, path: Vec::new(), checking_since: 0, children: Vec::new() }
    }

    /// Searches until `node` is settled, its numbers reach `bounds`, or the budget is spent.
    pub(super) fn search(&mut self, node: &Node, bounds: Numbers) -> Value {
        if let Some(value @ (Value::Won { .. } | Value::Failed { .. })) = self.recall(node) {
            return value;
        }
        if self.path.len() >= LONGEST_PATH {
            return Value::Failed { below: NEVER, repeats: 0 };
        }
        let (began, first) = (self.budget.spent(), self.children.len());
        let checking_since = self.checking_since;
        self.path.push(node.position.key());
        if !self.keeps_checking(&node.position) {
            self.checking_since = self.path.len();
        }
        let (value, best) = match self.expand(node, bounds) {
            Ok(()) => self.descend(node, first, bounds),
            Err(value) => (value, None),
        };
        self.children.truncate(first);
        self.path.pop();
        self.checking_since = checking_since;
        self.remember(node, value, best, self.budget.spent() - began)
    }

    #[inline]
    fn keeps_checking(&self, position: &Position) -> bool {
        position.in_check() == (position.turn() == self.claim.side)
    }

    /// Lists the node's moves, unless its value does not yet depend on them.
    fn expand(&mut self, node: &Node, bounds: Numbers) -> Result<(), Value> {
        let position = &node.position;
        let is_attacker = position.turn() == self.claim.side;
        let moves = position.legal_moves();
        self.budget.count(1);
        if !is_attacker && moves.is_empty() {
            return Ok(());
        }
        if node.left == 0 {
            return Err(Value::too_long(1));
        }
        let threat = if is_attacker { None } else { self.threat(node, bounds)? };
        for mv in moves {
            let is_forcing = position.gives_check(mv);
            if is_attacker && !is_forcing && !self.claim.allows_quiet(node.scope, position, mv) {
                continue;
            }
            let child = node.after(mv);
            self.budget.count(1);
            let value = self.recall(&child).unwrap_or_else(|| {
                if is_attacker {
                    return self.guess_attack(&child);
                }
                let imitated = threat.and_then(|model| {
                    self.imitate(&Node { scope: model.scope, ..child }, &model.position, UNBOUNDED)
                });
                let is_active = is_forcing || position.kind_at(mv.to()).is_some();
                imitated.map_or(Value::open(1, if is_active { 1 } else { 2 }), Value::won)
            });
            self.children.push((mv, value.before_move()));
            if matches!(
                (value, is_attacker),
                (Value::Won { .. }, true) | (Value::Failed { .. }, false)
            ) {
                break;
            }
        }
        Ok(())
    }

    /// After a quiet move the defences are tried only once it is known to threaten a win of a
    /// narrower scope (Thomsen's lambda search). Returns that win, unless the move was a check.
    fn threat(&mut self, node: &Node, bounds: Numbers) -> Result<Option<Node>, Value> {
        let Some(position) = node.position.passed() else { return Ok(None) };
        let left = if node.left == UNBOUNDED { UNBOUNDED } else { node.left - 1 };
        let mut failure = Value::HOPELESS;
        let mut cost = QUIET_COST;
        // Where the defender is to move at the outset, any threat is worth a look.
        for &scope in &Scope::ALL[..(node.scope as usize).max(1)] {
            let passed = Node { position, scope, left };
            let bounds = Numbers { to_prove: bounds.to_prove.saturating_sub(cost), ..bounds };
            // No line through a pass is a repetition.
            let path = std::mem::take(&mut self.path);
            let checking_since = std::mem::take(&mut self.checking_since);
            let value = self.search(&passed, bounds);
            (self.path, self.checking_since) = (path, checking_since);
            match value {
                Value::Won { .. } => return Ok(Some(passed)),
                Value::Open(numbers) => {
                    return Err(Value::open(numbers.to_prove + cost, numbers.to_disprove));
                }
                Value::Failed { below, .. } => failure = Value::too_long(below).before_move(),
            }
            cost *= WIDER_COST;
        }
        Err(failure)
    }

    /// The value of a position that the attacker's move has led to, before it is searched.
    #[inline]
    fn guess_attack(&self, node: &Node) -> Value {
        let position = &node.position;
        if !position.in_check() && node.left >= 2 {
            return Value::open(QUIET_COST, 1);
        }
        match position.legal_moves().len() as u32 {
            0 => Value::won(0),
            _ if node.left < 2 => Value::too_long(2),
            replies => Value::open(replies, 1),
        }
    }

    /// Keeps searching the most promising of the children from `first` on.
    fn descend(&mut self, node: &Node, first: usize, bounds: Numbers) -> (Value, Option<Move>) {
        let is_attacker = node.position.turn() == self.claim.side;
        let bounds = bounds.seen(is_attacker);
        loop {
            let survey = match survey(&self.children[first..], is_attacker) {
                Ok(survey) => survey,
                Err(settled) => return settled,
            };
            if survey.numbers.reaches(bounds) || self.budget.is_spent() {
                return (Value::Open(survey.numbers.seen(is_attacker)), None);
            }
            // Going a little past the runner-up saves turning back and forth between the two.
            let to_prove = bounds.to_prove.min(survey.runner_up + survey.runner_up / 4 + 1);
            let child_bounds =
                Numbers { to_prove, to_disprove: bounds.to_disprove - survey.others };
            let child = node.after(self.children[first + survey.best].0);
            let value = self.search(&child, child_bounds.seen(is_attacker));
            self.children[first + survey.best].1 = value.before_move();
        }
    }

    /// Tries the moves that win from `model` (Kawano's simulation). Most replies to a threat do
    /// nothing about it, and are refuted this way without a search.
    fn imitate(&mut self, node: &Node, model: &Position, below: u8) -> Option<u8> {
        if let Some(value @ (Value::Won { .. } | Value::Failed { .. })) = self.recall(node) {
            return value.plies();
        }
        let entry = *self.table.win(self.claim.key(model)).filter(|win| win.wins_in < below)?;
        let fits = |&mv: &Move| {
            model.is_legal(mv)
                && node.position.is_legal(mv)
                && node.position.gives_check(mv) >= model.gives_check(mv)
        };
        let mv = entry.best.filter(fits).filter(|_| !self.budget.is_spent())?;
        let (after, model) = (node.after(mv), model.after(mv));
        let mut plies = 1;
        for reply in after.position.moves() {
            let child = after.after(reply);
            self.budget.count(2);
            let imitated = model
                .is_legal(reply)
                .then(|| self.imitate(&child, &model.after(reply), entry.wins_in));
            let rest = imitated.unwrap_or_else(|| self.search(&child, DETOUR).plies());
            plies = plies.max(rest?.saturating_add(2));
        }
        (plies <= node.left).then(|| self.remember(node, Value::won(plies), Some(mv), 0))?.plies()
    }

    #[inline]
    fn recall(&self, node: &Node) -> Option<Value> {
        let position = &node.position;
        if let Some(plies) = self.claim.settled(position) {
            let within =
                |plies| if plies <= node.left { Value::won(plies) } else { Value::too_long(plies) };
            return Some(plies.map_or(Value::HOPELESS, within));
        }
        let key = self.claim.key(position);
        let reversible = self.path.len().saturating_sub(position.quiet_plies().into());
        let checking =
            if self.keeps_checking(position) { self.checking_since } else { self.path.len() };
        if let Some(win) = self.table.win(key).filter(|win| win.wins_in <= node.left)
            && let Some(repeats) = self.find(win.wins_by, reversible.max(checking))
        {
            return Some(Value::Won { plies: win.wins_in, repeats });
        }
        // To repeat gains the attacker nothing, unless the defender is checking perpetually.
        if let Some(repeats) =
            (reversible..self.path.len()).find(|&at| self.path[at] == position.key())
        {
            let is_perpetual = repeats >= checking;
            return Some(if is_perpetual {
                Value::Won { plies: 0, repeats }
            } else {
                Value::Failed { below: NEVER, repeats }
            });
        }
        let entry = self.table.get(key, node.scope)?;
        if node.left < entry.fails_below
            && let Some(repeats) = self.find(entry.fails_by, reversible)
        {
            return Some(Value::Failed { below: entry.fails_below, repeats });
        }
        (entry.to_prove > 0).then(|| Value::open(entry.to_prove.into(), entry.to_disprove.into()))
    }

    /// The node that a remembered result rests on, if the path has it from `first` on.
    #[inline]
    fn find(&self, wanted: u8, first: usize) -> Option<usize> {
        match wanted {
            0 => Some(Value::NO_REPETITION),
            _ => (first..self.path.len()).find(|&at| tag(self.path[at]) == wanted),
        }
    }

    /// Returns `value` as the node's parent should see it.
    fn remember(&mut self, node: &Node, mut value: Value, best: Option<Move>, nodes: u64) -> Value {
        let entry = self.table.entry(self.claim.key(&node.position), node.scope, nodes);
        let mut rests_on = 0;
        if let Value::Won { repeats, .. } | Value::Failed { repeats, .. } = &mut value {
            match self.path.get(*repeats) {
                Some(&key) => rests_on = tag(key),
                // A repetition of this node, or of one below it, would happen on any path.
                None => *repeats = Value::NO_REPETITION,
            }
        }
        (entry.to_prove, entry.to_disprove) = (0, 0);
        match value {
            Value::Won { plies, .. } if plies < entry.wins_in || entry.wins_by != 0 => {
                (entry.wins_in, entry.best, entry.wins_by) = (plies, best, rests_on);
            }
            Value::Won { .. } => {}
            Value::Failed { below, .. } => (entry.fails_below, entry.fails_by) = (below, rests_on),
            Value::Open(Numbers { to_prove, to_disprove }) => {
                entry.to_prove = to_prove.min(INFINITE - 1) as u16;
                entry.to_disprove = to_disprove.min(INFINITE - 1) as u16;
            }
        }
        value
    }
}

/// Tells a position from the others on a path, well enough for a guess. Never 0.
fn tag(key: u64) -> u8 {
    (key as u8).max(1)
}

/// An unsettled node's children, as the mover sees them.
struct Survey {
    numbers: Numbers,
    best: usize,
    /// What the second most promising child needs.
    runner_up: u32,
    /// How many unsettled children there are besides the best.
    others: u32,
}

/// If the children settle the node, the error is its value and the move that wins.
#[inline]
fn survey(children: &[(Move, Value)], is_attacker: bool) -> Result<Survey, (Value, Option<Move>)> {
    let (mut least, mut runner_up, mut most) = (u32::MAX, INFINITE, 0);
    let (mut best, mut open) = (0, 0);
    let mut settled = if is_attacker { Value::HOPELESS } else { Value::won(0) };
    for (index, &(mv, value)) in children.iter().enumerate() {
        match (value, settled) {
            (Value::Open(numbers), _) => {
                let Numbers { to_prove, to_disprove } = numbers.seen(is_attacker);
                runner_up = runner_up.min(least.max(to_prove));
                if to_prove < least {
                    (least, best) = (to_prove, index);
                }
                most = most.max(to_disprove);
                open += 1;
            }
            (Value::Won { plies, repeats }, Value::Won { plies: longest, repeats: oldest }) => {
                settled = Value::Won { plies: plies.max(longest), repeats: repeats.min(oldest) };
            }
            (Value::Failed { below, repeats }, Value::Failed { below: least, repeats: oldest }) => {
                settled = Value::Failed { below: below.min(least), repeats: repeats.min(oldest) };
            }
            _ => return Err((value, Some(mv))),
        }
    }
    if open == 0 {
        return Err((settled, None));
    }
    let others = open - 1;
    Ok(Survey {
        numbers: Numbers { to_prove: least, to_disprove: most + others },
        best,
        runner_up,
        others,
    })
}
