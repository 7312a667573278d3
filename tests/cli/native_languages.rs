//! C, C++, Go and Rust: libraries, newer syntax and sanitizers.
