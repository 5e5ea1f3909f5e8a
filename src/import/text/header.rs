//! The lines around a maze. Some give its size or its ends, and the rest are told as left out.

use super::page::Page;
use crate::appearance::blocks::Block;
use crate::error::Result;
use crate::import::arbiter::Candidate;
use crate::maze::GridKind;

const GOAL_WORDS: [&str; 8] = ["goal", "end", "exit", "finish", "target", "destination", "e", "g"];
const OTHER_WORDS: [&str; 18] = [
    "start", "entry", "entrance", "source", "begin", "s", "size", "width", "height", "rows",
    "cols", "columns", "row", "col", "x", "y", "by", "position",
];

/// `around` has each line with its number. `is_x_first` where the notation fixes the order.
pub(super) fn apply(
    page: &Page,
    around: &[(usize, &str)],
    is_x_first: bool,
    candidate: &mut Candidate,
) -> Result<()> {
    let drawing = &candidate.drawing;
    let scale = if drawing.reading == GridKind::Cells { 2 } else { 1 };
    let size = [drawing.width / scale, drawing.height / scale];
    let lines: Vec<_> =
        around.iter().filter_map(|&(at, line)| Some((at, line, numbers(line)?))).take(7).collect();
    let all: Vec<_> = lines.iter().flat_map(|line| line.2.clone()).collect();
    let is_size = |[x, y]: [usize; 2]| all.starts_with(&[x, y]) || all.starts_with(&[y, x]);
    let sides = match all.len() {
        2 | 6 if is_size(size) => 2,
        1 | 5 if size.contains(&all[0]) => 1,
        _ => 0,
    };
    // One side right and the other wrong means that rows or columns are missing.
    if let [(1..=3, line, given), ..] = &lines[..]
        && let [one, other] = given[..]
        && all.len() != 4
        && !line.contains(|c: char| c.is_alphabetic() && c != 'x')
        && !(is_size(size) || is_size(size.map(|side| side / 2)) || scale == 2)
        && size.iter().any(|side| given.contains(side))
    {
        let [width, height] = size;
        let reason = format!(
            "the size is given as {one} by {other}, but the maze is {width} wide and {height} high; \
             mend the maze, or take this line out"
        );
        return Err(page.fault(line, 0, &reason));
    }

    let mut used = lines.iter().take(usize::from(sides > 0)).map(|line| line.0).collect::<Vec<_>>();
    let is_marked = drawing.squares.iter().any(|square| square.is_mark());
    if let (&[a, b, c, d], false) =
        (&all[sides..], is_marked || all == [0, 1, 2, 3] || all == [1, 2, 3, 4])
    {
        let is_goal = |line: &str| words(line).any(|word| GOAL_WORDS.contains(&&*word));
        let is_goal_first = lines.iter().rev().skip(1).any(|line| is_goal(line.1))
            && !is_goal(lines[lines.len() - 1].1);
        let ends = if is_goal_first { [[c, d], [a, b]] } else { [[a, b], [c, d]] };
        let size_order = (sides == 2 && size[0] != size[1]).then(|| all[0] == size[0]);
        let told_order = if is_x_first { Some(true) } else { size_order };
        place_ends(ends, told_order, candidate);
        used = lines.iter().map(|line| line.0).collect();
    }
    let left_out: Vec<_> =
        around.iter().map(|line| line.0).filter(|at| !used.contains(at)).collect();
    candidate.assumptions.extend(tell(&left_out).map(Into::into));
    Ok(())
}

/// Marks two pairs of numbers as the ends, if they fit in only one way or in the order that is told.
pub(in crate::import) fn place_ends(
    ends @ [[a, b], [c, d]]: [[usize; 2]; 2],
    told_order: Option<bool>,
    Candidate { drawing, assumptions }: &mut Candidate,
) {
    let scale = if drawing.reading == GridKind::Cells { 2 } else { 1 };
    let on_floor = |x_first: bool, base: usize| {
        let square = |cell: usize| Some(cell.checked_sub(base)? * scale + scale / 2);
        let [start, goal] = ends.map(|[one, other]| {
            let (x, y) = if x_first { (one, other) } else { (other, one) };
            square(x).zip(square(y)).filter(|&at| drawing.get(at).is_some_and(Block::is_open))
        });
        Some(([start?, goal?], x_first, base))
    };
    let fitting = |base| {
        [true, false].into_iter().filter_map(|x_first| on_floor(x_first, base)).collect::<Vec<_>>()
    };
    let mut ways = Some(fitting(0)).filter(|ways| !ways.is_empty()).unwrap_or_else(|| fitting(1));
    ways.dedup_by_key(|way| way.0);
    if ways.len() == 2 {
        ways.retain(|way| told_order.is_none_or(|x_first| way.1 == x_first));
    }
    let told = format!("the ends {a},{b} and {c},{d} beside the maze");
    if let [([start, goal], x_first, base)] = ways[..] {
        drawing.squares.iter_mut().filter(|it| it.is_mark()).for_each(|it| *it = Block::Floor);
        drawing.mark(start, Block::Start);
        drawing.mark(goal, Block::Goal);
        let order = if x_first { "x,y" } else { "row,column" };
        assumptions.push(format!("{told} are read as {order}, counted from {base}").into());
    } else {
        drawing.gaps_are_ends = false;
        let doubt = if ways.is_empty() {
            "are not both on its floor"
        } else {
            "could be x,y or row,column"
        };
        assumptions.push(format!("{told} {doubt}, so they are not used").into());
    }
}

/// As in `lines 1 to 3, 12 are left out`.
fn tell(lines: &[usize]) -> Option<String> {
    let runs = lines.chunk_by(|above, below| below - above <= 2).map(|run| match run {
        [first, .., last] => format!("{first} to {last}"),
        _ => run[0].to_string(),
    });
    let runs: Vec<_> = runs.take(5).collect();
    let listed =
        if runs.len() < 5 { runs.join(" and ") } else { runs[..4].join(", ") + " and more" };
    let told =
        if lines.len() == 1 { format!("line {listed} is") } else { format!("lines {listed} are") };
    (!lines.is_empty()).then(|| told + " not part of the maze, and left out")
}

pub(super) fn is_size_or_place(line: &str) -> bool {
    numbers(line)
        .is_some_and(|numbers| numbers.len() == 2 || numbers.len() == 1 && numbers[0] < 100)
}

fn words(line: &str) -> impl Iterator<Item = String> {
    line.split(|c: char| !c.is_alphabetic()).filter(|word| !word.is_empty()).map(str::to_lowercase)
}

/// The whole numbers of a line that has nothing else but their labels.
fn numbers(line: &str) -> Option<Vec<usize>> {
    let is_plain = |c: char| c.is_ascii_alphanumeric() || " \t,;:=()[]×".contains(c);
    let is_label = |word: String| GOAL_WORDS.contains(&&*word) || OTHER_WORDS.contains(&&*word);
    (line.len() < 200 && line.chars().all(is_plain) && words(line).all(is_label)).then_some(())?;
    // `01` is two squares, not the number 1.
    let parse = |digits: &str| {
        digits.parse::<u16>().ok().filter(|_| digits == "0" || !digits.starts_with('0'))
    };
    let digits = line.split(|c: char| !c.is_ascii_digit()).filter(|digits| !digits.is_empty());
    let numbers: Vec<_> =
        digits.map(|digits| parse(digits).map(usize::from)).collect::<Option<_>>()?;
    (1..=6).contains(&numbers.len()).then_some(numbers)
}
