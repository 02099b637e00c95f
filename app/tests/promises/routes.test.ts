// Every route and every page of the real server, against the record.
import assert from "node:assert/strict";
import { join } from "node:path";
import { type TestContext, test } from "node:test";
import { setTimeout } from "node:timers/promises";
import { lanAddress, privateNetwork } from "../../../scripts/lib/private_network";
import { scratchFolder } from "../../../scripts/lib/scratch_folder";
import { noRateLimits, type Server, startServer } from "../../../scripts/lib/server";
import { type Probe, probeGardiens, probeGouter, probeRefusals, probeServer } from "./probes";
import { checkAgainstRecord, Facts } from "./record";
import { shapeOf } from "./shapes";
import { captures, sources } from "./sources";
import { program, workspace } from "./workspace";

async function serve(context: TestContext, ...options: string[]): Promise<Server> {
  const server = await startServer(program, ["serve", "--no-open", ...options], { env: {} });
  context.after(() => server.stop());
  return server;
}

/** What a route has been seen to take and to answer. */
class Witness {
  readonly #facts = new Facts();
  readonly #answers = new Map<string, unknown[]>();

  probeOf(server: Server, headers: Record<string, string>): Probe {
    return async (request, status, body) => {
      const [method = "", target = ""] = request.split(" ");
      const send = (url: URL, sent: unknown) =>
        fetch(url, { method, headers, body: typeof sent === "string" ? sent : JSON.stringify(sent) });
      const url = new URL(target, server.address);
      const response = await send(url, body);
      const mediaType = response.headers.get("content-type")?.split(";")[0];
      const text = await response.text();
      assert.equal(response.status, status, `${request}: ${text}`);

      const route = `${method} ${url.pathname}`;
      const answer = mediaType === "application/json" ? JSON.parse(text) : undefined;
      this.#facts.add(route, `answers ${status} ${answer?.code ?? mediaType}`);
      const subject = status === 200 ? route : "any failure";
      if (answer) this.#answers.set(subject, [...(this.#answers.get(subject) ?? []), answer]);
      if (status !== 200 || answer?.ok === false) return answer;

      // A field counts as read when a senseless value there changes the answer.
      const isRead = async (spoilt: Promise<Response>) => {
        const other = await spoilt;
        return (await other.json()).ok === false || other.status !== 200;
      };
      for (const name of url.searchParams.keys()) {
        const spoilt = new URL(url);
        spoilt.searchParams.set(name, "? !");
        if (await isRead(send(spoilt, body))) this.#facts.add(route, `reads ?${name}`);
      }
      for (const [name, value] of typeof body === "object" ? Object.entries(body ?? {}) : []) {
        const [field] = shapeOf([value], `.${name}`);
        if (await isRead(send(url, { ...(body as object), [name]: [[]] })))
          this.#facts.add(route, `reads ${field}`);
      }
      return answer;
    };
  }

  facts(): Facts {
    for (const [subject, answers] of this.#answers) {
      const seen = shapeOf(answers).filter((line) => !line.endsWith("unseen"));
      this.#facts.add(subject, ...seen.map((line) => `gives ${line}`));
    }
    return this.#facts;
  }
}

const routeSources = sources(/\.[ch]pp$/).filter(({ text }) =>
  /\b(Route|SocketRoute|FileRoute|Failure)\b/.test(text),
);
const routeCode = routeSources.map(({ text }) => text).join("\n");

/** The sources give the paths, and the server their methods. */
async function checkEveryRouteIsProbed(server: Server, facts: Facts) {
  const probed = [...facts.bySubject.keys()];
  for (const path of captures(routeCode, /"(\/[a-z][\w./-]*)"/g)) {
    const allowed = (await fetch(new URL(path, server.address), { method: "OPTIONS" })).headers.get("allow");
    for (const method of allowed?.split(", ").filter((each) => each !== "OPTIONS") ?? ["GET"]) {
      const route = `${method} ${path}`;
      const isProbed = probed.some((each) => (path.endsWith("/") ? each.startsWith(route) : each === route));
      assert.ok(isProbed, `${route} is offered, and not pinned yet: call it in probes.ts.`);
    }
  }
}

function checkEveryRequestFieldIsProbed(facts: Facts) {
  const read = captures(`${facts}`, /^ {2}reads [?.]([\w.]+)/gm);
  const readers = routeSources.filter(({ text }) => /read(Body|Query)\(call/.test(text));
  for (const { path, text } of readers) {
    for (const field of captures(text, /\b(?:root|body|query)(?:\[|\.optional\(|\.find\()"(\w+)"/g))
      assert.ok(
        read.includes(field),
        `${path} reads "${field}", which is not pinned yet: send it in probes.ts.`,
      );
  }
}

test("the server offers every route that is pinned, and no other", async (context) => {
  const folder = workspace(context);
  const witness = new Witness();
  const trust = ["--proxy", "127.0.0.1", "--country-header", "X-Country", "--scores-per-minute", "1"];
  const [host, proxied] = await Promise.all([
    serve(context, ...noRateLimits, "--data", join(folder, "my-data"), "--studio", join(folder, "my-studio")),
    serve(context, ...trust),
  ]);
  const local = witness.probeOf(host, {});
  const visitor = { "User-Agent": "Mozilla/5.0 (X11; Linux) Firefox/128.0", "X-Country": "FR" };
  const remote = witness.probeOf(proxied, { ...visitor, "X-Forwarded-For": "192.0.2.7" });
  await probeServer(remote);
  await probeRefusals(remote);
  await probeGardiens(local, folder);
  await probeGouter(local, folder);
  await witness.probeOf(host, { Origin: "https://example.org" })("GET /api/scores?arene=essai", 403);

  const facts = witness.facts();
  const codes = captures(
    routeCode,
    /Failure\b[\w ]*\{[^;"]*"([a-z]+(?:-[a-z]+)*)"/g,
    /(?:\.code =|Status::\w+,)\s*"([a-z-]+)"/g,
  );
  facts.add("any failure", `.code may be ${codes.join(", ")}`);
  await checkEveryRouteIsProbed(host, facts);
  checkEveryRequestFieldIsProbed(facts);
  checkAgainstRecord("routes.txt", facts);
});

test("on a network, a host gives its addresses and its neighbours as pinned", async (context) => {
  const network = await privateNetwork(context);
  if (!network) return;
  const start = async (name: string) => {
    const server = await startServer(
      ...network.inside(program, "serve", "--no-open", "--lan", "--name", name),
    );
    context.after(() => server.stop());
    return server.address.replace("127.0.0.1", lanAddress);
  };
  const address = await start("Chez Zoé");
  await start("Chez Léa");
  let shape: string[] = [];
  for (let attempt = 0; attempt < 50; attempt++) {
    shape = shapeOf([(await network.ask(`${address}api/gouter`)).value]);
    if (!shape.some((line) => line.endsWith("unseen"))) break;
    await setTimeout(200);
  }
  const facts = new Facts();
  facts.add(
    "GET /api/gouter",
    ...shape.filter((line) => /^\.(addresses|nearby)/.test(line)).map((line) => `gives ${line}`),
  );
  checkAgainstRecord("network.txt", facts);
});

/** The ways in which the pages read their address. The browser tests check what each one then does. */
const queryPatterns = [
  /(?:location\.search\)|\baddress|\bquery|\bsearchParams)\.(?:get|has)\("(\w+)"/g,
  /Parameter = "(\w+)"/g,
  /\baddressed\("(\w+)"/g,
  /Address = "\?(\w+)"/g,
];

test("the site has every page and parameter that is pinned, and no other", async (context) => {
  const server = await serve(context, "--data", scratchFolder(context));
  const facts = new Facts();
  for (const { path } of sources(/^(games\/\w+\/)?web\/\w+\.html$/)) {
    const address = `/${path.replace(/^games\/|web\//g, "").replace("index.html", "")}`;
    const response = await fetch(new URL(address, server.address));
    assert.equal(response.status, 200, address);
    facts.add(address, `answers 200 ${response.headers.get("content-type")?.split(";")[0]}`);
  }
  for (const { path, text } of sources(/^(games\/\w+\/)?web\/.*\.tsx?$/)) {
    const game = /^games\/(\w+)/.exec(path)?.[1];
    facts.add(
      game ? `pages under /${game}/` : "any page",
      ...captures(text, ...queryPatterns).map((name) => `reads ?${name}`),
      ...captures(/filterNames = \[.*/.exec(text)?.[0] ?? "", /"(\w+)"/g).map((name) => `reads ?${name}`),
      ...captures(text, /Hash = "(#\w+)"/g).map((fragment) => `reads ${fragment}`),
      ...captures(text, /LevelId = "(\w+)"/g).map((id) => `?niveau may be ${id}`),
    );
  }
  checkAgainstRecord("pages.txt", facts);
});
