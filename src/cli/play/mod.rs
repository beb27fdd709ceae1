//! `decant play`, and the replay of `decant solve --animate`.

mod animate;
mod save;
mod screen;
mod session;

use std::io::{self, BufRead, IsTerminal, Write};
use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use crossterm::event::KeyCode;

pub use self::animate::{Ending, animate};
use self::screen::{Input, Screen};
use self::session::Session;
use super::canvas::Canvas;
use super::exit::Exit;
use super::{files, flags};
use crate::api::detect;
use crate::guide::Opening;
use crate::level::input::{self, ReadOptions};
use crate::level::tiles::{self, TileRecipe};
use crate::level::tubes::{self, TubeRecipe};
use crate::level::{Draft, Kind, Level};
use crate::search::{Budget, Difficulty, all_threads};
use crate::sight::{board, picture};
use crate::tubes::Rules;

/// How often the screen is drawn again while a search runs.
const LOOK_FOR_ANSWERS: Duration = Duration::from_millis(30);
const DEFAULT_SAVE: &str = "decant-save.json";

#[derive(clap::Args)]
#[command(
    after_help = "Without a terminal, the keys are read from standard input and the last board is printed."
)]
pub struct Arguments {
    /// A level file, a screenshot or a saved game [default: a new level]
    file: Option<PathBuf>,
    /// Which puzzle [default: the file's, or tubes]
    #[arg(long)]
    kind: Option<Kind>,
    /// How hard a new level is
    #[arg(long, default_value = "medium")]
    difficulty: Difficulty,
    /// Columns of a new sliding board [default: 4]
    #[arg(long)]
    width: Option<usize>,
    /// Rows of a new sliding board [default: its width]
    #[arg(long)]
    height: Option<usize>,
    /// Colours in a new tube level
    #[arg(long)]
    colors: Option<usize>,
    /// What a move between tubes carries
    #[arg(long)]
    rules: Option<Rules>,
    /// The same seed gives the same new level
    #[arg(long)]
    seed: Option<u64>,
    /// Where V saves and L loads [default: the saved game that was opened, or decant-save.json]
    #[arg(long, value_name = "FILE")]
    save: Option<PathBuf>,
    /// Make the arrows move the blank rather than a tile
    #[arg(long)]
    move_blank: bool,
}

pub fn run(arguments: Arguments) -> Result<Exit> {
    let mut seed = arguments.seed.unwrap_or_else(flags::random_seed);
    let mut deal = |like: Option<&Draft>| {
        let level = arguments.deal(like, seed);
        seed = seed.wrapping_add(1);
        level
    };
    let opened = match &arguments.file {
        Some(path) => arguments.open(path).with_context(|| files::name(path))?,
        None => Opened { opening: deal(None)?.into(), save_path: None, remark: String::new() },
    };
    let save_path = arguments.save.clone().or(opened.save_path).unwrap_or(DEFAULT_SAVE.into());
    let mut session = Session::new(opened.opening, save_path, arguments.move_blank)?;
    session.message = opened.remark;
    let mut press = |session: &mut Session, key| {
        if key != KeyCode::Char('n') {
            session.press(key);
        } else if let Err(error) =
            deal(session.driver.view().level.as_ref()).and_then(|level| session.replace(level.into()))
        {
            session.message = format!("{error:#}");
        }
    };

    let is_level_piped = arguments.file.as_deref() == Some(Path::new("-"));
    if io::stdout().is_terminal() && (io::stdin().is_terminal() || is_level_piped) {
        play_on_screen(&mut session, &mut press)?;
    } else {
        'keys: for line in io::stdin().lock().split(b'\n') {
            for letter in line?.into_iter().map(char::from).filter(|letter| !letter.is_control()) {
                let Input::Key(key) = Input::from(letter) else { break 'keys };
                press(&mut session, key);
                if session.wants_hint {
                    session.driver.finish_searching()?;
                }
            }
            if session.awaits_a_digit() {
                press(&mut session, KeyCode::Enter);
            }
        }
    }
    writeln!(io::stdout(), "{}", session.frame(Canvas::PLAIN).join("\n").trim_end())?;
    Ok(Exit::Done)
}

fn play_on_screen(session: &mut Session, press: &mut dyn FnMut(&mut Session, KeyCode)) -> Result<()> {
    let screen = Screen::open()?;
    let show = |session: &Session| {
        let frame = session.frame(Canvas::on_screen(screen.size(), session::TEXT_ROWS));
        screen.show(&[frame, session.help().into()].concat())
    };
    loop {
        session.driver.take_answers()?;
        show(session)?;
        match screen.input(if session.driver.is_searching() { LOOK_FOR_ANSWERS } else { Duration::MAX })? {
            Input::Key(key) => {
                if key == KeyCode::Char('n') {
                    session.message = "Thinking…".into();
                    show(session)?;
                }
                press(session, key);
            }
            Input::Quit | Input::Interrupt => return Ok(()),
            Input::Resize | Input::Timeout => {}
        }
    }
}

struct Opened {
    opening: Opening,
    /// The file, if it is a save.
    save_path: Option<PathBuf>,
    /// What the player should know of how it was read.
    remark: String,
}

impl Arguments {
    fn open(&self, path: &Path) -> Result<Opened> {
        let bytes = files::read(path)?;
        if let Some(opening) = save::read(&bytes)? {
            return Ok(Opened {
                opening,
                save_path: (path != "-").then(|| path.into()),
                remark: String::new(),
            });
        }
        let options = ReadOptions { kind: self.kind, rules: self.rules, ..ReadOptions::default() };
        let (level, remarks) = if picture::is_image(&bytes) {
            let board = detect::read(&board::decode(&bytes)?, self.kind)?;
            let mut level = board.level();
            options.apply(&mut level)?;
            (level, board.reasons().iter().map(|reason| reason.message.clone()).collect())
        } else {
            let levels = input::read_noted_levels(&bytes, &options)?;
            let others = (levels.len() > 1).then(|| format!("This is the first of {} levels.", levels.len()));
            let (level, notes) = levels.into_iter().next().context("There is no level in it")?;
            (level, others.into_iter().chain(notes.iter().map(ToString::to_string)).collect::<Vec<_>>())
        };
        ensure!(
            !level.tubes().iter().flatten().any(|unit| unit.is_hidden()),
            "Only the real game knows this level's hidden units. Use `decant solve`, or fill them in."
        );
        Level::new(&level)?;
        Ok(Opened { opening: level.into(), save_path: None, remark: remarks.join(" ") })
    }

    /// A new level, of the same kind as the one before if there was one.
    fn deal(&self, like: Option<&Draft>, seed: u64) -> Result<Draft> {
        let budget = Budget { threads: all_threads(), ..Budget::new(Budget::DEFAULT_TIME) };
        let mut board = TileRecipe { width: self.width, height: self.height };
        let mut rack = TubeRecipe { colors: self.colors, rules: self.rules, ..TubeRecipe::default() };
        let kind = match like {
            Some(Draft::Tiles(level)) => {
                board = TileRecipe { width: Some(level.width), height: Some(level.height) };
                Kind::Tiles
            }
            Some(Draft::Tubes(level)) => {
                rack.rules = level.rules;
                Kind::Tubes
            }
            None => self.kind.unwrap_or(if self.width.or(self.height).is_some() {
                Kind::Tiles
            } else {
                Kind::Tubes
            }),
        };
        Ok(match kind {
            Kind::Tiles => Draft::Tiles(tiles::generate(&board, self.difficulty, seed, &budget)?),
            Kind::Tubes => Draft::Tubes(tubes::generate(&rack, self.difficulty, seed, &budget)?),
        })
    }
}
