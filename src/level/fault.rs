//! Why a text or a file gives no level, with the values that a screen needs to say it in its own language.

use serde::Serialize;

use crate::tubes::{Board, BoardError};

#[derive(Clone, Debug, PartialEq, Serialize, thiserror::Error)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "code", rename_all = "kebab-case")]
pub enum Fault {
    #[error("This is neither text nor a picture. Save the level as UTF-8 text, CSV or JSON.")]
    NotText,
    #[error("The picture is damaged or truncated. Save or download it again.")]
    DamagedPicture,
    #[error("There is no level. Type one tube a line, bottom to top, with - for an empty tube.")]
    Empty,
    #[error(
        "This does not read as a puzzle. Type one tube a line, bottom to top, with - for an empty tube:\n\
         \x20 red blue red\n  blue red blue\n  -\n\
         or a sliding board's rows, with 0 for the blank:\n  1 2 3\n  4 0 5\n  7 8 6"
    )]
    NotAPuzzle,
    #[error(
        "The text is too long: the limit is {kilobytes} KB, and {} tubes of {} units for a level. \
         Put many levels in a JSON Lines file.",
        Board::MAX_TUBES,
        Board::MAX_CAPACITY
    )]
    TooLong { kilobytes: usize },
    #[error("{}", BoardError::TooManyTubes(*count))]
    TooManyTubes { count: usize, limit: usize },
    #[error("{}", BoardError::TooManyColors)]
    TooManyColors { limit: usize },
    #[error("{}", BoardError::TooTall { tube: *tube })]
    TooTall { tube: usize, limit: usize },
    #[error("A colour's name is longer than {limit} bytes, which is the limit.")]
    LongName { limit: usize },
    #[error(
        "Not valid JSON at line {line}, column {column}: {cause}. Check the commas, quotes and brackets there."
    )]
    NotJson { line: usize, column: usize, cause: String },
    #[error(
        "The level has neither \"tubes\" nor \"tiles\". Write it as {{\"tubes\": [[\"a\", \"b\"], [\"b\", \"a\"], []]}}."
    )]
    NoBoardField,
    #[error("\"{field}\" is wrong: {cause}.")]
    BadValue { field: String, cause: String },
    #[error("\"{field}\" is given twice, with different values. Keep one.")]
    GivenTwice { field: String },
    #[error(
        "\"{field}\" may change the answer, but is no field of a level. Use \"rules\", \"win\", \"capacity\" \
         or \"obstacles\" for it, or remove it."
    )]
    UnknownField { field: String },
    #[error(
        "\"{text}\" may change the answer, but is neither a part of the board nor one of its settings. \
         Rewrite it, or put # before it."
    )]
    UnclearLine { line: usize, text: String },
    #[error("An obstacle has no field \"{field}\". Use \"tubes\", \"effect\", \"color\" and \"until\".")]
    UnknownObstacleField { field: String },
    #[error(
        "\"{word}\" is no colour. Put an obstacle in round brackets after the units, as in (ice), \
         and a remark after #."
    )]
    NotAColor { word: String },
    #[error(
        "\"{text}\" is not true of the {tubes} tubes that are listed. List every tube, with - for an empty \
         one, or put # before this line."
    )]
    WrongSize { text: String, tubes: usize },
    #[error(
        "Tube {tube} is padded to {slots}, but the others hold {capacity}. Write (capacity {slots}) after it \
         if that is its size, or else leave the padding out, with - for an empty tube."
    )]
    UnevenPadding { tube: usize, slots: usize, capacity: usize },
    #[error(
        "Each line has one unit. Type one tube a line, bottom to top, with spaces between its units and - \
         for an empty tube."
    )]
    UnitPerLine,
    #[error("{cause}")]
    Miscount { cause: String },
    #[error(
        "A bracket is left open or closed twice. Close each one, or type one tube a line with no brackets."
    )]
    Brackets,
    #[error("This may be several levels. Put a blank line between them, or give each a line of JSON.")]
    Several,
    #[error(
        "Every tube is full, so nothing can move: the empty tubes are missing.\n\
         Add a line with - for each after tube {tubes}, or pass --empty 2."
    )]
    NoRoom { tubes: usize },
    #[error(
        "The level is said to have {stated} empty tubes, but lists {listed}. List them all, or drop the count."
    )]
    EmptyCount { stated: usize, listed: usize },
    #[error(
        "Tube {tube} has a gap among its units. Type one tube a line, bottom to top; columns are not read as tubes."
    )]
    Gap { tube: usize },
    #[error("The tubes stand in columns. Type one tube a line, bottom to top, with - for an empty tube.")]
    Columns,
    #[error(
        "The tube in place {place} is numbered {number}. List every tube in order, with - for an empty one."
    )]
    Misnumbered { place: usize, number: usize },
    #[error("\"{word}\" may stand for a hidden unit. Write ? for one, or give the colour another name.")]
    HiddenWord { word: String },
    #[error(
        "\"{text}\" is no obstacle. Write (capacity 1), (shut), (no-pour), (only red), (ends red) or \
         (ends empty), and to any but the last two add \"until red\", \"until 2 finished\", \
         \"until tube 3 or 5\" or \"until key in tube 4 unit 2\"."
    )]
    BadObstacle { line: usize, text: String },
    #[error("Row {row}: \"{word}\" is not a tile. Type numbers, with 0 or _ for the blank.")]
    NotATile { row: usize, word: String },
    #[error(
        "Row {row} has {count} cells, but the board is {width} wide. Give every row as many, with 0 or _ for the blank."
    )]
    Ragged { row: usize, count: usize, width: usize },
    #[error(
        "The {count} numbers on one line make no square board, or are said not to. Put each row on a line of its own."
    )]
    NotSquare { count: usize },
}

impl Fault {
    pub fn is_a_limit(&self) -> bool {
        use Fault::{LongName, TooLong, TooManyColors, TooManyTubes, TooTall};
        matches!(
            self,
            TooLong { .. } | TooManyTubes { .. } | TooManyColors { .. } | TooTall { .. } | LongName { .. }
        )
    }
}

/// As much of a user's text as a message quotes.
pub fn excerpt(text: &str) -> String {
    const MOST: usize = 60;
    text.chars().take(MOST).chain(text.chars().nth(MOST).map(|_| '…')).collect()
}
