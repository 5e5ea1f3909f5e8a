//! How often each symbol of a grid occurs and where, and what that makes it likely to be.

use super::rows::Row;
use super::symbols::{self, BySymbol, WALLS};
use crate::appearance::blocks::Block;

pub(super) struct Census {
    pub(super) counts: BySymbol<usize>,
    pub(super) total: usize,
    /// The symbol that makes up most of the border.
    ring: Option<char>,
    /// Whether it is a matrix of the codes 0 to 4, with 1 or -1 for wall.
    pub(super) is_matrix: bool,
}

impl Census {
    pub(super) fn of(rows: &[Row]) -> Self {
        let counts = BySymbol::tally(rows.iter().flat_map(|row| row.symbols.chars()));
        let border = BySymbol::tally(rows.iter().enumerate().flat_map(|(y, row)| {
            let (mut symbols, is_outer) = (row.symbols.chars(), y == 0 || y == rows.len() - 1);
            let sides = [symbols.next(), symbols.next_back()];
            sides.into_iter().flatten().chain(symbols.take_while(move |_| is_outer))
        }));
        let ring = border.commonest(symbols::is_ink);
        let ring = ring.filter(|&symbol| 4 * border.get(symbol) >= 3 * border.sum(|_| true));
        let (total, wall) = (counts.sum(|_| true), matrix_wall(&counts));
        let items = if is_so_long(&counts) { counts.get('C') } else { 0 };
        let codes =
            items + counts.sum(|symbol| matches!(symbol, '0' | '2'..='4') || symbol == wall);
        let is_lettered = |symbol: char| symbol.is_alphabetic() && symbols::mark(symbol).is_none();
        let is_matrix = counts.get('#') + counts.get('█') <= codes / 4
            && 2 * codes >= total - counts.get(' ')
            && 8 * counts.sum(symbols::is_number) <= 9 * codes + 8
            && (counts.get(wall) > 0 || 2 * codes >= total && counts.sum(is_lettered) == 0);
        Self { counts, total, ring, is_matrix }
    }

    /// Too frequent to be a mark.
    fn is_plenty(&self, symbol: char) -> bool {
        self.counts.get(symbol) > 4 && 6 * self.counts.get(symbol) > self.total
    }

    fn inks(&self) -> impl Iterator<Item = char> {
        let is_mark = |symbol| symbols::mark(symbol).is_some() && !self.is_plenty(symbol);
        self.counts.symbols().filter(move |&symbol| symbols::is_ink(symbol) && !is_mark(symbol))
    }

    pub(super) fn guess_wall(&self) -> Option<char> {
        if self.is_matrix {
            return Some(matrix_wall(&self.counts));
        }
        // Nothing tells what such numbers mean, and `?` is what is left of a lost character.
        let is_meaningless = |symbol| {
            symbols::is_number(symbol) && 2 * self.counts.sum(symbols::is_number) > self.total
                || symbol == '?'
        };
        let inks: Vec<_> = self.inks().filter(|&symbol| !is_meaningless(symbol)).collect();
        let (count, has_blanks) = (|symbol| self.counts.get(symbol), self.counts.get(' ') > 0);
        let most = inks.iter().map(|&symbol| count(symbol)).max()?;
        // A floor character is the wall only where blanks are the floor.
        let usual =
            WALLS.chars().filter(|&c| inks.contains(&c) && (has_blanks || !symbols::is_floor(c)));
        let unknown: Vec<_> = inks.iter().copied().filter(|&c| !symbols::is_floor(c)).collect();
        let ring = self.ring.filter(|symbol| unknown.contains(symbol));
        // A border of `*` is wall, but one of `P` around walls of `W` is a path.
        (ring.filter(|&symbol| WALLS.contains(symbol) || has_blanks))
            .or_else(|| usual.clone().find(|&symbol| 8 * count(symbol) >= most))
            .or(ring)
            .or_else(|| usual.clone().next())
            .or_else(|| (unknown.len() == 1).then(|| unknown[0]))
            .or_else(|| (inks.len() == 1 && 4 * count(' ') > self.total).then(|| inks[0]))
    }

    /// Worth trying where the guess fails: the border, -1, or each of only two symbols.
    pub(super) fn likely_walls(&self) -> impl Iterator<Item = char> {
        let (minus_one, is_pair) = (symbols::of_number(-1.0), self.inks().count() == 2);
        self.inks().filter(move |&symbol| {
            self.ring.map_or(is_pair || symbol == minus_one, |ring| ring == symbol)
        })
    }

    /// The commonest symbol that is left. One with no usual meaning is floor only as a last resort.
    pub(super) fn main_floor(&self, walls: &[char]) -> Option<char> {
        let is_free = |symbol| {
            let is_spare = self.is_plenty(symbol) || self.meaning(symbol).is_none();
            !walls.is_empty() && symbols::is_ink(symbol) && !symbols::is_long(symbol) && is_spare
        };
        let among = |wanted: &dyn Fn(char) -> bool| {
            self.counts.commonest(|symbol| !walls.contains(&symbol) && wanted(symbol))
        };
        among(&symbols::is_floor).or_else(|| among(&is_free))
    }

    /// Of a symbol that is neither the wall nor the main floor.
    pub(super) fn meaning(&self, symbol: char) -> Option<Block> {
        let mark = match symbol {
            '2' if self.is_matrix => Some(Block::Start),
            '3' if self.is_matrix => Some(Block::Goal),
            '4' if self.is_matrix => return Some(Block::Floor),
            ' ' if self.is_matrix => return None,
            _ => symbols::mark(symbol),
        };
        mark.filter(|_| !self.is_plenty(symbol))
            .or(symbols::is_open(symbol).then_some(Block::Floor))
    }

    /// `K` and `D`, or a small letter and its capital, where neither is the wall or the floor.
    pub(super) fn key_and_door(&self, walls: &[char], floor: Option<char>) -> Option<(char, char)> {
        let is_item = |symbol| {
            self.counts.get(symbol) > 0
                && !self.is_plenty(symbol)
                && !walls.contains(&symbol)
                && floor != Some(symbol)
        };
        let cased =
            ('a'..='z').filter(|&it| !"seg".contains(it)).map(|it| (it, it.to_ascii_uppercase()));
        let mut pairs = [('K', 'D'), ('k', 'D'), ('k', 'd')].into_iter().chain(cased);
        pairs.find(|&(key, door)| is_item(key) && is_item(door))
    }

    /// What a symbol is in the maps of Pacman and of `so_long`, whose player is `P`.
    pub(super) fn game_piece(&self, symbol: char, walls: &[char]) -> Option<(Block, &'static str)> {
        let count = |symbol| self.counts.get(symbol);
        let has_goal = self.counts.sum(|symbol| symbols::mark(symbol) == Some(Block::Goal)) > 0;
        let is_pacman = count('.') == 1 && (walls == ['%'] || !has_goal && count(' ') > 0);

        match symbol {
            'P' | 'E' => None,
            'A'..='Z' if self.is_matrix && is_so_long(&self.counts) => {
                Some((Block::Floor, "an item on the floor"))
            }
            _ if count('P') != 1 => None,
            '.' if is_pacman => Some((Block::Goal, "the goal, being Pacman's only dot")),
            'G' | '1'..='4' if is_pacman && !self.is_matrix => {
                Some((Block::Floor, "a ghost on the floor"))
            }
            'G' if walls == ['%'] => Some((Block::Goal, "a goal, though in Pacman it is a ghost")),
            _ => None,
        }
    }
}

fn is_so_long(counts: &BySymbol<usize>) -> bool {
    "1PEC".chars().all(|symbol| counts.get(symbol) > 0)
}

/// -1 is the wall of a matrix that has no 1. Beside 1 it could mean anything.
fn matrix_wall(counts: &BySymbol<usize>) -> char {
    let minus_one = symbols::of_number(-1.0);
    if counts.get('1') == 0 && counts.get(minus_one) > 0 { minus_one } else { '1' }
}
