//! Listing a story's steps.

use crate::{TextBox, Tick};

pub(super) type Hook<T, R = ()> = Box<dyn Fn(&mut T, &mut Tick) -> R + Sync>;
pub(super) type Reading<T, R> = Box<dyn Fn(&T, &Tick) -> R + Sync>;

/// The steps of a [`Story`](super::Story), in order. Those that take no time all run in one tick.
#[must_use]
pub struct Steps<T>(pub(super) Vec<Step<T>>);

pub(super) enum Step<T> {
    Run(Hook<T>),
    Wait(u32),
    Until(Hook<T, bool>),
    Say(Line<T>),
    If(Reading<T, bool>, Steps<T>),
    Label(&'static str),
    GoTo(&'static str),
    End,
}

pub(super) struct Line<T> {
    /// Unless it is computed.
    pub text: Option<String>,
    pub make: Reading<T, TextBox>,
    pub options: Vec<Choice<T>>,
}

pub(super) struct Choice<T> {
    pub text: &'static str,
    pub is_offered: Reading<T, bool>,
    pub steps: Steps<T>,
}

impl<T> Steps<T> {
    pub(super) fn new() -> Self {
        Self(Vec::new())
    }

    fn then(mut self, step: Step<T>) -> Self {
        self.0.push(step);
        self
    }

    /// Does something.
    pub fn run(self, action: impl Fn(&mut T, &mut Tick) + Sync + 'static) -> Self {
        self.then(Step::Run(Box::new(action)))
    }

    /// Waits so many of its scene's ticks.
    pub fn wait(self, ticks: u32) -> Self {
        self.then(Step::Wait(ticks))
    }

    /// Runs `work` in every tick, until it is true.
    pub fn until(self, work: impl Fn(&mut T, &mut Tick) -> bool + Sync + 'static) -> Self {
        self.then(Step::Until(Box::new(work)))
    }

    /// Shows text, or a [`TextBox`] with a speaker, and waits for the player to read it.
    pub fn say(self, line: impl Into<TextBox>) -> Self {
        let line = line.into();
        let text = Some(line.text.clone());
        self.then(Step::Say(Line { text, make: Box::new(move |_, _| line.clone()), options: Vec::new() }))
    }

    /// Does what [`say`](Self::say) does, with text that is made when its turn comes. Options can follow it too.
    pub fn say_with<L: Into<TextBox>>(self, line: impl Fn(&T, &Tick) -> L + Sync + 'static) -> Self {
        let make = Box::new(move |story: &T, tick: &Tick| line(story, tick).into());
        self.then(Step::Say(Line { text: None, make, options: Vec::new() }))
    }

    /// Asks a question, whose [options](Self::option) follow.
    pub fn choose(self, question: impl Into<TextBox>) -> Self {
        self.say(question)
    }

    /// Gives the last question an answer, and the steps that it leads to. After those, the story goes on.
    ///
    /// # Panics
    /// If no question comes just before it, or that question has this option already.
    #[track_caller]
    pub fn option(self, text: &'static str, steps: impl FnOnce(Self) -> Self) -> Self {
        self.option_if(|_, _| true, text, steps)
    }

    /// An [option](Self::option) that is offered only if `test` is true.
    #[track_caller]
    pub fn option_if(
        mut self,
        test: impl Fn(&T, &Tick) -> bool + Sync + 'static,
        text: &'static str,
        steps: impl FnOnce(Self) -> Self,
    ) -> Self {
        let Some(Step::Say(line)) = self.0.last_mut() else { panic!("the option `{text}` must follow a `choose`") };
        assert!(line.options.iter().all(|option| option.text != text), "one question has the option `{text}` twice");
        line.options.push(Choice { text, is_offered: Box::new(test), steps: steps(Self::new()) });
        self
    }

    /// Takes some steps only if `test` is true.
    pub fn only_if(self, test: impl Fn(&T, &Tick) -> bool + Sync + 'static, steps: impl FnOnce(Self) -> Self) -> Self {
        self.then(Step::If(Box::new(test), steps(Self::new())))
    }

    /// Names this place, for [`go_to`](Self::go_to).
    pub fn label(self, label: &'static str) -> Self {
        self.then(Step::Label(label))
    }

    /// Goes on from a [label](Self::label), earlier or later.
    pub fn go_to(self, label: &'static str) -> Self {
        self.then(Step::GoTo(label))
    }

    /// Ends the story here.
    pub fn end(self) -> Self {
        self.then(Step::End)
    }
}
