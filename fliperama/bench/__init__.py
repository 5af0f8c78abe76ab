"""`fliperama bench`: measures everything that a player or a creator waits for."""
