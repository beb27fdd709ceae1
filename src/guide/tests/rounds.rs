//! A player who plays a hidden level round by round, and answers truly.

use std::time::Duration;

use fastrand::Rng;
use serde_json::json;

use super::model::Model;
use super::table::{Table, level};
use crate::guide::game::Course;
use crate::guide::view::Advice;
use crate::search::Budget;

const GAMES: u64 = 120;

fn uncover(table: &mut Table, tube: usize, color: char) {
    table.send(json!({"type": "uncovered", "tube": tube, "color": color}));
}

#[test]
fn a_hidden_unit_goes_along_with_its_own_pour_and_takes_known_ones_with_it() {
    let mut table = Table::open(level("gr?r ???g ???y - -"));
    table.pour(1, 4);
    table.pour(2, 5);
    uncover(&mut table, 1, 'r');
    assert!(matches!(table.advice(), Advice::WentAlong { tube: 1, .. }));
    table.send(json!({"type": "pours-hidden", "is": true}));
    assert_eq!(table.board(), "g ??? ???y rrr g");
    uncover(&mut table, 2, 'g');
    assert_eq!(table.board(), "g ?? ???y rrr gg");
}

#[test]
fn a_tube_that_may_have_been_finished_under_obstacles_is_asked_about_once() {
    let mut tagged = level("?br ?r ??g b -");
    tagged["obstacles"] = json!([{"tubes": [5], "effect": "only", "color": "g"}]);
    for is_finished in [true, false] {
        let mut table = Table::open(tagged.clone());
        table.pour(1, 2);
        assert!(matches!(table.advice(), Advice::Finished { tube: 2, .. }), "{:?}", table.advice());
        table.send(json!({"type": "finished", "tube": 2, "is": is_finished}));
        assert_eq!(table.board().split(' ').nth(1), Some(if is_finished { "rrr" } else { "?rr" }));
        assert!(!matches!(table.advice(), Advice::Finished { .. }));
    }
}

#[test]
fn a_watched_board_is_not_asked_what_it_shows_by_itself() {
    let mut table = Table::open(level("gr?r ???g ???y - -"));
    table.pour(1, 4);
    uncover(&mut table, 1, 'r');
    let course = Course::new(table.guide.game.as_ref().unwrap());
    assert!(course.question(false).is_some() && course.question(true).is_none());
}

#[derive(Debug, Default)]
struct Tally {
    wins: usize,
    alongs: usize,
    finishes: usize,
    undos: usize,
}

fn play(seed: u64, tally: &mut Tally) {
    let mut random = Rng::with_seed(seed);
    let mut model = Model { capacity: 3, pours_hidden_along: random.bool(), ..Model::default() };
    let empty = random.usize(1..3);
    model.history = vec![model.deal(&mut random, 4, empty, true)];
    if random.bool() {
        model.add_obstacle(&mut random);
    }
    let (deal, mut positions) = (model.now().clone(), model.history.clone());
    let mut table = Table { is_solver_slow: true, ..Table::default() };
    table.send(json!({"type": "open", "level": model.level()}));
    table.send(json!({"type": "undos", "left": random.usize(..2) * 3}));
    for _ in 0..300 {
        let now = positions.last().unwrap().clone();
        match table.advice() {
            Advice::Solving => {
                let (token, level) = table.searches.pop().unwrap();
                let answer = level.solve(None, &Budget::new(Duration::from_secs(60))).unwrap();
                table.send(json!({"type": "answered", "token": token, "answer": answer}));
            }
            Advice::Move => {
                let ((from, to), game) = (table.next_move(), table.game());
                let mut next =
                    model.poured(&now, from, to).unwrap_or_else(|| panic!("{from} → {to} is illegal"));
                let wanted = now[to - 1].len() + game.steps[game.cursor].amount;
                while game.steps[game.cursor].may_repeat && next[to - 1].len() < wanted {
                    next = model.poured(&next, from, to).unwrap();
                }
                positions.push(next);
                table.send(json!({"type": "seek", "to": game.cursor + 1}));
            }
            Advice::Reveal { tubes, .. } => {
                let height = table.view().level.unwrap().tubes()[tubes[0] - 1].len();
                uncover(&mut table, tubes[0], deal[tubes[0] - 1][height - 1].color);
            }
            Advice::WentAlong { .. } => {
                tally.alongs += 1;
                table.send(json!({"type": "pours-hidden", "is": model.pours_hidden_along}));
            }
            Advice::Finished { tube, .. } => {
                tally.finishes += 1;
                table
                    .send(json!({"type": "finished", "tube": tube, "is": model.is_finished(&now[tube - 1])}));
            }
            Advice::Back { moves } => {
                tally.undos += 1;
                assert!(moves <= table.game().undos);
                positions.truncate(positions.len() - moves);
                table.send(json!({"type": "undo", "moves": moves}));
            }
            Advice::Won { .. } => {
                tally.wins += 1;
                return assert!(model.is_sorted(&now));
            }
            Advice::Lost { .. } => return assert!(!model.is_winnable(&now)),
            Advice::Unknown { is_stuck: true } => return,
            other => panic!("unexpected advice {other:?}"),
        }
    }
    panic!("the advice never ended");
}

#[test]
fn in_both_kinds_of_game_every_advised_move_is_legal_and_the_advice_ends() {
    let mut tally = Tally::default();
    let goes_wrong = |&seed: &u64| {
        std::panic::catch_unwind(std::panic::AssertUnwindSafe(|| play(seed, &mut tally))).is_err()
    };
    let wrong: Vec<u64> = (0..GAMES).filter(goes_wrong).take(8).collect();
    assert!(wrong.is_empty(), "the games with the seeds {wrong:?} went wrong");
    assert!(
        [tally.wins, tally.alongs, tally.finishes, tally.undos].iter().all(|&count| count > 0),
        "{tally:?}"
    );
}
