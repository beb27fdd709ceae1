//! Boards as lines of text. Every unit and tile is labelled, so colour is never the only cue.

use crossterm::style::{Color, Stylize};

use super::text::{printable, tubes};
use crate::guide::{RouteStep, View};
use crate::level::Draft;
use crate::level::palette::Swatch;
use crate::level::tiles::TileDraft;
use crate::level::tubes::{ColorName, EffectName, TubeDraft};

const TILE: [u8; 3] = [0x3b, 0x5b, 0xa9];
const TILE_AT_HOME: [u8; 3] = [0x2e, 0x7d, 0x57];
const TILE_TO_MOVE: [u8; 3] = [0xf2, 0xc1, 0x4e];
const WIDEST_NAME: usize = 12;

#[derive(Clone, Copy)]
pub struct Canvas {
    /// Columns and rows.
    pub size: [usize; 2],
    pub has_color: bool,
}

/// What to point out on a board. Tubes count from 1.
#[derive(Clone, Copy, Default)]
pub struct Marks<'a> {
    pub step: Option<&'a RouteStep>,
    pub lifted: Option<usize>,
    pub cursor: Option<usize>,
}

impl Canvas {
    pub const PLAIN: Self = Self { size: [80, 0], has_color: false };

    /// For a screen on which `other_rows` are taken.
    pub fn on_screen([columns, rows]: [usize; 2], other_rows: usize) -> Self {
        let has_color = std::env::var_os("NO_COLOR").is_none_or(|value| value.is_empty());
        Self { size: [columns, rows.saturating_sub(other_rows)], has_color }
    }

    pub fn board(self, view: &View, marks: Marks) -> Vec<String> {
        let lines = match &view.level {
            Some(Draft::Tubes(level)) => {
                let captions = captions(level, &view.colors);
                let size = [self.size[0], self.size[1].saturating_sub(captions.len())];
                [Self { size, ..self }.tubes(level, &view.colors, marks), captions].concat()
            }
            Some(Draft::Tiles(level)) => self.tiles(level, marks),
            None => Vec::new(),
        };
        lines.iter().map(|line| format!(" {line}").trim_end().into()).collect()
    }

    fn tiles(self, level: &TileDraft, marks: Marks) -> Vec<String> {
        let is_roomy =
            self.has_color && 8 * level.width <= self.size[0] && 4 * level.height <= self.size[1] + 1;
        let (width, goal) = (if is_roomy { 7 } else { 4 }, level.goal_or_default());
        let face = |cell: usize, has_number: bool| {
            let tile = level.tiles[cell];
            let is_marked = marks.step.is_some_and(|step| step.tile == Some(tile));
            let text = match (tile, has_number) {
                (0, true) => "·".into(),
                (_, true) if is_marked && !self.has_color => format!("[{tile}]"),
                (_, true) => tile.to_string(),
                (_, false) => String::new(),
            };
            let paint = if is_marked {
                TILE_TO_MOVE
            } else if goal[cell] == tile {
                TILE_AT_HOME
            } else {
                TILE
            };
            if tile == 0 { centred(&text, width) } else { self.painted(centred(&text, width), paint) }
        };
        let row = |row: usize| {
            let line = |has_number| {
                (0..level.width).map(|column| face(row * level.width + column, has_number) + " ").collect()
            };
            if is_roomy { vec![line(false), line(true), line(false)] } else { vec![line(true)] }
        };
        let rows: Vec<Vec<String>> = (0..level.height).map(row).collect();
        if is_roomy { rows.join(&String::new()) } else { rows.concat() }
    }

    fn tubes(self, level: &TubeDraft, swatches: &[Swatch], marks: Marks) -> Vec<String> {
        let capacities = level.all_capacities().unwrap_or_default();
        let (count, height) = (capacities.len(), capacities.iter().copied().max().unwrap_or(0));
        // As wide as the names, or as lets every row of tubes onto the screen.
        let longest = swatches.iter().map(|swatch| swatch.name.chars().map(columns).sum()).max().unwrap_or(0);
        let rows_at = |width: usize| count.div_ceil((self.size[0] / (width + 3)).max(1));
        let fits = |&width: &usize| self.size[1] == 0 || rows_at(width) * (height + 3) <= self.size[1];
        let width = (3..=longest.clamp(5, WIDEST_NAME)).rev().find(fits).unwrap_or(3);

        let tube = |tube: usize| {
            let number = tube + 1;
            let sign = match marks.step {
                _ if marks.lifted == Some(number) => "▲",
                Some(step) if step.from == number => "from",
                Some(step) if step.to == number => "to",
                _ => "",
            };
            let has = |effect: EffectName| {
                level
                    .obstacles
                    .iter()
                    .flatten()
                    .any(|own| own.effect == effect && own.tubes.contains(&number))
            };
            let wall = if has(EffectName::Shut) {
                '▒'
            } else if has(EffectName::NoPour) {
                '║'
            } else {
                '│'
            };
            let slot = |slot: usize| {
                let unit = level.tubes[tube].get(slot);
                let face = match swatches.iter().find(|swatch| Some(&swatch.color) == unit) {
                    Some(swatch) => self.painted(centred(&swatch.name, width), swatch.rgb),
                    None if slot < capacities[tube] => centred(unit.map_or("", |_| "?"), width),
                    None => return centred("", width + 2),
                };
                format!("{wall}{face}{wall}")
            };
            let floor = if has(EffectName::Only) || has(EffectName::Ends) { "═" } else { "─" };
            let label = if marks.cursor == Some(number) { format!("[{number}]") } else { number.to_string() };
            let foot = [format!("╰{}╯", floor.repeat(width)), centred(&label, width + 2)];
            [centred(sign, width + 2)].into_iter().chain((0..height).rev().map(slot)).chain(foot).collect()
        };
        let tubes: Vec<Vec<String>> = (0..count).map(tube).collect();
        let rows = tubes.chunks(count.div_ceil(rows_at(width).max(1)).max(1));
        rows.flat_map(|row| {
            (0..height + 3).map(|line| row.iter().map(|tube| tube[line].clone() + " ").collect())
        })
        .collect()
    }

    fn painted(self, text: String, [r, g, b]: [u8; 3]) -> String {
        if !self.has_color {
            return text;
        }
        let is_light = 3 * u32::from(r) + 6 * u32::from(g) + u32::from(b) > 1400;
        let ground = if crossterm::style::available_color_count() > 256 {
            Color::Rgb { r, g, b }
        } else {
            // The nearest in the 6×6×6 cube, whose steps are 0, 95, 135, 175, 215 and 255.
            let [r, g, b] = [r, g, b].map(|value| if value < 48 { 0 } else { (value.max(75) - 35) / 40 });
            Color::AnsiValue(16 + 36 * r + 6 * g + b)
        };
        text.with(Color::AnsiValue(if is_light { 16 } else { 231 })).on(ground).to_string()
    }
}

/// A line for each obstacle that stands.
fn captions(level: &TubeDraft, swatches: &[Swatch]) -> Vec<String> {
    let name = |color: &ColorName| {
        swatches
            .iter()
            .find(|swatch| swatch.color == *color)
            .map_or(color.to_string(), |swatch| swatch.name.clone())
    };
    let obstacles = level.obstacles.iter().flatten();
    obstacles
        .map(|own| printable(&format!("{}: {}", tubes(&own.tubes), own.typed(name)).replace('\n', " ")))
        .collect()
}

/// East Asian letters and emoji take two columns.
fn columns(letter: char) -> usize {
    if letter >= '\u{2e80}' && letter != '\u{fffd}' { 2 } else { 1 }
}

/// Exactly `width` columns, cut short if need be.
fn centred(text: &str, width: usize) -> String {
    let mut used = 0;
    let fits = |&letter: &char| (used + columns(letter) <= width).then(|| used += columns(letter)).is_some();
    let text: String = printable(text).replace('\n', " ").chars().take_while(fits).collect();
    format!("{}{text}{}", " ".repeat((width - used).div_ceil(2)), " ".repeat((width - used) / 2))
}
