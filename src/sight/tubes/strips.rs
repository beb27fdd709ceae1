//! The second network: what lies along each tube, from a narrow strip of the picture.
//!
//! The strips of one board share a scale and see each other, since a run of one colour or an empty
//! tube shows no unit height of its own.

use std::sync::LazyLock;

use image::RgbImage;

use super::net::{self, Features, Layer, add_scaled, sigmoid};
use super::resample::{resample, with_edges};
use crate::sight::Rect;

const STRIP_WIDTH: usize = 24;
const STRIP_HEIGHT: usize = 128;
const ROWS: usize = STRIP_HEIGHT / 2;

static LAYERS: LazyLock<Vec<Layer>> = LazyLock::new(|| net::unpack(include_bytes!("weights/strips.bin")));

#[derive(Clone, Debug)]
pub struct Strip {
    pub frame: Rect,
    pub unit_width: f32,
    /// The chance that this is a tube in play: not a padlocked one, a logo or a button.
    pub real: f32,
    /// The chance that it holds balls.
    pub balls: f32,
    /// Top to bottom.
    pub rows: Vec<Row>,
    pub row_height: f32,
}

impl Strip {
    /// Multiplies the odds that this is a tube.
    pub fn weigh(&mut self, odds: f32) {
        self.real = odds * self.real / (odds * self.real + 1.0 - self.real);
    }
}

/// The chances of what is at one height.
#[derive(Clone, Copy, Debug)]
pub struct Row {
    pub y: f32,
    pub empty: f32,
    pub filled: f32,
    pub hidden: f32,
    pub lifted: f32,
    /// The cosine and sine of an angle that turns once in each unit, and is zero at its centre.
    pub phase: [f32; 2],
}

impl Row {
    pub fn in_slot(&self) -> f32 {
        self.empty + self.filled + self.hidden
    }
}

/// The size of the tubes that a board's strips are cut for.
#[derive(Clone, Copy)]
pub struct Gauge {
    pub width: f32,
    pub tallest: f32,
}

/// Reads a strip around each frame. A careful reading averages the strips and their mirror images.
pub fn read(
    picture: &RgbImage,
    frames: &[Rect],
    Gauge { width, tallest }: Gauge,
    careful: bool,
) -> Vec<Strip> {
    if frames.is_empty() {
        return Vec::new();
    }
    let (below, above) = ((0.12 * tallest).min(0.6 * width), (0.33 * tallest).min(1.6 * width));
    let region = |frame: &Rect| Rect {
        x: frame.center_x() - 0.75 * width,
        y: frame.bottom() - tallest - above,
        width: 1.5 * width,
        height: above + tallest + below,
    };
    let pixels: Vec<_> =
        frames.iter().map(|frame| resample(picture, region(frame), STRIP_WIDTH, STRIP_HEIGHT)).collect();
    let mut lines = run_network(&pixels, false);
    if careful {
        let mirrored = run_network(&pixels, true);
        for (index, (value, other)) in lines.values.iter_mut().zip(mirrored.values).enumerate() {
            *value = (*value + if index % mirrored.depth == OFFSET { -other } else { other }) / 2.0;
        }
    }
    let strip = |(line, frame): (&[f32], &Rect)| interpret(line, lines.depth, *frame, region(frame));
    lines.values.chunks_exact(ROWS * lines.depth).zip(frames).map(strip).collect()
}

/// One line of the answer for each strip.
fn run_network(strips: &[Features], mirrored: bool) -> Features {
    let layers = &*LAYERS;
    let mut lines = Features::zeros(ROWS, strips.len(), 0);
    for strip in strips {
        let mut lying = Features::zeros(STRIP_HEIGHT, STRIP_WIDTH, 3);
        for (x, y) in (0..STRIP_HEIGHT).flat_map(|y| (0..STRIP_WIDTH).map(move |x| (x, y))) {
            lying.at_mut(y, x).copy_from_slice(strip.at(if mirrored { STRIP_WIDTH - 1 - x } else { x }, y));
        }
        let thin = layers[..3].iter().fold(with_edges(&lying), |features, layer| layer.run(&features));
        lines.depth = thin.height * thin.depth;
        for (row, part) in (0..ROWS).flat_map(|row| (0..thin.height).map(move |part| (row, part))) {
            lines.values.extend_from_slice(thin.at(row, part));
        }
    }
    let fine = layers[3].run(&lines);
    let coarse = layers[5..17].chunks(3).fold(layers[4].run(&fine), |coarse, stage| {
        let coarse = stage[1].refine(&stage[0].refine(&coarse));
        stage[2].run(&with_context(&coarse)).plus(&coarse)
    });
    layers[18].run(&layers[17].run(&fine.plus(&coarse)))
}

/// Beside each feature vector, the mean at that height over the board and the mean over its own tube.
fn with_context(lines: &Features) -> Features {
    let mut of_board = Features::zeros(lines.width, 1, lines.depth);
    let mut of_tube = Features::zeros(1, lines.height, lines.depth);
    let cells = (0..lines.height).flat_map(|tube| (0..lines.width).map(move |row| (row, tube)));
    for (row, tube) in cells.clone() {
        add_scaled(of_board.at_mut(row, 0), lines.at(row, tube), 1.0 / lines.height as f32);
        add_scaled(of_tube.at_mut(0, tube), lines.at(row, tube), 1.0 / lines.width as f32);
    }
    let mut values = Vec::with_capacity(lines.values.len() * 3);
    for (row, tube) in cells {
        for part in [lines.at(row, tube), of_board.at(row, 0), of_tube.at(0, tube)] {
            values.extend_from_slice(part);
        }
    }
    Features { depth: lines.depth * 3, values, ..*lines }
}

// The network's outputs after the five kinds of content. From `REAL` on they count by their mean over a strip.
const PHASE: usize = 5;
const IN_FRAME: usize = 7;
const REAL: usize = 8;
const BALLS: usize = 9;
const OFFSET: usize = 10;
const FRAME_WIDTH: usize = 11;
const UNIT_WIDTH: usize = 12;

fn interpret(line: &[f32], depth: usize, guess: Rect, region: Rect) -> Strip {
    let (outputs, row_height) = (line.chunks_exact(depth), region.height / ROWS as f32);
    let mean = |channel: usize| outputs.clone().map(|output| output[channel]).sum::<f32>() / ROWS as f32;
    let width = |channel: usize| region.width / 1.5 * (mean(channel) / 4.0).clamp(-1.5, 1.0).exp();
    let rows = outputs.clone().enumerate().map(|(row, output)| {
        let odds: [f32; PHASE] = std::array::from_fn(|kind| output[kind].clamp(-40.0, 40.0).exp());
        let [_, empty, filled, hidden, lifted] = odds.map(|own| own / odds.iter().sum::<f32>());
        let y = region.y + (row as f32 + 0.5) * row_height;
        Row { y, empty, filled, hidden, lifted, phase: [output[PHASE], output[PHASE + 1]] }
    });
    let in_frame: Vec<f32> = outputs.clone().map(|output| sigmoid(output[IN_FRAME])).collect();
    let (y, height) = span(&in_frame).map_or((guess.y, guess.height), |[top, bottom]| {
        (region.y + top * row_height, (bottom - top) * row_height)
    });
    let center_x = region.center_x() + mean(OFFSET) / 4.0 * region.width / 1.5;
    Strip {
        frame: Rect::around(center_x, y + height / 2.0, width(FRAME_WIDTH), height),
        unit_width: width(UNIT_WIDTH),
        real: sigmoid(mean(REAL) * 3.0),
        balls: sigmoid(mean(BALLS) * 3.0),
        rows: rows.collect(),
        row_height,
    }
}

/// The stretch that is most surely inside, by chances of being so, to a fraction of a row.
pub fn span(chances: &[f32]) -> Option<[f32; 2]> {
    let (mut best, mut best_gain, mut start, mut gain) = (None, 0.0, 0, 0.0);
    for (row, chance) in chances.iter().enumerate() {
        if gain <= 0.0 {
            (start, gain) = (row, 0.0);
        }
        gain += chance - 0.5;
        if gain > best_gain {
            (best, best_gain) = (Some((start, row)), gain);
        }
    }
    let (first, last) = best?;
    let excess = |inner: usize, outer: usize| chances[inner] - 1.0 + chances.get(outer).unwrap_or(&0.0);
    Some([first as f32 - excess(first, first.wrapping_sub(1)), last as f32 + 1.0 + excess(last, last + 1)])
        .filter(|[top, bottom]| bottom - top > 1.0)
}
