"""The thin layer over the browser: the DOM, storage, timers, and fetching the page's own parts."""
