//! This program run again as a server, so that it can be measured and killed.

use std::io::{BufRead, BufReader};
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};

use anyhow::Context;

use xiangqi_online::protocol::ServerAddress;
use xiangqi_online::random;

/// A folder that is removed with all that is in it.
pub(super) struct Scratch(PathBuf);

impl Scratch {
    pub(super) fn new() -> Self {
        Self(std::env::temp_dir().join(format!("xiangqi-rooms-{}", random::code())))
    }

    pub(super) fn path(&self) -> &Path {
        &self.0
    }
}

impl Drop for Scratch {
    fn drop(&mut self) {
        let _ = std::fs::remove_dir_all(&self.0);
    }
}

/// Gets SIGKILL when dropped.
pub(super) struct ChildServer {
    process: Child,
    pub(super) address: ServerAddress,
}

impl ChildServer {
    /// The server believes `X-Real-IP`, so that each client can have an address of its own.
    pub(super) fn rooms(data: &Scratch) -> anyhow::Result<Self> {
        let mut command = Command::new(std::env::current_exe()?);
        command.args(["serve", "--listen", "127.0.0.1:0", "--behind-proxy", "--data-dir"]);
        Self::start(command.arg(data.path()))
    }

    pub(super) fn echo() -> anyhow::Result<Self> {
        Self::start(Command::new(std::env::current_exe()?).args(["lab", "network-echo"]))
    }

    fn start(command: &mut Command) -> anyhow::Result<Self> {
        let mut process = command.stdout(Stdio::piped()).stderr(Stdio::null()).spawn()?;
        let mut url = String::new();
        BufReader::new(process.stdout.take().context("no output")?).read_line(&mut url)?;
        Ok(Self { process, address: url.parse().context("the server did not start")? })
    }

    /// A figure in kilobytes from Linux's account of the process, such as `VmHWM`.
    pub(super) fn kilobytes(&self, field: &str) -> anyhow::Result<f64> {
        let status = std::fs::read_to_string(format!("/proc/{}/status", self.process.id()))?;
        let line = status.lines().find(|line| line.starts_with(field));
        let figure = line.and_then(|line| line.split_whitespace().nth(1)?.parse().ok());
        figure.with_context(|| format!("the system does not report {field}"))
    }
}

impl Drop for ChildServer {
    fn drop(&mut self) {
        let _ = self.process.kill().and_then(|()| self.process.wait());
    }
}

/// The header that gives client number `index` its own address. Nothing is ever sent to it.
pub(super) fn own_address(index: usize) -> [(&'static str, String); 1] {
    [("x-real-ip", std::net::Ipv4Addr::from_bits(0x7f01_0000 + index as u32).to_string())]
}
