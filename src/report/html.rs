//! One self-contained page. The template escapes every value that it is given.

use std::collections::{BTreeMap, HashMap, HashSet};

use askama::Template;
use base64::prelude::{BASE64_STANDARD, Engine};
use sha2::{Digest, Sha256};

use super::draw::{Board, Mark, Tile};
use super::{Group, GrowthPoint, Judgement, Report, Unjudged, groups, seconds, totals};
use crate::contract::ProblemId;
use crate::judge::solver::Verdict;
use crate::problems::Look;
use crate::support::text::{counted, escape_controls, grouped, is_disruptive, one_line};

/// The page's only script, which its content policy admits by its hash.
const SCRIPT: &str = include_str!("page.js");

/// Large boards are drawn whole for so many solutions of a group, which keeps a long page quick.
const DRAWN_WHOLE: usize = 3;

const LONGEST_FILE_NAME: usize = 60;

#[derive(Template)]
#[template(path = "page.html")]
struct HtmlPage<'a> {
    results: &'a [Judgement],
    unjudged: &'a [Unjudged],
    remarks: Vec<String>,
    totals: Vec<(Verdict, usize)>,
    groups: Vec<Group<'a>>,
    passes: Vec<&'a Judgement>,
    /// The times of the right solutions to each problem in each language, the quickest first.
    times: BTreeMap<(&'a ProblemId, &'a str), Vec<f64>>,
}

/// A right solution's time among those like it.
struct Standing {
    percent_of_slowest: f64,
    words: String,
}

impl<'a> HtmlPage<'a> {
    fn new(results: &'a [Judgement], unjudged: &'a [Unjudged]) -> Self {
        let passes: Vec<_> = results.iter().filter(|result| result.verdict == Verdict::Pass).collect();
        let mut times = BTreeMap::<_, Vec<_>>::new();
        for pass in &passes {
            times.entry((&pass.problem, pass.language.as_str())).or_default().extend(pass.plan_seconds);
        }
        times.values_mut().for_each(|times| times.sort_by(f64::total_cmp));
        Self {
            results,
            unjudged,
            remarks: Vec::new(),
            totals: totals(results),
            groups: groups(results),
            passes,
            times,
        }
    }

    fn solutions(&self) -> String {
        let is_class = self.results.iter().any(|result| result.submission.is_some());
        counted(self.results.len() as u64, if is_class { "submission" } else { "solution" })
    }

    fn draws_whole(&self, place_in_group: usize) -> bool {
        place_in_group <= DRAWN_WHOLE
    }

    fn script_hash(&self) -> String {
        BASE64_STANDARD.encode(Sha256::digest(SCRIPT))
    }

    fn standing(&self, result: &Judgement) -> Option<Standing> {
        let (own, all) =
            (result.plan_seconds?, self.times.get(&(&result.problem, result.language.as_str()))?);
        let (place, median) = (1 + all.partition_point(|&time| time < own), seconds(all[all.len() / 2]));
        let among = format!(", {place} of {} in {} (median {median})", all.len(), result.language);
        let words = seconds(own) + if all.len() > 1 { &among } else { "" };
        Some(Standing {
            percent_of_slowest: (100.0 * own / all[all.len() - 1].max(f64::EPSILON)).round(),
            words,
        })
    }
}

/// Whether a text is a page of ours. It quotes code, but is nobody's attempt.
pub fn is_report(text: &str) -> bool {
    text.trim_start().starts_with("<!DOCTYPE html>") && text.contains("\n<title>gridfuzz: ")
}

pub fn render(report: &Report) -> String {
    HtmlPage { remarks: report.remarks(), ..HtmlPage::new(&report.results, &report.unjudged) }.to_string()
}

/// A page for each finished result alone, with a file name that no other has, even where case is ignored.
pub fn feedback(report: &Report) -> impl Iterator<Item = (String, String)> {
    let mut taken = HashSet::new();
    report.results.iter().filter_map(move |result| {
        let owner = result.submission.as_deref().unwrap_or(&result.path).trim_start_matches(['.', '/']);
        let plain = |letter: char| {
            if letter.is_ascii() && !letter.is_alphanumeric() && !" -.".contains(letter)
                || is_disruptive(letter)
            {
                '_'
            } else {
                letter
            }
        };
        let stem: String = owner.chars().map(plain).take(LONGEST_FILE_NAME).collect();
        let mut names = std::iter::once(format!("{stem}.html"))
            .chain((2..).map(|number| format!("{stem}-{number}.html")));
        let name = names.find(|name| taken.insert(name.to_lowercase())).unwrap_or_default();
        (!result.is_unfinished())
            .then(|| (name, HtmlPage::new(std::slice::from_ref(result), &[]).to_string()))
    })
}

/// Colours that stay apart for colour-blind readers. Each cell shows its number as well.
const PALETTE_LEN: usize = 8;

/// How the tiles of one counterexample look.
struct Skin {
    look: Look,
    /// Each label with its place in the order of appearance, so that the first few never share a colour.
    labels: HashMap<String, usize>,
}

impl Skin {
    fn new(result: &Judgement) -> Self {
        let boards = result.counterexample.iter().flat_map(|evidence| {
            evidence.boards.iter().chain(evidence.earlier.iter().map(|(_, board)| board))
        });
        let mut tiles: Vec<_> = boards.flat_map(|board| board.rows.iter().flatten()).collect();
        tiles.sort_by_key(|tile| tile.mark == Mark::None);
        let mut labels = HashMap::new();
        for tile in tiles {
            let next = labels.len();
            labels.entry(tile.label.clone()).or_insert(next);
        }
        Self { look: Look::of(&result.problem), labels }
    }

    fn class(&self, tile: &Tile) -> String {
        let colour = || format!("c{}", self.labels.get(&tile.label).unwrap_or(&0) % PALETTE_LEN);
        let face = self.look.face.map_or_else(colour, |face| face(&tile.label).0);
        face + match tile.mark {
            Mark::None => "",
            Mark::Start => " start",
            Mark::Due => " due",
            Mark::Wrong => " off",
        }
    }

    fn text<'a>(&self, tile: &'a Tile) -> &'a str {
        self.look.face.and_then(|face| face(&tile.label).1).unwrap_or(&tile.label)
    }

    /// The side of a tile and the size of its text, in pixels.
    fn sizes(&self, board: &Board) -> (usize, usize) {
        let longest = board.rows.len().max(board.rows.first().map_or(0, Vec::len));
        let digits = self.labels.keys().map(|label| label.chars().count()).max().unwrap_or(1);
        let side = (330 / longest.max(1)).clamp(16, 40).max(6 * digits + 2);
        (side, (side * 4 / 3 / digits.max(2)).clamp(9, 20))
    }
}

/// Time against size, with time on a logarithmic scale, so that exponential growth is a straight line.
struct Plot {
    points: Vec<Point>,
    /// Heights of the powers of ten, with their labels.
    decades: Vec<(i32, String)>,
}

struct Point {
    x: i32,
    y: i32,
    timing: GrowthPoint,
    is_labelled: bool,
}

impl Plot {
    fn new(timings: &[GrowthPoint]) -> Self {
        let log = |timing: &GrowthPoint| timing.seconds.max(1e-5).log10();
        let (low, high) = timings
            .iter()
            .map(log)
            .fold((f64::MAX, f64::MIN), |(low, high), log| (low.min(log), high.max(log)));
        let (low, high) = (low.floor(), high.floor() + 1.0);
        let y = |log: f64| 190 - (175.0 * (log - low) / (high - low)) as i32;
        let side =
            |timing: Option<&GrowthPoint>| timing.map_or(0, |timing| timing.shape.longest_side() as i32);
        let (first, last) = (side(timings.first()), side(timings.last()));
        let mut points: Vec<_> = timings
            .iter()
            .map(|timing| Point {
                x: 80 + 430 * (side(Some(timing)) - first) / (last - first).max(1),
                y: y(log(timing)),
                timing: *timing,
                is_labelled: false,
            })
            .collect();
        let mut free_below = i32::MAX;
        for point in points.iter_mut().rev() {
            point.is_labelled = point.x <= free_below;
            free_below = if point.is_labelled { point.x - 44 } else { free_below };
        }
        Self {
            points,
            decades: (low as i32..=high as i32)
                .map(|power| (y(power.into()), seconds(10f64.powi(power))))
                .collect(),
        }
    }
}
