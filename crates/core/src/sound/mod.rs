//! What a game sounds like, as output for a mixer to play.
