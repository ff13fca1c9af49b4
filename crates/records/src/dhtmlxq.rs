//! DhtmlXQ, the `[DhtmlXQ_name]…[/DhtmlXQ_name]` fields that forums and web pages embed.
//!
//! Branch 0 is the main line. `move_P_N_B` is branch B, which replaces ply N of branch P.

use std::collections::{BTreeMap, VecDeque};
use std::fmt::Write;

use super::draft::Draft;
use super::window::Part;
use super::{Cause, Importer, Limit, Loss, Place, Problem, entities, script, slots, tags};
use xiangqi_rules::board::{Move, Position, Setup, Side, Square};
use xiangqi_rules::game::{Game, NodeId};
use xiangqi_rules::judge::Outcome;

const WORD: &str = "DhtmlXQ";

/// Fields about the board on the page, and not about the game.
const HOUSEKEEPING: [&str; 9] =
    ["ver", "init", "firstnum", "length", "generator", "viewurl", "hits", "sortid", "refer"];

pub(super) fn recognises(text: &str) -> bool {
    fields(text).any(|(name, _)| !name.is_empty()) || script::moves(text).is_some()
}

/// Whether `text`, which follows a `[`, opens a field.
pub(super) fn opens_field(text: &str) -> bool {
    text.get(..WORD.len()).is_some_and(|word| word.eq_ignore_ascii_case(WORD))
}

/// Each field's name and value; a game's opening tag has no name. A value ends at the next tag of
/// any name, since real files close fields wrongly.
fn fields(text: &str) -> impl Iterator<Item = (&str, &str)> {
    let mut tags = (memchr::memchr_iter(b'[', text.as_bytes()))
        .filter(|&at| opens_field(text[at + 1..].strip_prefix('/').unwrap_or(&text[at + 1..])))
        .peekable();
    let parts = std::iter::from_fn(move || {
        Some(&text[tags.next()? + 1..tags.peek().copied().unwrap_or(text.len())])
    });
    parts.filter(|part| opens_field(part)).filter_map(|part| {
        let (name, value) = part[WORD.len()..].split_once(']')?;
        Some((name.strip_prefix('_').unwrap_or(""), value.trim()))
    })
}

/// Returns where the first game starts that may go on past `part`.
pub(super) fn read(part: &Part, importer: &mut Importer) -> usize {
    match script::moves(part.text) {
        Some(variable) if part.is_last && !has_several_games(part.text) => {
            read_page(part, &variable, importer);
            part.text.len()
        }
        _ => read_fields(part, importer),
    }
}

fn has_several_games(page: &str) -> bool {
    let is_main_line =
        |(name, value): &(&str, &str)| name.eq_ignore_ascii_case("movelist") && !value.is_empty();
    script::outside_scripts(page).flat_map(fields).filter(is_main_line).nth(1).is_some()
}

/// A page that keeps its one game's moves in a script, before or after the other fields.
fn read_page(part: &Part, variable: &script::Variable, importer: &mut Importer) {
    let mut sheet = Sheet::default();
    for (name, value) in script::outside_scripts(part.text).flat_map(fields) {
        sheet.add(&name.to_ascii_lowercase(), Field { value, place: part.lines.of(value) });
    }
    let place = part.lines.at(variable.offset);
    let others: Vec<_> = script::variables(part.text).take(Limit::Tags.most()).collect();
    for other in others.iter().filter(|other| !other.is_moves()) {
        let is_start = ["binit", "fen"].contains(&other.name.as_str());
        let plain = is_start.then_some((other.name.as_str(), other.value.as_str()));
        for (name, value) in fields(&other.value).chain(plain) {
            sheet.add(&name.to_ascii_lowercase(), Field { value, place });
        }
    }
    for (label, value) in variable.lines() {
        let name = match label.to_ascii_lowercase().trim_start_matches("dhtmlxq_") {
            "" | "0_1_0" | "move_0_1_0" => "movelist".into(),
            name if name.starts_with(|c: char| c.is_ascii_digit()) => format!("move_{name}"),
            name => name.into(),
        };
        sheet.add(&name, Field { value, place });
    }
    importer.accept(sheet.replay());
}

fn read_fields(part: &Part, importer: &mut Importer) -> usize {
    let end = part.text.trim_end().len();
    let mut sheet = Sheet::default();
    let mut done = 0;
    for (name, value) in fields(part.text) {
        let name = name.to_ascii_lowercase();
        let offset = part.lines.offset_of(value);
        let repeats = name == "movelist" && sheet.main_line.is_some();
        if (name.is_empty() || repeats) && !sheet.is_empty() {
            importer.accept(std::mem::take(&mut sheet).replay());
            done = part.text[..offset].rfind('[').unwrap_or(offset);
        }
        if importer.is_stopped() {
            return done;
        }
        let field = Field { value, place: part.lines.of(value) };
        sheet.add(&name, field);
        if !name.is_empty() && offset + value.len() >= end {
            sheet.unclosed = Some(field);
        }
    }
    if part.is_last && !sheet.is_empty() {
        importer.accept(sheet.replay());
    }
    done
}

#[derive(Clone, Copy)]
struct Field<'a> {
    value: &'a str,
    place: Place,
}

impl Field<'_> {
    fn problem(&self, loss: Loss) -> Problem {
        Problem::new(Cause::Damaged, loss).at(self.place).quoting(self.value)
    }

    fn digits(&self) -> impl Iterator<Item = u8> {
        self.value.bytes().filter(|byte| !byte.is_ascii_whitespace())
    }

    /// `None` stands for four digits that are not a move.
    fn moves(&self) -> impl Iterator<Item = Option<Move>> {
        let mut digits = self.digits().peekable();
        std::iter::from_fn(move || {
            digits.peek()?;
            let mut point = || slots::from_digits(digits.next()?, digits.next()?);
            Some(point().zip(point()).map(|(from, to)| Move::new(from, to)))
        })
    }

    fn setup(&self) -> Option<Setup> {
        let digits: Vec<_> = self.digits().take(65).collect();
        if digits.len() != 64 || !digits.iter().all(u8::is_ascii_digit) {
            return None;
        }
        let slots = std::array::from_fn(|i| slots::from_digits(digits[2 * i], digits[2 * i + 1]));
        slots::setup(slots, Side::Red)
    }

    fn text(&self) -> String {
        entities::unescape(&self.value.replace("||", "\n")).into_owned()
    }
}

/// One game's fields.
#[derive(Default)]
struct Sheet<'a> {
    start: Option<Field<'a>>,
    fen: Option<Field<'a>>,
    main_line: Option<Field<'a>>,
    /// By parent branch, ply and own number.
    branches: BTreeMap<[u32; 3], Field<'a>>,
    /// By branch and ply.
    comments: BTreeMap<[u32; 2], Field<'a>>,
    tags: Vec<(String, String)>,
    outcome: Option<Outcome>,
    excess: Option<Cause>,
    /// The field in which the file ends.
    unclosed: Option<Field<'a>>,
}

impl<'a> Sheet<'a> {
    fn is_empty(&self) -> bool {
        self.start.or(self.fen).or(self.main_line).is_none()
            && self.tags.is_empty()
            && self.branches.is_empty()
    }

    fn add(&mut self, name: &str, field: Field<'a>) {
        let numbers = |prefix| -> Option<Vec<u32>> {
            name.strip_prefix(prefix)?.splitn(4, '_').map(|number| number.parse().ok()).collect()
        };
        match (name, numbers("move_").as_deref(), numbers("comment").as_deref()) {
            _ if self.excess.is_some() => {}
            ("movelist", ..) => self.main_line = Some(field),
            _ if name.is_empty() || field.value.is_empty() || HOUSEKEEPING.contains(&name) => {}
            ("binit", ..) => self.start = Some(field),
            ("fen", ..) => self.fen = Some(field),
            ("result", ..) => self.outcome = outcome_named(field.value),
            (_, Some(&[parent, ply, own]), _) => {
                self.branches.insert([parent, ply, own], field);
            }
            (_, _, Some(&[ply])) => _ = self.comments.insert([0, ply], field),
            (_, _, Some(&[branch, ply])) => _ = self.comments.insert([branch, ply], field),
            _ => {
                let name = tags::find_dhtmlxq(name).map_or(name, |tag| tag.name);
                self.tags.push((name.into(), field.text()));
            }
        }
        let notes = self.branches.len().max(self.comments.len());
        self.excess = Limit::Tags.check(self.tags.len()).and(Limit::Moves.check(notes)).err();
    }

    fn replay(mut self) -> Result<Draft, Problem> {
        if let Some(cause) = self.excess.take() {
            return Err(cause.into());
        }
        let setup = match (self.fen, self.start) {
            (Some(fen), _) => (fen.value.parse())
                .map_err(|error| Problem::from(Cause::Start(error)).at(fen.place))?,
            (_, Some(start)) => start.setup().ok_or_else(|| start.problem(Loss::Game))?,
            _ if self.main_line.is_none() => return Err(Cause::Damaged.into()),
            _ => Position::start().setup(),
        };
        let first = self.main_line.and_then(|line| line.moves().next().flatten());
        let mut draft = Draft::for_first_move(setup, first)?;
        if let Some(comment) = self.comments.remove(&[0, 0]) {
            draft.comment(NodeId::ROOT, &comment.text())?;
        }
        let mut waiting =
            VecDeque::from_iter(self.main_line.map(|line| (0, 1, line, draft.trail())));
        while let Some((branch, first_ply, line, mut trail)) = waiting.pop_front() {
            let mut moves = line.moves();
            for ply in first_ply..=u32::MAX {
                while let Some((own, line)) = self.take_branch(branch, ply) {
                    waiting.push_back((own, ply, line, trail.clone()));
                }
                let Some(mv) = moves.next() else { break };
                let comment = self.comments.remove(&[branch, ply]).map(|field| field.text());
                draft.follow(&mut trail, mv, &comment.unwrap_or_default(), line.place)?;
            }
        }
        if let Some(field) = self.unclosed {
            draft.problems.push(field.problem(Loss::Moves));
            if self.main_line.is_some_and(|line| std::ptr::eq(line.value, field.value)) {
                self.outcome = None;
            }
        }
        draft.problems.extend(self.branches.values().map(|line| line.problem(Loss::Moves)));
        draft.problems.extend(self.comments.values().map(|text| text.problem(Loss::Detail)));
        for (name, value) in &self.tags {
            draft.tag(name, value)?;
        }
        draft.game.outcome = self.outcome;
        Ok(draft)
    }

    fn take_branch(&mut self, parent: u32, ply: u32) -> Option<(u32, Field<'a>)> {
        let key = *self.branches.range([parent, ply, 0]..=[parent, ply, u32::MAX]).next()?.0;
        Some((key[2], self.branches.remove(&key)?))
    }
}

/// Some sites give Red's result in one English letter.
fn outcome_named(word: &str) -> Option<Outcome> {
    match word {
        "W" | "w" => Some(Outcome::RedWins),
        "L" | "l" => Some(Outcome::BlackWins),
        "D" | "d" => Some(Outcome::Draw),
        _ => tags::outcome_named(word).flatten(),
    }
}

/// Adds to `left_out` the names of the tags that the format lacks.
pub(super) fn write<'a>(game: &'a Game, left_out: &mut Vec<&'a str>) -> String {
    let mut out = format!("[{WORD}]\n");
    for (name, value) in &game.tags {
        match tags::find(name).filter(|tag| tag.name == name && !tags::is_structural(name)) {
            Some(tag) if !tag.dhtmlxq.is_empty() => field(&mut out, tag.dhtmlxq, &escaped(value)),
            _ => left_out.push(name),
        }
    }
    field(&mut out, "result", tags::result_in_chinese(game.outcome)[0]);
    let start = slots::of(game.start()).map(|square| square.map_or("99".into(), digits));
    field(&mut out, "binit", &start.concat());
    // Without a first move, nothing else says whose turn it is.
    if game.main_line().next().is_none() && game.start().turn() == Side::Black {
        field(&mut out, "fen", &game.start().to_string());
    }
    if !game.comment(NodeId::ROOT).is_empty() {
        field(&mut out, "comment0", &escaped(game.comment(NodeId::ROOT)));
    }
    write_branches(&mut out, game);
    out + "[/" + WORD + "]\n"
}

fn write_branches(out: &mut String, game: &Game) {
    let main_line = (String::from("movelist"), 0, 1, game.children(NodeId::ROOT).next());
    let mut waiting = VecDeque::from([main_line]);
    let mut branches = 0;
    while let Some((name, branch, first_ply, first)) = waiting.pop_front() {
        let nodes =
            || first.into_iter().flat_map(|node| [node].into_iter().chain(game.continuation(node)));
        let moves = nodes().filter_map(|node| game.move_to(node));
        field(
            out,
            &name,
            &moves.flat_map(|mv| [mv.from(), mv.to()]).map(digits).collect::<String>(),
        );
        for (ply, node) in (first_ply..).zip(nodes()) {
            if !game.comment(node).is_empty() {
                let prefix = if branch == 0 { String::new() } else { format!("{branch}_") };
                field(out, &format!("comment{prefix}{ply}"), &escaped(game.comment(node)));
            }
            // A branch's own alternatives were listed with it, under its parent.
            let rival = if branch == 0 || ply > first_ply { game.next_sibling(node) } else { None };
            for rival in std::iter::successors(rival, |&rival| game.next_sibling(rival)) {
                branches += 1;
                let name = format!("move_{branch}_{ply}_{branches}");
                waiting.push_back((name, branches, ply, Some(rival)));
            }
        }
    }
}

fn field(out: &mut String, name: &str, value: &str) {
    let _ = writeln!(out, "[{WORD}_{name}]{value}[/{WORD}_{name}]");
}

fn digits(square: Square) -> String {
    format!("{}{}", square.file(), 9 - square.rank())
}

/// The text is bound for a web page, where it must stay text.
fn escaped(text: &str) -> String {
    let mut out = String::new();
    entities::escape(&mut out, text, |c, _| matches!(c, '<' | '>' | '&' | '"' | '\'' | '[' | '|'));
    out.replace('\n', "||")
}
