//! The guide's view in words.

use super::text::{counted, tubes};
use crate::guide::{Advice, Proof, RouteStep, Verdict, View, WayBack};

pub fn step(step: &RouteStep) -> String {
    match step.tile {
        Some(tile) => format!("slide {tile}"),
        None if step.opens.is_empty() => format!("tube {} → tube {}", step.from, step.to),
        None => format!("tube {} → tube {}, opens {}", step.from, step.to, tubes(&step.opens)),
    }
}

/// The step at the cursor.
pub fn next_step(view: &View) -> Option<&RouteStep> {
    let game = view.game.as_ref().filter(|_| view.advice == Advice::Move)?;
    game.steps.get(game.cursor)
}

/// What to do now; `None` while there is nothing to say.
pub fn advice(view: &View) -> Option<String> {
    Some(match &view.advice {
        Advice::Wait => return None,
        Advice::Solving => "Thinking…".into(),
        Advice::Move => {
            let game = view.game.as_ref()?;
            let left = counted(game.steps.len() - game.cursor, "move");
            let left = match game.proof {
                Some(Proof::Shortest) => format!("{left} to go"),
                Some(Proof::Reveal) => format!("{left} to the next hidden unit"),
                _ => format!("at most {left} to go"),
            };
            let left = match view.verdict {
                Verdict::IfReadRight => format!("{left}, if the board was read right"),
                Verdict::IfGuessRight => format!("{left}, if the rules were guessed right"),
                Verdict::Proved | Verdict::Nothing => left,
            };
            format!("{} ({left}).", step(next_step(view)?))
        }
        Advice::Reveal { tubes: numbers, .. } => format!("Waiting to see the top of {}.", tubes(numbers)),
        Advice::WentAlong { tube, .. } | Advice::Finished { tube, .. } => {
            format!("Waiting to see tube {tube}.")
        }
        Advice::Back { moves } => format!("Undo {}.", counted(*moves, "move")),
        Advice::Won { lingers: false } => "Solved!".into(),
        Advice::LastMoveMade => "That was the last move.".into(),
        Advice::Won { lingers: true } => {
            "Sorted. If the game has not ended, it has a rule that Decant does not know.".into()
        }
        Advice::Lost { back, .. } => match back {
            WayBack::Undo { moves, .. } => {
                format!("There is no solution from here. Undo {}.", counted(*moves, "move"))
            }
            WayBack::Board { .. } | WayBack::Restart => {
                "There is no solution from here. Undo or restart.".into()
            }
            WayBack::Nothing => "This level has no solution.".into(),
        },
        Advice::Blocked => "There is no way on, if the rules were guessed right. Undo or restart.".into(),
        Advice::Unknown { is_stuck: true } => "No move is possible. Undo or restart.".into(),
        Advice::Unknown { is_stuck: false } => "No solution was found in time.".into(),
        Advice::Check { problem: Some(problem), .. } => problem.clone(),
        Advice::Check { problem: None, .. } => {
            "As it was read, the board has no move that helps. Check it.".into()
        }
    })
}

/// What leaving the shortest way has just cost.
pub fn cost(view: &View) -> Option<String> {
    let cost = view.game.as_ref()?.cost?;
    Some(format!("That cost {}; undo {} to keep {}.", counted(cost.moves, "move"), cost.undo, cost.keep))
}
