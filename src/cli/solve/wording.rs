//! Solutions and progress in words.

use std::time::Duration;

use serde_json::Value;

use crate::cli::text::{counted, tubes};
use crate::level::input::Note;
use crate::level::tiles::{Goal, TileDraft, TileSolution, TileStep};
use crate::level::tubes::{ColorName, Obstacle, TubeDraft, TubeSolution, TubeStep};
use crate::level::{Draft, Solution, palette};
use crate::search::{Progress, Status};
use crate::tiles::tables::large;

pub fn title(number: usize, id: Option<&Value>) -> String {
    match id {
        None | Some(Value::Null) => format!("Level {number}"),
        Some(Value::String(id)) => format!("Level {number} ({id})"),
        Some(id) => format!("Level {number} ({id})"),
    }
}

pub fn progress(progress: Progress, age: Duration) -> String {
    let seconds = age.as_secs_f32();
    let best = progress.best.map_or("no solution yet".into(), |best| format!("best {best} moves"));
    format!("{seconds:.1} s: {best}, at least {}, {} states", progress.lower_bound, progress.states)
}

pub fn solution(level: &Draft, solution: &Solution) -> String {
    let (stuck, undo) = match solution {
        Solution::Tubes(solution) => (solution.stuck, solution.undo),
        Solution::Tiles(_) => (None, None),
    };
    if stuck == Some(true) {
        return "No move is possible that would uncover a unit. If the game has not ended, undo or restart."
            .into();
    }
    let (lower_bound, steps, advice) = match (level, solution) {
        (Draft::Tubes(level), Solution::Tubes(solution)) => {
            (solution.lower_bound, pours(level, solution), tube_advice(level, solution))
        }
        (Draft::Tiles(level), Solution::Tiles(solution)) => {
            (solution.lower_bound, slides(level, solution), tile_advice(level, solution))
        }
        (Draft::Tubes(_) | Draft::Tiles(_), _) => Default::default(),
    };
    let mut verdict = verdict(solution.status(), steps.len(), lower_bound);
    if level.confident() == Some(false) {
        verdict = format!(
            "If the board was read right, which is in doubt: {}{}",
            verdict[..1].to_lowercase(),
            &verdict[1..]
        );
    }
    if let Some(undo) = undo {
        verdict = format!("First undo {} in the game. {verdict}", counted(undo, "move"));
    }
    let numbered = (1..).zip(steps).map(|(number, step)| format!("{number}. {step}"));
    [verdict].into_iter().chain(numbered).chain(advice).collect::<Vec<_>>().join("\n")
}

fn verdict(status: Status, length: usize, lower_bound: u32) -> String {
    let moves = counted(length, "move");
    match status {
        Status::Shortest if length == 0 => "Already solved.".into(),
        Status::Shortest => format!("Shortest solution: {moves}."),
        Status::Found => format!(
            "A solution in {moves}. None is shorter than {lower_bound}; the limit came before a proof."
        ),
        Status::Reveal => format!("Some units are hidden. Play {moves}, then solve the new board."),
        Status::Unsolvable => "No solution exists.".into(),
        Status::Unknown => {
            "No solution was found within the limits, though one may exist. Try a longer --time-limit.".into()
        }
    }
}

fn pours(level: &TubeDraft, solution: &TubeSolution) -> Vec<String> {
    let swatches = palette::describe(level.tubes.iter().flatten().filter(|color| !color.is_hidden()));
    let pour = |TubeStep { from, to, color, amount, opens, .. }: &TubeStep| {
        let name = match swatches.iter().find(|swatch| swatch.color == *color) {
            // A bare number would read as a second step number.
            _ if color.to_string().parse::<i64>().is_ok() => format!("colour {color}"),
            Some(swatch) => swatch.name.replace('\n', " "),
            None => color.to_string(),
        };
        let opens = if opens.is_empty() { String::new() } else { format!(", opens {}", tubes(opens)) };
        format!("{name}: tube {from} → tube {to} ({}){opens}", counted(*amount, "unit"))
    };
    solution.moves.iter().map(pour).collect()
}

fn slides(level: &TileDraft, solution: &TileSolution) -> Vec<String> {
    // The path is the blank's, and the tile goes the other way.
    let direction = |letter: char| match letter {
        'U' => "down",
        'D' => "up",
        'L' => "right",
        _ => "left",
    };
    let mut tiles = level.tiles.clone();
    let slide = |(step, letter): (&TileStep, char)| {
        let [from, to] = [step.tile, 0].map(|tile| tiles.iter().position(|&own| own == tile).unwrap_or(0));
        tiles.swap(from, to);
        // The game shows no numbers on the pieces of a picture.
        if level.is_picture == Some(true) {
            format!("row {}, column {} {}", from / level.width + 1, from % level.width + 1, direction(letter))
        } else {
            format!("tile {} {}", step.tile, direction(letter))
        }
    };
    solution.moves.iter().zip(solution.path.chars()).map(slide).collect()
}

fn tube_advice(level: &TubeDraft, solution: &TubeSolution) -> Vec<String> {
    let is_lost =
        solution.status == Status::Unsolvable && level.tubes.iter().flatten().any(ColorName::is_hidden);
    let advice = [
        solution.solvable_with_extra_tube.map(|would_do| {
            if would_do {
                "One more empty tube would do: add it with --empty."
            } else {
                "One more empty tube would not be enough."
            }
        }),
        // A picture shows which way up its tubes are.
        solution.solvable_upside_down.filter(|_| level.confident.is_none()).map(|would_do| {
            if would_do {
                "It is solvable read upside down: check the order of the units, and --top-first."
            } else {
                "It is not solvable read upside down either."
            }
        }),
        solution.solvable_with_any_landing.and_then(|would_do| {
            would_do.then_some("It is solvable if this game lets a unit land on any colour: --landing any.")
        }),
        is_lost.then_some("Whatever is hidden, this position is lost. Undo, or restart the level."),
    ];
    let lifts = solution.solvable_without.iter().flatten().map(|obstacle: &Obstacle| {
        format!("It would be solvable without the obstacle on {}.", tubes(&obstacle.tubes))
    });
    let unlocks =
        solution.solvable_unlocking.iter().map(|numbers| format!("Unlocking {} would do.", tubes(numbers)));
    let height = level.all_capacities().ok().and_then(|each| each.into_iter().max());
    let slots = solution.extra_slots.filter(|&slots| Some(slots) < height).map(|slots| {
        let room = if slots == 1 { "One more slot".into() } else { format!("A tube of {slots} more slots") };
        format!("{room} would do: add the line \"- (capacity {slots})\".")
    });
    let uncovers = solution.uncovers.iter().map(|own| format!("Then see what shows in {}.", tubes(own)));
    let may_finish = solution
        .may_finish
        .iter()
        .map(|own| format!("Fill in the hidden units of {} if that is finished.", tubes(own)));
    uncovers
        .chain(may_finish)
        .chain(unlocks)
        .chain(lifts)
        .chain(slots)
        .chain(advice.into_iter().flatten().map(String::from))
        .collect()
}

fn goal(goal: Goal) -> &'static str {
    match goal {
        Goal::BlankLast => "blank-last (1, 2, … then the blank)",
        Goal::BlankFirst => "blank-first (the blank, then 1, 2, …)",
        Goal::Snail => "snail (1, 2, … clockwise and inwards)",
        Goal::Snake => "snake (1, 2, … left to right and back by turns)",
    }
}

fn tile_advice(level: &TileDraft, solution: &TileSolution) -> Vec<String> {
    let named = if level.is_picture == Some(true) {
        "the finished picture"
    } else {
        solution.goal.map_or("the level's own", goal)
    };
    let mut advice = vec![format!("The goal is {named}.")];
    advice.extend(
        solution
            .solvable_for
            .iter()
            .flatten()
            .map(|&other| format!("It is solvable with --goal {}.", goal(other))),
    );
    advice.extend(solution.swap.map(|[one, other]| {
        format!("It would be solvable with tiles {one} and {other} exchanged. Check those two.")
    }));
    if solution.status == Status::Found && (level.width, level.height) == (4, 4) && large::ready().is_none() {
        advice.push(format!(
            "`decant tables` builds {} MB of tables that make proofs faster.",
            large::BYTES.div_ceil(1_000_000)
        ));
    }
    advice
}

/// The level as it could be typed again, and what was assumed or skipped.
pub fn as_read(level: &Draft, notes: &[Note]) -> String {
    let (how, board) = match level {
        Draft::Tubes(level) => {
            let swatches = palette::describe(level.tubes.iter().flatten().filter(|color| !color.is_hidden()));
            let name = |color: &ColorName| {
                swatches
                    .iter()
                    .find(|swatch| swatch.color == *color)
                    .map_or(color.to_string(), |swatch| swatch.name.clone())
            };
            (", one tube a line, bottom to top", level.typed(name))
        }
        Draft::Tiles(level) => ("", level.typed()),
    };
    let lines = board.lines().map(|line| format!("\n  {line}"));
    let notes = notes.iter().map(|note| format!("\n{note}"));
    format!("\n\nThe board as it was read{how}:{}", lines.chain(notes).collect::<String>())
}
