//! Reads a file's states, and then, with every id known, its transitions and actions.

use super::actions::{Action, Reader};
use super::element::{Element, Lines};
use super::listeners::Listeners;
use super::values::descriptor;
use super::{Document, Error, MAX_BYTES, StateCode, line_of};
use crate::definition::{Draft, Edge, Kind, MAX_DEPTH, ROOT, StateId, Trigger};
use alloc::collections::BTreeMap;
use alloc::{format, string::String, vec, vec::Vec};
use roxmltree::ParsingOptions;

pub(super) fn document(text: &str) -> Result<Document, Error> {
    if text.len() > MAX_BYTES {
        return Err(Error::at(1, format!("the file is larger than the limit of {} MiB", MAX_BYTES >> 20)));
    }
    let body = text.trim_start_matches('\u{feff}').trim_start();
    let lines = Lines::new(text, text.len() - body.len());
    let xml = read_xml(body, &lines)?;
    let root = Element { node: xml.root_element(), lines: &lines };
    if root.name() != "scxml" {
        return Err(root.error(format!("this is not SCXML: it starts with <{}> rather than <scxml>", root.name())));
    } else if !root.is_scxml() {
        return Err(root.error("the namespace of <scxml> must be `http://www.w3.org/2005/07/scxml`"));
    }

    let mut draft = Draft::new(root.get("name").unwrap_or("the chart").into());
    let (elements, ids) = read_states(root, &mut draft)?;
    let mut parser = Parser { reader: Reader::new(&ids), draft, transitions: Vec::new() };
    let mut states =
        (0..).zip(elements).map(|(id, element)| parser.state(id, element)).collect::<Result<Vec<_>, _>>()?;
    let Parser { reader: Reader { events, guards, .. }, draft, transitions } = parser;
    let definition =
        draft.finish().map_err(|flaw| Error::at(line_of(flaw.place, &states, &transitions), flaw.message))?;
    for state in definition.states().filter(|&state| !definition.children(state).is_empty()) {
        states[state as usize].done = format!("done.state.{}", definition.name(state));
    }
    Ok(Document { listeners: Listeners::new(&definition), definition, ids, states, transitions, events, guards })
}

fn read_xml<'a>(body: &'a str, lines: &Lines) -> Result<roxmltree::Document<'a>, Error> {
    // A bare DOCTYPE is harmless, but entities could expand a file far beyond its limit.
    let options = ParsingOptions { allow_dtd: !body.contains("<!ENTITY"), ..ParsingOptions::default() };
    roxmltree::Document::parse_with_options(body, options).map_err(|error| {
        use roxmltree::Error::*;
        match error {
            DtdDetected => Error::at(lines.at(body.find("<!ENTITY").unwrap_or(0)), "XML entities are not supported"),
            NodesLimitReached => {
                Error::at(1, format!("the file is nested deeper than the limit of {MAX_DEPTH} states"))
            }
            UnclosedRootNode | UnexpectedEndOfStream => {
                Error::at(lines.at(body.trim_end().len()), "the file ends before </scxml>")
            }
            _ => Error::at(lines.at(0) - 1 + error.pos().row as usize, format!("this is not valid XML: {error}")),
        }
    })
}

/// Adds every state to the draft. Returns the element of each, and the ids that the file gives.
fn read_states<'a>(
    root: Element<'a>,
    draft: &mut Draft,
) -> Result<(Vec<Element<'a>>, BTreeMap<String, StateId>), Error> {
    let (mut elements, mut ids) = (vec![root], BTreeMap::<String, StateId>::new());
    let substates =
        |element: Element<'a>, id| element.children().rev().filter(|&child| is_state(child)).map(move |c| (c, id));
    let mut stack: Vec<_> = substates(root, ROOT).collect();
    while let Some((element, parent)) = stack.pop() {
        // No id can have a space, so this made-up name clashes with none.
        let name = element.get("id").map_or_else(|| format!("{} {}", element.name(), elements.len()), Into::into);
        let id = draft.state(name, kind(element)?, parent).map_err(|message| element.error(message))?;
        if let Some(name) = element.get("id")
            && let Some(first) = ids.insert(name.into(), id)
        {
            return Err(element.error(format!("`{name}` is also the id on line {}", elements[first as usize].line())));
        }
        elements.push(element);
        if element.name() != "history" {
            stack.extend(substates(element, id));
        }
    }
    Ok((elements, ids))
}

fn is_state(element: Element) -> bool {
    matches!(element.name(), "state" | "parallel" | "final" | "history")
}

fn kind(element: Element) -> Result<Kind, Error> {
    match (element.name(), element.get("type")) {
        ("parallel", _) => Ok(Kind::Parallel),
        ("final", _) => Ok(Kind::Final),
        ("history", None | Some("shallow")) => Ok(Kind::History),
        ("history", Some("deep")) => Ok(Kind::DeepHistory),
        ("history", Some(other)) => Err(element.error(format!("a history is `shallow` or `deep`, not `{other}`"))),
        _ => Ok(Kind::State),
    }
}

struct Parser<'a> {
    reader: Reader<'a>,
    draft: Draft,
    transitions: Vec<(usize, Vec<Action>)>,
}

impl<'a> Parser<'a> {
    fn state(&mut self, id: StateId, element: Element<'a>) -> Result<StateCode, Error> {
        let mut code = StateCode { line: element.line(), ..StateCode::default() };
        match element.name() {
            "scxml" => element.allow(&["initial", "version", "datamodel", "binding", "profile", "exmode"])?,
            "state" | "parallel" => element.allow(&["initial"])?,
            "history" => return element.allow(&["type"]).and_then(|()| self.default(id, element)).map(|()| code),
            _ => element.allow(&[])?,
        }
        let mut has_initial = element.get("initial").is_some();
        // Editors leave `initial` behind on a state that was made parallel, and the algorithm never reads it.
        if has_initial && element.name() != "parallel" {
            let targets = self.targets(element, "initial")?;
            self.add(element, Edge::new(id, Trigger::Initial, targets), Vec::new());
        }
        for child in element.children() {
            match child.name() {
                _ if is_state(child) => {}
                "onentry" => code.enter.extend(self.reader.block(child)?),
                "onexit" => code.exit.extend(self.reader.block(child)?),
                "transition" => self.transition(id, child)?,
                "datamodel" => child.childless()?,
                "initial" if core::mem::replace(&mut has_initial, true) => {
                    return Err(child.error("this state says twice where it starts"));
                }
                "initial" if child.children().next().is_none() => {
                    return Err(child.error("<initial> needs a <transition>"));
                }
                "initial" => self.default(id, child)?,
                _ => return Err(child.misplaced()),
            }
        }
        Ok(code)
    }

    /// Reads the one transition of an `<initial>` or a `<history>`.
    fn default(&mut self, id: StateId, element: Element<'a>) -> Result<(), Error> {
        for (index, child) in element.children().enumerate() {
            if child.name() != "transition" {
                return Err(child.misplaced());
            } else if index > 0 || child.get("event").is_some() || child.get("cond").is_some() {
                return Err(
                    child.error(format!("<{}> takes one transition, with no event or condition", element.name()))
                );
            }
            child.allow(&["target", "type"])?;
            let edge = Edge::new(id, Trigger::Initial, self.targets(child, "target")?);
            let actions = self.reader.block(child)?;
            self.add(child, edge, actions);
        }
        Ok(())
    }

    fn transition(&mut self, source: StateId, element: Element<'a>) -> Result<(), Error> {
        element.allow(&["event", "cond", "target", "type"])?;
        let names = |text: &str| text.split_whitespace().map(|name| descriptor(name).into()).collect();
        let trigger = element.get("event").map_or(Trigger::Always, |text| Trigger::Events(names(text)));
        let mut edge = Edge::new(source, trigger, self.targets(element, "target")?);
        edge.guard = self.reader.condition(element)?;
        edge.internal = match element.get("type") {
            Some("internal") => true,
            Some("external") | None => false,
            Some(other) => {
                return Err(element.error(format!("a transition is `internal` or `external`, not `{other}`")));
            }
        };
        let actions = self.reader.block(element)?;
        self.add(element, edge, actions);
        Ok(())
    }

    fn targets(&self, element: Element, attribute: &str) -> Result<Vec<StateId>, Error> {
        element.get(attribute).unwrap_or_default().split_whitespace().map(|id| self.reader.state(element, id)).collect()
    }

    fn add(&mut self, element: Element, edge: Edge, actions: Vec<Action>) {
        self.draft.transition(edge);
        self.transitions.push((element.line(), actions));
    }
}
