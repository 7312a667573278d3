//! What a run says about the files that it did not judge.
