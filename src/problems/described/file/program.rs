//! The `[program]` table of a problem file.

use serde::Deserialize;
use toml::Spanned;

use super::{Flaw, flaw};
use crate::contract::constraints::{Argument, Constraints};
use crate::contract::stdio::Stdio;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Written {
    input: Spanned<String>,
    separator: Option<Spanned<String>>,
    base: Option<Spanned<i64>>,
}

impl Written {
    pub fn checked(
        &self,
        Constraints { signature, arguments, values, .. }: &Constraints,
    ) -> Result<Stdio, Flaw> {
        if let Some(base) = self.base.as_ref().filter(|base| !(0..=1).contains(base.get_ref())) {
            return Err(flaw(base, "program.base", "it must be 0 or 1"));
        }
        if let Some(separator) = &self.separator {
            let are_digits = values.extremes().iter().all(|value| (0..=9).contains(value));
            if separator.get_ref().contains(['\n', '\r']) {
                return Err(flaw(separator, "program.separator", "a row is one line"));
            } else if separator.get_ref().is_empty() && !signature.grid_type().has_letters() && !are_digits {
                return Err(flaw(
                    separator,
                    "program.separator",
                    "only numbers of one digit can do without one",
                ));
            }
        }
        let is_place = |index: usize| {
            index > 0 && matches!(arguments[index - 1], Argument::Place { .. } | Argument::RestOfPlace { .. })
        };
        let (separator, base) = (self.separator.clone().map(Spanned::into_inner), self.base.clone());
        Stdio::new(
            self.input.get_ref(),
            &signature.parameters,
            is_place,
            separator,
            base.map_or(0, Spanned::into_inner),
        )
        .map_err(|cause| flaw(&self.input, "program.input", cause))
    }
}
