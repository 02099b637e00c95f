/** A file the page needs did not arrive. */
export class DownloadError extends Error {
  constructor(
    readonly address: string,
    /** The HTTP status; none when the server could not be reached. */
    readonly status?: number,
  ) {
    super(`${address}: ${status ?? "no answer"}`);
  }
}

export async function download(address: string): Promise<Uint8Array<ArrayBuffer>> {
  try {
    const response = await fetch(address);
    if (!response.ok) throw new DownloadError(address, response.status);
    return new Uint8Array(await response.arrayBuffer());
  } catch (error) {
    throw error instanceof DownloadError ? error : new DownloadError(address);
  }
}
