//! What the releases after Java 8 brought, as far as solutions use it.

use crate::judge::solver::Missing;
use crate::solution::build::blame::{Cause, lists};

const LISTS: &str = "List ArrayList Vector Stack AbstractList CopyOnWriteArrayList";
const ORDERED_SETS: &str = "LinkedHashSet TreeSet SortedSet NavigableSet";
const ENDS: &str = "getFirst getLast removeFirst removeLast addFirst addLast reversed";

/// A release, types, and the methods that it gave them.
const METHODS: &[(u32, &str, &str)] = &[
    (9, "List Set Map", "of ofEntries entry"),
    (9, "Arrays", "compare mismatch"),
    (9, "Objects", "checkIndex checkFromToIndex requireNonNullElse requireNonNullElseGet"),
    (9, "Stream IntStream LongStream", "takeWhile dropWhile ofNullable"),
    (9, "Optional OptionalInt", "or stream ifPresentOrElse"),
    (9, "Collectors", "filtering flatMapping"),
    (10, "List Set Map", "copyOf"),
    (10, "Collectors", "toUnmodifiableList toUnmodifiableSet toUnmodifiableMap"),
    (10, "OptionalInt", "orElseThrow"),
    (11, "String", "repeat isBlank strip stripLeading stripTrailing lines"),
    (11, "Optional OptionalInt", "isEmpty"),
    (11, "Predicate", "not"),
    (11, "StringBuilder", "compareTo"),
    (15, "String", "formatted indent transform"),
    (15, "StringBuilder CharSequence", "isEmpty"),
    (16, "Stream IntStream", "mapMulti"),
    (16, "Stream", "toList mapMultiToInt"),
    (18, "Math", "ceilDiv ceilMod divideExact"),
    (
        19,
        "HashMap HashSet LinkedHashMap LinkedHashSet",
        "newHashMap newHashSet newLinkedHashMap newLinkedHashSet",
    ),
    (21, LISTS, ENDS),
    (21, ORDERED_SETS, ENDS),
    (21, "Deque ArrayDeque LinkedList TreeMap SortedMap NavigableMap LinkedHashMap", "reversed"),
    (21, "LinkedHashMap SortedMap", "firstEntry lastEntry pollFirstEntry pollLastEntry putFirst putLast"),
    (21, "LinkedHashMap TreeMap", "sequencedKeySet sequencedValues sequencedEntrySet"),
    (21, "Math StrictMath", "clamp"),
    (21, "StringBuilder StringBuffer", "repeat"),
    (24, "Stream", "gather"),
    (25, "Math", "powExact"),
];

const TYPES: &[(u32, &str)] = &[
    (10, "var"),
    (16, "record Record"),
    (17, "RandomGenerator HexFormat"),
    (21, "SequencedCollection SequencedSet SequencedMap"),
    (24, "Gatherer Gatherers"),
    (25, "IO ScopedValue StableValue"),
];

/// Words of javac's errors that only an older release gives, and what they are about.
const COMPLAINTS: &[(u32, &str, &str)] = &[
    (9, "cannot use '<>' with anonymous", "`<>` on an anonymous class"),
    (9, "method found for iterate(", "this `iterate`"),
    (9, "method iterate in interface", "this `iterate`"),
    (10, "method orElseThrow in class", "this `orElseThrow`"),
    (11, "method found for toArray(", "this `toArray`"),
    (16, "enum types must not be local", "a local enum"),
    (16, "Illegal static declaration in inner class", "a static member of an inner class"),
    (16, "static declarations not allowed in inner", "a static member of an inner class"),
    (17, "method found for nextInt(int,int)", "this `nextInt`"),
    (22, "'_' is a keyword", "the unnamed variable `_`"),
    (22, "'_' used as an identifier", "the unnamed variable `_`"),
    (22, "variable _ is already defined", "the unnamed variable `_`"),
    (25, "must be first statement in constructor", "statements before `super` or `this`"),
    (25, "preview feature", "a preview feature"),
];

/// The release of the JDK that is installed.
#[derive(Clone, Copy)]
pub struct Jdk(pub u32);

impl Jdk {
    pub fn lacks(self, release: u32, feature: &str) -> Option<Cause> {
        (self.0 < release).then(|| {
            let missing = Missing::new(format!("Java {release} for {feature}"));
            Cause::Missing(
                missing.with_remedy("conda install -c conda-forge openjdk=25, or set GRIDFUZZ_JAVAC"),
            )
        })
    }

    /// Where the `owner` is not known, any type counts.
    pub fn lacks_method(self, owner: Option<&str>, name: &str) -> Option<Cause> {
        METHODS
            .iter()
            .filter(|(_, owners, names)| lists(names, name) && owner.is_none_or(|owner| lists(owners, owner)))
            .find_map(|&(release, ..)| self.lacks(release, &format!("`{name}`")))
    }

    pub fn lacks_type(self, name: &str) -> Option<Cause> {
        let &(release, _) = TYPES.iter().find(|(_, names)| lists(names, name))?;
        self.lacks(release, &format!("`{name}`"))
    }

    pub fn lacks_by_complaint(self, error: &str) -> Option<Cause> {
        let &(release, _, feature) = COMPLAINTS.iter().find(|(_, words, _)| error.contains(words))?;
        self.lacks(release, feature)
    }

    /// Reads the words of a line, since the grammar may not know the newest syntax either.
    pub fn lacks_syntax(self, line: &str) -> Option<Cause> {
        let tokens = tokens(line.split("//").next().unwrap_or_default());
        let mut features = (0..tokens.len()).filter_map(|start| syntax_at(&tokens[start..]));
        features.find_map(|(release, feature)| self.lacks(release, feature))
    }
}

fn is_name_part(letter: char) -> bool {
    letter.is_alphanumeric() || "_$.".contains(letter)
}

/// Dotted names, and single marks.
fn tokens(line: &str) -> Vec<&str> {
    let (mut tokens, mut rest) = (Vec::new(), line.trim_start());
    while let Some(first) = rest.chars().next() {
        let length = rest.find(|letter| !is_name_part(letter)).unwrap_or(rest.len()).max(first.len_utf8());
        tokens.push(&rest[..length]);
        rest = rest[length..].trim_start();
    }
    tokens
}

fn syntax_at(tokens: &[&str]) -> Option<(u32, &'static str)> {
    let is_name = |token: &str| token.starts_with(|first: char| first.is_alphabetic() || first == '_');
    let is_primitive = |token| lists("int char long short byte boolean float double", token);
    let in_label = |mark| tokens.iter().take_while(|&&token| token != ":").any(|&token| token == mark);
    Some(match *tokens {
        ["import", "module", ..] => (25, "a module import"),
        ["instanceof" | "case", kind, next, ..] if is_primitive(kind) && next != "[" => {
            (25, "a primitive pattern")
        }
        ["instanceof" | "case", kind, ref rest @ ..] if is_name(kind) && !after_type(rest).is_empty() => {
            match (tokens[0], after_type(rest)[0]) {
                (_, "(") => (21, "a record pattern"),
                ("instanceof", name) if is_name(name) => (16, "a pattern in `instanceof`"),
                ("case", name) if is_name(name) || kind == "null" => (21, "a pattern in `switch`"),
                ("case", "-" | ",") => (14, "this form of `switch`"),
                _ => return None,
            }
        }
        ["case", ..] if in_label(">") || in_label(",") => (14, "this form of `switch`"),
        ["default", "-", ">", ..] | ["=" | "return" | "(" | "," | ">" | "+", "switch", ..] => {
            (14, "this form of `switch`")
        }
        ["record", name, "(" | "<", ..] if is_name(name) => (16, "a record"),
        ["sealed", "interface" | "class" | "abstract" | "static", ..] => (17, "a sealed type"),
        ["\"", "\"", "\"", ..] => (15, "a text block"),
        ["(" | ",", "_", "," | ")", ..] => (22, "the unnamed variable `_`"),
        _ => return None,
    })
}

/// What follows a type's arguments and brackets.
fn after_type<'a>(tokens: &'a [&'a str]) -> &'a [&'a str] {
    let mut depth = 0;
    let inside = tokens.iter().take_while(|&&token| {
        depth += i32::from(token == "<") - i32::from(token == ">");
        depth > 0 || [">", "[", "]"].contains(&token)
    });
    &tokens[inside.count()..]
}
