//! Text in the pieces that character grids, matrices and lists are made of.
#![no_main]

const PIECES: [&str; 32] = [
    "#", " ", "\n", ".", "S", "E", "██", "  ", "▒▒", "X", "·", "*", "0", "1", "2", "3", ",", ";",
    "\t", "[", "]", "\"", "1,", "0,", "5", "1.0", "# ", "Maze", "#####\n", "# # #\n", "@", "é",
];

libfuzzer_sys::fuzz_target!(|input: (u8, &[u8])| {
    let text: String = input.1.iter().map(|&byte| PIECES[usize::from(byte % 32)]).collect();
    mazewright::fuzz_open(input.0, text.as_bytes());
});
