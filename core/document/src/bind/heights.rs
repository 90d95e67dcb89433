//! Where each row of a virtual list is.

use rustc_hash::FxHashMap;

/// Rows past this are never measured.
const CAPACITY: u64 = 1 << 32;

/// The heights of any number of rows. Only those that differ from the estimate take room.
pub(super) struct Heights {
    estimate: f64,
    /// A Fenwick tree of how much taller than the estimate the rows are.
    excess: FxHashMap<u64, f64>,
}

impl Heights {
    pub fn new(estimate: f32) -> Self {
        Self { estimate: estimate.into(), excess: FxHashMap::default() }
    }

    /// The height of all the rows before `index`.
    pub fn top(&self, index: usize) -> f64 {
        let spans = std::iter::successors(Some(index as u64), |&end| (end > 0).then(|| end & (end - 1)));
        index as f64 * self.estimate + spans.filter_map(|end| self.excess.get(&end)).sum::<f64>()
    }

    /// Notes a row's height, unless it is within `tolerance` of what is known.
    pub fn set(&mut self, index: usize, height: f64, tolerance: f64) {
        let change = height - (self.top(index + 1) - self.top(index));
        let mut end = index as u64 + 1;
        while change.abs() > tolerance && end <= CAPACITY {
            *self.excess.entry(end).or_default() += change;
            end += end & end.wrapping_neg();
        }
    }

    /// Which of `len` rows is at `y`, or is nearest to it.
    pub fn row_at(&self, y: f64, len: usize) -> usize {
        let (mut low, mut high) = (0, len);
        while high - low > 1 {
            let middle = low.midpoint(high);
            *if self.top(middle) <= y { &mut low } else { &mut high } = middle;
        }
        low
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn measured_rows_move_those_after_them() {
        let mut heights = Heights::new(10.0);
        for (index, height) in [(2, 99.0), (2, 25.0), (70_000, 4.0)] {
            heights.set(index, height, 0.1);
        }
        assert_eq!([2, 3, 70_000, 70_001].map(|index| heights.top(index)), [20.0, 45.0, 700_015.0, 700_019.0]);
        assert_eq!([-5.0, 44.9, 45.0, 700_018.0, 1e9].map(|y| heights.row_at(y, 100_000)), [0, 2, 3, 70_000, 99_999]);
    }
}
