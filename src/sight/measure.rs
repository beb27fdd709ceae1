//! Summaries of measurements.

/// The upper one of an even number, and zero of none.
pub fn median(values: impl IntoIterator<Item = f32>) -> f32 {
    let mut values: Vec<f32> = values.into_iter().collect();
    values.sort_unstable_by(f32::total_cmp);
    values.get(values.len() / 2).copied().unwrap_or(0.0)
}

/// Zero of none.
pub fn mean(values: impl IntoIterator<Item = f32>) -> f32 {
    let (sum, count) =
        values.into_iter().fold((0.0, 0.0_f32), |(sum, count), value| (sum + value, count + 1.0));
    sum / count.max(1.0)
}

/// Whether neither is more than `ratio` times the other.
pub fn are_alike(a: f32, b: f32, ratio: f32) -> bool {
    a <= b * ratio && b <= a * ratio
}

/// The log odds of a chance, kept finite.
pub fn logit(chance: f32) -> f32 {
    let chance = chance.clamp(1e-5, 1.0 - 1e-5);
    (chance / (1.0 - chance)).ln()
}

/// What it costs, as minus the logarithm of its chance, to deny something that has these log odds.
pub fn cost_of_denying(odds: f32) -> f32 {
    odds.max(0.0) + (-odds.abs()).exp().ln_1p()
}

/// The item that measures least, the first of equals.
pub fn least<T>(items: impl IntoIterator<Item = T>, measure: impl Fn(&T) -> f32) -> Option<T> {
    items.into_iter().map(|item| (measure(&item), item)).min_by(|a, b| a.0.total_cmp(&b.0)).map(|best| best.1)
}
