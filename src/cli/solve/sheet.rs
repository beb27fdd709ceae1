//! The solution, drawn on its screenshot.

use image::RgbImage;

use crate::cli::annotate::{self, Move};
use crate::cli::detect;
use crate::level::Solution;
use crate::level::palette;
use crate::level::tubes::TubeStep;
use crate::sight::board::Reading;

pub fn draw(picture: &RgbImage, board: &Reading, solution: &Solution) -> RgbImage {
    let moves: Vec<Move> = match solution {
        Solution::Tiles(solution) => {
            solution.moves.iter().map(|step| Move::Slide { tile: step.tile.into() }).collect()
        }
        Solution::Tubes(solution) => {
            let swatches = palette::describe(solution.moves.iter().map(|step| &step.color));
            let pour = |step: &TubeStep| {
                let paint = swatches.iter().find(|swatch| swatch.color == step.color)?.rgb;
                Some(Move::Pour { from: step.from, to: step.to, paint })
            };
            solution.moves.iter().filter_map(pour).collect()
        }
    };
    annotate::draw_moves(picture, &detect::places(board), &moves)
}
