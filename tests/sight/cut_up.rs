//! Picture puzzles with known answers: a picture is cut up, dealt and drawn as a game might draw it.

use std::io::Cursor;

use fastrand::Rng;
use image::codecs::jpeg::JpegEncoder;
use image::imageops::{self, FilterType};
use image::{Rgb, RgbImage};

pub struct Puzzle {
    pub screenshot: RgbImage,
    pub size: [u32; 2],
    pub tiles: Vec<u16>,
    pub goal: Vec<u16>,
}

fn any_color(random: &mut Rng) -> Rgb<u8> {
    Rgb([(); 3].map(|()| random.u8(..)))
}

/// Flat shapes on a flat backdrop, or the same under soft light and grain.
pub fn painting(is_flat: bool, random: &mut Rng) -> RgbImage {
    const SIDE: u32 = 480;
    let mut picture = RgbImage::from_pixel(SIDE, SIDE, any_color(random));
    let shapes = if is_flat { 40 } else { 160 };
    for shape in 0..shapes {
        let [x, y] = [(); 2].map(|()| random.f32() * SIDE as f32);
        let [long, short] =
            [1.0, 0.4].map(|most| 8.0 + most * random.f32() * 900.0 / (3 + shape) as f32 * 1.5);
        let ((sine, cosine), color) = ((random.f32() * 3.2).sin_cos(), any_color(random));
        let span =
            |middle: f32| (middle - long.max(short)) as u32..((middle + long.max(short)) as u32).min(SIDE);
        for (column, row) in span(y).flat_map(|row| span(x).map(move |column| (column, row))) {
            let (across, down) = (column as f32 - x, row as f32 - y);
            if ((across * cosine + down * sine) / long).powi(2)
                + ((down * cosine - across * sine) / short).powi(2)
                < 1.0
            {
                picture.put_pixel(column, row, color);
            }
        }
    }
    for (cells, strength) in [(4, 3), (16, 6), (120, 12)].into_iter().filter(|_| !is_flat) {
        let light = imageops::resize(
            &RgbImage::from_fn(cells, cells, |_, _| any_color(random)),
            SIDE,
            SIDE,
            FilterType::Triangle,
        );
        for (own, light) in picture.iter_mut().zip(light.iter()) {
            *own = (i32::from(*own) + (i32::from(*light) - 128) / strength).clamp(0, 255) as u8;
        }
    }
    picture
}

fn fill(page: &mut RgbImage, [x, y, width, height]: [u32; 4], color: Rgb<u8>) {
    imageops::replace(page, &RgbImage::from_pixel(width, height, color), x.into(), y.into());
}

fn with_bevel(mut tile: RgbImage, depth: u32) -> RgbImage {
    let (width, height) = tile.dimensions();
    for (x, y, pixel) in tile.enumerate_pixels_mut() {
        if x.min(y) < depth {
            pixel.0 = pixel.0.map(|value| value / 2 + 127);
        } else if (width - x).min(height - y) <= depth {
            pixel.0 = pixel.0.map(|value| value / 2);
        }
    }
    tile
}

/// Lines, bevels, gutters or nothing between the tiles, any kind of blank, a page round them, and
/// often a change of scale or JPEG's damage. One puzzle in six leaves out another piece than the last.
pub fn puzzle(picture: &RgbImage, size @ [columns, rows]: [u32; 2], random: &mut Rng) -> Puzzle {
    let width = random.u32(300..=620) / columns.max(rows);
    let height = if random.u8(..5) == 0 { width * random.u32(75..130) / 100 } else { width };
    let picture = imageops::resize(picture, columns * width, rows * height, FilterType::Triangle);
    let count = (columns * rows) as usize;
    let left_out = if random.u8(..6) == 0 { random.usize(..count) } else { count - 1 };
    let goal: Vec<u16> =
        (0..count).map(|place| if place == left_out { 0 } else { place as u16 + 1 }).collect();
    let mut tiles = goal.clone();
    random.shuffle(&mut tiles);

    let [gutter, line, bevel] =
        random.choice([[0, 0, 0], [0, 1, 0], [0, 0, 2], [2, 0, 0], [6, 0, 0], [3, 0, 2]]).unwrap();
    let (paper, board) = (any_color(random), any_color(random));
    let [left, top] = [random.u32(..120), random.u32(60..260)];
    let [wide, high] = [columns * (width + gutter) + gutter, rows * (height + gutter) + gutter];
    let mut page = RgbImage::from_pixel(left + wide + random.u32(..200), top + high + 150, paper);
    fill(&mut page, [0, 0, 2000, 40], any_color(random));
    (0..3).for_each(|button| fill(&mut page, [left + 110 * button, top + high + 50, 90, 44], board));
    fill(&mut page, [left, top, wide, high], board);
    let blank = random.choice([Rgb([255; 3]), Rgb([0; 3]), paper, board]).unwrap();
    for (cell, &tile) in (0..).zip(&tiles) {
        let [x, y] = [
            left + gutter + cell % columns * (width + gutter),
            top + gutter + cell / columns * (height + gutter),
        ];
        let Some(place) = u32::from(tile).checked_sub(1) else {
            fill(&mut page, [x, y, width, height], blank);
            if random.u8(..5) == 0 {
                fill(&mut page, [x + width / 3, y + height / 3, width / 3, height / 3], any_color(random));
            }
            continue;
        };
        let [across, down] = [place % columns * width + line, place / columns * height + line];
        let piece =
            imageops::crop_imm(&picture, across, down, width - 2 * line, height - 2 * line).to_image();
        imageops::replace(&mut page, &with_bevel(piece, bevel), (x + line).into(), (y + line).into());
    }
    if random.bool() {
        let percent = random.u32(70..130);
        page = imageops::resize(
            &page,
            page.width() * percent / 100,
            page.height() * percent / 100,
            FilterType::Triangle,
        );
    }
    if random.bool() {
        let mut file = Cursor::new(Vec::new());
        JpegEncoder::new_with_quality(&mut file, random.u8(55..92)).encode_image(&page).unwrap();
        page = image::load_from_memory(file.get_ref()).unwrap().into_rgb8();
    }
    Puzzle { screenshot: page, size, tiles, goal }
}
