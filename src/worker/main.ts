import { messageOf } from '../engine/words';
import { jobs, type Reply, type Request } from './jobs';

function replyTo({ name, args }: Request): Reply {
  try {
    return { value: (jobs[name] as (...args: unknown[]) => unknown)(...args) };
  } catch (error) {
    return { error: messageOf(error) };
  }
}

globalThis.onmessage = ({ data }: MessageEvent<Request>) => postMessage(replyTo(data));
