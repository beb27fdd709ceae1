//! The moves made and the moves planned as one list of steps, in the same form for every puzzle.

use serde::Serialize;

use crate::guide::game::Course;
use crate::guide::record::{Link, Place};
use crate::level::tubes::ColorName;
use crate::level::{Level, Step};

#[derive(Clone, Debug, Default, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields))]
pub struct RouteStep {
    /// Tubes, or the tile's cell and the blank's.
    pub from: usize,
    pub to: usize,
    pub amount: usize,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub color: Option<ColorName>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub tile: Option<u16>,
    /// The tubes that it frees.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    #[cfg_attr(test, ts(as = "Option<Vec<usize>>"))]
    pub opens: Vec<usize>,
    /// It carries remembered units that are still hidden, which some games pour only once they show.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    #[cfg_attr(test, ts(as = "Option<bool>"))]
    pub may_repeat: bool,
}

impl RouteStep {
    pub fn new(step: &Step, before: &Level) -> Self {
        match step {
            Step::Tubes(step) => {
                let (color, opens) = (Some(step.color.clone()), step.opens.clone());
                Self { from: step.from, to: step.to, amount: step.amount, color, opens, ..Self::default() }
            }
            Step::Tiles(step) => Self::slide(step.tile, before),
        }
    }

    fn slide(tile: u16, before: &Level) -> Self {
        let cell = |tile: u16| before.cell_of(tile).unwrap_or_default();
        Self { from: cell(tile), to: cell(0), amount: 1, tile: Some(tile), ..Self::default() }
    }
}

pub struct Route<'a> {
    course: &'a Course<'a>,
    /// The index in the history at which it begins.
    pub first: usize,
    pub positions: Vec<Level>,
    pub cursor: usize,
}

impl<'a> Route<'a> {
    pub fn new(course: &'a Course) -> Self {
        let first = course.game.history.last_board().0;
        let positions: Vec<Level> = course.timeline[first..].iter().cloned().chain(course.ahead()).collect();
        let cursor = (course.game.made() - first).saturating_add_signed(course.game.offset);
        Self { course, first, cursor: cursor.min(positions.len() - 1), positions }
    }

    fn made(&self) -> usize {
        self.course.game.made() - self.first
    }

    pub fn steps(&self) -> Vec<RouteStep> {
        let links = self.course.game.history.links[self.first..].iter().chain(self.course.plan());
        let mut veil = self.course.veil();
        let step = |(index, (link, pair)): (usize, (&Link, &[Level]))| {
            let (before, after) = (&pair[0], &pair[1]);
            let (from, to, amount) = match *link {
                Link::Pour { from, to, amount } => (from, to, amount),
                Link::Slide { tile } => return Some(RouteStep::slide(tile, before)),
                Link::Gap { .. } => return None,
            };
            let mut may_repeat = false;
            if index >= self.made() && !veil.is_empty() {
                let fills = after.fills();
                may_repeat = self.course.game.rulebook.pours_hidden != Some(true)
                    && veil.iter().any(|&(tube, height)| tube + 1 == from && height >= fills[tube]);
                uncover(&mut veil, after);
            }
            let (color, opens) = (after.top_of(to), after.opened_since(before));
            Some(RouteStep { from, to, amount, color, tile: None, opens, may_repeat })
        };
        links.zip(self.positions.windows(2)).enumerate().filter_map(step).collect()
    }

    /// The places at the cursor whose colours are known but do not show.
    pub fn remembered(&self) -> Vec<Place> {
        let mut veil = self.course.veil();
        let passed = self.positions.get(self.made()..=self.cursor).unwrap_or(&self.positions[..1]);
        passed.iter().for_each(|position| uncover(&mut veil, position));
        let shown = self.positions[self.cursor].draft();
        veil.retain(|&(tube, height)| shown.tubes()[tube].get(height).is_some_and(|unit| !unit.is_hidden()));
        veil
    }
}

/// Drops the places that are on top in that position, or empty.
fn uncover(veil: &mut Vec<Place>, position: &Level) {
    let fills = position.fills();
    veil.retain(|&(tube, height)| fills.get(tube).is_some_and(|&fill| fill.saturating_sub(1) > height));
}
