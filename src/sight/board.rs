//! A board that was seen: a level, and where its parts are.

use image::RgbImage;
use serde::{Deserialize, Serialize};

use crate::level::tiles::TileDraft;
use crate::level::tubes::{ColorName, EffectName, Obstacle, TubeDraft, TubeLevel, Until};
use crate::level::{Draft, Error, ErrorCode, Fault, Kind};
use crate::sight::picture::PictureError;
use crate::sight::pieces::PieceReading;
use crate::sight::tiles::TileReading;
use crate::sight::tubes::{Best, Known, ReadObstacle, ReadTube, TubeReading, is_cramped};
use crate::sight::{self, Doubt, Hints, Question, Reason, Rect};
use crate::tubes::Win;

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields))]
pub struct TubeBoard {
    #[serde(flatten)]
    pub level: TubeDraft,
    pub boxes: Vec<Rect>,
    /// For each tube, where each unit of a full tube would be, bottom to top.
    pub slots: Vec<Vec<Rect>>,
    /// The units to check, as `[tube, unit]` indexes into `tubes`.
    pub doubts: Vec<[usize; 2]>,
    /// Why the board should be checked, gravest first.
    pub reasons: Vec<Reason>,
    /// Whether `reasons` is empty.
    pub confident: bool,
    /// What would settle the doubts, the most telling first.
    #[cfg_attr(test, ts(as = "Option<Vec<Question>>"))]
    pub questions: Vec<Question>,
    /// Which of the request's `looks` it was read with.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub look: Option<usize>,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct TileBoard {
    #[serde(flatten)]
    pub level: TileDraft,
    pub boxes: Vec<Rect>,
    /// The cells to check, as indexes into `tiles`.
    pub doubts: Vec<usize>,
    /// Why the board should be checked, gravest first.
    pub reasons: Vec<Reason>,
    /// Whether `reasons` is empty.
    pub confident: bool,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename = "Board"))]
#[serde(tag = "kind", rename_all = "lowercase")]
pub enum Reading {
    Tubes(TubeBoard),
    Tiles(TileBoard),
}

/// A board and where it lies, such as a reading or the player's correction of one.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Placed {
    #[serde(flatten)]
    pub level: Draft,
    pub boxes: Vec<Rect>,
    #[serde(default)]
    pub slots: Vec<Vec<Rect>>,
}

impl From<&Reading> for Placed {
    fn from(board: &Reading) -> Self {
        let (boxes, slots) = match board {
            Reading::Tubes(board) => (board.boxes.clone(), board.slots.clone()),
            Reading::Tiles(board) => (board.boxes.clone(), Vec::new()),
        };
        Self { level: board.level(), boxes, slots }
    }
}

impl Reading {
    pub fn level(&self) -> Draft {
        let confident = Some(self.is_confident());
        match self {
            Self::Tubes(board) => Draft::Tubes(TubeDraft { confident, ..board.level.clone() }),
            Self::Tiles(board) => Draft::Tiles(TileDraft { confident, ..board.level.clone() }),
        }
    }

    fn move_by(&mut self, to: impl Fn(Rect) -> Rect) {
        let (boxes, slots, reasons) = match self {
            Self::Tubes(board) => {
                board.questions = board.questions.iter().map(|question| question.moved(&to)).collect();
                (&mut board.boxes, board.slots.as_mut_slice(), &mut board.reasons)
            }
            Self::Tiles(board) => (&mut board.boxes, [].as_mut_slice(), &mut board.reasons),
        };
        let doubted = reasons.iter_mut().map(|reason| &mut reason.place);
        for rect in boxes.iter_mut().chain(slots.iter_mut().flatten()).chain(doubted) {
            *rect = to(*rect);
        }
    }

    pub fn reasons(&self) -> &[Reason] {
        match self {
            Self::Tubes(board) => &board.reasons,
            Self::Tiles(board) => &board.reasons,
        }
    }

    pub fn is_confident(&self) -> bool {
        self.reasons().is_empty()
    }
}

pub fn hex([red, green, blue]: [u8; 3]) -> ColorName {
    ColorName::Text(format!("#{red:02x}{green:02x}{blue:02x}"))
}

impl TubeBoard {
    /// `name` is given each colour's index and paint.
    pub fn new(reading: TubeReading, name: impl Fn(usize, [u8; 3]) -> ColorName) -> Self {
        let name = |color: Option<usize>| {
            color.map_or_else(ColorName::hidden, |index| name(index, reading.palette[index]))
        };
        let capacities: Vec<usize> = reading.tubes.iter().map(|tube| tube.slots.len()).collect();
        let obstacle = |(number, tube): (usize, &ReadTube)| {
            let (effect, color, until) = match tube.obstacle? {
                ReadObstacle::Cover(lifter) => {
                    (EffectName::Shut, None, lifter.map(|_| Until::Color(name(lifter))))
                }
                ReadObstacle::Tag(color) => (EffectName::Only, Some(color), None),
                ReadObstacle::Base(color) => (EffectName::Ends, color, None),
                ReadObstacle::NoPour => (EffectName::NoPour, None, None),
                ReadObstacle::Locked => {
                    let holds_key = |(number, tube): (usize, &ReadTube)| {
                        Some(Until::Key([number, tube.units.iter().position(|unit| unit.has_key)? + 1]))
                    };
                    (EffectName::Shut, None, (1..).zip(&reading.tubes).find_map(holds_key))
                }
            };
            Some(Obstacle { tubes: vec![number], effect, color: color.map(|_| name(color)), until })
        };
        let obstacles: Vec<Obstacle> = (1..).zip(&reading.tubes).filter_map(obstacle).collect();
        let level = TubeDraft {
            obstacles: (!obstacles.is_empty()).then_some(obstacles),
            rules: Some(reading.rules),
            win: (reading.win != Win::Full).then_some(reading.win),
            tubes: reading
                .tubes
                .iter()
                .map(|tube| tube.units.iter().map(|unit| name(unit.color)).collect())
                .collect(),
            ..TubeDraft::default()
        }
        .with_capacities(capacities);
        let doubts = reading.tubes.iter().enumerate().flat_map(|(index, tube)| {
            let is_unsure_top =
                |unit: usize| unit + 1 == tube.units.len() && tube.doubts.contains(&Doubt::Fill);
            (0..tube.units.len())
                .filter(move |&unit| tube.units[unit].doubtful || is_unsure_top(unit))
                .map(move |unit| [index, unit])
        });
        Self {
            level,
            boxes: reading.tubes.iter().map(|tube| tube.frame).collect(),
            slots: reading.tubes.iter().map(|tube| tube.slots.clone()).collect(),
            doubts: doubts.collect(),
            reasons: reading.reasons(),
            confident: reading.is_confident(),
            questions: reading.questions.clone(),
            look: reading.look,
        }
    }

    pub fn is_cramped(&self) -> bool {
        let room = self.slots.iter().flatten().count() - self.level.tubes.iter().flatten().count();
        is_cramped(room, self.slots.iter().map(Vec::len).max().unwrap_or(0))
    }

    /// Asks whether the game has more tubes than the picture shows.
    pub fn doubt_tube_count(&mut self) {
        let bounds = Rect::enclosing(self.boxes.iter().copied());
        self.reasons.push(Reason::new(Doubt::TubeCount, Vec::new(), bounds));
        self.questions.push(Question::of_whole(bounds));
        self.confident = false;
    }
}

impl From<TubeReading> for Reading {
    fn from(reading: TubeReading) -> Self {
        Self::Tubes(TubeBoard::new(reading, |_, rgb| hex(rgb)))
    }
}

impl From<TileReading> for Reading {
    fn from(reading: TileReading) -> Self {
        let (reasons, confident) = (reading.reasons(), reading.is_confident());
        let TileReading { width, height, tiles, cells, doubts } = reading;
        let level = TileDraft { width, height, tiles, ..TileDraft::default() };
        Self::Tiles(TileBoard { level, boxes: cells, doubts, reasons, confident })
    }
}

impl From<PieceReading> for Reading {
    fn from(PieceReading { width, height, tiles, goal, cells, doubts, twins, .. }: PieceReading) -> Self {
        let goal = (goal.last() != Some(&0)).then_some(goal);
        let mut level =
            TileDraft { width, height, tiles, goal, is_picture: Some(true), ..TileDraft::default() };
        // Exchanging two tiles that look the same changes nothing but whether the board can be solved.
        if let Some(&[one, other]) = twins.first().filter(|_| !level.is_solvable()) {
            level.tiles.swap(one, other);
        }
        let place = Rect::enclosing(doubts.iter().map(|&cell| cells[cell]));
        let reasons =
            Vec::from_iter((!doubts.is_empty()).then(|| Reason::new(Doubt::Order, Vec::new(), place)));
        Self::Tiles(TileBoard { level, boxes: cells, confident: doubts.is_empty(), doubts, reasons })
    }
}

/// Whether several colours add up, which the pieces of a picture do not by chance.
fn is_plainly_tubes(board: &Reading) -> bool {
    const FEWEST_COLORS: usize = 4;
    match board {
        Reading::Tubes(board) => {
            TubeLevel::new(&board.level).is_ok_and(|level| level.names().len() >= FEWEST_COLORS)
        }
        Reading::Tiles(_) => false,
    }
}

/// A picture puzzle, put together as `goal` shows it.
pub fn detect_with_goal(picture: &RgbImage, goal: &RgbImage) -> Result<Reading, Error> {
    match sight::pieces::read(picture, Some(goal), &[]) {
        Some(reading) if reading.uses_goal => Ok(reading.into()),
        Some(_) => Err(ErrorCode::BadImage.because(
            "The goal picture does not show this board's pieces. Give the finished picture or a screenshot of it, or leave it out.",
        )),
        None => Err(ErrorCode::NoBoard.because(
            "No picture puzzle was found in the screenshot. Take one that shows the whole board, with no dialog over it.",
        )),
    }
}

pub fn decode(file: &[u8]) -> Result<RgbImage, Error> {
    sight::picture::decode(file).map_err(|error| {
        let is_damaged = matches!(error, PictureError::Truncated | PictureError::Damaged(_));
        Error {
            fault: is_damaged.then(|| Fault::DamagedPicture.into()),
            ..ErrorCode::BadImage.because(error)
        }
    })
}

/// Reads the region alone, as if the boxes to `ignore` were not there.
pub fn detect_in(
    mut picture: RgbImage,
    kind: Option<Kind>,
    region: Option<Rect>,
    ignore: &[Rect],
    hints: &Hints,
) -> Result<Reading, Error> {
    const MAX_IGNORED: usize = 1000;
    for &rect in ignore.iter().take(MAX_IGNORED) {
        sight::mask::erase(&mut picture, rect);
    }
    let Some(region) = region else { return detect(&picture, kind, hints) };
    let (part, [left, top]) = sight::mask::crop(&picture, region);
    let mut board = detect_part(&part, [left, top], kind, hints)?;
    board.move_by(|own| own.shifted(left, top));
    Ok(board)
}

/// The first confident reading of either puzzle, or else a doubted one.
pub fn detect(picture: &RgbImage, kind: Option<Kind>, hints: &Hints) -> Result<Reading, Error> {
    detect_part(picture, [0.0, 0.0], kind, hints)
}

/// The hints are about a whole picture, in which this one lies at `left` and `top`.
fn detect_part(
    picture: &RgbImage,
    [left, top]: [f32; 2],
    kind: Option<Kind>,
    hints: &Hints,
) -> Result<Reading, Error> {
    let facts = hints.facts_within(Rect::of(picture), |own| own.shifted(-left, -top));
    let known = Known { facts: &facts, looks: &hints.looks, ..Known::default() };
    let may_be = |tried: Kind| kind.is_none_or(|kind| kind == tried);
    let mut upright = may_be(Kind::Tubes).then(|| Best::upright(picture, known));
    if let Some(reading) = upright.take_if(|best| best.is_confident()).and_then(Best::into_reading) {
        return Ok(reading.into());
    }
    // A sliding board's rows lie on their sides too, and it is much quicker to read as what it is.
    let mut tiles = may_be(Kind::Tiles).then(|| sight::tiles::read(picture)).flatten().map(Reading::from);
    if let Some(board) = tiles.take_if(|board| board.is_confident()) {
        return Ok(board);
    }
    let tubes = upright.and_then(|own| own.or_sideways(picture, known).into_reading());
    let mut best = tubes.map(Reading::from).or(tiles);
    if may_be(Kind::Tiles)
        && !best.as_ref().is_some_and(|board| board.is_confident() || is_plainly_tubes(board))
    {
        let mut pieces = sight::pieces::read(picture, None, &hints.order).map(Reading::from);
        best = pieces.take_if(|board| board.is_confident()).or(best).or(pieces);
    }
    best.ok_or_else(|| {
        ErrorCode::NoBoard.because(
            "No puzzle was found in the picture. Take a screenshot that shows the whole board, with no dialog over it.",
        )
    })
}
