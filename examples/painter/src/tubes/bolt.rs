//! Nuts and rings on a threaded bolt, in three dimensions: lit, shadowed and seen from above.
//!
//! Each pixel's ray is marched through a field of distances. Lengths are in nut widths. `x` points
//! right, `y` up the bolt and `z` at the viewer, from where the bolt meets its plate.

use std::f32::consts::{PI, TAU};

use crate::canvas::{Area, Canvas};
use crate::color::{Color, WHITE};
use crate::dice::Dice;

type Vector = [f32; 3];

/// From the bolt's axis to the middle of a nut's front face.
const FRONT: f32 = 0.43;
const SURFACE: f32 = 0.006;
const MOST_STEPS: usize = 28;

pub struct Bolt {
    /// The sine and cosine of how far above the level the eye is.
    view: [f32; 2],
    /// From one nut to the next, as seen.
    pub pitch: f32,
    /// A nut's share of the pitch.
    thickness: f32,
    sides: f32,
    turn: f32,
    /// How much further each nut is turned than the one under it.
    twist: f32,
    bevel: f32,
    is_ring: bool,
    radius: f32,
    /// How far the bolt stands out of its last nut.
    tip: f32,
    /// The depth of the thread, and the height of one turn.
    thread: [f32; 2],
    /// The plate's radius and thickness.
    plate: [f32; 2],
    metal: Color,
    plate_color: Color,
    light: Vector,
    ambient: f32,
    gloss: f32,
    /// How much the faces that look up are paler.
    sky: f32,
    caps_finished: bool,
}

/// What is on one bolt.
pub struct Load<'a> {
    pub capacity: usize,
    pub nuts: &'a [Color],
    /// How many slots the top nut is raised by.
    pub lift: f32,
    pub is_finished: bool,
}

fn dot(a: Vector, b: Vector) -> f32 {
    a[0] * b[0] + a[1] * b[1] + a[2] * b[2]
}

fn along(from: Vector, way: Vector, length: f32) -> Vector {
    [from[0] + way[0] * length, from[1] + way[1] * length, from[2] + way[2] * length]
}

fn normalised(vector: Vector) -> Vector {
    along([0.0; 3], vector, 1.0 / dot(vector, vector).sqrt().max(1e-9))
}

/// The distance to a solid with a rounded edge, from how far outside its side and its end a point is.
fn rounded(side: f32, end: f32, radius: f32) -> f32 {
    let (side, end) = (side + radius, end + radius);
    side.max(end).min(0.0) + (side.max(0.0).powi(2) + end.max(0.0).powi(2)).sqrt() - radius
}

impl Bolt {
    pub fn choose(dice: &mut Dice, ground: Color) -> Self {
        let is_ring = dice.chance(0.22);
        let mut metal = match dice.count(0, 9) {
            0..=6 => WHITE.shade(-dice.between(0.0, 0.4)),
            7 => Color::hsv(0.09, dice.between(0.3, 0.7), dice.between(0.5, 0.95)),
            _ => Color::any(dice),
        };
        if metal.distance(ground) < 0.1 {
            metal = metal.mix(ground.opposite(), 0.25);
        }
        let (sine, cosine) = dice.between(0.12, 0.72).sin_cos();
        Self {
            view: [sine, cosine],
            pitch: if is_ring { dice.between(0.28, 0.4) } else { dice.spread(0.3, 0.68) },
            thickness: dice.between(0.8, 1.0),
            sides: dice.weighted(&[(14, 6.0), (2, 4.0), (1, 8.0), (3, 40.0)]),
            turn: if dice.chance(0.7) { dice.pick(&[0.0, PI / 6.0]) } else { dice.between(0.0, 1.0) },
            twist: dice.maybe(0.15, 0.1, 0.6),
            bevel: dice.spread(0.03, 0.16),
            is_ring,
            radius: if is_ring { dice.between(0.08, 0.18) } else { dice.between(0.15, 0.29) },
            tip: if dice.chance(0.75) { dice.between(0.0, 0.25) } else { dice.between(0.25, 0.6) },
            thread: [dice.maybe(if is_ring { 0.15 } else { 0.8 }, 0.004, 0.022), dice.spread(0.07, 0.22)],
            plate: [dice.between(0.48, 0.74), dice.between(0.06, 0.28)],
            metal,
            plate_color: if dice.chance(0.8) { metal } else { Color::any(dice) },
            light: normalised([dice.between(-0.9, 0.9), dice.between(0.3, 1.2), 0.8]),
            ambient: dice.between(0.45, 0.8),
            gloss: dice.maybe(0.7, 0.1, 0.7),
            sky: dice.maybe(0.6, 0.05, 0.35),
            caps_finished: dice.chance(0.5),
        }
    }

    /// From the top of the last slot to the bolt's tip, as seen.
    pub fn headroom(&self) -> f32 {
        self.view[0] * (FRONT + self.radius) + self.tip * self.view[1]
    }

    fn rise(&self) -> f32 {
        self.pitch / self.view[1]
    }

    fn nut(&self, [x, y, z]: Vector, out: f32, (sine, cosine): (f32, f32)) -> f32 {
        let half = self.rise() * self.thickness / 2.0;
        if self.is_ring {
            return rounded(out - 0.5, y.abs() - half, half.min(0.2)).max(self.radius + 0.04 - out);
        }
        let (x, z) = ((x * cosine - z * sine).abs(), (x * sine + z * cosine).abs());
        let side = match self.sides as usize {
            4 => x.max(z) - 0.41,
            6 => z.max(0.866 * x + 0.5 * z) - 0.455,
            8 => x.max(z).max(0.707 * (x + z)) - 0.48,
            _ => out - 0.5,
        };
        // The corners are cut back by a cone.
        let corner = 0.707 * (out + y.abs() - half - 0.5 + self.bevel);
        rounded(side, y.abs() - half, self.bevel.min(half) * 0.6).max(corner)
    }

    /// The distance to the nearest surface, and its paint.
    fn nearest(&self, [x, y, z]: Vector, load: &Load, turns: &[(f32, f32)]) -> (f32, Color) {
        let (out, rise) = ((x * x + z * z).sqrt(), self.rise());
        let top = load.capacity as f32 * rise + self.tip;
        let mut rod = rounded(out - self.radius, (y - top / 2.0).abs() - top / 2.0, self.radius * 0.4);
        if rod < 0.05 {
            rod += self.thread[0] * ((y + 0.12 * x) / self.thread[1] * TAU).sin();
        }
        let [reach, depth] = self.plate;
        let plate = rounded(out - reach, (y + depth / 2.0).abs() - depth / 2.0, depth * 0.35);
        let mut best = if rod < plate { (rod, self.metal) } else { (plate, self.plate_color) };
        let Some(last) = load.nuts.len().checked_sub(1) else { return best };
        let resting = last.saturating_sub(usize::from(load.lift > 0.0));
        for level in [((y / rise) as usize).min(resting), last] {
            let middle = (level as f32 + 0.5 + if level == last { load.lift } else { 0.0 }) * rise;
            let distance = self.nut([x, y - middle, z], out, turns[level]);
            if distance < best.0 {
                best = (distance, load.nuts[level]);
            }
        }
        if load.is_finished && self.caps_finished {
            let dome = (out.powi(2) + (y - top + 0.15).powi(2)).sqrt() - self.radius - 0.1;
            if dome < best.0 {
                best = (dome, if self.twist > 0.0 || self.sky > 0.2 { self.metal } else { load.nuts[0] });
            }
        }
        best
    }

    /// What the ray through this point of the view meets, if anything.
    fn trace(&self, across: f32, up: f32, field: &impl Fn(Vector) -> (f32, Color)) -> Option<Color> {
        let ([sine, cosine], reach) = (self.view, self.plate[0].max(0.6));
        let depth = (reach * reach - across * across).max(0.0).sqrt();
        let (mut point, eye) = ([across, (up + depth * sine) / cosine, depth], [0.0, sine, cosine]);
        let mut found = field(point);
        for _ in 0..MOST_STEPS {
            if found.0 < SURFACE {
                break;
            }
            point = along(point, eye, -found.0);
            if point[2] < -depth {
                return None;
            }
            found = field(point);
        }
        let (distance, paint) = Some(found).filter(|found| found.0 < 5.0 * SURFACE)?;
        let slope = |way: Vector| field(along(point, way, 0.015)).0 - distance;
        let normal = normalised([[1.0, 0.0, 0.0], [0.0, 1.0, 0.0], [0.0, 0.0, 1.0]].map(slope));
        let open = 0.6 + 0.4 * (field(along(point, normal, 0.1)).0 / 0.1).clamp(0.0, 1.0);
        let lit = self.ambient + (1.15 - self.ambient) * dot(normal, self.light).max(0.0);
        let glint = self.gloss * dot(normal, normalised(along(self.light, eye, 1.0))).max(0.0).powi(24);
        Some(paint.shade(lit * open - 1.0).shade(glint + self.sky * normal[1].max(0.0).powi(2) * open))
    }

    /// The bottom of `frame` is that of the lowest nut's front face.
    pub fn draw(&self, canvas: &mut Canvas, [x, y, width, height]: Area, load: &Load) {
        let turns: Vec<_> =
            (0..load.capacity).map(|level| (self.turn + self.twist * level as f32).sin_cos()).collect();
        let field = |point: Vector| self.nearest(point, load, &turns);
        let origin = [x + width / 2.0, y + height - FRONT * self.view[0] * width];
        let top = y - width * if load.lift > 0.0 { 2.0 } else { 0.4 };
        let columns = canvas.pixmap.width() as usize;
        for (at, pixel) in canvas.pixmap.data_mut().as_chunks_mut::<4>().0.iter_mut().enumerate() {
            let (column, row) = ((at % columns) as f32, (at / columns) as f32);
            if (column - origin[0]).abs() > 0.76 * width || row < top || row > origin[1] + 0.8 * width {
                continue;
            }
            for offset in [0.25, 0.75] {
                let (across, up) =
                    ((column + offset - origin[0]) / width, (origin[1] - row - offset) / width);
                let on_floor = [across + 0.2 * self.light[0], 0.0, (up + self.plate[1]) / self.view[0]];
                let shadow = dot(on_floor, on_floor).sqrt();
                let shadow = [0.0, 0.0, 0.0, ((self.plate[0] + 0.08 - shadow) * 3.0).clamp(0.0, 0.3)];
                let color = self.trace(across, up, &field).map_or(shadow, |color| color.alpha(1.0).0);
                for (value, share) in pixel.iter_mut().zip(color) {
                    *value = value.saturating_add((share.clamp(0.0, 1.0) * 127.5).round() as u8);
                }
            }
        }
    }
}
