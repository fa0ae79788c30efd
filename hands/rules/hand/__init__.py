"""One hand of any game, from the blinds to the last pot. `engine` is the way in."""
