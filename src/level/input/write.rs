//! A level as one would type it, which reads back as the same level.

use serde::Serialize;
use serde_json::Value;

use crate::level::draft::Draft;
use crate::level::tiles::TileDraft;
use crate::level::tubes::{ColorName, EffectName, Obstacle, TubeDraft, Until};
use crate::tiles::Goal;

/// A line such as `rules: ball`, or nothing for a setting that is not given.
fn setting(name: &str, value: Option<impl Serialize>) -> String {
    match serde_json::json!(value) {
        Value::Null => String::new(),
        Value::String(word) => format!("{name}: {word}\n"),
        value => format!("{name}: {}\n", value.to_string().trim_matches(['[', ']']).replace(',', " ")),
    }
}

impl Draft {
    /// What a refusal offers in place of the text, unless it is too long to be of help.
    pub(super) fn nearest_reading(&self) -> Option<String> {
        const MOST_BYTES: usize = 16 << 10;
        let typed = match self {
            Self::Tubes(level) => level.typed(ColorName::to_string),
            Self::Tiles(level) => level.typed(),
        };
        Some(typed).filter(|typed| typed.len() <= MOST_BYTES)
    }
}

impl TubeDraft {
    /// The colours are called by `name`.
    pub fn typed(&self, name: impl Fn(&ColorName) -> String) -> String {
        let name = |color: &ColorName| name(color).replace([' ', '\n'], "-");
        let line = |(number, tube): (usize, &Vec<ColorName>)| {
            let own = self.obstacles.iter().flatten().filter(|obstacle| obstacle.tubes.contains(&number));
            let units = tube.iter().map(name).chain(tube.is_empty().then(|| "-".into()));
            units
                .chain(own.map(|obstacle| format!("({})", obstacle.typed(name))))
                .collect::<Vec<_>>()
                .join(" ")
        };
        let settings = [
            setting("rules", self.rules),
            setting("landing", self.landing),
            setting("win", self.win),
            setting("pour from", self.pour_from),
            setting("capacity", self.capacity),
            setting("capacities", self.capacities.as_ref()),
            setting("sealed", self.sealed),
        ];
        settings.concat() + &(1..).zip(&self.tubes).map(line).collect::<Vec<_>>().join("\n")
    }
}

impl TileDraft {
    pub fn typed(&self) -> String {
        let digits = self.tiles.len().saturating_sub(1).to_string().len();
        let cell =
            |&tile: &u16| format!("{:>digits$}", if tile == 0 { "_".into() } else { tile.to_string() });
        let row = |tiles: &[u16]| tiles.iter().map(cell).collect::<Vec<_>>().join(" ");
        let goal = match self.goal.as_ref().and_then(|goal| Goal::of(goal, self.width, self.height)) {
            Some(usual) => setting("goal", Some(usual)),
            None => setting("goal", self.goal.as_ref()),
        };
        goal + &self.tiles.chunks(self.width.max(1)).map(row).collect::<Vec<_>>().join("\n")
    }
}

impl Obstacle {
    /// What stands between the brackets.
    pub fn typed(&self, name: impl Fn(&ColorName) -> String) -> String {
        let color = self.color.as_ref().map_or("empty".into(), &name);
        let effect = match self.effect {
            EffectName::Shut => "shut".into(),
            EffectName::NoPour => "no-pour".into(),
            EffectName::Only => format!("only {color}"),
            EffectName::Ends => format!("ends {color}"),
        };
        let until = match &self.until {
            None => return effect,
            Some(Until::Color(color)) => name(color),
            Some(Until::Finished(count)) => format!("{count} finished"),
            Some(Until::AnyOf(tubes)) => {
                format!("tube {}", tubes.iter().map(usize::to_string).collect::<Vec<_>>().join(" or "))
            }
            Some(Until::Key([tube, unit])) => format!("key in tube {tube} unit {unit}"),
        };
        format!("{effect} until {until}")
    }
}
