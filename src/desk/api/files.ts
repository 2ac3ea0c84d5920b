import { zValidator } from '@hono/zod-validator';
import { Hono } from 'hono';
import { bodyLimit } from 'hono/body-limit';
import { z } from 'zod';
import { addPicture } from '../../authoring/add-picture.ts';
import { thumbnailOf } from '../../authoring/thumbnail.ts';
import type { DeskEnv } from '../desk.ts';
import { pictureMegabytes, pictureTooLarge } from '../limits.ts';

const limit = bodyLimit({
  // The form around the picture takes a little too.
  maxSize: pictureMegabytes * 2 ** 20 + 4096,
  onError: (c) => c.json({ message: pictureTooLarge, problems: [] }, 413),
});

/** Nothing that is uploaded is ever served from the desk's origin. The preview shows it, cleaned, and a thumbnail is drawn anew. */
export const files = new Hono<DeskEnv>()
  .post('/pictures', limit, zValidator('form', z.object({ picture: z.file() })), async (c) => {
    const { picture } = c.req.valid('form');
    return c.json(await addPicture(c.var.desk.root, picture.name, Buffer.from(await picture.arrayBuffer())));
  })
  .get('/thumbnail', zValidator('query', z.object({ file: z.string(), link: z.string() })), async (c) => {
    const { file, link } = c.req.valid('query');
    return c.json({ address: await thumbnailOf(c.var.desk.root, file, link) });
  });
