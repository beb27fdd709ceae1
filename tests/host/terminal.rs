//! The program on a terminal.

use std::fs::{self, File};
use std::io::{Read, Write};
use std::os::fd::FromRawFd;
use std::os::unix::fs::OpenOptionsExt;
use std::process::Child;
use std::time::{Duration, Instant};

use crate::setup::Home;

/// The program has it as its three streams, but gets no signal from it.
struct Terminal {
    window: Option<File>,
    program: Child,
}

impl Terminal {
    fn run(home: &Home, arguments: &[&str]) -> Self {
        let mut options = File::options();
        let window = options.read(true).write(true).custom_flags(libc::O_NOCTTY).open("/dev/ptmx").unwrap();
        // SAFETY: the first descriptor is open, and the second is new and checked.
        let streams = unsafe {
            let window = std::os::fd::AsRawFd::as_raw_fd(&window);
            assert_eq!(libc::unlockpt(window), 0);
            let other_end =
                libc::ioctl(window, libc::TIOCGPTPEER, libc::O_RDWR | libc::O_NOCTTY | libc::O_CLOEXEC);
            assert!(other_end >= 0);
            File::from_raw_fd(other_end)
        };
        let stream = || streams.try_clone().unwrap();
        let program = home
            .command(crate::DECANT)
            .args(arguments)
            .stdin(stream())
            .stdout(stream())
            .stderr(stream())
            .spawn();
        Self { window: Some(window), program: program.unwrap() }
    }

    /// All that is shown up to `text`.
    fn until(&mut self, text: &str) -> String {
        let (mut shown, mut byte) = (Vec::new(), [0]);
        while !shown.ends_with(text.as_bytes()) {
            let read = self.window.as_mut().unwrap().read_exact(&mut byte);
            assert!(read.is_ok(), "no {text:?} in {}", String::from_utf8_lossy(&shown));
            shown.extend(byte);
        }
        String::from_utf8(shown).unwrap()
    }

    fn press(&mut self, keys: &str) {
        self.window.as_mut().unwrap().write_all(keys.as_bytes()).unwrap();
    }

    fn status(&mut self) -> Option<i32> {
        let deadline = Instant::now() + Duration::from_secs(60);
        loop {
            if let Some(status) = self.program.try_wait().unwrap() {
                return status.code();
            }
            assert!(Instant::now() < deadline, "the program goes on");
            std::thread::sleep(Duration::from_millis(10));
        }
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        let _ = self.program.kill();
        let _ = self.program.wait();
    }
}

/// Its levels take longer to animate than any test waits.
fn home_with_levels() -> Home {
    let home = Home::with(&[]);
    fs::write(home.path("levels"), "{\"tubes\": [[1, 2], [2, 1], []]}\n".repeat(100)).unwrap();
    fs::write(home.path("level"), "a b\nb a\n-").unwrap();
    home
}

#[test]
fn a_game_or_an_animation_ends_when_its_terminal_closes() {
    for arguments in [&["play", "level"][..], &["solve", "levels", "--animate"]] {
        let home = home_with_levels();
        let mut terminal = Terminal::run(&home, arguments);
        terminal.until("Q quit");
        terminal.press(" ");
        terminal.window = None;
        assert_ne!(terminal.status(), Some(101));
    }
}

#[test]
fn a_signal_ends_a_game_and_hands_the_terminal_back() {
    let home = home_with_levels();
    let mut terminal = Terminal::run(&home, &["play", "level"]);
    terminal.until("Q quit");
    // SAFETY: the process is a child that has not been waited for.
    unsafe { libc::kill(terminal.program.id() as i32, libc::SIGTERM) };
    terminal.until("\x1b[?1049l");
    assert_eq!(terminal.status(), Some(130));
}

#[test]
fn ctrl_c_stops_the_animation_of_several_levels() {
    let home = home_with_levels();
    let mut terminal = Terminal::run(&home, &["solve", "levels", "--animate"]);
    terminal.until("Q quit");
    terminal.press("\x03");
    assert_eq!(terminal.status(), Some(130));
}

#[test]
fn with_no_command_the_program_offers_to_install_itself() {
    let home = Home::with(&["chromium"]);
    let before = home.everything();
    let mut terminal = Terminal::run(&home, &[]);
    terminal.until("[Y/n]");
    terminal.press("n\n");
    assert_eq!((terminal.status(), home.everything()), (Some(0), before));

    let mut terminal = Terminal::run(&home, &[]);
    terminal.until("[Y/n]");
    terminal.press("\n");
    let folder = home.path(".local/share/decant/extension");
    assert!(terminal.until("Press Enter").lines().any(|line| *folder == *line.trim_end()));
    terminal.press("\n");
    assert!(terminal.status() == Some(0) && home.run(&["doctor"]).status.success());
    assert_eq!(home.run(&[]).status.code(), Some(2));

    let mut terminal = Terminal::run(&home, &[]);
    assert!(terminal.until("[y/N]").contains("It is installed in"));
    terminal.press("\n");
    terminal.until("Nothing was changed.");

    fs::write(folder.join("manifest.json"), r#"{"version": "0.1.0"}"#).unwrap();
    assert!(Terminal::run(&home, &[]).until("[Y/n]").contains("Decant 0.1.0 is installed"));
}
