//! Starts a host the way a browser does and asks for its version.

use std::path::Path;
use std::process::{Command, Stdio};
use std::sync::mpsc;
use std::thread;
use std::time::Duration;

use serde::Deserialize;

use crate::host::frames::{self, Frame};

const PATIENCE: Duration = Duration::from_secs(5);

#[derive(Deserialize)]
pub struct Hello {
    pub version: String,
}

/// The error is a phrase that follows the program's name.
pub fn greet(program: &Path, origin: &str) -> Result<Hello, String> {
    let mut host = Command::new(program)
        // Only Windows passes the second, but a host that rejects it is faulty anywhere.
        .args([origin, "--parent-window=0"])
        .current_dir(program.parent().unwrap_or(program))
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::null())
        .spawn()
        .map_err(|error| format!("cannot be started ({error})"))?;
    let (mut input, mut output) = host.stdin.take().zip(host.stdout.take()).expect("both are piped");
    // A program that has already quit shows as a missing reply.
    let _ = frames::write(&mut input, r#"{"id":1,"type":"hello"}"#);
    let (sender, receiver) = mpsc::channel();
    thread::spawn(move || sender.send(frames::read(&mut output)));
    let reply = receiver.recv_timeout(PATIENCE);
    let _ = host.kill();
    let _ = host.wait();
    let not_decant = || "writes something other than Decant's replies, so it is the wrong program".to_owned();
    match reply {
        Ok(Ok(Frame::Message(reply))) => serde_json::from_slice(&reply).map_err(|_| not_decant()),
        Ok(Ok(Frame::End)) => {
            Err("quits without answering, so it is the wrong program or rejects the browser's arguments"
                .into())
        }
        Ok(_) => Err(not_decant()),
        Err(_) => Err(format!("does not answer within {} seconds", PATIENCE.as_secs())),
    }
}
