//! Sound pictures of any squares, since mutated files seldom get past their decoder.
#![no_main]

/// Blue, green, red: floor, wall, grey, the start and the goal.
const COLOURS: [[u8; 3]; 8] =
    [[255; 3], [0; 3], [255; 3], [0; 3], [0; 3], [140; 3], [0x73, 0x9E, 0], [0, 0x5E, 0xD5]];

libfuzzer_sys::fuzz_target!(|input: ([u8; 4], &[u8])| {
    let ([flags, columns, even, odd], squares) = input;
    // Even and odd squares differ in size, as thin walls and their corridors do.
    let size = |index: usize| usize::from([even, odd][index % 2] % 7) + 1;
    let columns = usize::from(columns % 24) + 1;
    let (mut pixels, mut height) = (Vec::new(), 0);
    for (y, row) in squares.chunks_exact(columns).take(24).enumerate() {
        let square = |(x, &byte): (usize, &u8)| COLOURS[usize::from(byte % 8)].repeat(size(x));
        let mut line: Vec<_> = row.iter().enumerate().flat_map(square).collect();
        line.resize(line.len().next_multiple_of(4), 0);
        pixels.extend(line.repeat(size(y)));
        height += size(y) as u32;
    }
    let width = (0..columns).map(size).sum::<usize>() as u32;
    let header = [0, 0, 54, 40, width, height, 1 | 24 << 16, 0, 0, 0, 0, 0, 0];
    let bmp = [b"BM", header.map(u32::to_le_bytes).as_flattened(), &pixels].concat();
    mazewright::fuzz_open(flags, &bmp);
});
