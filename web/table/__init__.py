"""The card table: it draws one seat's view, and turns taps, drags and keys into moves."""
