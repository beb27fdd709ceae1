//! An Android phone, through the `adb` on `PATH`.

use std::io::{ErrorKind, Read};
use std::process::{Command, Stdio};
use std::sync::mpsc;
use std::thread;
use std::time::Duration;

use anyhow::{Result, anyhow, bail, ensure};
use image::RgbImage;

use crate::sight::board;

/// A tap or a capture takes a second at most, and the first command a few more to start adb's server.
const PATIENCE: Duration = Duration::from_secs(30);
const MAX_OUTPUT_BYTES: u64 = 128 << 20;
const PNG_SIGNATURE: &[u8] = b"\x89PNG\r\n\x1a\n";
/// Windows sends Ctrl-C to every process of a console but those that were started with this flag.
#[cfg(windows)]
const CREATE_NEW_PROCESS_GROUP: u32 = 0x200;
const SWIPE_MS: u32 = 300;
pub const ALLOW_INPUT: &str = "In its developer options, turn on \"USB debugging (Security settings)\" or \"Disable permission monitoring\"";

pub struct Phone {
    serial: String,
}

pub struct Capture {
    pub picture: RgbImage,
    /// The phone has several displays and none was named, so this may be any of them.
    pub is_one_of_several: bool,
}

struct Output {
    is_success: bool,
    data: Vec<u8>,
    errors: String,
}

impl Output {
    fn text(&self) -> String {
        let text = String::from_utf8_lossy(&self.data) + self.errors.as_str();
        text.lines().find(|line| !line.trim().is_empty()).unwrap_or("nothing").chars().take(200).collect()
    }
}

impl Phone {
    pub fn find(serial: Option<&str>) -> Result<Self> {
        let mut phones = list()?;
        let serials = phones.iter().map(|(serial, _)| serial.as_str()).collect::<Vec<_>>().join(", ");
        ensure!(
            !phones.is_empty(),
            "No phone is connected. Plug one in, turn on USB debugging in its developer options, and try again."
        );
        phones.retain(|(own, _)| serial.is_none_or(|wanted| wanted == own));
        match &phones[..] {
            [] => bail!("No phone has that serial. Give --serial one of: {serials}."),
            [(serial, state)] if state == "device" => Ok(Self { serial: serial.clone() }),
            [(serial, state)] if state == "unauthorized" => {
                bail!(
                    "The phone {serial} has not authorised this computer. Unlock it, allow USB debugging, and try again."
                )
            }
            [(serial, state)] if state.starts_with("no permissions") => {
                bail!(
                    "This user may not open the phone {serial}. Add a udev rule for it, or join the group plugdev."
                )
            }
            [(serial, state)] => {
                bail!("The phone {serial} is {state}. Unplug it, plug it in again and unlock it.")
            }
            _ => bail!("Several phones are connected. Pick one with --serial: {serials}."),
        }
    }

    /// `exec-out` reports success whatever happened, so the picture itself is checked.
    pub fn capture(&self, display: Option<&str>) -> Result<Capture> {
        let mut arguments = vec!["-s", &self.serial, "exec-out", "screencap", "-p"];
        arguments.extend(display.into_iter().flat_map(|id| ["-d", id]));
        let output = adb(&arguments)?;
        let start =
            output.data.windows(PNG_SIGNATURE.len()).take(4096).position(|bytes| bytes == PNG_SIGNATURE);
        let Some((start, picture)) =
            start.and_then(|start| Some((start, board::decode(&output.data[start..]).ok()?)))
        else {
            self.check_connection()?;
            let said = if start.is_some() { "a damaged picture".into() } else { output.text() };
            bail!(
                "The phone gave no screenshot, but {said}. Unlock it, and leave any screen that forbids screenshots."
            );
        };
        let warning = String::from_utf8_lossy(&output.data[..start]) + output.errors.as_str();
        Ok(Capture { picture, is_one_of_several: warning.to_lowercase().contains("display") })
    }

    /// The ids that `capture` takes. There are none where the phone does not list them.
    pub fn displays(&self) -> Result<Vec<String>> {
        let listing = self.shell(&["dumpsys", "SurfaceFlinger", "--display-id"])?;
        let id = |line: &str| {
            Some(line.strip_prefix("Display ")?.split(' ').next()?.parse::<u64>().ok()?.to_string())
        };
        Ok(listing.lines().filter(|line| line.contains("HWC display")).filter_map(id).collect())
    }

    /// The sizes of the display that taps land on: its own, and any that the user has set.
    pub fn tapped_sizes(&self) -> Result<Vec<(u32, u32)>> {
        let size = |line: &str| {
            let (width, height) = line.split_once("size: ")?.1.trim().split_once('x')?;
            width.parse().ok().zip(height.parse().ok())
        };
        Ok(self.shell(&["wm", "size"])?.lines().filter_map(size).collect())
    }

    fn shell(&self, command: &[&str]) -> Result<String> {
        Ok(String::from_utf8_lossy(&adb(&[&["-s", &self.serial, "shell"], command].concat())?.data).into())
    }

    pub fn tap(&self, [x, y]: [u32; 2]) -> Result<()> {
        self.input("tap", &[x, y])
    }

    pub fn swipe(&self, [x, y]: [u32; 2], [to_x, to_y]: [u32; 2]) -> Result<()> {
        self.input("swipe", &[x, y, to_x, to_y, SWIPE_MS])
    }

    fn input(&self, gesture: &str, numbers: &[u32]) -> Result<()> {
        let numbers: Vec<String> = numbers.iter().map(u32::to_string).collect();
        let mut arguments = vec!["-s", &self.serial, "shell", "input", gesture];
        arguments.extend(numbers.iter().map(String::as_str));
        let output = adb(&arguments)?;
        // Old phones report success whatever happened, and print the exception.
        let is_denied =
            (String::from_utf8_lossy(&output.data) + output.errors.as_str()).contains("Exception");
        if is_denied || !output.is_success {
            self.check_connection()?;
            bail!(
                "The phone blocks taps from a computer ({}).\n{ALLOW_INPUT}, or leave out --play.",
                output.text()
            );
        }
        Ok(())
    }

    fn check_connection(&self) -> Result<()> {
        ensure!(
            list()?.iter().any(|(serial, state)| *serial == self.serial && state == "device"),
            "The phone was disconnected. Check its cable, put down any tube that is lifted, and run this again."
        );
        Ok(())
    }
}

/// Each phone's serial and state.
fn list() -> Result<Vec<(String, String)>> {
    let output = adb(&["devices"])?;
    ensure!(
        output.is_success,
        "`adb devices` failed: {}. Run `adb kill-server`, and try again.",
        output.text()
    );
    let text = String::from_utf8_lossy(&output.data);
    let rows = text.lines().skip_while(|line| !line.starts_with("List of devices")).skip(1);
    // A wireless serial can hold a space.
    let phone = |row: &str| row.split_once('\t').map(|(serial, state)| (serial.into(), state.trim().into()));
    Ok(rows.filter(|row| !row.starts_with('*')).filter_map(phone).collect())
}

fn adb(arguments: &[&str]) -> Result<Output> {
    let mut command = Command::new("adb");
    command.args(arguments).stdin(Stdio::null()).stdout(Stdio::piped()).stderr(Stdio::piped());
    // Ctrl-C is for Decant, which has a tube to put down first.
    #[cfg(unix)]
    std::os::unix::process::CommandExt::process_group(&mut command, 0);
    #[cfg(windows)]
    std::os::windows::process::CommandExt::creation_flags(&mut command, CREATE_NEW_PROCESS_GROUP);
    let mut process = command.spawn().map_err(|error| match error.kind() {
        ErrorKind::NotFound => {
            anyhow!("There is no `adb` on PATH. Install Android's platform tools, and try again.")
        }
        _ => anyhow!("`adb` cannot be started: {error}. Install Android's platform tools again."),
    })?;
    let streams = [process.stdout.take().map(read_aside), process.stderr.take().map(read_aside)];
    let [Some(data), Some(errors)] = streams.map(|stream| stream?.recv_timeout(PATIENCE).ok()) else {
        let _ = process.kill().and_then(|()| process.wait());
        bail!("`adb` has stopped answering. Check the phone's cable, run `adb kill-server`, and try again.");
    };
    Ok(Output {
        is_success: process.wait()?.success(),
        data,
        errors: String::from_utf8_lossy(&errors).into(),
    })
}

fn read_aside(stream: impl Read + Send + 'static) -> mpsc::Receiver<Vec<u8>> {
    let (sender, receiver) = mpsc::channel();
    thread::spawn(move || {
        let mut bytes = Vec::new();
        // What was read before a failure is all there is.
        let _ = stream.take(MAX_OUTPUT_BYTES).read_to_end(&mut bytes);
        sender.send(bytes)
    });
    receiver
}
