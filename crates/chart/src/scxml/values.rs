//! The small languages inside attributes.

/// Reads a time such as `250ms` or `1.5s` (also `m`, `h` and `d`), rounding up to a whole millisecond.
pub fn milliseconds(text: &str) -> Option<u64> {
    let (number, unit) = text.split_at(text.find(char::is_alphabetic)?);
    let units = [("ms", 1), ("s", 1000), ("m", 60_000), ("h", 3_600_000), ("d", 86_400_000)];
    let (_, scale) = units.into_iter().find(|(name, _)| name.eq_ignore_ascii_case(unit.trim()))?;
    let (whole, fraction) = number.trim().split_once('.').unwrap_or((number.trim(), ""));
    if whole.is_empty() && fraction.is_empty() {
        return None;
    }
    let mut digits = whole.chars().chain(fraction.chars());
    let value = digits.try_fold(0_u128, |value, c| value.checked_mul(10)?.checked_add(c.to_digit(10)?.into()))?;
    value.checked_mul(scale)?.div_ceil(10_u128.checked_pow(fraction.len() as u32)?).try_into().ok()
}

/// The inside of a single string literal.
pub(super) fn unquote(text: &str) -> Option<&str> {
    let inside = |quote| text.trim().strip_prefix(quote)?.strip_suffix(quote).filter(|inside| !inside.contains(quote));
    inside('\'').or_else(|| inside('"'))
}

/// The id in `In('id')`.
pub(super) fn in_predicate(text: &str) -> Option<&str> {
    unquote(text.trim().strip_prefix("In")?.trim_start().strip_prefix('(')?.strip_suffix(')')?)
}

/// An event descriptor without its optional ending: `a`, `a.` and `a.*` all mean the same.
pub(super) fn descriptor(text: &str) -> &str {
    match text.strip_suffix(".*").unwrap_or(text).trim_end_matches('.') {
        "" => "*",
        name => name,
    }
}

/// Whether a descriptor is the event's name, or its first few dotted parts.
pub(super) fn matches(descriptor: &str, event: &str) -> bool {
    descriptor == "*" || event.strip_prefix(descriptor).is_some_and(|rest| rest.is_empty() || rest.starts_with('.'))
}
