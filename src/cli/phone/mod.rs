//! `decant phone`: the guide, with an Android phone's screen to watch and to tap.

mod adb;
mod commentary;
mod display;
mod followed;
pub mod looks;
mod scene;
mod screen;

use std::io::{self, Write};
use std::num::NonZeroU32;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};
use std::{process, thread};

use anyhow::{Context, Result};

use self::adb::{ALLOW_INPUT, Phone};
use self::commentary::Commentary;
use self::screen::Screen;
use super::driver::Driver;
use super::exit::Exit;
use super::flags::seconds;
use super::text::counted;
use crate::guide::{Advice, Event, Halt, View, WayBack};

/// Between two pictures, so that a fast phone is not kept busy.
const REST: Duration = Duration::from_millis(40);
/// How long the hand may take to put a tube down after Ctrl-C.
const TIME_TO_STOP: Duration = Duration::from_secs(4);

static IS_INTERRUPTED: AtomicBool = AtomicBool::new(false);

#[derive(clap::Args)]
#[command(after_help = "It needs Android's `adb` on PATH, and USB debugging turned on.")]
pub struct Arguments {
    /// Tap the moves too
    #[arg(long)]
    play: bool,
    /// End after this many wins [default: go on until Ctrl-C]
    #[arg(long, value_name = "N")]
    levels: Option<NonZeroU32>,
    /// Which phone, as `adb devices` lists it
    #[arg(long, value_name = "S")]
    serial: Option<String>,
    /// Forget the games whose boards you have accepted, and end
    #[arg(long, exclusive = true)]
    forget: bool,
    /// Seconds for each search
    #[arg(long, value_name = "SECONDS", default_value = "3", value_parser = seconds)]
    time_limit: Duration,
}

pub fn run(arguments: Arguments) -> Result<Exit> {
    if arguments.forget {
        looks::forget().context("Cannot forget the games; check the permissions of the cache folder")?;
        writeln!(io::stdout(), "No game is remembered.")?;
        return Ok(Exit::Done);
    }
    let mut screen = Screen::new(Phone::find(arguments.serial.as_deref())?, arguments.play);
    ctrlc::set_handler(|| {
        if IS_INTERRUPTED.swap(true, Ordering::Relaxed) {
            process::exit(Exit::Interrupted as i32);
        }
    })?;
    let mut driver = Driver::new(arguments.time_limit)?;
    driver.send(Event::Watch { level: None, rules: None })?;
    writeln!(io::stderr(), "Watching the phone. Open a level; Ctrl-C stops.")?;
    let mut commentary = Commentary::default();
    while !IS_INTERRUPTED.load(Ordering::Relaxed) {
        driver.take_answers()?;
        if commentary.is_accepted() {
            screen.accept()?;
        }
        if let Some(gesture) = driver.take_gesture() {
            commentary.tell(&driver.view(), screen.question.as_ref())?;
            screen.make(gesture, &mut driver)?;
        } else {
            thread::sleep(REST);
            screen.look(&mut driver)?;
        }
        let view = driver.view();
        commentary.tell(&view, screen.question.as_ref())?;
        if let Some(exit) = arguments.ending(&view)? {
            return Ok(exit);
        }
        // The hand rests while there is no move, as when the player has to restart a level.
        if arguments.play && view.advice == Advice::Move && view.live.is_some_and(|live| !live.is_playing) {
            driver.send(Event::Play { pause_ms: 0.0, goes_on: Some(true) })?;
        }
    }
    put_down(&mut screen, &mut driver)?;
    Ok(Exit::Interrupted)
}

impl Arguments {
    fn ending(&self, view: &View) -> io::Result<Option<Exit>> {
        let Some(live) = view.live else { return Ok(None) };
        if self.levels.is_some_and(|levels| live.wins >= levels.get()) {
            writeln!(io::stdout(), "Won {}.", counted(live.wins as usize, "level"))?;
            return Ok(Some(Exit::Done));
        }
        let cause = match (live.halt, &view.advice) {
            (Some(Halt::Surprise), _) => {
                "The board did something that was not asked for. Look at it, and run this again.".into()
            }
            (Some(Halt::Covered), _) => "Something covers the board. Close it, and run this again.".into(),
            (Some(Halt::Ignored), _) => {
                format!("The game does not react to taps. The phone may block them.\n{ALLOW_INPUT}.")
            }
            (None, Advice::Unknown { is_stuck: false }) if self.play => {
                "There is no move to play. Try a longer --time-limit.".into()
            }
            (None, Advice::Lost { back: WayBack::Nothing, .. }) if self.play => {
                "There is no move to play. Add a tube in the game, and run this again.".into()
            }
            (None, _) => return Ok(None),
        };
        writeln!(io::stderr(), "Stopped. {cause}")?;
        Ok(Some(Exit::NoAnswer))
    }
}

fn put_down(screen: &mut Screen, driver: &mut Driver) -> Result<()> {
    let is_waiting = driver.take_gesture().is_some();
    driver.send(Event::Stop)?;
    if is_waiting {
        driver.send(Event::Gestured { is_made: false })?;
    }
    let began = Instant::now();
    while driver.has_hand() && began.elapsed() < TIME_TO_STOP {
        match driver.take_gesture() {
            Some(gesture) => screen.make(gesture, driver)?,
            None => screen.look(driver)?,
        }
    }
    Ok(())
}
