//! The best order in which to fetch the keys, found on a small graph of keys and doors.
//!
//! It is Dijkstra's algorithm over places and the keys held there. In general that takes time
//! exponential in the keys, but in a generated dungeon only one key is in reach at a time.

use std::cmp::Reverse;
use std::collections::{BinaryHeap, HashMap};

use crate::limits::EXACT_KEYS;

/// With more than [`EXACT_KEYS`] keys, the search for the best order ends after trying so many edges.
const MOST_EDGES_TRIED: usize = 1 << 21;

/// A bit for each key. A maze has at most [`limits::KEYS`](crate::limits::KEYS).
pub(super) type KeySet = u128;

/// A key, a door, or an end.
#[derive(Debug, Default)]
pub(super) struct Node {
    pub(super) gives: KeySet,
    pub(super) needs: KeySet,
    /// The nodes that can be reached without passing another, each with the length of the way.
    pub(super) edges: Vec<(usize, u64)>,
}

/// A walk's arrival at a node.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Arrival {
    pub(super) length: u64,
    pub(super) node: usize,
    pub(super) keys: KeySet,
}

pub(super) struct KeyGraph {
    pub(super) nodes: Vec<Node>,
    /// No edge leads back to the start.
    pub(super) start: usize,
    pub(super) goal: usize,
}

impl KeyGraph {
    /// The arrivals of the best walk to the goal. `None` if there is none, or if there are too many
    /// orders to try.
    pub(super) fn best_walk(&self) -> Option<Vec<Arrival>> {
        self.search(self.at_start(), self.most_edges(), |arrival| arrival.node == self.goal)
    }

    /// A walk that always makes for the nearest new key, or for the goal if that is nearer. Keys are
    /// never lost, so it ends at the goal if any walk can.
    pub(super) fn greedy_walk(&self) -> Vec<Arrival> {
        let mut walks = self.openings().into_iter().map(|walk| self.gather(walk, |_| {}));
        let first = walks.next().unwrap_or_else(|| vec![self.at_start()]);
        if self.finishes(&first) {
            first
        } else {
            walks.find(|it| self.finishes(it)).unwrap_or(first)
        }
    }

    pub(super) fn finishes(&self, walk: &[Arrival]) -> bool {
        walk.last().is_some_and(|last| last.node == self.goal)
    }

    /// The first door that is locked to `from` on its nearest way to the goal. `None` if walls leave
    /// no way.
    pub(super) fn door_in_the_way(&self, from: Arrival) -> Option<usize> {
        let unhindered = Arrival { keys: KeySet::MAX, ..from };
        let way = self.search(unhindered, usize::MAX, |arrival| arrival.node == self.goal)?;
        let mut nodes = way.into_iter().skip(1).map(|arrival| arrival.node);
        nodes.find(|&node| !self.lets_in(node, from.keys))
    }

    /// For each node, the length of the best walk to it that was found.
    pub(super) fn lengths(&self) -> Vec<Option<u64>> {
        let mut lengths = vec![None; self.nodes.len()];
        let mut note = |arrival: Arrival| {
            let length = &mut lengths[arrival.node];
            *length = Some(arrival.length.min(length.unwrap_or(u64::MAX)));
        };
        for walk in self.openings() {
            self.gather(walk, &mut note);
        }
        self.search(self.at_start(), self.most_edges(), |arrival| {
            note(arrival);
            false
        });
        lengths
    }

    fn at_start(&self) -> Arrival {
        Arrival { length: 0, node: self.start, keys: self.nodes[self.start].gives }
    }

    /// How a greedy walk can begin. Out of a locked door there is no way back, so there each first
    /// edge has to be tried.
    fn openings(&self) -> Vec<Vec<Arrival>> {
        let at_start = self.at_start();
        if self.lets_in(self.start, at_start.keys) {
            return vec![vec![at_start]];
        }
        self.onward(at_start).map(|first| vec![at_start, first]).collect()
    }

    /// Goes on greedily, and shows `visit` every arrival that it considers.
    fn gather(&self, mut walk: Vec<Arrival>, mut visit: impl FnMut(Arrival)) -> Vec<Arrival> {
        while let Some(&from) = walk.last().filter(|last| last.node != self.goal) {
            let leg = self.search(from, usize::MAX, |arrival| {
                visit(arrival);
                arrival.node == self.goal || arrival.keys != from.keys
            });
            let Some(leg) = leg else { break };
            walk.extend(&leg[1..]);
        }
        walk
    }

    fn most_edges(&self) -> usize {
        let keys = self.nodes.iter().fold(0, |keys, node| keys | node.gives);
        if keys.count_ones() <= EXACT_KEYS { usize::MAX } else { MOST_EDGES_TRIED }
    }

    fn lets_in(&self, node: usize, keys: KeySet) -> bool {
        self.nodes[node].needs & !keys == 0
    }

    fn onward(&self, from: Arrival) -> impl Iterator<Item = Arrival> {
        let edges = self.nodes[from.node].edges.iter();
        edges.filter(move |edge| self.lets_in(edge.0, from.keys)).map(move |&(node, length)| {
            let keys = from.keys | self.nodes[node].gives;
            Arrival { length: from.length + length, node, keys }
        })
    }

    /// The best walk from `from` to an arrival that `is_wanted`, both included.
    fn search(
        &self,
        from: Arrival,
        mut edges_left: usize,
        mut is_wanted: impl FnMut(Arrival) -> bool,
    ) -> Option<Vec<Arrival>> {
        let state = |arrival: Arrival| (arrival.node, arrival.keys);
        // For each state, the least length so far and the arrival before it.
        let mut best = HashMap::from([(state(from), (from.length, None))]);
        let mut queue = BinaryHeap::from([Reverse(from)]);
        while let Some(Reverse(arrival)) = queue.pop() {
            if arrival.length > best[&state(arrival)].0 {
                continue;
            }
            if is_wanted(arrival) {
                let back = std::iter::successors(Some(arrival), |&last| best[&state(last)].1);
                let mut walk: Vec<_> = back.collect();
                walk.reverse();
                return Some(walk);
            }
            edges_left = edges_left.checked_sub(self.nodes[arrival.node].edges.len())?;
            for next in self.onward(arrival) {
                let known = best.entry(state(next)).or_insert((u64::MAX, None));
                if next.length < known.0 {
                    *known = (next.length, Some(arrival));
                    queue.push(Reverse(next));
                }
            }
        }
        None
    }
}
