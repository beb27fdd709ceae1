//! One game's look: a vessel, its units, and how they sit in it. Lengths are in vessel widths.

use super::bolt::{Bolt, Load};
use super::branch::Branch;
use super::level::Tube;
use super::units::{Badge, Matter, Units};
use super::vessel::{Form, Vessel};
use crate::canvas::{Area, Canvas, Point, around, center, grown, line, linear, oval, rounded};
use crate::color::{self, BLACK, Color, WHITE};
use crate::dice::Dice;
use crate::marks;

pub struct Skin {
    pub vessel: Vessel,
    pub units: Units,
    pub palette: Vec<Color>,
    ground: Color,
    /// What an empty slot shows.
    empty: Color,
    /// Between the outside of the vessel and a unit.
    inset: f32,
    floor: f32,
    pitch: f32,
    /// The share of the pitch that a ball or block takes.
    fullness: f32,
    /// Added to the bottom unit's height.
    sump: f32,
    headroom: f32,
    socket: Color,
    socket_edge: f32,
    crossed_sockets: bool,
    ticks: f32,
    cork: Option<Color>,
    always_corked: bool,
    /// How much a bottle's shoulder darkens or lightens what is under it.
    shoulder_shade: f32,
    /// The paint of the blocks that fill a locked tube, in a game that shows one so.
    padlocks: Option<Color>,
    /// Stands in for the vessel and the units.
    pub bolt: Option<Bolt>,
    pub branch: Option<Branch>,
    /// How much the foot of the glass darkens or lightens what is in it.
    foot_shade: f32,
    /// Balls are seen from above, and each hides part of the one under it.
    pub is_overhead: bool,
}

#[derive(Clone, Copy, PartialEq)]
pub enum State {
    Resting,
    Highlighted,
    /// The top ball hovers over the mouth.
    Lifted,
    /// Behind a padlock or an advert, and no part of the board.
    Locked,
}

impl Skin {
    /// `faintest` is the least opacity of a vessel, and `apart` the least distance between colours.
    /// `depth` makes the choices that give a skin three dimensions.
    pub fn choose(dice: &mut Dice, depth: &mut Dice, ground: Color, faintest: f32, apart: f32) -> Self {
        let mut skin = Self::flat(dice, None, ground, faintest, apart);
        if depth.chance(0.14) {
            let bolt = Bolt::choose(depth, ground);
            skin = Self::flat(dice, Some((Matter::Solid, Form::Peg)), ground, faintest, apart);
            (skin.pitch, skin.headroom, skin.padlocks) = (bolt.pitch, bolt.headroom(), None);
            (skin.vessel.stand, skin.bolt) = (0.2, Some(bolt));
        } else if matches!(skin.vessel.form, Form::Tube | Form::Bottle) {
            skin.foot_shade = depth.maybe(0.12, -0.3, 0.5);
            if skin.units.matter == Matter::Ball && depth.chance(0.12) {
                let spacing = depth.between(0.68, 0.92);
                (skin.pitch, skin.fullness) = ((1.0 - 2.0 * skin.inset) * spacing, 1.0 / spacing);
                (skin.floor, skin.headroom, skin.is_overhead) =
                    (skin.floor + 0.1, skin.headroom + 0.25, true);
            }
        }
        skin
    }

    pub fn of_birds(dice: &mut Dice, ground: Color, apart: f32) -> Self {
        let mut skin = Self::flat(dice, Some((Matter::Ball, Form::Sockets)), ground, 0.1, apart);
        let branch = Branch::choose(dice, ground);
        (skin.pitch, skin.floor, skin.headroom, skin.padlocks, skin.cork) =
            (branch.pitch, 0.0, 0.0, None, None);
        Self { branch: Some(branch), ..skin }
    }

    fn flat(dice: &mut Dice, kind: Option<(Matter, Form)>, ground: Color, faintest: f32, apart: f32) -> Self {
        let any_kind = dice.weighted(&[
            (36, (Matter::Liquid, Form::Tube)),
            (15, (Matter::Liquid, Form::Bottle)),
            (27, (Matter::Ball, Form::Tube)),
            (2, (Matter::Ball, Form::Bottle)),
            (3, (Matter::Ball, Form::Sockets)),
            (2, (Matter::Ball, Form::Peg)),
            (12, (Matter::Block, Form::Tube)),
            (3, (Matter::Block, Form::Peg)),
            (10, (Matter::Solid, Form::Peg)),
            (2, (Matter::Solid, Form::Tube)),
            (1, (Matter::Solid, Form::Sockets)),
            (1, (Matter::Block, Form::Sockets)),
        ]);
        let (matter, form) = kind.unwrap_or(any_kind);
        let mut vessel = Vessel::choose(dice, form, ground, faintest);
        while matter != Matter::Liquid && !vessel.is_straight() {
            vessel = Vessel::choose(dice, form, ground, faintest);
        }
        let mut units = Units::choose(dice, matter);
        let glassy = matches!(form, Form::Tube | Form::Bottle);
        let gap = match matter {
            _ if !glassy => 0.0,
            Matter::Liquid => dice.maybe(0.3, 0.01, 0.09),
            _ if dice.chance(0.22) => dice.spread(0.1, 0.36),
            _ => dice.between(0.0, 0.1),
        };
        let inset = if glassy { (vessel.wall * dice.pick(&[1.0, 1.0, 0.5]) + gap).min(0.37) } else { 0.0 };
        let inner = 1.0 - 2.0 * inset;
        let (pitch, fullness) = match matter {
            Matter::Liquid => {
                (if dice.chance(0.75) { dice.between(0.55, 1.15) } else { dice.spread(0.33, 1.7) }, 1.0)
            }
            Matter::Ball => {
                let spacing = if dice.chance(0.75) && form != Form::Sockets {
                    dice.between(0.93, 1.12)
                } else {
                    dice.between(1.08, 1.5 + 2.0 * (inset - 0.2).max(0.0))
                };
                (inner * spacing, 1.0 / spacing)
            }
            Matter::Block | Matter::Solid => (
                inner
                    * dice.spread(if glassy { 0.45 } else { 0.3 }, if form == Form::Peg { 0.8 } else { 1.2 }),
                dice.between(0.8, 1.0),
            ),
        };
        let empty = ground.mix(vessel.glass.alpha(1.0), if glassy { vessel.glass.0[3] } else { 0.0 });
        while units.question == 0.0 && units.hidden.distance(empty) < 0.15 {
            units.hidden = units.hidden.shade(0.2);
        }
        let mut palette = color::palette(dice, 16, apart, &[empty, units.hidden]);
        if units.badge == Badge::Icon && units.badge_size > 0.45 && !units.is_embossed() && dice.chance(0.3) {
            // Twins, which only their icons tell apart.
            if palette[0].distance(units.badge_color) * units.badge_color.0[3] > 0.3 {
                palette[1] = palette[0].shade(dice.between(-0.03, 0.03));
            }
        }
        let socketed = form == Form::Sockets
            || dice.chance(if matter == Matter::Liquid {
                0.06
            } else if form == Form::Peg {
                0.0
            } else {
                0.12
            });
        let socket =
            if dice.chance(0.5) && ground.distance(BLACK) > 0.35 { BLACK } else { ground.opposite() };
        let tight = form == Form::Sockets || dice.chance(if form == Form::Bottle { 0.5 } else { 0.33 });
        let headroom = if dice.chance(0.9) { dice.between(0.1, 0.75) } else { dice.between(0.75, 1.25) };
        Self {
            floor: inset
                + if matter == Matter::Liquid || !glassy {
                    0.0
                } else {
                    dice.maybe(0.5, 0.0, 0.1)
                        + if matter == Matter::Ball { 0.0 } else { vessel.foot[1] * 0.3 }
                },
            sump: if matter == Matter::Liquid { dice.maybe(0.3, -0.12, 0.3) * pitch.min(1.0) } else { 0.0 },
            headroom: match matter {
                Matter::Solid => inset + units.sag * 1.5 + if tight { 0.0 } else { headroom * pitch },
                // The top unit reaches into the shoulder.
                Matter::Liquid if tight && form == Form::Bottle => {
                    -dice.maybe(0.6, 0.0, 0.4) * vessel.neck_height.min(pitch)
                }
                _ => inset + if tight { 0.0 } else { headroom * pitch.min(1.1) },
            },
            socket: socket.alpha(if socketed { dice.spread(faintest * 1.6, 0.22) } else { 0.0 }),
            crossed_sockets: matter != Matter::Ball && dice.chance(0.2),
            socket_edge: dice.maybe(0.6, 0.02, 0.06),
            ticks: if matter == Matter::Liquid { dice.maybe(0.1, 0.15, 1.3).min(1.0) } else { 0.0 },
            cork: dice.chance(0.5).then(|| Color::any(dice)),
            always_corked: dice.chance(0.1),
            shoulder_shade: dice.maybe(if form == Form::Bottle { 0.3 } else { 0.05 }, -0.35, 0.25),
            padlocks: (matter != Matter::Liquid && dice.chance(0.4)).then(|| Color::any(dice).shade(0.3)),
            bolt: None,
            branch: None,
            foot_shade: 0.0,
            is_overhead: false,
            vessel,
            units,
            palette,
            ground,
            empty,
            inset,
            pitch,
            fullness,
        }
    }

    pub fn height(&self, capacity: usize) -> f32 {
        self.floor + self.sump + self.pitch * capacity as f32 + self.headroom + self.vessel.neck_height
    }

    pub fn unit_height(&self) -> f32 {
        self.pitch
    }

    pub fn slots(&self, [x, y, width, height]: Area, capacity: usize) -> Vec<Area> {
        let top =
            |level: usize| y + height - (self.floor + self.sump + self.pitch * (level + 1) as f32) * width;
        let tall = |level: usize| (self.pitch + if level == 0 { self.sump } else { 0.0 }) * width;
        (0..capacity)
            .map(|level| [x + self.inset * width, top(level), width * (1.0 - 2.0 * self.inset), tall(level)])
            .collect()
    }

    /// Paints a tube whose top left is on a whole pixel. Returns where a lifted ball is.
    pub fn draw(
        &self,
        scene: &mut Canvas,
        dice: &mut Dice,
        frame: Area,
        tube: &Tube,
        state: State,
    ) -> Option<Area> {
        let width = frame[2];
        let margin: Point = [(width * 0.5).ceil(), (width * 2.0).ceil()];
        let canvas = &mut Canvas::new(width + 2.0 * margin[0], frame[3] + margin[1] + 1.4 * width);
        let local = [margin[0], margin[1], width, frame[3]];
        let mut slots = self.slots(local, tube.capacity);
        let padlocks = self.padlocks.filter(|_| state == State::Locked);
        if state == State::Locked && padlocks.is_none() && self.vessel.form != Form::Peg && dice.chance(0.3) {
            self.vessel.draw_ghost(scene, frame);
            self.draw_lock(scene, dice, frame);
            return None;
        }
        let tilt = if self.units.matter == Matter::Solid { self.units.sag } else { 0.0 };
        if let Some(branch) = &self.branch {
            branch.draw(canvas, local);
        } else if self.bolt.is_none() {
            self.vessel.draw_back(canvas, local, tilt);
            self.draw_sockets(canvas, local, &slots);
        }
        let finished =
            tube.units.len() == tube.capacity && tube.units.iter().all(|&unit| unit == tube.units[0]);
        let lifted = (state == State::Lifted).then(|| {
            let slot = &mut slots[tube.units.len() - 1];
            slot[1] = local[1] - slot[3] * dice.between(0.75, 1.35);
            [slot[0] + frame[0] - margin[0], slot[1] + frame[1] - margin[1], slot[2], slot[3]]
        });
        let paint = |unit: &Option<usize>| unit.map_or(self.units.hidden, |color| self.palette[color]);
        if let Some(branch) = &self.branch {
            for (&slot, unit) in slots.iter().zip(&tube.units) {
                branch.draw_bird(canvas, dice, slot, paint(unit), *unit);
                if unit.is_none() {
                    self.units.mark(canvas, slot, None, &self.palette);
                }
            }
        } else if let Some(bolt) = &self.bolt {
            let (nuts, top) = (tube.units.iter().map(paint).collect::<Vec<_>>(), tube.units.len().max(1) - 1);
            let lift = (self.slots(local, tube.capacity)[top][1] - slots[top][1]) / slots[top][3];
            let is_finished = finished && lifted.is_none();
            bolt.draw(canvas, local, &Load { capacity: tube.capacity, nuts: &nuts, lift, is_finished });
            for (&slot, &unit) in slots.iter().zip(&tube.units) {
                self.units.mark(canvas, slot, unit, &self.palette);
            }
        } else if self.units.matter == Matter::Liquid {
            canvas.within(&self.vessel.inside(local, self.inset * width), |canvas| {
                self.units.pour(canvas, dice, &slots, &tube.units, &self.palette);
                for &[x, y, across, _] in &slots {
                    canvas.stroke(
                        &line([[x, y], [x + across * self.ticks, y]]),
                        width * 0.025,
                        self.ground.opposite().alpha(self.ticks.min(0.3)),
                    );
                }
            });
        } else {
            for (&slot, &unit) in slots.iter().zip(&tube.units) {
                self.units.place(canvas, self.solid(slot), unit, &self.palette);
            }
            let resting = tube.units.len() - usize::from(lifted.is_some());
            if tilt > 0.0 && self.vessel.form == Form::Peg && resting > 0 {
                self.vessel.draw_tip(canvas, local, slots[resting - 1][1] - 0.8 * tilt * width);
            }
        }
        if let Some(paint) = padlocks {
            for area in slots.iter().map(|&slot| self.solid(slot)) {
                canvas.fill(&rounded(area, width * 0.1), paint);
                canvas.stroke(&rounded(area, width * 0.1), width * 0.03, paint.shade(-0.3));
                marks::padlock(
                    canvas,
                    center(area),
                    area[2].min(area[3]) * 0.6,
                    paint.mix(paint.opposite(), 0.35),
                );
            }
        }
        if self.shoulder_shade != 0.0 && self.units.matter == Matter::Liquid {
            let shade =
                if self.shoulder_shade > 0.0 { WHITE } else { BLACK }.alpha(self.shoulder_shade.abs());
            let end = slots[slots.len() - 1][1] + self.pitch * width;
            let fade = linear([0.0, local[1]], [0.0, end], &[(0.0, shade), (1.0, shade.alpha(0.0))]);
            canvas.fill(&self.vessel.inside(local, 0.0), fade);
        }
        if self.foot_shade != 0.0 {
            let shade = if self.foot_shade > 0.0 { WHITE } else { BLACK }.alpha(self.foot_shade.abs());
            let stops = [(0.0, shade.alpha(0.0)), (0.7, shade), (1.0, shade)];
            let fade = linear([0.0, slots[0][1]], [0.0, local[1] + local[3]], &stops);
            canvas.fill(&self.vessel.inside(local, 0.0), fade);
        }
        self.vessel.draw_front(
            canvas,
            local,
            (state == State::Highlighted).then(|| Color::vivid(dice).mix(self.ground.opposite(), 0.4)),
        );
        let is_corked = (finished || self.always_corked) && lifted.is_none() && self.bolt.is_none();
        if let Some(color) = self.cork.filter(|_| is_corked) {
            self.vessel.draw_cork(canvas, local, color);
        }
        // A greyed-out stump of a peg needs no padlock.
        let stump = self.vessel.form == Form::Peg && tube.capacity == 1 && self.vessel.stand > 0.0;
        let opacity = if state == State::Locked && padlocks.is_none() {
            dice.between(0.25, if stump { 0.45 } else { 1.3 }).min(1.0)
        } else {
            1.0
        };
        scene.paste(canvas, [frame[0] - margin[0], frame[1] - margin[1]], opacity);
        if state == State::Locked && padlocks.is_none() && !stump {
            self.draw_lock(scene, dice, frame);
        }
        lifted
    }

    fn solid(&self, slot: Area) -> Area {
        around(center(slot), slot[2], slot[3] * self.fullness)
    }

    fn draw_sockets(&self, canvas: &mut Canvas, frame: Area, slots: &[Area]) {
        for &slot in slots.iter().filter(|_| self.socket.0[3] > 0.0) {
            let area = grown(self.solid(slot), -self.socket_edge * frame[2]);
            if self.crossed_sockets {
                let [x, y, width, height] = area;
                let cross = line([[x, y], [x + width, y + height], [x + width, y], [x, y + height]]);
                canvas.stroke(&cross, frame[2] * 0.03, self.socket.alpha(self.socket.0[3] * 2.0));
            }
            let shape =
                if self.units.matter == Matter::Ball { oval(area) } else { rounded(area, frame[2] * 0.08) };
            canvas.fill(&shape, self.socket);
            canvas.stroke(&shape, self.socket_edge * frame[2], self.socket.alpha(self.socket.0[3] * 1.5));
        }
    }

    fn draw_lock(&self, scene: &mut Canvas, dice: &mut Dice, frame: Area) {
        let down = dice.weighted(&[(6, [0.4, 0.6]), (2, [0.1, 0.9]), (2, [0.78, 0.9])]);
        let at = [center(frame)[0], frame[1] + frame[3] * dice.between(down[0], down[1])];
        let size = frame[2] * dice.between(0.42, 0.85);
        let color = Some(Color::vivid(dice)).filter(|color| {
            dice.chance(0.4) && color.distance(self.ground).min(color.distance(self.empty)) > 0.3
        });
        let color = color.unwrap_or(self.ground.opposite().alpha(dice.between(0.55, 1.0)));
        let sign = dice.count(0, 5);
        // A bare sign needs a plain, contrasting surface.
        let shows = color.distance(self.empty) * color.0[3] > 0.3 && self.vessel.form != Form::Peg;
        if shows && (sign > 2 || dice.chance(0.6)) {
            match sign {
                3 => marks::plus(scene, at, size * 0.85, color),
                4 | 5 => marks::play_badge(scene, at, size, dice.between(0.1, 0.5), color),
                _ => marks::padlock(scene, at, size, color),
            }
        } else {
            scene.fill(&rounded(around(at, size * 1.2, size * 1.2), size * dice.between(0.1, 0.6)), color);
            match sign {
                0 | 4 => marks::padlock(scene, at, size * 0.7, color.opposite()),
                1 | 3 => marks::plus(scene, at, size * 0.6, color.opposite()),
                _ => marks::text(scene, dice, at, size, size * 0.55, color.opposite()),
            }
        }
        if dice.chance(0.3) {
            marks::text(scene, dice, [at[0], at[1] + size], frame[2] * 0.8, frame[2] * 0.25, color);
        }
    }
}
