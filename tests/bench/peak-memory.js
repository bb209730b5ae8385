// Loaded before a measured script. Prints the peak memory in megabytes, as the last line of its output.
process.on('exit', () => console.log(process.resourceUsage().maxRSS / 1024));
