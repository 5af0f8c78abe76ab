"""Bots that play through the same actions as people."""
