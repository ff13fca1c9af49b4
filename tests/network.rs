//! `xiangqi serve` as a process, met by a client that knows only `docs/protocol.md`.
//! `XIANGQI` names another program to test.

#![cfg(all(feature = "app", unix))]

use std::io::{BufRead, BufReader, Read, Write};
use std::net::TcpStream;
use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::time::Duration;

use serde_json::{Value, json};
use tokio_tungstenite::tungstenite::{self, Message, WebSocket};

struct Server {
    process: Child,
    address: String,
}

fn serve(data: &Path, listen: &str) -> Command {
    let program = std::env::var_os("XIANGQI").unwrap_or(env!("CARGO_BIN_EXE_xiangqi").into());
    let mut command = Command::new(program);
    command.args(["serve", "--listen", listen, "--data-dir"]).arg(data);
    command.stdout(Stdio::piped()).stderr(Stdio::piped());
    command
}

impl Server {
    fn start(data: &Path, options: &[&str]) -> Self {
        let mut process = serve(data, "127.0.0.1:0").args(options).spawn().unwrap();
        let mut url = String::new();
        BufReader::new(process.stdout.take().unwrap()).read_line(&mut url).unwrap();
        Self { process, address: url.trim().strip_prefix("http://").unwrap().into() }
    }

    fn stream(&self) -> TcpStream {
        let stream = TcpStream::connect(&self.address).unwrap();
        stream.set_read_timeout(Some(Duration::from_secs(40))).unwrap();
        stream
    }

    fn get(&self, path: &str) -> String {
        let mut stream = self.stream();
        let mut response = String::new();
        write!(stream, "GET {path} HTTP/1.0\r\n\r\n").unwrap();
        stream.read_to_string(&mut response).unwrap();
        response
    }

    fn connect(&self, code: &str) -> Client {
        let url = format!("ws://{}/r/{code}/ws", self.address);
        Client(tungstenite::client(url, self.stream()).unwrap().0)
    }

    fn open(&self, code: &str, kind: &str, who: char) -> Client {
        let mut client = self.connect(code);
        let secret = who.to_string().repeat(32);
        let terms = json!({"time": {"minutes": 10, "increment_seconds": 0}});
        client.send(
            json!({"type": kind, "version": 1, "secret": secret, "side": "red", "terms": terms}),
        );
        client
    }

    fn game(&self, code: &str) -> [Client; 2] {
        let mut red = self.open(code, "create", 'r');
        red.until(|message| message["you"]["side"] == "red");
        let mut black = self.open(code, "join", 'b');
        black.until(|message| message["you"]["side"] == "black");
        [red, black]
    }

    /// What a spectator is shown, whose coming stores nothing.
    fn clocks(&self, code: &str) -> Value {
        self.open(code, "watch", 'w').until(|_| true)["clocks"].take()
    }

    /// Starts Black's clock, and returns what it shows once `millis` have run.
    fn let_black_think(&self, red: &mut Client, millis: u64) -> u64 {
        red.play(0, "h2e2");
        loop {
            let left = self.clocks("AAAAAA")["black_ms"].as_u64().unwrap();
            if left <= 600_000 - millis {
                return left;
            }
            std::thread::sleep(Duration::from_millis(250));
        }
    }

    fn terminate(&self) {
        let kill = format!("kill -TERM {}", self.process.id());
        assert!(Command::new("sh").args(["-c", &kill]).status().unwrap().success());
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        let _ = self.process.kill().and_then(|()| self.process.wait());
    }
}

struct Client(WebSocket<TcpStream>);

impl Client {
    fn send(&mut self, message: Value) {
        self.0.send(Message::text(message.to_string())).unwrap();
    }

    fn until(&mut self, wanted: impl Fn(&Value) -> bool) -> Value {
        loop {
            if let Message::Text(text) = self.0.read().unwrap()
                && let message = serde_json::from_str(&text).unwrap()
                && wanted(&message)
            {
                return message;
            }
        }
    }

    fn refusal(&mut self) -> Value {
        self.until(|message| message["type"] == "refused")["reason"].take()
    }

    fn propose(&mut self, step: u32, iccs: &str) {
        self.send(json!({"type": "move", "seq": step + 1, "step": step, "move": iccs}));
    }

    fn play(&mut self, step: u32, iccs: &str) -> Value {
        self.propose(step, iccs);
        self.until(|message| message["you"]["acked"] == step + 1)
    }
}

#[test]
fn a_game_goes_on_to_mate_though_the_server_is_killed_after_every_move() {
    let data = tempfile::tempdir().unwrap();
    let mut server = Server::start(data.path(), &[]);
    server.game("K7M2QX");
    let line = ["h2e2", "h9i7", "e2e6", "a9a8", "b2b4", "a8a7", "b4e4"];
    for (step, iccs) in (0..).zip(line) {
        let mut mover = server.open("k7m2qx", "rejoin", if step % 2 == 0 { 'r' } else { 'b' });
        assert_eq!(mover.until(|_| true)["moves"], json!(line[..step as usize]));
        mover.play(step, iccs);
        drop(server);
        server = Server::start(data.path(), &[]);
    }
    let state = server.open("K7M2QX", "watch", 'w').until(|_| true);
    assert_eq!(state["result"], json!({"outcome": "red-wins", "reason": "checkmate"}));
}

#[test]
fn bad_input_is_refused_by_name_and_disturbs_no_other_game() {
    let data = tempfile::tempdir().unwrap();
    let server = Server::start(data.path(), &["--max-rooms", "2"]);
    let [mut bystander, _] = server.game("AAAAAA");
    let [mut red, mut black] = server.game("BBBBBB");

    red.propose(0, "a0a5");
    assert_eq!(red.refusal(), "illegal-move");
    black.propose(0, "h9g7");
    assert_eq!(black.refusal(), "not-your-turn");
    assert_eq!(server.open("BBBBBB", "rejoin", 'x').refusal(), "wrong-secret");
    assert_eq!(server.open("CCCCCC", "join", 'x').refusal(), "no-such-room");
    assert_eq!(server.open("CCCCCC", "create", 'x').refusal(), "server-full");
    for (message, reason) in [
        (Message::text("{"), "malformed"),
        (Message::binary(vec![0xff]), "malformed"),
        (Message::text("[".repeat(1000)), "malformed"),
        (Message::text(r#"{"type":"resign","seq":1}"#), "malformed"),
        (Message::text("x".repeat(5000)), "too-large"),
        (Message::text(r#"{"type":"watch","version":2}"#), "unknown-version"),
    ] {
        let mut client = server.connect("BBBBBB");
        client.0.send(message).unwrap();
        assert_eq!(client.refusal(), reason);
    }
    for _ in 0..500 {
        red.0.write(Message::text(r#"{"type":"watch","version":1}"#)).unwrap();
    }
    red.0.flush().unwrap();
    assert_eq!(red.refusal(), "flood");
    assert!(server.get("/r/nonsense/ws").contains("400 Bad Request"));

    assert_eq!(bystander.play(0, "h2e2")["moves"], json!(["h2e2"]));
    assert!(server.get("/metrics").contains("xiangqi_refusals_total{reason=\"too-large\"} 1\n"));
}

#[test]
fn a_player_gets_back_past_idle_sockets_and_wrong_codes_from_the_same_address() {
    for (options, strangers) in [(&[][..], 100), (&["--max-connections", "10"], 9)] {
        let data = tempfile::tempdir().unwrap();
        let server = Server::start(data.path(), options);
        let [mut red, black] = server.game("AAAAAA");
        drop(black);
        red.until(|state| state["black"]["present"] == false);
        for _ in 0..10 {
            assert_eq!(server.open("BBBBBB", "join", 'x').refusal(), "no-such-room");
        }
        let mut idle: Vec<_> = (0..120).map(|_| server.stream()).collect();

        let mut black = server.open("AAAAAA", "rejoin", 'b');
        red.play(0, "h2e2");
        assert_eq!(black.play(1, "h9g7")["step"], 2);
        for oldest in &mut idle[..120 - strangers] {
            assert_eq!(oldest.read(&mut [0]).unwrap(), 0, "strangers are still limited");
        }
    }
}

#[test]
fn a_clean_stop_gives_no_time_back_and_the_clock_runs_on_with_nobody_there() {
    let data = tempfile::tempdir().unwrap();
    let mut server = Server::start(data.path(), &[]);
    let [mut red, _black] = server.game("AAAAAA");
    let shown = server.let_black_think(&mut red, 1000);
    server.terminate();
    server.process.wait().unwrap();
    let clocks = Server::start(data.path(), &[]).clocks("AAAAAA");
    assert!(clocks["black_ms"].as_u64().unwrap() <= shown, "{shown} became {clocks}");
    assert_eq!(clocks["running"], "black");
}

#[test]
fn a_kill_gives_back_less_than_five_seconds() {
    let data = tempfile::tempdir().unwrap();
    let server = Server::start(data.path(), &[]);
    let [mut red, _black] = server.game("AAAAAA");
    let shown = server.let_black_think(&mut red, 5000);
    drop(server);
    let clocks = Server::start(data.path(), &[]).clocks("AAAAAA");
    assert!(clocks["black_ms"].as_u64().unwrap() < shown + 5000, "{shown} became {clocks}");
}

#[test]
fn the_metrics_have_their_documented_names() {
    let data = tempfile::tempdir().unwrap();
    let server = Server::start(data.path(), &[]);
    let _players = server.game("AAAAAA");
    let metrics = server.get("/metrics");
    for line in [
        "messages_total 2\n",
        "room_writes_total 2\n",
        "commit_seconds_count 2\n",
        "browser_guests 0\n",
    ] {
        assert!(metrics.contains(&format!("\nxiangqi_{line}")), "{line} in {metrics}");
    }
    for name in ["rooms", "games", "connections", "commit_seconds_sum"] {
        assert!(metrics.contains(&format!("\nxiangqi_{name} ")), "{name} in {metrics}");
    }
}

#[test]
fn connections_are_turned_away_when_players_hold_every_place() {
    let data = tempfile::tempdir().unwrap();
    let server = Server::start(data.path(), &["--max-connections", "2"]);
    let [mut red, _black] = server.game("AAAAAA");
    let mut response = String::new();
    server.stream().read_to_string(&mut response).unwrap();
    assert!(response.contains("503") && response.ends_with("too many connections\n"));
    red.play(0, "h2e2");
}

#[test]
fn sigterm_warns_the_clients_and_ends_with_success_and_json_logs() {
    let data = tempfile::tempdir().unwrap();
    let mut server = Server::start(data.path(), &[]);
    assert!(server.get("/healthz").ends_with("\r\n\r\nok\n"));
    let [mut red, _black] = server.game("AAAAAA");
    server.terminate();
    assert_eq!(red.refusal(), "stopping");
    assert!(server.process.wait().unwrap().success());
    let log = BufReader::new(server.process.stderr.take().unwrap()).lines();
    let said =
        log.map(|line| serde_json::from_str::<Value>(&line.unwrap()).unwrap()["message"].take());
    assert_eq!(said.collect::<Vec<_>>(), ["listening", "stopped"]);
}

#[test]
fn a_port_or_a_folder_in_use_is_named() {
    let data = tempfile::tempdir().unwrap();
    let server = Server::start(data.path(), &[]);
    for (listen, cause) in [(&*server.address, "cannot listen on"), ("127.0.0.1:0", "rooms.redb")] {
        let output = serve(data.path(), listen).output().unwrap();
        assert_eq!(output.status.code(), Some(1));
        assert!(String::from_utf8_lossy(&output.stderr).contains(cause));
    }
}
