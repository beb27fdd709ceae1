//! Birds on a branch, painted upright as the reader sees them after turning the picture: the branch
//! grows from the bottom, along the right side of its birds. Lengths are in bird heights.

use crate::canvas::{Area, Canvas, Point, around, center, disc, line, oval, polygon};
use crate::color::{BLACK, Color, WHITE};
use crate::dice::Dice;

pub struct Branch {
    /// From one bird to the next.
    pub pitch: f32,
    bark: Color,
    thickness: f32,
    bend: f32,
    /// How far up the branch each twig is, as a share, and its length.
    twigs: Vec<(f32, f32)>,
    leaf: Option<Color>,
    /// How far the branch goes on below the first bird.
    root: f32,
    plumpness: f32,
    outline: f32,
    /// For each colour, the paint of its head and of its breast, where they differ.
    trims: Vec<[Option<Color>; 2]>,
    faces_any_way: bool,
}

impl Branch {
    pub fn choose(dice: &mut Dice, ground: Color) -> Self {
        let mut bark = Color::hsv(dice.between(0.02, 0.11), dice.between(0.35, 0.8), dice.between(0.3, 0.8));
        if bark.distance(ground) < 0.15 {
            bark = bark.mix(ground.opposite(), 0.35);
        }
        let (pitch, motley) = (dice.spread(0.7, 2.2), dice.maybe(0.7, 0.3, 1.0));
        Self {
            pitch,
            bark,
            thickness: dice.between(0.12, 0.34),
            bend: dice.maybe(0.7, 0.02, 0.08),
            twigs: (0..dice.count(0, 3)).map(|_| (dice.between(0.05, 0.9), dice.between(0.2, 0.5))).collect(),
            leaf: dice.chance(0.4).then(|| Color::hsv(dice.between(0.2, 0.38), 0.7, 0.65)),
            root: dice.maybe(0.6, 0.1, 0.7),
            plumpness: dice.between(0.5, 0.85).min(pitch),
            outline: dice.maybe(0.6, 0.02, 0.05),
            trims: (0..16).map(|_| [(); 2].map(|()| dice.chance(motley).then(|| Color::any(dice)))).collect(),
            faces_any_way: dice.chance(0.4),
        }
    }

    pub fn draw(&self, canvas: &mut Canvas, [x, y, width, height]: Area) {
        let at = |up: f32| -> Point {
            [x + width * (0.95 + self.bend * (up * 9.0).sin()), y + (1.0 - up) * (height + self.root * width)]
        };
        for &(up, length) in &self.twigs {
            let tip = [at(up)[0] + length * width, at(up)[1] - 1.3 * length * width];
            canvas.stroke(&line([at(up), tip]), self.thickness * width * 0.45, self.bark.shade(-0.2));
            self.leaf.inspect(|&leaf| canvas.fill(&oval(around(tip, width * 0.22, width * 0.35)), leaf));
        }
        for (share, shade) in [(1.0, -0.35), (0.7, 0.0), (0.2, self.bend * 3.0)] {
            let spine = line((0..=16).map(|step| at(step as f32 / 16.0)));
            canvas.stroke(&spine, self.thickness * width * share, self.bark.shade(shade));
        }
    }

    /// `color` is the number of the bird's paint.
    pub fn draw_bird(
        &self,
        canvas: &mut Canvas,
        dice: &mut Dice,
        slot: Area,
        paint: Color,
        color: Option<usize>,
    ) {
        let way = if self.faces_any_way { dice.pick(&[-1.0, 1.0]) } else { -1.0 };
        let (size, girth) = (slot[2], self.plumpness * slot[2]);
        let at =
            |down: f32, ahead: f32| [center(slot)[0] + down * size, center(slot)[1] + way * ahead * girth];
        let [head, breast] =
            color.map_or([None; 2], |color| self.trims[color]).map(|trim| trim.unwrap_or(paint));
        let parts = [
            (polygon([at(0.0, -0.3), at(0.4, -0.7), at(0.3, 0.0)]), paint.shade(-0.25)),
            (oval(around(at(0.1, 0.0), 0.66 * size, girth)), paint),
            (oval(around(at(0.15, 0.2), 0.45 * size, 0.45 * girth)), breast.shade(0.2)),
            (polygon([at(-0.32, 0.35), at(-0.22, 0.75), at(-0.16, 0.35)]), Color::hsv(0.1, 0.85, 0.95)),
            (oval(around(at(-0.26, 0.1), 0.44 * size, 0.7 * girth)), head),
            (oval(around(at(0.12, -0.2), 0.4 * size, 0.45 * girth)), paint.shade(-0.2)),
            (disc(at(-0.3, 0.22), 0.07 * size), WHITE),
            (disc(at(-0.3, 0.24), 0.04 * size), BLACK),
        ];
        for (shape, paint) in parts {
            canvas.stroke(&shape, self.outline * size, BLACK.alpha(0.6));
            canvas.fill(&shape, paint);
        }
    }
}
