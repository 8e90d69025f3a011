import type { Thread, ThreadEvents } from './client';
import type { Reply } from './jobs';

/** The web host may refuse a worker at the extension's own address, so it starts from a Blob. */
export function startThread(script: string, events: ThreadEvents): Thread {
  const address = URL.createObjectURL(new Blob([script], { type: 'text/javascript' }));
  const worker = new Worker(address, { name: 'Minesweeper' });
  worker.onmessage = ({ data }: MessageEvent<Reply>) => events.reply(data);
  worker.onerror = ({ message }) => events.died(message);
  return {
    post: (request) => worker.postMessage(request),
    stop: () => {
      worker.terminate();
      URL.revokeObjectURL(address);
    },
  };
}
