//! `xiangqi app`: starts the app, in a window or in the browser.

use std::path::PathBuf;

use crate::host::Options;

#[derive(clap::Parser)]
pub(super) struct Arguments {
    /// Use the browser, even in a build that has a window
    #[arg(long)]
    browser: bool,
    /// The loopback port to serve on; 0 picks a free one
    #[arg(long, default_value_t = 0)]
    port: u16,
    /// Print the address, but open no browser
    #[arg(long)]
    no_open: bool,
    /// Where settings and games are kept [default: the system's folder for app data]
    #[arg(long, env = "XIANGQI_DATA_DIR")]
    data_dir: Option<PathBuf>,
    #[command(flatten)]
    language: super::LanguageOption,
}

pub(super) fn run(arguments: Arguments) -> anyhow::Result<()> {
    let data_dir = super::data_folder(arguments.data_dir.clone())?;
    let locale = sys_locale::get_locale().unwrap_or_default();
    show(&arguments, Options { data_dir, locale, language: arguments.language.lang })
}

#[cfg(not(target_os = "android"))]
fn show(arguments: &Arguments, options: Options) -> anyhow::Result<()> {
    use std::io::Write;

    #[cfg(feature = "desktop")]
    if !arguments.browser {
        use crate::host::desktop::Desktop;
        use crate::host::{Instance, window};
        let has = |name| std::env::var_os(name).is_some();
        let is_blind = cfg!(target_os = "linux") && !has("DISPLAY") && !has("WAYLAND_DISPLAY");
        anyhow::ensure!(!is_blind, "there is no display for a window: try `xiangqi app --browser`");
        window::launch(Instance::start(options, |events| Box::new(Desktop::new(events)))?);
        return Ok(());
    }
    crate::host::browser::serve(options, arguments.port, |url| {
        let _ = writeln!(std::io::stdout(), "{url}");
        if !arguments.no_open {
            let url = url.to_owned();
            // A text browser would block until it is closed.
            std::thread::spawn(move || {
                if let Err(error) = webbrowser::open(&url) {
                    let _ = writeln!(
                        std::io::stderr(),
                        "Open the address above in a browser ({error})."
                    );
                }
            });
        }
    })
}

#[cfg(target_os = "android")]
fn show(_: &Arguments, _: Options) -> anyhow::Result<()> {
    anyhow::bail!("on Android, the app starts from its icon")
}
