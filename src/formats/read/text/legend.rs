//! Which characters of a grid are wall, which floor, and which mark the ends.

use super::fields::{LONG_FIELD, Row, Table};
use super::symbols::{self, BySymbol, WALLS};
use super::values;
use crate::error::{Result, bail};
use crate::formats::read::Reader;
use crate::formats::text::Block;
use crate::message::{Control, Message};

pub(super) struct Legend {
    squares: BySymbol<Option<Block>>,
    /// Whether the floor is written out, so that a blank is a square that is missing.
    pub(super) spells_floor: bool,
    /// Whether the walls are `█`.
    pub(super) is_blocks: bool,
}

impl Legend {
    pub(super) fn of(table: &Table, reader: &mut Reader) -> Result<Self> {
        let census = Census::of(&table.rows);
        let walls: Vec<char> = match &reader.options.wall {
            Some(_) if table.walls_are_listed => vec![values::WALL],
            Some(walls) => walls.chars().collect(),
            None => census.guess_wall(&table.rows).into_iter().collect(),
        };
        let is_guess = reader.options.wall.is_none();
        if let Some(flag) = &reader.options.wall
            && walls.iter().all(|&wall| census.counts.get(wall) == 0)
        {
            let part = if table.walls_are_listed { "number" } else { "character" };
            bail!("no {part} of the walls {flag:?} is in the maze");
        }
        let floor = census.main_floor(&walls);
        let mut squares = BySymbol::new();
        for (symbol, _) in census.counts.iter() {
            *squares.entry(symbol) = if walls.contains(&symbol) {
                Some(Block::Wall)
            } else if Some(symbol) == floor {
                Some(Block::Floor)
            } else {
                census.meaning(symbol).or((!is_guess && symbol != '\t').then_some(Block::Floor))
            };
        }
        let legend =
            Self {
                squares, spells_floor: census.counts.get(' ') == 0, is_blocks: walls == ['█']
            };
        legend.refuse_unknown(table, &census, &walls)?;
        if is_guess {
            legend.note_guesses(table, &census, floor, reader);
        }
        Ok(legend)
    }

    #[inline]
    pub(super) fn square(&self, symbol: char) -> Block {
        self.squares.get(symbol).unwrap_or(Block::Floor)
    }

    fn refuse_unknown(&self, table: &Table, census: &Census, walls: &[char]) -> Result<()> {
        let is_unknown = |symbol| self.squares.get(symbol).is_none();
        if !census.counts.iter().any(|(symbol, _)| is_unknown(symbol)) {
            return Ok(());
        }
        let Some((row, index, symbol)) = first_where(table, is_unknown) else { return Ok(()) };
        let walls = String::from_iter(walls);
        let fault = |reason| table.fault(row, index, reason);
        let known = Control::Walls(Some(walls.clone()));
        Err(match symbol {
            '\t' => fault("has no fixed width; replace the tabs with spaces"),
            _ if walls.is_empty() => {
                fault("could be wall or floor").advise(Control::Walls(None), "names the walls")
            }
            ' ' | LONG_FIELD => {
                fault("is neither wall nor floor").advise(known, "reads it as floor")
            }
            _ => fault("is not wall, floor or an end")
                .advise(known, "reads it as floor")
                .advise(Control::Walls(Some(format!("{walls}{symbol}"))), "reads it as wall"),
        })
    }

    fn note_guesses(
        &self,
        table: &Table,
        census: &Census,
        floor: Option<char>,
        reader: &mut Reader,
    ) {
        let is_doubtful = |symbol| {
            let is_usual = Some(symbol) == floor || " .▒".contains(symbol);
            !is_usual && self.squares.get(symbol) == Some(Block::Floor)
        };
        if census.counts.iter().any(|(symbol, _)| is_doubtful(symbol))
            && let Some((row, index, _)) = first_where(table, is_doubtful)
        {
            let (place, written) = table.find(row, index);
            reader.note(
                Message::new(format!("{written}, first at {place}, is read as floor"))
                    .advise(Control::Walls(None), "overrules that"),
            );
        }
        let border = border(&table.rows);
        let rim: usize = border.iter().map(|(_, count)| count).sum();
        let is_ringed = floor.is_some_and(|floor| floor != ' ' && border.get(floor) + 2 >= rim);
        // A short border is weak evidence, unless its two odd squares could be the entrance and exit.
        let is_wall = |&(symbol, _): &(char, usize)| self.square(symbol) == Block::Wall;
        let walls: usize = border.iter().filter(is_wall).map(|(_, count)| count).sum();
        let is_telling = rim > 16 || (rim >= 12 && walls == 2);
        if is_ringed && is_telling && !reader.options.invert {
            reader.note(
                Message::new("the border is read as floor")
                    .advise(Control::Invert, "reads it as wall"),
            );
        }
    }
}

fn first_where<'t, 'a>(
    table: &'t Table<'a>,
    wanted: impl Fn(char) -> bool,
) -> Option<(&'t Row<'a>, usize, char)> {
    table.rows.iter().find_map(|row| {
        let (index, symbol) =
            row.symbols.chars().enumerate().find(|&(_, symbol)| wanted(symbol))?;
        Some((row, index, symbol))
    })
}

fn border(rows: &[Row]) -> BySymbol<usize> {
    BySymbol::tally(rows.iter().enumerate().flat_map(|(y, row)| {
        let mut symbols = row.symbols.chars();
        let sides = [symbols.next(), symbols.next_back()];
        let is_outer = y == 0 || y == rows.len() - 1;
        sides.into_iter().flatten().chain(symbols.take_while(move |_| is_outer))
    }))
}

struct Census {
    counts: BySymbol<usize>,
    total: usize,
    /// Whether the grid is a matrix of 0 and 1.
    is_matrix: bool,
}

impl Census {
    fn of(rows: &[Row]) -> Self {
        let counts = BySymbol::tally(rows.iter().flat_map(|row| row.symbols.chars()));
        let total = counts.iter().map(|(_, count)| count).sum();
        let digits: usize = ('0'..='4').map(|digit| counts.get(digit)).sum();
        let has_drawn_walls = counts.get('#') + counts.get('█') > digits / 4;
        let is_matrix = !has_drawn_walls
            && 2 * digits >= total - counts.get(' ')
            && (counts.get('1') > 0
                || 2 * digits >= total
                    && counts.iter().all(|(symbol, _)| {
                        !symbol.is_alphabetic() || symbols::mark(symbol).is_some()
                    }));
        Self { counts, total, is_matrix }
    }

    /// Too frequent to be a mark.
    fn is_plenty(&self, symbol: char) -> bool {
        let count = self.counts.get(symbol);
        count > 4 && 6 * count > self.total
    }

    fn guess_wall(&self, rows: &[Row]) -> Option<char> {
        if self.is_matrix {
            return Some('1');
        }
        let count = |symbol| self.counts.get(symbol);
        let is_mark = |symbol| symbols::mark(symbol).is_some() && !self.is_plenty(symbol);
        let inks: Vec<_> = self
            .counts
            .iter()
            .map(|(symbol, _)| symbol)
            .filter(|&symbol| !symbol.is_whitespace() && symbol != LONG_FIELD && !is_mark(symbol))
            .collect();
        let border = border(rows);
        let rim: usize = border.iter().map(|(_, count)| count).sum();
        let rings =
            |&symbol: &char| 4 * border.get(symbol) >= 3 * rim && !symbols::is_floor(symbol);
        let most = inks.iter().map(|&symbol| count(symbol)).max().unwrap_or_default();
        // A floor character is the wall only where blanks are the floor.
        let can_be_wall = |&symbol: &char| {
            inks.contains(&symbol) && (count(' ') > 0 || !symbols::is_floor(symbol))
        };
        let usual = WALLS.chars().filter(can_be_wall);
        let unknown: Vec<_> =
            inks.iter().copied().filter(|&symbol| !symbols::is_floor(symbol)).collect();
        let ringed = inks.iter().copied().find(rings);
        // A border of `*` is wall, but one of `P` around walls of `W` is a path.
        (ringed.filter(|&symbol| WALLS.contains(symbol) || count(' ') > 0))
            .or_else(|| usual.clone().find(|&symbol| 8 * count(symbol) >= most))
            .or(ringed)
            .or_else(|| usual.clone().next())
            .or_else(|| (unknown.len() == 1).then(|| unknown[0]))
            .or_else(|| (inks.len() == 1 && 4 * count(' ') > self.total).then(|| inks[0]))
    }

    /// The commonest remaining character. One with no usual meaning is floor only as a last resort.
    fn main_floor(&self, walls: &[char]) -> Option<char> {
        let rest = || self.counts.iter().filter(|(symbol, _)| !walls.contains(symbol));
        let commonest = |wanted: &dyn Fn(char) -> bool| {
            rest().filter(|&(symbol, _)| wanted(symbol)).max_by_key(|&(_, count)| count)
        };
        let is_free = |symbol| {
            !walls.is_empty()
                && symbol != LONG_FIELD
                && (self.is_plenty(symbol) || self.meaning(symbol).is_none())
        };
        commonest(&symbols::is_floor).or_else(|| commonest(&is_free)).map(|(symbol, _)| symbol)
    }

    /// The meaning of a character that is neither the wall nor the main floor.
    fn meaning(&self, symbol: char) -> Option<Block> {
        let mark = match symbol {
            '2' if self.is_matrix => Some(Block::Start),
            '3' if self.is_matrix => Some(Block::Goal),
            '4' if self.is_matrix => return Some(Block::Floor),
            ' ' if self.is_matrix => return None,
            _ => symbols::mark(symbol),
        };
        let is_open = symbols::is_floor(symbol) || symbols::is_path(symbol);
        mark.filter(|_| !self.is_plenty(symbol)).or(is_open.then_some(Block::Floor))
    }
}
