from tests.support.festival import prove_festival


def test_a_festival_adds_up_and_its_pack_verifies(sim):
    prove_festival(sim)
