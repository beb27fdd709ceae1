//! Finds the likeliest board for the evidence, and its nearest rivals.
//!
//! A guess says which boxes are tubes, how many slots each has and what each slot holds. It starts as
//! things seem one by one, and takes the changes that lower its cost. The rivals are the guesses one or
//! two changes away.

mod changes;
mod guess;
mod score;

pub use self::changes::{of_capacity, typical, usual_tube};
use self::guess::Change;
pub use self::guess::{Content, Guess};
pub use self::score::{Belief, Score};
use self::score::{Constraint, Scorer};
use super::evidence::Evidence;
use super::reading::Rival;
use crate::sight::measure::least;

/// The costs of one miscounted unit under which a miscounted board is searched again.
const PULLS: [f32; 2] = [2.0, 5.0];
/// One change alone breaks the counts, so every two of this many cheapest ones are tried together.
const PAIRED: usize = 20;
/// Bounds the search on a picture that is no board.
const MOST_ROUNDS: usize = 6;
/// So does this, on a grid of hundreds of like slots. A guess that is left unimproved has better rivals, and is doubted.
const MOST_WORK: usize = 20_000_000;
/// A miscounted board asks about this many of the changes that would best mend it.
const MOST_LEADS: usize = 4;
/// A change that costs this much more than it mends is not worth a question.
const FURTHEST_LEAD: f32 = 8.0;

pub struct Decoded {
    pub guess: Guess,
    pub score: Score,
    pub rivals: Vec<Rival>,
    /// No guess was found that agrees with all that the player has said.
    pub denies_a_fact: bool,
}

pub fn decode(evidence: &Evidence, beliefs: &[Belief]) -> Decoded {
    let scorer = Scorer::new(evidence, beliefs);
    let is_in_play = |tube: usize| {
        let said = scorer.constraints.iter().rev().find_map(|&(constraint, _)| match constraint {
            Constraint::Tube(own, is) if own == tube => Some(is),
            _ => None,
        });
        said.unwrap_or(evidence.tubes[tube].strip.in_play > 0.0)
    };
    let mut guess = improve(&scorer, Guess::at_first_sight(evidence, is_in_play), Score::total);
    for pull in PULLS {
        if scorer.score(&guess).miscount > 0 {
            let pulled = improve(&scorer, guess.clone(), |score| score.pulled(pull));
            if scorer.score(&pulled).total() < scorer.score(&guess).total() {
                guess = improve(&scorer, pulled, Score::total);
            }
        }
    }
    let score = scorer.score(&guess);
    let denies_a_fact = scorer
        .constraints
        .iter()
        .any(|(constraint, weight)| *weight > Rival::RULED_OUT && !constraint.holds(&guess, evidence));
    Decoded { rivals: rivals(&scorer, &guess, score), guess, score, denies_a_fact }
}

/// The scores of the guesses one or two changes away, with those changes.
fn neighbours(scorer: &Scorer, guess: &Guess) -> Vec<(Score, Vec<Change>)> {
    let mut found: Vec<(Score, Vec<Change>)> = Vec::new();
    let mut weigh = |changes: Vec<Change>| {
        let next = changed(scorer, guess, &changes);
        let score = (!is_alike(&next, guess)).then(|| scorer.score(&next))?;
        found.push((score, changes));
        Some(score.cost)
    };
    let mut singles: Vec<(f32, Change)> = (changes::all(scorer, guess).into_iter())
        .filter_map(|change| Some((weigh(vec![change.clone()])?, change)))
        .collect();
    singles.sort_by(|a, b| a.0.total_cmp(&b.0));
    singles.truncate(PAIRED);
    for (at, (_, second)) in singles.iter().enumerate() {
        for (_, first) in &singles[..at] {
            weigh(vec![first.clone(), second.clone()]);
        }
    }
    found
}

fn changed(scorer: &Scorer, guess: &Guess, changes: &[Change]) -> Guess {
    changes[1..]
        .iter()
        .fold(guess.with(scorer.evidence, &changes[0]), |guess, change| guess.with(scorer.evidence, change))
}

/// The same board, whatever its colours are numbered.
fn is_alike(one: &Guess, other: &Guess) -> bool {
    let mut pairs: Vec<(Content, Content)> =
        vec![(Content::Empty, Content::Empty), (Content::Hidden, Content::Hidden)];
    one.capacities == other.capacities
        && one.contents.iter().zip(&other.contents).all(|(&a, &b)| {
            let known = pairs.iter().find(|pair| pair.0 == a || pair.1 == b).copied();
            pairs.extend(known.is_none().then_some((a, b)));
            known.is_none_or(|pair| pair == (a, b))
        })
}

/// Each round takes every change that still lowers the cost when its turn comes, the best first.
fn improve(scorer: &Scorer, mut guess: Guess, cost: impl Fn(Score) -> f32) -> Guess {
    const LEAST_GAIN: f32 = 0.001;
    let mut lowest = cost(scorer.score(&guess));
    for _ in (0..MOST_ROUNDS).take_while(|_| scorer.work.get() < MOST_WORK) {
        let mut better = neighbours(scorer, &guess);
        better.retain(|(score, _)| cost(*score) < lowest - LEAST_GAIN);
        better.sort_by(|a, b| cost(a.0).total_cmp(&cost(b.0)));
        if better.is_empty() {
            break;
        }
        for (_, changes) in better {
            let next = changed(scorer, &guess, &changes);
            let own = cost(scorer.score(&next));
            if own < lowest - LEAST_GAIN {
                (guess, lowest) = (next, own);
            }
        }
    }
    guess
}

fn rivals(scorer: &Scorer, guess: &Guess, own: Score) -> Vec<Rival> {
    let (evidence, mut near) = (scorer.evidence, neighbours(scorer, guess));
    near.sort_by(|a, b| a.0.total().total_cmp(&b.0.total()));
    let rival = |score: Score, change: &Change| {
        let (doubt, question) = changes::question(evidence, guess, change)?;
        Some(Rival::new(score.total() - own.total(), doubt, question))
    };
    let mut rivals: Vec<Rival> = Vec::new();
    if own.miscount > 0 {
        let pull = PULLS[1];
        // The first hidden unit lets any counts seem nearly right, and so mends nothing.
        let hides_one = |change: &Change| {
            matches!(change, Change::Paint(slots, Some(Content::Hidden)) if slots.len() == 1)
                && !guess.contents.contains(&Content::Hidden)
        };
        let mut leads: Vec<_> = near
            .iter()
            .filter(|(_, changes)| !hides_one(&changes[0]))
            .filter(|(score, changes)| changes.len() == 1 && score.miscount < own.miscount)
            .collect();
        leads.sort_by(|a, b| a.0.pulled(pull).total_cmp(&b.0.pulled(pull)));
        let lead = |(score, changes): &&(Score, Vec<Change>)| {
            let least = if score.miscount == 0 { Rival::WHOLE_MEND } else { f32::MIN };
            let urgency = (own.pulled(pull) - score.pulled(pull)).max(least);
            Some(Rival { urgency, is_a_lead: true, ..rival(*score, &changes[0])? })
        };
        let leads = leads.iter().filter_map(lead).filter(|lead| lead.urgency > -FURTHEST_LEAD);
        rivals.extend(leads.take(MOST_LEADS));
    }
    let alone = |change: &Change| {
        near.iter().find(|(_, own)| own[..] == [change.clone()]).map_or(f32::MAX, |own| own.0.total())
    };
    for (score, changes) in near.iter().take_while(|(score, _)| score.total() < own.total() + Rival::SURE) {
        // Two changes are one rival only if they do better together than either does alone.
        let best_alone = least(changes.iter().map(alone), |&total| total).unwrap_or(f32::MAX);
        if changes.len() == 1 || score.total() < best_alone {
            rivals.extend(changes.iter().filter_map(|change| rival(*score, change)));
        }
    }
    rivals
}
