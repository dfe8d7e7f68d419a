//! An XML element as SCXML sees it: with a line, and without what editors add in their own namespaces.

use super::Error;
use alloc::{format, string::String, vec::Vec};
use roxmltree::Node;

const NAMESPACE: &str = "http://www.w3.org/2005/07/scxml";

/// Elements that need a data model or another session.
const SCRIPTING: [&str; 9] =
    ["data", "assign", "script", "foreach", "invoke", "finalize", "donedata", "param", "content"];

/// Where the lines of a text start.
pub(super) struct Lines {
    starts: Vec<usize>,
    /// How many bytes come before the text that was parsed.
    skipped: usize,
}

impl Lines {
    pub fn new(text: &str, skipped: usize) -> Self {
        let ends_line = |&(at, end): &(usize, &str)| end == "\n" || !text[at + 1..].starts_with('\n');
        Self { starts: text.match_indices(['\n', '\r']).filter(ends_line).map(|(at, _)| at + 1).collect(), skipped }
    }

    pub fn at(&self, offset: usize) -> usize {
        1 + self.starts.partition_point(|&start| start <= self.skipped + offset)
    }
}

#[derive(Clone, Copy)]
pub(super) struct Element<'a> {
    pub node: Node<'a, 'a>,
    pub lines: &'a Lines,
}

impl<'a> Element<'a> {
    pub fn name(self) -> &'a str {
        self.node.tag_name().name()
    }

    pub fn line(self) -> usize {
        self.lines.at(self.node.range().start)
    }

    pub fn error(self, message: impl Into<String>) -> Error {
        Error::at(self.line(), message)
    }

    pub fn is_scxml(self) -> bool {
        self.node.is_element() && self.node.tag_name().namespace().is_none_or(|uri| uri.is_empty() || uri == NAMESPACE)
    }

    pub fn children(self) -> impl DoubleEndedIterator<Item = Self> {
        self.node.children().map(move |node| Self { node, ..self }).filter(|child| child.is_scxml())
    }

    /// An attribute without the space around it. Editors write empty ones, which count as absent.
    pub fn get(self, name: &str) -> Option<&'a str> {
        let own = self.node.attributes().find(|attribute| attribute.namespace().is_none() && attribute.name() == name);
        own.map(|attribute| attribute.value().trim()).filter(|value| !value.is_empty())
    }

    pub fn require(self, name: &str) -> Result<&'a str, Error> {
        self.get(name).ok_or_else(|| self.error(format!("<{}> needs `{name}`", self.name())))
    }

    /// Refuses other attributes, since ignoring one would change what the chart does. Any element may have an `id`
    /// and a `name`.
    pub fn allow(self, known: &[&str]) -> Result<(), Error> {
        let own = self.node.attributes().filter(|attribute| attribute.namespace().is_none());
        let mut names = own.filter(|attribute| !attribute.value().is_empty()).map(|attribute| attribute.name());
        let Some(name) = names.find(|name| !known.contains(name) && !["id", "name"].contains(name)) else {
            return Ok(());
        };
        let tag = self.name();
        Err(self.error(if name.ends_with("expr") || ["idlocation", "namelist"].contains(&name) {
            format!("`{name}` on <{tag}> needs scripting, which is not supported")
        } else if known.is_empty() {
            format!("<{tag}> has no attribute `{name}`")
        } else {
            format!("<{tag}> has no attribute `{name}`; it takes `{}`", known.join("`, `"))
        }))
    }

    /// Refuses any content.
    pub fn childless(self) -> Result<(), Error> {
        self.children().next().map_or(Ok(()), |child| Err(child.misplaced()))
    }

    /// The error for an element that cannot be where it is.
    pub fn misplaced(self) -> Error {
        let (name, parent) = (self.name(), self.node.parent().map_or("", |parent| parent.tag_name().name()));
        self.error(if SCRIPTING.contains(&name) {
            format!("<{name}> needs scripting, which is not supported")
        } else if name.contains(char::is_uppercase) {
            format!("<{name}> is not an SCXML element: their names are in lower case")
        } else {
            format!("<{name}> does not belong in <{parent}>")
        })
    }
}
