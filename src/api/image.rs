//! Pictures as requests carry them.

use base64::prelude::{BASE64_STANDARD, Engine};
use image::RgbImage;

use crate::level::{Error, ErrorCode};
use crate::sight::board;

pub fn decode_url(data_url: &str) -> Result<RgbImage, Error> {
    let file = data_url.split_once(";base64,").and_then(|(_, encoded)| BASE64_STANDARD.decode(encoded).ok());
    board::decode(&file.ok_or_else(|| {
        ErrorCode::BadImage
            .because("The image is not a base64 data URL. Send data:image/png;base64,… as text.")
    })?)
}
