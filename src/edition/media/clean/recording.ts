import * as media from 'mediabunny';
import { Refusal } from '../../../base/problems.ts';

/** Ogg is left out: it is written with a random number in it, and the same campaign must build to the same bytes. */
const writers = new Map<media.InputFormat, new () => media.OutputFormat>([
  [media.MP4, media.Mp4OutputFormat],
  [media.QTFF, media.MovOutputFormat],
  [media.WEBM, media.WebMOutputFormat],
  [media.MATROSKA, media.MkvOutputFormat],
  [media.MP3, media.Mp3OutputFormat],
  [media.WAVE, media.WavOutputFormat],
  [media.FLAC, media.FlacOutputFormat],
  [media.ADTS, media.AdtsOutputFormat],
]);

/** The tags, in each format's spelling, for the title and for how the sound was encoded or should be played. */
const harmlessTag =
  /^(title|©nam|TIT2|INAM|vendor|encoder\w*|©too|©swr|TSSE|ISFT|TLEN|duration|language|handler_name|\w+_brands?|minor_version|replaygain\w+|r128\w+|loop\w+)$/i;

/** What the tags don't show: XMP, a broadcast WAV's originator, and the tracks in which cameras log their position. */
const otherMetadata = ['<x:xmpmeta', 'bext', 'iXML', 'loci', 'gpmd', 'camm', 'mebx', 'djmd', 'APETAGEX'];

/** Sound or video with only its title. The tracks are copied into a new file as they are, so no quality is lost. */
export async function cleanRecording(bytes: Buffer): Promise<Buffer> {
  const input = new media.Input({
    source: new media.BufferSource(bytes),
    formats: [...writers.keys(), media.OGG],
  });
  const Writer = writers.get(await input.getFormat());
  const { title, artist, raw = {} } = await input.getMetadataTags();
  const isTagged = artist !== undefined || Object.keys(raw).some((tag) => !harmlessTag.test(tag));
  if (!isTagged && !(Writer && otherMetadata.some((mark) => bytes.includes(mark)))) return bytes;

  const refusal = new Refusal(
    "may say who made it or where, which can't be taken out of this file. Export it as MP3 or MP4, or clear its tags",
  );
  if (!Writer) throw refusal;
  const output = new media.Output({ format: new Writer(), target: new media.BufferTarget() });
  try {
    const conversion = await media.Conversion.init({
      input,
      output,
      tags: { title, creationTime: null },
      copy: { mode: 'forced', shiftTolerance: Infinity },
      showWarnings: false,
    });
    if (conversion.discardedTracks.some(({ track }) => track.type !== 'subtitle')) throw refusal;
    await conversion.execute();
  } catch {
    throw refusal;
  }
  return Buffer.from(output.target.buffer!);
}
