//! Mermaid's `stateDiagram-v2`.

use super::indent;
use crate::definition::{Definition, Kind, ROOT, StateId};
use core::fmt::{self, Display, Formatter, Write};

pub(super) struct Mermaid<'a>(pub &'a Definition);

impl Display for Mermaid<'_> {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        let chart = self.0;
        writeln!(f, "stateDiagram-v2")?;
        if !chart.node(ROOT).transitions.is_empty() {
            writeln!(f, "    state \"{}\" as s0", chart.caption(ROOT))?;
        }
        self.contents(f, ROOT)?;
        // An arrow inside braces would move both of its ends there, so all of these come last, at the top level.
        for history in (0..chart.nodes.len() as StateId).filter(|&state| chart.kind(state).is_history()) {
            chart.starts(history).iter().try_for_each(|target| writeln!(f, "    s{history} --> s{target}"))?;
        }
        for transition in chart.transitions() {
            for (target, label) in chart.arrows(transition) {
                let colon = if label.is_empty() { "" } else { ": " };
                writeln!(f, "    s{} --> s{target}{colon}{}", chart.source(transition), Text(&label))?;
            }
        }
        Ok(())
    }
}

impl Mermaid<'_> {
    fn contents(&self, f: &mut Formatter, parent: StateId) -> fmt::Result {
        let chart = self.0;
        let pad = indent(chart.depth(parent) + 1);
        // This comes first because Mermaid puts a state wherever it was last mentioned.
        chart.starts(parent).iter().try_for_each(|target| writeln!(f, "{pad}[*] --> s{target}"))?;
        for (index, state) in chart.members(parent).enumerate() {
            if index > 0 && chart.kind(parent) == Kind::Parallel {
                writeln!(f, "{pad}--")?;
            }
            write!(f, "{pad}state \"{}\" as s{state}", Text(chart.caption(state)))?;
            if !chart.children(state).is_empty() {
                writeln!(f, " {{")?;
                self.contents(f, state)?;
                write!(f, "{pad}}}")?;
            }
            writeln!(f)?;
            if chart.kind(state) == Kind::Final {
                writeln!(f, "{pad}s{state} --> [*]")?;
            }
        }
        Ok(())
    }
}

/// Spells as an entity code whatever Mermaid's grammar, Markdown or HTML might act on.
struct Text<'a>(&'a str);

impl Display for Text<'_> {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        for (at, c) in self.0.char_indices() {
            let (before, after) = (&self.0[..at], &self.0[at + c.len_utf8()..]);
            let in_word = before.ends_with(char::is_alphanumeric) && after.starts_with(char::is_alphanumeric);
            let is_plain = match c {
                '_' | '.' => in_word,
                // Mermaid reads any line with `direction LR` in it as that statement.
                ' ' => {
                    at > 0 && !before.get(at.saturating_sub(9)..).is_some_and(|w| w.eq_ignore_ascii_case("direction"))
                }
                ',' => true,
                _ => c.is_alphanumeric(),
            };
            if is_plain { f.write_char(c)? } else { write!(f, "#{};", u32::from(c))? }
        }
        Ok(())
    }
}
