// Both ends of a worker that renders sound. It answers requests one at a time, in their order.
import type { Samples } from "web/audio/clip";

/** An answer's samples are handed over, not copied. */
interface MayHoldSound {
  samples?: Samples;
}

type Reply<Answer> = { answer: Answer } | { fault: string };

/** The page's end. */
export class RenderWorker<Request, Answer extends MayHoldSound> {
  readonly #worker: Worker;
  readonly #waiting: ((reply: Reply<Answer>) => void)[] = [];
  #failure: Reply<Answer> | undefined;

  constructor(worker: Worker) {
    this.#worker = worker;
    worker.onmessage = ({ data }: MessageEvent<Reply<Answer>>) => this.#waiting.shift()?.(data);
    worker.onerror = ({ message = "its script did not load" }) => {
      this.#failure = { fault: message };
      for (const settle of this.#waiting.splice(0)) settle(this.#failure);
    };
  }

  async ask(request: Request): Promise<Answer> {
    const reply =
      this.#failure ??
      (await new Promise<Reply<Answer>>((settle) => {
        this.#waiting.push(settle);
        this.#worker.postMessage(request);
      }));
    if ("fault" in reply) throw new Error(`The sound worker failed: ${reply.fault}`);
    return reply.answer;
  }
}

/** The worker's end. */
export function answerRequests<Request, Answer extends MayHoldSound>(
  answerTo: (request: Request) => Promise<Answer>,
): void {
  const reply = async (request: Request) => {
    try {
      const answer = await answerTo(request);
      postMessage({ answer }, { transfer: answer.samples ? [answer.samples.buffer] : [] });
    } catch (error) {
      postMessage({ fault: String(error) });
    }
  };
  let turn = Promise.resolve();
  addEventListener("message", ({ data }: MessageEvent<Request>) => {
    turn = turn.then(() => reply(data));
  });
}
