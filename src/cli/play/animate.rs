//! Replays a solution.

use std::io::{self, IsTerminal, Write};
use std::time::Duration;

use anyhow::Result;
use crossterm::event::KeyCode;

use super::screen::{Input, Screen};
use crate::cli::advice;
use crate::cli::canvas::{Canvas, Marks};
use crate::guide::{Event, Guide, Opening, View};
use crate::level::{Draft, Solution};
use crate::search::Status;

const HELP: &str = " Space pause  ← → step  Esc skip  Q quit";
const SLIDE_TIME: Duration = Duration::from_millis(300);
const POUR_TIME: Duration = Duration::from_millis(800);
const TEXT_ROWS: usize = 4;

pub enum Ending {
    Over,
    /// The viewer wants no more animations.
    Quit,
    Interrupted,
}

/// On a terminal, plays the moves one by one and leaves the screen as it was. Elsewhere, prints the
/// board before each move and after the last.
pub fn animate(level: &Draft, solution: &Solution) -> Result<Ending> {
    let opening = Opening { solution: Some(solution.into()), ..level.clone().into() };
    let (guide, _) = Guide::default().step(Event::Open(opening.into()), 0.0)?;
    let total = guide.view().game.map_or(0, |game| game.steps.len());
    let after = |moves: usize| guide.step(Event::Seek { to: moves }, 0.0).map(|(guide, _)| guide.view());
    if total == 0 {
        return Ok(Ending::Over);
    }
    let frame =
        |played: usize, canvas: Canvas| after(played).map(|view| frame(&view, total, solution, canvas));
    if !io::stdout().is_terminal() {
        for played in 0..=total {
            writeln!(io::stdout(), "{}\n", frame(played, Canvas::PLAIN)?.join("\n"))?;
        }
        return Ok(Ending::Over);
    }
    let (screen, mut played, mut is_paused) = (Screen::open()?, 0, false);
    let pace = match level {
        Draft::Tubes(_) => POUR_TIME,
        Draft::Tiles(_) => SLIDE_TIME,
    };
    loop {
        let mut lines = frame(played, Canvas::on_screen(screen.size(), TEXT_ROWS))?;
        lines.extend([String::new(), HELP.into()]);
        screen.show(&lines)?;
        match screen.input(if is_paused { Duration::MAX } else { pace })? {
            Input::Interrupt => return Ok(Ending::Interrupted),
            Input::Quit => return Ok(Ending::Quit),
            Input::Key(KeyCode::Esc) => return Ok(Ending::Over),
            Input::Timeout if played == total => return Ok(Ending::Over),
            Input::Timeout => played += 1,
            Input::Key(KeyCode::Char(' ')) => is_paused = !is_paused,
            Input::Key(KeyCode::Right) => (played, is_paused) = (total.min(played + 1), true),
            Input::Key(KeyCode::Left) => (played, is_paused) = (played.saturating_sub(1), true),
            _ => {}
        }
    }
}

fn frame(view: &View, total: usize, solution: &Solution, canvas: Canvas) -> Vec<String> {
    let played = view.game.as_ref().map_or(0, |game| game.cursor);
    let step = advice::next_step(view).filter(|_| played < total);
    let title = match step {
        Some(step) => format!(" Move {} of {total}: {}", played + 1, advice::step(step)),
        None if solution.status() == Status::Reveal => " Now read the board again".into(),
        None => " Solved".into(),
    };
    [title, String::new()].into_iter().chain(canvas.board(view, Marks { step, ..Marks::default() })).collect()
}
