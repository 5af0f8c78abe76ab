"""`make balance`: long simulated runs, each checked against its targets."""
