//! Which symbols of a grid are wall, which floor, and which mark the ends.

use super::census::Census;
use super::fields;
use super::rows::SymbolGrid;
use super::symbols::{self, BySymbol, WORD};
use crate::appearance::blocks::Block;
use crate::error::{Error, Result, bail, invalid};
use crate::import::drawing::Drawing;
use crate::message::{Control, Message};

pub(super) struct Legend {
    squares: BySymbol<Option<Block>>,
    census: Census,
    walls: Vec<char>,
    /// The main floor, if the walls are a guess.
    floor: Option<char>,
    /// Whether the floor is written out, so that a blank is a square that is missing.
    pub(super) spells_floor: bool,
    /// Whether the walls are `█`.
    pub(super) is_blocks: bool,
}

impl Legend {
    pub(super) fn of(grid: &SymbolGrid, notes: &mut Vec<Message>) -> Result<Self> {
        let (census, named) = (Census::of(&grid.rows), grid.page.options.wall.as_deref());
        let counts = &census.counts;
        let has_long_numbers = counts.sum(symbols::is_long) > 0;
        let walls: Vec<char> = match named {
            Some(list) if has_long_numbers && !fields::symbol(list).is_alphabetic() => {
                let numbers = list.split([',', ' ']).filter(|field| !field.is_empty());
                numbers.map(fields::symbol).collect()
            }
            Some(characters) => characters.chars().collect(),
            None => Vec::from_iter(census.guess_wall()),
        };
        if let Some(named) = named.filter(|_| counts.sum(|symbol| walls.contains(&symbol)) == 0) {
            bail!("none of the walls {named:?} is in the maze");
        }
        let floor = census.main_floor(&walls);
        if let Some((key, door)) = census.key_and_door(&walls, floor) {
            let pair = format!("{key:?} and {door:?} look like a key and a door");
            if named.is_none() {
                bail!("{pair}, which only json keeps; take them out, or name the walls");
            }
            notes.push(format!("{pair}, but nothing is locked").into());
        }
        let mut squares = BySymbol::new();
        for symbol in counts.symbols() {
            let by_default = (named.is_some() && symbol != '\t').then_some(Block::Floor);
            *squares.entry(symbol) = match census.game_piece(symbol, &walls) {
                _ if walls.contains(&symbol) => Some(Block::Wall),
                Some((square, note)) => {
                    notes.push(format!("{symbol:?} is read as {note}").into());
                    Some(square)
                }
                None if Some(symbol) == floor => Some(Block::Floor),
                None => census.meaning(symbol).or(by_default),
            };
        }
        // One unknown symbol may draw the solution, which only the squares can show.
        let unknown: Vec<_> =
            counts.symbols().filter(|&symbol| squares.get(symbol).is_none()).collect();
        let is_doubtful = |symbol| {
            let is_usual = Some(symbol) == floor || " .▒".contains(symbol);
            let is_floor = squares.get(symbol).is_none_or(|square| square == Block::Floor);
            named.is_none() && !is_usual && is_floor && census.game_piece(symbol, &walls).is_none()
        };
        let doubt = counts.symbols().any(is_doubtful).then(|| grid.find(is_doubtful)).flatten();
        notes.extend(doubt.map(|(_, place, written)| {
            format!("{written}, first at {place}, is read as floor").into()
        }));
        let could_be_solution =
            matches!(unknown[..], [only] if symbols::is_ink(only) && counts.get(only) > 2);
        let (spells_floor, is_blocks) = (counts.get(' ') == 0, walls == ['█']);
        let floor = floor.filter(|_| named.is_none());
        let legend = Self { squares, census, walls, floor, spells_floor, is_blocks };
        if unknown.is_empty() || could_be_solution { Ok(legend) } else { Err(legend.refusal(grid)) }
    }

    #[inline]
    pub(super) fn square(&self, symbol: char) -> Block {
        self.squares.get(symbol).unwrap_or(if symbol == ' ' { Block::Floor } else { Block::Path })
    }

    /// Refuses an unknown symbol, unless it draws a line from one end to the other.
    pub(super) fn check_solution(&self, grid: &SymbolGrid, drawing: &Drawing) -> Result<()> {
        let is_known =
            self.census.counts.symbols().all(|symbol| self.squares.get(symbol).is_some());
        if is_known || drawing.shows_one_route() { Ok(()) } else { Err(self.refusal(grid)) }
    }

    /// The wall and the floor, if they may be meant the other way round.
    pub(super) fn could_swap(&self, drawing: &Drawing) -> Option<[String; 2]> {
        let is_open_to_doubt = self.census.is_matrix || drawing.width + drawing.height > 10;
        let floor = self.floor.filter(|&floor| floor != ' ' && is_open_to_doubt)?;
        Some([*self.walls.first()?, floor].map(symbols::name))
    }

    /// Names the first unknown symbol, with the walls that are worth trying.
    fn refusal(&self, grid: &SymbolGrid) -> Error {
        let is_unknown = |symbol| self.squares.get(symbol).is_none();
        let (symbol, place, written) = grid.find(is_unknown).unwrap_or_default();
        let (counts, total) = (&self.census.counts, self.census.total);
        let is_stray = !self.walls.is_empty() && 8 * counts.sum(is_unknown) <= total.max(16);
        let is_graded = counts.symbols().filter(|&symbol| symbols::is_number(symbol)).count() > 5;
        let reason = match symbol {
            '\t' => "has no fixed width; replace the tabs with spaces",
            _ if is_stray => "is not wall, floor or an end",
            _ if is_graded => "is one of many numbers, such as costs or tile ids; name the walls",
            _ => "could be wall or floor; name the walls",
        };
        let mut error = invalid!("{place}: {written} {reason}");
        let separator = if counts.sum(symbols::is_long) > 0 { "," } else { "" };
        let list = |walls: &[char]| {
            let names: Vec<_> = walls.iter().copied().map(symbols::name).collect();
            Control::Walls(names.join(separator))
        };
        if is_stray {
            error = error.advise(list(&self.walls), "reads it as floor");
        }
        if is_stray && symbols::is_ink(symbol) && symbol != WORD {
            error = error.advise(list(&[&self.walls[..], &[symbol]].concat()), "reads it as wall");
        }
        let other_walls =
            self.census.likely_walls().filter(|wall| !is_stray || !self.walls.contains(wall));
        other_walls
            .fold(error, |error, wall| error.advise(list(&[wall]), "reads all else as floor"))
    }
}
