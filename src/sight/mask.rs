//! Limits a picture to the part that should be read.

use image::{RgbImage, imageops};

use super::Rect;

/// Left, top, right and bottom, within the picture.
fn pixels(picture: &RgbImage, rect: Rect) -> [u32; 4] {
    let (width, height) = picture.dimensions();
    let (left, top) = ((rect.x as u32).min(width), (rect.y as u32).min(height));
    [
        left,
        top,
        (rect.right().ceil() as u32).clamp(left, width),
        (rect.bottom().ceil() as u32).clamp(top, height),
    ]
}

/// Paints over the box with the pixels on either side of its narrow way.
pub fn erase(picture: &mut RgbImage, rect: Rect) {
    let [left, top, right, bottom] = pixels(picture, rect);
    let (width, height) = picture.dimensions();
    let outside = |at: u32, start: u32, end: u32, limit: u32| {
        let (before, after) = (start.checked_sub(1), (end < limit).then_some(end));
        if at - start < end - at { before.or(after) } else { after.or(before) }.unwrap_or(at)
    };
    for y in top..bottom {
        for x in left..right {
            let source = if rect.width < rect.height {
                (outside(x, left, right, width), y)
            } else {
                (x, outside(y, top, bottom, height))
            };
            picture[(x, y)] = picture[source];
        }
    }
}

/// The part of the picture in the region, and where its top left corner was.
pub fn crop(picture: &RgbImage, region: Rect) -> (RgbImage, [f32; 2]) {
    let [left, top, right, bottom] = pixels(picture, region);
    (imageops::crop_imm(picture, left, top, right - left, bottom - top).to_image(), [left as f32, top as f32])
}
