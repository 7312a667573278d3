//! Solutions inside notebooks, pages and prose.
