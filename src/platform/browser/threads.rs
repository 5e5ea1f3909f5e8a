//! A page has one thread, which does all the work.

pub(crate) fn cores() -> usize {
    1
}

pub(crate) fn try_spawn(_: impl FnOnce()) {}

pub(crate) fn run_on(_: usize, work: &(dyn Fn() + Sync)) {
    work();
}

pub(crate) fn join<A, T>(aside: impl Fn() -> A, work: impl FnOnce() -> T) -> (A, T) {
    (aside(), work())
}
