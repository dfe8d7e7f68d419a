//! Graphviz's DOT. A state with children is a cluster, and its arrows attach to a point inside it.

use super::indent;
use crate::definition::{Definition, Kind, ROOT, StateId};
use core::fmt::{self, Display, Formatter, Write};

pub(super) struct Dot<'a>(pub &'a Definition);

impl Display for Dot<'_> {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        let chart = self.0;
        writeln!(f, "digraph \"{}\" {{", Text(chart.title()))?;
        writeln!(f, "    graph [compound=true, fontname=Helvetica, labeljust=l, nodesep=0.5]")?;
        writeln!(f, "    node [shape=box, style=rounded, fontname=Helvetica]")?;
        writeln!(f, "    edge [fontname=Helvetica, fontsize=11]")?;
        if !chart.node(ROOT).transitions.is_empty() {
            writeln!(f, "    s0 [label=\"{}\", style=\"rounded,dotted\"]", chart.caption(ROOT))?;
        }
        self.contents(f, ROOT)?;
        for state in 0..chart.nodes.len() as StateId {
            let prefix = if chart.kind(state).is_history() { "s" } else { "start" };
            for &target in chart.starts(state) {
                write!(f, "    {prefix}{state} -> s{target} [")?;
                self.clip(f, "lhead", target, state)?;
                writeln!(f, "]")?;
            }
        }
        for transition in chart.transitions() {
            let source = chart.source(transition);
            for (target, label) in chart.arrows(transition) {
                write!(f, "    s{source} -> s{target} [")?;
                self.clip(f, "ltail", source, target)?;
                self.clip(f, "lhead", target, source)?;
                writeln!(f, "label=\" {} \"]", Text(&label))?;
            }
        }
        writeln!(f, "}}")
    }
}

impl Dot<'_> {
    fn contents(&self, f: &mut Formatter, parent: StateId) -> fmt::Result {
        let chart = self.0;
        let pad = indent(chart.depth(parent) + 1);
        if !chart.starts(parent).is_empty() {
            writeln!(f, "{pad}start{parent} [shape=point, width=0.12]")?;
        }
        for state in chart.members(parent) {
            let caption = Text(chart.caption(state));
            let style = if chart.kind(parent) == Kind::Parallel { "rounded,dashed" } else { "rounded" };
            if chart.children(state).is_empty() {
                let look = match chart.kind(state) {
                    Kind::Final => ", peripheries=2",
                    Kind::History | Kind::DeepHistory => ", shape=circle, margin=0",
                    Kind::State | Kind::Parallel => "",
                };
                writeln!(f, "{pad}s{state} [label=\"{caption}\", style=\"{style}\"{look}]")?;
            } else {
                writeln!(f, "{pad}subgraph cluster{state} {{")?;
                writeln!(f, "{pad}    graph [label=\"{caption}\", style=\"{style}\"]")?;
                writeln!(f, "{pad}    s{state} [shape=point, width=0.06, style=\"\"]")?;
                self.contents(f, state)?;
                writeln!(f, "{pad}}}")?;
            }
        }
        Ok(())
    }

    /// Ends an arrow at the border of a cluster, unless its other end is inside.
    fn clip(&self, f: &mut Formatter, end: &str, state: StateId, other: StateId) -> fmt::Result {
        let is_cluster = state != ROOT && !self.0.children(state).is_empty();
        if is_cluster && !self.0.contains(state, other) { write!(f, "{end}=cluster{state} ") } else { Ok(()) }
    }
}

/// The inside of a quoted label, where Graphviz acts on backslashes and on HTML entities.
struct Text<'a>(&'a str);

impl Display for Text<'_> {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        self.0.chars().try_for_each(|c| match c {
            '"' | '\\' => write!(f, "\\{c}"),
            '&' => f.write_str("&amp;"),
            _ if c.is_control() => f.write_char(' '),
            _ => f.write_char(c),
        })
    }
}
