//! What may be claimed of a game. Every screen, link, sheet and command shows this, and decides nothing.

use serde::Serialize;

use super::game::{Course, Guess};
use super::record::Doubt;
use crate::tubes::Rules;

/// What a claim would be about.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Statement {
    /// That no plan is shorter.
    Length,
    /// That no plan wins.
    Loss,
    Win,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
pub enum Verdict {
    Proved,
    IfReadRight,
    IfGuessRight,
    /// There is no board that adds up.
    Nothing,
}

impl Verdict {
    pub(super) fn of(statement: Statement, course: &Course, doubts: &[Doubt]) -> Self {
        let matters = |guess: &Guess| match (statement, guess) {
            (Statement::Win, _) | (_, Guess::UncoverAll) => false,
            // Balls can copy any pour, and need move only as water does, unless an obstacle stands.
            (Statement::Loss, Guess::Rules { rules }) => {
                *rules == Rules::WholeRun || !course.now().obstacles().is_empty()
            }
            (Statement::Length | Statement::Loss, _) => true,
        };
        if course.level.is_err() {
            Self::Nothing
        } else if !doubts.is_empty() {
            Self::IfReadRight
        } else if course.game.guesses().iter().any(matters)
            || statement != Statement::Win && course.game.trusts_memory()
        {
            Self::IfGuessRight
        } else {
            Self::Proved
        }
    }
}
