"""A team's own solved cases. SQLAlchemy is imported only once a store exists, or is written to."""
