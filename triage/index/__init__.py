"""The knowledge base in the form that a query reads: built once, cached."""
