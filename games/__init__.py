"""Everything that runs in the browser: the engine, the lobby and the games."""
