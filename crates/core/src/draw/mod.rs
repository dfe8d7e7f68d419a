//! What a game draws, as a list for a renderer to paint.
