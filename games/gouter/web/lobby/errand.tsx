// Asking the host for something, from a button.
import { useSignal } from "@preact/signals";
import { useApp } from "games/gouter/web/app";
import { texts } from "games/gouter/web/lobby/texts";
import type { Command } from "games/gouter/web/module/types";
import { options } from "games/gouter/web/store/options";
import { useEffect } from "preact/hooks";
import type { Reply } from "web/online/api";

const refreshMilliseconds = 2000;

/** Keeps the host's facts fresh for as long as the component shows. */
export function useHostFacts() {
  const { host } = useApp();
  useEffect(() => {
    host.refresh();
    const timer = setInterval(() => host.reach.peek() !== "none" && host.refresh(), refreshMilliseconds);
    return () => clearInterval(timer);
  }, [host]);
  return host.facts.value;
}

/** `run` does one errand at a time, and `complaint` shows why the last one failed. */
export function useErrand() {
  const { sound } = useApp();
  const isBusy = useSignal(false);
  const failure = useSignal("");
  const run = async (errand: () => Promise<Reply<unknown>>) => {
    if (isBusy.value) return;
    isBusy.value = true;
    failure.value = "";
    const reply = await errand();
    isBusy.value = false;
    if (reply.kind === "answer") return;
    failure.value = reply.kind === "refused" ? reply.message : texts.noAnswer;
    sound.play("refuse");
  };
  return { run, complaint: <Complaint text={failure.value} /> };
}

export function Complaint({ text }: { text: string }) {
  if (!text) return null;
  return (
    <p class="complaint" role="alert">
      {text}
    </p>
  );
}

export function usualRoomName(): string {
  const nickname = options.value.nickname.trim();
  return nickname ? texts.roomOf(nickname) : texts.plainRoom;
}

export function useRoomMaker() {
  const app = useApp();
  const { run, complaint } = useErrand();
  const make = (name: string, firstCommands: Command[] = []) =>
    run(async () => {
      const reply = await app.host.makeRoom(name);
      if (reply.kind === "answer") app.join(reply.value.id, firstCommands);
      return reply;
    });
  return { make, complaint };
}
