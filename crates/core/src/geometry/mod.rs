//! Shapes, and finding the ones that touch.
