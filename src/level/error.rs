//! The one error that leaves the engine: a code for programs, and cause and remedy for people.

use std::fmt;

use serde::Serialize;

use super::fault::Fault;
use super::refusal::Refusal;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
pub enum ErrorCode {
    BadFrame,
    BadRequest,
    BadLevel,
    BadImage,
    NoBoard,
    TooLarge,
    Cancelled,
    Disk,
    Internal,
}

#[derive(Clone, Debug, Serialize, thiserror::Error)]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename = "Failure", optional_fields))]
pub struct Error {
    pub code: ErrorCode,
    pub message: String,
    /// The cause with its values, for most errors in reading a level.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub fault: Option<Box<Fault>>,
    /// The line of a text that was refused, from 1.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub line: Option<usize>,
    /// The level nearest to that text, in the plain form.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub reading: Option<String>,
    /// The rule that forbids a pour.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub refusal: Option<Box<Refusal>>,
}

impl Error {
    /// Places the error at a line of a text, unless that is 0 or it has one.
    pub(crate) fn at(mut self, line: usize) -> Self {
        if line > 0 && self.line.is_none() {
            (self.line, self.message) = (Some(line), format!("Line {line}: {}", self.message));
        }
        self
    }
}

impl fmt::Display for Error {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(&self.message)?;
        let Some(reading) = &self.reading else { return Ok(()) };
        write!(out, "\n\nThe nearest reading, to check and paste back:")?;
        reading.lines().try_for_each(|line| write!(out, "\n  {line}"))
    }
}

impl ErrorCode {
    pub fn because(self, message: impl ToString) -> Error {
        Error {
            code: self,
            message: message.to_string(),
            fault: None,
            line: None,
            reading: None,
            refusal: None,
        }
    }
}

impl From<Fault> for Error {
    fn from(fault: Fault) -> Self {
        let code = if fault.is_a_limit() { ErrorCode::TooLarge } else { ErrorCode::BadLevel };
        let line = if let Fault::NotJson { line, .. } = fault { Some(line) } else { None };
        Self {
            code,
            message: fault.to_string(),
            fault: Some(fault.into()),
            line,
            reading: None,
            refusal: None,
        }
    }
}
