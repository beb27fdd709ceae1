//! Levels from a file or a paste. `json` and `text` cut it into rows of cells, and `board` makes a level
//! of those. Each step decides by how the text is written, and refuses what it cannot place.

mod account;
mod board;
mod fields;
mod json;
mod note;
mod options;
mod settings;
mod table;
mod text;
mod tiles;
mod tubes;
mod words;
mod write;

use std::borrow::Cow;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};

pub use self::account::Entry;
pub use self::note::Note;
pub use self::options::{Purpose, ReadOptions};
use super::draft::Draft;
use super::error::Error;
use super::fault::Fault;

/// The domain that tells the detector which legacy encoding a language's files have. The first match counts.
const DOMAINS: [(&str, &str); 7] = [
    ("zh-tw", "tw"),
    ("zh-hk", "tw"),
    ("zh-hant", "tw"),
    ("zh", "cn"),
    ("ja", "jp"),
    ("ko", "kr"),
    ("ru", "ru"),
];

/// Every level, or the first error among them.
pub fn read_levels(bytes: &[u8], options: &ReadOptions) -> Result<Vec<Draft>, Error> {
    Ok(read_noted_levels(bytes, options)?.into_iter().map(|(level, _)| level).collect())
}

/// The same, with each level's notes.
pub fn read_noted_levels(bytes: &[u8], options: &ReadOptions) -> Result<Vec<(Draft, Vec<Note>)>, Error> {
    let entries = read_entries(bytes, options, Purpose::Editing)?;
    let is_batch = entries.len() > 1;
    let numbered = |(number, entry): (usize, Entry)| match entry.level {
        Ok(level) => Ok((level, entry.notes)),
        Err(error) if is_batch => {
            Err(Error { message: format!("Level {number}: {}", error.message), ..error })
        }
        Err(error) => Err(error),
    };
    (1..).zip(entries).map(numbered).collect()
}

/// At least one entry. A bad level among several leaves the others readable.
pub fn read_entries(bytes: &[u8], options: &ReadOptions, purpose: Purpose) -> Result<Vec<Entry>, Error> {
    let text = decode(bytes, options.language.clone().or_else(sys_locale::get_locale));
    if text.contains('\0') {
        return Err(Fault::NotText.into());
    }
    json::read(&text, options).map_or_else(|| Ok(text::read(&text, options, purpose)?), Ok)
}

fn decode(bytes: &[u8], language: Option<String>) -> Cow<'_, str> {
    let language = language.unwrap_or_default().to_lowercase();
    let domain =
        DOMAINS.iter().find(|(tag, _)| language.starts_with(tag)).map(|(_, domain)| domain.as_bytes());
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(bytes, true);
    detector.guess(domain, Utf8Detection::Allow).decode(bytes).0
}
