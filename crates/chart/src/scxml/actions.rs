//! Reads executable content and conditions.

use super::Error;
use super::element::Element;
use super::values::{in_predicate, milliseconds, unquote};
use crate::definition::{Condition, MAX_DEPTH, StateId};
use alloc::{collections::BTreeMap, format, string::String, vec, vec::Vec};

/// An index into [`Events`].
pub(super) type EventId = u32;

/// Stands for the `id` of a `<send>`.
pub(super) type SendId = u32;

pub(super) enum Action {
    Raise(EventId),
    Send {
        event: EventId,
        delay: u64,
    },
    Cancel(SendId),
    Log {
        label: String,
        expr: String,
    },
    /// The first branch whose condition holds, or that has none.
    If(Vec<(Option<Condition>, Vec<Action>)>),
}

/// Each event that a chart sends itself, by its name and the id that can cancel it.
pub(super) type Events = Vec<(String, Option<(SendId, String)>)>;

pub(super) struct Reader<'a> {
    pub ids: &'a BTreeMap<String, StateId>,
    pub events: Events,
    pub guards: BTreeMap<String, usize>,
    event_ids: BTreeMap<(&'a str, Option<&'a str>), EventId>,
    send_ids: BTreeMap<&'a str, SendId>,
}

impl<'a> Reader<'a> {
    pub fn new(ids: &'a BTreeMap<String, StateId>) -> Self {
        Self { ids, events: Vec::new(), guards: BTreeMap::new(), event_ids: BTreeMap::new(), send_ids: BTreeMap::new() }
    }

    pub fn state(&self, element: Element, id: &str) -> Result<StateId, Error> {
        self.ids.get(id).copied().ok_or_else(|| {
            let similar = self.ids.keys().find(|other| other.eq_ignore_ascii_case(id));
            let hint = similar.map(|other| format!("; did you mean `{other}`?")).unwrap_or_default();
            element.error(format!("there is no state `{id}`{hint}"))
        })
    }

    /// An element's `cond`, or `None` if it always holds.
    pub fn condition(&mut self, element: Element) -> Result<Option<Condition>, Error> {
        let Some(text) = element.get("cond").filter(|&text| text != "true") else { return Ok(None) };
        Ok(Some(if text == "false" {
            Condition::False
        } else if let Some(id) = in_predicate(text) {
            Condition::In(self.state(element, id)?)
        } else if let Some(id) = text.strip_prefix('!').and_then(in_predicate) {
            Condition::NotIn(self.state(element, id)?)
        } else {
            self.guards.entry(text.into()).or_insert(element.line());
            Condition::Named(text.into())
        }))
    }

    /// The actions inside an element.
    pub fn block(&mut self, element: Element<'a>) -> Result<Vec<Action>, Error> {
        element.children().map(|child| self.action(child, 1)).collect()
    }

    fn action(&mut self, element: Element<'a>, depth: usize) -> Result<Action, Error> {
        if element.name() == "if" { self.branches(element, depth) } else { self.simple(element) }
    }

    fn simple(&mut self, element: Element<'a>) -> Result<Action, Error> {
        let text = |name| element.get(name).unwrap_or_default().into();
        let action = match element.name() {
            "raise" => {
                element.allow(&["event"])?;
                Action::Raise(self.event(element.require("event")?, None))
            }
            "send" => self.send(element)?,
            "cancel" => {
                element.allow(&["sendid"])?;
                Action::Cancel(self.send_id(element.require("sendid")?))
            }
            "log" => {
                element.allow(&["label", "expr"])?;
                Action::Log { label: text("label"), expr: text("expr") }
            }
            _ => return Err(element.misplaced()),
        };
        element.childless().map(|()| action)
    }

    fn send(&mut self, element: Element<'a>) -> Result<Action, Error> {
        element.allow(&["event", "id", "delay", "delayexpr", "target", "type"])?;
        element.childless()?;
        let delay = match (element.get("delay"), element.get("delayexpr")) {
            (Some(_), Some(_)) => return Err(element.error("<send> cannot have both `delay` and `delayexpr`")),
            (_, Some(expr)) => unquote(expr).ok_or_else(|| {
                element.error(format!("`delayexpr` must be a quoted time such as '2s'; `{expr}` needs scripting"))
            })?,
            (delay, None) => delay.unwrap_or("0s"),
        };
        let delay = milliseconds(delay)
            .ok_or_else(|| element.error(format!("`{delay}` is not a time such as 250ms or 1.5s")))?;
        if let Some(kind) =
            element.get("type").filter(|&kind| kind != "scxml" && !kind.ends_with("#SCXMLEventProcessor"))
        {
            return Err(element.error(format!("<send> of type `{kind}` is not supported")));
        }
        // An event with no delay is queued at once, so there is nothing left to cancel.
        let event = self.event(element.require("event")?, element.get("id").filter(|_| delay > 0));
        match element.get("target") {
            Some("#_internal") if delay == 0 => Ok(Action::Raise(event)),
            Some("#_internal") | None => Ok(Action::Send { event, delay }),
            Some(other) => {
                Err(element.error(format!("<send> cannot reach `{other}`; the only target is `#_internal`")))
            }
        }
    }

    fn branches(&mut self, element: Element<'a>, depth: usize) -> Result<Action, Error> {
        if depth > MAX_DEPTH {
            return Err(element.error(format!("<if> is nested deeper than the limit of {MAX_DEPTH}")));
        }
        let mut branches = vec![self.branch(element)?];
        let mut has_else = false;
        for child in element.children() {
            if !matches!(child.name(), "elseif" | "else") {
                let action = self.action(child, depth + 1)?;
                branches.last_mut().expect("there is a first branch").1.push(action);
            } else if core::mem::replace(&mut has_else, child.name() == "else") {
                return Err(child.error(format!("<{}> cannot follow <else>", child.name())));
            } else {
                child.childless()?;
                branches.push(self.branch(child)?);
            }
        }
        Ok(Action::If(branches))
    }

    fn branch(&mut self, element: Element) -> Result<(Option<Condition>, Vec<Action>), Error> {
        if element.name() == "else" {
            element.allow(&[])?;
        } else {
            element.allow(&["cond"])?;
            element.require("cond")?;
        }
        Ok((self.condition(element)?, Vec::new()))
    }

    fn send_id(&mut self, id: &'a str) -> SendId {
        let next = self.send_ids.len() as SendId;
        *self.send_ids.entry(id).or_insert(next)
    }

    fn event(&mut self, name: &'a str, id: Option<&'a str>) -> EventId {
        let number = id.map(|id| self.send_id(id));
        *self.event_ids.entry((name, id)).or_insert_with(|| {
            self.events.push((name.into(), number.zip(id.map(Into::into))));
            self.events.len() as EventId - 1
        })
    }
}
