//! Takes in whole boards: one that is opened, shown in a picture, or corrected.

use serde_json::Value;

use super::Guide;
use super::event::{Opening, Reading};
use super::game::{Course, Game, Origin, Relation, Reshape, Update};
use super::record::{Change, Doubt, Facts, Record};
use crate::level::{Draft, Error, ErrorCode, Level};

/// The reason of a reading that would have a solution with one more tube.
const TUBE_COUNT: &str = "tube-count";

/// Why a board is no level, where the player can mend that.
fn problem_of(level: &Draft) -> Result<Option<String>, Error> {
    match Level::new(level) {
        Err(error) if error.code == ErrorCode::TooLarge => Err(error),
        checked => Ok(checked.err().map(|error| error.message)),
    }
}

fn is_sure(facts: &Facts) -> bool {
    facts.doubts.is_empty() && facts.draft.as_ref().is_none_or(|draft| Level::new(draft).is_ok())
}

impl Guide {
    /// Why the latest board is no level. The game waits until it is mended or taken back.
    pub(super) fn problem(&self) -> Option<String> {
        Level::new(self.draft.as_ref()?).err().map(|error| error.message)
    }

    pub(super) fn open(&mut self, opening: Opening) -> Result<(), Error> {
        let Reading { level, layout, .. } = opening.reading.clone();
        let is_level = problem_of(&level)?.is_none();
        (self.doubts, self.layout) = (opening.reading.all_doubts(), layout.unwrap_or_default());
        (self.game, self.live) = (is_level.then(|| Game::open(opening)).transpose()?, None);
        self.draft = (!is_level).then_some(level);
        self.record = Record::of(&self.facts());
        Ok(())
    }

    /// The game as it was before a picture that is still in doubt, which must teach it nothing.
    fn game_before_doubt(&self, record: &Record) -> Result<Option<Option<Game>>, Error> {
        record.before_doubted_picture(is_sure).map(|facts| self.game_of(&facts)).transpose()
    }

    pub(super) fn drop_doubted_picture(&mut self) -> Result<(), Error> {
        if let Some(earlier) = self.game_before_doubt(&self.record)? {
            self.game = earlier;
        }
        (self.doubts, self.draft) = (Vec::new(), None);
        Ok(())
    }

    pub(super) fn show(&mut self, reading: Reading) -> Result<(), Error> {
        let (mut doubts, Reading { level, layout, .. }) = (reading.all_doubts(), reading);
        let sure = match self.game_before_doubt(&self.record)? {
            Some(earlier) => earlier,
            None => self.game.clone().filter(|_| self.doubts.is_empty()),
        };
        if problem_of(&level)?.is_some() {
            (self.game, self.draft) = (sure.or(self.game.take()), Some(level));
        } else {
            let is_clear = doubts.iter().all(|doubt| doubt.code == TUBE_COUNT);
            let game = self.meet_picture(
                sure.as_ref(),
                &level,
                if is_clear { Origin::Picture } else { Origin::DoubtedPicture },
            )?;
            // A sure reading of this very level has shown how many tubes it has.
            if sure.is_some_and(|sure| {
                sure.notes.number == game.notes.number && sure.history.now().has_frame_of(&level)
            }) {
                doubts.retain(|doubt| doubt.code != TUBE_COUNT);
            }
            (self.game, self.draft) = (Some(game), None);
        }
        (self.doubts, self.layout) = (doubts, layout.unwrap_or_default());
        self.write(Change::Picture);
        Ok(())
    }

    /// A game that rests on a doubted reading goes on only if the picture bears that reading out.
    fn meet_picture(&self, sure: Option<&Game>, level: &Draft, origin: Origin) -> Result<Game, Error> {
        let Some(doubted) = self.game.as_ref().filter(|_| !self.doubts.is_empty()) else {
            return Ok(Game::meet(sure, level, origin)?.game);
        };
        let update = Game::meet(Some(doubted), level, origin)?;
        if matches!(update.relation, Relation::Same | Relation::Planned) {
            return Ok(update.game);
        }
        let Update { mut game, relation, .. } = Game::meet(sure, level, origin)?;
        if relation == Relation::NewLevel {
            game.notes.number = game.notes.number.max(update.game.notes.number);
        }
        Ok(game)
    }

    /// Each edit applies to the game as it was before the first, so that a board that happened to add up
    /// half way costs no moves.
    pub(super) fn correct(&mut self, level: Draft, layout: Option<Value>) -> Result<(), Error> {
        let is_level = problem_of(&level)?.is_none();
        if layout.as_ref().is_none_or(|layout| *layout == self.layout)
            && self.board_to_edit().is_ok_and(|own| own == level)
        {
            return Ok(());
        }
        if self.game.as_ref().is_some_and(|game| game.offset < 0) {
            self.alter(Change::Correction, Game::go_to_shown)?;
        }
        if is_level {
            let earlier = self.record.before_edits();
            let misread =
                self.game_before_doubt(&earlier)?.filter(|_| earlier.last_change() == Some(Change::Picture));
            self.game = Some(match (misread, self.game_of(&earlier.facts())?) {
                (None, Some(mut game)) => game.correct(&level).map(|()| game)?,
                (before, _) => {
                    let mut game =
                        Game::meet(before.flatten().as_ref(), &level, Origin::DoubtedPicture)?.game;
                    game.adopt_settings(&level);
                    game
                }
            });
        }
        (self.draft, self.layout) = (Some(level), layout.unwrap_or(self.layout.take()));
        self.write(Change::Correction);
        Ok(())
    }

    fn board_to_edit(&self) -> Result<Draft, Error> {
        let shown = |game: &Game| {
            Course::new(game).timeline[game.made().saturating_add_signed(game.offset.min(0))].draft()
        };
        let draft = self.draft.clone().filter(|_| self.game.as_ref().is_none_or(|game| game.offset >= 0));
        draft.or_else(|| self.game.as_ref().map(shown)).ok_or_else(super::no_game)
    }

    /// `reshape` gets the capacities, and says what to do if that can be done.
    fn reshape(
        &mut self,
        reshape: impl FnOnce(&[usize]) -> Option<Reshape>,
        layout: Option<Value>,
    ) -> Result<(), Error> {
        let mut level = self.board_to_edit()?;
        let reshape = reshape(&level.capacities()).ok_or_else(|| {
            ErrorCode::BadRequest.because("The board has no such place. Tubes count from 1.")
        })?;
        reshape.apply(&mut level);
        let renumbered = |doubt: &Doubt| {
            let tubes = doubt.tubes.iter().filter_map(|&tube| reshape.new_number(tube)).collect();
            Doubt { tubes, ..doubt.clone() }
        };
        self.doubts = self.doubts.iter().map(renumbered).collect();
        self.correct(level, layout)
    }

    pub(super) fn add_tube(
        &mut self,
        tube: usize,
        capacity: Option<usize>,
        layout: Option<Value>,
    ) -> Result<(), Error> {
        let insert = |capacities: &[usize]| {
            let (index, largest) = (tube.checked_sub(1)?, *capacities.iter().max()?);
            (index <= capacities.len())
                .then(|| Reshape::Insert(index, Vec::new(), capacity.unwrap_or(largest)))
        };
        self.reshape(insert, layout)
    }

    pub(super) fn remove_tube(&mut self, tube: usize, layout: Option<Value>) -> Result<(), Error> {
        self.reshape(
            |capacities| (1..=capacities.len()).contains(&tube).then(|| Reshape::Remove(tube - 1)),
            layout,
        )
    }

    pub(super) fn check(&mut self, code: Option<&str>) {
        self.doubts.retain(|doubt| code.is_some_and(|code| code != doubt.code));
        self.write(Change::Check);
    }
}
