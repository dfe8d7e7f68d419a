//! An animation under way, and the states that own one.

use super::Animation;
use crate::draw::{Screen, Sprite, SpriteOptions};
use crate::math::Vec2;
use crate::{InGame, Tick};
use serde::{Deserialize, Serialize};
use statecade_chart::{StateBuilder, Stateful, Target};

/// An animation, and when it began by its scene's clock. It needs no updating, and pauses with the scene.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Animator {
    animation: Animation,
    since: u64,
}

impl Animator {
    /// Runs `animation` as if it began with the scene.
    pub const fn new(animation: Animation) -> Self {
        Self { animation, since: 0 }
    }

    /// Runs `animation` from its first frame, starting `now`.
    pub const fn starting(animation: Animation, now: u64) -> Self {
        Self { animation, since: now }
    }

    /// Changes to `animation`, unless that is already running.
    pub fn play(&mut self, animation: Animation, now: u64) {
        if self.animation != animation {
            *self = Self::starting(animation, now);
        }
    }

    /// What shows `now`.
    pub fn at(self, now: u64) -> Sprite {
        self.animation.at(now.saturating_sub(self.since))
    }

    /// Whether it has run to its end or, if it loops, come round.
    pub fn is_done(self, now: u64) -> bool {
        now.saturating_sub(self.since) >= self.animation.length().into()
    }
}

impl From<Animation> for Animator {
    fn from(animation: Animation) -> Self {
        Self::new(animation)
    }
}

impl Screen<'_> {
    /// Draws an [`Animator`], or an [`Animation`] that runs by the scene's clock, as [`sprite`](Self::sprite) does.
    pub fn animation(&mut self, animation: impl Into<Animator>, at: Vec2) -> SpriteOptions<'_> {
        self.sprite(animation.into().at(self.now()), at)
    }
}

/// Something whose chart's states choose its animation, through [`Animate`].
pub trait Animated {
    /// The field that they set.
    fn animator(&mut self) -> &mut Animator;
}

/// Lets a state own an animation.
pub trait Animate<T: Stateful> {
    /// Starts `animation` on entry.
    fn animate(self, animation: Animation) -> Self;

    /// Starts `animation` on entry, and goes to `target` when it ends.
    fn animate_once<Form>(self, animation: Animation, target: impl Target<T::State, Form>) -> Self;
}

impl<T: Stateful<Host = InGame> + Animated> Animate<T> for StateBuilder<T> {
    fn animate(self, animation: Animation) -> Self {
        self.enter(move |owner: &mut T, tick: &mut Tick| *owner.animator() = Animator::starting(animation, tick.now()))
    }

    fn animate_once<Form>(self, animation: Animation, target: impl Target<T::State, Form>) -> Self {
        let animation = animation.once();
        self.animate(animation).after_with(move |_, _| animation.length(), target)
    }
}
