//! `xiangqi serve`: the server for games over the internet.

use std::io::{self, Write};
use std::net::SocketAddr;
use std::path::PathBuf;

use crate::host::guest;
use crate::host::signal::stop_signal;
use xiangqi_online::server::{Capacity, Options, Server};

#[derive(clap::Parser)]
pub(super) struct Arguments {
    /// The address and port to listen on; port 0 picks a free one
    #[arg(long, value_name = "ADDR", default_value = "127.0.0.1:8710")]
    listen: SocketAddr,
    /// The folder for rooms.redb [default: the app's data folder]
    #[arg(long, value_name = "D", env = "XIANGQI_DATA_DIR")]
    data_dir: Option<PathBuf>,
    /// Believe the X-Real-IP header; only for a server that nothing but its proxy can reach
    #[arg(long)]
    behind_proxy: bool,
    /// The most rooms to hold
    #[arg(long, value_name = "N", default_value_t = 20_000)]
    max_rooms: usize,
    /// The most connections to hold
    #[arg(long, value_name = "N", default_value_t = 15_000)]
    max_connections: usize,
    /// The most pages to render for browsers at once
    #[arg(long, value_name = "N", default_value_t = 200)]
    max_browsers: usize,
}

pub(super) fn run(arguments: Arguments) -> anyhow::Result<()> {
    let folder = super::data_folder(arguments.data_dir)?;
    let options = Options {
        listen: arguments.listen,
        database: folder.join("rooms.redb"),
        capacity: Capacity::Rooms(arguments.max_rooms),
        connections: arguments.max_connections,
        browsers: arguments.max_browsers,
        behind_proxy: arguments.behind_proxy,
    };
    tracing_subscriber::fmt().json().flatten_event(true).with_writer(io::stderr).init();
    tokio::runtime::Runtime::new()?.block_on(async {
        let server = Server::open(options)?;
        let stop = stop_signal()?;
        writeln!(io::stdout(), "http://{}", server.address())?;
        Ok(server.run(guest::server_pages(), stop).await?)
    })
}
