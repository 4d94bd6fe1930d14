"""The daily deal as an event: one counted try, par, the streak, the calendar, and a result to share."""
