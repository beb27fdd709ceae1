//! Finds a board's grid. Whether tiles are parted by lines, bevels, gutters or nothing, the picture
//! breaks along evenly spaced straight seams.

use std::ops::RangeInclusive;

use image::RgbImage;

use crate::sight::Rect;

const SIDES: RangeInclusive<usize> = 3..=6;
/// In pixels.
const SMALLEST_PITCH: f32 = 24.0;
/// A wide screen's shape fits. Twice as long as wide is two square tiles taken for one.
const MOST_OBLONG: f32 = 1.85;
/// A step in colour, summed over the channels, that is half as telling as a large one.
const FAINT_STEP: u32 = 10;
/// The pixels between a step and those that it has to stand out from.
const REACH: usize = 3;
/// The evidence at which a stretch may be a seam, and at which it counts for a grid. Texture alone has
/// about half as much.
const SEAM: f32 = 0.25;
const TRUE_SEAM: f32 = 0.32;
/// A seam counts for at most this, and one that is missing for that much against.
const MOST_EXCESS: f32 = 0.8;
const MISSING_SEAM: f32 = 10.0;
/// How many lines, and then rows of evenly spaced lines, are tried along each axis.
const MOST_LINES: usize = 36;
const MOST_COMBS: usize = 120;
/// How far the board may end from where its pitch says, as a share of that.
const OUTER_SLACK: f32 = 0.08;
/// The widest gutter, as a share of the pitch.
const WIDEST_GUTTER: f32 = 0.18;

#[derive(Clone, Debug)]
pub struct Grid {
    /// Columns and rows.
    pub size: [usize; 2],
    pub frame: Rect,
    /// The part of the frame that shows tiles.
    pub visible: Rect,
    /// What lines, bevels and gutters take from a cell's two sides, across and down.
    pub margins: [f32; 2],
}

/// Evenly spaced lines round `count` cells.
#[derive(Clone, Copy)]
struct Comb {
    start: f32,
    pitch: f32,
    count: usize,
}

impl Comb {
    fn line(self, index: usize) -> f32 {
        self.start + self.pitch * index as f32
    }
}

/// The evidence of seams that cross one axis.
struct Seams {
    places: usize,
    length: usize,
    /// For each place on the axis, the running sum of evidence along the line there, in 255ths.
    sums: Vec<u32>,
}

impl Seams {
    fn new(picture: &RgbImage, axis: usize) -> Self {
        let (width, height) = (picture.width() as usize, picture.height() as usize);
        let ([places, length], [across, along]) =
            if axis == 0 { ([width, height], [1, width]) } else { ([height, width], [width, 1]) };
        let pixels = picture.as_chunks::<3>().0;
        let step = |one: usize, other: usize| {
            (0..3).map(|own| u32::from(pixels[one][own].abs_diff(pixels[other][own]))).sum::<u32>()
        };
        let (mut sums, mut steps) = (vec![0; places * (length + 1)], vec![0; places]);
        for line in 0..length {
            let at = |place: usize| place * across + line * along;
            (1..places - 1).for_each(|place| steps[place] = step(at(place - 1), at(place + 1)));
            for (place, &own) in steps.iter().enumerate() {
                let beside = steps[place.saturating_sub(REACH)].min(steps[(place + REACH).min(places - 1)]);
                let mut evidence = 0;
                if own > beside && (1..length - 1).contains(&line) {
                    let sideways = step(at(place) - along, at(place) + along);
                    evidence = 255 * own.saturating_sub(beside.max(sideways)) / (own + FAINT_STEP);
                }
                sums[(line + 1) * places + place] = sums[line * places + place] + evidence;
            }
        }
        Self { places, length, sums }
    }

    /// From 0 to 1, along a stretch of the line at that place.
    fn mean(&self, place: usize, from: f32, to: f32) -> f32 {
        let [from, to] = [from, to].map(|end| (end as usize).min(self.length));
        (self.sums[to * self.places + place] - self.sums[from * self.places + place]) as f32
            / (255 * (to - from).max(1)) as f32
    }

    fn around(&self, place: f32, reach: f32) -> RangeInclusive<usize> {
        (place - reach).round() as usize..=((place + reach).round() as usize).min(self.places - 1)
    }

    /// The length of the longest seam at each place, less what it lacks.
    fn longest(&self) -> Vec<f32> {
        const STEP: usize = 8;
        let (mut best, mut running) = (vec![0.0_f32; self.places], vec![0.0_f32; self.places]);
        for from in (0..self.length).step_by(STEP) {
            for place in 0..self.places {
                running[place] =
                    (running[place] + self.mean(place, from as f32, (from + STEP) as f32) - SEAM).max(0.0);
                best[place] = best[place].max(running[place]);
            }
        }
        best
    }

    /// Those whose inner lines are the longest seams. The outer ones may not show.
    fn combs(&self) -> Vec<Comb> {
        let longest = self.longest();
        let near =
            |place: f32, reach: f32| self.around(place, reach).map(|own| longest[own]).fold(0.0, f32::max);
        let is_peak = |&place: &usize| {
            longest[place] > 0.0
                && longest[place] == near(place as f32, 2.0)
                && longest[place] != longest[place.saturating_sub(1)]
        };
        let mut lines: Vec<usize> = (0..self.places).filter(is_peak).collect();
        lines.sort_by(|&one, &other| longest[other].total_cmp(&longest[one]));
        lines.truncate(MOST_LINES);
        let mut combs = Vec::new();
        for (&first, &last, count) in lines
            .iter()
            .flat_map(|first| lines.iter().flat_map(move |last| SIDES.map(move |count| (first, last, count))))
        {
            let pitch = (last as f32 - first as f32) / (count - 2) as f32;
            let (comb, slack) = (Comb { start: first as f32 - pitch, pitch, count }, WIDEST_GUTTER * pitch);
            if pitch >= SMALLEST_PITCH && comb.start > -slack && comb.line(count) < self.places as f32 + slack
            {
                let inner = (1..count).map(|index| near(comb.line(index), 1.0).max(0.01).ln());
                combs.push((
                    (inner.sum::<f32>() / (count - 1) as f32).exp() * pitch.sqrt() * count as f32,
                    comb,
                ));
            }
        }
        combs.sort_by(|one, other| other.0.total_cmp(&one.0));
        combs.into_iter().take(MOST_COMBS).map(|(_, comb)| comb).collect()
    }

    /// How well the sides of the cells lie on seams. `across` gives the cells along each line. A line, or
    /// a row of cells, that has no seams counts for far more than one that has.
    fn score(&self, comb: Comb, across: Comb) -> f32 {
        let worth = |evidence: f32| {
            let excess = (evidence / TRUE_SEAM - 1.0).min(MOST_EXCESS);
            excess * if excess < 0.0 { MISSING_SEAM } else { 1.0 }
        };
        let whole = |place: &usize| self.mean(*place, across.start, across.line(across.count));
        let strongest = |place: f32, reach: f32| {
            self.around(place, reach).max_by(|one, other| whole(one).total_cmp(&whole(other)))
        };
        let inner: Vec<usize> =
            (1..comb.count).filter_map(|index| strongest(comb.line(index), 1.0)).collect();
        let of_row = |row: usize| {
            let sides = inner.iter().map(|&place| self.mean(place, across.line(row), across.line(row + 1)));
            worth(sides.sum::<f32>() / inner.len() as f32) * inner.len() as f32
        };
        let reach = OUTER_SLACK * comb.pitch;
        let outer = [comb.start, comb.line(comb.count)]
            .into_iter()
            .filter(|place| (reach..self.places as f32 - reach).contains(place));
        let outer = outer
            .filter_map(|place| strongest(place, reach))
            .map(|place| worth(whole(&place)).max(-1.0) / 2.0);
        let lines =
            inner.iter().map(|place| worth(whole(place))).chain(outer).sum::<f32>() * across.count as f32;
        (lines + (0..across.count).map(of_row).sum::<f32>()) * across.pitch
    }

    /// The mean evidence at each offset from the comb's inner lines.
    fn folded(&self, comb: Comb, across: Comb, reach: i32) -> Vec<f32> {
        let at = |offset: i32| {
            let place =
                |index: usize| ((comb.line(index) + offset as f32).round() as usize).min(self.places - 1);
            let lines =
                (1..comb.count).map(|index| self.mean(place(index), across.start, across.line(across.count)));
            lines.sum::<f32>() / (comb.count - 1) as f32
        };
        (-reach..=reach).map(at).collect()
    }

    /// The comb on the middle of its seams, and half their width. A gutter has two edges, and only the
    /// true pitch lays both of them on each other from seam to seam.
    fn centred(&self, rough: Comb, across: Comb) -> (Comb, f32) {
        let reach = (WIDEST_GUTTER * rough.pitch) as i32;
        let stretched = |by: i32| {
            let pitch = rough.pitch + by as f32 / (rough.count - 2) as f32;
            Comb { start: rough.line(1) - pitch, pitch, ..rough }
        };
        let sharpness =
            |comb: &Comb| self.folded(*comb, across, reach).iter().map(|own| own.powi(3)).sum::<f32>();
        let combs = (-reach / 2 - 1..=reach / 2 + 1).map(stretched);
        let comb = combs.max_by(|one, other| sharpness(one).total_cmp(&sharpness(other))).unwrap_or(rough);
        let folded = self.folded(comb, across, reach);
        let mut sorted = folded.clone();
        sorted.sort_by(f32::total_cmp);
        let (usual, most) = (sorted[sorted.len() / 3], sorted[sorted.len() - 1]);
        let mut edges =
            (-reach..reach + 1).zip(folded).filter(|&(_, own)| own > (usual + most) / 2.0).map(|own| own.0);
        let first = edges.next().unwrap_or(0);
        let last = edges.next_back().unwrap_or(first);
        (
            Comb { start: comb.start + (first + last + 1) as f32 / 2.0, ..comb },
            (last - first + 1) as f32 / 2.0,
        )
    }

    /// Where the board ends on this axis. A frame or the window may hide a little of the outer tiles.
    fn ends(&self, comb: Comb, across: Comb) -> [f32; 2] {
        [(comb.start, 1.0), (comb.line(comb.count), -1.0)].map(|(end, inwards)| {
            let mut places =
                (0..=(OUTER_SLACK * comb.pitch) as usize).map(|step| end + inwards * step as f32);
            let is_edge = |place: &f32| {
                (0.0..self.places as f32).contains(place)
                    && self.mean(*place as usize, across.start, across.line(across.count)) > 1.5 * SEAM
            };
            places.rfind(is_edge).map_or(end, |place| place + inwards).clamp(0.0, self.places as f32)
        })
    }
}

/// The likeliest first, of those that differ in more than a few pixels.
pub fn find(picture: &RgbImage, most: usize) -> Vec<Grid> {
    if (picture.width().min(picture.height()) as f32) < SMALLEST_PITCH * *SIDES.start() as f32 {
        return Vec::new();
    }
    let seams = [0, 1].map(|axis| Seams::new(picture, axis));
    let [columns, rows] = seams.each_ref().map(Seams::combs);
    let pairs = columns.iter().flat_map(|&across| rows.iter().map(move |&down| [across, down]));
    let shapely = pairs
        .filter(|[across, down]| (across.pitch / down.pitch).max(down.pitch / across.pitch) <= MOST_OBLONG);
    let scored = shapely
        .map(|[across, down]| (seams[0].score(across, down) + seams[1].score(down, across), [across, down]));
    let mut scored: Vec<(f32, [Comb; 2])> = scored.filter(|&(score, _)| score > 0.0).collect();
    scored.sort_by(|one, other| other.0.total_cmp(&one.0));
    let mut kept: Vec<[Comb; 2]> = Vec::new();
    for &(score, combs) in &scored {
        let is_like = |other: &[Comb; 2]| {
            combs.iter().zip(other).all(|(one, other)| {
                one.count == other.count
                    && [0, one.count]
                        .iter()
                        .all(|&end| (one.line(end) - other.line(end)).abs() < 0.3 * one.pitch)
            })
        };
        if kept.len() == most || score < scored[0].0 / 2.0 {
            break;
        } else if !kept.iter().any(is_like) {
            kept.push(combs);
        }
    }
    let grid = |[across, down]: [Comb; 2]| {
        let [(across, wide), (down, high)] = [seams[0].centred(across, down), seams[1].centred(down, across)];
        let [width, height] = [across, down].map(|comb| comb.pitch * comb.count as f32);
        let [[left, right], [top, bottom]] = [seams[0].ends(across, down), seams[1].ends(down, across)];
        let visible = Rect { x: left, y: top, width: right - left, height: bottom - top };
        Grid {
            visible,
            size: [across.count, down.count],
            frame: Rect { x: across.start, y: down.start, width, height },
            margins: [wide, high],
        }
    };
    kept.into_iter().map(grid).collect()
}
