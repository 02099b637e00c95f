/** The synthesiser's. The audio context runs at it too, so that bars join sample for sample. */
export const sampleRate = 48_000;

/**
 * From the bytes of a module's answer: all of the left channel, then all of the right.
 * It needs no audio context, so sounds can be made ready before the first gesture.
 */
export function clipOf({ bytes }: { bytes: Uint8Array<ArrayBuffer> }): AudioBuffer {
  const samples = new Float32Array(bytes.buffer);
  const length = samples.length / 2;
  const clip = new AudioBuffer({ length, sampleRate, numberOfChannels: 2 });
  clip.copyToChannel(samples.subarray(0, length), 0);
  clip.copyToChannel(samples.subarray(length), 1);
  return clip;
}
