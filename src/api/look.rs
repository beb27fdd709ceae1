//! The request with which a game is read and followed, by its pictures or by its page's markup.

use serde::{Deserialize, Serialize};

use super::detect::checked;
use super::image::decode_url;
use crate::level::{Error, ErrorCode, Glimpse};
use crate::sight::board::Reading;
use crate::sight::camera::{Camera, CameraReply, CameraRequest};
use crate::sight::page::{self, Legend, Sighting};

/// Each `memory` is the last reply's, unopened.
#[derive(Debug, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields))]
#[serde(tag = "source", rename_all = "lowercase")]
pub enum LookRequest {
    Picture {
        /// A `data:` URL.
        image: String,
        #[serde(flatten)]
        request: Box<CameraRequest>,
        #[cfg_attr(test, ts(optional, type = "object"))]
        memory: Option<Box<Camera>>,
    },
    Markup {
        /// With a `memory`, only the first is read.
        sightings: Vec<Sighting>,
        #[cfg_attr(test, ts(optional, type = "object"))]
        memory: Option<Legend>,
    },
}

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields))]
pub struct Looked {
    pub glimpse: Glimpse,
    /// A fresh reading, where one was made. If it is confident, the board now lies where it says.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub board: Option<Reading>,
    /// Which of the sightings was the board.
    pub sighting: usize,
    /// The request's `board` has other colours than the picture.
    pub is_contradicted: bool,
    #[cfg_attr(test, ts(type = "object"))]
    pub memory: serde_json::Value,
}

pub fn answer(request: LookRequest) -> Result<Looked, Error> {
    let (CameraReply { glimpse, board, is_contradicted }, sighting, memory) = match request {
        LookRequest::Picture { image, request, memory } => {
            let mut camera = memory.unwrap_or_default();
            (camera.look(&decode_url(&image)?, &request, checked)?, 0, serde_json::to_value(camera))
        }
        LookRequest::Markup { sightings, memory } => {
            let found = page::read(sightings, memory).ok_or_else(|| {
                ErrorCode::NoBoard.because("The page's markup shows no puzzle. Send a screenshot.")
            })?;
            let board = found.board();
            let glimpse = Glimpse { level: Some(board.level()), ..Glimpse::default() };
            (
                CameraReply { glimpse, board: Some(board), ..CameraReply::default() },
                found.sighting,
                serde_json::to_value(found.legend),
            )
        }
    };
    let memory = memory.map_err(|error| ErrorCode::Internal.because(error))?;
    Ok(Looked { glimpse, board, sighting, is_contradicted, memory })
}
