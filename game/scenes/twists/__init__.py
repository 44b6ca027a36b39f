"""Making twist boards, collecting them, and Decode."""
