//! What `decant phone` prints, each thing once, and the key that answers its questions.

use std::io::{self, Write};
use std::sync::Once;
use std::sync::atomic::{AtomicBool, Ordering};
use std::thread;
use std::time::Duration;

use anyhow::Result;

use super::screen::Question;
use crate::cli::advice;
use crate::cli::canvas::{Canvas, Marks};
use crate::cli::text::printable;
use crate::guide::{Advice, Event, Guide, View, Visibility};
use crate::level::Level;

static IS_ENTER_PRESSED: AtomicBool = AtomicBool::new(false);

#[derive(Default)]
pub struct Commentary {
    level: Option<u32>,
    advice: Option<(u32, String)>,
    warning: String,
    /// The warning ends in a question.
    is_asking: bool,
}

impl Commentary {
    /// Whether the player has just said yes to the question that stands.
    pub fn is_accepted(&self) -> bool {
        self.is_asking && IS_ENTER_PRESSED.swap(false, Ordering::Relaxed)
    }

    pub fn tell(&mut self, view: &View, question: Option<&Question>) -> Result<()> {
        let (warning, is_asking) = match question {
            _ if view.live.is_none_or(|live| live.sight != Visibility::Lost) => (String::new(), false),
            Some(question) => worded(question)?,
            None => ("No board is in sight. Close any advert, or start the next level.".into(), false),
        };
        if warning != self.warning && !warning.is_empty() {
            if is_asking {
                listen_anew();
            }
            writeln!(io::stderr(), "{}", printable(&warning))?;
        }
        (self.warning, self.is_asking) = (warning, is_asking);
        Ok(self.advise(view)?)
    }

    fn advise(&mut self, view: &View) -> io::Result<()> {
        let Some(game) = view.game.as_ref().filter(|_| view.advice != Advice::Solving) else { return Ok(()) };
        if self.level.replace(game.number) != Some(game.number) {
            // It shows how the tubes are numbered.
            writeln!(io::stdout(), "{}\n", drawn(view))?;
        }
        let Some(mut line) = advice::advice(view) else { return Ok(()) };
        if view.advice == Advice::Move {
            let cost = advice::cost(view).map_or(String::new(), |cost| cost + "\n");
            line = format!("{cost}{}. {line}", game.earlier + game.cursor + 1);
        }
        let told = (game.number, line);
        if self.advice.as_ref() != Some(&told) {
            writeln!(io::stdout(), "{}", printable(&told.1))?;
            self.advice = Some(told);
        }
        Ok(())
    }
}

fn drawn(view: &View) -> String {
    Canvas::PLAIN.board(view, Marks::default()).join("\n")
}

/// Also says whether the board can be accepted.
fn worded(Question { placed, doubts, .. }: &Question) -> Result<(String, bool)> {
    let cause = match doubts.first() {
        Some(doubt) => format!("Not sure of the board. {}", doubt.message),
        None => "This does not look like the game as it could be played. Close any dialog or advert.".into(),
    };
    let board =
        drawn(&Guide::default().step(Event::Open(Box::new(placed.level.clone().into())), 0.0)?.0.view());
    let is_level = Level::new(&placed.level).is_ok();
    let remedy = match is_level {
        true => "If this is your board, press Enter.",
        false => "It does not add up. To correct it, give a screenshot to Decant's side panel or its page.",
    };
    Ok((format!("{cause}\n{board}\n{remedy}"), is_level))
}

/// Forgets any earlier Enter. Input is left alone until there is a question, since reading it would
/// stop a job in the background.
fn listen_anew() {
    static START: Once = Once::new();
    START.call_once(|| {
        thread::spawn(|| {
            io::stdin()
                .lines()
                .map_while(Result::ok)
                .for_each(|_| IS_ENTER_PRESSED.store(true, Ordering::Relaxed));
        });
        // Long enough to read what was typed ahead.
        thread::sleep(Duration::from_millis(100));
    });
    IS_ENTER_PRESSED.store(false, Ordering::Relaxed);
}
