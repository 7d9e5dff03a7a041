import pytest

from stumble.grading.contracts import trivial_contract
from stumble.languages import load_language


@pytest.mark.parametrize(
    ("ensures", "trivial"),
    [
        ("ensures( (true) && true )", True),
        ("ensures(true) -- ensures(@Int.result > 0)\n", True),
        ("ensures(@Int.0 > 0)", True),
        ("ensures(@Int.result == @Int.result)", True),
        ("ensures(@Int.result > 0 || true)", True),
        ("ensures(@Nat.result >= 0)", True),
        ("ensures(array_length(@Array<Int>.result) >= 0)", True),
        ("ensures(@Int.result >= 0)", False),
        ("ensures(true)\n ensures(abs(@Int.result) == (@Int.0))", False),
        ("ensures(@Int.result > 0 && (false || true))", False),
        ("ensures(new(State<Int>) == old(State<Int>) + 1)", False),
    ],
)
def test_only_the_tasks_own_function_is_held_to_a_real_promise(ensures, trivial):
    code = f"""
        private fn f_helper(@Int -> @Int) requires(true) ensures(@Int.result > 1) effects(pure) {{ 2 }}
        public fn f(@Int -> @Int) requires(@Int.0 > 0) {ensures} effects(pure) {{ 1 }}
    """
    assert bool(trivial_contract(code, "f", load_language("vera").contracts)) == trivial
