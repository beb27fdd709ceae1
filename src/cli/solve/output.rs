//! Answers on standard output, and progress and warnings on standard error.

use std::io::{self, BufWriter, Stdout, Write};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use indicatif::ProgressBar;
use serde::Serialize;

use crate::cli::text::{json, printable};

/// A batch of small levels would spend more time writing line by line than solving.
const BUFFER_BYTES: usize = 1 << 16;
/// A search this old is no longer one of a quick batch, whose answers may wait.
const QUICK: Duration = Duration::from_millis(20);

pub struct Output(Mutex<Streams>);

struct Streams {
    answers: BufWriter<Stdout>,
    progress: Option<ProgressBar>,
}

impl Output {
    pub fn new() -> Self {
        Self(Mutex::new(Streams {
            answers: BufWriter::with_capacity(BUFFER_BYTES, io::stdout()),
            progress: None,
        }))
    }

    fn streams(&self) -> MutexGuard<'_, Streams> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn without_progress(&self) -> MutexGuard<'_, Streams> {
        let mut streams = self.streams();
        if let Some(progress) = streams.progress.take() {
            progress.finish_and_clear();
        }
        streams
    }

    pub fn json(&self, answer: &impl Serialize) -> io::Result<()> {
        writeln!(self.without_progress().answers, "{}", json(answer)?)
    }

    pub fn text(&self, answer: &str) -> io::Result<()> {
        writeln!(self.without_progress().answers, "{}", printable(answer))
    }

    pub fn warn(&self, message: &str) -> io::Result<()> {
        self.flush()?;
        writeln!(io::stderr(), "{}", printable(message))
    }

    pub fn flush(&self) -> io::Result<()> {
        self.without_progress().answers.flush()
    }

    /// A failed write is left for the next answer to report.
    pub fn progress(&self, age: Duration, line: impl FnOnce() -> String) {
        if age >= QUICK {
            let mut streams = self.streams();
            let _ = streams.answers.flush();
            streams.progress.get_or_insert_with(ProgressBar::new_spinner).set_message(line());
        }
    }
}
