import { CodedError } from '../base/coded-error';
import { jobs, type Reply, type Request } from './jobs';

function replyTo({ name, args }: Request): Reply {
  try {
    return { value: (jobs[name] as (...args: unknown[]) => unknown)(...args) };
  } catch (error) {
    return error instanceof CodedError
      ? { problem: (error as CodedError).problem }
      : { error: String(error) };
  }
}

globalThis.onmessage = ({ data }: MessageEvent<Request>) => postMessage(replyTo(data));
