//! Games in which the player taps, answers, edits and sends pictures in any order.

use fastrand::Rng;
use serde_json::{Value, json};

use super::model::Model;
use super::table::{Table, letters};
use crate::guide::record::Change;
use crate::guide::view::{Advice, Proof};
use crate::guide::{Guide, Verdict};

const GAMES: u64 = 120;
const TURNS: usize = 25;

fn any_event(random: &mut Rng, table: &Table, model: &mut Model) -> Value {
    let view = table.view();
    let tubes = view.level.as_ref().map_or(1, |level| level.tubes().len());
    let color = random.choice(['r', 'g', 'b', 'y']);
    match (random.u8(..16), view.advice) {
        (0..=7, Advice::Reveal { tubes, .. }) => {
            json!({"type": "uncovered", "tube": tubes[0], "color": color})
        }
        (0..=3, _) => json!({"type": "seek", "to": random.usize(..8)}),
        (4..=6, _) => {
            let step = view.game.and_then(|game| random.choice(game.legal)).unwrap_or_default();
            json!({"type": "move", "move": {"from": step.from, "to": step.to}})
        }
        (7, _) => json!({"type": "undo", "moves": random.usize(1..4)}),
        (8, _) => json!({"type": "restart"}),
        (9, _) => {
            json!({"type": random.choice(["add-tube", "remove-tube"]), "tube": random.usize(1..=tubes)})
        }
        (10, _) => {
            let mut level = view.draft.or(view.level).unwrap();
            level.paint(
                (random.usize(..tubes), random.usize(..3)),
                &serde_json::from_value(json!(color)).unwrap(),
            );
            json!({"type": "correct", "level": level})
        }
        (11, _) => json!({"type": "checked"}),
        (12, _) => {
            let place =
                view.game.and_then(|game| random.choice(game.answers)).map_or((0, 0), |answer| answer.place);
            json!({"type": "change-answer", "place": place, "color": color.filter(|_| random.bool())})
        }
        (13, _) => json!({"type": "undo"}),
        _ => {
            for _ in 0..random.usize(..4) {
                random.choice(model.legal(model.now())).map(|(from, to)| model.pour(from, to));
            }
            json!({"type": "shown", "level": model.level(), "is_doubted": random.bool()})
        }
    }
}

/// The board, with its hidden units left out since an undo may keep them, and whether it is in doubt.
fn shape(table: &Table) -> (Vec<usize>, bool) {
    let mut present = Table { guide: table.guide.clone(), ..Table::default() };
    present.guide.game.iter_mut().for_each(|game| game.offset = 0);
    let view = present.view();
    (view.level.unwrap().tubes().iter().map(Vec::len).collect(), view.is_doubted)
}

fn entries(guide: &Guide) -> usize {
    json!(guide)["entries"].as_array().unwrap().len()
}

fn run(seed: u64) -> usize {
    let mut random = Rng::with_seed(seed);
    let mut model = Model { capacity: 3, pours_hidden_along: random.bool(), ..Model::default() };
    let hides = random.bool();
    model.history = vec![model.deal(&mut random, 3, 2, hides)];
    if random.bool() {
        model.add_obstacle(&mut random);
    }
    let (mut table, mut undos) = (Table::open(model.level()), 0);
    for _ in 0..TURNS {
        let event = any_event(&mut random, &table, &mut model);
        let (before, was_doubted, count) = (shape(&table), table.view().is_doubted, entries(&table.guide));
        let was_looking_back = table.guide.game.as_ref().is_some_and(|game| game.offset < 0);
        if table.try_send(event.clone()).is_err() {
            continue;
        }
        let view = table.view();
        if view.is_doubted {
            let is_claimed = view
                .game
                .as_ref()
                .is_some_and(|game| game.proof == Some(Proof::Shortest) || game.par.is_some());
            assert!(!is_claimed && view.verdict != Verdict::Proved);
            assert!(!matches!(view.advice, Advice::Won { .. } | Advice::Lost { .. }));
        }
        let may_end_doubt = ["checked", "shown"].map(Value::from).contains(&event["type"])
            || event == json!({"type": "undo"});
        assert!(view.is_doubted || !was_doubted || may_end_doubt, "{event} ended a doubt");

        let mut stored = json!(table.guide);
        assert_eq!(serde_json::from_value::<Guide>(stored.clone()).unwrap(), table.guide, "after {event}");
        stored.as_object_mut().unwrap().remove("cache");
        let bare = Table { guide: serde_json::from_value(stored).unwrap(), ..Table::default() };
        assert_eq!(shape(&bare), shape(&table));

        if entries(&table.guide) == count + 1 && !was_looking_back && event["type"] != "undo" {
            let mut undone = Table { guide: table.guide.clone(), ..Table::default() };
            undone.tell("undo");
            assert_eq!(shape(&undone), before, "undoing {event}");
            if view.undo == Some(Change::Move) {
                let hidden = |table: &Table| letters(&table.view().level.unwrap()).matches('?').count();
                assert_eq!(hidden(&undone), hidden(&table));
            }
            undos += 1;
        }
    }
    undos
}

#[test]
fn a_doubt_withholds_every_claim_a_reload_changes_nothing_and_an_undo_takes_back_one_entry() {
    let mut undos = 0;
    for seed in 0..GAMES {
        undos += std::panic::catch_unwind(|| run(seed))
            .unwrap_or_else(|_| panic!("the game with seed {seed} went wrong"));
    }
    assert!(undos > 800, "only {undos} entries were undone");
}
