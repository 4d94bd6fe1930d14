"""Makes the Gin expert's weights from matches against a pool of styles. docs/gin-bot.md has the method."""
