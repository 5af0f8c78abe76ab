"""Duelo de Orbes in miniature, for its cabinet. The game itself draws smooth shapes."""
