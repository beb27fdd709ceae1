//! The game that `--play` is following, which is the only one that it may tap.

use super::scene::Scene;
use crate::guide::{Advice, View};

pub struct Followed {
    /// At its last move.
    scene: Scene,
    /// The level's number, and the wins before it. `None` where any level will do.
    level: Option<(u32, u32)>,
    /// It cannot be won, so the player may well have another dealt.
    is_stuck: bool,
}

impl Followed {
    pub fn new(scene: Scene) -> Self {
        Self { scene, level: None, is_stuck: false }
    }

    /// Whether a picture shows this game. `foreseen` is the guide's view if it believed that picture.
    pub fn is_shown(&self, scene: &Scene, foreseen: &View) -> bool {
        match self.level.zip(level_in(foreseen)) {
            Some(((own, wins), (other, wins_then))) if own != other => {
                (wins_then > wins || self.is_stuck) && scene.is_like(&self.scene)
            }
            Some(_) => scene.is_like(&self.scene) || scene.is_clearer_than(&self.scene),
            None => scene.is_like(&self.scene),
        }
    }

    /// The guide has taken up a position of this game.
    pub fn arrive(&mut self, scene: Scene, view: &View) {
        self.scene = scene;
        if self.level.map(|(number, _)| number) != level_in(view).map(|(number, _)| number) {
            self.level = level_in(view);
        }
    }

    pub fn note(&mut self, advice: &Advice) {
        if *advice != Advice::Wait {
            self.is_stuck = matches!(advice, Advice::Lost { .. } | Advice::Blocked | Advice::Unknown { .. });
        }
    }
}

fn level_in(view: &View) -> Option<(u32, u32)> {
    Some((view.game.as_ref()?.number, view.live?.wins))
}
