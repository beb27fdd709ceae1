//! The phone's screen: pictures of it for the guide, and the guide's gestures on it.

use std::io::{self, Write};
use std::time::Instant;

use anyhow::{Result, ensure};
use image::RgbImage;

use super::adb::Phone;
use super::display::Display;
use super::followed::Followed;
use super::looks;
use super::scene::Scene;
use crate::api::detect::checked;
use crate::cli::driver::Driver;
use crate::guide::{Event, Gesture, Visibility};
use crate::level::{Draft, Glimpse};
use crate::sight::camera::{Camera, CameraRequest, Placed};
use crate::sight::{Hints, Reason, Rect, remember};

/// A board that is in sight, but is not followed unless the player says so.
pub struct Question {
    pub placed: Placed,
    /// None where it reads well, but does not look like the game that is followed.
    pub doubts: Vec<Reason>,
    picture: RgbImage,
}

pub struct Screen {
    phone: Phone,
    display: Display,
    camera: Camera,
    /// Where the last sure reading had the board.
    placed: Option<Placed>,
    /// The last picture shows that board, and nothing has been tapped since.
    is_safe: bool,
    /// Where nothing is tapped, any board is followed.
    may_tap: bool,
    followed: Option<Followed>,
    /// The looks of the boards that the player has accepted.
    hints: Hints,
    pub question: Option<Question>,
}

impl Screen {
    pub fn new(phone: Phone, may_tap: bool) -> Self {
        let ((display, camera), hints) =
            (Default::default(), Hints { looks: looks::load(), ..Hints::default() });
        Self {
            phone,
            display,
            camera,
            placed: None,
            is_safe: false,
            may_tap,
            followed: None,
            hints,
            question: None,
        }
    }

    pub fn look(&mut self, driver: &mut Driver) -> Result<()> {
        if driver.view().live.is_some_and(|live| live.sight == Visibility::Lost) {
            self.display.forget();
        }
        let (began, before) = (Instant::now(), arrivals(driver));
        let seen =
            self.display.capture(&self.phone)?.map(|picture| self.read(picture, driver)).transpose()?;
        let nothing = Glimpse { is_still: true, is_seldom: true, ..Glimpse::default() };
        let (glimpse, scene) = seen.flatten().unwrap_or((nothing, None));
        self.is_safe = scene.is_some();
        driver.send_from(Event::Seen { glimpse }, began)?;
        let view = driver.view();
        match (&mut self.followed, scene) {
            (Some(followed), Some(scene)) if arrivals(driver) != before => followed.arrive(scene, &view),
            (Some(followed), _) => followed.note(&view.advice),
            (None, scene) => self.followed = scene.map(Followed::new),
        }
        Ok(())
    }

    /// Nothing where the picture is of another game. There is a scene where it shows the board.
    fn read(&mut self, picture: RgbImage, driver: &Driver) -> Result<Option<(Glimpse, Option<Scene>)>> {
        let mut camera = self.camera.clone();
        let request = CameraRequest {
            is_seldom: Some(true),
            arrivals: arrivals(driver),
            hints: self.hints.clone(),
            ..CameraRequest::default()
        };
        let reply = camera.look(&picture, &request, checked)?;
        let shows_board = reply.glimpse.level.is_some() || reply.glimpse.held.is_some();
        let doubts = reply.board.as_ref().map_or(Vec::new(), |board| board.reasons().into());
        let placed = reply.board.as_ref().map(Placed::from).or_else(|| self.placed.clone());
        let Some(placed) = placed.clone().filter(|_| shows_board && doubts.is_empty()) else {
            if let Some(placed) = placed.filter(|_| !doubts.is_empty()) {
                self.question = Some(Question { placed, doubts, picture });
            }
            self.camera = camera;
            return Ok(Some((reply.glimpse, None)));
        };
        let scene = scene_of(&picture, &placed);
        let is_followed = match &self.followed {
            _ if !self.may_tap => true,
            Some(followed) => followed.is_shown(&scene, &driver.foresee(&reply.glimpse)?),
            None => !scene.is_veiled(),
        };
        if !is_followed {
            // The camera stays on the game, for when that comes back.
            let level = reply.glimpse.level.unwrap_or_else(|| placed.level.clone());
            self.question = Some(Question { placed: Placed { level, ..placed }, doubts, picture });
            return Ok(None);
        }
        (self.camera, self.placed, self.question) = (camera, Some(placed), None);
        Ok(Some((reply.glimpse, Some(scene))))
    }

    /// The player says that the board in question is right, and is the game.
    pub fn accept(&mut self) -> Result<()> {
        let Some(Question { mut placed, doubts, picture }) = self.question.take() else { return Ok(()) };
        match &mut placed.level {
            Draft::Tubes(level) => level.confident = Some(true),
            Draft::Tiles(level) => level.confident = Some(true),
        }
        let request = CameraRequest {
            board: Some(placed.clone()),
            is_vouched: Some(!doubts.is_empty()),
            ..CameraRequest::default()
        };
        self.camera.look(&picture, &request, checked)?;
        // Only tubes have a look.
        if let Ok((look, replaces)) = remember::look_of(&picture, &placed, &self.hints.looks) {
            if let Some(index) = replaces {
                self.hints.looks.remove(index);
            }
            self.hints.looks.push(look);
            if let Err(error) = looks::save(&self.hints.looks) {
                writeln!(io::stderr(), "This game is remembered for this run only: {error}.")?;
            }
        }
        (self.followed, self.placed) = (Some(Followed::new(scene_of(&picture, &placed))), Some(placed));
        Ok(())
    }

    /// An advert can come at any moment, so every gesture has a picture of its own before it.
    pub fn make(&mut self, gesture: Gesture, driver: &mut Driver) -> Result<()> {
        ensure!(
            !self.display.is_ambiguous,
            "Two displays are lit, so a tap could land on the wrong one. Unplug the phone's monitor, or leave out --play."
        );
        let before = arrivals(driver);
        if !self.is_safe {
            self.look(driver)?;
        }
        let is_in_sight = driver.view().live.is_some_and(|live| live.sight == Visibility::Settled);
        let is_safe = std::mem::take(&mut self.is_safe) && is_in_sight && arrivals(driver) == before;
        let made = match gesture {
            _ if !is_safe => None,
            Gesture::Click { place, .. } => self.point(place, None).map(|point| self.phone.tap(point)),
            Gesture::Drag { from, to } => {
                let [from, to] = [from, to].map(|[place, slot]| self.point(place, Some(slot)));
                from.zip(to).map(|(from, to)| self.phone.swipe(from, to))
            }
            // A phone has no arrow keys, so the guide sees no effect and goes on to a swipe.
            Gesture::Key { .. } => Some(Ok(())),
        };
        Ok(driver.send(Event::Gestured { is_made: made.transpose()?.is_some() })?)
    }

    /// The middle of a tube or cell, or of one of its slots.
    fn point(&self, place: usize, slot: Option<usize>) -> Option<[u32; 2]> {
        let (placed, index) = (self.placed.as_ref()?, place.checked_sub(1)?);
        let of_slot = slot.and_then(|slot| placed.slots.get(index)?.get(slot));
        let rect: &Rect = of_slot.or(placed.boxes.get(index))?;
        Some([rect.center_x(), rect.center_y()].map(|pixels| pixels.round() as u32))
    }
}

fn arrivals(driver: &Driver) -> Option<u32> {
    driver.view().live.map(|live| live.arrivals)
}

fn scene_of(picture: &RgbImage, placed: &Placed) -> Scene {
    Scene::new(picture, Rect::enclosing(placed.boxes.iter().copied()))
}
