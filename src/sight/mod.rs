//! From pixels, or from what a page paints, to a board.

pub mod annotate;
pub mod picture;
mod rect;
pub mod tiles;
pub mod tubes;

pub use rect::Rect;
