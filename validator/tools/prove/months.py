"""`add_months` as linear arithmetic over the ordinals of days."""

from datetime import date
from itertools import accumulate

from validator.tools.prove.terms import Term, both, choose, either, implies, lifted, new_number, no, quotient
from validator.tools.prove.world import World

_LENGTHS = (31, 28, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31)
_BEFORE = (0, *accumulate(_LENGTHS[:-1]))


def _month(index: Term) -> tuple[Term, Term]:
    """For a month counted from January of the year 0: the ordinal of the day before it, and its length."""
    year = quotient(index, 12)
    month, past = index - 12 * year, year - 1
    every_4, every_100, every_400 = (year == size * quotient(year, size) for size in (4, 100, 400))
    leap = both(every_4, either(no(every_100), every_400))
    before, length = lifted(0), lifted(_LENGTHS[0])
    for number in range(1, 12):
        before = choose(month == number, _BEFORE[number], before)
        length = choose(month == number, _LENGTHS[number], length)
    start = 365 * past + quotient(past, 4) - quotient(past, 100) + quotient(past, 400) + before
    return start + choose(both(leap, month > 1), 1, 0), length + choose(both(leap, month == 1), 1, 0)


def add_months(world: World, day: Term, months: Term) -> tuple[Term, Term]:
    """The day that many whole months later, and whether the calendar has it."""

    def split() -> tuple[Term, Term]:
        index = new_number(integer=True)
        start, length = _month(index)
        world.assume(both(day > start, day <= start + length))
        return index, day - start

    index, number = world.once(("month of", world.key(day)), split)
    start, length = _month(index + months)
    later = start + choose(number < length, number, length)
    moved, shortest, longest = later - day, min(_LENGTHS) * months, max(_LENGTHS) * months
    # These follow from the above, but the solver is slow to see it.
    world.assume(implies(months >= 0, both(moved >= shortest, moved <= longest)))
    world.assume(implies(months <= 0, both(moved <= shortest, moved >= longest)))
    return later, both(later >= 1, later <= date.max.toordinal())
