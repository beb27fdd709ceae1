//! A guide as JSON: its record, and a cache whose loss loses nothing.

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};
use serde_json::Value;

use super::game::{Outlook, Outlooks};
use super::live::Live;
use super::record::Record;
use super::search::Search;
use super::{Guide, version_1};

const VERSION: u64 = 2;

#[derive(Serialize, Deserialize)]
struct Stored<Entries, Cache> {
    version: u64,
    revision: u64,
    entries: Entries,
    #[serde(default)]
    cache: Cache,
}

/// Its form is free to change: one that cannot be read is dropped.
#[derive(Default, Serialize, Deserialize)]
struct Cache {
    pub outlooks: Outlooks,
    pub offset: isize,
    pub search: Search,
    pub live: Option<Live>,
}

impl Serialize for Guide {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let (outlooks, offset) =
            self.game.as_ref().map(|game| (game.outlooks.clone(), game.offset)).unwrap_or_default();
        let cache = Cache { outlooks, offset, search: self.search.clone(), live: self.live.clone() };
        Stored { version: VERSION, revision: self.revision, entries: &self.record, cache }
            .serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Guide {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let state = Value::deserialize(deserializer)?;
        let read = match state["version"].as_u64() {
            Some(1) => version_1::read(state).map(|(revision, record, outlooks)| {
                (revision, record, Cache { outlooks, ..Cache::default() })
            }),
            Some(VERSION) => read(state),
            Some(version) => {
                return Err(de::Error::custom(format_args!(
                    "the stored game has format {version}, and this Decant reads format {VERSION}. Update Decant"
                )));
            }
            None => Err("it has no version".into()),
        };
        let guide = read.and_then(|(revision, record, cache)| restore(revision, record, cache));
        guide.map_err(|cause| {
            de::Error::custom(format_args!("the stored game is damaged: {cause}. Open its level again"))
        })
    }
}

fn read(state: Value) -> Result<(u64, Record, Cache), String> {
    let Stored::<Record, Value> { revision, entries, cache, .. } =
        serde_json::from_value(state).map_err(|error| error.to_string())?;
    let mut cache: Cache = serde_json::from_value(cache).unwrap_or_default();
    cache.outlooks.0.retain(Outlook::is_sound);
    Ok((revision, entries, cache))
}

fn restore(revision: u64, record: Record, cache: Cache) -> Result<Guide, String> {
    let mut guide = Guide { revision, record, search: cache.search, live: cache.live, ..Guide::default() };
    guide.replay().map_err(|_| "its moves do not fit its level")?;
    if let Some(game) = &mut guide.game {
        (game.outlooks, game.offset) = (cache.outlooks, cache.offset);
    }
    Ok(guide)
}
