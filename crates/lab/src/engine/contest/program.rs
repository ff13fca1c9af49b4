//! Another program that speaks UCI or UCCI.

use std::io::{BufRead, BufReader, Write};
use std::process::{Child, ChildStdin, Command, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::time::{Duration, Instant};

use anyhow::{Context, bail};

use super::entrant::{Entrant, Protocol};
use xiangqi_engine::{Limits, Score};
use xiangqi_rules::board::{Move, Square};
use xiangqi_rules::judge::Judge;

/// A program that is silent for so long beyond its thinking time has hung.
const PATIENCE: Duration = Duration::from_secs(120);

pub(crate) struct Program {
    entrant: Entrant,
    child: Child,
    input: ChildStdin,
    output: Receiver<String>,
    /// The count in the last `info` line that had one.
    nodes: u64,
    /// The last score of this search, if it gave one.
    score: Option<Score>,
}

impl Program {
    pub(crate) fn start(entrant: &Entrant) -> anyhow::Result<Self> {
        let (name, arguments) = entrant.command.split_first().context("cmd is empty")?;
        let mut child = Command::new(name)
            .args(arguments)
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .spawn()
            .with_context(|| format!("cannot start {name}"))?;
        let (input, stdout) = child.stdin.take().zip(child.stdout.take()).context("no pipes")?;
        let (sender, output) = mpsc::channel();
        std::thread::spawn(move || {
            for line in BufReader::new(stdout).split(b'\n').map_while(Result::ok) {
                if sender.send(String::from_utf8_lossy(&line).into_owned()).is_err() {
                    break;
                }
            }
        });
        let mut program =
            Self { entrant: entrant.clone(), child, input, output, nodes: 0, score: None };
        let greeting = if entrant.protocol == Protocol::Uci { "uci" } else { "ucci" };
        program.ask(greeting, &format!("{greeting}ok"))?;
        for (name, value) in &entrant.options {
            program.send(&match entrant.protocol {
                Protocol::Uci => format!("setoption name {name} value {value}"),
                Protocol::Ucci => format!("setoption {name} {value}"),
            })?;
        }
        Ok(program)
    }

    pub(crate) fn set_limits(&mut self, limits: Limits) {
        self.entrant.limits = limits;
    }

    pub(crate) fn new_game(&mut self) -> anyhow::Result<()> {
        let is_uci = self.entrant.protocol == Protocol::Uci;
        self.send(if is_uci { "ucinewgame" } else { "setoption newgame" })?;
        self.ask("isready", "readyok").map(drop)
    }

    pub(crate) fn choose(&mut self, judge: &Judge) -> anyhow::Result<Move> {
        self.score = None;
        let first_rank = self.entrant.first_rank;
        let moves: String = judge.moves().iter().map(|&mv| write_move(mv, first_rank)).collect();
        let moves = if moves.is_empty() { moves } else { format!(" moves{moves}") };
        self.send(&format!("position fen {}{moves}", judge.positions()[0]))?;
        let limits = self.entrant.limits.clone();
        let mut go = String::from("go");
        go.extend(limits.nodes.map(|nodes| format!(" nodes {nodes}")));
        go.extend(limits.depth.map(|depth| format!(" depth {depth}")));
        let reply = match limits.time {
            // UCCI cannot name a time for one move.
            Some(time) if self.entrant.protocol == Protocol::Ucci => {
                self.send("go depth infinite")?;
                match self.listen("bestmove", time)? {
                    Some(reply) => reply,
                    None => self.ask("stop", "bestmove")?,
                }
            }
            Some(time) => self.ask(&format!("{go} movetime {}", time.as_millis()), "bestmove")?,
            None => self.ask(&go, "bestmove")?,
        };
        let word = reply.split_whitespace().nth(1);
        word.and_then(|word| read_move(word, first_rank))
            .with_context(|| format!("no move in {reply:?}"))
    }

    /// How many nodes the last search reported.
    pub(crate) fn nodes(&self) -> u64 {
        self.nodes
    }

    pub(crate) fn sees_mate(&self) -> bool {
        self.score.and_then(Score::mate).is_some_and(|moves| moves > 0)
    }

    pub(crate) fn score(&self) -> Option<Score> {
        self.score
    }

    /// The processor time that the program has used, which a busy machine does not distort.
    pub(crate) fn processor_time(&self) -> Option<Duration> {
        let stat = std::fs::read_to_string(format!("/proc/{}/stat", self.child.id())).ok()?;
        let fields = stat.rsplit_once(')')?.1.split_whitespace().skip(11).take(2);
        let ticks: Option<u64> = fields.map(|field| field.parse::<u64>().ok()).sum();
        Some(Duration::from_millis(10 * ticks?))
    }

    /// The most memory that the program has held, in kilobytes.
    pub(crate) fn peak_memory(&self) -> Option<u64> {
        let status = std::fs::read_to_string(format!("/proc/{}/status", self.child.id())).ok()?;
        status.split_once("VmHWM:")?.1.split_whitespace().next()?.parse().ok()
    }

    /// Sends `line`, and returns the first reply that starts with `answer`.
    pub(crate) fn ask(&mut self, line: &str, answer: &str) -> anyhow::Result<String> {
        self.send(line)?;
        let time = PATIENCE + self.entrant.limits.time.unwrap_or_default();
        self.listen(answer, time)?.with_context(|| format!("it hung: no {answer} after {line:?}"))
    }

    pub(crate) fn send(&mut self, line: &str) -> anyhow::Result<()> {
        // Not a broken pipe of our own output, which the command line would take for no failure.
        if self.input.write_all(format!("{line}\n").as_bytes()).is_err() {
            bail!("it crashed");
        }
        Ok(())
    }

    fn listen(&mut self, answer: &str, time: Duration) -> anyhow::Result<Option<String>> {
        let began = Instant::now();
        loop {
            let line = match self.output.recv_timeout(time.saturating_sub(began.elapsed())) {
                Ok(line) => line,
                Err(RecvTimeoutError::Timeout) => return Ok(None),
                Err(RecvTimeoutError::Disconnected) => bail!("it crashed"),
            };
            if line.starts_with(answer) || line.starts_with("nobestmove") {
                return Ok(Some(line));
            }
            let nodes = line.split_whitespace().skip_while(|&word| word != "nodes").nth(1);
            self.nodes = nodes.and_then(|nodes| nodes.parse().ok()).unwrap_or(self.nodes);
            if let Some((_, score)) = line.split_once(" score ") {
                self.score = read_score(score);
            }
        }
    }
}

impl Drop for Program {
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}

/// UCI names a score's kind, and UCCI gives the number alone.
fn read_score(text: &str) -> Option<Score> {
    let mut words = text.split_whitespace();
    match words.next()? {
        "mate" => words.next()?.parse().ok().map(Score::from_mate),
        "cp" => words.next()?.parse().ok().map(Score::from_centi),
        number => number.parse().ok().map(Score::from_centi),
    }
}

/// With a space before it.
fn write_move(mv: Move, first_rank: u8) -> String {
    let point = |at: Square| format!("{}{}", char::from(b'a' + at.file()), at.rank() + first_rank);
    format!(" {}{}", point(mv.from()), point(mv.to()))
}

fn read_move(word: &str, first_rank: u8) -> Option<Move> {
    let point = |text: &str| {
        let rank: u8 = text.get(1..)?.parse().ok()?;
        Square::new(text.as_bytes()[0].checked_sub(b'a')?, rank.checked_sub(first_rank)?)
    };
    let (from, to) = word.split_at(word.rfind(|letter: char| letter.is_ascii_lowercase())?);
    Some(Move::new(point(from)?, point(to)?))
}

#[cfg(test)]
mod tests {
    use super::{read_move, write_move};
    use xiangqi_rules::samples::mv;

    #[test]
    fn ranks_may_be_numbered_from_one() {
        assert_eq!(write_move(mv("a9a0"), 1), " a10a1");
        assert_eq!(read_move("a10a1", 1), Some(mv("a9a0")));
        for bad in ["a10a1", "(none)", "a", "", "象1a1"] {
            assert_eq!(read_move(bad, 0), None);
        }
    }
}
