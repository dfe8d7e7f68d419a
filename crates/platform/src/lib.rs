//! Statecade's window, input devices, sound output and files.
