//! The second network: what lies along each tube, from a narrow strip of the picture.
//!
//! The strips of one board share a scale and see each other, since a run of one colour or an empty
//! tube shows no unit height of its own.

use image::RgbImage;

use crate::sight::Rect;
use crate::sight::measure::mean;
use crate::sight::net::{Features, STRIPS, add_scaled, resample, sigmoid, with_edges};

const STRIP_WIDTH: usize = 24;
const STRIP_HEIGHT: usize = 128;
const SLICES: usize = STRIP_HEIGHT / 2;
/// As in training: a strip is this many tube widths across. Below and above the tube it takes the
/// lesser of a share of the height and a number of widths.
const ACROSS: f32 = 1.5;
const BELOW: [f32; 2] = [0.12, 0.6];
const ABOVE: [f32; 2] = [0.33, 1.6];

// The network's outputs after the five kinds of content. `IN_PLAY` to `SHUT` count by their mean over a strip.
const PHASE: usize = 5;
const IN_FRAME: usize = 7;
const IN_PLAY: usize = 8;
const BALLS: usize = 9;
const OFFSET: usize = 10;
const FRAME_WIDTH: usize = 11;
const UNIT_WIDTH: usize = 12;
const OBSCURED: usize = 13;
const SHUT: usize = 14;
const SIGN: usize = 15;
const MARK: usize = 16;
// As in training: those outputs are a third of a logit, or four times a length.
const LOGIT_GAIN: f32 = 3.0;
const LENGTH_GAIN: f32 = 0.25;
/// Keeps the exponentials of a wild output finite.
const MOST_LOGIT: f32 = 40.0;
const MOST_LOG_WIDTH: f32 = 1.5;
/// A slot is judged by the slices within this share of its height from its centre.
const CORE: f32 = 0.4;

#[derive(Clone, Debug)]
pub struct Strip {
    pub frame: Rect,
    pub unit_width: f32,
    /// The log odds that this is a tube in play: not a padlocked one, a logo or a button.
    pub in_play: f32,
    /// The log odds that it holds balls.
    pub balls: f32,
    /// The log odds that an advert, a dialog or the picture's edge hides part of this place.
    pub obscured: f32,
    /// The log odds that the game keeps it behind a curtain or another cover.
    pub shut: f32,
    /// Top to bottom.
    pub slices: Vec<Slice>,
    pub slice_height: f32,
}

impl Strip {
    /// The mean of a chance over the middle of a place.
    pub fn mean(&self, place: Rect, chance: impl Fn(&Slice) -> f32) -> f32 {
        let reach = (CORE * place.height).max(self.slice_height);
        let weight = |slice: &Slice| (1.0 - (slice.y - place.center_y()).abs() / reach).max(0.0);
        self.slices.iter().map(|slice| weight(slice) * chance(slice)).sum::<f32>()
            / self.slices.iter().map(weight).sum::<f32>().max(f32::EPSILON)
    }

    /// The top and bottom of the stretch where this is likeliest to hold.
    pub fn stretch(&self, chance: impl Fn(&Slice) -> f32) -> Option<[f32; 2]> {
        let ends = span(&self.slices.iter().map(chance).collect::<Vec<_>>())?;
        Some(ends.map(|slice| self.slices[0].y + (slice - 0.5) * self.slice_height))
    }
}

/// The chances of what is at one height of a strip.
#[derive(Clone, Copy, Debug)]
pub struct Slice {
    pub y: f32,
    pub empty: f32,
    pub filled: f32,
    pub hidden: f32,
    pub lifted: f32,
    /// A cover's emblem, a tag or a coloured base.
    pub sign: f32,
    /// Ice, clay or anything else that the other tubes lack.
    pub mark: f32,
    in_frame: f32,
    /// The cosine and sine of an angle that turns once in each unit, and is zero at its centre.
    pub phase: [f32; 2],
}

impl Slice {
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
    let [below, above] = [BELOW, ABOVE].map(|[share, widths]| (share * tallest).min(widths * width));
    let region = |frame: &Rect| Rect {
        x: frame.center_x() - ACROSS * width / 2.0,
        y: frame.bottom() - tallest - above,
        width: ACROSS * width,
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
    lines.values.chunks_exact(SLICES * lines.depth).zip(frames).map(strip).collect()
}

/// One line of the answer for each strip.
fn run_network(strips: &[Features], mirrored: bool) -> Features {
    let layers = &*STRIPS;
    let mut lines = Features::zeros(SLICES, strips.len(), 0);
    for strip in strips {
        let mut lying = Features::zeros(STRIP_HEIGHT, STRIP_WIDTH, 3);
        for (x, y) in (0..STRIP_HEIGHT).flat_map(|y| (0..STRIP_WIDTH).map(move |x| (x, y))) {
            lying.at_mut(y, x).copy_from_slice(strip.at(if mirrored { STRIP_WIDTH - 1 - x } else { x }, y));
        }
        let thin = layers[..3].iter().fold(with_edges(&lying), |features, layer| layer.run(&features));
        lines.depth = thin.height * thin.depth;
        for (slice, part) in (0..SLICES).flat_map(|slice| (0..thin.height).map(move |part| (slice, part))) {
            lines.values.extend_from_slice(thin.at(slice, part));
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
    let cells = (0..lines.height).flat_map(|tube| (0..lines.width).map(move |slice| (slice, tube)));
    for (slice, tube) in cells.clone() {
        add_scaled(of_board.at_mut(slice, 0), lines.at(slice, tube), 1.0 / lines.height as f32);
        add_scaled(of_tube.at_mut(0, tube), lines.at(slice, tube), 1.0 / lines.width as f32);
    }
    let mut values = Vec::with_capacity(lines.values.len() * 3);
    for (slice, tube) in cells {
        for part in [lines.at(slice, tube), of_board.at(slice, 0), of_tube.at(0, tube)] {
            values.extend_from_slice(part);
        }
    }
    Features { depth: lines.depth * 3, values, ..*lines }
}

fn interpret(line: &[f32], depth: usize, guess: Rect, region: Rect) -> Strip {
    let (outputs, slice_height) = (line.chunks_exact(depth), region.height / SLICES as f32);
    let overall = |channel: usize| mean(outputs.clone().map(|output| output[channel]));
    let odds = |channel: usize| overall(channel) * LOGIT_GAIN;
    let usual_width = region.width / ACROSS;
    let width = |channel: usize| {
        usual_width * (overall(channel) * LENGTH_GAIN).clamp(-MOST_LOG_WIDTH, MOST_LOG_WIDTH).exp()
    };
    let slices = outputs.clone().enumerate().map(|(index, output)| {
        let odds: [f32; PHASE] =
            std::array::from_fn(|kind| output[kind].clamp(-MOST_LOGIT, MOST_LOGIT).exp());
        let [_, empty, filled, hidden, lifted] = odds.map(|own| own / odds.iter().sum::<f32>());
        let y = region.y + (index as f32 + 0.5) * slice_height;
        let [sign, mark] = [SIGN, MARK].map(|channel| sigmoid(output[channel] * LOGIT_GAIN));
        let in_frame = sigmoid(output[IN_FRAME]);
        Slice {
            y,
            empty,
            filled,
            hidden,
            lifted,
            sign,
            mark,
            in_frame,
            phase: [output[PHASE], output[PHASE + 1]],
        }
    });
    let mut strip = Strip {
        frame: guess,
        unit_width: width(UNIT_WIDTH),
        in_play: odds(IN_PLAY),
        balls: odds(BALLS),
        obscured: odds(OBSCURED),
        shut: odds(SHUT),
        slices: slices.collect(),
        slice_height,
    };
    let [top, bottom] = strip.stretch(|slice| slice.in_frame).unwrap_or([guess.y, guess.bottom()]);
    let center_x = region.center_x() + overall(OFFSET) * LENGTH_GAIN * usual_width;
    strip.frame = Rect::around(center_x, top.midpoint(bottom), width(FRAME_WIDTH), bottom - top);
    strip
}

/// The stretch that is most surely inside, by chances of being so, to a fraction of a slice.
fn span(chances: &[f32]) -> Option<[f32; 2]> {
    let (mut best, mut best_gain, mut start, mut gain) = (None, 0.0, 0, 0.0);
    for (slice, chance) in chances.iter().enumerate() {
        if gain <= 0.0 {
            (start, gain) = (slice, 0.0);
        }
        gain += chance - 0.5;
        if gain > best_gain {
            (best, best_gain) = (Some((start, slice)), gain);
        }
    }
    let (first, last) = best?;
    let excess = |inner: usize, outer: usize| chances[inner] - 1.0 + chances.get(outer).unwrap_or(&0.0);
    Some([first as f32 - excess(first, first.wrapping_sub(1)), last as f32 + 1.0 + excess(last, last + 1)])
        .filter(|[top, bottom]| bottom - top > 1.0)
}
