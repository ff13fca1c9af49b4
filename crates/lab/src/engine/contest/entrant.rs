//! Who plays in a match, as the command line describes them.

use std::path::PathBuf;
use std::str::FromStr;
use std::time::Duration;

use anyhow::{Context, bail, ensure};

use xiangqi_engine::{Level, Limits, Margins, Strength};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Protocol {
    #[default]
    Uci,
    Ucci,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Novice {
    Random,
    Beginner,
}

/// Settings between commas, such as `level=3` or `cmd=pikafish,movetime=50`. With no `cmd`, the
/// player is this build's engine.
#[derive(Clone, Debug, Default)]
pub(crate) struct Entrant {
    pub(crate) name: String,
    pub(crate) novice: Option<Novice>,
    pub(crate) limits: Limits,
    pub(crate) strength: Option<Strength>,
    pub(crate) book: bool,
    pub(crate) weights: Option<PathBuf>,
    pub(crate) policy: Option<PathBuf>,
    pub(crate) margins: Option<Margins>,
    pub(crate) threads: usize,
    pub(crate) command: Vec<String>,
    pub(crate) protocol: Protocol,
    /// What the program calls Red's back rank.
    pub(crate) first_rank: u8,
    pub(crate) options: Vec<(String, String)>,
}

impl Entrant {
    fn set(&mut self, key: &str, value: &str) -> anyhow::Result<()> {
        match (key, value) {
            ("random", "") => self.novice = Some(Novice::Random),
            ("beginner", "") => self.novice = Some(Novice::Beginner),
            ("book", "") => self.book = true,
            ("nodes", _) => self.limits.nodes = Some(value.parse()?),
            ("depth", _) => self.limits.depth = Some(value.parse()?),
            ("movetime", _) => {
                self.limits.time = Some(Duration::from_millis(value.parse::<u32>()?.into()))
            }
            ("level", _) => self.strength = Some(Level::try_from(value.parse::<u8>()?)?.into()),
            ("elo", _) => self.strength = Some(value.parse::<i32>()?.into()),
            ("weights", _) => self.weights = Some(value.into()),
            ("policy", _) => self.policy = Some(value.into()),
            ("threads", _) => self.threads = value.parse::<u8>()?.into(),
            ("cmd", _) => self.command = value.split_whitespace().map(String::from).collect(),
            ("proto", "uci") => self.protocol = Protocol::Uci,
            ("proto", "ucci") => self.protocol = Protocol::Ucci,
            ("ranks", "0-9") => self.first_rank = 0,
            ("ranks", "1-10") => self.first_rank = 1,
            _ => match key.split_once('.') {
                Some(("option", name)) => self.options.push((name.into(), value.into())),
                Some(("margin", name)) => {
                    let mut margins = self.margins.get_or_insert(Margins::SHIPPED).each();
                    let margin = margins.find(|margin| margin.0 == name);
                    *margin.context("there is no such margin")?.1 = value.parse::<i32>()?;
                }
                _ => bail!("there is no such setting"),
            },
        }
        Ok(())
    }
}

impl FromStr for Entrant {
    type Err = anyhow::Error;

    fn from_str(text: &str) -> anyhow::Result<Self> {
        let mut entrant = Self { name: text.into(), ..Self::default() };
        for setting in text.split(',') {
            let (key, value) = setting.split_once('=').unwrap_or((setting, ""));
            entrant.set(key, value).with_context(|| format!("bad setting {setting:?}"))?;
        }
        let is_own = entrant.book
            || entrant.strength.is_some()
            || entrant.weights.is_some()
            || entrant.policy.is_some()
            || entrant.margins.is_some()
            || entrant.threads > 0;
        ensure!(entrant.command.is_empty() || !is_own, "a program takes `option.NAME=VALUE`");
        ensure!(
            entrant.limits != Limits::default()
                || entrant.novice.is_some()
                || entrant.strength.is_some_and(|strength| strength < Strength::MAX),
            "{text:?} needs a limit: nodes, depth or movetime"
        );
        Ok(entrant)
    }
}
