//! Markdown tables, printed a row at a time.

use crate::Result;

pub(crate) struct Table<'a> {
    /// The columns between the name and the verdict, until the first row has printed them.
    heading: Option<&'a str>,
    words: &'a [String],
}

/// A row's figures, and whether they meet its target.
pub(crate) type Row = (Vec<String>, bool);

impl<'a> Table<'a> {
    pub(crate) fn new(heading: &'a str, words: &'a [String]) -> Self {
        Self { heading: Some(heading), words }
    }

    /// Measures and prints a row, unless the filter leaves it out.
    pub(crate) fn row(&mut self, name: &str, measure: impl FnOnce() -> Result<Row>) -> Result<()> {
        if !is_chosen(name, self.words) {
            return Ok(());
        }
        let (figures, met) = measure()?;
        if let Some(heading) = self.heading.take() {
            println!("\n| Work | {heading} | Result |\n|---|{}---|", "--:|".repeat(figures.len()));
        }
        println!(
            "| {name} | {} | {} |",
            figures.join(" | "),
            if met { "met" } else { "**missed**" }
        );
        Ok(())
    }
}

/// The words that choose rows. Cargo adds `--bench`.
pub(crate) fn words() -> Vec<String> {
    std::env::args().skip(1).filter(|word| !word.starts_with('-')).collect()
}

pub(crate) fn is_chosen(name: &str, words: &[String]) -> bool {
    words.is_empty() || words.iter().any(|word| name.to_lowercase().contains(&word.to_lowercase()))
}

pub(crate) fn median(mut values: Vec<f64>) -> f64 {
    values.sort_by(f64::total_cmp);
    values[values.len() / 2]
}

pub(crate) fn time(seconds: f64) -> String {
    scaled(seconds * 1e9, &["ns", "µs", "ms", "s"])
}

pub(crate) fn size(bytes: usize) -> String {
    scaled(bytes as f64, &["B", "kB", "MB", "GB"])
}

pub(crate) fn ratio(value: f64) -> String {
    format!("{}×", three_digits(value))
}

fn scaled(value: f64, units: &[&str]) -> String {
    let thousands = ((value.log10() / 3.0) as usize).min(units.len() - 1);
    format!("{} {}", three_digits(value / 1000f64.powi(thousands as i32)), units[thousands])
}

fn three_digits(value: f64) -> String {
    let decimals = 2usize.saturating_sub(value.log10() as usize);
    format!("{value:.decimals$}")
}
