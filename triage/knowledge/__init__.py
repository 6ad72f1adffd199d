"""`kb/` as validated records. Import `load` and `check` only to build or lint: they are slow to import."""
