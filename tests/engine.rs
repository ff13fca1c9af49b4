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
        Self::of(Command::new(env!("CARGO_BIN_EXE_xiangqi")).arg("engine"))
    }

    fn of(command: &mut Command) -> Self {
        let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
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
fn the_engine_has_a_program_that_needs_no_argument() {
    let mut engine = Engine::of(&mut Command::new(env!("CARGO_BIN_EXE_xiangqi-engine")));
    engine.ask("uci", "uciok");
    assert!(is_legal_opening(&engine.best_move("go depth 1")));
}

#[test]
fn a_position_may_come_without_the_word_position() {
    let mut engine = Engine::start();
    let fen = "3k5/9/9/9/9/9/9/9/9/4K4";
    for line in [format!("fen {fen} b"), format!("fen {fen} w moves e0f0 d9d8 f0f1 d8d9 f1e1")] {
        assert_eq!(engine.best_move(&format!("startpos\n{line}\ngo depth 1")), "d9d8", "{line}");
    }
    assert!(is_legal_opening(&engine.best_move("startpos\ngo depth 1")));
}

#[test]
fn there_is_no_move_after_any_position_that_was_refused() {
    let mut engine = Engine::start();
    for line in ["fen 9/9 w", "startpos moves a0a9", "\u{feff}position", "moves h2e2"] {
        assert_eq!(engine.best_move(&format!("startpos\n{line}\ngo depth 1")), "(none)", "{line}");
    }
}

#[test]
fn an_unknown_word_in_go_is_skipped() {
    assert!(is_legal_opening(&Engine::start().best_move("go byoyomi 500 depth 2 quickly")));
}

#[test]
fn stop_and_quit_are_heard_behind_commands_that_wait() {
    const A_DAY: &str = "go movetime 86400000";
    for waiting in ["ucinewgame", "ucinewgame\nposition startpos"] {
        let mut engine = Engine::start();
        engine.ask(format!("{A_DAY}\n{waiting}\nisready"), "readyok");
        assert!(is_legal_opening(&engine.best_move("stop")));
    }
    for busy in [format!("{A_DAY}\n{A_DAY}\nucinewgame"), "go perft 7".into()] {
        let mut engine = Engine::start();
        engine.ask(format!("ucci\n{busy}\nquit"), "bye");
        assert!(engine.child.wait().unwrap().success());
    }
}

#[test]
fn commands_that_come_during_a_search_keep_their_order() {
    let mut engine = Engine::start();
    let script = format!("go depth 6\nucinewgame\n{MATE_IN_TWO}\ngo depth 8\nstartpos\ngo perft 2");
    let replies = engine.ask(script, "Nodes searched");
    let (first, second) = replies.split_once("bestmove").unwrap();
    assert!(first.contains("depth 6") && second.contains("score mate 2"), "{replies}");
    assert!(second.ends_with("Nodes searched: 1920\n"), "{replies}");
}

#[test]
fn a_banned_move_is_never_played() {
    let mut engine = Engine::start();
    let only_move = "position fen 3k5/9/9/9/9/9/9/9/9/4K4 b";
    for ban in ["banmoves d9d8\ngo", "banmoves oops d9d8\ngo", "banmoves d9d8\ngo searchmoves d9d8"]
    {
        assert_eq!(engine.best_move(&format!("{only_move}\n{ban} depth 2")), "(none)", "{ban}");
    }
    assert_eq!(
        engine.best_move("startpos\nbanmoves h2e2\ngo depth 2 searchmoves h2e2 a3a4"),
        "a3a4"
    );
    let options = "setoption name OwnBook value true\nsetoption name Seed value 5";
    let from_book = engine.best_move(&format!("{options}\nstartpos\ngo depth 2"));
    let other = engine.best_move(&format!("banmoves {from_book}\ngo depth 2"));
    assert!(other != from_book && is_legal_opening(&other));
}

#[test]
#[cfg(target_os = "linux")]
fn a_hash_table_that_cannot_be_had_is_an_error() {
    let capped = ["-c", "ulimit -v 2000000 && exec \"$0\"", env!("CARGO_BIN_EXE_xiangqi-engine")];
    let mut engine = Engine::of(Command::new("sh").args(capped));
    let replies = engine.ask("setoption name Hash value 4096\nisready", "readyok");
    assert!(replies.starts_with("info string error: there is no memory for"), "{replies}");
    assert!(is_legal_opening(&engine.best_move("go depth 2")));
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
