//! A simulated player who answers truly: how many answers mend a misreading, and what remembering a game gains.

use painter::truth::Truth;
use serde_json::{Value, json};

use crate::{Tally, ask};

const MOST_ANSWERS: usize = 12;
const OTHER_GAMES: usize = 20;

/// A picture's file, and what it shows.
pub type Labelled = (Vec<u8>, Truth);

/// How many answers make the reading exact, and how many of those the player gave unasked.
pub fn mend((file, truth): &Labelled, mut board: Value) -> Option<(usize, usize)> {
    let (mut facts, mut unasked) = (Vec::new(), 0);
    while !truth.is_read_as(&board) {
        let answer = truth.answer(&board);
        unasked += usize::from(answer.is_none());
        let fact = answer.or_else(|| truth.objection(&board))?;
        if facts.len() == MOST_ANSWERS || facts.contains(&fact) {
            return None;
        }
        facts.push(fact);
        board = ask(file, json!({"type": "detect", "facts": facts}));
    }
    Some((facts.len(), unasked))
}

pub fn report_mending(mended: &[Option<(usize, usize)>]) {
    let mut answers: Vec<usize> = mended.iter().map(|own| own.map_or(usize::MAX, |own| own.0)).collect();
    answers.sort_unstable();
    let within = |most: usize| answers.iter().filter(|&&count| count <= most).count();
    let Some(median) = answers.get(answers.len() / 2) else { return };
    println!(
        "  {} misread: a median of {median} answers; {} right within 3, {} within 8; {} needed a tap that was not asked for",
        answers.len(),
        within(3),
        within(8),
        mended.iter().flatten().filter(|own| own.1 > 0).count()
    );
}

/// Each game is a list of its levels. The first is corrected and remembered, and the others are read.
pub fn remembering(games: &[Vec<Labelled>]) {
    let look_of = |levels: &Vec<Labelled>| {
        let (file, truth) = &levels[0];
        ask(file, json!({"type": "remember", "board": truth.checked_board()}))["look"].take()
    };
    let looks: Vec<Value> = games.iter().map(look_of).collect();
    let ([mut cold, mut known], mut worse) = ([Tally::default(), Tally::default()], 0);
    for (game, levels) in games.iter().enumerate() {
        let others = looks.iter().cycle().skip(game + 1).take(OTHER_GAMES.min(games.len() - 1));
        for (file, truth) in &levels[1..] {
            let read = |looks: Vec<&Value>| ask(file, json!({"type": "detect", "looks": looks}));
            let grade = |board: &Value| {
                (truth.is_read_as(board), truth.is_read_as(board) == (board["confident"] == true))
            };
            let among_others = read(others.clone().collect());
            // A reading that took no look is the reading with none.
            let alone = if among_others["look"].is_null() { among_others.clone() } else { read(Vec::new()) };
            worse += usize::from(grade(&among_others) < grade(&alone));
            cold.add(game, truth, &alone);
            known.add(game, truth, &read(others.clone().chain([&looks[game]]).collect()));
        }
    }
    cold.report("Later levels, with nothing remembered");
    known.report("With the first level remembered, among other games");
    println!("  With only the other games remembered, {worse} are read worse than with none");
}
