"""Makes Python's and NumPy's random numbers depend on one seed."""

import random
import sys

_seed = 0
_draws = 0
_seed_generator = random.Random.seed


def seed(number):
    global _seed, _draws
    _seed, _draws = number, 0
    random.seed(number)
    if "numpy.random" in sys.modules:
        sys.modules["numpy.random"].seed(number)


def _next_seed(_bits=None):
    """For a generator that would take its seed from the system."""
    global _draws
    _draws += 1
    return _draws << 32 | _seed


def cover_unseeded(is_users):
    """Covers `random.seed()` and `random.Random()` where the user's code calls them."""

    def seed_generator(generator, a=None, version=2):
        if a is None:
            caller = sys._getframe(1)
            if caller.f_globals is vars(random):
                caller = caller.f_back
            if is_users(caller.f_code.co_filename):
                a = _next_seed()
        _seed_generator(generator, a, version)

    random.Random.seed = seed_generator
    random.seed = random.seed.__self__.seed


def cover_numpy(numpy_random):
    """Called when numpy.random has been imported."""
    numpy_random.seed(_seed)
    # Where default_rng() and its like get their seeds.
    generators = sys.modules.get("numpy.random.bit_generator")
    if generators:
        generators.randbits = _next_seed
