//! Moving AI's scenario files: a query a line, with the length of its best path.

use super::load::{check_size, load};
use super::text::decode;
use crate::error::{Result, bail, invalid};
use crate::file::FileHandle;
use crate::job::Progress;
use crate::maze::Point;

const COLUMNS: &str = "bucket, map, width, height, start x and y, goal x and y, and length";

pub(crate) struct Scenario {
    /// The map's file, as the queries name it.
    pub(crate) map: String,
    pub(crate) size: [u32; 2],
    pub(crate) queries: Vec<Query>,
}

pub(crate) struct Query {
    /// From 1.
    pub(crate) line: usize,
    pub(crate) ends: [Point; 2],
    length: f64,
    /// How far the length may be off, since it is written with few digits.
    slack: f64,
}

impl Query {
    /// Whether that is the published cost. A length of 0 between two cells means that there is no way.
    pub(crate) fn is_answered_by(&self, cost: Option<f64>) -> bool {
        let has_no_way = self.length <= 0.0 && self.ends[0] != self.ends[1];
        cost.map_or(has_no_way, |cost| (cost - self.length).abs() <= self.slack)
    }
}

impl Scenario {
    /// Errors name the file.
    pub(crate) fn open(file: &dyn FileHandle, progress: &Progress) -> Result<Self> {
        let bytes = load(file, check_size, progress)?;
        Self::parse(&decode(&bytes)).map_err(|error| error.in_file(&file.name()))
    }

    fn parse(text: &str) -> Result<Self> {
        let mut scenario: Option<Self> = None;
        for (line, text) in (1..).zip(text.lines().map(str::trim)) {
            let is_heading = scenario.is_none() && !text.starts_with(|c: char| c.is_ascii_digit());
            if is_heading || !text.contains(char::is_alphanumeric) {
                continue;
            }
            let (map, size, query) = parse_query(line, text)
                .ok_or_else(|| invalid!("line {line} is no query, which has a {COLUMNS}"))?;
            let known =
                scenario.get_or_insert_with(|| Self { map: map.clone(), size, queries: vec![] });
            if (&known.map, known.size) != (&map, size) {
                bail!("line {line} is for another map than the first query; give each map a file");
            }
            known.queries.push(query);
        }
        scenario.ok_or_else(|| invalid!("it has no query; each is a line with a {COLUMNS}"))
    }
}

fn parse_query(line: usize, text: &str) -> Option<(String, [u32; 2], Query)> {
    let fields: Vec<_> = text.split([' ', '\t', ',', ';']).filter(|it| !it.is_empty()).collect();
    // The map's name may have blanks in it.
    let [_, map @ .., width, height, x, y, to_x, to_y, length] = &fields[..] else { return None };
    let pair = |one: &str, other: &str| Some([one.parse().ok()?, other.parse().ok()?]);
    let ends = [pair(x, y)?, pair(to_x, to_y)?].map(|[x, y]| Point::new(x, y));
    let last_digit =
        length.split_once('.').map_or(0.0, |it| 0.1_f64.powi(it.1.len().max(2) as i32));
    let length = length.parse().ok().filter(|length: &f64| length.is_finite())?;
    // Some were summed in single precision, or are written with six digits.
    let query = Query { line, ends, length, slack: last_digit + 5e-6 * length };
    (!map.is_empty()).then_some((map.join(" "), pair(width, height)?, query))
}
