//! Questions about a draft's pieces that do not depend on the rules. A sliding board has no tubes,
//! colours or obstacles, so callers need not ask which puzzle they have.

use super::draft::Draft;
use super::tiles::TileDraft;
use super::tubes::{ColorName, Obstacle, TubeDraft, Until};
use crate::tubes::{Landing, Outlet, Rules};

impl Draft {
    fn tube_draft(&self) -> Option<&TubeDraft> {
        match self {
            Self::Tubes(draft) => Some(draft),
            Self::Tiles(_) => None,
        }
    }

    pub(crate) fn changed(mut self, change: impl FnOnce(&mut TubeDraft)) -> Self {
        if let Some(draft) = self.tube_draft_mut() {
            change(draft);
        }
        self
    }

    fn tube_draft_mut(&mut self) -> Option<&mut TubeDraft> {
        match self {
            Self::Tubes(draft) => Some(draft),
            Self::Tiles(_) => None,
        }
    }

    pub(crate) fn tubes(&self) -> &[Vec<ColorName>] {
        self.tube_draft().map_or(&[], |draft| &draft.tubes)
    }

    pub(crate) fn capacities(&self) -> Vec<usize> {
        self.tube_draft().and_then(|draft| draft.all_capacities().ok()).unwrap_or_default()
    }

    pub(crate) fn units(&self) -> usize {
        self.tubes().iter().map(Vec::len).sum()
    }

    /// Its tubes and units, or its tiles, as a measure of its size in a message.
    pub(crate) fn pieces(&self) -> usize {
        match self {
            Self::Tubes(draft) => draft.tubes.len() + self.units(),
            Self::Tiles(draft) => draft.tiles.len(),
        }
    }

    pub(crate) fn rules(&self) -> Rules {
        self.tube_draft().and_then(|draft| draft.rules).unwrap_or_default()
    }

    pub(crate) fn lands_anywhere(&self) -> bool {
        self.tube_draft().is_some_and(|draft| draft.landing == Some(Landing::Any))
    }

    pub(crate) fn with_landing(self, landing: Landing) -> Self {
        self.changed(|draft| draft.landing = (landing != Landing::default()).then_some(landing))
    }

    pub(crate) fn is_sealed(&self) -> bool {
        self.tube_draft().is_some_and(|draft| draft.sealed == Some(true))
    }

    pub(crate) fn obstacles(&self) -> &[Obstacle] {
        self.tube_draft().and_then(|draft| draft.obstacles.as_deref()).unwrap_or_default()
    }

    pub(crate) fn pours_from_bottom(&self) -> bool {
        self.tube_draft().is_some_and(|draft| draft.pour_from == Some(Outlet::Bottom))
    }

    /// Of each unit that shows and each obstacle that names one, with repeats.
    pub(crate) fn colors(&self) -> impl Iterator<Item = &ColorName> {
        let named = self.obstacles().iter().flat_map(Obstacle::colors);
        self.tubes().iter().flatten().chain(named).filter(|color| !color.is_hidden())
    }

    /// Games deal each tube full or empty.
    pub(crate) fn looks_dealt(&self) -> bool {
        self.tubes()
            .iter()
            .zip(self.capacities())
            .all(|(tube, capacity)| tube.is_empty() || tube.len() == capacity)
    }

    /// Whether both have the same tubes or the same grid, whatever is in them.
    pub(crate) fn has_frame_of(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::Tubes(_), Self::Tubes(_)) => self.capacities() == other.capacities(),
            (Self::Tiles(own), Self::Tiles(other)) => (own.width, own.height) == (other.width, other.height),
            (Self::Tubes(_) | Self::Tiles(_), _) => false,
        }
    }

    /// Changes the colour of a unit, given by its tube's index and its height, if there is one.
    pub(crate) fn paint(&mut self, (tube, height): (usize, usize), color: &ColorName) {
        if let Some(draft) = self.tube_draft_mut()
            && let Some(unit) = draft.tubes.get_mut(tube).and_then(|units| units.get_mut(height))
        {
            *unit = color.clone();
        }
    }

    /// This level's frame and settings, with the other's units or tiles.
    pub(crate) fn with_pieces_of(&self, other: &Self) -> Self {
        match (self, other) {
            (Self::Tubes(own), Self::Tubes(other)) => {
                Self::Tubes(TubeDraft { tubes: other.tubes.clone(), ..own.clone() })
            }
            (Self::Tiles(own), Self::Tiles(other)) => {
                Self::Tiles(TileDraft { tiles: other.tiles.clone(), ..own.clone() })
            }
            (Self::Tubes(_) | Self::Tiles(_), _) => other.clone(),
        }
    }

    pub(crate) fn with_rules(self, rules: Rules) -> Self {
        self.changed(|draft| draft.rules = Some(rules))
    }

    pub(crate) fn with_obstacles(self, obstacles: Vec<Obstacle>) -> Self {
        self.changed(|draft| draft.obstacles = Some(obstacles).filter(|list| !list.is_empty()))
    }

    pub(crate) fn with_obstacles_of(self, other: &Self) -> Self {
        self.with_obstacles(other.obstacles().to_vec())
            .changed(|draft| draft.sealed = other.is_sealed().then_some(true))
    }

    pub(crate) fn without_obstacles(&self) -> Self {
        self.clone().changed(|draft| (draft.obstacles, draft.sealed) = (None, None))
    }

    pub(crate) fn recolored(&self, mut rename: impl FnMut(&ColorName) -> ColorName) -> Self {
        self.clone().changed(|draft| {
            let named = draft.obstacles.iter_mut().flatten().flat_map(|obstacle| {
                let awaited =
                    if let Some(Until::Color(color)) = &mut obstacle.until { Some(color) } else { None };
                obstacle.color.iter_mut().chain(awaited)
            });
            let colors = draft.tubes.iter_mut().flatten().chain(named);
            colors.filter(|color| !color.is_hidden()).for_each(|color| *color = rename(color));
        })
    }

    /// With its colours numbered as they come, so that two readings of one position are equal.
    pub(crate) fn numbered(&self) -> Self {
        let mut met: Vec<ColorName> = Vec::new();
        self.recolored(|color| {
            let number = met.iter().position(|known| known == color).unwrap_or(met.len());
            met.extend((number == met.len()).then(|| color.clone()));
            ColorName::Number(number as i64)
        })
    }
}
