from tests.fuzzing import KINDS, fuzz


def test_a_damaged_file_is_refused_by_name_or_can_be_used(tmp_path):
    accepted = [fuzz(seed, tmp_path) for seed in range(2 * len(KINDS))]
    assert any(accepted) and not all(accepted)
