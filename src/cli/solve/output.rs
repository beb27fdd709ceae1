//! Answers on standard output, and progress and warnings on standard error.

use std::io::{self, BufWriter, IsTerminal, Stdout, Write};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use serde::Serialize;

use super::wording;
use crate::cli::text::printable;
use crate::search::Progress;

/// A batch of small levels would spend more time writing line by line than solving.
const BUFFER_BYTES: usize = 1 << 16;
const PROGRESS_INTERVAL: Duration = Duration::from_millis(200);
/// A search this old is no longer one of a quick batch, whose answers may wait.
const QUICK: Duration = Duration::from_millis(20);

pub struct Output(Mutex<Streams>);

struct Streams {
    answers: BufWriter<Stdout>,
    is_watched: bool,
    /// The length of the progress line on the screen, and the search's age when it was drawn.
    shown: (usize, Duration),
}

impl Output {
    pub fn new() -> Self {
        let answers = BufWriter::with_capacity(BUFFER_BYTES, io::stdout());
        Self(Mutex::new(Streams {
            answers,
            is_watched: io::stderr().is_terminal(),
            shown: Default::default(),
        }))
    }

    fn streams(&self) -> MutexGuard<'_, Streams> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn without_progress(&self) -> io::Result<MutexGuard<'_, Streams>> {
        let mut streams = self.streams();
        match std::mem::take(&mut streams.shown).0 {
            0 => {}
            width => write!(io::stderr(), "\r{:width$}\r", "")?,
        }
        Ok(streams)
    }

    pub fn json(&self, answer: &impl Serialize) -> io::Result<()> {
        let answers = &mut self.without_progress()?.answers;
        serde_json::to_writer(&mut *answers, answer)?;
        writeln!(answers)
    }

    pub fn text(&self, answer: &str) -> io::Result<()> {
        writeln!(self.without_progress()?.answers, "{}", printable(answer))
    }

    pub fn warn(&self, message: &str) -> io::Result<()> {
        self.flush()?;
        writeln!(io::stderr(), "{}", printable(message))
    }

    pub fn flush(&self) -> io::Result<()> {
        self.without_progress()?.answers.flush()
    }

    /// A failed write is left for the next answer to report.
    pub fn progress(&self, progress: Progress, age: Duration) {
        if age < QUICK {
            return;
        }
        let mut streams = self.streams();
        let _ = streams.answers.flush();
        let (width, drawn_at) = streams.shown;
        if streams.is_watched && age >= drawn_at + PROGRESS_INTERVAL {
            let line = format!("{:width$}", wording::progress(progress, age));
            let _ = write!(io::stderr(), "\r{line}");
            streams.shown = (line.len(), age);
        }
    }
}
