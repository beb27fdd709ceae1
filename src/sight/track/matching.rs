//! Deals what the changed slots held back out among them, by how they look now.

use super::{Content, distance};

/// The most that a unit's ΔE may be from the examples of its colour. Gloss differs with height.
const SAME_COLOR: f32 = 16.0;
/// A revealed unit further than this from every known colour is a new one, while there is room for one.
const NEW_COLOR: f32 = 9.0;
/// What it costs to call a slot empty that looks like nothing known: the backdrop may be anything.
const UNKNOWN_BACKDROP: f32 = 13.0;
/// A slot that keeps its content may be tinted this much by a highlight.
const HIGHLIGHT: f32 = 22.0;

pub struct Change {
    pub tube: usize,
    pub slot: usize,
    pub now: [u8; 3],
    pub rest: [u8; 3],
}

pub struct Matched {
    pub contents: Vec<Vec<Content>>,
    pub revealed: Vec<[u8; 3]>,
}

struct Matching<'a> {
    before: &'a [Vec<Content>],
    examples: Vec<(Content, [u8; 3])>,
    after: Vec<Vec<Content>>,
    revealed: Vec<[u8; 3]>,
}

pub fn rearrange(
    before: &[Vec<Content>],
    changes: &[Change],
    examples: &[(Content, [u8; 3])],
) -> Option<Matched> {
    let held = |change: &Change| before[change.tube][change.slot];
    let all: Vec<&Change> = changes.iter().collect();
    deal(before, before.to_vec(), &all, changes.iter().map(held).collect(), examples).or_else(|| {
        // A finished tube may be dimmed, shrunk or taken away, so only the other tubes can vouch for it.
        before.iter().enumerate().find_map(|(tube, contents)| {
            let (own, others): (Vec<&Change>, Vec<&Change>) =
                changes.iter().partition(|change| change.tube == tube);
            let color = *contents.first().filter(|first| matches!(first, Content::Color(_)))?;
            let is_transformed = own
                .iter()
                .any(|change| held(change) == color && distance(change.now, change.rest) > SAME_COLOR);
            let mut stock: Vec<Content> = others.iter().map(|change| held(change)).collect();
            for &content in contents.iter().filter(|&&content| content != color) {
                let arrived = stock.iter_mut().find(|left| **left == color && content == Content::Empty)?;
                *arrived = Content::Empty;
            }
            let mut after = before.to_vec();
            after[tube].fill(color);
            is_transformed.then(|| deal(before, after, &others, stock, examples))?
        })
    })
}

fn deal(
    before: &[Vec<Content>],
    after: Vec<Vec<Content>>,
    changes: &[&Change],
    mut stock: Vec<Content>,
    examples: &[(Content, [u8; 3])],
) -> Option<Matched> {
    let mut matching = Matching { before, examples: examples.to_vec(), after, revealed: Vec::new() };
    let mut offers = Vec::new();
    for (index, change) in changes.iter().enumerate() {
        for (place, &content) in stock.iter().enumerate() {
            if !stock[..place].contains(&content) {
                offers.push((matching.cost(change, content), index, content));
            }
        }
    }
    offers.sort_by(|a, b| a.0.total_cmp(&b.0));

    let mut open = vec![true; changes.len()];
    for (_, index, content) in offers.into_iter().take_while(|offer| offer.0 <= SAME_COLOR) {
        if let Some(place) = stock.iter().position(|&left| open[index] && left == content) {
            matching.after[changes[index].tube][changes[index].slot] = stock.swap_remove(place);
            open[index] = false;
        }
    }
    // What looks like nothing that was moved can only have been under a cover.
    if stock.iter().any(|&content| content != Content::Hidden) {
        return None;
    }
    for (change, _) in changes.iter().zip(open).filter(|&(_, is_open)| is_open) {
        matching.reveal(change)?;
    }
    let Matching { after, revealed, .. } = matching;
    after.iter().all(|tube| is_stacked(tube)).then_some(Matched { contents: after, revealed })
}

/// Nothing floats, and what is on top shows.
fn is_stacked(tube: &[Content]) -> bool {
    let height = tube.iter().take_while(|&&content| content != Content::Empty).count();
    tube[height..].iter().all(|&content| content == Content::Empty)
        && tube[..height].last() != Some(&Content::Hidden)
}

impl Matching<'_> {
    fn nearest(&self, sample: [u8; 3], is_wanted: impl Fn(Content) -> bool) -> Option<(f32, Content)> {
        let gaps = self
            .examples
            .iter()
            .filter(|example| is_wanted(example.0))
            .map(|&(content, rgb)| (distance(rgb, sample), content));
        gaps.min_by(|a, b| a.0.total_cmp(&b.0))
    }

    fn cost(&self, change: &Change, content: Content) -> f32 {
        let gap = |is_wanted: &dyn Fn(Content) -> bool| {
            self.nearest(change.now, is_wanted).map_or(f32::MAX, |(gap, _)| gap)
        };
        let own = gap(&|of| of == content);
        let was = self.before[change.tube][change.slot];
        let tint = distance(change.now, change.rest);
        match content {
            // A cover never moves, and one that has changed at all has been lifted.
            Content::Hidden => {
                if was == content && own < NEW_COLOR {
                    own
                } else {
                    f32::MAX
                }
            }
            _ if was == content => own.min(tint * SAME_COLOR / HIGHLIGHT).min(if was == Content::Empty {
                self.backdrop(change)
            } else {
                f32::MAX
            }),
            Content::Empty => own.min(self.backdrop(change)),
            // A slot that looks more like something else has not received this colour.
            Content::Color(_) => {
                if own <= gap(&|_| true) + NEW_COLOR / 2.0 {
                    own
                } else {
                    f32::MAX
                }
            }
        }
    }

    fn backdrop(&self, change: &Change) -> f32 {
        let is_like_a_unit = self
            .nearest(change.now, |of| matches!(of, Content::Color(_)))
            .is_some_and(|(gap, _)| gap < NEW_COLOR / 2.0);
        if is_like_a_unit { f32::MAX } else { UNKNOWN_BACKDROP }
    }

    fn reveal(&mut self, change: &Change) -> Option<()> {
        let capacity = self.before.iter().map(Vec::len).max()?;
        let units = self.before.iter().flatten().filter(|&&content| content != Content::Empty).count();
        let colors = self
            .examples
            .iter()
            .filter_map(|example| if let Content::Color(index) = example.0 { Some(index + 1) } else { None })
            .max()?;
        let (gap, nearest) = self.nearest(change.now, |of| of != Content::Hidden)?;
        let content = match nearest {
            Content::Empty if gap < NEW_COLOR / 2.0 => return None,
            Content::Color(_) if gap <= NEW_COLOR => nearest,
            _ if colors * capacity < units => {
                self.revealed.push(change.now);
                self.examples.push((Content::Color(colors), change.now));
                Content::Color(colors)
            }
            _ => {
                self.nearest(change.now, |of| matches!(of, Content::Color(_)))
                    .filter(|&(gap, _)| gap <= SAME_COLOR)?
                    .1
            }
        };
        self.after[change.tube][change.slot] = content;
        Some(())
    }
}
