//! Tells apart colours that are painted the same, such as numbered balls.

/// The colour, then others that no eye can tell from it.
pub fn shades([red, green, blue]: [u8; 3]) -> impl Iterator<Item = [u8; 3]> {
    (0..=u8::MAX).map(move |step| [red ^ (step >> 6), green ^ (step >> 3 & 7), blue ^ (step & 7)])
}
