//! Learns which rules a game plays by.

use crate::guide::record::Rulebook;
use crate::guide::site_rules::SiteRules;
use crate::tubes::{Landing, Rules};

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
    /// `apparent` is what the level itself says, or what its pieces suggest.
    pub fn playing(&self, apparent: Rules) -> Rules {
        self.chosen.or(self.guessed).or(self.learned).unwrap_or(apparent)
    }

    pub fn for_next_level(&self) -> Self {
        Self { guessed: None, ..self.clone() }
    }

    pub fn recall(&mut self, stored: &SiteRules, apparent: Rules) {
        if stored.version == 1 {
            self.chosen = stored.rules.filter(|_| stored.is_chosen);
            self.guessed = stored.rules.filter(|&rules| !stored.is_chosen && rules != apparent);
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
    pub fn learn(&mut self, lesson: Lesson, apparent: Rules, is_certain: bool) {
        let playing = self.playing(apparent);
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
            self.learned = (taught != apparent).then_some(taught);
        } else if taught != playing {
            self.guessed = Some(taught).filter(|&rules| rules != self.learned.unwrap_or(apparent));
        }
    }

    /// A position on the plan teaches nothing, but it can bear the rules out.
    pub fn confirm(&mut self, lesson: Lesson) {
        self.has_seen_one |= lesson == Lesson::OneAtATime;
    }
}
