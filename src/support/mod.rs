//! Text and files. Nothing here knows about grids.

#[cfg(feature = "cli")]
pub mod decode;
pub mod files;
pub mod text;

use sha2::{Digest, Sha256};

/// A hash that is short enough for a file name.
pub fn digest(bytes: &[u8]) -> String {
    Sha256::digest(bytes)[..16].iter().map(|byte| format!("{byte:02x}")).collect()
}
