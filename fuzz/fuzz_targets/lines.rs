//! Text in the pieces that line drawings are made of.
#![no_main]

const PIECES: [&str; 32] = [
    "+", "-", "|", " ", "\n", "_", "o", "S", "G", "+---", "|   ", "+   ", "+\n", "|\n", "|_", " _",
    "┌", "┐", "└", "┘", "─", "│", "┼", "╷", "╵", "╴", "///", "░", "*", "\t", "Maze", "+-+-+\n",
];

libfuzzer_sys::fuzz_target!(|input: (u8, &[u8])| {
    let text: String = input.1.iter().map(|&byte| PIECES[usize::from(byte % 32)]).collect();
    mazewright::fuzz_open(input.0, text.as_bytes());
});
