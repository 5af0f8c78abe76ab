"""The screens between battles."""
