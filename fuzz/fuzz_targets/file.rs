//! Any bytes. The corpus decides which reader is tried: give it json, maps or pictures.
#![no_main]

// The length picks the flags, so that whole files can serve as the corpus.
libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    mazewright::fuzz_open(0, bytes);
    mazewright::fuzz_open(bytes.len() as u8, bytes);
});
