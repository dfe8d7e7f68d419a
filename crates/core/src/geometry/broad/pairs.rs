//! Collecting pairs, and putting them in order.

/// The most pairs that one search may find: as many as 8,000 things make when they all lie on one spot.
pub(crate) const MAX_PAIRS: usize = 32_000_000;

/// Two indices. Pairs sort by the first and then by the second.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Pair(u64);

impl Pair {
    #[inline]
    pub fn new(first: u32, second: u32) -> Self {
        Self(u64::from(first) << 32 | u64::from(second))
    }

    #[inline]
    pub fn first(self) -> usize {
        (self.0 >> 32) as usize
    }

    #[inline]
    pub fn second(self) -> usize {
        self.0 as u32 as usize
    }
}

#[derive(Default)]
pub(super) struct Pairs {
    found: Vec<Pair>,
    /// Whether both indices are into one list, so that the lower goes first.
    one_list: bool,
    spare: Vec<Pair>,
    counts: Vec<u32>,
}

impl Pairs {
    pub fn start(&mut self, one_list: bool) {
        self.found.clear();
        self.one_list = one_list;
    }

    #[inline]
    pub fn add(&mut self, first: u32, second: u32) {
        self.add_as(true, first, second);
    }

    /// Adds a pair, in which `one` comes first or second.
    #[inline]
    pub fn add_as(&mut self, first: bool, one: u32, other: u32) {
        let (forwards, backwards) = (Pair::new(one, other), Pair::new(other, one));
        if !self.one_list {
            self.found.push(if first { forwards } else { backwards });
        } else if one != other {
            self.found.push(forwards.min(backwards));
        }
    }

    #[inline]
    pub fn overflowed(&self) -> bool {
        self.found.len() > MAX_PAIRS
    }

    pub fn as_found(&self) -> &[Pair] {
        &self.found
    }

    /// Replaces each index from the given length upwards by that of its owner.
    pub fn credit_copies(&mut self, first: (usize, &[u32]), second: (usize, &[u32])) {
        if (first.1.is_empty() && second.1.is_empty()) || self.overflowed() {
            return;
        }
        let owner = |index: usize, (len, owners): (usize, &[u32])| {
            if index < len { index as u32 } else { owners[index - len] }
        };
        std::mem::swap(&mut self.found, &mut self.spare);
        self.found.clear();
        for n in 0..self.spare.len() {
            let pair = self.spare[n];
            self.add(owner(pair.first(), first), owner(pair.second(), second));
        }
    }

    /// Sorts the pairs, whose indices are below these limits, and drops repeats.
    pub fn finish(&mut self, first_limit: usize, second_limit: usize) -> Option<&[Pair]> {
        if self.overflowed() {
            return None;
        }
        if self.found.len() < 32 || self.found.is_sorted() {
            self.found.sort_unstable();
        } else {
            let bits = |limit: usize| limit.next_power_of_two().ilog2();
            self.radix_sort(bits(first_limit), bits(second_limit));
        }
        self.found.dedup();
        Some(&self.found)
    }

    fn radix_sort(&mut self, first_bits: u32, second_bits: u32) {
        let bits = (first_bits + second_bits).max(1);
        let passes = bits.div_ceil(self.found.len().ilog2().clamp(7, 12));
        let width = bits.div_ceil(passes);
        self.spare.resize(self.found.len(), Pair::default());
        self.counts.resize(1 << width, 0);
        let counts = &mut self.counts[..1 << width];
        for pass in 0..passes {
            let digit = |pair: Pair| {
                let key = (pair.first() as u64) << second_bits | pair.second() as u64;
                (key >> (pass * width)) as usize & ((1 << width) - 1)
            };
            counts.fill(0);
            self.found.iter().for_each(|&pair| counts[digit(pair)] += 1);
            counts.iter_mut().fold(0, |total, count| total + std::mem::replace(count, total));
            let sorted = &mut self.spare[..];
            for &pair in &self.found {
                let place = &mut counts[digit(pair)];
                sorted[*place as usize] = pair;
                *place += 1;
            }
            std::mem::swap(&mut self.found, &mut self.spare);
        }
    }
}
