//! Damage to what gridfuzz keeps, and outputs that cannot be written.
