// A network with no way out, where a test may listen on every interface, broadcast, and take any port.
import { execFile, spawn } from "node:child_process";
import { once } from "node:events";
import type { TestContext } from "node:test";
import { promisify } from "node:util";

export interface PrivateNetwork {
  /** The program and the arguments that run this command inside it. */
  inside(...command: string[]): [string, string[]];
  /** The status and the JSON of an answer there. A body makes it a POST. */
  ask(url: string, body?: unknown): Promise<{ status: number; value: unknown }>;
}

/** Its one machine, which is also on 127.0.0.1. */
export const lanAddress = "10.77.0.1";

const setUp = `ip link set lo up && ip link add eth0 up type veth peer name eth1 && ip link set eth1 up &&
  ip address add ${lanAddress}/24 broadcast + dev eth0 && echo ready && exec cat`;

const client = `const [url, body] = process.argv.slice(1);
  fetch(url, body ? { method: "POST", body } : {}).then(async (answer) =>
    console.log(JSON.stringify({ status: answer.status, value: await answer.json() })));`;

/** Skips the test, and gives nothing, where the system forbids user namespaces. */
export async function privateNetwork(context: TestContext): Promise<PrivateNetwork | undefined> {
  const holder = spawn("unshare", ["--map-root-user", "--net", "sh", "-c", setUp], {
    env: { PATH: `${process.env.PATH}:/usr/sbin:/sbin` },
  });
  const ended = once(holder, "close").catch(() => {});
  if (!(await Promise.race([once(holder.stdout, "data").then(() => true), ended.then(() => false)]))) {
    context.skip("NOT TESTED: network namespaces are not available here");
    return undefined;
  }
  context.after(() => holder.stdin.end());

  const inside = (...command: string[]): [string, string[]] => [
    "/usr/bin/nsenter",
    [`--target=${holder.pid}`, "--user", "--net", "--preserve-credentials", ...command],
  ];
  return {
    inside,
    async ask(url, body) {
      const sent = body === undefined ? [] : [JSON.stringify(body)];
      const { stdout } = await promisify(execFile)(...inside(process.execPath, "-e", client, url, ...sent));
      return JSON.parse(stdout);
    },
  };
}
