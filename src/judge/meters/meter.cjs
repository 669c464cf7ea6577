// Preloaded into a Node program where meter.pl cannot run: reports its CPU time and peak memory at exit.
const { readFileSync, writeFileSync } = require("node:fs");

const { ORDINO_JUDGE_PID, ORDINO_REPORT } = process.env;

// On Linux, maxRSS starts from the parent's figure. VmHWM is the program's own.
function peakKiB() {
  if (process.platform !== "linux") return process.resourceUsage().maxRSS;
  return /^VmHWM:\s*(\d+)/m.exec(readFileSync("/proc/self/status", "latin1"))[1];
}

// The figures of a process further down would be only a part of the whole.
if (String(process.ppid) === ORDINO_JUDGE_PID) {
  process.on("exit", () => {
    const { user, system } = process.cpuUsage();
    writeFileSync(ORDINO_REPORT, `${user + system} ${peakKiB()}\n`);
  });
}
