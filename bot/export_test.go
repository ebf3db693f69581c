package bot

// RunWithClock is [Run] by another clock.
var RunWithClock = run
