//! Which display to capture. A foldable has two, and `screencap` takes the first whether it is lit or not.

use anyhow::Result;
use image::RgbImage;

use super::adb::Phone;

#[derive(Default)]
pub struct Display {
    /// The one that was found lit.
    id: Option<String>,
    /// Several are lit, and nothing tells which of them a tap would land on.
    pub is_ambiguous: bool,
}

impl Display {
    /// The phone may have been folded or unfolded, so the next capture chooses again.
    pub fn forget(&mut self) {
        self.id = None;
    }

    /// `None` while no display that takes taps is lit.
    pub fn capture(&mut self, phone: &Phone) -> Result<Option<RgbImage>> {
        if let Some(id) = &self.id {
            // One that has been switched off may give no picture at all.
            match phone.capture(Some(id)) {
                Ok(capture) if is_lit(&capture.picture) => return Ok(Some(capture.picture)),
                _ => self.forget(),
            }
        }
        let first = phone.capture(None)?;
        if !first.is_one_of_several {
            self.is_ambiguous = false;
            return Ok(Some(first.picture));
        }
        let (ids, sizes) = (phone.displays()?, phone.tapped_sizes()?);
        let is_unlisted = ids.is_empty();
        let named = ids.into_iter().filter_map(|id| Some((phone.capture(Some(&id)).ok()?.picture, Some(id))));
        let mut pictures: Vec<_> = named.chain(is_unlisted.then_some((first.picture, None))).collect();
        pictures.retain(|(picture, _)| {
            let (width, height) = picture.dimensions();
            let is_tapped = sizes.contains(&(width, height)) || sizes.contains(&(height, width));
            is_lit(picture) && (is_tapped || sizes.is_empty())
        });
        self.is_ambiguous = pictures.len() > 1 || is_unlisted && sizes.is_empty();
        let (picture, id) = pictures.into_iter().next().unzip();
        self.id = id.flatten();
        Ok(picture)
    }
}

fn is_lit(picture: &RgbImage) -> bool {
    picture.as_raw().iter().any(|&channel| channel > 0)
}
