//! The one table of `TUTTI_*` settings. A name or value that is not in it is an error, never ignored.

use std::ffi::OsString;
use std::time::Duration;

use crate::variables::INTERNAL_PREFIX;

const PREFIX: &str = "TUTTI_";

/// Said once, by whoever first raises the budget for buffered sends. No setting does that.
pub const BUDGET_NOTICE: &str = "the job stalled because more messages were sent ahead of their receives than \
    Tutti buffers at first; it now buffers more, and the job goes on";

/// The transports that a job may use.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Transports {
    pub shm: bool,
    pub tcp: bool,
    pub verbs: bool,
}

/// What the launcher does about a proven deadlock.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Deadlock {
    #[default]
    Abort,
    Report,
    Off,
}

impl std::str::FromStr for Deadlock {
    type Err = String;

    fn from_str(word: &str) -> Result<Self, String> {
        choose(word, &[("abort", Self::Abort), ("report", Self::Report), ("off", Self::Off)])
    }
}

/// How much a rank logs to standard error.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Log {
    #[default]
    Off,
    Info,
    Debug,
    Trace,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Settings {
    pub transports: Transports,
    pub deadlock: Deadlock,
    /// How long a hang that cannot be proven lasts before it is reported.
    pub patience: Duration,
    pub log: Log,
    pub cc: Option<String>,
    pub cxx: Option<String>,
    pub fc: Option<String>,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            transports: Transports { shm: true, tcp: true, verbs: true },
            deadlock: Deadlock::default(),
            patience: Duration::from_secs(60),
            log: Log::default(),
            cc: None,
            cxx: None,
            fc: None,
        }
    }
}

type Setter = fn(&mut Settings, &str) -> Result<(), String>;

/// Each row has its twin in docs/settings.md.
const TABLE: &[(&str, Setter)] = &[
    ("TUTTI_TRANSPORTS", |settings, value| transports(value).map(|chosen| settings.transports = chosen)),
    ("TUTTI_DEADLOCK", |settings, value| value.parse().map(|chosen| settings.deadlock = chosen)),
    ("TUTTI_PATIENCE", |settings, value| seconds(value).map(|time| settings.patience = time)),
    ("TUTTI_LOG", |settings, value| {
        let levels = [("off", Log::Off), ("info", Log::Info), ("debug", Log::Debug), ("trace", Log::Trace)];
        choose(value, &levels).map(|level| settings.log = level)
    }),
    ("TUTTI_CC", |settings, value| text(&mut settings.cc, value)),
    ("TUTTI_CXX", |settings, value| text(&mut settings.cxx, value)),
    ("TUTTI_FC", |settings, value| text(&mut settings.fc, value)),
];

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum SettingsError {
    #[error("{name} is not a setting of Tutti; {advice}")]
    Name { name: String, advice: String },
    #[error("{name}={value}: {reason}")]
    Value { name: String, value: String, reason: String },
}

impl Settings {
    pub fn from_env() -> Result<Self, SettingsError> {
        Self::from_variables(std::env::vars_os())
    }

    /// An empty value stands for the default.
    pub fn from_variables(
        variables: impl IntoIterator<Item = (OsString, OsString)>,
    ) -> Result<Self, SettingsError> {
        let mut settings = Self::default();
        for (name, value) in variables {
            let (name, value) = (name.to_string_lossy(), value.to_string_lossy());
            if !name.starts_with(PREFIX) || name.starts_with(INTERNAL_PREFIX) {
                continue;
            }
            let Some((_, set)) = TABLE.iter().find(|(known, _)| *known == name) else {
                return Err(SettingsError::Name { advice: advise_on_name(&name), name: name.into() });
            };
            let value = value.trim();
            if !value.is_empty() {
                set(&mut settings, value).map_err(|reason| SettingsError::Value {
                    name: name.into(),
                    value: value.into(),
                    reason,
                })?;
            }
        }
        Ok(settings)
    }

    /// The name of every setting.
    pub fn names() -> impl Iterator<Item = &'static str> {
        TABLE.iter().map(|(name, _)| *name)
    }
}

/// The candidate that `word` is most likely a misspelling of, if any is close.
pub fn nearest<'a>(word: &str, candidates: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    // Jaro-Winkler sees no likeness in a short word with two letters swapped.
    let likeness = |a: &str, b: &str| {
        if strsim::damerau_levenshtein(a, b) == 1 && b.len() > 2 { 0.99 } else { strsim::jaro_winkler(a, b) }
    };
    let word = word.to_lowercase();
    let scored = candidates.into_iter().map(|known| (likeness(&word, &known.to_lowercase()), known));
    scored.filter(|(score, _)| *score > 0.75).max_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, known)| known)
}

fn advise_on_name(name: &str) -> String {
    // Every name has the prefix, so it would make all of them look close.
    match nearest(&name[PREFIX.len()..], Settings::names().map(|known| &known[PREFIX.len()..])) {
        Some(known) => format!("did you mean {PREFIX}{known}?"),
        None => format!("the settings are {}", Settings::names().collect::<Vec<_>>().join(", ")),
    }
}

fn choose<T: Copy>(word: &str, choices: &[(&str, T)]) -> Result<T, String> {
    if let Some((_, chosen)) = choices.iter().find(|(name, _)| name.eq_ignore_ascii_case(word)) {
        return Ok(*chosen);
    }
    let names: Vec<&str> = choices.iter().map(|(name, _)| *name).collect();
    let guess = nearest(word, names.iter().copied()).map(|name| format!("; did you mean `{name}`?"));
    Err(format!("`{word}` is not one of {}{}", names.join(", "), guess.unwrap_or_default()))
}

fn transports(list: &str) -> Result<Transports, String> {
    let mut chosen = [false; 3];
    for word in list.split(',') {
        chosen[choose(word.trim(), &[("shm", 0), ("tcp", 1), ("verbs", 2)])?] = true;
    }
    let [shm, tcp, verbs] = chosen;
    Ok(Transports { shm, tcp, verbs })
}

fn seconds(text: &str) -> Result<Duration, String> {
    let seconds = text.parse::<u32>().ok().filter(|&seconds| seconds > 0);
    seconds
        .map(|seconds| Duration::from_secs(seconds.into()))
        .ok_or("expected a whole number of seconds, from 1".into())
}

fn text(field: &mut Option<String>, value: &str) -> Result<(), String> {
    *field = Some(value.to_owned());
    Ok(())
}
