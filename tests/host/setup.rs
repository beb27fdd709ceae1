use std::fs;
use std::os::unix::fs::PermissionsExt;
use std::path::{Path, PathBuf};
use std::process::{Command, Output};

use serde_json::{Value, json};
use tempfile::TempDir;

const BROWSERS: [&str; 6] =
    ["google-chrome", "chromium", "microsoft-edge", "BraveSoftware/Brave-Browser", "vivaldi", "opera"];
const STORE_ID: &str = "abcdefghijklmnopabcdefghijklmnop";

/// A user with a space and an accent in their name, and no programs on their path.
pub struct Home(TempDir);

impl Home {
    pub fn with(browsers: &[&str]) -> Self {
        let home = Self(tempfile::Builder::new().prefix("Zoë 张 ").tempdir().unwrap());
        for browser in browsers {
            fs::create_dir_all(home.path(".config").join(browser)).unwrap();
        }
        home
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn run(&self, arguments: &[&str]) -> Output {
        self.run_program(crate::DECANT.as_ref(), arguments)
    }

    pub fn run_program(&self, program: &Path, arguments: &[&str]) -> Output {
        self.command(program).args(arguments).output().unwrap()
    }

    pub fn command(&self, program: impl AsRef<Path>) -> Command {
        let mut command = Command::new(program.as_ref());
        command.env_clear().env("HOME", self.0.path()).current_dir(&self.0);
        command
    }

    fn copy_to(&self, from: &str, to: &Path) {
        assert!(Command::new("cp").arg("-aT").arg(self.path(from)).arg(to).status().unwrap().success());
    }

    fn manifest(&self, browser: &str) -> PathBuf {
        self.path(&format!(".config/{browser}/NativeMessagingHosts/app.decant.host.json"))
    }

    pub fn everything(&self) -> Vec<PathBuf> {
        fn walk(folder: &Path) -> Vec<PathBuf> {
            let entries = fs::read_dir(folder).into_iter().flatten().map(|entry| entry.unwrap().path());
            entries.flat_map(|path| [walk(&path), vec![path]].concat()).collect()
        }
        let mut paths = walk(self.0.path());
        paths.sort();
        paths
    }

    fn fault(&self) -> String {
        let output = self.run(&["doctor"]);
        assert_eq!(output.status.code(), Some(1), "{}", said(&output));
        said(&output)
    }
}

pub fn said(output: &Output) -> String {
    String::from_utf8([output.stdout.clone(), output.stderr.clone()].concat()).unwrap()
}

fn read_json(path: &Path) -> Value {
    serde_json::from_slice(&fs::read(path).unwrap()).unwrap()
}

#[test]
fn every_browser_found_can_start_the_host_after_the_build_folder_is_gone() {
    let home = Home::with(&BROWSERS);
    let built = home.path("built");
    // Copied by another process: a file that this one held open for writing could not be run.
    assert!(Command::new("cp").arg(crate::DECANT).arg(&built).status().unwrap().success());
    assert!(said(&home.run_program(&built, &["install"])).contains("Load unpacked"));
    fs::remove_file(built).unwrap();
    let output = home.run(&["doctor"]);
    assert!(output.status.success(), "{}", said(&output));
    assert_eq!(said(&output).matches("starts the host").count(), 6);
}

#[test]
fn uninstall_removes_what_repeated_installs_wrote_and_nothing_else() {
    let home = Home::with(&["chromium/NativeMessagingHosts", "vivaldi"]);
    fs::write(home.manifest("chromium").with_file_name("other.json"), "{}").unwrap();
    let before = home.everything();
    home.run(&["install"]);
    let installed = home.everything();
    assert!(home.run(&["install"]).status.success());
    assert_eq!(home.everything(), installed);
    assert!(home.run(&["uninstall"]).status.success());
    assert_eq!(home.everything(), before);
    assert!(said(&home.run(&["uninstall"])).contains("not installed"));
}

/// The fixture is the receipt that release 0.1 wrote.
#[test]
fn a_profile_of_the_first_release_upgrades_in_place_and_keeps_what_the_browser_stored() {
    let (home, fresh) = (Home::with(&[]), Home::with(&[]));
    let receipt =
        include_str!("fixtures/receipt-0.1.json").replace("/PROFILE", home.path("p").to_str().unwrap());
    let listed: Value = serde_json::from_str(&receipt).unwrap();
    // The browser files an extension's storage under its id.
    let storage = "p/Default/Local Extension Settings/pdnohealnhmnngenljlemafhfoebdnbl/000003.log";
    for file in listed["files"].as_array().unwrap().iter().map(|file| file.as_str().unwrap()).chain([storage])
    {
        fs::create_dir_all(home.path(file).parent().unwrap()).unwrap();
        fs::write(home.path(file), "0.1").unwrap();
    }
    fs::write(home.path("p/Decant/receipt.json"), receipt).unwrap();

    let report: Value =
        serde_json::from_slice(&home.run(&["install", "--json", "--profile", "p"]).stdout).unwrap();
    assert_eq!(
        report,
        json!({"extension": home.path("p/Decant/extension"), "id": "pdnohealnhmnngenljlemafhfoebdnbl"})
    );
    assert!(home.run(&["doctor", "--profile", "p", "--extension-id", STORE_ID]).status.success());
    fresh.run(&["install", "--profile", "p"]);
    let files = |home: &Home| -> Vec<PathBuf> {
        let files = home.everything().into_iter().filter(|path| path.is_file());
        files.filter_map(|path| Some(path.strip_prefix(home.path("p/Decant")).ok()?.into())).collect()
    };
    assert_eq!(files(&home), files(&fresh));
    home.run(&["uninstall", "--profile", "p"]);
    assert!(!home.path("p/Decant").exists() && fs::read(home.path(storage)).unwrap() == b"0.1");
}

#[test]
fn a_store_id_is_refused_by_the_doctor_until_it_is_installed() {
    let home = Home::with(&["chromium"]);
    home.run(&["install"]);
    assert!(said(&home.run(&["doctor", "--extension-id", STORE_ID])).contains("does not allow"));
    home.run(&["install", "--extension-id", STORE_ID]);
    assert!(home.run(&["doctor", "--extension-id", STORE_ID]).status.success());
    assert_eq!(home.run(&["install", "--extension-id", "nonsense"]).status.code(), Some(2));
}

#[test]
fn a_profile_is_served_alone() {
    let home = Home::with(&["chromium"]);
    let profile = home.path("my profile");
    let report: Value = serde_json::from_slice(
        &home.run(&["install", "--json", "--profile", profile.to_str().unwrap()]).stdout,
    )
    .unwrap();
    assert!(Path::new(report["extension"].as_str().unwrap()).join("manifest.json").is_file());
    let manifest = read_json(&profile.join("NativeMessagingHosts/app.decant.host.json"));
    assert_eq!(
        manifest["allowed_origins"],
        json!([format!("chrome-extension://{}/", report["id"].as_str().unwrap())])
    );
    assert!(!home.manifest("chromium").exists() && !home.path(".local").exists());
}

#[test]
fn the_doctor_names_each_fault_of_a_manifest_and_install_mends_it() {
    let home = Home::with(&["chromium"]);
    home.run(&["install"]);
    let good = read_json(&home.manifest("chromium"));
    let script = |name: &str, body: &str, mode| {
        fs::write(home.path(name), format!("#!/bin/sh\n{body}\n")).unwrap();
        fs::set_permissions(home.path(name), fs::Permissions::from_mode(mode)).unwrap();
        json!(home.path(name))
    };
    let old_hello = r#"printf '\023\000\000\000{"version":"0.0.1"}'"#;
    let faults = [
        ("name", json!("decant"), "has the name"),
        ("type", json!("pipe"), "has the type"),
        ("allowed_origins", json!(7), "is malformed"),
        (
            "allowed_origins",
            json!([good["allowed_origins"][0].as_str().unwrap().trim_end_matches('/')]),
            "trailing slash",
        ),
        ("path", json!("decant"), "not absolute"),
        ("path", json!(home.path("gone")), "is missing"),
        ("path", script("plain", "", 0o644), "cannot be started"),
        ("path", script("chatty", "echo Usage: other", 0o755), "wrong program"),
        ("path", script("strict", "exit 2", 0o755), "rejects the browser's arguments"),
        ("path", script("old", old_hello, 0o755), "is version 0.0.1"),
    ];
    for (field, value, fault) in faults {
        let mut manifest = good.clone();
        manifest[field] = value;
        fs::write(home.manifest("chromium"), manifest.to_string()).unwrap();
        let report = home.fault();
        assert!(report.contains(fault) && report.contains("decant install"), "{fault}: {report}");
    }
    home.run(&["install"]);
    assert!(home.run(&["doctor"]).status.success());
}

#[test]
fn the_doctor_names_a_browser_that_came_after_the_install() {
    let home = Home::with(&["chromium"]);
    home.run(&["install"]);
    fs::create_dir(home.path(".config/vivaldi")).unwrap();
    assert!(home.fault().contains("Vivaldi: the host is not registered"));
}

#[test]
fn the_doctor_names_snap_and_flatpak_browsers() {
    let home = Home::with(&[]);
    fs::create_dir_all(home.path("snap/chromium")).unwrap();
    fs::create_dir_all(home.path(".var/app/com.brave.Browser")).unwrap();
    let report = home.fault();
    assert!(
        report.contains("Chromium is installed as a Snap")
            && report.contains("Brave is installed as a Flatpak")
    );
}

#[test]
fn a_folder_that_cannot_be_made_is_named() {
    let home = Home::with(&["chromium"]);
    fs::write(home.path(".local"), "").unwrap();
    let output = home.run(&["install"]);
    assert_eq!(output.status.code(), Some(2));
    assert!(said(&output).contains(".local/share/decant"));
}

#[test]
fn a_closed_pipe_ends_a_command_quietly() {
    let screenshot = concat!(env!("CARGO_MANIFEST_DIR"), "/examples/screenshot.png");
    for arguments in
        [&["completions", "bash"][..], &["solve", screenshot], &["detect", screenshot], &["generate"]]
    {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        let output = Command::new(crate::DECANT).args(arguments).stdout(writer).output().unwrap();
        assert!(
            output.status.success() && !said(&output).contains("panicked"),
            "{arguments:?}: {}",
            said(&output)
        );
    }
}

#[test]
fn completions_know_the_commands() {
    assert!(said(&Home::with(&[]).run(&["completions", "fish"])).contains("uninstall"));
}

#[test]
fn a_copied_profile_is_installed_and_removed_without_touching_the_original() {
    for commands in [&["install", "uninstall"][..], &["uninstall"]] {
        let home = Home::with(&[]);
        home.run(&["install", "--profile", "a"]);
        let original = home.everything();
        home.copy_to("a", &home.path("b"));
        for command in commands {
            assert!(home.run(&[command, "--profile", "b"]).status.success());
        }
        assert_eq!(home.everything(), original);
    }
}

#[test]
fn a_copied_home_folder_is_installed_and_removed_without_touching_the_original() {
    let (home, copy) = (Home::with(&["chromium"]), Home::with(&["chromium"]));
    home.run(&["install"]);
    let (original, bare) = (home.everything(), copy.everything());
    home.copy_to("", &copy.path(""));
    assert!(copy.run(&["install"]).status.success() && copy.run(&["uninstall"]).status.success());
    assert_eq!((home.everything(), copy.everything()), (original, bare));
}

#[test]
fn an_install_that_is_cut_short_fails_the_doctor_and_is_removed_whole() {
    let home = Home::with(&["chromium"]);
    let before = home.everything();
    // The signal for a file past this size kills it while it copies itself.
    let script = r#"ulimit -c 0; ulimit -f 400; exec "$0" install"#;
    assert_eq!(home.run_program("/bin/sh".as_ref(), &["-c", script, crate::DECANT]).status.code(), None);
    assert!(home.fault().contains("FAULT  Files"));
    assert!(said(&home.run(&["uninstall"])).contains("are removed"));
    assert_eq!(home.everything(), before);
}

#[test]
fn a_damaged_receipt_is_a_fault_that_install_mends_and_uninstall_survives() {
    let home = Home::with(&["chromium"]);
    let damage = || fs::write(home.path(".local/share/decant/receipt.json"), "{\"vers").unwrap();
    home.run(&["install", "--extension-id", STORE_ID]);
    damage();
    assert!(home.fault().contains("receipt.json is missing or damaged"));
    home.run(&["install"]);
    assert!(home.run(&["doctor", "--extension-id", STORE_ID]).status.success());
    damage();
    assert!(home.run(&["uninstall"]).status.success());
    assert!(!home.everything().iter().any(|path| path.is_file()));
}

#[test]
fn a_folder_of_someone_elses_files_is_neither_overwritten_nor_removed() {
    let home = Home::with(&[]);
    let theirs = home.path("p/Decant/extension/manifest.json");
    fs::create_dir_all(theirs.parent().unwrap()).unwrap();
    fs::write(&theirs, "mine").unwrap();
    assert!(said(&home.run(&["install", "--profile", "p"])).contains("did not write"));
    home.run(&["uninstall", "--profile", "p"]);
    assert_eq!(fs::read_to_string(theirs).unwrap(), "mine");
}

#[test]
fn uninstall_removes_the_tables_unless_another_installation_is_left() {
    let home = Home::with(&["chromium"]);
    let table = home.path(".cache/decant/tiles-v1-0.table");
    fs::create_dir_all(table.parent().unwrap()).unwrap();
    fs::write(&table, "").unwrap();
    home.run(&["install"]);
    home.run(&["uninstall", "--profile", "p"]);
    assert!(table.exists());
    assert!(said(&home.run(&["uninstall"])).contains("tables are removed") && !table.exists());
}

#[test]
fn a_profile_borrows_the_one_registration_that_brave_reads_only_while_it_is_free() {
    const BRAVE: &str = "BraveSoftware/Brave-Browser";
    let home = Home::with(&[BRAVE]);
    let host = || PathBuf::from(read_json(&home.manifest(BRAVE))["path"].as_str().unwrap());
    home.run(&["install", "--profile", "p"]);
    assert_eq!(host(), home.path("p/Decant/decant"));
    home.run(&["install"]);
    assert!(said(&home.run(&["install", "--profile", "p"])).contains("Brave has one registration"));
    assert!(said(&home.run(&["doctor", "--profile", "p"])).contains("ok     Brave"));
    home.run(&["uninstall", "--profile", "p"]);
    assert_eq!(host(), home.path(".local/share/decant/decant"));
    home.run(&["uninstall"]);
    assert!(said(&home.run(&["doctor", "--profile", "p"])).contains("FAULT  Brave"));
}

#[test]
fn a_relative_home_folder_gives_manifests_that_work() {
    let home = Home::with(&["chromium"]);
    for command in ["install", "doctor"] {
        let output = home.command(crate::DECANT).env("HOME", ".").arg(command).output().unwrap();
        assert!(output.status.success(), "{}", said(&output));
    }
}

#[test]
fn with_no_browser_install_and_the_doctor_both_say_so() {
    let home = Home::with(&[]);
    assert!(said(&home.run(&["install"])).contains("Install one, then run `decant install` again."));
    assert!(home.fault().contains("No browser that can start the host was found"));
}

#[test]
fn the_doctor_names_a_host_of_another_version() {
    let home = Home::with(&["chromium"]);
    home.run(&["install"]);
    let hello = decant::respond(r#"{"id": 1, "type": "hello"}"#).replace(env!("CARGO_PKG_VERSION"), "0.0.1");
    let program = PathBuf::from(read_json(&home.manifest("chromium"))["path"].as_str().unwrap());
    let frame = [&(hello.len() as u32).to_ne_bytes(), hello.as_bytes()].concat();
    fs::write(program.with_file_name("reply"), frame).unwrap();
    fs::write(program, "#!/bin/sh\nexec /bin/cat reply\n").unwrap();
    assert!(home.fault().contains("is version 0.0.1"));
}
