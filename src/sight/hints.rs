//! What a request knows of a picture besides its pixels.

use serde::{Deserialize, Deserializer, de};

use super::tubes::Look;
use super::{Fact, Rect};

const MOST_FACTS: usize = 200;
const MOST_LOOKS: usize = 200;

#[derive(Clone, Debug, Default, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename = "PictureHints", optional_fields))]
pub struct Hints {
    /// All that the player has said of this picture.
    #[serde(default, deserialize_with = "facts")]
    #[cfg_attr(test, ts(as = "Option<Vec<Fact>>"))]
    pub facts: Vec<Fact>,
    /// The games that are remembered.
    #[serde(default, deserialize_with = "stored_looks")]
    #[cfg_attr(test, ts(as = "Option<Vec<Look>>"))]
    pub looks: Vec<Look>,
    /// For each cell of a picture puzzle, the place from 1 that the page's markup suggests for its piece, or 0.
    #[serde(default)]
    #[cfg_attr(test, ts(as = "Option<Vec<u16>>"))]
    pub order: Vec<u16>,
}

fn at_most<'de, D: Deserializer<'de>, T: Deserialize<'de>>(
    list: D,
    most: usize,
    name: &str,
) -> Result<Vec<T>, D::Error> {
    let list = Option::<Vec<T>>::deserialize(list)?.unwrap_or_default();
    match list.len() <= most {
        true => Ok(list),
        false => Err(de::Error::custom(format!("there are {} {name}, and the limit is {most}", list.len()))),
    }
}

fn facts<'de, D: Deserializer<'de>>(list: D) -> Result<Vec<Fact>, D::Error> {
    at_most(list, MOST_FACTS, "facts")
}

/// A look that another release wrote keeps its place in the list, and matches no picture.
pub fn stored_looks<'de, D: Deserializer<'de>>(list: D) -> Result<Vec<Look>, D::Error> {
    let stored: Vec<serde_json::Value> = at_most(list, MOST_LOOKS, "looks")?;
    Ok(stored.into_iter().map(|look| serde_json::from_value(look).unwrap_or_default()).collect())
}

impl Hints {
    /// The facts, moved into a cropped picture. Those about what lies outside it are left out.
    pub fn facts_within(&self, whole: Rect, to: impl Fn(Rect) -> Rect) -> Vec<Fact> {
        let within = |fact: &Fact| {
            let mut is_inside = true;
            let moved = fact.moved(|place| {
                is_inside &= whole.holds(to(place).scaled(0.0, 0.0))
                    && place.width.max(place.height) < 2.0 * (whole.width + whole.height);
                to(place)
            });
            is_inside.then_some(moved)
        };
        self.facts.iter().filter_map(within).collect()
    }
}
