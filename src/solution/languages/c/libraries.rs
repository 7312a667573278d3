//! uthash and GLib, which LeetCode gives to C.

use std::path::PathBuf;
use std::process::Command;

use super::undeclared_name;
use crate::judge::solver::Missing;
use crate::solution::build::diagnostics::Diagnostic;

pub const GET_UTHASH: &str = "apt install uthash-dev";

const UTHASH_PREFIXES: &[&str] =
    &["UT_hash_", "HASH_ADD", "HASH_FIND", "HASH_DEL", "HASH_ITER", "HASH_COUNT", "HASH_CLEAR"];

const GLIB_TYPES: &[&str] = &[
    "GArray",
    "GByteArray",
    "GHashTable",
    "GHashTableIter",
    "GList",
    "GNode",
    "GPtrArray",
    "GQueue",
    "GSList",
    "GSequence",
    "GString",
    "GTree",
    "gboolean",
    "gchar",
    "gconstpointer",
    "gdouble",
    "gint",
    "gint16",
    "gint32",
    "gint64",
    "gint8",
    "glong",
    "gpointer",
    "gsize",
    "guchar",
    "guint",
    "guint16",
    "guint32",
    "guint64",
    "guint8",
];

/// A bare `g_` would not do, since many people start their globals with it.
const GLIB_PREFIXES: &[&str] = &[
    "GINT_TO_",
    "GPOINTER_TO_",
    "GUINT_TO_",
    "G_MAX",
    "G_MIN",
    "G_N_ELEMENTS",
    "G_QUEUE_INIT",
    "g_array_",
    "g_assert",
    "g_auto",
    "g_byte_array_",
    "g_direct_",
    "g_free",
    "g_hash_table_",
    "g_int_",
    "g_list_",
    "g_malloc",
    "g_memdup",
    "g_new",
    "g_print",
    "g_ptr_array_",
    "g_queue_",
    "g_realloc",
    "g_renew",
    "g_sequence_",
    "g_slice_",
    "g_slist_",
    "g_str_",
    "g_strdup",
    "g_string_",
    "g_tree_",
];

pub fn is_glib_name(name: &str) -> bool {
    GLIB_TYPES.contains(&name) || GLIB_PREFIXES.iter().any(|prefix| name.starts_with(prefix))
}

/// How to build with the machine's GLib.
pub struct Glib {
    pub flags: Vec<String>,
    pub folders: Vec<PathBuf>,
}

impl Glib {
    pub fn find() -> Option<Self> {
        let output = Command::new("pkg-config").args(["--cflags", "--libs", "glib-2.0"]).output().ok()?;
        let mut flags =
            shlex::split(&String::from_utf8_lossy(&output.stdout)).filter(|_| output.status.success())?;
        let after = |option| flags.iter().filter_map(move |flag| flag.strip_prefix(option));
        let folders = after("-I").chain(after("-L")).map(PathBuf::from).collect();
        let search_when_run: Vec<_> = after("-L").map(|folder| format!("-Wl,-rpath,{folder}")).collect();
        flags.extend(search_when_run);
        flags.extend(["-include", "glib.h"].map(str::to_owned));
        Some(Self { flags, folders })
    }
}

pub fn missing_uthash(errors: &[Diagnostic]) -> Option<Missing> {
    let mut names = errors.iter().filter_map(undeclared_name);
    let is_needed = names.any(|name| UTHASH_PREFIXES.iter().any(|prefix| name.starts_with(prefix)));
    is_needed.then(|| Missing::new("uthash").with_remedy(GET_UTHASH))
}

pub fn missing_glib(errors: &[Diagnostic], source: &str) -> Option<Missing> {
    // Some of its macros take a type, which is a syntax error where they are unknown.
    let is_macro_call = |error: &Diagnostic| {
        let line = error.line_in(source);
        error.says_any(&["expected expression", "unexpected type name"])
            && ["g_new", "g_renew", "g_slice_new", "g_array_index"].iter().any(|name| line.contains(name))
    };
    let is_needed =
        errors.iter().any(|error| undeclared_name(error).is_some_and(is_glib_name) || is_macro_call(error));
    is_needed.then(|| Missing::new("GLib").with_remedy("apt install libglib2.0-dev pkg-config"))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::solution::build::diagnostics::errors;

    #[test]
    fn a_library_is_missing_only_if_an_error_names_a_part_of_it() {
        let missing = |text: &str| {
            let message = format!("gridfuzz_solution.c:1:{text}");
            let errors = errors(&message);
            missing_uthash(&errors).or(missing_glib(&errors, "")).map(|missing| missing.what)
        };
        assert_eq!(missing("24: error: unknown type name ‘UT_hash_handle’").unwrap(), "uthash");
        assert_eq!(missing("12: error: unknown type name ‘gint’; did you mean ‘int’?").unwrap(), "GLib");
        assert_eq!(missing(" undefined reference to `g_queue_new'").unwrap(), "GLib");
        assert_eq!(missing("4: error: ‘g_rows’ undeclared (first use in this function)"), None);
        assert_eq!(missing("4: error: expected ‘;’ before ‘g_free’"), None);
    }
}
