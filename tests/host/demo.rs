use crate::setup::{Home, said};

#[test]
fn without_a_browser_the_demo_solves_its_screenshot_and_says_what_is_missing() {
    let output = Home::with(&[]).run(&["demo"]);
    let text = said(&output);
    assert!(output.status.success() && text.contains("1. ") && text.contains("→ tube"), "{text}");
    assert!(text.contains("No Chrome, Chromium"), "{text}");
}

#[test]
fn without_a_display_the_demo_says_so() {
    assert!(said(&Home::with(&[]).run(&["demo", "--browser", "chromium"])).contains("no display"));
}
