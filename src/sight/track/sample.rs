//! What the middle of a slot looks like. The overlay keeps off that middle.

use image::RgbImage;

use crate::sight::Rect;

/// The share of a slot's width and height that is sampled.
const CORE: f32 = 0.56;
const GRID: usize = 9;

fn pixel(picture: &RgbImage, x: f32, y: f32) -> Option<[u8; 3]> {
    picture.get_pixel_checked(x as u32, y as u32).filter(|_| x >= 0.0 && y >= 0.0).map(|pixel| pixel.0)
}

fn steps(start: f32, length: f32, count: usize) -> impl Iterator<Item = f32> + Clone {
    (0..count).map(move |step| start + length * (step as f32 + 0.5) / count as f32)
}

/// The median of each channel, which passes over glints and icons. `None` off the picture.
pub fn color(picture: &RgbImage, slot: Rect) -> Option<[u8; 3]> {
    let core = slot.scaled(CORE, CORE);
    let points =
        steps(core.y, core.height, GRID).flat_map(|y| steps(core.x, core.width, GRID).map(move |x| (x, y)));
    let mut pixels: Vec<[u8; 3]> = points.map(|(x, y)| pixel(picture, x, y)).collect::<Option<_>>()?;
    Some(
        [0, 1, 2].map(|channel| {
            pixels.select_nth_unstable_by_key(GRID * GRID / 2, |pixel| pixel[channel]).1[channel]
        }),
    )
}

/// The brightness of each row, from the slot's bottom to its top.
pub fn profile(picture: &RgbImage, slot: Rect) -> impl Iterator<Item = u8> {
    let core = slot.scaled(CORE, 1.0);
    steps(core.bottom(), -core.height, GRID).map(move |y| {
        let row = steps(core.x, core.width, GRID).filter_map(|x| pixel(picture, x, y));
        (row.map(|[red, green, blue]| 2 * usize::from(red) + 3 * usize::from(green) + usize::from(blue))
            .sum::<usize>()
            / (6 * GRID)) as u8
    })
}
