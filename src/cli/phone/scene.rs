//! How a game looks around its board. A dialog dims that and an advert replaces it, though both may
//! show tubes that read well.

use image::{Rgb, RgbImage, imageops};

use crate::sight::Rect;

/// The backdrop is compared in a grid of this many cells each way.
const CELLS: u32 = 24;
/// Counters, banners and sparkles may change the rest.
const LEAST_SHARE_ALIKE: f32 = 0.6;
/// A veil of any colour lowers the board's contrast. Another level's colours change it less.
const LEAST_SHARE_OF_CONTRAST: f32 = 0.8;
/// Out of 255. Every board that can be played has a brighter channel somewhere, and more contrast.
const LEAST_BRIGHTNESS: u8 = 150;
const LEAST_CONTRAST: f32 = 70.0;

pub struct Scene {
    /// Nothing where the board lies.
    backdrop: Vec<Option<Rgb<u8>>>,
    /// Of the board's channels, leaving out the extreme fiftieths.
    darkest: u8,
    brightest: u8,
}

impl Scene {
    pub fn new(picture: &RgbImage, board: Rect) -> Self {
        let [width, height] = [picture.width(), picture.height()].map(|side| side as f32 / CELLS as f32);
        let outside = |(column, row, paint): (u32, u32, &Rgb<u8>)| {
            let cell = Rect { x: column as f32 * width, y: row as f32 * height, width, height };
            (!cell.overlaps(board)).then_some(*paint)
        };
        let backdrop = imageops::thumbnail(picture, CELLS, CELLS).enumerate_pixels().map(outside).collect();
        let steps =
            |start: f32, length: f32| (0..64).map(move |step| (start + length * step as f32 / 64.0) as u32);
        let points =
            steps(board.y, board.height).flat_map(|y| steps(board.x, board.width).map(move |x| (x, y)));
        let mut channels: Vec<u8> =
            points.filter_map(|(x, y)| picture.get_pixel_checked(x, y)).flat_map(|paint| paint.0).collect();
        channels.sort_unstable();
        let at =
            |fiftieths: usize| channels.get(channels.len() * fiftieths / 50).copied().unwrap_or_default();
        Self { backdrop, darkest: at(1), brightest: at(49) }
    }

    fn contrast(&self) -> f32 {
        f32::from(self.brightest - self.darkest)
    }

    pub fn is_veiled(&self) -> bool {
        self.brightest < LEAST_BRIGHTNESS || self.contrast() < LEAST_CONTRAST
    }

    /// Whether a veil has been lifted since the other.
    pub fn is_clearer_than(&self, other: &Self) -> bool {
        self.contrast() > 1.1 * other.contrast()
    }

    pub fn is_like(&self, playable: &Self) -> bool {
        let is_near = |(a, b): (u8, u8)| a.abs_diff(b) <= 3 + a.max(b) / 10;
        let pairs = self.backdrop.iter().zip(&playable.backdrop).filter_map(|(a, b)| a.zip(*b));
        let alike: Vec<bool> = pairs.map(|(a, b)| a.0.into_iter().zip(b.0).all(is_near)).collect();
        alike.iter().filter(|&&is_alike| is_alike).count() as f32 >= LEAST_SHARE_ALIKE * alike.len() as f32
            && self.contrast() >= LEAST_SHARE_OF_CONTRAST * playable.contrast()
    }
}
