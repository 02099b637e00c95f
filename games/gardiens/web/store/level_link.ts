// A whole level after the "#" of an address, which reaches no server: "1.", then its JSON,
// compressed with zlib's checksum, in the Base64 of addresses.
import { fromBase64, toBase64 } from "web/base64";

const linkFormat = 1;
/** Both leave room for any file that the game reads. */
const longestLink = 400_000;
const mostBytes = 1024 * 1024;
/** Small, since a slice is inflated whole, and may grow a thousandfold. */
const sliceBytes = 1024;

export type LinkTrouble = "damaged" | "oversized" | "newer";

export async function packLevel(level: unknown): Promise<string> {
  const stream = new Blob([JSON.stringify(level)]).stream().pipeThrough(new CompressionStream("deflate"));
  const base64 = toBase64(new Uint8Array(await new Response(stream).arrayBuffer()));
  return `${linkFormat}.${base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "")}`;
}

async function inflate(packed: Uint8Array<ArrayBuffer>): Promise<Uint8Array | LinkTrouble> {
  let start = 0;
  const slices = new ReadableStream<BufferSource>({
    pull(stream) {
      if (start >= packed.length) return stream.close();
      stream.enqueue(packed.slice(start, start + sliceBytes));
      start += sliceBytes;
    },
  });
  const reader = slices.pipeThrough(new DecompressionStream("deflate")).getReader();
  const level = new Uint8Array(mostBytes);
  for (let size = 0; ; ) {
    const { value } = await reader.read();
    if (!value) return level.slice(0, size);
    if (size + value.length > mostBytes) return "oversized";
    level.set(value, size);
    size += value.length;
  }
}

/** The level's file, yet to be checked. */
export async function unpackLevel(fragment: string): Promise<Uint8Array | LinkTrouble> {
  if (fragment.length > longestLink) return "oversized";
  const [, format, text = ""] = /^(\d+)\.(.+)/.exec(fragment) ?? [];
  if (Number(format) > linkFormat) return "newer";
  const packed = fromBase64(text.replaceAll("-", "+").replaceAll("_", "/"));
  return packed?.length ? inflate(packed).catch(() => "damaged") : "damaged";
}
