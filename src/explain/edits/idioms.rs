//! The traps of single languages: a pair that is taken apart, a variable of the wrong scope, a key that
//! two cells share.

use tree_sitter::Node;

use super::{Cost, Proposals, function_of, parts};
use crate::solution::probes::shapes;
use crate::solution::source::syntax;

impl Proposals<'_> {
    pub(super) fn idioms(&mut self, node: Node) {
        match self.language.name {
            "python" => self.python_idioms(node),
            "javascript" | "typescript" => self.undeclared_variable(node),
            "java" => self.equality_of_objects(node),
            _ => {}
        }
        if let (true, [target, _, value]) = (shapes::is_assignment(node), &parts(node)[..])
            && self.of(*target) == self.of(*value)
        {
            let owner = if self.is_in(&["cpp"]) { "this->" } else { "this." };
            self.replace(*target, format!("{owner}{}", self.of(*target)), Cost::Telling, "the field");
        }
    }

    fn python_idioms(&mut self, node: Node) {
        let (text, items) = (self.of(node), syntax::children(node));
        let is_assigned = node.prev_sibling().is_some_and(|before| before.kind() == "=");
        let is_iterator = node.kind() == "generator_expression"
            || ["zip(", "product(", "itertools.", "map(", "filter("]
                .iter()
                .any(|start| text.starts_with(start));
        if is_assigned && is_iterator {
            self.replace(node, format!("list({text})"), Cost::Telling, "a list, which can be read twice");
        }
        let callee =
            node.parent().and_then(|arguments| arguments.prev_sibling()).map(|callee| self.of(callee));
        let fills_container = callee.is_some_and(|callee| callee == "set" || callee.ends_with("deque"));
        match (node.kind(), &items[..]) {
            ("tuple" | "list" | "set", &[row, col]) if is_assigned || fills_container => {
                let [open, close] = if node.kind() == "set" { ["{", "}"] } else { ["[", "]"] };
                let new = format!("{open}({}, {}){close}", self.of(row), self.of(col));
                self.replace(node, new, Cost::Token, "the pair kept together");
            }
            ("identifier", _) if fills_container => {
                self.replace(node, format!("[tuple({text})]"), Cost::Token, "the pair kept together");
            }
            ("augmented_assignment", &[name, _]) if name.kind() == "identifier" => {
                let body = function_of(node).and_then(|function| function.child_by_field_name("body"));
                if let Some(first) = body.and_then(|body| body.named_child(0)) {
                    self.prepend(
                        first,
                        &format!("nonlocal {}", self.of(name)),
                        Cost::Addition,
                        "the outer variable",
                    );
                }
            }
            ("default_parameter", &[name, value]) if shapes::integer(self.code, value).is_none() => {
                self.fresh_default(node, name, value);
            }
            _ => {}
        }
    }

    /// A default value is made once, and so outlives the call.
    fn fresh_default(&mut self, parameter: Node, name: Node, value: Node) {
        let Some(function) = function_of(parameter) else { return };
        let own_name = self.code.field(function, "name").unwrap_or_default();
        let is_outer_call = |call: &&Node| {
            let callee = self.code.field(**call, "function");
            callee.is_some_and(|callee| syntax::words(callee).last() == Some(own_name))
                && function_of(**call) != Some(function)
        };
        for &call in self.nodes.iter().filter(is_outer_call) {
            let text = self.of(call);
            let new = format!("{}, {}={})", &text[..text.len() - 1], self.of(name), self.of(value));
            self.replace(call, new, Cost::Telling, "a value of its own for each call");
        }
    }

    /// Without `let`, all levels of a recursion share one variable.
    fn undeclared_variable(&mut self, node: Node) {
        let (text, Some(parent)) = (self.of(node), node.parent()) else { return };
        let starts_loop = node.prev_sibling().is_some_and(|before| before.kind() == "(")
            && matches!(parent.kind(), "for_statement" | "for_in_statement")
            && !shapes::is_declaration(node);
        let assigns_name = node.kind() == "expression_statement"
            && shapes::target(node)
                .is_some_and(|target| matches!(target.kind(), "identifier" | "array_pattern"))
            && text.contains(" = ");
        if node.is_named() && (starts_loop || assigns_name) {
            let cost = if starts_loop { Cost::Telling } else { Cost::Unlikely };
            self.replace(node, format!("let {text}"), cost, "a variable of its own");
        } else if text == "var" && function_of(node).is_some() {
            self.replace(node, "let", Cost::Unlikely, "a variable of its own");
        }
    }

    fn equality_of_objects(&mut self, node: Node) {
        for [left, operator, right] in shapes::comparisons(node) {
            let not = match self.of(operator) {
                "==" => "",
                "!=" => "!",
                _ => continue,
            };
            if ["Integer", "String", "Character"].iter().any(|boxed| self.code.text.contains(boxed)) {
                let new = format!("{not}java.util.Objects.equals({}, {})", self.of(left), self.of(right));
                self.replace(node, new, Cost::Addition, "values compared in place of objects");
            }
        }
    }

    /// Keys that tell every two cells apart. Each kind is mended at all its places at once.
    pub(super) fn keys(&mut self) {
        let is_script = self.is_in(&["javascript", "typescript"]);
        let is_key = |node: Node| {
            let callee = node.parent().and_then(|arguments| arguments.prev_sibling());
            callee.is_some_and(|callee| [".has", ".add"].iter().any(|end| self.of(callee).ends_with(end)))
        };
        let mended = |node: Node| {
            let text = self.of(node);
            match (node.kind(), &parts(node)[..]) {
                ("template_string" | "string", _) if text.contains("}{") || text.contains("}${") => {
                    Some(text.replace("}{", "},{").replace("}${", "},${"))
                }
                ("array", _) if is_script && is_key(node) => Some(format!("String({text})")),
                (_, &[left, plus, right]) if self.of(plus) == "+" && shapes::is_operation(node) => {
                    let is_text =
                        ["str(", "String", "to_string(", "\"\"", "''"].iter().any(|sign| text.contains(sign));
                    let is_outermost = node.parent().is_some_and(|outer| !shapes::is_operation(outer));
                    let new = format!("{} + \",\" + {}", self.of(left), self.of(right));
                    (is_outermost && (is_text || (is_script && is_key(node)))).then_some(new)
                }
                _ => None,
            }
        };
        let changes = self.nodes.iter().filter_map(|&node| Some((node, mended(node)?))).collect();
        self.replace_all(changes, Cost::Telling, "a key that no two cells share");
    }
}
