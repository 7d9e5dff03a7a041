from itertools import product

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from scipy.stats import binomtest

from stumble.analysis.intervals import mean, rate
from stumble.analysis.paired import detectable, holm, paired_difference
from support import simulation

quick = settings(derandomize=True, max_examples=60, deadline=None)
tallies = st.lists(st.tuples(st.integers(0, 30), st.integers(0, 30)).filter(any), min_size=1, max_size=20)
quarters = st.integers(0, 4).map(lambda passes: passes / 4)


@pytest.mark.parametrize("world", simulation.WORLDS)
def test_intervals_cover_the_true_rate(world):
    for tasks, samples in simulation.SIZES:
        assert simulation.rate_coverage(world, tasks, samples, 300) >= 0.93, (tasks, samples)


@pytest.mark.parametrize("world", ["tasks varied", "all or nothing", "nearly saturated"])
@pytest.mark.parametrize("size", [(15, 1), (15, 20), (60, 1)])
def test_intervals_cover_the_true_difference(world, size):
    assert simulation.covered(*simulation.differences(world, *size, 200, broken=0.2)) >= 0.91


@pytest.mark.parametrize("world", ["tasks alike", "nearly hopeless", "a rare impossible task"])
@pytest.mark.parametrize("after_samples", [1, 20])
def test_chance_is_seldom_called_a_difference_even_with_unequal_samples(world, after_samples):
    _, found = simulation.differences(world, 15, 20, 300, after_samples=after_samples)
    assert simulation.claims(found) <= 0.06


def test_intervals_of_means_come_near_their_coverage():
    assert simulation.mean_coverage(15, 5, 400) >= 0.9


@pytest.mark.parametrize("size", [(15, 1), (60, 1), (15, 5)])
def test_the_stated_difference_is_detected_about_four_times_in_five(size):
    assert 0.72 <= simulation.power_at_the_stated_difference(*size, 200) <= 0.95


@pytest.mark.parametrize("passes", [0, 1, 8, 15])
def test_one_sample_for_each_task_gives_the_exact_binomial_interval(passes):
    found = rate((np.arange(15) < passes).astype(float), np.ones(15))
    assert found.ci95 == pytest.approx(tuple(binomtest(passes, 15).proportion_ci()))


def test_samples_that_agree_do_not_narrow_the_interval():
    once = rate(np.array([1.0, 1, 0, 1]), np.ones(4))
    often = rate(np.array([100.0, 100, 0, 100]), np.full(4, 100.0))
    assert often.ci95 == pytest.approx(once.ci95)


@quick
@given(tallies)
def test_a_rate_lies_within_an_interval_that_has_width(tasks):
    passes, fails = np.array(tasks, float).T
    found = rate(passes, passes + fails)
    assert 0 <= found.ci95[0] <= found.value <= found.ci95[1] <= 1
    assert found.ci95[0] < found.ci95[1]


@quick
@given(st.lists(st.tuples(quarters, quarters), min_size=1, max_size=9))
def test_a_paired_test_is_symmetric_and_no_bolder_than_every_swap_counted(pairs):
    before, after = np.array(pairs).T
    found, back = paired_difference(before, after), paired_difference(after, before)
    sums = np.abs(np.array(list(product((1, -1), repeat=len(pairs)))) @ (after - before))
    assert found.p_value >= np.mean(sums >= abs(sum(after - before)) - 1e-9) - 1e-9
    assert (found.p_value, found.delta) == pytest.approx((back.p_value, -back.delta))
    assert found.ci95[0] <= found.delta <= found.ci95[1]
    assert found.p_value >= 0.05 or not found.ci95[0] <= 0 <= found.ci95[1]


def test_flips_of_single_samples_get_mcnemars_exact_test():
    found = paired_difference([1] * 10 + [0] * 2, [0] * 10 + [1] * 2)
    assert found.p_value == pytest.approx(binomtest(2, 12).pvalue)


def test_very_many_tasks_are_tested_too():
    found = paired_difference([1] * 220 + [0] * 180, [0] * 220 + [1] * 180)
    assert found.p_value == pytest.approx(binomtest(180, 400).pvalue, abs=0.01)


def test_holm_scales_each_p_value_by_the_claims_left():
    assert holm([0.04, 0.01, 0.03, 0.9]) == pytest.approx([0.09, 0.04, 0.09, 0.9])


def test_too_little_data_gives_no_figure():
    assert rate(np.zeros(2), np.zeros(2)) is None
    assert mean(np.array([3.0]), np.ones(1)).ci95 is None
    assert paired_difference([], []) is None
    assert detectable(np.ones(5), np.ones(5)) is None
