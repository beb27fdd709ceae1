//! The terminal, taken over for a game and handed back as it was.

use std::io::{self, Write};
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

use crossterm::event::{self, Event, KeyCode, KeyEventKind, KeyModifiers};
use crossterm::terminal::{
    self, Clear, ClearType, DisableLineWrap, EnableLineWrap, EnterAlternateScreen, LeaveAlternateScreen,
};
use crossterm::{cursor, execute, queue};

const LOOK_FOR_SIGNALS: Duration = Duration::from_millis(100);

static IS_TAKEN: AtomicBool = AtomicBool::new(false);
static IS_INTERRUPTED: AtomicBool = AtomicBool::new(false);

pub enum Input {
    /// Letters come in lower case.
    Key(KeyCode),
    Quit,
    Resize,
    Timeout,
}

pub struct Screen(());

impl Screen {
    pub fn open() -> io::Result<Self> {
        // A panic's message would be lost with the alternate screen.
        let report_panic = std::panic::take_hook();
        std::panic::set_hook(Box::new(move |panic| {
            restore();
            report_panic(panic);
        }));
        // This fails only where the command has a handler already, which keeps the process alive too.
        let _ = ctrlc::set_handler(|| IS_INTERRUPTED.store(true, Ordering::Relaxed));
        terminal::enable_raw_mode()?;
        IS_TAKEN.store(true, Ordering::Relaxed);
        let screen = Self(());
        execute!(io::stdout(), EnterAlternateScreen, DisableLineWrap, cursor::Hide)?;
        Ok(screen)
    }

    /// Columns and rows.
    pub fn size(&self) -> [usize; 2] {
        let (columns, rows) =
            terminal::size().ok().filter(|&(columns, rows)| columns > 0 && rows > 0).unwrap_or((80, 24));
        [columns.into(), rows.into()]
    }

    pub fn show(&self, lines: &[String]) -> io::Result<()> {
        let mut frame = Vec::new();
        for (row, line) in (0..).zip(lines).take(self.size()[1]) {
            queue!(frame, cursor::MoveTo(0, row))?;
            write!(frame, "{line}")?;
            queue!(frame, Clear(ClearType::UntilNewLine))?;
        }
        queue!(frame, Clear(ClearType::FromCursorDown))?;
        io::stdout().write_all(&frame)?;
        io::stdout().flush()
    }

    pub fn input(&self, patience: Duration) -> io::Result<Input> {
        let started = Instant::now();
        while !IS_INTERRUPTED.load(Ordering::Relaxed) {
            let Some(left) = patience.checked_sub(started.elapsed()) else { return Ok(Input::Timeout) };
            if !event::poll(left.min(LOOK_FOR_SIGNALS))? {
                continue;
            }
            match event::read()? {
                Event::Resize(..) => return Ok(Input::Resize),
                Event::Key(key) if key.kind != KeyEventKind::Release => {
                    match (key.modifiers.contains(KeyModifiers::CONTROL), key.code) {
                        (true, KeyCode::Char('c' | 'd')) => break,
                        (true, _) => {}
                        (false, KeyCode::Char(letter)) => return Ok(Input::from(letter)),
                        (false, code) => return Ok(Input::Key(code)),
                    }
                }
                _ => {}
            }
        }
        Ok(Input::Quit)
    }
}

impl From<char> for Input {
    fn from(letter: char) -> Self {
        match letter.to_ascii_lowercase() {
            'q' => Self::Quit,
            letter => Self::Key(KeyCode::Char(letter)),
        }
    }
}

impl Drop for Screen {
    fn drop(&mut self) {
        restore();
    }
}

fn restore() {
    if IS_TAKEN.swap(false, Ordering::Relaxed) {
        // With the terminal gone there is nothing to restore, and nobody to tell.
        let _ = execute!(io::stdout(), cursor::Show, EnableLineWrap, LeaveAlternateScreen);
        let _ = terminal::disable_raw_mode();
    }
}
