//! Plain names for hex codes: a hue, with "light" or "dark" and then a number only where a level
//! has several of that hue. extension/shared/colors.js translates these words.

use super::oklab::Oklab;
use super::words;

/// Each hue with colours that people call by it.
const HUES: &[(&str, &[u32])] = &[
    ("red", &[0xff0000, 0xe5383b, 0xc52b23, 0xa01818, 0xf4564e, 0x7d1520, 0xa85050]),
    ("orange", &[0xff8a1e, 0xe88c42, 0xff6a00, 0xffa500, 0xd2691e, 0xff8855, 0xc89040]),
    ("yellow", &[0xffff00, 0xffd426, 0xf1da58, 0xfff59a, 0xe0b810, 0xbea014]),
    ("lime", &[0xb0e637, 0x9acd32, 0xa4ff30, 0xc4d64c, 0xc8f020]),
    (
        "green",
        &[0x00ff00, 0x2fb44b, 0x008000, 0x106533, 0x62d67c, 0x90ee90, 0x0b4520, 0x5a9e30, 0x10b070, 0x5f8f60],
    ),
    ("olive", &[0x808000, 0x78960f, 0x5a6423]),
    ("mint", &[0x98f0c2, 0x60e8b0]),
    ("teal", &[0x008080, 0x14a098, 0x0d5c5c, 0x4f8f86, 0x80bcb8]),
    ("cyan", &[0x00ffff, 0x35d6e6, 0x40e0d0, 0x10b8d0, 0xb0f4f4]),
    (
        "blue",
        &[
            0x0000ff, 0x2f6fed, 0x3a2ec3, 0x55a3e5, 0x87ceeb, 0x14237a, 0x404078, 0x94a6ff, 0x1e6aa8,
            0xa8c8f8, 0x6680f0, 0x4f88a8,
        ],
    ),
    ("purple", &[0x800080, 0x8e44d6, 0x722b93, 0x4b1482, 0x9a20f0, 0xbfa8f5, 0xa070e0, 0x8c6c9c, 0xb6a8cc]),
    ("magenta", &[0xff00ff, 0xe02bc0, 0xb81c88]),
    ("pink", &[0xff8fc0, 0xffc0cb, 0xea5e7b, 0xff69b4, 0xf02882, 0xf0a0e8, 0xf49494, 0xc08090]),
    ("brown", &[0x8a5630, 0x7e4a07, 0x5a3418, 0xa87444]),
    ("beige", &[0xe3c496, 0xf5deb3, 0xffc0a0, 0xc4a880]),
    ("grey", &[0x808080, 0x636466, 0xa8a8a8, 0xc8c8c8, 0x484c54, 0x708090]),
    ("white", &[0xffffff, 0xeeeeee]),
    ("black", &[0x000000, 0x23252b]),
];

/// A hue is told more by tint than by lightness.
const LIGHTNESS_WEIGHT: f32 = 0.6;
/// Of two shades whose mean lightness is above this, the odd one out is the light one.
const MIDDLE_LIGHTNESS: f32 = 0.56;

pub fn names(texts: &[String]) -> Vec<String> {
    let mut names = texts.to_vec();
    let mut families: Vec<Vec<(usize, f32)>> = vec![Vec::new(); HUES.len()];
    for (index, text) in texts.iter().enumerate() {
        if let Some(color) = words::hex(text).map(Oklab::from) {
            families[hue_of(color)].push((index, color.lightness));
        }
    }
    for (mut family, (hue, _)) in families.into_iter().zip(HUES) {
        family.sort_by(|a, b| a.1.total_cmp(&b.1));
        let middle = family.iter().map(|member| member.1).sum::<f32>() / family.len() as f32;
        for (rank, &(index, _)) in family.iter().enumerate() {
            let shade = match (rank, family.len()) {
                (_, 1) => "",
                (0, 2) if middle > MIDDLE_LIGHTNESS => "",
                (1, 2) if middle <= MIDDLE_LIGHTNESS => "",
                (0, _) => "dark ",
                (rank, count) if rank + 1 == count => "light ",
                _ => "",
            };
            names[index] = format!("{shade}{hue}");
        }
    }
    number_repeats(&mut names, texts);
    names
}

fn hue_of(color: Oklab) -> usize {
    let distance = |&code: &u32| {
        let example = Oklab::from(words::rgb(code));
        let lighter = (color.lightness - example.lightness) * LIGHTNESS_WEIGHT;
        (color.tint_distance(example).powi(2) + lighter.powi(2)).sqrt()
    };
    let nearest = |hue: usize| HUES[hue].1.iter().map(distance).fold(f32::MAX, f32::min);
    (0..HUES.len()).min_by(|&a, &b| nearest(a).total_cmp(&nearest(b))).unwrap_or(0)
}

/// What the user wrote keeps its name ahead of what we made up.
fn number_repeats(names: &mut [String], texts: &[String]) {
    let mut order: Vec<usize> = (0..names.len()).collect();
    order.sort_by_key(|&index| names[index] != texts[index]);
    let mut taken = hashbrown::HashSet::new();
    for index in order {
        let plain = names[index].clone();
        let mut number = 1;
        while !taken.insert(names[index].clone()) {
            number += 1;
            names[index] = format!("{plain} {number}");
        }
    }
}
