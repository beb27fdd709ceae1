//! A player at a watched game.

use serde_json::{Value, json};

use super::model::{Model, tubes};
use super::table::Table;
use crate::guide::Verdict;
use crate::guide::game::Guess;
use crate::guide::view::{Advice, WayBack};
use crate::guide::view::{Cost, Proof};
use crate::level::tiles::Goal;
use crate::tubes::Rules;

/// Three top runs have to move, and the first to go has to move again: 4 pours, or 8 balls.
const PAIRS: &str = "rrgg ggbb bbrr - -";

fn make(table: &mut Table, model: &mut Model, pours: &[(usize, usize)]) {
    for &(from, to) in pours {
        assert!(model.pour(from, to));
        table.settle(model);
    }
}

/// The first of some random deals that can be won with two empty tubes and not with one.
fn needs_both_empty_tubes() -> Model {
    let (mut random, plain) = (fastrand::Rng::with_seed(0), Model { capacity: 4, ..Model::default() });
    let with_one = Model { locked: vec![6], ..plain.clone() };
    let mut deals = std::iter::repeat_with(|| plain.deal(&mut random, 4, 2, false));
    let deal = deals.find(|deal| plain.is_winnable(deal) && !with_one.is_winnable(deal));
    Model { history: vec![deal.unwrap()], ..plain }
}

#[test]
fn a_refused_pour_gives_a_guess_that_shows_can_be_dropped_and_ends_with_the_level() {
    let mut model = needs_both_empty_tubes();
    let mut table = Table::watch(&model);
    let (_, to) = table.next_move();
    table.tell("refused");
    table.reload();
    table.send(json!({"type": "watch", "level": model.level()}));
    assert!(!matches!(table.advice(), Advice::Lost { .. }));
    assert!(
        matches!(&table.game().guesses[..], [Guess::Obstacle { obstacle, .. }] if obstacle.tubes == [to])
    );

    let mut dropped = Table { guide: table.guide.clone(), at: table.at, ..Table::default() };
    dropped.send(json!({"type": "drop-guess", "index": 0}));
    assert_eq!((dropped.advice(), dropped.game().proof), (Advice::Move, Some(Proof::Shortest)));

    model.history = vec![tubes(&format!("{PAIRS} -"))];
    table.settle(&model);
    assert_eq!((table.game().guesses, json!(table.game().site_rules)), (vec![], json!({"version": 2})));
}

#[test]
fn a_refusal_never_overwrites_the_rules_that_were_chosen() {
    let model = Model::new("bbrr ggr gg bbr");
    let mut table = Table::watch(&model);
    table.send(json!({"type": "choose-rules", "rules": "ball"}));
    for _ in 0..3 {
        table.tell("refused");
        assert_eq!((table.game().rules, table.game().site_rules.chosen), (Rules::Ball, Some(Rules::Ball)));
    }
}

#[test]
fn two_quick_planned_balls_teach_nothing() {
    let mut model = Model { moves_one: true, is_round: true, ..Model::new("rrgg ggrr -") };
    let mut table = Table::watch(&model);
    let (from, to) = table.next_move();
    assert!(model.pour(from, to) && model.pour(from, to));
    table.settle(&model);
    let game = table.game();
    assert_eq!(
        (game.rules, game.made, game.guesses, game.site_rules.learned),
        (Rules::Ball, 2, vec![], None)
    );
}

#[test]
fn one_ball_from_a_run_is_learned_for_the_site() {
    let mut model = Model { moves_one: true, ..Model::new(PAIRS) };
    let mut table = Table::watch(&model);
    make(&mut table, &mut model, &[(1, 4)]);
    assert_eq!((table.game().site_rules.learned, table.game().steps.len()), (Some(Rules::Ball), 8));
}

#[test]
fn round_pieces_that_move_together_are_guessed_to_pour() {
    let mut model = Model { is_round: true, ..Model::new(PAIRS) };
    let mut table = Table::watch(&model);
    let unplanned = if table.next_move().1 == 4 { 5 } else { 4 };
    make(&mut table, &mut model, &[(1, unplanned)]);
    assert_eq!(
        (table.game().guesses, table.game().steps.len()),
        (vec![Guess::Rules { rules: Rules::Water }], 4)
    );
}

#[test]
fn what_the_first_release_stored_for_a_site_comes_over_as_choices_and_guesses() {
    let open = |stored: Value| {
        let mut table = Table::default();
        table.send(json!({"type": "watch", "level": Model::new(PAIRS).level(), "rules": stored}));
        table.game()
    };
    let guessed = open(
        json!({"version": 1, "rules": "whole-run", "isChosen": false, "locked": {"of": 5, "tubes": [3]}}),
    );
    assert!(matches!(&guessed.guesses[0], Guess::Obstacle { obstacle, .. } if obstacle.tubes == [4]));
    assert_eq!(guessed.guesses[1], Guess::Rules { rules: Rules::WholeRun });
    assert_eq!(json!(guessed.site_rules), json!({"version": 2}));

    let chosen =
        open(json!({"version": 1, "rules": "ball", "isChosen": true, "locked": {"of": 0, "tubes": []}}));
    assert_eq!((json!(chosen.site_rules), chosen.steps.len()), (json!({"version": 2, "chosen": "ball"}), 8));
}

#[test]
fn a_board_that_is_covered_with_one_move_left_is_waited_for() {
    let model = Model { capacity: 4, ..Model::new("rrr gggg r") };
    let mut table = Table::watch(&model);
    table.see_nothing(10_000.0);
    assert_eq!((table.advice(), table.view().live.unwrap().wins), (Advice::Wait, 0));
    table.settle(&model);
    assert_eq!(table.advice(), Advice::Move);
}

#[test]
fn a_wasteful_move_says_what_it_cost() {
    let mut model = Model { capacity: 4, ..Model::new("rrr gggg r -") };
    let mut table = Table::watch(&model);
    make(&mut table, &mut model, &[(3, 4)]);
    assert_eq!(table.game().cost, Some(Cost { moves: 1, undo: 1, keep: 1 }));
    model.history.pop();
    table.settle(&model);
    assert_eq!((table.game().cost, table.game().steps.len()), (None, 1));
}

#[test]
fn the_undo_count_goes_by_all_that_has_been_uncovered() {
    let mut model = Model::new("Ybrg Gggr bryy ybbr -");
    let mut table = Table::watch(&model);
    table.follow(&mut model);
    model.history.truncate(1);
    table.settle(&model);
    make(&mut table, &mut model, &[(3, 5), (4, 3)]);
    let last_winnable = model.history.iter().rposition(|tubes| model.is_winnable(tubes)).unwrap();
    let Advice::Lost { back, .. } = table.advice() else { panic!("{:?}", table.advice()) };
    assert_eq!((back, last_winnable), (WayBack::Undo { moves: 2, wins: true }, 0));
}

#[test]
fn what_was_uncovered_outlasts_a_reload_and_an_added_tube() {
    let mut model = Model::new("YGBr YBRg YRGb YRGb - -");
    let mut table = Table::watch(&model);
    make(&mut table, &mut model, &[(1, 5), (2, 6)]);
    model.history.truncate(1);
    table.reload();
    table.send(json!({"type": "watch", "level": model.level()}));
    assert_eq!(table.board(), "??br ??rg ???b ???b - -");
    model.history[0].push(Vec::new());
    table.settle(&model);
    assert_eq!(table.board(), "??br ??rg ???b ???b - - -");
}

#[test]
fn a_hidden_unit_that_went_along_is_remembered() {
    let mut model = Model { pours_hidden_along: true, ..Model::new("GBRr BGRg BRGb - -") };
    let mut table = Table::watch(&model);
    make(&mut table, &mut model, &[(1, 4)]);
    model.history.truncate(1);
    table.settle(&model);
    assert_eq!((table.board().as_str(), table.game().rules), ("?brr ???g ???b - -", Rules::Water));
}

#[test]
fn other_colours_after_a_restart_correct_the_memory() {
    let mut model = Model::new("YGBr YBRg YRGb YRGb - -");
    let mut table = Table::watch(&model);
    make(&mut table, &mut model, &[(1, 5), (2, 6)]);
    model.history = vec![tubes("BGYr YBRg YRGb YRGb - -")];
    table.settle(&model);
    make(&mut table, &mut model, &[(1, 5)]);
    assert_eq!(table.board(), "??y ???g ???b ???b r -");
}

#[test]
fn a_sorted_board_that_still_hides_a_unit_and_does_not_end_gets_it_uncovered() {
    let mut model = Model::new("Gggg rrrr -");
    let mut table = Table::watch(&model);
    assert_eq!(table.advice(), Advice::Wait);
    table.keep_watching(&model, 2000.0);
    assert_eq!(table.game().guesses, [Guess::UncoverAll]);
    table.follow(&mut model);
    assert!(model.is_won() && !model.level().to_string().contains('?'));
    assert_eq!(table.advice(), Advice::Won { lingers: false });
    table.keep_watching(&model, 5000.0);
    assert_eq!(table.advice(), Advice::Won { lingers: true });
}

#[test]
fn a_cover_is_planned_around_until_it_is_seen_to_lift() {
    let covered = |tubes: &str| {
        let mut level = super::table::level(tubes);
        level["obstacles"] = json!([{"tubes": [3], "effect": "shut"}]);
        level
    };
    let mut table = Table::default();
    table.send(json!({"type": "watch", "level": covered("rrgg bbrr ???? -")}));
    assert!(matches!(&table.game().guesses[..], [Guess::Obstacle { is_seen: true, .. }]));
    assert_eq!(table.game().steps.last().unwrap().opens, [3]);
    // A finished tube did not lift it after all.
    table.send(json!({"type": "watch", "level": covered("rrrr bb ???? gg")}));
    assert_eq!(table.advice(), Advice::Blocked);
    table.send(json!({"type": "watch", "level": super::table::level("rrrr bb ggbb gg")}));
    assert_eq!((table.game().guesses, table.game().steps.len() - table.game().made), (vec![], 2));
}

#[test]
fn a_goal_is_never_guessed_and_a_chosen_one_holds_for_the_next_shuffle() {
    let watch = |tiles: &[u16]| json!({"type": "watch", "level": {"width": 4, "height": 2, "tiles": tiles}});
    let mut table = Table::default();
    table.send(watch(&[1, 0, 2, 3, 4, 5, 6, 7]));
    let Advice::Lost { hints, .. } = table.advice() else { panic!("{:?}", table.advice()) };
    assert!(
        hints["swap"].is_array() && hints["solvable_for"].as_array().unwrap().contains(&json!("blank-first"))
    );
    table.send(json!({"type": "choose-goal", "goal": "blank-first"}));
    assert_eq!((table.game().proof, table.game().steps.len()), (Some(Proof::Shortest), 1));
    table.send(watch(&[4, 1, 2, 3, 5, 6, 7, 0]));
    table.send(watch(&[7, 6, 5, 4, 3, 2, 1, 0]));
    assert_eq!((table.game().number > 0, table.game().goal), (true, Some(Goal::BlankFirst)));
}

#[test]
fn a_ball_that_lands_on_another_colour_withdraws_the_proof_and_stays_in_its_level() {
    let ball = |text: &str| Model { moves_one: true, is_round: true, capacity: 3, ..Model::new(text) };
    let mut table = Table::watch(&ball("rgb gbr brg - -"));
    table.settle(&ball("rg gbr brg b -"));
    assert_eq!(table.game().proof, Some(Proof::Shortest));
    for board in ["rg gb brg br -", "rg gb br brg -"] {
        table.settle(&ball(board));
        let (view, game) = (table.view(), table.game());
        assert_eq!((game.number, game.proof, view.verdict), (0, Some(Proof::Found), Verdict::IfGuessRight));
        assert_eq!(game.guesses, [Guess::Landing { from: 2, to: 4 }]);
        assert!(view.level.unwrap().lands_anywhere() && game.site_rules.landing.is_none());
    }

    let mut denied = Table { guide: table.guide.clone(), at: table.at, ..Table::default() };
    denied.send(json!({"type": "drop-guess", "index": 0}));
    assert_eq!((denied.board(), denied.view().level.unwrap().lands_anywhere()), (table.board(), false));

    table.send(json!({"type": "choose-landing", "landing": "any"}));
    assert_eq!(
        (table.game().proof, json!(table.game().site_rules)["landing"].as_str()),
        (Some(Proof::Shortest), Some("any"))
    );
    table.settle(&ball("yky kyk - -"));
    assert_eq!((table.game().number, table.view().level.unwrap().lands_anywhere()), (1, true));
}

#[test]
fn a_move_that_may_have_been_an_undo_is_asked_about_and_not_planned_with() {
    let ball = |text: &str| Model { moves_one: true, is_round: true, capacity: 3, ..Model::new(text) };
    let mut table = Table::watch(&ball("rg gb brg b r"));
    table.settle(&ball("rgb gb brg - r"));
    assert_eq!(table.game().guesses, [Guess::Landing { from: 4, to: 1 }]);
    assert!(!table.view().level.unwrap().lands_anywhere());
}
