//! The host's resident memory over 10,000 mixed requests on one connection. Reads `/proc`, so Linux only.

use std::fs;
use std::io::{Read, Write};
use std::process::{Command, Stdio};

use anyhow::{Context, Result};
use base64::prelude::{BASE64_STANDARD, Engine};
use byteorder::{NativeEndian, ReadBytesExt, WriteBytesExt};
use serde_json::{Value, json};

const REQUESTS: u64 = 10_000;

fn ask(input: &mut impl Write, output: &mut impl Read, request: &Value) -> Result<Value> {
    let body = request.to_string();
    input.write_u32::<NativeEndian>(body.len().try_into()?)?;
    input.write_all(body.as_bytes())?;
    loop {
        let mut reply = vec![0; output.read_u32::<NativeEndian>()? as usize];
        output.read_exact(&mut reply)?;
        let reply: Value = serde_json::from_slice(&reply)?;
        if reply["type"] != "progress" {
            return Ok(reply);
        }
    }
}

fn main() -> Result<()> {
    let mut host = Command::new(env!("CARGO_BIN_EXE_decant"));
    let mut host =
        host.arg("chrome-extension://bench/").stdin(Stdio::piped()).stdout(Stdio::piped()).spawn()?;
    let (mut input, mut output) = host.stdin.take().zip(host.stdout.take()).context("no pipes")?;
    let image = format!(
        "data:image/png;base64,{}",
        BASE64_STANDARD.encode(include_bytes!("../examples/screenshot.png"))
    );
    let mut level = Value::Null;
    println!("requests  resident");
    for id in 0..REQUESTS {
        let mut request = match id % 8 {
            0 => json!({"type": "generate", "kind": "tubes", "seed": id, "colors": 4 + id / 8 % 8}),
            3 => json!({"type": "generate", "kind": "tiles", "seed": id, "width": 3, "height": 3}),
            1 | 4 => json!({"type": "solve", "level": level}),
            2 => json!({"type": "inspect", "level": level}),
            5 if id % 80 == 5 => json!({"type": "detect", "image": image}),
            6 => json!({"type": "solve", "level": {"tubes": id}}),
            _ => json!({"type": "hello"}),
        };
        request["id"] = json!(id);
        if let Some(levels) = ask(&mut input, &mut output, &request)?.get_mut("levels") {
            level = levels[0].take();
        }
        if (id + 1) % (REQUESTS / 10) == 0 {
            let status = fs::read_to_string(format!("/proc/{}/status", host.id()))?;
            let resident = status.lines().find_map(|line| line.strip_prefix("VmRSS:")).context("no VmRSS")?;
            println!("{:8}  {}", id + 1, resident.trim());
        }
    }
    drop(input);
    host.wait()?;
    Ok(())
}
