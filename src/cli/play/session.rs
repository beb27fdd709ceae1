//! What each key does to a game.

use std::path::PathBuf;
use std::time::Duration;

use anyhow::{Context, Result};
use crossterm::event::KeyCode;

use super::save;
use crate::cli::canvas::{Canvas, Marks};
use crate::cli::driver::Driver;
use crate::cli::text::{counted, printable};
use crate::cli::{advice, files};
use crate::guide::{Advice, Event, Opening, View};
use crate::level::tiles::TileDraft;
use crate::level::{Draft, Move};

const HINT_TIME: Duration = Duration::from_secs(1);
/// The rows of a frame that are not the board.
pub const TEXT_ROWS: usize = 6;

pub struct Session {
    pub driver: Driver,
    /// The game that a new or loaded one took the place of, for an undo to bring back.
    replaced: Option<Driver>,
    pub message: String,
    pub wants_hint: bool,
    save_path: PathBuf,
    keys_move_blank: bool,
    lifted: Option<usize>,
    cursor: Option<usize>,
    /// The start of a tube's number.
    typed: Option<usize>,
}

fn open(opening: Opening) -> Result<Driver> {
    let mut driver = Driver::new(HINT_TIME)?;
    driver.send(Event::Open(opening.into()))?;
    Ok(driver)
}

impl Session {
    pub fn new(opening: Opening, save_path: PathBuf, keys_move_blank: bool) -> Result<Self> {
        let (driver, (replaced, message, wants_hint, lifted, cursor, typed)) =
            (open(opening)?, Default::default());
        Ok(Self { driver, replaced, message, wants_hint, save_path, keys_move_blank, lifted, cursor, typed })
    }

    /// The move count, the board and the message.
    pub fn frame(&self, canvas: Canvas) -> Vec<String> {
        let view = self.driver.view();
        let step = advice::next_step(&view).filter(|_| self.wants_hint);
        let mut lines =
            vec![format!(" Moves: {}", view.game.as_ref().map_or(0, |game| game.made)), String::new()];
        lines.extend(canvas.board(&view, Marks { step, lifted: self.lifted, cursor: self.cursor }));
        lines.extend([String::new(), format!(" {}", printable(&self.status(&view)).replace('\n', " "))]);
        lines
    }

    fn status(&self, view: &View) -> String {
        let Some(game) = view.game.as_ref().filter(|_| self.message.is_empty()) else {
            return self.message.clone();
        };
        match view.advice {
            Advice::Won { .. } => {
                let par = game
                    .par
                    .filter(|&par| par < game.made)
                    .map(|par| format!(" The shortest way takes {par}."));
                format!("Solved in {}!{}", counted(game.made, "move"), par.unwrap_or_default())
            }
            Advice::LastMoveMade => "Sorted, if the board was read right.".into(),
            Advice::Move if self.wants_hint => {
                let cost = advice::cost(view).map_or(String::new(), |cost| format!(" {cost}"));
                format!("Hint: {}{cost}", advice::advice(view).unwrap_or_default())
            }
            _ if self.wants_hint => advice::advice(view).unwrap_or_default(),
            _ if game.legal.is_empty() => "No move is left. Undo or restart.".into(),
            _ => String::new(),
        }
    }

    pub fn help(&self) -> [String; 2] {
        let moving = match self.driver.view().level {
            Some(Draft::Tiles(_)) if self.keys_move_blank => " Arrows or WASD move the blank",
            Some(Draft::Tiles(_)) => " Arrows or WASD slide a tile",
            _ => " Type two tubes' numbers, or pick them with ← → and Enter",
        };
        [moving, " U undo  H hint  R restart  N new  V save  L load  Q quit"].map(String::from)
    }

    pub fn replace(&mut self, opening: Opening) -> Result<()> {
        self.replaced = Some(std::mem::replace(&mut self.driver, open(opening)?));
        (self.message, self.cursor) = Default::default();
        self.put_down();
        Ok(())
    }

    fn put_down(&mut self) {
        (self.wants_hint, self.lifted, self.typed) = Default::default();
    }

    pub fn awaits_a_digit(&self) -> bool {
        self.typed.is_some()
    }

    pub fn press(&mut self, key: KeyCode) {
        self.message.clear();
        let view = self.driver.view();
        let done = match (key, &view.level) {
            (KeyCode::Char('u' | 'z') | KeyCode::Backspace, _) => self.undo(&view),
            (KeyCode::Char('r'), _) => self.go_back(Event::Restart),
            (KeyCode::Char('h'), _) => return self.wants_hint = true,
            (KeyCode::Char('v'), _) => save::write(&view, &self.save_path)
                .map(|()| format!("Saved to {}.", self.save_path.display())),
            (KeyCode::Char('l'), _) => self.load(),
            (_, Some(Draft::Tiles(level))) => {
                let tile = tile_for(key, level, self.keys_move_blank);
                return tile.into_iter().for_each(|tile| self.play(Move::Slide { tile }));
            }
            (_, level) => {
                return self.press_at_tubes(key, level.as_ref().map_or(0, |level| level.tubes().len()));
            }
        };
        self.message = done.unwrap_or_else(|error| format!("{error:#}"));
    }

    fn press_at_tubes(&mut self, key: KeyCode, count: usize) {
        let (typed, cursor) = (self.typed.take(), self.cursor);
        match key {
            KeyCode::Char(digit @ '0'..='9') => {
                let number = typed.unwrap_or(0) * 10 + usize::from(digit as u8 - b'0');
                if number * 10 <= count {
                    self.typed = Some(number);
                    self.message = format!("Tube {number}… Type the next digit, or Enter.");
                } else {
                    self.pick(number, count);
                }
            }
            KeyCode::Enter | KeyCode::Char(' ' | '\n' | ',') => {
                typed.or(cursor).into_iter().for_each(|number| self.pick(number, count))
            }
            KeyCode::Left | KeyCode::Char('a') => {
                self.cursor = Some(cursor.filter(|&tube| tube > 1).map_or(count, |tube| tube - 1))
            }
            KeyCode::Right | KeyCode::Char('d') => {
                self.cursor = Some(cursor.filter(|&tube| tube < count).map_or(1, |tube| tube + 1))
            }
            KeyCode::Esc => self.lifted = None,
            _ => {}
        }
    }

    fn pick(&mut self, number: usize, count: usize) {
        if !(1..=count).contains(&number) {
            self.message = format!("There is no tube {number}. They go from 1 to {count}.");
            return;
        }
        match self.lifted.take() {
            None => {
                let view = self.driver.view();
                match view.game.iter().flat_map(|game| &game.stuck).find(|refusal| refusal.tube == number) {
                    Some(refusal) => {
                        self.message = refusal.message(view.colors.iter().map(|swatch| &swatch.color))
                    }
                    None => self.lifted = Some(number),
                }
            }
            Some(from) if from == number => {}
            Some(from) => self.play(Move::Pour { from, to: number }),
        }
    }

    fn play(&mut self, action: Move) {
        match self.driver.send(Event::Move { action }) {
            Ok(()) => self.put_down(),
            Err(error) => self.message = error.message,
        }
    }

    fn undo(&mut self, view: &View) -> Result<String> {
        if view.undo.is_some() {
            return self.go_back(Event::Undo { moves: None });
        }
        let Some(earlier) = self.replaced.take() else { return Ok("This is the start.".into()) };
        (self.driver, self.cursor) = (earlier, None);
        self.put_down();
        Ok("Back in the game before.".into())
    }

    fn go_back(&mut self, event: Event) -> Result<String> {
        self.put_down();
        self.driver.send(event)?;
        Ok(String::new())
    }

    fn load(&mut self) -> Result<String> {
        let name = self.save_path.display().to_string();
        let opening = save::read(&files::read(&self.save_path)?)?;
        self.replace(opening.with_context(|| format!("{name} is not a saved game."))?)?;
        Ok(format!("Loaded {name}."))
    }
}

/// The tile beside the blank that a key slides, if there is one.
fn tile_for(key: KeyCode, level: &TileDraft, keys_move_blank: bool) -> Option<u16> {
    let (down, across) = match key {
        KeyCode::Up | KeyCode::Char('w') => (-1, 0),
        KeyCode::Down | KeyCode::Char('s') => (1, 0),
        KeyCode::Left | KeyCode::Char('a') => (0, -1),
        KeyCode::Right | KeyCode::Char('d') => (0, 1),
        _ => return None,
    };
    let (blank, sign) =
        (level.tiles.iter().position(|&tile| tile == 0)?, if keys_move_blank { 1 } else { -1 });
    let row = level.tiles.chunks(level.width).nth((blank / level.width).checked_add_signed(sign * down)?)?;
    row.get((blank % level.width).checked_add_signed(sign * across)?).copied()
}
