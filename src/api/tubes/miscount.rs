//! Says which colours are miscounted, where, and what the likely slip was.

use super::legend::Legend;
use crate::tubes::{Board, census};

pub fn explain(board: &Board, legend: &Legend) -> Option<String> {
    if census::adds_up(board) {
        return None;
    }
    let counts = legend.names().iter().zip(board.counts()).zip(census::needed(board));
    let wrong = counts.filter(|((_, count), needed)| count != needed);
    let lines =
        wrong.map(|((name, count), needed)| format!("\"{name}\" appears {count} times but needs {needed}."));
    Some(lines.collect::<Vec<_>>().join(" "))
}
