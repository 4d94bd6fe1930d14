"""Play with people elsewhere. From the bottom: `protocol`, `net`, `saves`, `connection`, `screens`."""
