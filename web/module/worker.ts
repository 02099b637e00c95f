// Both ends of a worker that renders sound or thinks. It answers requests one at a time, in their order.

type Reply<Answer> = { answer: Answer } | { fault: string };

/** The page's end. */
export class AskedWorker<Request, Answer> {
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
    if ("fault" in reply) throw new Error(`A worker failed: ${reply.fault}`);
    return reply.answer;
  }
}

/** The worker's end. The typed arrays among an answer's fields are handed over, not copied. */
export function answerRequests<Request, Answer extends object>(
  answerTo: (request: Request) => Promise<Answer>,
): void {
  const reply = async (request: Request) => {
    try {
      const answer = await answerTo(request);
      const arrays = Object.values(answer).filter(ArrayBuffer.isView);
      postMessage({ answer }, { transfer: arrays.map(({ buffer }) => buffer) });
    } catch (error) {
      postMessage({ fault: String(error) });
    }
  };
  let turn = Promise.resolve();
  addEventListener("message", ({ data }: MessageEvent<Request>) => {
    turn = turn.then(() => reply(data));
  });
}
