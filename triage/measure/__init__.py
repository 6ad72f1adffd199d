"""Scoring the product on labelled reports."""
