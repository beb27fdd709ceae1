//! Seeded screenshots of games that do not exist, with their true boards.

mod backdrop;
mod bolt;
mod branch;
mod clutter;
mod damage;
mod layout;
mod level;
mod lookalikes;
mod obstacles;
mod skin;
mod units;
mod vessel;

use image::RgbImage;
use serde_json::{Value, json};

use self::level::{Level, Obstacle, Tube};
use self::obstacles::Obstacles;
use self::skin::{Skin, State};
use self::units::Matter;
use crate::canvas::{Area, Canvas, center, grown, rounded};
use crate::color::Color;
use crate::dice::Dice;
use crate::truth::Truth;
use crate::{canvas, marks};

#[derive(Clone, Copy, PartialEq)]
pub enum Purpose {
    /// Screens of ordinary size, each with a board that can be read.
    Testing,
    /// Small and quick to make, with fainter glass, closer colours, and some screens with no board.
    Training,
}

pub struct Screenshot {
    pub picture: RgbImage,
    jpeg_quality: Option<u8>,
    tubes: Vec<Painted>,
    /// Locked tubes, and the small ones of a logo.
    decoys: Vec<Area>,
    clutter: Vec<Area>,
    rules: &'static str,
    win: &'static str,
}

struct Painted {
    tube: Tube,
    frame: Area,
    slots: Vec<Area>,
    lifted: Option<Area>,
    /// Where its obstacle shows a colour.
    sign: Option<Area>,
}

impl Screenshot {
    pub fn new(seed: u64, purpose: Purpose) -> Self {
        Self::of_level(seed, 0, purpose)
    }

    /// The levels of one seed are of one game, on one screen.
    pub fn of_level(seed: u64, level: u64, purpose: Purpose) -> Self {
        Self::paint(seed, level, purpose, false)
    }

    /// Birds on branches that grow upwards, as the reader sees a sideways game after turning it.
    pub fn of_birds(seed: u64, purpose: Purpose) -> Self {
        Self::paint(seed, 0, purpose, true)
    }

    /// The game on its side, with the closed ends of its tubes on the left.
    pub fn turned(mut self) -> Self {
        let height = self.picture.height() as f32;
        self.picture = image::imageops::rotate90(&self.picture);
        self.map_areas(|[x, y, across, down]| [height - y - down, x, down, across]);
        self
    }

    fn paint(seed: u64, level: u64, purpose: Purpose, has_birds: bool) -> Self {
        let dice = &mut Dice::new(seed);
        let (faintest, apart, drawn, widths) = match purpose {
            Purpose::Testing => (0.08, 0.11, [28.0, 90.0], [22.0, 130.0]),
            Purpose::Training => (0.03, 0.06, [17.0, 32.0], [12.0, 36.0]),
        };
        let ground = Color::backdrop(dice);
        let skin = match has_birds {
            true => Skin::of_birds(dice, ground, apart),
            false => Skin::choose(dice, &mut Dice::new(!seed), ground, faintest, apart),
        };
        let unit = dice.spread(drawn[0], drawn[1]) / skin.unit_height().min(0.7) * 0.7;
        let widths = widths.map(|width| width / skin.unit_height().min(0.7) * 0.7);
        let mut dealt = level::deal(dice, skin.units.question > 0.0, purpose);
        while has_birds && (dealt.capacity() > 6 || dealt.tubes.iter().any(|tube| tube.obstacle.is_some())) {
            dealt = level::deal(dice, skin.units.question > 0.0, purpose);
        }
        if level > 0 {
            let capacity = dealt.capacity();
            let mut dice = Dice::new(seed ^ level << 40);
            dealt = std::iter::repeat_with(|| level::deal(&mut dice, skin.units.question > 0.0, purpose))
                .find(|other| other.capacity() == capacity)
                .expect("the deals never end");
        }
        let mut shot = compose(dice, dealt, skin, ground, unit, purpose);
        let dice = if level > 0 { &mut Dice::new(seed.rotate_left(32)) } else { dice };
        damage::apply(&mut shot, dice, unit, widths);
        shot
    }

    /// The picture as a file, and the extension for its name.
    pub fn file(&self) -> (Vec<u8>, &'static str) {
        (
            damage::encode(&self.picture, self.jpeg_quality),
            if self.jpeg_quality.is_some() { "jpg" } else { "png" },
        )
    }

    /// The true board as a level, with where its parts are.
    pub fn label(&self) -> Value {
        let each = |part: fn(&Painted) -> Value| self.tubes.iter().map(part).collect::<Value>();
        json!({
            "rules": self.rules,
            "win": self.win,
            "tubes": each(|painted| painted.tube.units.iter().map(|unit| unit.map_or(json!("?"), Value::from)).collect()),
            "capacities": each(|painted| json!(painted.tube.capacity)),
            "centers": each(|painted| json!(center(painted.frame))),
            "boxes": each(|painted| json!(painted.frame)),
            "slots": each(|painted| json!(painted.slots)),
            "lifted": each(|painted| json!(painted.lifted)),
            "signs": each(|painted| json!(painted.sign)),
            "obstacles": (1..).zip(&self.tubes).filter_map(obstacle_label).collect::<Value>(),
            "decoys": self.decoys,
            "clutter": self.clutter,
        })
    }

    pub fn truth(&self) -> Truth {
        Truth(self.label())
    }

    fn map_areas(&mut self, map: impl Fn(Area) -> Area) {
        let parts = self.tubes.iter_mut().flat_map(|tube| {
            tube.slots.iter_mut().chain(&mut tube.lifted).chain(&mut tube.sign).chain([&mut tube.frame])
        });
        for area in parts.chain(&mut self.decoys).chain(&mut self.clutter) {
            *area = map(*area);
        }
    }
}

fn obstacle_label((number, painted): (usize, &Painted)) -> Option<Value> {
    Some(match painted.tube.obstacle? {
        Obstacle::Cover(color) => {
            json!({"tubes": [number], "effect": "shut", "until": color.map(|color| json!({"color": color}))})
        }
        Obstacle::Tag(color) => json!({"tubes": [number], "effect": "only", "color": color}),
        Obstacle::Base(color) => json!({"tubes": [number], "effect": "ends", "color": color}),
    })
}

fn compose(
    dice: &mut Dice,
    mut level: Level,
    mut skin: Skin,
    ground: Color,
    unit: f32,
    purpose: Purpose,
) -> Screenshot {
    let playable = level.tubes.len();
    let capacity = level.capacity();
    for _ in 0..dice.weighted(&[(82, 0), (14, 1), (4, 2)]) {
        level.tubes.push(Tube::empty(dice.weighted(&[(7, capacity), (2, 1), (1, capacity / 2)])));
    }
    if skin.bolt.is_some() {
        // The plate would hide a base.
        for tube in &mut level.tubes {
            tube.obstacle = tube.obstacle.filter(|obstacle| !matches!(obstacle, Obstacle::Base(_)));
        }
    }
    let has_obstacles = level.tubes.iter().any(|tube| tube.obstacle.is_some());
    let has_bases = level.tubes.iter().any(|tube| matches!(tube.obstacle, Some(Obstacle::Base(_))));
    if has_bases {
        // A vessel's own foot would hide its base.
        (skin.vessel.stand, skin.vessel.stem) = (0.0, 0.0);
    }
    let selected = Some(dice.count(0, playable - 1)).filter(|&tube| {
        dice.chance(0.2) && level.tubes[tube].obstacle.is_none() && !level.tubes[tube].units.is_empty()
    });
    let lifts = selected.is_some()
        && skin.units.matter != Matter::Liquid
        && skin.vessel.form != vessel::Form::Sockets
        && dice.chance(0.7);
    let captioned = dice.chance(0.2);
    let heights: Vec<f32> = level.tubes.iter().map(|tube| skin.height(tube.capacity) * unit).collect();
    let clearance = if lifts {
        2.0
    } else if selected.is_some() || captioned || has_obstacles || skin.vessel.form == vessel::Form::Sockets {
        1.0
    } else if skin.bolt.is_some() {
        0.3
    } else {
        0.45
    };
    let clearance = clearance + skin.vessel.stem;
    let needs = layout::Needs {
        least_row_gap: clearance,
        most_row_gap: if skin.bolt.is_some() { 1.6 } else { 3.0 },
        least_gap: if has_obstacles { dice.between(0.2, 0.5) } else { 0.0 }.max(if skin.bolt.is_some() {
            0.3
        } else if skin.branch.is_some() {
            0.45
        } else {
            0.0
        }),
        perspective: skin.is_overhead || skin.units.matter == Matter::Solid && dice.chance(0.4),
    };
    let mut frames = layout::arrange(dice, &heights, unit, &needs);
    let obstacles = Obstacles::choose(dice, ground, 1.0 + needs.least_gap);
    if let Some(tube) = selected.filter(|_| !lifts) {
        frames[tube][1] -= (unit * dice.maybe(0.7, 0.15, 0.5)).round();
    }

    let board = layout::bounds(&frames);
    let (tight, roomy) =
        (dice.chance(0.12) && !has_obstacles, purpose == Purpose::Testing && dice.chance(0.15));
    let (side, end) = if tight { (0.04, 0.06) } else { (0.3, 1.0) };
    let mut margin = |least: f32, most: f32| {
        (unit
            * dice.spread(
                least,
                if tight {
                    least + 0.4
                } else if roomy {
                    12.0
                } else {
                    most
                },
            ))
        .round()
    };
    let [left, right, top, bottom] = [
        margin(side, 4.0),
        margin(side, 4.0),
        margin(if lifts { 2.2 } else { end }, 6.0),
        margin(end + skin.vessel.stem, 6.0),
    ];
    let canvas = &mut Canvas::new(left + board[2] + right, top + board[3] + bottom);
    for frame in &mut frames {
        frame[0] += left - board[0];
        frame[1] += top - board[1];
    }
    let board = layout::bounds(&frames);
    set_scene(canvas, dice, &frames, ground, unit, purpose);

    let (mut tubes, mut decoys) = (Vec::new(), Vec::new());
    let has_board = purpose == Purpose::Testing || dice.chance(0.95);
    let caption = (unit * dice.between(0.2, 0.45), dice.chance(0.75), dice.pick(&[0.3, 0.3, 1.1]));
    for (index, (tube, &frame)) in level.tubes.into_iter().zip(&frames).enumerate().filter(|_| has_board) {
        let state = match selected == Some(index) {
            _ if index >= playable => State::Locked,
            true if lifts => State::Lifted,
            true => State::Highlighted,
            false => State::Resting,
        };
        let base =
            has_bases.then(|| obstacles.draw_base(canvas, frame, tube.obstacle, &skin.palette)).flatten();
        let lifted = skin.draw(canvas, dice, frame, &tube, state);
        let sign = tube
            .obstacle
            .and_then(|obstacle| obstacles.draw(canvas, dice, frame, obstacle, &skin.palette))
            .or(base);
        if captioned && !has_obstacles {
            let y = if caption.1 || lifts {
                frame[1] + frame[3] + unit * (0.45 + skin.vessel.stem)
            } else {
                frame[1] - unit * 0.5
            };
            marks::text(
                canvas,
                dice,
                [center(frame)[0], y],
                unit * caption.2,
                caption.0,
                ground.opposite().alpha(0.8),
            );
        }
        if state == State::Locked {
            decoys.push(frame);
        } else {
            tubes.push(Painted { slots: skin.slots(frame, tube.capacity), tube, frame, lifted, sign });
        }
    }
    let mut taken = if has_board {
        vec![grown(board, unit * clearance.max(if captioned { 0.8 } else { 0.0 }))]
    } else {
        Vec::new()
    };
    if has_board && dice.chance(0.1) {
        let small = unit * dice.between(0.2, 0.45);
        let corner = [dice.between(0.0, canvas.area()[2]).round(), dice.between(0.0, top).round()];
        for (index, painted) in tubes.iter().take(3).enumerate() {
            let frame = [
                corner[0] + (index as f32 * small * 1.4).round(),
                corner[1],
                small,
                skin.height(painted.tube.capacity) * small,
            ];
            if !canvas::overlap(frame, taken[0]) {
                skin.draw(canvas, dice, frame, &painted.tube, State::Resting);
                decoys.push(frame);
                taken.push(frame);
            }
        }
    }
    let mut lookalike = None;
    if !has_board && dice.chance(0.6) {
        let paint = dice.pick(&[lookalikes::bar_chart, lookalikes::connect_four, lookalikes::number_grid]);
        paint(canvas, dice, board, ground);
        lookalike = Some(board);
    }
    taken.extend(lookalike);
    let pieces = dice.count(if has_board { 0 } else { 8 }, 18);
    let mut clutter = clutter::scatter(canvas, dice, taken, ground, unit, pieces);
    clutter.extend(lookalike);
    for _ in 0..if dice.chance(0.08) { dice.count(1, 3) } else { 0 } {
        let frame = dice.pick(&frames);
        clutter::intrude(canvas, dice, frame, if purpose == Purpose::Training { 0.7 } else { 0.3 });
    }
    for _ in 0..if has_board && dice.chance(0.06) { 2 } else { 0 } {
        let frame = dice.pick(&frames);
        clutter::point_out(canvas, dice, frame);
    }

    let pixels =
        canvas.pixmap.data().chunks_exact(4).flat_map(|pixel| [pixel[0], pixel[1], pixel[2]]).collect();
    let picture =
        RgbImage::from_raw(canvas.pixmap.width(), canvas.pixmap.height(), pixels).expect("the sizes agree");
    let rules = match skin.units.matter {
        Matter::Liquid => "water",
        Matter::Ball if skin.branch.is_none() => "ball",
        Matter::Ball | Matter::Block | Matter::Solid => "either",
    };
    Screenshot { picture, jpeg_quality: None, tubes, decoys, clutter, rules, win: level.win }
}

/// The backdrop, and any window, tray, cards or shelves under the tubes.
fn set_scene(
    canvas: &mut Canvas,
    dice: &mut Dice,
    frames: &[Area],
    ground: Color,
    unit: f32,
    purpose: Purpose,
) {
    let boldness = if purpose == Purpose::Training && dice.chance(0.25) { 1.7 } else { 0.8 };
    let framed = dice.chance(0.25);
    let outside = if framed && dice.chance(0.6) { Color::backdrop(dice) } else { ground };
    backdrop::draw(canvas, dice, canvas.area(), outside, unit, boldness);
    if framed {
        let (window, color) = (
            grown(layout::bounds(frames), unit * dice.spread(0.3, 2.5)),
            ground.shade(dice.between(-0.06, 0.06)),
        );
        backdrop::panel(canvas, dice, window, color, unit);
    }
    let (shelf, card) = (dice.maybe(0.07, 0.1, 0.4) * unit, dice.maybe(0.04, 0.08, 0.2) * unit);
    let wood = Color::any(dice);
    for &frame in frames {
        if shelf > 0.0
            && frame[1] + frame[3] > 0.0
            && frames.iter().all(|other| {
                (other[1] + other[3] - frame[1] - frame[3]).abs() < 2.0
                    || (other[1] - frame[1]).abs() > frame[3]
            })
        {
            canvas.fill(&rounded([frame[0] - 2.0 * unit, frame[1] + frame[3], 5.0 * unit, shelf], 0.0), wood);
        }
        if card > 0.0 {
            canvas.fill(&rounded(grown(frame, card), card), ground.opposite().alpha(0.06));
        }
    }
}
