"""The benchmark's first seeds. Its full run gives the figures in docs/closing-the-loop.md."""

import runpy
from pathlib import Path
from types import SimpleNamespace

import pytest


@pytest.fixture(scope="module")
def simulation():
    return SimpleNamespace(**runpy.run_path(str(Path(__file__).parents[2] / "benchmarks/simulate_docs.py")))


def test_ablation_finds_real_sections_for_a_third_of_what_one_at_a_time_needs(simulation):
    ours = simulation.averaged(map(simulation.ablation, range(15)))
    rival = simulation.averaged(simulation.one_at_a_time(seed, 3, 3) for seed in range(4))
    assert ours["finds all"] >= 0.8
    assert ours["finds a real section"] >= rival["finds a real section"]
    assert ours["requests per task"] <= rival["requests per task"] / 3
    assert ours["idle sections called no effect"] >= 0.8
    assert ours["real sections called no effect"] <= 0.02


def test_ablation_seldom_claims_an_effect_where_there_is_none(simulation):
    assert simulation.averaged(simulation.ablation(seed, ()) for seed in range(20))["any false claim"] <= 0.05


def test_improve_proves_a_real_patch_and_seldom_an_idle_one(simulation):
    assert simulation.averaged(map(simulation.improvement, range(20)))["proves the real patch"] >= 0.8
    assert (
        simulation.averaged(simulation.improvement(seed, 0) for seed in range(40))["any false claim"] <= 0.05
    )
