//! A table's heading, which says what each column holds.

use hashbrown::HashSet;

use super::{cells, rows, statements};
use crate::level::fault::Fault;
use crate::level::input::account::Account;
use crate::level::input::table::{Line, Row};
use crate::level::input::words::{
    self, RULES, SENTENCES, TUBES, is_air, is_number, is_plainly_color, mentions,
};

const TOP: &str = "top topmost high upper oben haut arriba 顶 顶部 顶层 上";
const BOTTOM: &str = "bottom low lower unten bas abajo 底 底部 底层 下";
const PLACES: &str = "first second third fourth fifth st nd rd th mid middle slot layer unit position pos color \
    colour content col column 层";
const LABELS: &str = "no nr id index number name label row 编号 序号";
const REMARKS: &str = "remark note comment bemerkung notiz remarque nota 备注 说明";

#[derive(Clone, Copy, PartialEq)]
enum Column {
    Units,
    Label,
    Capacity,
    Remarks,
    Unknown,
}

impl Column {
    fn named(name: &str) -> Self {
        match name {
            _ if mentions("capacity", name) => Self::Capacity,
            _ if mentions(REMARKS, name) => Self::Remarks,
            _ if mentions(RULES, name) || mentions(SENTENCES, name) && !mentions(TUBES, name) => {
                Self::Unknown
            }
            _ if is_place(name) => Self::Units,
            _ if name == "#" || mentions(TUBES, name) || mentions(LABELS, name) => Self::Label,
            _ => Self::Units,
        }
    }
}

fn is_place(name: &str) -> bool {
    [TOP, BOTTOM, PLACES].iter().any(|list| mentions(list, name))
}

/// What a heading says of the tubes.
#[derive(Default)]
pub struct Heading {
    pub top_first: Option<bool>,
    pub capacity: Option<usize>,
}

fn delimiter(heading: &Line) -> char {
    cells::DELIMITERS.into_iter().find(|&delimiter| heading.text.contains(delimiter)).unwrap_or(' ')
}

/// Names of columns, all different, that the rows below lack.
pub fn is_heading(line: &Line, below: &[Line], is_counted: bool) -> bool {
    let delimiter = delimiter(line);
    let filled = |line: &Line| -> Vec<String> {
        let cells = cells::columns(&line.text, delimiter).into_iter();
        cells.filter(|cell| !cell.is_empty()).map(|cell| cell.to_lowercase()).collect()
    };
    let (names, table) = (filled(line), below.iter().map(filled).collect::<Vec<_>>());
    let board: HashSet<&String> = table.iter().flatten().collect();
    let is_known = |name: &String| is_place(name) || Column::named(name) != Column::Units;
    let is_numeric = words::most(table.iter().flatten(), |cell| is_number(cell));
    let counts = |first: usize| (first..).zip(&names).all(|(place, name)| name.parse() == Ok(place));
    let is_headed = if delimiter == ' ' {
        names.iter().all(|name| is_known(name) && Column::named(name) != Column::Unknown || is_number(name))
            && names.iter().any(|name| mentions(TOP, name) || mentions(BOTTOM, name))
    } else if names.iter().any(is_known) {
        true
    } else {
        let is_name = |name: &String| !is_air(name) && !is_number(name) && name != "?";
        let is_new =
            names.iter().all(is_name) && !names.iter().all(|name| name.len() > 2 && is_plainly_color(name));
        is_counted
            && table.iter().all(|row| row.len() <= names.len() + 1)
            && table.iter().any(|row| row.len() >= names.len())
            && (is_new || !is_numeric && (counts(0) || counts(1)))
    };
    is_headed
        && names.len() > 1
        && !line.text.contains([':', '=', '[', '{'])
        && !words::names_a_level(&names[0])
        && below.iter().any(|line| line.text.contains(delimiter))
        && names.iter().collect::<HashSet<_>>().len() == names.len()
        && !names.iter().any(|name| !is_number(name) && board.contains(name))
}

/// The rows under a heading, if the lines start with one.
pub fn rows(
    lines: &[Line],
    is_counted: bool,
    account: &mut Account,
) -> Result<(Option<Vec<Row>>, Heading), Fault> {
    let start = lines.iter().take_while(|line| line.is_blank_row()).count();
    let Some((line, below)) =
        lines[start..].split_first().filter(|(line, below)| is_heading(line, below, is_counted))
    else {
        return Ok((None, Heading::default()));
    };
    let delimiter = delimiter(line);
    let names = cells::columns(&line.text, delimiter);
    let mut columns: Vec<Column> = names.iter().map(|name| Column::named(name)).collect();
    if names
        .iter()
        .zip(&columns)
        .filter(|(name, own)| **own == Column::Label && mentions(TUBES, name))
        .count()
        > 1
    {
        return Err(Fault::Columns);
    }
    let [top, bottom] = [TOP, BOTTOM].map(|list| names.iter().position(|name| mentions(list, name)));
    let units: Vec<usize> = (0..names.len())
        .filter(|&index| columns[index] == Column::Units && !names[index].is_empty())
        .collect();
    let is_early = |index: usize| 2 * units.iter().filter(|&&own| own < index).count() + 1 < units.len();
    let mut heading =
        Heading { top_first: top.map(is_early).or(bottom.map(|own| !is_early(own))), capacity: None };
    if let (Some(top), Some(bottom)) = (top, bottom) {
        let between = top.min(bottom)..=top.max(bottom);
        units.iter().filter(|own| !between.contains(own)).for_each(|&own| columns[own] = Column::Unknown);
        let top_first = Some(top < bottom);
        heading = match statements::without_direction(&names[top]).1 {
            Some(stated) => Heading { top_first: Some(stated), capacity: None },
            None => Heading {
                top_first,
                capacity: Some(between.count()).filter(|&count| count > 1 && count == units.len()),
            },
        };
    }
    if columns.contains(&Column::Unknown) {
        account.unclear(line);
    }
    account.skip(line);
    let below = below.iter().skip_while(|line| line.is_blank_row());
    Ok((Some(below.map(|line| row(line, &columns, delimiter, account)).collect()), heading))
}

fn row(line: &Line, columns: &[Column], delimiter: char, account: &mut Account) -> Row {
    let mut row = Row { line: line.number, is_blank: line.is_blank_row(), ..Row::default() };
    let mut units = Vec::new();
    let columns = columns.iter().chain(std::iter::repeat(&Column::Units));
    for (cell, column) in cells::columns(&line.text, delimiter).into_iter().zip(columns) {
        match column {
            Column::Units => units.push(cell),
            Column::Label => {
                row.number = rows::label(&format!("{}:", cell.trim_end_matches(".0")))
                    .filter(|_| !cell.contains(':'))
                    .map(|(_, number, _)| number);
                if row.number.is_none() && !cell.is_empty() {
                    account.unclear(line);
                }
            }
            Column::Capacity if cell.is_empty() || is_number(&cell) => {
                row.capacity = words::numbers(&cell).next()
            }
            Column::Remarks | Column::Unknown if !mentions(RULES, &cell) => {}
            Column::Capacity | Column::Remarks | Column::Unknown => account.unclear(line),
        }
    }
    Row { text: units.join(&delimiter.to_string()), ..row }
}
