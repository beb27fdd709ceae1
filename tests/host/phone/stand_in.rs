//! An `adb` with a phone behind it that runs a flat water-sort game.

use std::fs;
use std::os::unix::process::CommandExt;
use std::path::Path;
use std::process::{Command, Stdio};
use std::sync::{Arc, Mutex};

use image::{ImageFormat, Rgb, RgbImage, imageops};

use super::plain::{self, Game, UNIT};
use crate::setup::Home;

/// It hands each call to the test through a pair of pipes.
const SCRIPT: &str = r#"#!/bin/sh
IFS="|"
echo "$*" > "$HOME/call"
/bin/cat "$HOME/reply"
exit "$(/bin/cat "$HOME/status")"
"#;
const DISPLAY_IDS: [&str; 2] = ["4619827259835644672", "4619827551948147201"];
const WARNING: &str = "[Warning] Multiple displays were found, but no display id was specified!\n";
const CAPACITY: usize = 4;
const LIFT: u32 = 24;
/// How many pictures a win screen and its advert last.
const ADVERT_PICTURES: u32 = 6;

pub type Cover = fn(RgbImage) -> RgbImage;
pub type Skin = fn(&mut RgbImage);

#[derive(Default)]
pub struct Phone {
    /// What `adb devices` lists.
    pub devices: &'static str,
    /// The levels to come, the present one first. A capital is a hidden unit.
    pub levels: Vec<Vec<String>>,
    /// Whether each display is lit, where there are two. Taps land on the last that is.
    pub displays: Option<[bool; 2]>,
    /// What a tap answers, instead of doing anything.
    pub refusal: Option<&'static str>,
    /// What happens after each tap.
    pub after_tap: Option<fn(&mut Phone)>,
    pub lifted: Option<usize>,
    /// For how many more pictures the board is covered.
    pub covered: u32,
    /// What covers it, if not a plain advert.
    pub cover: Option<Cover>,
    /// Changes each picture of the game.
    pub skin: Option<Skin>,
    pub pictures: u32,
    pub taps: u32,
    pub stray_taps: u32,
    pub wins: u32,
}

impl Phone {
    pub fn with(levels: &[&str]) -> Self {
        let levels = levels.iter().map(|level| level.split(',').map(String::from).collect()).collect();
        Self { devices: "R58M\tdevice\n", levels, ..Self::default() }
    }

    /// Starts `decant phone` on it.
    pub fn connect(self, home: &Home, arguments: &[&str]) -> (std::process::Child, Arc<Mutex<Self>>) {
        // Written by another process: a file that this one held open for writing could not be run.
        let script = r#"cd "$1" && mkfifo call reply && printf %s "$2" > adb && chmod +x adb"#;
        assert!(
            Command::new("sh")
                .args(["-c", script, "sh"])
                .arg(home.path(""))
                .arg(SCRIPT)
                .status()
                .unwrap()
                .success()
        );
        let (phone, folder) = (Arc::new(Mutex::new(self)), home.path(""));
        let served = phone.clone();
        std::thread::spawn(move || while serve(&served, &folder).is_ok() {});
        let mut command = home.command(crate::DECANT);
        command
            .env("PATH", home.path(""))
            .arg("phone")
            .args(arguments)
            .process_group(0)
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::piped());
        (command.spawn().unwrap(), phone)
    }

    fn answer(&mut self, call: &[&str]) -> (u8, Vec<u8>) {
        match call {
            ["devices"] => (0, format!("List of devices attached\n{}\n", self.devices).into()),
            ["-s", serial, ..] if !self.devices.contains(&format!("{serial}\tdevice")) => {
                (1, b"adb: device not found".into())
            }
            ["-s", _, "exec-out", "screencap", "-p"] => {
                (0, [self.displays.map_or("", |_| WARNING).into(), self.capture(0)].concat())
            }
            ["-s", _, "exec-out", "screencap", "-p", "-d", id] => {
                (0, self.capture(DISPLAY_IDS.iter().position(|own| own == id).unwrap()))
            }
            ["-s", _, "shell", "dumpsys", "SurfaceFlinger", "--display-id"] => {
                let line =
                    |index| format!("Display {} (HWC display {index}): port={index}\n", DISPLAY_IDS[index]);
                (0, (line(0) + &line(1)).into())
            }
            ["-s", _, "shell", "wm", "size"] => (0, "Physical size: 430x640\n".into()),
            ["-s", _, "shell", "input", ..] if self.refusal.is_some() => (0, self.refusal.unwrap().into()),
            ["-s", _, "shell", "input", "tap", x, y] => {
                self.tap([x.parse().unwrap(), y.parse().unwrap()]);
                self.after_tap.inspect(|happen| happen(self));
                (0, Vec::new())
            }
            _ => (1, b"unknown command".into()),
        }
    }

    fn capture(&mut self, display: usize) -> Vec<u8> {
        let is_lit = self.displays.is_none_or(|lit| lit[display]);
        plain::encode(if is_lit { self.picture() } else { RgbImage::new(430, 640) }, ImageFormat::Png)
    }

    fn picture(&mut self) -> RgbImage {
        self.pictures += 1;
        let veiled = |tube: &String| tube.replace(char::is_uppercase, "?");
        let tubes: Vec<String> = self.levels[0].iter().map(veiled).collect();
        let mut picture = Game::water(&tubes.iter().map(String::as_str).collect::<Vec<_>>()).picture();
        if let Some([x, y, width, height]) = self.lifted.map(frame) {
            let tube = imageops::crop_imm(&picture, x - 6, y - 6, width + 12, height + 12 + LIFT).to_image();
            imageops::replace(&mut picture, &tube, (x - 6).into(), (y - 6 - LIFT).into());
        }
        self.skin.inspect(|skin| skin(&mut picture));
        if let Some(cover) = self.cover.filter(|_| self.covered > 0) {
            self.covered -= 1;
            picture = cover(picture);
        } else if self.covered > 0 {
            self.covered -= 1;
            picture = RgbImage::from_pixel(picture.width(), picture.height(), Rgb([250, 240, 230]));
            plain::fill(&mut picture, [60, 260, 300, 70], [40, 160, 90]);
        } else if self.is_won() && self.levels.len() > 1 {
            self.levels.remove(0);
            self.covered = ADVERT_PICTURES;
        } else if self.is_won() {
            (self.covered, self.cover) = (u32::MAX, None);
        }
        picture
    }

    fn is_won(&self) -> bool {
        let is_done = |tube: &String| {
            tube.is_empty() || *tube.to_lowercase() == tube[..1].to_lowercase().repeat(CAPACITY)
        };
        self.levels[0].iter().all(is_done)
    }

    fn tap(&mut self, [x, y]: [u32; 2]) {
        self.taps += 1;
        let holds = |[left, top, width, height]: [u32; 4]| {
            (left..left + width).contains(&x) && (top..top + height).contains(&y)
        };
        let tube = (0..self.levels[0].len()).find(|&tube| holds(frame(tube)));
        match (tube.filter(|_| self.covered == 0), self.lifted.take()) {
            (None, _) => self.stray_taps += 1,
            (Some(tube), None) => self.lifted = Some(tube).filter(|&tube| !self.levels[0][tube].is_empty()),
            (Some(to), Some(from)) => self.pour(from, to),
        }
    }

    pub fn pour(&mut self, from: usize, to: usize) {
        let tubes = &mut self.levels[0];
        let color = tubes[from].chars().last().unwrap();
        while from != to
            && tubes[from].ends_with(color)
            && tubes[to].len() < CAPACITY
            && (tubes[to].is_empty() || tubes[to].ends_with(color))
        {
            tubes[from].pop();
            tubes[to].push(color);
        }
        let uncovered = tubes[from].pop().map(|top| top.to_ascii_lowercase());
        tubes[from].extend(uncovered);
        self.wins += u32::from(self.is_won());
    }
}

fn frame(tube: usize) -> [u32; 4] {
    let ([x, y], height) = (Game::center(tube, 0), CAPACITY as u32 * UNIT + 19);
    [x - 28, y + UNIT / 2 + 3 - height, 56, height]
}

fn serve(phone: &Mutex<Phone>, folder: &Path) -> std::io::Result<()> {
    let call = fs::read_to_string(folder.join("call"))?;
    let (status, reply) = phone.lock().unwrap().answer(&call.trim_end().split('|').collect::<Vec<_>>());
    fs::write(folder.join("status"), status.to_string())?;
    fs::write(folder.join("reply"), reply)
}
