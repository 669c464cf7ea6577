// The choices made for macOS and Windows, on mocks: no test here runs on those systems.
import { fstatSync, symlinkSync, writeSync } from "node:fs";
import { join } from "node:path";
import { afterEach, describe, expect, test, vi } from "vitest";
import { writeAll } from "../../src/io/descriptors.js";
import { chooseMeter } from "../../src/judge/process/meter.js";
import { scratch } from "../support/cli.js";
import { testWith } from "../support/tools.js";

vi.mock("node:fs", async (original) => ({
  ...(await original()),
  fstatSync: vi.fn(),
  writeSync: vi.fn((_descriptor, _bytes, _offset, length) => length),
}));

// A Perl whose test run of meter.pl writes its report.
vi.mock("node:child_process", async () => {
  const { writeFileSync } = await vi.importActual("node:fs");
  return { spawnSync: (_, args) => writeFileSync(args[5], "0 1000 4096000") };
});

afterEach(() => {
  vi.unstubAllGlobals();
  vi.clearAllMocks();
});

function pretend(changes) {
  vi.stubGlobal("process", Object.create(process, Object.getOwnPropertyDescriptors(changes)));
}

testWith("perl")("macOS takes the system's Perl before the one on PATH, and Linux the one on PATH", () => {
  const PATH = scratch();
  symlinkSync(process.execPath, join(PATH, "perl"));
  const perlOn = (platform) => {
    pretend({ platform, arch: "arm64", env: { PATH } });
    return chooseMeter(join(PATH, "report")).wrapper[0];
  };
  expect([perlOn("darwin"), perlOn("linux")]).toEqual(["/usr/bin/perl", join(PATH, "perl")]);
});

describe("a write", () => {
  function terminal(isTTY = true) {
    return { isTTY, write: vi.fn() };
  }

  test.each([
    [1, "stdout"],
    [2, "stderr"],
  ])("to descriptor %d on a Windows console goes through process.%s, as a copy", (descriptor, name) => {
    const stream = terminal();
    fstatSync.mockReturnValue({ isCharacterDevice: () => true });
    pretend({ platform: "win32", [name]: stream });
    const bytes = Buffer.from("Привіт");
    writeAll(descriptor, bytes);
    bytes.fill(0);
    expect(stream.write.mock.calls.map(String)).toEqual(["Привіт"]);
    expect(writeSync).not.toHaveBeenCalled();
  });

  test.each([
    ["a pipe or a file on Windows", "win32", false, 0],
    ["NUL on Windows", "win32", true, 1],
    ["a terminal on Linux", "linux", true, 0],
  ])("to %s is raw", (_, platform, isDevice, streamUses) => {
    const stdout = vi.fn(() => terminal(platform === "linux"));
    fstatSync.mockReturnValue({ isCharacterDevice: () => isDevice });
    pretend({
      platform,
      get stdout() {
        return stdout();
      },
    });
    writeAll(1, "Привіт");
    expect(writeSync).toHaveBeenCalledExactlyOnceWith(1, Buffer.from("Привіт"), 0, 12);
    expect(stdout).toHaveBeenCalledTimes(streamUses);
  });
});
