"""The rules pages. A game's page is the template `rules-<name>`, in its folder's `rules.html`."""
