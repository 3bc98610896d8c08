/** Preloaded into a process, it writes that process's peak memory beside itself, as `NAME.kib`. */
export const PEAK_PROBE = `process.on('exit', () => {
  require('node:fs').writeFileSync(__filename + '.kib', String(process.resourceUsage().maxRSS));
});`;
