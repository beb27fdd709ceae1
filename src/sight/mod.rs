//! From pixels, or from what a page paints, to a board.

pub mod board;
pub mod camera;
mod hints;
pub mod mask;
mod measure;
mod net;
pub mod page;
pub mod picture;
mod pieces;
mod question;
mod reason;
mod rect;
pub mod remember;
mod shades;
pub mod tiles;
pub mod track;
pub mod tubes;

pub use hints::Hints;
#[cfg(not(target_arch = "wasm32"))]
pub use hints::stored_looks;
pub use question::{Fact, Mark, Question};
pub use reason::{Doubt, Reason};
pub use rect::Rect;
pub use shades::shades;
