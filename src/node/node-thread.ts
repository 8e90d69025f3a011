import type { Thread, ThreadEvents } from '../worker/client';
import type { Reply } from '../worker/jobs';

/** Gives the thread a web worker's two globals, so that one bundle serves both hosts. */
const WEB_WORKER_GLOBALS = `{
  const { parentPort } = require('node:worker_threads');
  globalThis.postMessage = (reply) => parentPort.postMessage(reply);
  parentPort.on('message', (data) => globalThis.onmessage({ data }));
}`;

export function startThread(script: string, events: ThreadEvents): Thread {
  // An import would load the module at activation, and take a quarter of its time.
  const { Worker } = process.getBuiltinModule('node:worker_threads');
  const worker = new Worker(WEB_WORKER_GLOBALS + script, { eval: true, name: 'Minesweeper' });
  worker.on('message', (reply: Reply) => events.reply(reply));
  worker.on('error', ({ message }) => events.died(message));
  worker.on('exit', (code) => events.died(`exit code ${code}`));
  return { post: (request) => worker.postMessage(request), stop: () => void worker.terminate() };
}
