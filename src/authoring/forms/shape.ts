import { z } from 'zod';
import type { FormHints } from '../../campaign/fields.ts';

/** What a form shows for a schema, or for one of its fields. A `record` is a list whose items have names. */
export interface Shape extends FormHints {
  type: 'text' | 'list' | 'record' | 'group';
  title: string;
  description?: string;
  required?: boolean;
  choices?: string[];
  /** What holds while the field is left out. */
  usual?: unknown;
  item?: Shape;
  fields?: Record<string, Shape>;
}

type Schema = z.core.JSONSchema.JSONSchema & FormHints;

export function shapeOf(schema: z.ZodType): Shape {
  const described = z.toJSONSchema(schema, {
    io: 'input',
    unrepresentable: 'any',
    override({ zodSchema, jsonSchema }) {
      const { def } = zodSchema._zod;
      if (def.type === 'default' || def.type === 'prefault') jsonSchema['usual'] = def.defaultValue;
    },
  });
  return describe(described, '');
}

function describe(schema: Schema, key: string, required?: boolean): Shape {
  const { description, names, noun, keyTitle, short, pair, bare, labels, yesNo, neverEmpty, long, rare } =
    schema;
  const title =
    schema.title ??
    key
      .replace(/\B[A-Z]/g, (capital) => ` ${capital.toLowerCase()}`)
      .replace(/^./, (first) => first.toUpperCase());
  const hints = { names, noun, keyTitle, short, pair, bare, labels, yesNo, neverEmpty, long, rare };
  const common = { title, description, required, usual: schema['usual'], ...hints };
  if (schema.type === 'array')
    return { ...common, type: 'list', item: describe(schema.items as Schema, noun ?? key) };
  if (schema.type !== 'object') return { ...common, type: 'text', choices: schema.enum?.map(String) };
  if (!schema.properties)
    return { ...common, type: 'record', item: describe(schema.additionalProperties as Schema, noun ?? key) };
  const fields = Object.entries(schema.properties as Record<string, Schema>)
    .filter(([, field]) => !field.readOnly)
    .map(([name, field]) => [name, describe(field, name, schema.required?.includes(name))]);
  return { ...common, type: 'group', fields: Object.fromEntries(fields) };
}
