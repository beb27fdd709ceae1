//! What the player says of hidden units.

use super::history::Past;
use super::memory;
use super::{Course, Game};
use crate::guide::event::Uncovered;
use crate::guide::record::{Link, Place, Source, Unit};
use crate::level::palette::{self, Swatch};
use crate::level::tubes::ColorName;
use crate::level::{Draft, Error, ErrorCode, Level};

fn impossible() -> Error {
    ErrorCode::BadLevel.because("That would leave a colour with too many units. Check the tube again.")
}

/// The places of a tube's first units to pour, the very first first.
fn outgoing(level: &Draft, tube: usize) -> Vec<Place> {
    let heights = 0..level.tubes().get(tube).map_or(0, Vec::len);
    let places = heights.map(|height| (tube, height));
    if level.pours_from_bottom() { places.collect() } else { places.rev().collect() }
}

impl Game {
    pub fn uncover(&mut self, answer: &Uncovered) -> Result<(), Error> {
        let tube = answer.tube.wrapping_sub(1);
        if let Some(along) = answer.along.filter(|&along| along > 0) {
            self.pour_along(tube, along)?;
        }
        if let Some(color) = answer.color.as_ref().filter(|color| !color.is_hidden()) {
            let shown = outgoing(self.history.now(), tube);
            self.tell(shown.get(..answer.depth.unwrap_or(1)).ok_or_else(impossible)?, color, |_| {})?;
        }
        // Whoever counts the units that went along has said that the others stayed.
        if answer.along.is_some() && self.left_behind().is_some_and(|(own, ..)| own == tube) {
            self.rulebook.pours_hidden = Some(false);
        }
        self.carry_along();
        Ok(())
    }

    /// The last pour from the tube took this many more units than showed.
    fn pour_along(&mut self, tube: usize, along: usize) -> Result<(), Error> {
        let pour = self.last_pour_from(tube).filter(|_| self.room_along(tube) >= along).ok_or_else(|| {
            ErrorCode::BadRequest
                .because("The last pour from that tube cannot have taken that many units along.")
        })?;
        self.rulebook.pours_hidden = Some(true);
        self.tell(&outgoing(self.history.now(), tube)[..along], &pour.color, |past| {
            if let Link::Pour { amount, .. } = &mut past.links[pour.index] {
                *amount += along;
            }
        })
    }

    /// Names units that the last board hid. If the game contradicts the memory, it has dealt anew.
    fn tell(
        &mut self,
        places: &[Place],
        color: &ColorName,
        also: impl FnOnce(&mut Past),
    ) -> Result<(), Error> {
        let (origins, board) = (self.history.origins(), self.history.last_board().1);
        let places: Vec<Place> = places.iter().map(|&(tube, height)| origins[tube][height]).collect();
        let shows_another = |&place: &Place| {
            memory::unit(board.tubes(), place).is_some_and(|unit| !unit.is_hidden() && unit != color)
        };
        if places.iter().any(shows_another) {
            return Err(
                ErrorCode::BadRequest.because("That unit was not hidden. Edit the board to change it.")
            );
        }
        let is_other =
            |&place: &Place| self.history.memory.get(place).is_some_and(|known| known.color != *color);
        let (is_contradicted, veil) = (places.iter().any(is_other), Course::new(self).veil());
        let told = self.history.changed(|past| {
            let is_stale = |known: &Unit| veil.contains(&known.place) || places.contains(&known.place);
            past.memory = past.memory.without(|known| is_contradicted && is_stale(known));
            places.iter().for_each(|&place| past.memory.learn(place, color, Source::Told));
            also(past);
        });
        self.adopt(told.ok_or_else(impossible)?);
        Ok(())
    }

    /// What the player has said of hidden units, and may have got wrong.
    pub fn answers(&self) -> Vec<&Unit> {
        let was_hidden = |place| {
            self.history
                .boards()
                .any(|board| memory::unit(board.tubes(), place).is_some_and(ColorName::is_hidden))
        };
        self.history
            .memory
            .units()
            .filter(|unit| unit.source == Source::Told && was_hidden(unit.place))
            .collect()
    }

    /// With no colour, the unit is unknown again. The moves end before the first that needed the old answer.
    pub fn change_answer(&mut self, place: Place, color: Option<&ColorName>) -> Result<(), Error> {
        if self.answers().iter().all(|unit| unit.place != place) {
            return Err(ErrorCode::BadRequest
                .because("No colour was given for that unit. Edit the board to change it."));
        }
        let mut past = self.history.past();
        past.memory = past.memory.without(|unit| unit.place == place);
        color.into_iter().for_each(|color| past.memory.learn(place, color, Source::Told));
        self.adopt(past.replayed_as_far_as_it_goes().ok_or_else(impossible)?);
        Ok(())
    }

    pub fn forget(&mut self) {
        let veil = Course::new(self).veil();
        let forget = |past: &mut Past| past.memory = past.memory.without(|known| veil.contains(&known.place));
        self.adopt(self.history.changed(forget).unwrap_or_else(|| self.history.clone()));
        (self.notes.redeals, self.notes.unfinished) = (true, Vec::new());
    }

    /// How many more units the last pour from the tube may have taken along.
    pub fn room_along(&self, tube: usize) -> usize {
        let Some(pour) = self.last_pour_from(tube) else { return 0 };
        let now = self.history.now();
        let may_go = |&&place: &&Place| {
            memory::unit(now.tubes(), place).is_some_and(|unit| unit.is_hidden() || *unit == pour.color)
        };
        outgoing(now, tube).iter().take_while(may_go).count().min(pour.room)
    }

    /// The colours that the counts allow for the tube's next unit: those met before, and new ones.
    pub fn possible_colors(&self, tube: usize) -> (Vec<ColorName>, Vec<Swatch>) {
        let now = self.history.now();
        let Some(&place) = outgoing(now, tube).first() else { return Default::default() };
        let is_possible = |color: &ColorName| {
            let mut level = now.clone();
            level.paint(place, color);
            Level::new(&level).is_ok()
        };
        let met = self.colors.iter().map(|swatch| swatch.color.clone()).filter(is_possible).collect();
        let new = palette::spares(&self.colors).into_iter().filter(|swatch| is_possible(&swatch.color));
        (met, new.collect())
    }

    /// The colours that the counts rule out for that unit only because of what the player has said.
    pub fn colors_used_up(&self, tube: usize) -> Vec<ColorName> {
        let (possible, _) = self.possible_colors(tube);
        let answers = self.answers();
        let was_given = |color: &ColorName| answers.iter().any(|unit| unit.color == *color);
        let met = self.colors.iter().map(|swatch| swatch.color.clone());
        met.filter(|color| !possible.contains(color) && was_given(color)).collect()
    }
}
