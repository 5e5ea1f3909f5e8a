//! How hard a maze is for a person, which is a heuristic.

mod rating;

pub(crate) use rating::{Rating, rate, rate_watched};

#[cfg(test)]
mod tests;
