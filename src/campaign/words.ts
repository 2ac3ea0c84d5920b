import { z } from 'zod';
import { text } from './fields.ts';

export const wordsSchema = z
  .record(text, text.meta({ title: 'Your wording' }))
  .default({})
  .meta({
    title: 'Words',
    description: 'Your own wording for anything that the site says.',
    noun: 'word',
    keyTitle: 'English wording',
  });
