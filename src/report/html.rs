//! One self-contained page. The template escapes every value that it is given.

use askama::Template;

use super::draw::{Board, Mark, Tile};
use super::{Group, GrowthPoint, Judgement, Report, Unjudged, groups, seconds, totals};
use crate::judge::solver::Verdict;
use crate::problem::ProblemKind;
use crate::support::text::{counted, escape_controls, grouped, one_line};

#[derive(Template)]
#[template(path = "page.html")]
struct HtmlPage<'a> {
    results: &'a [Judgement],
    unjudged: &'a [Unjudged],
    totals: Vec<(Verdict, usize)>,
    groups: Vec<Group<'a>>,
    passes: Vec<&'a Judgement>,
}

impl HtmlPage<'_> {
    fn solutions(&self) -> String {
        counted(self.results.len() as u64, "solution")
    }
}

/// Whether a text is a page of ours. It quotes code, but is nobody's attempt.
pub fn is_report(text: &str) -> bool {
    text.trim_start().starts_with("<!DOCTYPE html>") && text.contains("\n<title>gridfuzz: ")
}

pub fn render(Report { results, unjudged, .. }: &Report) -> String {
    let passes = results.iter().filter(|result| result.verdict == Verdict::Pass).collect();
    HtmlPage { results, unjudged, totals: totals(results), groups: groups(results), passes }.to_string()
}

/// Colours that stay apart for colour-blind readers. Each cell shows its number as well.
const PALETTE_LEN: usize = 8;

/// How the tiles of one counterexample look.
struct Skin {
    problem: ProblemKind,
    /// The labels in order of appearance, so that the first few never share a colour.
    labels: Vec<String>,
}

impl Skin {
    fn new(result: &Judgement) -> Self {
        let boards = result.counterexample.iter().flat_map(|evidence| {
            evidence.boards.iter().chain(evidence.earlier.iter().map(|(_, board)| board))
        });
        let mut tiles: Vec<_> = boards.flat_map(|board| board.rows.iter().flatten()).collect();
        tiles.sort_by_key(|tile| tile.mark == Mark::None);
        let mut labels = Vec::new();
        for tile in tiles {
            if !labels.contains(&tile.label) {
                labels.push(tile.label.clone());
            }
        }
        Self { problem: result.problem, labels }
    }

    fn class(&self, tile: &Tile) -> String {
        let face = match (self.problem, tile.label.as_str()) {
            (ProblemKind::Border, _) => format!(
                "c{}",
                self.labels.iter().position(|label| *label == tile.label).unwrap_or(0) % PALETTE_LEN
            ),
            (_, "E") => "up".to_owned(),
            (_, "M") => "up mine".to_owned(),
            (_, "X") => "boom".to_owned(),
            (_, digit @ ("1" | "2" | "3" | "4" | "5" | "6" | "7" | "8")) => format!("n{digit}"),
            _ => "n0".to_owned(),
        };
        face + match tile.mark {
            Mark::None => "",
            Mark::Start => " start",
            Mark::Due => " due",
            Mark::Wrong => " off",
        }
    }

    fn text<'a>(&self, tile: &'a Tile) -> &'a str {
        match (self.problem, tile.label.as_str()) {
            (ProblemKind::Reveal, "E" | "B") => "",
            (ProblemKind::Reveal, "M") => "●",
            (ProblemKind::Reveal, "X") => "✸",
            (_, label) => label,
        }
    }

    /// The side of a tile and the size of its text, in pixels.
    fn sizes(&self, board: &Board) -> (usize, usize) {
        let longest = board.rows.len().max(board.rows.first().map_or(0, Vec::len));
        let digits = self.labels.iter().map(|label| label.chars().count()).max().unwrap_or(1);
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
