//! A last line by which a command knows the plan that it wrote, though its seed was random.

pub(super) const PREFIX: &str = "# mazewright plan ";

fn signature(text: &[u8], command: &str) -> Vec<u8> {
    format!("{PREFIX}{:08x}\n", crc32fast::hash(&[text, command.as_bytes()].concat())).into()
}

pub(crate) fn sign(text: &mut Vec<u8>, command: &str) {
    text.extend(signature(text, command));
}

/// Whether `command` signed it, and it has not been changed since.
pub(crate) fn is_signed(file: &[u8], command: &str) -> bool {
    let (text, last_line) = file.split_at(file.len().saturating_sub(signature(b"", "").len()));
    last_line == signature(text, command)
}
