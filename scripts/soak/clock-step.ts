/** Node's arguments for a process whose wall clock steps back three hours at each SIGUSR2. */
export const WITH_STEPPING_CLOCK = [
  "--import",
  `data:text/javascript,${encodeURIComponent(`
    const { now } = Date;
    let offset = 0;
    Date.now = () => now() + offset;
    process.on("SIGUSR2", () => (offset -= 3 * 3_600_000));
  `)}`,
];
