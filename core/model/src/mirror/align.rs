//! Telling rows that moved along from rows that changed.

/// Where a new row comes from.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Source {
    Old(usize),
    New,
}

/// The source of each new row, if insertions and removals explain the change with fewer edits than changes in place.
///
/// A tie goes to changes in place, so that an item dragged to the next slot of a grid leaves the slots where they are.
/// The search looks at each row a bounded number of times.
pub(super) fn align(old_len: usize, new_len: usize, is_same: impl Fn(usize, usize) -> bool) -> Option<Vec<Source>> {
    let common = old_len.min(new_len);
    let in_place = old_len.abs_diff(new_len) + (0..common).filter(|&index| !is_same(index, index)).count();
    if common == 0 || in_place <= old_len.abs_diff(new_len).max(1) {
        return None;
    }
    let (mut old, mut edits, mut budget) = (0, 0, old_len + new_len);
    let mut sources = Vec::new();
    while sources.len() < new_len && old < old_len {
        let new = sources.len();
        if !is_same(old, new) {
            let farthest = (old_len - old).max(new_len - new).min(budget);
            let realigns = |skip: &usize| {
                let is_same = |old, new| old < old_len && new < new_len && is_same(old, new);
                let (removed, inserted) = ((*skip, 0), (0, *skip));
                [removed, inserted, (*skip, *skip)].into_iter().find(|skips| is_same(old + skips.0, new + skips.1))
            };
            let found = (1..farthest).find_map(|skip| realigns(&skip));
            let (removed, inserted) = found.unwrap_or((old_len - old, new_len - new));
            let replaced = removed.min(inserted);
            edits += removed.max(inserted);
            if edits >= in_place {
                return None;
            }
            budget = budget.saturating_sub(removed.max(inserted));
            sources.extend((old..old + replaced).map(Source::Old));
            sources.resize(new + inserted, Source::New);
            old += removed;
        } else {
            sources.push(Source::Old(old));
            old += 1;
        }
    }
    edits += (old_len - old) + (new_len - sources.len());
    sources.resize(new_len, Source::New);
    (edits < in_place).then_some(sources)
}

#[cfg(test)]
mod tests {
    use super::Source::{New, Old};
    use super::*;

    fn aligned(old: &str, new: &str) -> Option<Vec<Source>> {
        align(old.len(), new.len(), |a, b| old.as_bytes()[a] == new.as_bytes()[b])
    }

    #[test]
    fn rows_that_move_along_keep_their_identity() {
        assert_eq!(aligned("abcd", "bcde"), Some(vec![Old(1), Old(2), Old(3), New]));
        assert_eq!(aligned("abc", "xabc"), Some(vec![New, Old(0), Old(1), Old(2)]));
        assert_eq!(aligned("ab", "b"), Some(vec![Old(1)]));
        assert_eq!(aligned("abcdef", "xbdef"), Some(vec![Old(0), Old(1), Old(3), Old(4), Old(5)]));
    }

    #[test]
    fn changes_in_place_move_nothing() {
        assert_eq!(aligned("500", "000"), None);
        assert_eq!(aligned("a__", "_a_"), None);
        assert_eq!(aligned("abcd", "wxyz"), None);
    }
}
