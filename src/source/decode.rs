//! Reading text in the encodings that people's files really have.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use encoding_rs::{Encoding, GBK, UTF_16BE, UTF_16LE, WINDOWS_1252};

/// Reads at most `limit` bytes, and refuses more.
pub fn read_limited(reader: impl Read, limit: u64) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    reader.take(limit + 1).read_to_end(&mut bytes)?;
    if bytes.len() as u64 > limit { Err(too_large(limit)) } else { Ok(bytes) }
}

pub fn read_file(path: &Path, limit: u64) -> io::Result<Vec<u8>> {
    let file = File::open(path)?;
    if file.metadata()?.len() > limit { Err(too_large(limit)) } else { read_limited(file, limit) }
}

fn too_large(limit: u64) -> io::Error {
    io::Error::new(io::ErrorKind::FileTooLarge, format!("it is larger than the limit of {} MiB", limit >> 20))
}

/// UTF-8, UTF-16 with or without a mark, GBK, or else Windows-1252. Lines end in `\n`.
pub fn decode(bytes: &[u8]) -> String {
    let zeros = |parity: usize| bytes.iter().skip(parity).step_by(2).filter(|&&byte| byte == 0).count();
    let text = if let Some((encoding, _)) = Encoding::for_bom(bytes) {
        encoding.decode(bytes).0
    } else if zeros(0).max(zeros(1)) > bytes.len() / 8 {
        (if zeros(1) > zeros(0) { UTF_16LE } else { UTF_16BE }).decode(bytes).0
    } else if let Ok(text) = str::from_utf8(bytes) {
        text.into()
    } else {
        // In Western text a high byte stands alone, as a curly quote before a letter does.
        let high = bytes.iter().filter(|byte| !byte.is_ascii()).count();
        let paired = bytes.windows(2).filter(|pair| pair.iter().all(|byte| !byte.is_ascii())).count();
        let chinese =
            GBK.decode_without_bom_handling_and_without_replacement(bytes).filter(|_| 4 * paired >= high);
        chinese.unwrap_or_else(|| WINDOWS_1252.decode(bytes).0)
    };
    text.replace("\r\n", "\n").replace('\r', "\n")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_encoding_gives_the_same_text() {
        let text = "输入：[[1]]\r\n";
        let utf16 = |mark: &str, bytes: fn(u16) -> [u8; 2]| {
            format!("{mark}{text}").encode_utf16().flat_map(bytes).collect::<Vec<_>>()
        };
        let encoded = [
            format!("\u{feff}{text}").into_bytes(),
            GBK.encode(text).0.into_owned(),
            utf16("\u{feff}", u16::to_be_bytes),
            utf16("", u16::to_le_bytes),
        ];
        for bytes in encoded {
            assert_eq!(decode(&bytes), "输入：[[1]]\n");
        }
        assert_eq!(decode(b"[\x91E\x92,\x91M\x92]"), "[‘E’,‘M’]");
    }
}
