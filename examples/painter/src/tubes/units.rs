//! Liquid, balls and blocks.

use crate::canvas::{
    Area, Canvas, Point, arc, around, center, disc, line, linear, oval, polygon, radial, rounded,
};
use crate::color::{BLACK, Color, WHITE};
use crate::dice::Dice;
use crate::marks;

#[derive(Clone, Copy, PartialEq)]
pub enum Matter {
    Liquid,
    Ball,
    /// Separate bricks, seen from the front.
    Block,
    /// Nuts, rings or cubes, seen from a little above so that the top one shows its face.
    Solid,
}

/// What tells colours apart besides their paint.
#[derive(Clone, Copy, PartialEq)]
pub enum Badge {
    None,
    Icon,
    Letter,
    Pattern,
    /// The same icon on every colour.
    Shared,
    /// Each colour's balls have their own outline, as fruit do.
    Silhouette,
}

pub struct Units {
    pub matter: Matter,
    pub badge: Badge,
    pub badge_size: f32,
    pub badge_color: Color,
    first_badge: usize,
    pub hidden: Color,
    /// The height of a hidden unit's question mark, as a share of the unit; zero for none.
    pub question: f32,
    weight: f32,
    /// How far the boundaries between units sag, in unit widths.
    pub sag: f32,
    wave: f32,
    surface: f32,
    rounding: f32,
    fade: f32,
    edge: f32,
    edge_color: Color,
    corner: f32,
    spark: f32,
    light: Point,
    bubbles: usize,
    facets: usize,
    /// Solids are rings with a round section.
    is_ring: bool,
    /// Icons are a shade of their unit's own paint.
    emboss: f32,
}

impl Units {
    pub fn choose(dice: &mut Dice, matter: Matter) -> Self {
        let ball = matter == Matter::Ball;
        let badges = [
            (70, Badge::None),
            (if matter == Matter::Block { 45 } else { 9 }, Badge::Icon),
            (6, Badge::Letter),
            (5, Badge::Pattern),
            (3, Badge::Shared),
            (if ball { 7 } else { 0 }, Badge::Silhouette),
        ];
        let question = dice.maybe(0.78, 0.28, 0.75);
        let darkness = if question == 0.0 {
            dice.maybe(0.7, 0.0, 0.5)
        } else if dice.chance(0.8) {
            dice.between(0.08, 0.45)
        } else {
            dice.between(0.45, 0.85)
        };
        Self {
            matter,
            badge: dice.weighted(&badges),
            badge_size: dice.between(0.35, 0.65),
            badge_color: dice.pick(&[WHITE, WHITE, BLACK]).alpha(dice.between(0.35, 1.3).min(1.0)),
            first_badge: dice.count(0, 23),
            hidden: if question > 0.0 && matter != Matter::Solid && dice.chance(0.18) {
                WHITE.alpha(dice.between(0.12, 0.5))
            } else {
                Color::hsv(dice.between(0.5, 0.8), dice.maybe(0.5, 0.0, 0.3), darkness)
            },
            is_ring: dice.chance(0.4),
            emboss: dice.maybe(0.3, 0.2, 0.45) * dice.pick(&[-1.0, -1.0, 1.0]),
            question,
            weight: dice.between(0.1, 0.24),
            sag: dice.maybe(
                if matter == Matter::Solid { 1.0 } else { 0.22 },
                0.04,
                if matter == Matter::Solid { 0.32 } else { 0.16 },
            ),
            wave: dice.maybe(0.1, 0.02, 0.06),
            surface: dice.maybe(0.25, 0.15, 0.5),
            rounding: dice.maybe(if ball { 0.7 } else { 0.35 }, 0.1, if ball { 0.6 } else { 0.4 }),
            fade: dice.maybe(0.2, 0.05, 0.25),
            edge: dice.maybe(if matter == Matter::Liquid { 0.22 } else { 0.4 }, 0.015, 0.07),
            edge_color: dice.pick(&[WHITE, BLACK, BLACK]).alpha(dice.between(0.15, 1.2).min(1.0)),
            corner: dice.maybe(0.8, 0.04, 0.28),
            spark: dice.maybe(0.55, 0.3, 1.0),
            light: [dice.between(-0.4, 0.3), dice.between(-0.5, -0.25)],
            facets: dice.pick(&[2, 3, 3, 10, 10]),
            bubbles: if dice.chance(if ball { 0.2 } else { 0.1 }) { dice.count(1, 4) } else { 0 },
        }
    }

    pub fn is_embossed(&self) -> bool {
        self.emboss != 0.0
    }

    /// Paints a tube's liquid into `slots`; the caller clips it to the glass.
    pub fn pour(
        &self,
        canvas: &mut Canvas,
        dice: &mut Dice,
        slots: &[Area],
        units: &[Option<usize>],
        palette: &[Color],
    ) {
        let paint = |unit: Option<usize>| unit.map_or(self.hidden, |color| palette[color]);
        for (level, (&[x, y, width, height], &unit)) in slots.iter().zip(units).enumerate().rev() {
            let (color, sag, is_top) = (paint(unit), self.sag * width, level + 1 == units.len());
            let wave = if is_top { self.wave * width } else { 0.0 };
            let phase = dice.between(0.0, 6.0);
            let brim: Vec<Point> = arc([x + width / 2.0, y - sag / 2.0], [width * 0.52, sag], 0.5, 0.0)
                .map(|[along, down]| [along, down + wave * ((along - x) / width * 6.0 + phase).sin()])
                .collect();
            let floor = y + height + if level == 0 { width } else { sag + 1.0 };
            let body =
                polygon(brim.iter().copied().chain([[x + width * 1.02, floor], [x - width * 0.02, floor]]));
            canvas.fill(&body, self.shading([x, y, width, height], color));
            if is_top && self.sag > 0.0 {
                canvas.fill(
                    &oval(around([x + width / 2.0, y - sag / 2.0], width, 2.1 * sag)),
                    color.shade(self.surface + 0.15),
                );
            } else if is_top && self.surface > 0.0 {
                canvas.stroke(
                    &line(brim.iter().map(|&[along, down]| [along, down + height * 0.05])),
                    height * 0.12,
                    color.shade(self.surface),
                );
            }
            canvas.stroke(&line(brim), self.edge * width, self.edge_color);
            for _ in 0..self.bubbles {
                let at = [x + dice.between(0.1, 0.9) * width, y + dice.between(0.1, 0.9) * height];
                canvas.fill(&disc(at, dice.between(0.02, 0.08) * width.min(height)), WHITE.alpha(0.35));
            }
            self.mark(canvas, [x, y, width, height], unit, palette);
        }
    }

    fn shading(&self, [x, y, width, height]: Area, color: Color) -> crate::canvas::Ink {
        if self.fade > 0.0 {
            linear(
                [0.0, y],
                [0.0, y + height],
                &[(0.0, color.shade(self.fade)), (1.0, color.shade(-self.fade))],
            )
        } else if self.rounding > 0.0 {
            let side = color.shade(-self.rounding);
            let shades = [
                (0.0, side),
                (0.45 + self.light[0] / 2.0, color.shade(self.rounding * 0.4)),
                (0.7, color),
                (1.0, side),
            ];
            linear([x, 0.0], [x + width, 0.0], &shades)
        } else {
            color.into()
        }
    }

    /// Paints one ball or block.
    pub fn place(&self, canvas: &mut Canvas, area: Area, unit: Option<usize>, palette: &[Color]) {
        let color = unit.map_or(self.hidden, |color| palette[color]);
        let [x, y, width, height] = area;
        let middle = center(area);
        if self.matter == Matter::Solid {
            if self.is_ring {
                self.ring(canvas, area, color)
            } else {
                self.prism(canvas, area, color)
            }
            return self.mark(canvas, area, unit, palette);
        }
        if self.matter == Matter::Block {
            let nut = self.surface > 0.0;
            let bevel = height * 0.15;
            let shape = if nut {
                polygon(
                    [
                        [0.0, bevel],
                        [0.27, 0.0],
                        [0.73, 0.0],
                        [1.0, bevel],
                        [1.0, height - bevel],
                        [0.73, height],
                        [0.27, height],
                        [0.0, height - bevel],
                    ]
                    .map(|[along, down]| [x + along * width, y + down]),
                )
            } else {
                rounded(area, self.corner * if height < 0.6 * width { width } else { width.min(height) })
            };
            canvas.fill(&shape, self.shading(area, color));
            if nut {
                canvas.fill(
                    &rounded([x, y + bevel, width * 0.27, height - 2.0 * bevel], 0.0),
                    WHITE.alpha(0.2),
                );
                canvas.fill(
                    &rounded([x + width * 0.73, y + bevel, width * 0.27, height - 2.0 * bevel], 0.0),
                    BLACK.alpha(0.25),
                );
            }
            canvas.fill(
                &rounded([x + width * 0.1, y + height * 0.06, width * 0.8, height * 0.18], width),
                WHITE.alpha(self.spark * 0.35),
            );
            canvas.stroke(&shape, self.edge * width, self.edge_color);
            return self.mark(canvas, area, unit, palette);
        }
        let radius = width / 2.0;
        let shape = match unit {
            Some(color) if self.badge == Badge::Silhouette => {
                marks::icon(color + self.first_badge, middle, radius)
            }
            _ => oval(area),
        };
        let lit = [middle[0] + self.light[0] * radius, middle[1] + self.light[1] * radius];
        let shades = [(0.0, color.shade(self.rounding)), (0.45, color), (1.0, color.shade(-self.rounding))];
        canvas.fill(&shape, radial(lit, radius * 1.5, &shades));
        if self.fade > 0.15 {
            canvas.fill(&polygon(arc(middle, [radius * 0.85; 2], 0.5, 1.0)), WHITE.alpha(self.fade * 1.6));
        }
        // Veins and patches, as on marbles and footballs.
        for vein in 0..self.bubbles * 2 {
            let turn = (vein * 7 + self.first_badge + unit.unwrap_or(0) * self.facets) as f32 * 0.37;
            let curve = arc(
                middle,
                [radius * 0.8, radius * (0.2 + turn.fract() * 0.6)],
                turn,
                turn + self.corner + 0.1,
            );
            canvas.stroke(&line(curve), radius * self.weight, self.badge_color.alpha(0.4));
        }
        self.mark(canvas, area, unit, palette);
        canvas.fill(
            &oval(around(lit, radius * (0.25 + self.corner * 1.5), radius * 0.3)),
            WHITE.alpha(self.spark),
        );
        canvas.stroke(&shape, self.edge * width, self.edge_color);
    }

    /// A torus, whose near side is on the middle of `area`.
    fn ring(&self, canvas: &mut Canvas, area: Area, color: Color) {
        let ([x, y], [.., width, height]) = (center(area), area);
        let thickness = (height * 1.15).min(width * 0.45);
        let radii = [(width - thickness) / 2.0, self.sag * width * 0.8];
        for (share, shade, rise) in
            [(1.0, -0.35, 0.0), (0.8, -0.1, 0.07), (0.5, 0.0, 0.14), (0.15, self.spark * 0.5, 0.22)]
        {
            let middle = [x, y - radii[1] - rise * thickness];
            canvas.stroke(
                &oval(around(middle, 2.0 * radii[0], 2.0 * radii[1])),
                thickness * share,
                color.shade(shade),
            );
        }
    }

    /// The middle of the front face is on the middle of `area`.
    fn prism(&self, canvas: &mut Canvas, [x, y, width, height]: Area, color: Color) {
        let sag = self.sag * width;
        let rim = |corner: usize, side: f32, down: f32| {
            let (sin, cos) = (corner as f32 / self.facets as f32 * std::f32::consts::PI).sin_cos();
            [x + width / 2.0 * (1.0 - cos), y + down + sag * (side * sin - 0.8)]
        };
        let top = polygon(
            (0..=self.facets)
                .map(|at| rim(at, 1.0, 0.0))
                .chain((0..self.facets).rev().map(|at| rim(at, -1.0, 0.0))),
        );
        let front = (0..=self.facets)
            .map(|at| rim(at, 1.0, 0.0))
            .chain((0..=self.facets).rev().map(|at| rim(at, 1.0, height)));
        canvas.fill(&polygon(front.clone()), color);
        for facet in 0..self.facets {
            let face = polygon([
                rim(facet, 1.0, 0.0),
                rim(facet + 1, 1.0, 0.0),
                rim(facet + 1, 1.0, height),
                rim(facet, 1.0, height),
            ]);
            let light =
                (0.25 - ((facet as f32 + 0.5) / self.facets as f32 - 0.5 - self.light[0]).abs()) * 0.6;
            canvas.fill(&face, self.shading([x, y, width, height], color.shade(light)));
        }
        canvas.stroke(&polygon(front), self.edge.max(0.015) * width, self.edge_color);
        canvas.fill(&top, color.shade(self.surface + self.spark * 0.3 - 0.05));
        canvas.stroke(&top, self.edge * width, self.edge_color);
    }

    pub fn mark(&self, canvas: &mut Canvas, area: Area, unit: Option<usize>, palette: &[Color]) {
        let (middle, size) = (center(area), area[2].min(area[3]));
        let Some(color) = unit else {
            let ink = if self.hidden.0[3] < 1.0 { WHITE } else { self.hidden.opposite() };
            let ink = ink.alpha(self.badge_color.0[3].max(0.45));
            return marks::question_mark(canvas, middle, size * self.question, self.weight, ink);
        };
        let index = self.first_badge + if self.badge == Badge::Shared { 0 } else { color };
        match self.badge {
            Badge::None | Badge::Silhouette => {}
            Badge::Letter => marks::glyph(
                canvas,
                index,
                middle,
                size * self.badge_size * 0.8,
                self.weight,
                self.badge_color,
            ),
            Badge::Icon | Badge::Shared => {
                let icon = marks::icon(index, middle, size * self.badge_size / 2.0);
                let ink =
                    if self.is_embossed() { palette[color].shade(self.emboss) } else { self.badge_color };
                if self.weight < 0.13 {
                    canvas.stroke(&icon, size * 0.07, ink)
                } else {
                    canvas.fill(&icon, ink)
                }
            }
            Badge::Pattern => {
                let ink = self.badge_color.alpha(self.badge_color.0[3] * 0.45);
                let (sin, cos) = (index as f32 * 0.8).sin_cos();
                for stripe in -2..=2 {
                    let offset = stripe as f32 * 0.18;
                    let reach = (0.2 - offset * offset).sqrt();
                    let at = |along: f32| {
                        [
                            middle[0] + (offset * cos - along * sin) * area[2],
                            middle[1] + (offset * sin + along * cos) * area[3],
                        ]
                    };
                    match index % 3 {
                        0 => canvas.stroke(&line([at(-reach), at(reach)]), size * 0.06, ink),
                        1 => [-0.8, 0.0, 0.8]
                            .into_iter()
                            .for_each(|along| canvas.fill(&disc(at(along * reach), size * 0.05), ink)),
                        _ => canvas.stroke(&disc(middle, offset * size), size * 0.06, ink),
                    }
                }
            }
        }
    }
}
