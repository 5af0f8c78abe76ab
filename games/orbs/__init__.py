"""Duelo de Orbes: gather more orbs than the rival before the time runs out."""
