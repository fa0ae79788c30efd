from tests.support.clumsy_tournament import prove_clumsy_nights


def test_a_clumsy_desk_ends_with_the_books_of_a_careful_one(sim):
    assert len(prove_clumsy_nights(sim, [1, 2])) >= 8
