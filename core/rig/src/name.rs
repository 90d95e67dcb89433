//! Finding bones and clips by name.

use std::fmt;

/// A bone or clip that an asset lacks.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub struct UnknownName {
    kind: &'static str,
    /// What was asked for.
    pub name: String,
    /// The most like it of those that there are.
    pub nearest: Option<String>,
}

impl fmt::Display for UnknownName {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "there is no {} `{}`", self.kind, self.name)?;
        self.nearest.iter().try_for_each(|nearest| write!(f, "; did you mean `{nearest}`?"))
    }
}

/// The index of `name` among `known`, which are names of this kind of thing.
pub fn find<'a>(
    kind: &'static str,
    name: &str,
    known: impl Iterator<Item = &'a str> + Clone,
) -> Result<usize, UnknownName> {
    known.clone().position(|it| it == name).ok_or_else(|| {
        let wanted = name.chars().take(64).collect::<String>().to_lowercase();
        // Exporters add prefixes, as in `mixamorig:Head`, so holding the name counts for more than being few edits away.
        let distance = |it: &&str| {
            let it = it.to_lowercase();
            (!it.contains(&wanted), strsim::osa_distance(&it, &wanted))
        };
        UnknownName { kind, name: name.into(), nearest: known.min_by_key(distance).map(Into::into) }
    })
}
