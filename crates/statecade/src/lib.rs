//! A 2D game framework that puts state first.
