"""PixelDex: a daily pack, a collection and duels."""
