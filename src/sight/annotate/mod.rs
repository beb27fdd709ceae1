//! Draws what was seen, and the moves, on a picture.
