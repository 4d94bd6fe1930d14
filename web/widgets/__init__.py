"""What every screen is made with: dialogs, notices, and the guard against double taps."""
