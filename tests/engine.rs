//! `xiangqi engine` and `xiangqi bench`, driven as a board program or a script would.

use std::io::{BufRead, BufReader, Lines, Write};
use std::process::{Child, ChildStdout, Command, Stdio};

use xiangqi::Position;

const MATE_IN_TWO: &str = "position fen 4k4/9/9/9/9/9/9/9/R8/1R1K5 w";

struct Engine {
    child: Child,
    output: Lines<BufReader<ChildStdout>>,
}

impl Engine {
    fn start() -> Self {
        let mut command = Command::new(env!("CARGO_BIN_EXE_xiangqi"));
        let mut child =
            command.arg("engine").stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
        let output = BufReader::new(child.stdout.take().unwrap()).lines();
        Self { child, output }
    }

    /// Sends `commands`, and returns the replies up to the first that starts with `last`.
    fn ask(&mut self, commands: impl AsRef<[u8]>, last: &str) -> String {
        self.child.stdin.as_mut().unwrap().write_all(&[commands.as_ref(), b"\n"].concat()).unwrap();
        let mut replies = String::new();
        for line in self.output.by_ref().map(Result::unwrap) {
            replies += &format!("{line}\n");
            if line.starts_with(last) {
                return replies;
            }
        }
        panic!("the engine ended after: {replies}");
    }

    fn best_move(&mut self, commands: &str) -> String {
        let replies = self.ask(commands, "bestmove");
        replies.lines().last().unwrap().split(' ').nth(1).unwrap().into()
    }
}

impl Drop for Engine {
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}

fn is_legal_opening(mv: &str) -> bool {
    Position::start().play(mv.parse().unwrap()).is_ok()
}

#[test]
fn uci_lists_its_options_and_reports_a_mate() {
    let mut engine = Engine::start();
    let greeting = engine.ask("uci", "uciok");
    for option in ["Threads", "Hash", "MultiPV", "Level", "OwnBook", "Seed"] {
        assert!(greeting.contains(&format!("option name {option} type")), "{greeting}");
    }
    let replies = engine.ask(format!("{MATE_IN_TWO}\ngo depth 8"), "bestmove");
    for word in ["depth 8", "score mate 2", " nodes ", " nps ", " pv "] {
        assert!(replies.contains(word), "{replies}");
    }
}

#[test]
fn ucci_bans_moves_and_says_when_there_is_none() {
    let mut engine = Engine::start();
    engine.ask("ucci", "ucciok");
    let best = engine.best_move("position startpos\ngo depth 4");
    let other = engine.best_move(&format!("setoption newgame\nbanmoves {best}\ngo depth 4"));
    assert!(other != best && is_legal_opening(&other));
    assert!(is_legal_opening(
        &engine.best_move("setoption usemillisec true\ngo time 300 increment 0")
    ));
    engine.ask("position fen 3k5/4P4/9/9/9/9/9/9/9/4K4 b\ngo depth 2", "nobestmove");
    engine.ask("quit", "bye");
    assert!(engine.child.wait().unwrap().success());
}

#[test]
fn an_infinite_search_holds_its_move_until_it_is_stopped() {
    let mut engine = Engine::start();
    engine.ask(format!("{MATE_IN_TWO}\ngo infinite"), "info depth 6");
    assert!(!engine.ask("isready", "readyok").contains("bestmove"));
    assert_eq!(engine.best_move("stop").len(), 4);
}

#[test]
fn pondering_gives_one_move_after_the_hit() {
    let mut engine = Engine::start();
    engine.ask("setoption name Threads value 2\ngo ponder wtime 500 btime 500", "info depth 3");
    assert!(is_legal_opening(&engine.best_move("ponderhit")));
    assert_eq!(engine.ask("isready", "readyok"), "readyok\n");
}

#[test]
fn a_level_ends_its_own_search_and_a_seed_repeats_it() {
    let options = "setoption name Level value 2\nsetoption name Seed value 5";
    let play = || Engine::start().best_move(&format!("{options}\ngo movetime 1000000"));
    assert_eq!(play(), play());
}

#[test]
fn several_lines_are_numbered() {
    let replies = Engine::start().ask("setoption name MultiPV value 3\ngo depth 2", "bestmove");
    assert!(replies.contains("depth 2 multipv 3 ") && !replies.contains("multipv 4"), "{replies}");
}

#[test]
fn bad_lines_are_named_and_the_engine_carries_on() {
    let mut engine = Engine::start();
    let faults: [(&[u8], &str); 8] = [
        (b"dance", "unknown command \"dance\""),
        (b"\xff\xfe", "unknown command"),
        (b"setoption name Hash value 0", "from 1 to 4096"),
        (b"setoption name Colour value red", "unknown option"),
        (b"go depth deep", "needs a whole number"),
        (b"position fen 9/9", "FEN"),
        (b"position startpos moves h2e2 h2e2", "move 2, h2e2, is illegal"),
        (b"go depth 1", "no position to search"),
    ];
    for (line, cause) in faults {
        let replies = engine.ask([line, b"\nisready"].concat(), "readyok");
        assert!(replies.starts_with("info string error") && replies.contains(cause), "{replies}");
    }
    let huge = "position startpos\ngo depth 2 wtime 99999999999999999999 winc -5 movetime 18446744073709551615";
    assert!(is_legal_opening(&engine.best_move(huge)));
}

#[test]
fn a_script_gets_its_answer_after_closing_the_input() {
    let mut engine = Engine::start();
    writeln!(engine.child.stdin.take().unwrap(), "go depth 6").unwrap();
    let replies: Vec<_> = engine.output.by_ref().map(Result::unwrap).collect();
    assert!(replies[5].starts_with("info depth 6") && replies[6].starts_with("bestmove"));
}

#[test]
fn bench_counts_the_same_nodes_every_time() {
    let nodes = || {
        let mut command = Command::new(env!("CARGO_BIN_EXE_xiangqi"));
        let output =
            String::from_utf8(command.args(["bench", "--depth", "6"]).output().unwrap().stdout)
                .unwrap();
        match output.lines().last().unwrap().split(' ').collect::<Vec<_>>()[..] {
            [nodes, "nodes", _, "nps"] => nodes.parse::<u64>().unwrap(),
            _ => panic!("{output}"),
        }
    };
    assert_eq!(nodes(), nodes());
}
