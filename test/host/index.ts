// The entry that VS Code calls, inside the extension host.
export async function run() {
  const { default: Mocha } = await import('mocha');
  const mocha = new Mocha({ timeout: 60_000, color: false });
  // The suite is bundled, so mocha loads no file and must be asked to define `describe` and `it`.
  mocha.suite.emit('pre-require', globalThis, '', mocha);
  await import('./extension.test');
  await new Promise<void>((resolve, reject) => {
    const runner = mocha.run((failures) => {
      if (failures > 0 || runner.total === 0)
        reject(new Error(`${failures} of ${runner.total} tests failed.`));
      else resolve();
    });
  });
}
