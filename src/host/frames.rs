//! The browser's framing: a 4-byte native-endian length, then that many bytes of JSON.

use std::io::{self, Read, Write};

use byteorder::{ByteOrder, NativeEndian, WriteBytesExt};

/// The most that a browser sends.
pub const MAX_REQUEST_BYTES: u32 = 64 << 20;
/// The most that a browser accepts.
pub const MAX_REPLY_BYTES: usize = 1 << 20;

#[derive(Debug, PartialEq, Eq)]
pub enum Frame {
    Message(Vec<u8>),
    /// The body is still unread: [`skip`] it.
    TooLarge(u32),
    /// The input ended inside a frame.
    Truncated,
    /// The input ended between frames.
    End,
}

pub fn read(input: &mut impl Read) -> io::Result<Frame> {
    let header = read_up_to(input, 4)?;
    let length = match header.len() {
        0 => return Ok(Frame::End),
        4 => NativeEndian::read_u32(&header),
        _ => return Ok(Frame::Truncated),
    };
    if length > MAX_REQUEST_BYTES {
        return Ok(Frame::TooLarge(length));
    }
    let body = read_up_to(input, length)?;
    Ok(if body.len() == length as usize { Frame::Message(body) } else { Frame::Truncated })
}

/// Memory grows with the bytes that arrive, not with the length that was claimed.
fn read_up_to(input: &mut impl Read, length: u32) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    input.take(length.into()).read_to_end(&mut bytes)?;
    Ok(bytes)
}

pub fn skip(input: &mut impl Read, length: u32) -> io::Result<()> {
    io::copy(&mut input.take(length.into()), &mut io::sink()).map(drop)
}

pub fn write(output: &mut impl Write, message: &str) -> io::Result<()> {
    output.write_u32::<NativeEndian>(message.len().try_into().map_err(io::Error::other)?)?;
    output.write_all(message.as_bytes())?;
    output.flush()
}
