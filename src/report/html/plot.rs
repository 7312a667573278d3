//! The chart of a solution's times.

use crate::report::{GrowthPoint, seconds};

/// Time against size, with time on a logarithmic scale, so that exponential growth is a straight line.
pub struct Plot {
    pub points: Vec<Point>,
    /// Heights of the powers of ten, with their labels.
    pub decades: Vec<(i32, String)>,
}

pub struct Point {
    pub x: i32,
    pub y: i32,
    pub timing: GrowthPoint,
    pub is_labelled: bool,
}

impl Plot {
    pub fn new(timings: &[GrowthPoint]) -> Self {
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
