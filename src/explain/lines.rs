//! Weighing what speaks against each line.

use std::collections::BTreeMap;

use super::SuspectLine;

const LINES_SHOWN: usize = 3;

/// A kind of evidence. Of each kind, a line keeps only the strongest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Sign {
    RunsInFailures,
    IsHot,
    TurnsCellAway,
    WritesWrongCell,
    EditHelps,
    Crashes,
    IsPatched,
}

impl Sign {
    fn weight(self) -> f64 {
        match self {
            Self::RunsInFailures | Self::IsHot => 1.0,
            Self::TurnsCellAway | Self::WritesWrongCell => 1.2,
            Self::EditHelps => 2.0,
            Self::Crashes => 2.5,
            Self::IsPatched => 100.0,
        }
    }
}

/// For each line, its signs with their weights and their sentences.
#[derive(Default)]
pub struct Suspicion(BTreeMap<usize, BTreeMap<Sign, (f64, String)>>);

impl Suspicion {
    /// `strength` is from 0 to 1.
    pub fn add(&mut self, line: usize, sign: Sign, strength: f64, why: String) {
        let held = self.0.entry(line).or_default().entry(sign).or_default();
        if strength * sign.weight() > held.0 {
            *held = (strength * sign.weight(), why);
        }
    }

    pub fn of(&self, line: usize) -> f64 {
        self.0.get(&line).into_iter().flatten().map(|(_, (weight, _))| weight).sum()
    }

    pub fn likeliest(&self, listing: &[(usize, String)]) -> Vec<SuspectLine> {
        let mut suspects: Vec<_> = listing.iter().filter(|(line, _)| self.of(*line) > 0.0).collect();
        suspects.sort_by(|one, other| self.of(other.0).total_cmp(&self.of(one.0)));
        let suspect = |(line, source): &(usize, String)| {
            let (_, why) = self.0[line].values().max_by(|one, other| one.0.total_cmp(&other.0))?;
            Some(SuspectLine { line: *line, source: source.trim().to_owned(), why: why.clone() })
        };
        suspects.into_iter().filter_map(suspect).take(LINES_SHOWN).collect()
    }
}

#[test]
fn signs_add_up_and_the_strongest_is_told() {
    let mut suspicion = Suspicion::default();
    suspicion.add(1, Sign::WritesWrongCell, 1.0, "writes".to_owned());
    suspicion.add(2, Sign::RunsInFailures, 0.5, "runs".to_owned());
    suspicion.add(2, Sign::EditHelps, 0.5, "helps".to_owned());
    suspicion.add(2, Sign::EditHelps, 0.1, "helps less".to_owned());
    let listing = [1, 2, 3].map(|line| (line, String::new()));
    let told: Vec<_> = suspicion.likeliest(&listing).into_iter().map(|suspect| suspect.why).collect();
    assert_eq!(told, ["helps", "writes"]);
}
