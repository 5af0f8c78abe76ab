"""The recipe for the self-hosted runtime: Pyodide's core, with pygame-ce compiled for it."""
