//! The changes to a guess that are worth weighing, and the question that would settle each.

use super::guess::{Change, Content, Guess, likeness, link};
use super::score::{Constraint, Scorer};
use crate::sight::measure::least;
use crate::sight::tubes::evidence::Evidence;
use crate::sight::tubes::grid::MOST_CAPACITY;
use crate::sight::{Doubt, Fact, Question};

/// Besides the colour that it is most like, a unit is tried in any that it has these odds of being.
const WORTH_TRYING: f32 = -4.0;

pub fn all(scorer: &Scorer, guess: &Guess) -> Vec<Change> {
    let (evidence, colors) = (scorer.evidence, guess.colors());
    let mut changes = vec![Change::Shift(-1), Change::Shift(1)];
    for (tube, &capacity) in guess.capacities.iter().enumerate() {
        let Some(smaller) = capacity.checked_sub(1) else {
            changes.push(Change::Capacity { tube, count: guess.likeliest_capacity(evidence, tube) });
            continue;
        };
        let counts = [0, capacity + 1].into_iter().chain((smaller > 0).then_some(smaller));
        changes.extend(counts.map(|count| Change::Capacity { tube, count }));
        let fill = guess.fill(evidence, tube);
        let is_near = |&count: &usize| count != fill && (count.abs_diff(fill) < 3 || count % capacity == 0);
        changes.extend((0..=capacity).filter(is_near).map(|count| Change::Fill { tube, count }));
        let ball = evidence.tubes[tube].lifted;
        changes.extend(ball.map(|ball| Change::Paint(vec![ball], Some(Content::Empty))));
        for slot in evidence.tubes[tube].slots.clone().take(fill).chain(ball) {
            changes.extend(repaintings(evidence, guess, &colors, vec![slot]));
        }
    }
    let hidden = (0..guess.contents.len()).filter(|&slot| guess.contents[slot] == Content::Hidden).collect();
    for group in colors.iter().chain([&hidden]).filter(|group| group.len() > 1) {
        changes.push(Change::Paint(group.clone(), Some(Content::Empty)));
        let halves = link(evidence, group, |count, _| count > 2).into_iter().filter(|half| half.len() > 1);
        for part in halves.chain([group.clone()]) {
            changes.extend(repaintings(evidence, guess, &colors, part));
        }
    }
    for &(constraint, _) in
        scorer.constraints.iter().filter(|(constraint, _)| !constraint.holds(guess, evidence))
    {
        changes.extend(towards(evidence, guess, constraint));
    }
    changes
}

/// Slots of one content as hidden units, as a new colour, and as the colours that they are like.
fn repaintings(evidence: &Evidence, guess: &Guess, colors: &[Vec<usize>], slots: Vec<usize>) -> Vec<Change> {
    let now = guess.contents[slots[0]];
    let others = (0..colors.len()).filter(|&color| Content::Color(color) != now && !colors[color].is_empty());
    let others: Vec<(usize, f32)> =
        others.map(|color| (color, likeness(evidence, &slots, &colors[color]))).collect();
    let least_odds = others.iter().map(|other| other.1).fold(f32::MIN, f32::max).min(WORTH_TRYING);
    let alike = others
        .iter()
        .filter(|other| other.1 >= least_odds)
        .take(3)
        .map(|other| Some(Content::Color(other.0)));
    let is_whole_color = matches!(now, Content::Color(color) if colors[color].len() == slots.len());
    let contents = alike
        .chain((now != Content::Hidden).then_some(Some(Content::Hidden)))
        .chain((!is_whole_color).then_some(None));
    contents.map(|content| Change::Paint(slots.clone(), content)).collect()
}

/// Changes that make a constraint true, however unlikely they look.
fn towards(evidence: &Evidence, guess: &Guess, constraint: Constraint) -> Vec<Change> {
    let mates = |slot: usize| {
        (0..guess.contents.len()).filter(move |&own| guess.contents[own] == guess.contents[slot])
    };
    let is_empty = |slot: &usize| guess.contents[*slot] == Content::Empty;
    let filling = |slot: usize| {
        let tube = evidence.slots[slot].tube;
        vec![Change::Fill { tube, count: slot + 1 - evidence.tubes[tube].slots.start }]
    };
    match constraint {
        Constraint::Capacity(tube, count) => vec![Change::Capacity { tube, count }],
        Constraint::Fill(tube, count) => vec![Change::Fill { tube, count }],
        Constraint::Hidden(slot, true) if is_empty(&slot) => filling(slot),
        Constraint::Same(a, b, true) => match [a, b].into_iter().find(is_empty) {
            Some(slot) => filling(slot),
            None => ([(a, b), (b, a)].into_iter())
                .flat_map(|(from, to)| {
                    [vec![from], mates(from).collect()]
                        .map(|slots| Change::Paint(slots, Some(guess.contents[to])))
                })
                .collect(),
        },
        Constraint::Same(a, b, false) => {
            let is_nearer = |&slot: &usize| {
                slot == a || slot != b && evidence.likeness[slot][a] > evidence.likeness[slot][b]
            };
            vec![Change::Paint(mates(a).filter(is_nearer).collect(), None)]
        }
        Constraint::Tube(..) | Constraint::Hidden(..) => Vec::new(),
    }
}

/// The kind of doubt that a change stands for, and what to ask the player.
pub fn question(evidence: &Evidence, guess: &Guess, change: &Change) -> Option<(Doubt, Question)> {
    let frame = |tube: usize| evidence.tubes[tube].strip.frame;
    let of_fill = |tube: usize| {
        let (place, now) = (frame(tube), guess.units(evidence, tube).count());
        let counts = [now].into_iter().chain(0..=guess.capacities[tube]);
        (Doubt::Fill, Question::new(place, counts.map(|count| Fact::Fill { place, count })))
    };
    Some(match *change {
        Change::Capacity { tube, count } if count == 0 || guess.capacities[tube] == 0 => {
            (Doubt::MaybeTube, Question::of_tube(frame(tube), count == 0))
        }
        Change::Capacity { tube, count } => (Doubt::Capacity, of_capacity(evidence, guess, tube, count)),
        Change::Shift(step) => {
            let tube = usual_tube(evidence, guess)?;
            (
                Doubt::Capacity,
                of_capacity(evidence, guess, tube, guess.capacities[tube].saturating_add_signed(step)),
            )
        }
        Change::Fill { tube, .. } => of_fill(tube),
        Change::Paint(ref slots, content) => {
            let (slot, now) = (slots[0], guess.contents[slots[0]]);
            let (place, is_hidden) = (evidence.slots[slot].place, now == Content::Hidden);
            if now == Content::Empty || content == Some(Content::Empty) {
                return Some(of_fill(evidence.slots[slot].tube));
            }
            if is_hidden || content == Some(Content::Hidden) {
                return Some((
                    Doubt::Color,
                    Question::new(place, [is_hidden, !is_hidden].map(|is| Fact::Hidden { place, is })),
                ));
            }
            // The unit to compare with is the most typical one of the colour that they would join, or leave.
            let is_other =
                |own: &usize| guess.contents[*own] == content.unwrap_or(now) && !slots.contains(own);
            let others: Vec<usize> = (0..guess.contents.len()).filter(is_other).collect();
            let other = evidence.slots[typical(evidence, &others)?].place;
            let (place, is) = (evidence.slots[typical(evidence, slots)?].place, content.is_none());
            (Doubt::Color, Question::new(place, [is, !is].map(|is| Fact::Same { place, other, is })))
        }
    })
}

pub fn typical(evidence: &Evidence, slots: &[usize]) -> Option<usize> {
    least(slots.iter().copied(), |&slot| -likeness(evidence, &[slot], slots))
}

/// The fullest tube of the usual length, where the units are easiest to count.
pub fn usual_tube(evidence: &Evidence, guess: &Guess) -> Option<usize> {
    let oddness = |tube: usize| (evidence.tubes[tube].length - evidence.grid.capacity as f32).abs().round();
    let in_play = (0..evidence.tubes.len()).filter(|&tube| guess.capacities[tube] > 0);
    least(in_play, |&tube| oddness(tube) * MOST_CAPACITY as f32 - guess.fill(evidence, tube) as f32)
}

/// Offers the rival count, and those around the present one.
pub fn of_capacity(evidence: &Evidence, guess: &Guess, tube: usize, rival: usize) -> Question {
    let (place, now) = (evidence.tubes[tube].strip.frame, guess.capacities[tube]);
    let counts = [now, rival].into_iter().chain(now.saturating_sub(3)..=now + 4);
    let counts = counts.filter(|count| (1..=MOST_CAPACITY).contains(count));
    Question::new(place, counts.map(|count| Fact::Capacity { place, count }))
}
