//! One try at a picture: from the boxes that may be tubes to the likeliest board, with its doubts.

use image::RgbImage;

use super::counts::Counts;
use super::decoder::{self, Belief, Content, Decoded};
use super::evidence::Evidence;
use super::grid::{Columns, Grid};
use super::locate::{Located, SURE_FIND};
use super::look::{self, Look, median_paint};
use super::marks::{Marks, Swatch};
use super::reading::{ReadTube, ReadUnit, Rival, TubeReading};
use super::strips::Strip;
use super::{missing, settle};
use crate::sight::measure::{least, mean, median};
use crate::sight::{Doubt, Fact, Mark, Question, Rect, shades};
use crate::tubes::Rules;

const MOST_SLOTS: usize = 700;
/// Grids are tried, the likeliest first, until one is sure or so many have been.
const MOST_GRIDS: usize = 5;
/// The most that another grid is expected to save.
const MOST_SAVED: f32 = 8.0;
/// What it costs to give the usual tube another capacity than a remembered game has.
const REMEMBERED: f32 = 9.0;
/// The odds of balls count this many times: the network is right more often than it says.
const TRUST_IN_RULES: f32 = 2.7;

// What a board is. Charts, menus and other games have columns of colour too.
/// Tubes that the finder scores lower than this, on average, are no board.
const LEAST_STRENGTH: f32 = 0.6;
/// Under these mean odds of being in play, the tubes are faint, and the board is in doubt.
const PLAINLY_TUBES: f32 = 5.5;
/// Narrow letters pass for tubes that are fewer pixels high than this.
const LEAST_HEIGHT: f32 = 28.0;
/// A menu has few buttons, and another game few colours. Counts that do not fit ask for one more of each.
const FEWEST_TUBES: usize = 3;
const FEWEST_COLORS: usize = 2;
/// Counts that cost more than this for each tube to fit are no sign of a board.
const STRAIN: f32 = 2.0;

/// What is known of a picture besides its pixels.
#[derive(Clone, Copy, Default)]
pub struct Known<'a> {
    /// The player's answers about this picture.
    pub facts: &'a [Fact],
    /// The games that were seen before.
    pub looks: &'a [Look],
    /// The picture has been turned. Its rows grow from the edge, so one that touches it is not cut off.
    pub is_turned: bool,
}

pub struct Attempt {
    pub reading: TubeReading,
    pub counts_fit: bool,
    /// The networks were not sure of its tubes.
    pub is_faint: bool,
    /// It goes against something that the player has said.
    pub is_contradicted: bool,
}

impl Known<'_> {
    pub fn tubes(&self) -> Vec<Rect> {
        let place = |fact: &Fact| match *fact {
            Fact::Tube { place, is: true } | Fact::Capacity { place, .. } => Some(place),
            _ => None,
        };
        self.facts.iter().filter_map(place).collect()
    }

    fn capacity_of(&self, frame: Rect) -> Option<usize> {
        self.facts.iter().rev().find_map(|fact| match *fact {
            Fact::Capacity { place, count } if frame.is_at(place) => Some(count),
            _ => None,
        })
    }

    /// The player's word on a cover decides which slots there are to read.
    pub fn correct(&self, strips: &mut [Strip]) {
        for fact in self.facts {
            if let Fact::Mark { place, mark } = *fact
                && let Some(strip) = strips.iter_mut().find(|strip| strip.frame.is_at(place))
            {
                strip.shut = if mark == Mark::Cover { Rival::RULED_OUT } else { -Rival::RULED_OUT };
            }
        }
    }

    /// The likeliest grids, with any that the player has asked for first.
    pub fn grids(&self, columns: &Columns, rules: Rules, remembered: Option<usize>) -> Vec<Grid> {
        let usual = columns.each.iter().filter(|column| columns.is_usual(column));
        let said = usual.filter_map(|column| self.capacity_of(column.strip.frame)).next().or(remembered);
        let mut grids = columns.grids(rules);
        // One slot more or fewer may be headroom, so the likeliest grid stays.
        grids[1..].sort_by_key(|grid| Some(grid.capacity) != said);
        grids.truncate(MOST_GRIDS);
        for grid in grids.iter_mut().filter(|grid| Some(grid.capacity) == said) {
            grid.cost = grid.cost.min(Rival::SURE);
        }
        grids
    }

    pub fn evidence<'a>(
        &self,
        picture: &RgbImage,
        columns: &Columns<'a>,
        grid: Grid,
    ) -> Option<Evidence<'a>> {
        let slots: f32 = columns.each.iter().map(|column| columns.measure(column, grid).0 + 1.0).sum();
        (slots < MOST_SLOTS as f32)
            .then(|| Evidence::gather(picture, columns, grid, |frame| self.capacity_of(frame)))
    }

    /// The remembered game that these tubes are of, if any.
    pub fn recognise(&self, picture: &RgbImage, strips: &[Strip]) -> Option<usize> {
        let columns = Columns::new(strips).filter(|_| !self.looks.is_empty())?;
        let ground = look::ground(picture, &columns);
        let mut seen: Vec<Evidence> = Vec::new();
        let mut fit = |look: &Look| {
            let grids = columns.grids(look.rules);
            let own =
                grids.iter().find(|grid| grid.capacity == look.capacity && look.has_height_of(&columns));
            let grid = *own.unwrap_or(&grids[0]);
            if !seen.iter().any(|evidence| evidence.grid.capacity == grid.capacity) {
                seen.push(self.evidence(picture, &columns, grid)?);
            }
            look.fit(seen.iter().find(|evidence| evidence.grid.capacity == grid.capacity)?, &columns)
        };
        let fits = self.looks.iter().enumerate().filter(|(_, look)| look.may_be(ground));
        least(fits.filter_map(|(at, look)| Some((at, fit(look)?))), |fit| -fit.1).map(|fit| fit.0)
    }

    /// And the margin to the other rules.
    fn rules(&self, strips: &[Strip], look: Option<&Look>) -> (Rules, f32) {
        let said = self.facts.iter().rev().find_map(|fact| match *fact {
            Fact::Rules { rules } => Some(rules),
            _ => None,
        });
        let balls = median(strips.iter().filter(|strip| strip.shut < 0.0).map(|strip| strip.balls));
        let seen = (if balls > 0.0 { Rules::Ball } else { Rules::Water }, TRUST_IN_RULES * balls.abs());
        said.or(look.map(|look| look.rules)).map_or(seen, |rules| (rules, Rival::RULED_OUT))
    }
}

/// `None` where it is no board.
pub fn attempt(
    picture: &RgbImage,
    located: &Located,
    known: Known,
    remembered: Option<usize>,
) -> Option<Attempt> {
    let (columns, look) = (Columns::new(&located.strips)?, remembered.map(|at| &known.looks[at]));
    let (rules, rules_margin) = known.rules(&located.strips, look);
    let (evidence, mut decoded) = decode(picture, &columns, rules, known, look)?;
    let mut rivals = std::mem::take(&mut decoded.rivals);
    let mut reading = describe(picture, &evidence, &decoded, rules, (known, look), &mut rivals)?;
    let (counts_fit, bounds) = (decoded.score.miscount == 0, reading.bounds());
    let strength = located.strength(reading.tubes.iter().map(|tube| tube.frame));
    let odds = evidence.tubes.iter().zip(&decoded.guess.capacities).filter(|(_, capacity)| **capacity > 0);
    let is_faint = strength < SURE_FIND || mean(odds.map(|(own, _)| own.strip.in_play)) < PLAINLY_TUBES;
    let is_vouched = look.is_some() || !known.facts.is_empty();
    // The decoder can bend almost anything into a board, at a cost.
    let is_strained = decoded.score.cost > STRAIN * reading.tubes.len() as f32;
    if !is_vouched
        && (strength < LEAST_STRENGTH || !is_a_board(&reading, &rivals, counts_fit && !is_strained, is_faint))
    {
        return None;
    }
    let choices = [rules, Rules::Water, Rules::Ball].map(|rules| Fact::Rules { rules });
    rivals.push(Rival::new(rules_margin, Doubt::Rules, Question::new(bounds, choices)));
    let is_whole = counts_fit && look.is_some_and(|look| look.would_deal(&reading));
    let is_outweighed =
        |rival: &Rival| is_whole && matches!(rival.doubt, Doubt::CutOff | Doubt::Covered | Doubt::Gap);
    rivals.extend(
        missing::rivals(picture, located, &reading, known.is_turned)
            .into_iter()
            .filter(|own| !is_outweighed(own)),
    );
    if !counts_fit {
        let rival = Rival::new(0.0, Doubt::Counts, Question::of_whole(bounds));
        rivals.push(Rival { urgency: Rival::BARE_MISCOUNT, ..rival });
    } else if is_faint && look.is_none() {
        rivals.push(Rival::new(0.0, Doubt::Unclear, Question::of_whole(bounds)));
    }
    let is_contradicted = decoded.denies_a_fact;
    rivals.extend(is_contradicted.then(|| Rival::unasked(0.0, Doubt::Unclear, bounds)));
    rivals
        .extend((!counts_fit && reading.is_confident()).then(|| Rival::unasked(0.0, Doubt::Unclear, bounds)));
    let is_partial = known.facts.contains(&Fact::Whole { is: false });
    rivals.extend(is_partial.then(|| Rival::unasked(0.0, Doubt::CutOff, bounds)));
    reading.weigh(rivals, known.facts);
    Some(Attempt {
        reading: TubeReading { look: remembered, ..reading },
        counts_fit,
        is_faint,
        is_contradicted,
    })
}

/// The best guess on the best grid, with the other grids among its rivals.
fn decode<'a>(
    picture: &RgbImage,
    columns: &Columns<'a>,
    rules: Rules,
    known: Known,
    look: Option<&Look>,
) -> Option<(Evidence<'a>, Decoded)> {
    let mut beliefs: Vec<Belief> =
        known.facts.iter().map(|&fact| Belief { fact, weight: 2.0 * Rival::RULED_OUT }).collect();
    let capacity = look.filter(|look| look.has_height_of(columns)).map(|look| look.capacity);
    let usual = columns.each.iter().filter(|column| columns.is_usual(column));
    let model = least(usual, |column| (column.strip.frame.height - columns.height).abs())
        .map(|column| column.strip.frame);
    beliefs.extend(
        model
            .zip(capacity)
            .map(|(place, count)| Belief { fact: Fact::Capacity { place, count }, weight: REMEMBERED }),
    );
    let mut tried: Vec<(Evidence, Decoded)> = Vec::new();
    for grid in known.grids(columns, rules, capacity) {
        let may_win =
            |(_, best): &(Evidence, Decoded)| grid.cost < best.score.total().min(MOST_SAVED) + Rival::SURE;
        let Some(mut evidence) =
            tried.first().is_none_or(may_win).then(|| known.evidence(picture, columns, grid)).flatten()
        else {
            continue;
        };
        look.inspect(|look| look.inform(&mut evidence));
        let decoded = decoder::decode(&evidence, &beliefs);
        tried.push((evidence, decoded));
        tried.sort_by(|a, b| a.1.score.total().total_cmp(&b.1.score.total()));
    }
    let mut tried = tried.into_iter();
    let (evidence, mut best) = tried.next()?;
    for tube in (0..evidence.tubes.len()).filter(|&tube| evidence.tubes[tube].strip.in_play < -Rival::SURE) {
        // Only the player's word put it in play, so nothing is known of its size.
        let count = best.guess.capacities[tube];
        let question = (count > 0).then(|| decoder::of_capacity(&evidence, &best.guess, tube, count));
        best.rivals.extend(question.map(|question| Rival::new(0.0, Doubt::Capacity, question)));
    }
    let tube = decoder::usual_tube(&evidence, &best.guess)?;
    for (_, other) in tried.filter(|(_, other)| other.guess.capacities[tube] != best.guess.capacities[tube]) {
        let question = decoder::of_capacity(&evidence, &best.guess, tube, other.guess.capacities[tube]);
        best.rivals.push(Rival::new(other.score.total() - best.score.total(), Doubt::Capacity, question));
    }
    Some((evidence, best))
}

/// A guess as tubes, colours and obstacles. The obstacles add their own rivals.
fn describe(
    picture: &RgbImage,
    evidence: &Evidence,
    Decoded { guess, .. }: &Decoded,
    rules: Rules,
    (known, look): (Known, Option<&Look>),
    rivals: &mut Vec<Rival>,
) -> Option<TubeReading> {
    let colors: Vec<Vec<usize>> = guess.colors().into_iter().filter(|slots| !slots.is_empty()).collect();
    let color_of = |slot: usize| colors.iter().position(|slots| slots.contains(&slot));
    let in_play: Vec<usize> = (0..evidence.tubes.len()).filter(|&tube| guess.capacities[tube] > 0).collect();
    let tube = |&tube: &usize| {
        let (own, capacity) = (&evidence.tubes[tube], guess.capacities[tube]);
        let covered = (0..if own.strip.shut > 0.0 { capacity } else { 0 }).map(|_| None);
        let units = guess.units(evidence, tube).map(color_of).chain(covered).map(ReadUnit::new);
        let slots = own.slots.clone().take(capacity).map(|slot| evidence.slots[slot].place);
        ReadTube::new(own.strip.frame, slots.collect(), units.collect())
    };
    let mut tubes: Vec<ReadTube> = in_play.iter().map(tube).collect();
    let swatch = |slots: &Vec<usize>| Swatch {
        paint: median_paint(&slots.iter().map(|&slot| evidence.slots[slot].paint).collect::<Vec<_>>()),
        unit: decoder::typical(evidence, slots).map(|slot| evidence.slots[slot].place),
    };
    let mut swatches: Vec<Swatch> = colors.iter().map(swatch).collect();
    Marks {
        picture,
        facts: known.facts,
        look,
        swatches: &mut swatches,
        may_hide_a_color: Counts::of(&tubes, colors.len()).may_hide_a_color(),
        color_at: &|place| color_of(evidence.slot_at(place)?),
        rivals,
    }
    .read(&in_play.iter().map(|&tube| evidence.tubes[tube].strip).collect::<Vec<_>>(), &mut tubes);
    let mut palette: Vec<[u8; 3]> = Vec::new();
    for Swatch { paint, .. } in swatches {
        // Colours that differ only by an icon still need values of their own.
        palette.push(shades(paint).find(|shade| !palette.contains(shade)).unwrap_or(paint));
    }
    let has_units = guess.contents.iter().filter(|&&content| content != Content::Empty).count() > 1;
    (has_units && tubes.len() > 1).then(|| settle(tubes, palette, rules))
}

fn is_a_board(reading: &TubeReading, rivals: &[Rival], counts_fit: bool, is_faint: bool) -> bool {
    let tubes = &reading.tubes;
    let near = || rivals.iter().filter(|rival| rival.margin < Rival::SURE);
    let is_shapeless =
        |tube: &&ReadTube| near().any(|rival| rival.place == tube.frame && rival.doubt != Doubt::Obstacle);
    let flaws = [
        !counts_fit,
        2 * tubes.iter().filter(is_shapeless).count() > tubes.len(),
        !tubes.iter().any(ReadTube::is_mixed),
        is_faint,
        reading.units().count() < reading.palette.len() + tubes.len() / 2,
    ];
    let is_plain = counts_fit && !is_faint && near().next().is_none();
    let is_likely = tubes.len() >= FEWEST_TUBES + usize::from(!counts_fit)
        && reading.palette.len() >= FEWEST_COLORS + usize::from(!counts_fit)
        && flaws.into_iter().filter(|&flaw| flaw).count() < 2;
    tubes.iter().any(|tube| tube.frame.height >= LEAST_HEIGHT) && (is_plain || is_likely)
}
