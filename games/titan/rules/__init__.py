"""The game with no picture: x grows to the right and y up from the street, both in art pixels."""
