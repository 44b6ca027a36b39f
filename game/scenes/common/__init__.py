"""What every mode is made from."""
