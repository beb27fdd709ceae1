//! Learns which rules a game plays by, and what of that is stored for its site.

use serde::{Deserialize, Serialize};

use crate::guide::record::Rulebook;
use crate::tubes::{Landing, Rules};

/// What is stored for a game's site. Format 1 has `rules`, `isChosen` and `locked`, which did not tell
/// a guess from a fact.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(
    test,
    derive(ts_rs::TS),
    ts(type = "{ version: number, chosen?: Rules, learned?: Rules, landing?: Landing }")
)]
pub struct SiteRules {
    pub version: u32,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub chosen: Option<Rules>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub learned: Option<Rules>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub landing: Option<Landing>,
    #[serde(skip_serializing)]
    rules: Option<Rules>,
    #[serde(default, rename = "isChosen", skip_serializing)]
    is_chosen: bool,
    #[serde(default, skip_serializing)]
    locked: Locked,
}

#[derive(Clone, Debug, Default, PartialEq, Deserialize)]
struct Locked {
    of: usize,
    tubes: Vec<usize>,
}

impl SiteRules {
    const VERSION: u32 = 2;

    /// The indexes of the tubes that were taken for locked, in a level of that many.
    pub fn locked_tubes(&self, count: usize) -> impl Iterator<Item = usize> {
        self.locked.tubes.iter().copied().filter(move |&tube| self.locked.of == count && tube < count)
    }
}

/// What a pour that was seen says of the rules.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Lesson {
    /// It left behind units that showed and had room.
    OneAtATime,
    /// It carried several units, unless it was several quick moves.
    Several,
    /// It carried only what fitted.
    PartOfRun,
}

impl Rulebook {
    /// `look` is what the level itself says, or what its pieces suggest.
    pub fn playing(&self, look: Rules) -> Rules {
        self.chosen.or(self.guessed).or(self.learned).unwrap_or(look)
    }

    pub fn for_next_level(&self) -> Self {
        Self { guessed: None, ..self.clone() }
    }

    pub fn recall(&mut self, stored: &SiteRules, look: Rules) {
        if stored.version == 1 {
            self.chosen = stored.rules.filter(|_| stored.is_chosen);
            self.guessed = stored.rules.filter(|&rules| !stored.is_chosen && rules != look);
        } else if stored.version == SiteRules::VERSION {
            (self.chosen, self.learned) = (stored.chosen, stored.learned);
            self.has_seen_one = self.learned == Some(Rules::Ball);
        }
    }

    pub fn for_site(&self, landing: Option<Landing>) -> SiteRules {
        SiteRules {
            version: SiteRules::VERSION,
            chosen: self.chosen,
            learned: self.learned,
            landing,
            ..SiteRules::default()
        }
    }

    /// `is_certain` where the pour is known to have been one move. A choice is never overwritten.
    pub fn learn(&mut self, lesson: Lesson, look: Rules, is_certain: bool) {
        let playing = self.playing(look);
        let taught = match lesson {
            _ if self.chosen.is_some() => return,
            Lesson::OneAtATime => {
                self.has_seen_one = true;
                Rules::Ball
            }
            Lesson::Several if playing != Rules::Ball => return,
            Lesson::Several if std::mem::take(&mut self.has_seen_one) && !is_certain => return,
            Lesson::Several => Rules::Water,
            Lesson::PartOfRun => {
                self.guessed = self.guessed.filter(|&rules| rules != Rules::WholeRun);
                return;
            }
        };
        if is_certain {
            self.guessed = None;
            self.learned = (taught != look).then_some(taught);
        } else if taught != playing {
            self.guessed = Some(taught).filter(|&rules| rules != self.learned.unwrap_or(look));
        }
    }

    /// A position on the plan teaches nothing, but it can bear the rules out.
    pub fn confirm(&mut self, lesson: Lesson) {
        self.has_seen_one |= lesson == Lesson::OneAtATime;
    }
}
