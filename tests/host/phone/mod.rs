//! `decant phone`, on a stand-in for `adb`.

#[path = "../../sight/plain.rs"]
#[allow(dead_code, reason = "the reader's tests use the rest")]
mod plain;
mod stand_in;

use std::io::{BufRead, BufReader, Write};
use std::process::Child;
use std::time::{Duration, Instant};

use image::{Rgb, RgbImage};

use self::stand_in::{Cover, Phone, Skin};
use crate::setup::{Home, said};

const PLAIN: &str = "rrgg,ggrr,bbyy,yybb,,";
const HIDDEN: &str = "Ggrr,Rrbb,Bbgg,,";

fn wait_until(mut is_so: impl FnMut() -> bool) -> bool {
    let deadline = Instant::now() + Duration::from_secs(120);
    while Instant::now() < deadline {
        if is_so() {
            return true;
        }
        std::thread::sleep(Duration::from_millis(10));
    }
    false
}

/// The exit status and all that was printed.
fn finish(mut program: Child) -> (Option<i32>, String) {
    if !wait_until(|| program.try_wait().unwrap().is_some()) {
        program.kill().unwrap();
    }
    let output = program.wait_with_output().unwrap();
    (output.status.code(), said(&output))
}

/// Also the phone as it is left.
fn run(phone: Phone, arguments: &str) -> (Option<i32>, String, Phone) {
    let home = Home::with(&[]);
    let (program, phone) = phone.connect(&home, &arguments.split_whitespace().collect::<Vec<_>>());
    let (status, text) = finish(program);
    let phone = std::mem::take(&mut *phone.lock().unwrap());
    (status, text, phone)
}

fn interrupt(program: &Child) {
    // A terminal signals the whole group. SAFETY: its leader is a child that has not been waited for.
    unsafe { libc::kill(-(program.id() as i32), libc::SIGINT) };
}

#[test]
fn two_levels_are_won_across_a_win_screen_with_no_stray_tap() {
    let (status, text, phone) = run(Phone::with(&[PLAIN, HIDDEN]), "--play --levels 2");
    assert_eq!((status, phone.wins, phone.stray_taps), (Some(0), 2, 0), "{text}");
}

#[test]
fn whatever_comes_up_in_the_middle_of_a_move_is_waited_out() {
    let dialog = |mut picture: RgbImage| {
        picture.pixels_mut().for_each(|paint| paint.0 = paint.0.map(|channel| channel / 5 * 3));
        plain::fill(&mut picture, [240, 400, 170, 120], [250, 250, 250]);
        picture
    };
    let other_puzzle = |_| plain::Game::water(&["pobg", "opgb", "bgpo", "gbop", "", ""]).picture();
    let other_game = |mut picture: RgbImage| {
        picture
            .pixels_mut()
            .filter(|paint| paint.0 == [24, 28, 44])
            .for_each(|paint| *paint = Rgb([70, 20, 60]));
        picture
    };
    let covers: [Option<Cover>; 4] = [None, Some(dialog), Some(other_puzzle), Some(other_game)];
    std::thread::scope(|threads| {
        for (index, cover) in covers.into_iter().enumerate() {
            threads.spawn(move || {
                let comes_up = |phone: &mut Phone| phone.covered += if phone.taps == 4 { 16 } else { 0 };
                let phone = Phone { after_tap: Some(comes_up), cover, ..Phone::with(&[PLAIN]) };
                let (status, text, phone) = run(phone, "--play --levels 1");
                assert_eq!((status, phone.wins, phone.stray_taps), (Some(0), 1, 0), "cover {index}: {text}");
            });
        }
    });
}

#[test]
fn an_advert_between_the_two_taps_of_a_move_is_not_tapped() {
    let comes_up = |phone: &mut Phone| phone.covered += if phone.lifted.is_some() { 4 } else { 0 };
    let phone = Phone { after_tap: Some(comes_up), ..Phone::with(&[PLAIN]) };
    let (status, text, phone) = run(phone, "--play --levels 1");
    assert_eq!((status, phone.wins, phone.stray_taps), (Some(0), 1, 0), "{text}");
}

#[test]
fn a_wireless_foldable_is_played_on_its_lit_display_through_a_fold() {
    let fold = |phone: &mut Phone| phone.displays = Some([phone.taps > 3, phone.taps <= 3]);
    let devices = "adb-X (2)._adb-tls-connect._tcp\tdevice\n";
    let phone =
        Phone { devices, displays: Some([false, true]), after_tap: Some(fold), ..Phone::with(&[PLAIN]) };
    let (status, text, phone) = run(phone, "--play --levels 1");
    assert_eq!((status, phone.wins, phone.stray_taps), (Some(0), 1, 0), "{text}");
}

#[test]
fn a_board_in_question_is_shown_and_is_played_only_after_enter() {
    let cut_off =
        |picture: &mut RgbImage| *picture = image::imageops::crop_imm(picture, 0, 0, 370, 640).to_image();
    let dim = |picture: &mut RgbImage| picture.iter_mut().for_each(|channel| *channel /= 2);
    let skins: [(Skin, &str); 2] = [(cut_off, "Not sure"), (dim, "does not look like")];
    for (skin, cause) in skins {
        let home = Home::with(&[]);
        let phone = Phone { skin: Some(skin), ..Phone::with(&["rrgg,ggrr,bbbb,yyyy,,"]) };
        let (mut program, phone) = phone.connect(&home, &["--play", "--levels", "1"]);
        let mut keys = program.stdin.take().unwrap();
        // Typed ahead, so it answers nothing.
        keys.write_all(b"\n").unwrap();
        let mut errors = BufReader::new(program.stderr.take().unwrap()).lines().map(Result::unwrap);
        let question: Vec<String> =
            errors.by_ref().take_while(|line| !line.contains("press Enter")).collect();
        assert!(question.concat().contains(cause) && question.len() > 5, "{question:#?}");
        let pictures = phone.lock().unwrap().pictures;
        assert!(wait_until(|| phone.lock().unwrap().pictures > pictures + 3));
        assert_eq!(phone.lock().unwrap().taps, 0);
        keys.write_all(b"\n").unwrap();
        let ((status, text), errors) = (finish(program), Vec::from_iter(errors));
        assert_eq!((status, phone.lock().unwrap().wins), (Some(0), 1), "{question:#?} {text} {errors:?}");
    }
}

#[test]
fn a_game_that_was_accepted_is_not_asked_about_in_a_later_run_until_it_is_forgotten() {
    let ornament = |picture: &mut RgbImage| {
        let [x, y] = plain::Game::center(1, 0);
        plain::fill(picture, [x - 36, y + 10, 72, 30], [255; 3]);
        plain::fill(picture, [x - 33, y + 13, 66, 24], [150, 110, 80]);
    };
    let home = Home::with(&[]);
    let asks = || {
        let phone = Phone { skin: Some(ornament), ..Phone::with(&["rrgg,bbbb,ggrr,yyyy,,"]) };
        let (mut program, _) = phone.connect(&home, &["--play", "--levels", "1"]);
        let mut errors = BufReader::new(program.stderr.take().unwrap()).lines().map(Result::unwrap);
        let has_asked = errors.any(|line| line.contains("press Enter"));
        if has_asked {
            program.stdin.as_mut().unwrap().write_all(b"\n").unwrap();
        }
        assert_eq!(finish(program).0, Some(0));
        for pipe in ["call", "reply"] {
            std::fs::remove_file(home.path(pipe)).unwrap();
        }
        has_asked
    };
    assert_eq!([asks(), asks()], [true, false]);
    assert!(home.run(&["phone", "--forget"]).status.success());
    assert!(asks());
}

#[test]
fn without_play_the_printed_moves_win_and_nothing_is_tapped() {
    let home = Home::with(&[]);
    let (mut program, phone) = Phone::with(&[PLAIN]).connect(&home, &["--levels", "1"]);
    for line in BufReader::new(program.stdout.take().unwrap()).lines().map(Result::unwrap) {
        if let [_, "tube", from, "→", "tube", to, ..] = line.split(' ').collect::<Vec<_>>()[..] {
            phone.lock().unwrap().pour(from.parse::<usize>().unwrap() - 1, to.parse::<usize>().unwrap() - 1);
        }
    }
    let (status, phone) = (finish(program).0, phone.lock().unwrap());
    assert_eq!((status, phone.wins, phone.taps), (Some(0), 1, 0));
}

#[test]
fn a_board_that_does_not_add_up_is_named_once_and_never_tapped() {
    let home = Home::with(&[]);
    let (mut program, phone) = Phone::with(&["rrgg,ggrr,bbyy,yybr,,"]).connect(&home, &["--play"]);
    let mut errors = BufReader::new(program.stderr.take().unwrap()).lines().map(Result::unwrap);
    let warning = errors.nth(1).unwrap();
    let pictures = phone.lock().unwrap().pictures;
    let has_looked_again = wait_until(|| phone.lock().unwrap().pictures > pictures + 2);
    interrupt(&program);
    assert!(has_looked_again && warning.starts_with("Not sure of the board"), "{warning}");
    assert_eq!((finish(program).0, phone.lock().unwrap().taps), (Some(130), 0));
    assert!(errors.all(|line| line != warning));
}

#[test]
fn ctrl_c_leaves_no_tube_lifted() {
    let home = Home::with(&[]);
    let (program, phone) = Phone::with(&[PLAIN]).connect(&home, &["--play"]);
    assert!(wait_until(|| phone.lock().unwrap().lifted.inspect(|_| interrupt(&program)).is_some()));
    let (status, text) = finish(program);
    let phone = phone.lock().unwrap();
    assert_eq!((status, phone.lifted, phone.wins), (Some(130), None, 0), "{text}");
}

#[test]
fn a_move_that_was_not_asked_for_stops_the_play() {
    let meddle = |phone: &mut Phone| {
        if phone.taps == 1 {
            let other = (phone.lifted.take().unwrap() + 1) % 4;
            phone.pour(other, 5);
        }
    };
    let (status, text, _) = run(Phone { after_tap: Some(meddle), ..Phone::with(&[PLAIN]) }, "--play");
    assert!(status == Some(1) && text.contains("not asked for"), "{text}");
}

#[test]
fn each_fault_of_the_connection_gets_its_remedy() {
    let two = "R58M\tdevice\nemulator-5554\tdevice\n";
    let listing = |devices| Phone { devices, ..Phone::with(&[PLAIN]) };
    let denial = "java.lang.SecurityException: Injecting input events requires the INJECT_EVENTS permission";
    for (phone, arguments, remedy) in [
        (listing(""), "", "turn on USB debugging"),
        (listing(two), "", "--serial: R58M, emulator-5554"),
        (listing(two), "--serial other", "one of: R58M, emulator-5554"),
        (listing("R58M\tunauthorized\n"), "", "allow USB debugging"),
        (listing("R58M\toffline\n"), "", "plug it in again"),
        (
            Phone { displays: Some([true, true]), ..listing(two) },
            "--play --serial R58M",
            "Two displays are lit",
        ),
        (Phone { refusal: Some(denial), ..Phone::with(&[PLAIN]) }, "--play", "Security settings"),
        (
            Phone { after_tap: Some(|phone| phone.devices = ""), ..Phone::with(&[PLAIN]) },
            "--play",
            "Check its cable",
        ),
    ] {
        let (status, text, phone) = run(phone, arguments);
        assert!(status == Some(2) && text.contains(remedy) && phone.taps <= 1, "{remedy}: {text}");
    }
    let home = Home::with(&[]);
    let output = home.command(crate::DECANT).env("PATH", home.path("")).arg("phone").output().unwrap();
    assert!(output.status.code() == Some(2) && said(&output).contains("platform tools"));
}
