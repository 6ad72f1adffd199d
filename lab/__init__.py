"""Tiny real training programs that fail for a known cause, and work with the fix from that cause's page."""
