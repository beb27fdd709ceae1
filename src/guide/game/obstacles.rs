//! The obstacles of a game in progress, each with where it came from and when it lifted.

use crate::guide::record::{Noted, Obstacles, Source};
use crate::level::tubes::{ColorName, EffectName, Obstacle, Until};
use crate::level::{Draft, Error, Level};

impl Noted {
    fn new(obstacle: Obstacle, source: Source) -> Self {
        Self { obstacle, source, guessed_until: None, lifted_at: None, refused_from: None }
    }

    fn assumed(&self) -> Obstacle {
        let until = self.guessed_until.clone().or_else(|| self.obstacle.until.clone());
        Obstacle { until, ..self.obstacle.clone() }
    }

    fn is_guess(&self) -> bool {
        self.source == Source::Guessed || self.guessed_until.is_some()
    }

    fn is_like(&self, other: &Obstacle, tube: usize) -> bool {
        self.obstacle.effect == other.effect && self.obstacle.tubes.contains(&tube)
    }
}

/// A history's positions under its obstacles.
pub struct Placed {
    pub positions: Vec<Level>,
    /// The indexes of those that stand in the last.
    standing: Vec<usize>,
    /// Why they cannot stand in the last, which then has none.
    pub problem: Option<Error>,
}

impl Obstacles {
    /// Those of a level that the player gave.
    pub fn told(level: &Draft) -> Self {
        let noted = level.obstacles().iter().map(|obstacle| Noted::new(obstacle.clone(), Source::Told));
        Self { noted: noted.collect(), is_sealed: level.is_sealed() }
    }

    pub fn place(&self, positions: &[Level]) -> Placed {
        let mut placed =
            Placed { positions: Vec::new(), standing: (0..self.noted.len()).collect(), problem: None };
        let is_sealed = self.is_sealed || self.noted.iter().any(|noted| noted.source != Source::Guessed);
        for (index, position) in positions.iter().enumerate() {
            let standing = &mut placed.standing;
            standing.retain(|&own| self.noted[own].lifted_at.is_none_or(|lifted| lifted > index));
            let assumed: Vec<Obstacle> = standing.iter().map(|&own| self.noted[own].assumed()).collect();
            // The level itself lifts whatever has met its condition.
            let level = position.under(&assumed, is_sealed);
            if let Ok(level) = &level {
                *standing = level.standing_obstacles().iter().map(|&(left, _)| standing[left]).collect();
            }
            placed.positions.push(level.as_ref().unwrap_or(position).clone());
            placed.problem = level.err();
        }
        placed
    }

    /// The colours that they name.
    pub fn colors(&self) -> impl Iterator<Item = &ColorName> {
        self.noted.iter().flat_map(|noted| noted.obstacle.colors())
    }

    /// The guesses that stand now, each with its index and whether only its condition is guessed.
    pub fn guesses(&self, positions: &[Level]) -> Vec<(usize, Obstacle, bool)> {
        if !self.noted.iter().any(Noted::is_guess) {
            return Vec::new();
        }
        let standing = self.place(positions).standing.into_iter().map(|index| (index, &self.noted[index]));
        let guessed = standing.filter(|(_, noted)| noted.is_guess());
        guessed.map(|(index, noted)| (index, noted.assumed(), noted.source != Source::Guessed)).collect()
    }

    pub fn drop_guess(&mut self, index: usize) {
        let noted = &mut self.noted[index];
        if noted.source == Source::Guessed {
            self.noted.remove(index);
        } else {
            (noted.guessed_until, noted.source) = (None, Source::Told);
        }
    }

    pub fn go_back(&mut self, index: usize) {
        for noted in &mut self.noted {
            noted.lifted_at = noted.lifted_at.filter(|&lifted| lifted <= index);
        }
    }

    /// Guesses at an effect on a tube that explains a refused pour.
    pub fn guess(&mut self, tube: usize, effect: EffectName, refused_from: Option<usize>) {
        let obstacle = Obstacle { tubes: vec![tube], effect, color: None, until: None };
        self.noted.retain(|noted| noted.source != Source::Guessed || !noted.is_like(&obstacle, tube));
        self.noted.push(Noted { refused_from, ..Noted::new(obstacle, Source::Guessed) });
    }

    /// A source that two targets have refused is itself to blame. Says whether there was such a guess.
    pub fn acquit_targets_of(&mut self, source: usize) -> bool {
        let count = self.noted.len();
        self.noted.retain(|noted| noted.refused_from != Some(source));
        self.noted.len() < count
    }

    /// A level that its guesses make unsolvable may well lift them. Says whether any was changed.
    pub fn soften_guesses(&mut self, positions: &[Level]) -> bool {
        let Some(until) = self.next_finish(positions) else { return false };
        let for_good = |noted: &&mut Noted| noted.source == Source::Guessed && noted.guessed_until.is_none();
        self.noted.iter_mut().filter(for_good).map(|noted| noted.guessed_until = Some(until.clone())).count()
            > 0
    }

    /// Most games lift something when a tube is finished.
    fn next_finish(&self, positions: &[Level]) -> Option<Until> {
        let now = positions.last()?;
        let until = Until::Finished(now.finished_tubes() + 1);
        let probe =
            Obstacle { tubes: vec![1], effect: EffectName::NoPour, color: None, until: Some(until.clone()) };
        now.under(&[probe], true).is_ok().then_some(until)
    }

    /// The player's word takes the place of whatever stands on the tube.
    pub fn mark(&mut self, tube: usize, obstacle: Option<Obstacle>) {
        self.noted.retain_mut(|noted| {
            noted.obstacle.tubes.retain(|&own| own != tube);
            !noted.obstacle.tubes.is_empty()
        });
        self.noted.extend(obstacle.map(|obstacle| Noted::new(obstacle, Source::Told)));
    }

    /// Makes these the ones that stand now. Those that have lifted stay, for an undo or a restart.
    pub fn replace_standing(&mut self, positions: &[Level], wanted: &[Obstacle]) {
        let standing = self.place(positions).standing;
        let mut indexes = 0..;
        self.noted.retain(|noted| {
            !indexes.next().is_some_and(|index| standing.contains(&index))
                || wanted.contains(&noted.assumed())
        });
        let is_new = |obstacle: &&Obstacle| self.noted.iter().all(|noted| noted.assumed() != **obstacle);
        let new: Vec<&Obstacle> = wanted.iter().filter(is_new).collect();
        self.noted.extend(new.into_iter().map(|obstacle| Noted::new(obstacle.clone(), Source::Told)));
    }

    /// Takes in a reading of the last position, which the game reached from `before`.
    pub fn meet(&mut self, positions: &[Level], before: &Draft, reading: &Draft) {
        let index = positions.len() - 1;
        let is_read = |noted: &Noted| {
            let shows = |read: &Obstacle| read.tubes.iter().any(|&tube| noted.is_like(read, tube));
            reading.obstacles().iter().any(shows)
        };
        let is_gone = |noted: &Noted| {
            let was_in_sight = noted.source == Source::Seen && noted.obstacle.effect == EffectName::Shut;
            !is_read(noted) && (was_in_sight || is_defied(&noted.obstacle, before, reading))
        };
        let standing = self.place(positions).standing;
        for &own in standing.iter().rev() {
            match self.noted[own].source {
                _ if !is_gone(&self.noted[own]) => {}
                Source::Guessed => drop(self.noted.remove(own)),
                _ => self.noted[own].lifted_at = Some(index),
            }
        }
        self.is_sealed |= reading.is_sealed();
        // One obstacle can keep another from lifting, so all are noted before any is judged.
        let known = self.noted.len();
        let read: Vec<usize> = reading.obstacles().iter().flat_map(|read| self.note(read, known)).collect();
        let (standing, fills) = (self.place(positions).standing, positions[index].fills());
        for own in read {
            let noted = &self.noted[own];
            let holds_units = |&tube: &usize| fills.get(tube.wrapping_sub(1)).is_some_and(|&fill| fill > 0);
            // No level can be won with units shut in for good.
            let must_lift = noted.source == Source::Seen
                && noted.assumed().is_padlock()
                && noted.obstacle.tubes.iter().any(holds_units);
            if must_lift || !standing.contains(&own) {
                self.noted[own].guessed_until = self.next_finish(positions);
            }
        }
    }

    /// The indexes of what stands for an obstacle of a reading. Only the first `known` can be it already.
    /// A new one is noted for each tube apart, since they may be seen to lift apart.
    fn note(&mut self, read: &Obstacle, known: usize) -> Vec<usize> {
        let note = |&tube: &usize| {
            let is_it = |&own: &usize| {
                self.noted[own].is_like(read, tube) && self.noted[own].source != Source::Guessed
            };
            let is_the_same = |own: &usize| is_it(own) && self.noted[*own].obstacle.until == read.until;
            let own = (0..known).find(is_the_same).or((0..known).find(is_it)).unwrap_or_else(|| {
                self.noted.push(Noted::new(Obstacle { tubes: vec![tube], ..read.clone() }, Source::Seen));
                self.noted.len() - 1
            });
            self.noted[own].lifted_at = None;
            own
        };
        read.tubes.iter().map(note).collect()
    }

    /// `renumber` gives each tube's new number, if it stays.
    pub fn renumber(&mut self, renumber: impl Fn(usize) -> Option<usize>) {
        let renumbered = |noted: &Noted| {
            Some(Noted {
                obstacle: noted.obstacle.renumbered(&renumber)?,
                refused_from: None,
                ..noted.clone()
            })
        };
        self.noted = self.noted.iter().filter_map(renumbered).collect();
    }
}

/// Whether the game has done what the obstacle forbids, or shows what it covered.
fn is_defied(obstacle: &Obstacle, before: &Draft, after: &Draft) -> bool {
    let pairs = obstacle.tubes.iter().filter_map(|&tube| {
        let index = tube.checked_sub(1)?;
        before.tubes().get(index).zip(after.tubes().get(index))
    });
    pairs.into_iter().any(|(before, after)| {
        let is_covered = |units: &[_]| units.last().is_some_and(ColorName::is_hidden);
        match obstacle.effect {
            EffectName::Shut => after.len() != before.len() || is_covered(before) && !is_covered(after),
            EffectName::NoPour => after.len() < before.len(),
            EffectName::Only => after.len() > before.len() && after.last() != obstacle.color.as_ref(),
            EffectName::Ends => false,
        }
    })
}
