"""The game inside someone else's page. The folder `host` holds what runs in that page."""
