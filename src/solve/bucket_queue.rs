//! A priority queue for whole ranks that never fall, and that rise by a bounded amount (Dial, 1969).
//! A push is a link into a bucket, and only the bucket whose turn has come is sorted.

use crate::maze::{Cell, Movement};

/// For what a straight move adds to a rank, where ranks are that fine. A longer ring gets wider buckets.
const BUCKETS_PER_MOVE: u64 = 12;
const MOST_BUCKETS: u64 = 1 << 18;
const NO_NODE: u32 = u32::MAX;

#[derive(Clone, Copy, Debug)]
pub(super) struct Entry {
    /// The rank within its bucket, and then the tie.
    key: u64,
    pub(super) cell: Cell,
    /// The caller's own.
    pub(super) tag: u32,
}

#[derive(Clone, Copy, Debug)]
struct Node {
    entry: Entry,
    next: u32,
}

/// The lowest rank goes first, then the lowest tie, and then the oldest.
#[derive(Clone, Debug)]
pub(super) struct BucketQueue {
    /// A bucket holds `1 << shift` ranks.
    shift: u32,
    /// The number of the bucket whose turn it is, and its entries, the next one last.
    turn: u64,
    open: Vec<Entry>,
    /// The later buckets, in a ring. Each is a list of nodes, the newest first.
    heads: Vec<u32>,
    /// A bit for each of those that is not empty.
    filled: Vec<u64>,
    nodes: Vec<Node>,
    free: u32,
    linked: usize,
}

impl BucketQueue {
    /// No rank may be more than `span` above the last one taken.
    pub(super) fn new(span: u64, movement: Movement) -> Self {
        let wanted = u64::from(movement.lengths()[0]) / BUCKETS_PER_MOVE;
        let shift = wanted.max(span / MOST_BUCKETS).max(1).ilog2();
        let count = ((span >> shift) as usize + 2).next_power_of_two().max(64);
        Self {
            shift,
            turn: 0,
            open: Vec::new(),
            heads: vec![NO_NODE; count],
            filled: vec![0; count / 64],
            nodes: Vec::new(),
            free: NO_NODE,
            linked: 0,
        }
    }

    /// Empties it, for ranks from `least` up.
    pub(super) fn restart(&mut self, least: u64) {
        for (word, heads) in self.filled.iter_mut().zip(self.heads.chunks_mut(64)) {
            while *word != 0 {
                heads[word.trailing_zeros() as usize] = NO_NODE;
                *word &= *word - 1;
            }
        }
        self.open.clear();
        self.nodes.clear();
        (self.turn, self.free, self.linked) = (least >> self.shift, NO_NODE, 0);
    }

    #[inline(always)]
    #[expect(clippy::inline_always, reason = "a call would cost as much as the push")]
    pub(super) fn push(&mut self, rank: u64, tie: u32, cell: Cell, tag: u32) {
        let bucket = rank >> self.shift;
        let key = (rank - (bucket << self.shift)) << 32 | u64::from(tie);
        let entry = Entry { key, cell, tag };
        debug_assert!((self.turn..self.turn + self.heads.len() as u64).contains(&bucket));
        if bucket == self.turn {
            // A* nearly always puts it last, since it is nearer the goal than those that wait.
            let mut place = self.open.len();
            self.open.push(entry);
            while place > 0 && self.open[place - 1].key <= key {
                self.open.swap(place - 1, place);
                place -= 1;
            }
            return;
        }
        let slot = bucket as usize & (self.heads.len() - 1);
        let node = Node { entry, next: self.heads[slot] };
        self.heads[slot] = if let Some(free) = self.nodes.get_mut(self.free as usize) {
            std::mem::replace(&mut self.free, std::mem::replace(free, node).next)
        } else {
            self.nodes.push(node);
            self.nodes.len() as u32 - 1
        };
        self.filled[slot / 64] |= 1 << (slot % 64);
        self.linked += 1;
    }

    /// The next entry that `is_wanted`. Those before it are dropped.
    #[inline]
    pub(super) fn pop(&mut self, is_wanted: impl Fn(&Entry) -> bool) -> Option<Entry> {
        loop {
            match self.open.pop() {
                Some(entry) if is_wanted(&entry) => return Some(entry),
                Some(_) => {}
                None if self.linked == 0 => return None,
                None => self.open_next_bucket(&is_wanted),
            }
        }
    }

    /// Of the entry that was popped last.
    pub(super) fn rank_of(&self, entry: Entry) -> u64 {
        (self.turn << self.shift) + (entry.key >> 32)
    }

    /// Every entry, the next one first.
    pub(super) fn in_order(&self) -> impl Iterator<Item = Entry> {
        let later = (1..self.heads.len()).flat_map(|ahead| {
            let head = self.heads[(self.turn as usize + ahead) & (self.heads.len() - 1)];
            let node = |index: u32| self.nodes.get(index as usize);
            let list = std::iter::successors(node(head), |last| node(last.next));
            let mut entries: Vec<_> = list.map(|node| node.entry).collect();
            sort(&mut entries);
            entries.into_iter().rev()
        });
        self.open.iter().rev().copied().chain(later)
    }

    pub(super) fn bytes(&self) -> usize {
        size_of_val(&*self.open) + size_of_val(&*self.heads) + size_of_val(&*self.nodes)
    }

    fn open_next_bucket(&mut self, is_wanted: impl Fn(&Entry) -> bool) {
        let slot = loop {
            let slot = self.turn as usize & (self.heads.len() - 1);
            match self.filled[slot / 64] >> (slot % 64) {
                0 => self.turn += 64 - slot as u64 % 64,
                ahead => {
                    self.turn += u64::from(ahead.trailing_zeros());
                    break slot + ahead.trailing_zeros() as usize;
                }
            }
        };
        self.filled[slot / 64] &= !(1 << (slot % 64));
        let mut index = std::mem::replace(&mut self.heads[slot], NO_NODE);
        while let Some(node) = self.nodes.get_mut(index as usize) {
            // Pushed and then taken back, which needs no branch.
            self.open.push(node.entry);
            self.open.truncate(self.open.len() - usize::from(!is_wanted(&node.entry)));
            let next = std::mem::replace(&mut node.next, self.free);
            (self.free, index) = (index, next);
            self.linked -= 1;
        }
        sort(&mut self.open);
    }
}

/// From the newest first to the next one last.
#[inline]
fn sort(entries: &mut [Entry]) {
    entries.sort_by_key(|entry| std::cmp::Reverse(entry.key));
}
